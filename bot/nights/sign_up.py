"""Joining and leaving a night. Either takes effect at the next round."""

from collections.abc import Mapping
from dataclasses import replace

from bot.nights.night import Entrant, Identity, Night, Phase, Status
from bot.tables.refusals import Refusal, Refused


def join(night: Night, who: Identity, most: int) -> Night:
    check_not_over(night)
    known = night.entrant(who.user_id)
    if not is_open_to(night, known):
        raise Refused(Refusal.NO_ROUNDS_LEFT)
    if known not in night.playing and len(night.playing) >= most:
        raise Refused(Refusal.NIGHT_FULL, n=most)
    if known:
        return _with(night, Entrant(known.number, who, Status.IN, night.round, night.unix_time))
    number = 1 + max((each.number for each in night.entrants), default=0)
    entrant = Entrant(number, who, tapped_at=night.unix_time)
    return replace(night, entrants=(*night.entrants, entrant))


def is_open_to(night: Night, known: Entrant | None) -> bool:
    """Someone who has played may still come back in time for the final."""
    last = night.rounds + (bool(known) and night.has_a_final)
    return night.phase is not Phase.OVER and night.round < last


def leave(night: Night, user_id: int) -> Night:
    check_not_over(night)
    if not (entrant := night.entrant(user_id)):
        raise Refused(Refusal.NOT_IN_NIGHT)
    return _without_strangers(_with(night, replace(entrant, status=Status.LEFT)))


def identified(night: Night, people: Mapping[int, Identity]) -> Night:
    """Given who is behind each number. Anyone who is missing has had their data erased."""
    entrants = (
        replace(each, who=people[each.number])
        if each.number in people
        else replace(each, who=None, status=Status.LEFT)
        for each in night.entrants
    )
    return _without_strangers(replace(night, entrants=tuple(entrants)))


def check_not_over(night: Night) -> None:
    if night.phase is Phase.OVER:
        raise Refused(Refusal.NIGHT_OVER)


def _with(night: Night, entrant: Entrant) -> Night:
    entrants = (entrant if each.number == entrant.number else each for each in night.entrants)
    return replace(night, entrants=tuple(entrants))


def _without_strangers(night: Night) -> Night:
    """Those who went without ever being seated leave no trace."""
    seated = {number for match in night.matches for number in match.entrants}
    kept = (e for e in night.entrants if e.status is not Status.LEFT or e.number in seated)
    return replace(night, entrants=tuple(kept))

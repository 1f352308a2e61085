"""How a night goes from sign-up through its rounds to the end, and when."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from random import Random
from typing import NamedTuple

from bot.config.timings import MINUTE, ROUNDING
from bot.nights import points, seating
from bot.nights.night import Entrant, MatchStage, Night, NightMatch, NightScore, Phase, Status
from bot.nights.sign_up import check_not_over
from bot.tables.refusals import Refusal, Refused
from game.house import FEWEST_SEATS, TurnOrder

_FEWEST_TO_GO_ON = 2
_THREADS_TRIED = 4
_PATIENCE = 15 * MINUTE
_CLOCK_SETTLES = 2 * MINUTE


class Plan(NamedTuple):
    """What an organiser has chosen. Whatever is None stays as it was."""

    rounds: int | None = None
    minutes: int | None = None
    starts_in: int | None = None
    turn_order: TurnOrder | None = None


def planned(night: Night, plan: Plan) -> Night:
    """Refuses a night whose games would be too short to play."""
    _check_not_started(night)
    timings, rounds = night.timings, plan.rounds or night.rounds
    # Unless a length is given, each round keeps its own.
    seconds = (plan.minutes or 0) * MINUTE or night.seconds * (rounds + 1) // (night.rounds + 1)
    if seconds < timings.night_shortest_round * (rounds + 1):
        raise Refused(Refusal.NIGHT_TOO_SHORT, n=int(timings.night_shortest_round // MINUTE))
    if plan.starts_in:
        night = replace(night, starts_at=night.unix_time + plan.starts_in * MINUTE, reminded=None)
    turn_order = plan.turn_order or night.turn_order
    return replace(night, rounds=rounds, seconds=seconds, turn_order=turn_order)


def start(night: Night, rng: Random) -> Night:
    _check_not_started(night)
    if len(night.playing) < FEWEST_SEATS:
        raise Refused(Refusal.NIGHT_TOO_FEW)
    return _next_round(replace(night, began=night.now), rng)


def end(night: Night) -> Night:
    check_not_over(night)
    return replace(night, phase=Phase.OVER, ended_at=night.unix_time)


def deadline(night: Night) -> float | None:
    """When the night next acts by itself, on its own clock."""
    if night.phase is not Phase.SIGN_UP:
        return None if night.phase is Phase.OVER else night.until
    if night.starts_at is None:
        return night.timings.night_sign_up
    due = night.now + night.starts_at - night.unix_time
    if night.reminded is None:
        due -= night.timings.night_reminder
    elif not _can_start_itself(night):
        due += night.timings.night_sign_up
    # `due` depends on the wall clock, which is not trusted for a while after it has jumped.
    return due if night.jumped_at is None else max(due, night.jumped_at + _CLOCK_SETTLES)


def is_due(night: Night) -> bool:
    due = deadline(night)
    return due is not None and night.now >= due - ROUNDING


def expire(night: Night, rng: Random) -> Night:
    """Ends a sign-up or a break whose time has come. A round ends by settling its matches."""
    if not is_due(night) or night.phase is Phase.ROUND:
        return night
    if night.phase is Phase.BREAK:
        return _next_round(night, rng)
    if night.starts_at is not None and night.reminded is None:
        in_time = night.playing if night.unix_time < night.starts_at else []
        return replace(night, reminded=tuple(each.number for each in in_time))
    return start(night, rng) if _can_start_itself(night) else end(night)


def allowing(night: Night, seconds: float) -> Night:
    """Puts the end of the round back, and all that follows, if a game needs so much longer."""
    if night.phase is not Phase.ROUND or seconds <= max(0, night.until - night.now):
        return night
    delay = night.now + seconds + night.timings.night_overtime - night.until
    return replace(night, began=night.began + delay, until=night.until + delay)


def begin_again(night: Night, match: NightMatch) -> Night:
    """For a match that lost its thread before the deal. If that keeps happening, it is a draw."""
    if match.attempt + 1 >= _THREADS_TRIED:
        return settle(night, match, {})
    return night.with_match(match, stage=MatchStage.SEATED, thread_id=0, attempt=match.attempt + 1)


def settle(
    night: Night, match: NightMatch, scores: Mapping[int, NightScore], missing: Collection[int] = ()
) -> Night:
    """Takes in a table's scores, by user id. A match that has moved on is left as it is.

    A game with no result is a draw for all but the `missing`, unless the night was ended first.
    """
    if match not in night.unsettled:
        return night
    people = night.people_at(match, banned_too=True)
    stage = MatchStage.PLAYED if scores else MatchStage.VOID
    if not scores and night.phase is Phase.OVER:
        return night.with_match(match, stage=stage)
    if not scores:
        scores = {w.user_id: points.DRAW for w in people.values() if w.user_id not in missing}
    earned = {number: scores.get(who.user_id, points.NOTHING) for number, who in people.items()}
    night = night.with_match(match, stage=stage, scores=tuple(earned.items()))
    night = _benched(night, {number for number, score in earned.items() if not score.points})
    if night.unsettled or night.phase is Phase.OVER:
        return night
    if night.round >= night.rounds + night.has_a_final:
        return end(night)
    until = night.now + night.timings.night_break
    return replace(night, phase=Phase.BREAK, until=until, hindered=False)


def overdue_for(night: Night) -> list[Entrant]:
    """The entrants who may have gone, since the start time and their last tap are long past.

    A night never starts by itself with them in it, since they would lose games in their absence.
    """
    if night.phase is not Phase.SIGN_UP or (start := night.starts_at) is None:
        return []
    return [e for e in night.playing if night.unix_time > max(start, e.tapped_at) + _PATIENCE]


def _can_start_itself(night: Night) -> bool:
    enough = len(night.playing) >= FEWEST_SEATS
    return night.starts_at is not None and enough and not overdue_for(night)


def _check_not_started(night: Night) -> None:
    check_not_over(night)
    if night.phase is not Phase.SIGN_UP:
        raise Refused(Refusal.NIGHT_STARTED)


def _benched(night: Night, numbers: set[int]) -> Night:
    entrants = (
        replace(each, status=Status.NO_SHOW)
        if each.number in numbers and each.status is Status.IN and each.tapped_in < night.round
        else each
        for each in night.entrants
    )
    return replace(night, entrants=tuple(entrants))


def _next_round(night: Night, rng: Random) -> Night:
    number, timings = night.round + 1, night.timings
    if number > night.rounds:
        tables = [points.finalists(night)]
    else:
        people = [each.number for each in night.playing]
        tables = seating.seat(people, (match.entrants for match in night.matches), rng)
    if len(tables[0]) < _FEWEST_TO_GO_ON:
        return end(night)
    matches = (NightMatch(number, at, table) for at, table in enumerate(tables, 1))
    night = replace(night, phase=Phase.ROUND, round=number, matches=(*night.matches, *matches))
    # Time that a round does not use goes to those after it.
    games = night.rounds + night.has_a_final - number + 1
    left = night.began + night.seconds - night.now - timings.night_break * (games - 1)
    shortest = timings.night_shortest_round - timings.night_break
    length = max(shortest, left / games)
    limit = max(1, round((length - timings.night_overtime) / MINUTE)) * MINUTE
    return replace(night, until=night.now + length, time_limit=limit)

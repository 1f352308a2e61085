"""What a game earns, and the standings that follow."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.nights.night import Entrant, Night, NightScore
from bot.standings.results import Result

FIRST, LAST = 70, 10
"""Places are evenly spaced between these, in whole points at tables of four to seven."""
NOTHING, DRAW = NightScore(0), NightScore((FIRST + LAST) / 2, share=1)


class NightStanding(NamedTuple):
    place: int
    entrant: Entrant
    points: float
    """From the rounds. The final decides places, and adds no points."""
    share: float
    """Of the rounds' sets. It parts equal points."""
    final: NightScore | None = None

    @property
    def has_earned(self) -> bool:
        return self.points > 0 or bool(self.final and self.final.points)


def place_points(ahead: int, level: int, people: int) -> float:
    """For each of `level` people who tie behind `ahead` others."""
    if people == 1:
        return DRAW.points
    return FIRST - (FIRST - LAST) * (ahead + (level - 1) / 2) / (people - 1)


def scores_of(result: Result) -> dict[int, NightScore]:
    """By user id. No-shows, leavers and the kicked fill the last places, and earn nothing."""
    verdicts = [score.verdict for score in result.scores]
    sets = {each.user_id: each.sets for each in verdicts if not each.part.comes_last}
    laid, counts = sum(result.sets), list(sets.values())

    def score(own: int) -> NightScore:
        points = place_points(sum(n > own for n in counts), counts.count(own), result.people)
        return NightScore(points, own, own * len(result.sets) / laid if laid else DRAW.share)

    return {each.user_id: NOTHING for each in verdicts} | {
        user_id: score(own) for user_id, own in sets.items()
    }


def standings(night: Night) -> list[NightStanding]:
    """Anyone who is banned is left out, and those behind them move up."""
    return _ranked(night, [each for each in night.entrants if not (each.who and each.who.banned)])


def places_earned(night: Night) -> dict[int, int]:
    """By number, as if nobody were banned, since a ban can be lifted."""
    rows = _ranked(night, night.entrants)
    return {row.entrant.number: row.place for row in rows if row.has_earned}


def _ranked(night: Night, entrants: Sequence[Entrant]) -> list[NightStanding]:
    """By place in the final, then points, then share of sets. Equals share a place."""
    earned: dict[int, list[NightScore]] = {each.number: [] for each in night.entrants}
    final = dict(night.final.scores) if night.final else {}
    for match in night.matches:
        for number, score in match.scores if match.round <= night.rounds else ():
            earned[number].append(score)
    merit = {
        number: (
            final[number].points if number in final else -1,
            sum(score.points for score in scores),
            round(sum(score.share for score in scores), 6),
        )
        for number, scores in earned.items()
    }
    best_first = sorted((merit[each.number] for each in entrants), reverse=True)
    rows = (
        NightStanding(
            1 + best_first.index(merit[e.number]), e, *merit[e.number][1:], final.get(e.number)
        )
        for e in entrants
    )
    return sorted(rows, key=lambda row: row.place)


def finalists(night: Night) -> tuple[int, ...]:
    """The top four who are still in, and a fifth who is level on points with the fourth.

    A dead heat for the last seat goes to whoever joined first.
    """
    playing = night.playing
    top = [row for row in standings(night) if row.entrant in playing and row.has_earned][:5]
    return tuple(row.entrant.number for row in top if row.points >= top[:4][-1].points)


def podium(night: Night) -> list[NightStanding]:
    rows = standings(night) if night.has_results else []
    return [row for row in rows if row.place <= 3 and row.has_earned]

"""Place points, which months and weeks go by."""

from collections.abc import Sequence

from bot.standings.verdicts import Verdict

BEST_GAMES = 10


def place_points(verdict: Verdict, table: Sequence[Verdict]) -> int:
    """The people beaten, squared, so that ten duels are worth less than one win among five."""
    return sum(each.place > verdict.place and each.is_worth_beating for each in table) ** 2


def best_games(best: Sequence[int], points: int) -> list[int]:
    return sorted([*best, points], reverse=True)[:BEST_GAMES]

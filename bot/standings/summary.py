"""What is told of a game that has ended, from the same verdicts that the standings get."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.standings.boards import HeadToHead
from bot.standings.careers import RatingChange
from bot.standings.results import has_a_result, record_of
from bot.standings.verdicts import Verdict, judge
from bot.tables.table import Table
from game.highlights import Highlight, highlights


@dataclass(frozen=True, slots=True)
class Summary:
    verdicts: Sequence[Verdict]
    """This is empty if the game counts for nothing."""
    ratings: Mapping[int, RatingChange]
    highlights: Sequence[Highlight]
    head_to_head: HeadToHead | None = None
    """How the first of the `rivals` now stands against the second."""

    @property
    def rivals(self) -> list[Verdict]:
        """The two best-placed people, or nobody if the game was not rated."""
        rated = (each for each in self.verdicts if each.rated)
        return sorted(rated, key=lambda each: each.place)[:2]


def summary_of(table: Table, ratings: Mapping[int, RatingChange]) -> Summary | None:
    """None unless there is a result to tell."""
    if not has_a_result(table):
        return None
    moments = () if table.was_stopped else highlights(record_of(table))
    return Summary(judge(table), ratings, moments)

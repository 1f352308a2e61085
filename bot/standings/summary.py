"""What is told of a game that has ended, from the same verdicts that the standings get."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.standings.careers import RatingChange
from bot.standings.results import record_of
from bot.standings.verdicts import Verdict, judge
from bot.tables.table import Table
from game.highlights import Highlight, highlights


@dataclass(frozen=True, slots=True)
class Summary:
    verdicts: Sequence[Verdict]
    """This is empty if the game counts for nothing."""
    ratings: Mapping[int, RatingChange]
    highlights: Sequence[Highlight]


def summary_of(table: Table, ratings: Mapping[int, RatingChange]) -> Summary | None:
    """None unless there is a result to tell."""
    verdicts, finished = judge(table), table.dealt and table.dealt.finish
    if not verdicts and not finished:
        return None
    return Summary(verdicts, ratings, highlights(record_of(table)) if finished else ())

"""A server's leaderboards, and one person's statistics. docs/standings.md has the rules."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.standings.periods import Board
from bot.standings.ratings import Skill


class Standing(NamedTuple):
    user_id: int
    rated: bool
    games: int
    wins: int
    sets: int
    merit: int
    """A season's rating, a month's or week's points, or in a solo row the wins."""
    name: str
    place: int = 0
    """This is 0 in a solo row, which is not ranked."""
    tag: str = ""
    """This tells them apart from others of the same name, and is empty if there are none."""

    @property
    def claim(self) -> tuple[int, int, int, int]:
        """Rows are ranked by this, the greatest first. Equal rows share a place."""
        return self.merit, self.wins, -self.games, self.sets


@dataclass(frozen=True, slots=True)
class Leaderboard:
    board: Board
    page: int
    rows: list[Standing]
    more: bool
    own: list[Standing] | None
    """The reader's own rows. This is None on a board that is posted for everyone."""
    season: int
    """The number of the season that is under way."""
    past: Sequence[Board]
    yesterday: str | None = None
    """Yesterday's date, if its daily deal has a ranking."""


class Rival(NamedTuple):
    name: str
    cards: int


class HeadToHead(NamedTuple):
    """The games in which someone was placed above another, and below them."""

    wins: int
    losses: int


class Title(NamedTuple):
    kind: Literal["month", "night"]
    when: str
    """A month, as in 2026-03."""


class RatingPoint(NamedTuple):
    month: str
    rating: int


@dataclass(frozen=True, slots=True)
class Stats:
    standing: Standing | None
    """Their rated row in this season. The totals are of all seasons."""
    tag: str
    games: int
    rated_games: int
    wins: int
    sets: int
    asks: int
    hits: int
    stolen: int
    lost: int
    best_streak: int
    victim: Rival | None
    nemesis: Rival | None
    ratings: Sequence[RatingPoint]
    titles: Sequence[Title]
    """The latest comes first."""
    backstabs: int = 0


def deserves_a_medal(row: Standing, board: Board) -> bool:
    """On a small board, third place can be someone who has only ever lost."""
    if board.period == "all":
        return row.rated and (row.wins > 0 or row.merit > Skill().rating)
    return row.rated and row.merit > 0


def tag_among(user_id: int, namesakes: Collection[int]) -> str:
    """Returns enough of the last digits of their id to tell them from their namesakes."""
    own, others = str(user_id), [str(each) for each in namesakes if each != user_id]
    endings = (own[-digits:] for digits in range(4, len(own)))
    unique = (end for end in endings if not any(other.endswith(end) for other in others))
    return next(unique, own) if others else ""

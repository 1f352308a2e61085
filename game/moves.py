"""What a player can do. `str(move)` is its record notation."""

import re
from dataclasses import dataclass

from game.cards import Rank

Seat = int


@dataclass(frozen=True, slots=True)
class Ask:
    """Asks the player in seat `target` for `count` cards of a rank."""

    target: Seat
    count: int
    rank: Rank

    def __str__(self) -> str:
        return f"ask {self.target} {self.count} {self.rank}"


@dataclass(frozen=True, slots=True)
class Lay:
    """Lays down four of a rank."""

    rank: Rank

    def __str__(self) -> str:
        return f"lay {self.rank}"


@dataclass(frozen=True, slots=True)
class End:
    """Ends the turn."""

    def __str__(self) -> str:
        return "end"


@dataclass(frozen=True, slots=True)
class Time:
    """Calls time. It is the table's move, not a player's."""

    def __str__(self) -> str:
        return "time"


Move = Ask | Lay | End | Time

_ASK = re.compile(r"ASK (-?[0-9]{1,4}) (-?[0-9]{1,4}) ([A2-9TJQKX])")
_LAY = re.compile(r"LAY ([A2-9TJQKX])")


def parse_move(text: str) -> Move:
    """Reads record notation in either case of letter. Raises `ValueError`.

    >>> parse_move("ask 2 1 k")
    Ask(target=2, count=1, rank='K')
    """
    words = " ".join(text.upper().split())
    if words == "END":
        return End()
    if words == "TIME":
        return Time()
    if ask := _ASK.fullmatch(words):
        return Ask(int(ask[1]), int(ask[2]), ask[3])
    if lay := _LAY.fullmatch(words):
        return Lay(lay[1])
    raise ValueError('A move is "ask SEAT COUNT RANK", "lay RANK", "end" or "time".')

"""What a player can do. `str(move)` is its record notation."""

from dataclasses import dataclass

from game.cards import Rank

Seat = int


@dataclass(frozen=True, slots=True)
class Ask:
    target: Seat
    count: int
    rank: Rank

    def __str__(self) -> str:
        return f"ask {self.target} {self.count} {self.rank}"


@dataclass(frozen=True, slots=True)
class Lay:
    rank: Rank

    def __str__(self) -> str:
        return f"lay {self.rank}"


@dataclass(frozen=True, slots=True)
class End:
    def __str__(self) -> str:
        return "end"


@dataclass(frozen=True, slots=True)
class Time:
    """Calls time. It is the table's move, not a player's."""

    def __str__(self) -> str:
        return "time"


Move = Ask | Lay | End | Time

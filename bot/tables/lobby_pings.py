"""The pings that bring people to a lobby."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Self


class Occasion(StrEnum):
    """The values are stored."""

    INVITATION = auto()
    ALERT = auto()
    """A table has opened, and these people asked to be told."""
    FOUR_SEATED = auto()


@dataclass(frozen=True, slots=True)
class LobbyPing:
    occasion: Occasion
    user_ids: tuple[int, ...]
    """With none left, the ping is no longer wanted."""
    at: float
    """On the table's own clock."""
    sender: int | None = None

    @property
    def involved(self) -> tuple[int, ...]:
        return (*self.user_ids, self.sender) if self.sender else self.user_ids

    def without(self, user_id: int) -> Self:
        others = tuple(each for each in self.user_ids if each != user_id)
        return replace(
            self, user_ids=others, sender=None if self.sender == user_id else self.sender
        )

"""The pings that bring people to a lobby."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Self


class Occasion(StrEnum):
    """The values are stored."""

    INVITATION = auto()
    NEXT_GAME = auto()
    """An invitation to watchers who asked for one."""
    ALERT = auto()
    """A table has opened, and these people asked to be told."""
    FOUR_SEATED = auto()


@dataclass(frozen=True, slots=True)
class LobbyPing:
    occasion: Occasion
    user_ids: tuple[int, ...]
    """With none left, the ping is no longer wanted."""
    sender: int | None = None
    names: tuple[tuple[int, str], ...] = ()
    """An invitation keeps the name of each person, so that the lobby can list them."""

    @property
    def involved(self) -> tuple[int, ...]:
        return (*self.user_ids, self.sender) if self.sender else self.user_ids

    def without(self, user_id: int) -> Self:
        others = tuple(each for each in self.user_ids if each != user_id)
        names = tuple(each for each in self.names if each[0] != user_id)
        sender = None if self.sender == user_id else self.sender
        return replace(self, user_ids=others, sender=sender, names=names)

"""What a public message should be. `SyncedMessages` makes it so."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.delivery.pings.ping import Ping
from bot.delivery.transport.tokens import Token
from bot.display.layout import Public


class Wanted(NamedTuple):
    channel_id: int
    layout: Callable[[], Public | Awaitable[Public]] | Ping
    """This is called just before sending, so changes that queue up are shown as one.

    Only a `Ping` can notify anyone. One that the gate withholds counts as delivered.
    """
    version: int = 0
    """The message is edited whenever this changes."""
    is_news: bool = True
    """A version that is not news is only a redraw, and so never moves the message."""
    live: bool = False
    """It is posted afresh if it is deleted, or if it has grown too old to edit."""
    follows_chat_until: float | None = None
    """Until this steady time, it returns to the bottom when chat pushes it out of sight."""
    stays: bool = False
    """It is left in the channel when it is no longer wanted. Otherwise it is deleted."""
    held: bool = False
    """Nothing is sent while this is set."""
    not_before: float | None = None
    """Nothing is sent until this steady time."""
    fallback: Callable[[], Public] | Ping | None = None
    """This is sent if the layout fails or is refused, as by AutoMod. It should name nobody."""
    signpost: Callable[[], Public] | None = None
    """When the message moves, a copy that someone has pinned is turned into this, and kept."""
    token: Token | None = None
    """When the channels are busy, it is posted with this, outside the global rate limit."""
    on_delivered: Callable[[int | None], Awaitable[None]] | None = None
    """This is given the message's id, or None if it was refused. A restart may call it again."""
    on_failure: Callable[[Exception, float], Awaitable[None]] | None = None
    """This is given the error of each try that fails, and the seconds until the next."""
    on_unreachable: Callable[[], Awaitable[None]] | None = None
    """This is called if the channel is gone, or has refused the bot for a day."""

"""Each player's one private panel, which updates itself while its token lives."""

from bot.delivery.panels.store import Panels

__all__ = ["Panels"]

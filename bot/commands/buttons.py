"""Each button's handler, which declares itself with `@button`."""

from collections.abc import Awaitable, Callable

from bot.commands.context import Context
from bot.display.taps import Action

Handler = Callable[[Context], Awaitable[None]]

HANDLERS: dict[Action, Handler] = {}


def button(action: Action) -> Callable[[Handler], Handler]:
    """The handler finds the rest of the button's id in `ctx.tap`."""

    def declare(handler: Handler) -> Handler:
        assert action not in HANDLERS
        HANDLERS[action] = handler
        return handler

    return declare

"""Which handler each button or menu goes to."""

from collections.abc import Awaitable, Callable

from bot.commands import playing, settings, standings, tables
from bot.commands.visit import Visit
from bot.display import pages
from bot.display.controls import Action, Tap
from bot.tables.refusals import Refused, Why

Handler = Callable[[Visit, Tap], Awaitable[None]]


def route(custom_id: str) -> tuple[Handler, Tap]:
    tap = Tap.read(custom_id)
    return (_HANDLERS[tap.action], tap) if tap else (_unknown, Tap(Action.CANCEL))


async def _unknown(visit: Visit, tap: Tap) -> None:
    raise Refused(Why.OLD_BUTTON)


def _at_its_table(command: Callable[[Visit], Awaitable[None]]) -> Handler:
    """A button that does what a command does, but only in the game that it came from."""

    async def handle(visit: Visit, tap: Tap) -> None:
        visit.table_of(tap)
        await command(visit)

    return handle


_HANDLERS: dict[Action, Handler] = {
    Action.JOIN: tables.tap_in_lobby,
    Action.LEAVE: tables.tap_in_lobby,
    Action.ADD_COMPUTER: tables.tap_in_lobby,
    Action.REMOVE_COMPUTER: tables.tap_in_lobby,
    Action.HOUSE_RULE: tables.tap_in_lobby,
    Action.DEAL: tables.tap_in_lobby,
    Action.TAKE_SEAT: _at_its_table(tables.join),
    Action.PLAY: lambda visit, _: playing.hand(visit),
    Action.CHOOSE: playing.tap_choose,
    Action.ASK: playing.tap_ask,
    Action.LAY: playing.tap_lay,
    Action.KEEP: playing.keep,
    Action.SKIP: _at_its_table(playing.skip),
    Action.RESUME: _at_its_table(tables.resume),
    Action.OFFER_STOP: _at_its_table(tables.offer_stop),
    Action.STOP: _at_its_table(tables.stop),
    Action.CANCEL: lambda visit, _: visit.reply.show(pages.CANCELLED),
    Action.REMATCH: tables.rematch,
    Action.RULES: lambda visit, _: visit.reply.private(pages.RULES),
    Action.LEADERBOARD: standings.turn_page,
    Action.SETTING: settings.choose,
    Action.SERVER_RULE: settings.choose_for_server,
    Action.FORGET: lambda visit, _: settings.forget(visit),
}

"""Which handler each button or menu goes to."""

from collections.abc import Awaitable, Callable

import discord

from bot.commands import nights, settings
from bot.commands import standings as standings_commands
from bot.commands.admin import orders as admin
from bot.commands.context import Context
from bot.commands.dispatch.dispatcher import Dispatcher
from bot.commands.solo import games as private_play
from bot.commands.solo import review as reviewing
from bot.commands.table import lobby as opening
from bot.commands.table import managing as hosting
from bot.commands.table import turns as playing
from bot.commands.table import watching
from bot.display.taps import Action, Tap
from bot.tables.refusals import Refusal, Refused

Command = Callable[[Context], Awaitable[None]]

_WITH_THE_TAP: dict[Action, Callable[[Context, Tap], Awaitable[None]]] = {
    Action.LEAVE: opening.tap_in_lobby,
    Action.ADD_COMPUTER: opening.tap_in_lobby,
    Action.REMOVE_COMPUTER: opening.tap_in_lobby,
    Action.HOUSE_RULE: opening.tap_in_lobby,
    Action.REMATCH: opening.rematch,
    Action.HISTORY: watching.history,
    Action.NEXT_GAME: watching.next_game,
    Action.NOTES: hosting.switch_notes,
    Action.PLAY: playing.play,
    Action.SOLO: private_play.tap_solo,
    Action.HINT: private_play.hint,
    Action.SHARE: private_play.share,
    Action.REVIEW: reviewing.page,
    Action.RULES: watching.rules_of,
    Action.CHOOSE: playing.tap_choose,
    Action.ASK: playing.tap_ask,
    Action.LAY: playing.tap_lay,
    Action.KEEP: playing.tap_keep,
    Action.LEADERBOARD: standings_commands.turn_page,
    Action.NIGHT: nights.tap,
    Action.SETTING: settings.choose,
    Action.ADMIN: admin.confirm,
    Action.SERVER_RULE: settings.choose_for_server,
}
# These do what a command does, but only in the game that they came from.
_AT_ITS_TABLE: dict[Action, Command] = {
    Action.JOIN: opening.join_lobby,
    Action.DEAL: opening.deal,
    Action.OPTIONS: opening.show_options,
    Action.TAKE_SEAT: opening.join,
    Action.MORE: watching.more,
    Action.PAUSE: hosting.pause,
    Action.OFFER_LEAVE: hosting.offer_leave,
    Action.QUIT: hosting.leave,
    Action.SKIP: playing.skip,
    Action.RESUME: hosting.resume,
    Action.OFFER_STOP: hosting.offer_stop,
    Action.STOP: hosting.stop,
}
_ANYWHERE: dict[Action, Command] = {
    Action.LEARN: private_play.learn,
    Action.SETTINGS: settings.show,
    Action.CANCEL: settings.cancel,
    Action.FORGET: settings.forget,
}


async def route(dispatcher: Dispatcher, interaction: discord.Interaction, custom_id: str) -> None:
    if not (tap := Tap.read(custom_id)):
        await dispatcher.serve(interaction, _unknown)
    elif tap.action in _WITH_THE_TAP:
        await dispatcher.serve(interaction, _WITH_THE_TAP[tap.action], tap)
    elif tap.action in _ANYWHERE:
        await dispatcher.serve(interaction, _ANYWHERE[tap.action])
    else:
        command = _AT_ITS_TABLE[tap.action]

        async def at_its_table(ctx: Context) -> None:
            ctx.table_of(tap)
            await command(ctx)

        await dispatcher.run(interaction, command, at_its_table)


async def _unknown(ctx: Context) -> None:
    raise Refused(Refusal.OLD_BUTTON)

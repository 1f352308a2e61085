"""The way in for every command and tap. Whatever happens, the caller gets an answer."""

import logging
from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec

import discord

from bot.commands.context import Context, Services
from bot.commands.table import lobby as opening
from bot.commands.table import managing as hosting
from bot.commands.table import turns as playing
from bot.commands.table import watching
from bot.commands.table.names import note_name
from bot.commands.throttle import Repeats, Throttle
from bot.delivery.transport.channels import is_live_message
from bot.display import refusals
from bot.display.layout import Private
from bot.storage.errors import StorageError
from bot.tables import deadlines, seating
from bot.tables.refusals import Refusal, Refused
from bot.tables.views import table_view
from game.errors import Fault, IllegalMove

log = logging.getLogger(__name__)

P = ParamSpec("P")

_ABOUT_A_TURN = (Refusal.NOT_YOUR_TURN, Refusal.MOVED_ON, Refusal.NO_SET, Refusal.PAUSED, *Fault)
_LEAVING_THE_MESSAGE_USELESS = (Refusal.NO_TABLE, Refusal.OLD_BUTTON)
_WANTING_TO_PLAY: set[object] = {
    *(playing.play, playing.hand, playing.ask, playing.lay, playing.keep, playing.skip),
    *(playing.tap_choose, playing.tap_ask, playing.tap_lay, playing.tap_keep),
    *(opening.join, hosting.resume),
}


class Dispatcher:
    def __init__(self, services: Services, stopwatch: Callable[[], float]) -> None:
        self.services = services
        self.suggesting = Throttle(services.limits.suggestions_a_second, stopwatch)
        self._commanding = Throttle(services.limits.commands_a_second, stopwatch)
        self._repeats = Repeats()

    async def serve(
        self,
        interaction: discord.Interaction,
        handler: Callable[Concatenate[Context, P], Awaitable[None]],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        await self.run(interaction, handler, lambda ctx: handler(ctx, *args, **kwargs), typed=args)

    async def run(
        self,
        interaction: discord.Interaction,
        handler: object,
        handle: Callable[[Context], Awaitable[None]],
        typed: tuple[object, ...] = (),
    ) -> None:
        if self._repeats.is_repeat(interaction.id):
            return
        ctx, background = Context(interaction, self.services), self.services.background
        longest = self.services.limits.option_length
        if background.stopping:
            await _refuse(ctx, Refusal.RESTARTING)
        elif not self._commanding.allows(interaction.user.id):
            await _refuse(ctx, Refusal.TOO_FAST)
        elif any(isinstance(each, str) and len(each) > longest for each in typed):
            await _refuse(ctx, Refusal.TOO_LONG)
        else:
            work = _attend(ctx, handle, wakes=handler in _WANTING_TO_PLAY)
            slow = f"interaction {interaction.id}: slow"
            background.later(slow, self.services.timings.say_it_is_slow, lambda: _reassure(ctx))
            try:
                await background.start(f"channel {ctx.channel_id}: serving", work)
            finally:
                background.cancel(slow)
        ctx.reply.finish()


async def _reassure(ctx: Context) -> None:
    """The work goes on, and answers again when it knows."""
    if not ctx.reply.answered:
        await ctx.reply.private(Private([refusals.warning(ctx.words.say(refusals.STILL_TRYING))]))


async def _attend(ctx: Context, handle: Callable[[Context], Awaitable[None]], wakes: bool) -> None:
    trouble = refusals.NOT_SHOWN
    try:
        try:
            await ctx.find_language()
            await _welcome(ctx, wakes)
            await handle(ctx)
        except Refused as refusal:
            await _refuse(ctx, refusal.why)
        except IllegalMove as refusal:
            await _refuse(ctx, refusal.fault)
        await _tidy_away_a_stray(ctx)
        if ctx.reply.answered:
            return
    except StorageError as error:
        log.warning("channel %d: the database failed: %s", ctx.channel_id, error)
        trouble = refusals.NOT_SAVED
    except Exception:
        table = ctx.tables.at(ctx.channel_id)
        log.exception(
            "table %s in channel %d: a command failed", table and table.id, ctx.channel_id
        )
        trouble = refusals.BROKEN
    await ctx.reply.private(Private([refusals.warning(ctx.words.say(trouble))]))


async def _welcome(ctx: Context, wakes: bool) -> None:
    """Any tap or command ends an absence, but only a wish to play wakes an abandoned game."""
    for own in ctx.tables.private(ctx.caller.id):
        await note_name(ctx, own, ctx.caller)
    table = ctx.tables.at(ctx.channel_id)
    if not table or not (person := table.person(ctx.caller.id)):
        return
    await note_name(ctx, table, ctx.caller)
    if person.away and (wakes or not deadlines.is_abandoned(table)):
        await ctx.change(lambda table: seating.come_back(table, person.id))
        ctx.came_back = True


async def _tidy_away_a_stray(ctx: Context) -> None:
    """A second lobby, table or call, which a crash or an earlier release has left."""
    table, tapped = ctx.tables.at(ctx.channel_id), ctx.reply.tapped
    if table and tapped and not tapped.flags.ephemeral and is_live_message(tapped, table.id):
        await ctx.services.live_tables.tidy_away(table, tapped.id)


async def _refuse(ctx: Context, why: Refusal | Fault) -> None:
    table, services = ctx.table_if_any, ctx.services
    view = table_view(table) if table else None
    text = refusals.explain(ctx.words, why, view, services.limits, services.invite_link())
    if table and why in _ABOUT_A_TURN and table.person(ctx.caller.id):
        await ctx.show_panel(table, text)
    elif table and why is Refusal.NOT_SEATED:
        await watching.show(ctx, text)
    elif why in _LEAVING_THE_MESSAGE_USELESS:
        await ctx.reply.show(Private([text]))
    else:
        await ctx.reply.private(Private([text]))

"""The way in for every command and tap. Whatever happens, the caller gets an answer."""

import logging
from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec

import discord

from bot.commands import hosting, playing
from bot.commands.context import Context, Services
from bot.commands.throttle import Repeats, Throttle
from bot.display import pages, refusals
from bot.display.layout import Private
from bot.storage.errors import StorageError
from bot.tables import clock, seating
from bot.tables.refusals import Refused, Why
from bot.tables.table import Stage
from bot.tables.views import table_view
from game.errors import Fault, IllegalMove

log = logging.getLogger(__name__)

P = ParamSpec("P")

_ABOUT_A_TURN = (Why.NOT_YOUR_TURN, Why.MOVED_ON, Why.NO_SET, Why.PAUSED, *Fault)
_WANTING_TO_PLAY: set[object] = {
    *(playing.hand, playing.ask, playing.lay, playing.keep, playing.skip),
    *(playing.tap_choose, playing.tap_ask, playing.tap_lay, playing.tap_keep),
    *(hosting.join, hosting.resume),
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
            await _refuse(ctx, Why.RESTARTING)
        elif not self._commanding.allows(interaction.user.id):
            await _refuse(ctx, Why.TOO_FAST)
        elif any(isinstance(each, str) and len(each) > longest for each in typed):
            await _refuse(ctx, Why.TOO_LONG)
        else:
            work = _attend(ctx, handle, wakes=handler in _WANTING_TO_PLAY)
            await background.start(f"channel {ctx.channel_id}: serving", work)


async def _attend(ctx: Context, handle: Callable[[Context], Awaitable[None]], wakes: bool) -> None:
    try:
        try:
            await _welcome_back(ctx, wakes)
            await handle(ctx)
        except Refused as refusal:
            await _refuse(ctx, refusal.why)
        except IllegalMove as refusal:
            await _refuse(ctx, refusal.fault)
    except StorageError as error:
        log.warning("channel %d: the database failed: %s", ctx.channel_id, error)
        await ctx.reply.private(Private([refusals.warning(ctx.words.say(refusals.NOT_SAVED))]))
    except Exception:
        table = ctx.tables.at(ctx.channel_id)
        log.exception(
            "table %s in channel %d: a command failed", table and table.id, ctx.channel_id
        )
        await ctx.reply.private(Private([refusals.warning(ctx.words.say(refusals.BROKEN))]))
    await ctx.announce()
    if not ctx.reply.answered:
        await ctx.reply.private(pages.done(ctx.words))


async def _welcome_back(ctx: Context, wakes: bool) -> None:
    """Any tap or command ends an absence, but only a wish to play wakes an abandoned game."""
    table = ctx.tables.at(ctx.channel_id)
    person = table and table.person(ctx.caller.id)
    if table and person and person.away and (wakes or not clock.is_abandoned(table)):
        await ctx.change(lambda table: seating.come_back(table, person.id))


async def _refuse(ctx: Context, why: Why | Fault) -> None:
    table, user_id, services = ctx.tables.at(ctx.channel_id), ctx.caller.id, ctx.services
    view = table_view(table) if table else None
    text = refusals.explain(ctx.words, why, view, services.limits, services.invite_link())
    message = Private([text])
    if table and why in _ABOUT_A_TURN and table.person(user_id):
        message = ctx.panel(table, text)
    elif table and view and why is Why.NOT_SEATED:
        late = table.stage is not Stage.LOBBY and not table.departure(user_id)
        if seating.can_join(table, user_id) and ctx.tables.has_room_for(user_id):
            message = refusals.offer_of_a_seat(ctx.words, text, view, late=late)
    await ctx.reply.show(message)

"""The way in for every command and tap. Whatever happens, the caller gets an answer."""

import logging
from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec

import discord

from bot.commands.buttons import HANDLERS, Handler
from bot.commands.context import Context, Services
from bot.commands.table.finding import refuse, welcome
from bot.commands.throttle import Repeats, Throttle
from bot.display import refusals
from bot.display.layout import Private
from bot.display.taps import Tap
from bot.storage.commits import Commits, noting_commits
from bot.storage.errors import StorageError
from bot.tables.refusals import Refusal, Refused

log = logging.getLogger(__name__)

P = ParamSpec("P")


class Dispatcher:
    def __init__(self, services: Services, stopwatch: Callable[[], float]) -> None:
        self.services, limits = services, services.limits
        self.suggesting = Throttle(limits.suggestions_a_second, stopwatch)
        self._commanding = Throttle(limits.commands_a_second, stopwatch)
        self._repeats = Repeats()

    async def serve(
        self,
        interaction: discord.Interaction,
        handler: Callable[Concatenate[Context, P], Awaitable[None]],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        async def with_options(ctx: Context) -> None:
            longest = ctx.limits.option_length
            if any(isinstance(each, str) and len(each) > longest for each in args):
                raise Refused(Refusal.TOO_LONG, n=longest)
            await handler(ctx, *args, **kwargs)

        if not self._repeats.is_repeat(interaction.id):
            await self._run(Context(interaction, self.services), with_options)

    async def serve_tap(self, interaction: discord.Interaction) -> None:
        data: dict[str, object] = dict(interaction.data or {})
        if not (tap := Tap.read(str(data.get("custom_id")))):
            await self.serve(interaction, _unknown_button)
        elif not self._repeats.is_repeat(interaction.id):
            await self._run(Context(interaction, self.services, tap), HANDLERS[tap.action])

    async def _run(self, ctx: Context, handler: Handler) -> None:
        background = self.services.runtime.background
        self.services.gate.members.saw(ctx.interaction)
        if background.stopping:
            await refuse(ctx, Refused(Refusal.RESTARTING))
        elif not self._commanding.allows(ctx.caller.id):
            await refuse(ctx, Refused(Refusal.TOO_FAST))
        else:
            name = f"channel {ctx.channel_id}: serving"
            background.later(
                ctx, ctx.timings.say_it_is_slow, lambda: background.start(name, _reassure(ctx))
            )
            try:
                await background.start(name, _attend(ctx, handler))
            finally:
                background.cancel(ctx)
        ctx.reply.finish()


async def _unknown_button(ctx: Context) -> None:
    raise Refused(Refusal.OLD_BUTTON)


async def _reassure(ctx: Context) -> None:
    """Tells the caller that the answer is late. The handler goes on, and answers when it can."""
    if not ctx.reply.answered:
        await ctx.reply.private(Private([refusals.warning(ctx.words.say(refusals.STILL_TRYING))]))


async def _attend(ctx: Context, handler: Handler) -> None:
    trouble, commits = refusals.NOT_SHOWN, Commits()
    try:
        try:
            await ctx.find_language()
            # Any tap or command in a table's channel shows that its player is there.
            if table := ctx.tables.at(ctx.channel_id):
                await welcome(ctx, table)
            with noting_commits() as commits:
                await handler(ctx)
        except Refused as refused:
            await refuse(ctx, refused)
        _remove_a_stray(ctx)
        if ctx.reply.answered:
            return
    except StorageError as error:
        log.warning("channel %d: the database failed: %s", ctx.channel_id, error)
        if not commits.made:
            trouble = refusals.NOT_SAVED
        elif ctx.reply.answered:
            trouble = refusals.BROKEN
    except Exception:
        table = ctx.tables.at(ctx.channel_id)
        log.exception(
            "table %s in channel %d: a command failed", table and table.id, ctx.channel_id
        )
        trouble = refusals.BROKEN
    await ctx.reply.private(Private([refusals.warning(ctx.words.say(trouble))]))


def _remove_a_stray(ctx: Context) -> None:
    """Without Read Message History, only a tap reveals a duplicate that a crash has left."""
    table, tapped = ctx.tables.peek(ctx.tap.table_id), ctx.reply.tapped
    if table and tapped and not tapped.flags.ephemeral and ctx.tap.is_on_a_synced_message:
        ctx.services.table_messages.remove_stray(table, tapped.id)

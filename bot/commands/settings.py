"""A person's settings and data."""

from contextlib import suppress
from dataclasses import replace
from typing import get_args

from bot.commands.buttons import button
from bot.commands.context import Context
from bot.commands.preferences import prefer
from bot.display import settings as pages
from bot.display.taps import Action
from bot.running.errors import Undelivered
from bot.storage.errors import StorageError
from bot.storage.queries.preferences import load_preferences
from bot.tables.choices import Pings, Preferences, SetPlan
from bot.tables.refusals import Refusal, Refused


@button(Action.SETTINGS)
async def show(ctx: Context) -> None:
    chosen = await load_preferences(ctx.database, ctx.caller.id)
    await _show(ctx, chosen)


@button(Action.SETTING)
async def choose(ctx: Context) -> None:
    chosen = await load_preferences(ctx.database, ctx.caller.id)
    if ctx.tap.detail == "dm":
        chosen = replace(
            chosen,
            dm_channel_id=(chosen.dm_channel_id or await _open_dm(ctx))
            if ctx.choice == "on"
            else None,
        )
    elif ctx.tap.detail == "language":
        chosen = replace(chosen, language=ctx.services.languages.code_for(ctx.choice))
        ctx.language = chosen.language or ctx.caller.locale
    elif ctx.tap.detail == "asks":
        chosen = replace(chosen, confirm=ctx.choice == "confirm")
    elif ctx.tap.detail == "cards":
        chosen = replace(chosen, cards_in_words=ctx.choice == "words")
    elif pings := next((each for each in get_args(Pings) if each == ctx.choice), None):
        chosen = replace(chosen, pings=pings)
    elif plan := next((plan for plan in get_args(SetPlan) if plan == ctx.choice), None):
        chosen = replace(chosen, sets=plan)
    await prefer(ctx, chosen)
    await _show(ctx, chosen)


async def _show(ctx: Context, chosen: Preferences) -> None:
    names, in_a_server = ctx.services.languages.names, ctx.joined_guild_id is not None
    page = pages.settings(
        ctx.words, chosen, names, in_a_server=in_a_server, table_id=ctx.tap.table_id
    )
    await ctx.reply.show(page)


@button(Action.OFFER_FORGET)
async def offer_forget(ctx: Context) -> None:
    await ctx.services.eraser.check(ctx.caller.id)
    await ctx.reply.private(pages.confirm_forget(ctx.words))


@button(Action.FORGET)
async def forget(ctx: Context) -> None:
    await ctx.services.eraser.erase(ctx.caller.id)
    for night in ctx.services.nights.where(lambda each: bool(each.entrant(ctx.caller.id))):
        # Any change to a night reads its people afresh. If this one fails, the next does it.
        with suppress(Refused, StorageError):
            await ctx.services.nights.change(night, lambda now: now)
    await ctx.reply.show(pages.forgotten(ctx.words))


@button(Action.CANCEL)
async def cancel(ctx: Context) -> None:
    await ctx.reply.show(pages.cancelled(ctx.words))


async def _open_dm(ctx: Context) -> int:
    try:
        return await ctx.services.channels.open_dm(ctx.interaction.user)
    except Undelivered:
        raise Refused(Refusal.DM_REFUSED) from None

"""Opening a game night, its buttons, and looking up past ones."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import discord

from bot.commands.bans import refuse_if_banned
from bot.commands.context import Context
from bot.commands.table.lobby import check_invited
from bot.config.tuning import MINUTE
from bot.display import refusals
from bot.display.layout import Private
from bot.display.night_taps import Deed, read_deed
from bot.display.nights import notices, pages
from bot.display.taps import Tap
from bot.nights import rounds, sign_up
from bot.nights.night import Identity, Night
from bot.nights.refusals import NightRefused, WhyNot
from bot.storage.queries.nights import past_nights, with_people
from bot.tables.refusals import Refusal, Refused

# Discord asks for the history before it hangs a thread on a message.
_NEEDED = (
    "view_channel",
    "send_messages",
    "create_public_threads",
    "send_messages_in_threads",
    "read_message_history",
)
_LARGEST_ID = 2**63 - 1


async def open_night(ctx: Context, count: int, minutes: int | None, starts_in: int | None) -> None:
    services, interaction = ctx.services, ctx.interaction
    async with _explaining(ctx):
        check_invited(ctx)
        if running := services.nights.at(ctx.channel_id):
            await _show(ctx, running)
            return
        _check_organiser(ctx)
        if not isinstance(interaction.channel, discord.TextChannel):
            raise NightRefused(WhyNot.NO_THREADS_HERE)
        if missing := [name for name in _NEEDED if not getattr(interaction.app_permissions, name)]:
            await ctx.reply.private(refusals.missing_permissions(ctx.words, missing))
            return
        night = Night(
            id=interaction.id,
            guild_id=ctx.guild_id,
            channel_id=ctx.channel_id,
            rounds=count,
            seconds=rounds.length(count, minutes, services.timings),
            timings=services.timings,
            starts_at=None if starts_in is None else starts_in * MINUTE,
            language=await ctx.public_language(),
            pictures=interaction.app_permissions.attach_files,
        )
        await services.nights.open(night)
        await ctx.reply.private(Private([ctx.words.say(notices.OPENED)]))


async def list_past(ctx: Context, up_to: int | None = None) -> None:
    await ctx.reply.show(
        pages.past_nights(ctx.words, await _past(ctx, up_to, pages.PAST_SHOWN + 1))
    )


async def tap(ctx: Context, tap: Tap) -> None:
    (deed, page), nights, night_id = read_deed(tap), ctx.services.nights, tap.table_id
    async with _explaining(ctx):
        match deed:
            case Deed.JOIN:
                await join_night(ctx, _open(ctx, night_id))
            case Deed.LEAVE:
                leave = partial(sign_up.leave, user_id=ctx.caller.id)
                night = await nights.change(_open(ctx, night_id), leave)
                await ctx.reply.show(notices.left(ctx.words, night, ctx.caller.id))
            case Deed.START:
                start = partial(rounds.start, rng=ctx.services.shuffler)
                await nights.change(_organised(ctx, night_id), start)
                await ctx.reply.show(Private([ctx.words.say(notices.STARTED)]))
            case Deed.OFFER_END:
                await ctx.reply.show(pages.confirm_end(ctx.words, _organised(ctx, night_id)))
            case Deed.END:
                await nights.change(_organised(ctx, night_id), rounds.end)
                await ctx.reply.show(Private([ctx.words.say(notices.ENDED)]))
            case Deed.STANDINGS:
                await _show(ctx, await _open_or_past(ctx, night_id), page)
            case Deed.PICK if ctx.choice.isdecimal():
                await _show(ctx, await _open_or_past(ctx, int(ctx.choice)), 0, in_place=False)
            case Deed.PAST:
                await list_past(ctx, night_id)
            case _:
                raise Refused(Refusal.OLD_BUTTON)


async def join_night(ctx: Context, night: Night) -> None:
    """The only way into a night, or back into one."""
    await refuse_if_banned(ctx)
    who, most = Identity(ctx.caller.id, ctx.caller.name), ctx.services.limits.people_a_night
    night = await ctx.services.nights.change(night, lambda now: sign_up.join(now, who, most))
    await ctx.reply.show(notices.joined(ctx.words, night))


@asynccontextmanager
async def _explaining(ctx: Context) -> AsyncIterator[None]:
    try:
        yield
    except NightRefused as refused:
        timings, limits = ctx.services.timings, ctx.services.limits
        await ctx.reply.private(notices.refusal(ctx.words, refused.why, timings, limits))


async def _show(ctx: Context, night: Night, page: int | None = None, in_place: bool = True) -> None:
    night = await with_people(ctx.database, night)
    shown = pages.night_page(ctx.words, night, ctx.caller.id, page, organiser=_is_organiser(ctx))
    await (ctx.reply.show if in_place else ctx.reply.private)(shown)


def _open(ctx: Context, night_id: int) -> Night:
    night = ctx.services.nights.get(night_id)
    if not night or night.guild_id != ctx.guild_id:
        raise NightRefused(WhyNot.OVER)
    return night


def _organised(ctx: Context, night_id: int) -> Night:
    _check_organiser(ctx)
    return _open(ctx, night_id)


async def _open_or_past(ctx: Context, night_id: int) -> Night:
    if ctx.services.nights.get(night_id):
        return _open(ctx, night_id)
    for night in await _past(ctx, night_id, 1):
        if night.id == night_id:
            return night
    raise NightRefused(WhyNot.GONE)


async def _past(ctx: Context, up_to: int | None, count: int) -> list[Night]:
    up_to = up_to and min(up_to, _LARGEST_ID)
    return await past_nights(
        ctx.database, ctx.guild_id, ctx.services.timings, up_to=up_to, count=count
    )


def _is_organiser(ctx: Context) -> bool:
    return ctx.caller.moderator or ctx.interaction.permissions.manage_events


def _check_organiser(ctx: Context) -> None:
    if not _is_organiser(ctx):
        raise NightRefused(WhyNot.NOT_ORGANISER)

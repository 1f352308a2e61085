"""Opening a game night, its buttons, and looking up past ones."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.commands.buttons import button
from bot.commands.context import Context
from bot.commands.guards import (
    FOR_THREADS,
    check_caller_can_post,
    check_invited,
    check_not_banned,
    check_permissions,
)
from bot.display.buttons import help_button, night_button
from bot.display.layout import Private, Row
from bot.display.names import bold
from bot.display.nights import notices, pages
from bot.display.nights.board import on_the_list
from bot.display.taps import LARGEST_ID, Action
from bot.nights import rounds, sign_up
from bot.nights.night import Identity, Night
from bot.storage.queries.nights import past_nights, with_people
from bot.storage.queries.preferences import note_locale
from bot.tables.refusals import Refusal, Refused
from game.phrases import fold

_USUAL_ROUNDS = 2


async def open_night(ctx: Context, plan: rounds.Plan) -> None:
    """In a channel that has a night, this shows it, and any options change it."""
    check_invited(ctx)
    running = ctx.services.nights.at(ctx.channel_id)
    if running and not any(plan):
        await _show(ctx, running)
        return
    _check_organiser(ctx)
    if running:
        await _replan(ctx, running, plan)
        return
    if not isinstance(ctx.interaction.channel, discord.TextChannel):
        raise Refused(Refusal.NO_THREADS_HERE)
    check_caller_can_post(ctx)
    check_permissions(ctx, ("view_channel", "send_messages", *FOR_THREADS))
    night = Night(
        id=ctx.interaction.id,
        guild_id=ctx.guild_id,
        channel_id=ctx.channel_id,
        rounds=_USUAL_ROUNDS,
        seconds=int(ctx.services.nights.timings.night_round * (_USUAL_ROUNDS + 1)),
        timings=ctx.services.nights.timings,
        language=await ctx.public_language(),
        pictures=ctx.interaction.app_permissions.attach_files,
        unix_time=ctx.now,
    )
    night = await ctx.services.nights.open(rounds.planned(night, plan))
    await _show(ctx, night, notice=ctx.words.say(notices.OPENED))


def is_on_offer(ctx: Context) -> bool:
    """Whether the caller could open a night in this channel, or look at one that is open."""
    has_threads = isinstance(ctx.interaction.channel, discord.TextChannel)
    return bool(ctx.services.nights.at(ctx.channel_id)) or (has_threads and _is_organiser(ctx))


@button(Action.OFFER_NIGHT)
async def offer(ctx: Context) -> None:
    if running := ctx.services.nights.at(ctx.channel_id):
        await _show(ctx, running)
    else:
        await ctx.reply.show(pages.offer(ctx.words))


@button(Action.OPEN_NIGHT)
async def open_by_tap(ctx: Context) -> None:
    await open_night(ctx, rounds.Plan())


@button(Action.PLAN_NIGHT)
async def change_plan(ctx: Context) -> None:
    _check_organiser(ctx)
    number = int(ctx.choice) if ctx.choice.isdecimal() else 0
    if ctx.tap.detail == "rounds" and number in pages.ROUNDS:
        plan = rounds.Plan(rounds=number)
    elif ctx.tap.detail == "start" and number in pages.MINUTES_TO_START:
        plan = rounds.Plan(starts_in=number)
    else:
        raise Refused(Refusal.OLD_BUTTON)
    await _replan(ctx, _tapped(ctx), plan)


async def lead_to(ctx: Context, night: Night) -> None:
    """Answers a table's command that was typed in a night's channel."""
    if night.match_of(ctx.caller.id):
        await ctx.reply.private(Private([notices.own_state(ctx.words, night, ctx.caller.id)]))
    else:
        await _show(ctx, night)


async def take_off(ctx: Context, night: Night, typed: str) -> None:
    _check_organiser(ctx)
    spellings = {fold(typed), fold(typed).lstrip("@")}
    named = [
        (label, who)
        for label, who in on_the_list(night).items()
        if spellings & {fold(label), fold(who.name), f"<@{who.user_id}>"}
    ]
    if len(named) != 1:
        raise Refused(Refusal.NO_SUCH_PLAYER)
    ((label, who),) = named
    night = await ctx.services.nights.change(night, partial(sign_up.leave, user_id=who.user_id))
    await ctx.reply.private(
        Private([notices.taken_off(ctx.words, night, who.user_id, bold(label))])
    )


async def follow_the_language(ctx: Context) -> None:
    """A night can be open for a week, so it takes up the server's new language, with its tables."""
    language, guild_id, nights = await ctx.public_language(), ctx.guild_id, ctx.services.nights
    for night in nights.where(lambda each: each.guild_id == guild_id):
        with suppress(Refused):
            await nights.change(night, lambda now: replace(now, language=language))
    for table in ctx.tables.where(lambda each: each.guild_id == guild_id and bool(each.night_id)):
        with suppress(Refused):
            await ctx.tables.change(table, lambda now: now._replace(language=language))


@button(Action.JOIN_NIGHT)
async def join(ctx: Context) -> None:
    night = _tapped(ctx)
    await check_not_banned(ctx)
    who, most = Identity(ctx.caller.id, ctx.caller.name), ctx.limits.people_a_night
    night = await ctx.services.nights.change(night, partial(sign_up.join, who=who, most=most))
    await note_locale(ctx.database, ctx.caller.id, ctx.caller.locale)
    if ctx.reply.is_on_a_private_message:
        await _show(ctx, night)
    else:
        await ctx.reply.show(Private([notices.joined(ctx.words, night)]))


@button(Action.LEAVE_NIGHT)
async def leave(ctx: Context) -> None:
    leaving = partial(sign_up.leave, user_id=ctx.caller.id)
    night = await ctx.services.nights.change(_tapped(ctx), leaving)
    notice = notices.left(ctx.words, night, ctx.caller.id)
    if ctx.reply.is_on_a_private_message:
        await _show(ctx, night, notice=notice)
    else:
        await ctx.reply.show(Private([notice]))


@button(Action.START_NIGHT)
async def start(ctx: Context) -> None:
    _check_organiser(ctx)
    check_caller_can_post(ctx)
    await ctx.services.nights.change(_tapped(ctx), partial(rounds.start, rng=ctx.services.shuffler))
    onward = Row([night_button(ctx.words, ctx.tap.night_id)])
    await ctx.reply.show(Private([ctx.words.say(notices.STARTED), onward]))


@button(Action.OFFER_END_NIGHT)
async def offer_end(ctx: Context) -> None:
    _check_organiser(ctx)
    await ctx.reply.show(pages.confirm_end(ctx.words, _tapped(ctx)))


@button(Action.END_NIGHT)
async def end(ctx: Context) -> None:
    _check_organiser(ctx)
    await ctx.services.nights.change(_tapped(ctx), rounds.end)
    await ctx.reply.show(Private([ctx.words.say(notices.ENDED), Row([help_button(ctx.words)])]))


@button(Action.NIGHT_STANDINGS)
async def standings(ctx: Context) -> None:
    page = int(ctx.tap.detail) if ctx.tap.detail.isdecimal() else None
    await _show(ctx, await _open_or_past(ctx, ctx.tap.night_id), page)


@button(Action.PICK_NIGHT)
async def pick(ctx: Context) -> None:
    if not ctx.choice.isdecimal() or int(ctx.choice) > LARGEST_ID:
        raise Refused(Refusal.OLD_BUTTON)
    await _show(ctx, await _open_or_past(ctx, int(ctx.choice)), 0, in_place=False)


@button(Action.PAST_NIGHTS)
async def list_past(ctx: Context) -> None:
    found = await _past(ctx, ctx.tap.night_id or None, pages.PAST_SHOWN + 1)
    await ctx.reply.show(pages.past_nights(ctx.words, found))


async def _replan(ctx: Context, night: Night, plan: rounds.Plan) -> None:
    check_caller_can_post(ctx)
    night = await ctx.services.nights.change(night, partial(rounds.planned, plan=plan))
    await _show(ctx, night, notice=ctx.words.say(notices.CHANGED))


async def _show(
    ctx: Context,
    night: Night,
    page: int | None = None,
    in_place: bool = True,
    notice: str | None = None,
) -> None:
    shown = pages.night_page(
        ctx.words,
        await with_people(ctx.database, night),
        ctx.caller.id,
        page,
        organiser=_is_organiser(ctx),
        channel_id=ctx.channel_id,
        notice=notice,
    )
    await (ctx.reply.show if in_place else ctx.reply.private)(shown)


def _tapped(ctx: Context) -> Night:
    night = ctx.services.nights.get(ctx.tap.night_id)
    if not night or night.guild_id != ctx.guild_id:
        raise Refused(Refusal.NIGHT_OVER)
    return night


async def _open_or_past(ctx: Context, night_id: int) -> Night:
    running = ctx.services.nights.get(night_id)
    for night in [running] if running else await _past(ctx, night_id, 1):
        if (night.id, night.guild_id) == (night_id, ctx.guild_id):
            return night
    raise Refused(Refusal.NO_SUCH_NIGHT)


async def _past(ctx: Context, up_to: int | None, count: int) -> list[Night]:
    return await past_nights(
        ctx.database, ctx.guild_id, ctx.services.nights.timings, up_to=up_to, count=count
    )


def _is_organiser(ctx: Context) -> bool:
    return ctx.caller.moderator or ctx.interaction.permissions.manage_events


def _check_organiser(ctx: Context) -> None:
    if not _is_organiser(ctx):
        raise Refused(Refusal.NOT_ORGANISER)

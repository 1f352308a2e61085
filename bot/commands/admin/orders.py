"""Bans and seasons. A server can show these commands to anyone, so each checks for itself."""

import re
from contextlib import suppress

from bot.commands.buttons import button
from bot.commands.context import Context
from bot.commands.guards import check_manager
from bot.display.admin import orders as display
from bot.display.taps import LARGEST_ID, Action
from bot.nights import sign_up
from bot.nights.night import Night, Phase
from bot.storage.queries import admin
from bot.storage.queries.bans import is_banned
from bot.storage.queries.standings import load_season
from bot.tables import lobby, seating
from bot.tables.players import Caller
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Table

# An id, a mention, or the label of a suggestion, which some clients send in place of its value.
_PERSON = re.compile(r"([0-9]{15,19})|<@!?([0-9]{15,19})>|.* \(([0-9]{15,19})\)")
_SEARCHED = 1000
_CONFIRMED = re.compile(r"([a-z]+)/([0-9]{1,19})")


async def offer_ban(ctx: Context, typed: str) -> None:
    await _offer(ctx, typed, banning=True)


async def offer_unban(ctx: Context, typed: str) -> None:
    await _offer(ctx, typed, banning=False)


async def offer_season(ctx: Context) -> None:
    season = await load_season(ctx.database, check_manager(ctx))
    await ctx.reply.private(display.confirm_season(ctx.words, season.number + 1))


@button(Action.ADMIN)
async def confirm(ctx: Context) -> None:
    order = admin.Order(ctx.interaction.id, check_manager(ctx), ctx.caller.id, ctx.now)
    found, words = _CONFIRMED.fullmatch(ctx.tap.detail), ctx.words
    if not found or (number := int(found[2])) > LARGEST_ID:
        raise Refused(Refusal.OLD_BUTTON)
    match found[1]:
        case display.BAN:
            done = await admin.ban(ctx.database, order, number)
            await _leave_lobbies(ctx, number)
            await _tell_nights(ctx, number, leaving=True)
            text = display.BANNED if done else display.ALREADY_BANNED
            answer = display.about(words, text, await _who(ctx, number))
        case display.UNBAN:
            done = await admin.unban(ctx.database, order, number)
            await _tell_nights(ctx, number, leaving=False)
            text = display.UNBANNED if done else display.NOT_BANNED
            answer = display.about(words, text, await _who(ctx, number))
        case display.SEASON:
            done = await admin.begin_season(ctx.database, order, number)
            answer = (
                display.season_begun(words, number) if done else display.season_begun_already(words)
            )
        case _:
            raise Refused(Refusal.OLD_BUTTON)
    await ctx.reply.show(answer)


async def _offer(ctx: Context, typed: str, *, banning: bool) -> None:
    guild_id = check_manager(ctx)
    if not (user_id := await _id_of(ctx, typed.strip())):
        await ctx.reply.private(display.who_is_that(ctx.words))
        return
    who = await _who(ctx, user_id)
    if await is_banned(ctx.database, guild_id, user_id) == banning:
        text = display.ALREADY_BANNED if banning else display.NOT_BANNED
        await ctx.reply.private(display.about(ctx.words, text, who))
    else:
        question = display.confirm_ban if banning else display.confirm_unban
        await ctx.reply.private(question(ctx.words, user_id, who))


async def _id_of(ctx: Context, typed: str) -> int | None:
    """A name will do if it is the whole name of just one person on the boards."""
    if found := _PERSON.fullmatch(typed):
        user_id = int(found[found.lastindex or 0])
        return user_id if user_id <= LARGEST_ID else None
    name, meant = typed.removeprefix("@"), []
    for banned in (False, True):
        like = await admin.people_like(ctx.database, ctx.guild_id, name, _SEARCHED, banned=banned)
        if len(like) == _SEARCHED:
            return None
        meant += [each for each in like if name and like[each].casefold() == name.casefold()]
    return meant[0] if len(meant) == 1 else None


async def _who(ctx: Context, user_id: int) -> str:
    return display.person(user_id, await admin.name_of(ctx.database, ctx.guild_id, user_id))


async def _leave_lobbies(ctx: Context, user_id: int) -> None:
    """A game that is already dealt goes on, and `/fish kick` is there for it."""

    def leave(table: Table) -> Table:
        lobby.check_open(table)
        person = table.person(user_id)
        return seating.leave(table, Caller(user_id, person.name)) if person else table

    for table in ctx.tables.involving(user_id):
        if table.guild_id == ctx.guild_id:
            with suppress(Refused):
                await ctx.tables.change(table, leave)


async def _tell_nights(ctx: Context, user_id: int, *, leaving: bool) -> None:
    """Any change to a night reads the bans afresh, so its board follows them."""

    def told(night: Night) -> Night:
        goes = leaving and night.phase is not Phase.OVER
        return sign_up.leave(night, user_id) if goes else night

    nights = ctx.services.nights
    for night in nights.where(lambda each: each.guild_id == ctx.guild_id):
        if night.entrant(user_id):
            with suppress(Refused):
                await nights.change(night, told)

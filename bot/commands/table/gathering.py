"""Bringing people to a lobby: invitations, and telling those who asked that a table has opened."""

import asyncio
import re
from contextlib import suppress
from functools import partial
from typing import NamedTuple, Self

from bot.commands.buttons import button
from bot.commands.context import Context
from bot.commands.guards import check_caller_can_post, check_not_banned
from bot.commands.table.finding import at_table
from bot.delivery.pings import ping as quotas
from bot.delivery.table_pings import lobby_ping
from bot.display.layout import Private
from bot.display.table import gathering as pages
from bot.display.taps import LARGEST_ID, Action
from bot.running.errors import Undelivered
from bot.storage.queries import invitations
from bot.storage.queries.preferences import note_locale
from bot.tables import deadlines, gathering
from bot.tables.lobby_pings import LobbyPing, Occasion
from bot.tables.players import clean_name
from bot.tables.refusals import Refused
from bot.tables.table import Stage, Table

_MENTION = re.compile(r"<@!?([0-9]{1,19})>")
_MOST_ALERTED = 50
"""Their mentions must fit in one message."""


class Mentions(NamedTuple):
    user_ids: tuple[int, ...] = ()
    something_else: bool = False
    """The text also names a role or everyone, or else it mentions nobody."""

    @classmethod
    def read(cls, text: str | None) -> Self:
        if text is None:
            return cls()
        ids = dict.fromkeys(int(each) for each in _MENTION.findall(text) if int(each) <= LARGEST_ID)
        return cls(tuple(ids), not ids or "@" in _MENTION.sub("", text))

    def check(self) -> None:
        if len(self.user_ids) > gathering.INVITED_AT_ONCE:
            raise gathering.too_many_invited()


NOBODY = Mentions()


async def call_people(ctx: Context, table: Table, mentions: Mentions) -> None:
    """For a table that has just opened. Invitations go first, so that nobody is pinged twice."""
    if mentions != NOBODY:
        page, all_pinged = await _invite(ctx, table, mentions)
        if not all_pinged:
            await ctx.reply.private(page)
    # The table is open, so it is no fault of the command's if nobody else can be told.
    with suppress(Refused, Undelivered):
        await _alert(ctx, table)


@button(Action.INVITE)
@at_table()
async def invite(ctx: Context, table: Table) -> None:
    gathering.check_seated(table, ctx.caller)
    check_caller_can_post(ctx)
    page, _ = await _invite(ctx, table, Mentions(tuple(map(int, ctx.choices))))
    await ctx.reply.show(page)


@button(Action.KEEP_OPEN)
@at_table()
async def keep_open(ctx: Context, table: Table) -> None:
    table = await ctx.change(table, partial(gathering.keep_open, caller=ctx.caller))
    until = ctx.now + deadlines.closes_in(table)
    await ctx.reply.private(pages.kept_open(ctx.words, table.id, until))


@button(Action.CONSENT)
async def consent(ctx: Context) -> None:
    """Shows what the caller has chosen. The button's detail may name a change, as "alerts/on"."""
    chosen = await invitations.load_consent(ctx.database, ctx.guild_id, ctx.caller.id)
    what, _, value = ctx.tap.detail.partition("/")
    if what in chosen._fields:
        if value == "on":
            await check_not_banned(ctx)
        chosen = chosen._replace(**{what: value == "on"})
        await invitations.save_consent(ctx.database, ctx.guild_id, ctx.caller.id, chosen)
        if chosen.alerts:
            await note_locale(ctx.database, ctx.caller.id, ctx.caller.locale)
    await ctx.reply.show(pages.consent_page(ctx.words, **chosen._asdict()))


async def _invite(ctx: Context, table: Table, mentions: Mentions) -> tuple[Private, bool]:
    """Returns the page that says how it went, and whether everyone who was named is pinged."""
    found = await asyncio.gather(*(_name_of(ctx, table, each) for each in mentions.user_ids))
    names = {each: name for each, name in zip(mentions.user_ids, found, strict=True) if name}
    fresh = gathering.yet_to_invite(table, names)
    willing = await invitations.willing_guests(ctx.database, table.guild_id, fresh)
    quota = quotas.for_an_invitation(table)
    due = [each for each in willing if ctx.services.gate.allowances.allows(quota, each)]
    if guests := {each: names.pop(each) for each in due}:
        ping = gathering.invitation(Occasion.INVITATION, guests, ctx.caller.id)
        await ctx.change(table, partial(gathering.pinging, ping=ping))
    pinged, spared = list(guests.values()), list(names.values())
    unfit = mentions.something_else or not all(found)
    page = pages.invite_page(ctx.words, table.id, pinged, spared, unfit=unfit)
    return page, not spared and not unfit


async def _name_of(ctx: Context, table: Table, user_id: int) -> str | None:
    """Someone who could not come has none."""
    members = ctx.services.gate.members
    with suppress(Undelivered):
        if member := await members.viewer(table.guild_id, table.channel_id, user_id, afresh=True):
            return clean_name(member.display_name)
    return None


async def _alert(ctx: Context, table: Table) -> None:
    """Tells those who asked, the least recently told first."""
    gate, alerted = ctx.services.gate, quotas.alerted(table.guild_id)
    asking = await invitations.wanting_alerts(ctx.database, table.guild_id)
    invited = gathering.invited(ctx.tables.peek(table.id) or table)
    free = [each for each in asking if each not in invited and not _is_playing(ctx, each)]
    free.sort(key=partial(gate.allowances.last_used, alerted))
    told: list[int] = []
    while free and (room := _MOST_ALERTED - len(told)) and ctx.tables.peek(table.id):
        some, free = LobbyPing(Occasion.ALERT, tuple(free[:room])), free[room:]
        told += await gate.readers(lobby_ping(table, some))
    if told:
        ping = LobbyPing(Occasion.ALERT, tuple(told), sender=ctx.caller.id)
        await ctx.change(table, partial(gathering.pinging, ping=ping))


def _is_playing(ctx: Context, user_id: int) -> bool:
    for table in ctx.tables.involving(user_id):
        put_aside = table.mode.private and ctx.now - table.looked_at > table.timings.unload
        over = table.stage is Stage.CLOSED or deadlines.is_abandoned(table)
        if table.person(user_id) and not over and not put_aside:
            return True
    nights = ctx.services.nights.where(lambda night: night.round > 0 and not night.is_decided)
    return any(night.entrant(user_id) in night.playing for night in nights)

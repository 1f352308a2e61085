"""Bringing people to a lobby: invitations, and telling those who asked that a table has opened."""

import asyncio
import re
from functools import partial
from typing import NamedTuple, Self

import discord

from bot.commands.buttons import button
from bot.commands.context import Context
from bot.commands.guards import check_not_banned
from bot.commands.table.finding import at_table
from bot.display.layout import Private
from bot.display.table import gathering as pages
from bot.display.taps import LARGEST_ID, Action
from bot.running.errors import Undelivered
from bot.storage.queries import invitations
from bot.tables import deadlines, gathering
from bot.tables.lobby_pings import Occasion
from bot.tables.players import clean_name
from bot.tables.table import Stage, Table

_MENTION = re.compile(r"<@!?([0-9]{1,19})>")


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
    channel = ctx.interaction.channel
    # A mention would let them into a private thread.
    if not (isinstance(channel, discord.Thread) and channel.is_private()):
        told = gathering.invited(table)
        due = await invitations.claim_alerts(
            ctx.database, table.guild_id, ctx.now, lambda who: who in told or _is_playing(ctx, who)
        )
        if due:
            await ctx.change(table, lambda now: gathering.pinging(now, Occasion.ALERT, due))


@button(Action.INVITE)
@at_table()
async def invite(ctx: Context, table: Table) -> None:
    gathering.check_seated(table, ctx.caller)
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
    await ctx.reply.show(pages.consent_page(ctx.words, **chosen._asdict()))


async def _invite(ctx: Context, table: Table, mentions: Mentions) -> tuple[Private, bool]:
    """Returns the page that says how it went, and whether everyone who was named is pinged."""
    found = await asyncio.gather(*(_look_up(ctx, each) for each in mentions.user_ids))
    names = {each.id: clean_name(each.display_name) for each in found if each}
    fresh = gathering.yet_to_invite(table, names)
    due = await invitations.claim_invitations(ctx.database, table.guild_id, fresh, ctx.now)
    if guests := {each: names.pop(each) for each in due}:
        await ctx.change(table, lambda now: gathering.inviting(now, guests, ctx.caller.id))
    pinged, spared = list(guests.values()), list(names.values())
    unfit = mentions.something_else or not all(found)
    page = pages.invite_page(ctx.words, table.id, pinged, spared, unfit=unfit)
    return page, not spared and not unfit


async def _look_up(ctx: Context, user_id: int) -> discord.Member | None:
    """Finds a person who could come: a member who is no bot, and can see the channel."""
    guild, channel = ctx.interaction.guild, ctx.interaction.channel
    assert guild and isinstance(channel, discord.abc.GuildChannel | discord.Thread)
    try:
        member = await ctx.services.channels.fetch_member(guild, user_id)
    except Undelivered:
        return None
    return member if not member.bot and channel.permissions_for(member).view_channel else None


def _is_playing(ctx: Context, user_id: int) -> bool:
    for table in ctx.tables.involving(user_id):
        put_aside = table.mode.private and ctx.now - table.looked_at > table.timings.unload
        over = table.stage is Stage.CLOSED or deadlines.is_abandoned(table)
        if table.person(user_id) and not over and not put_aside:
            return True
    nights = ctx.services.nights.where(lambda night: night.round > 0 and not night.is_decided)
    return any(night.entrant(user_id) in night.playing for night in nights)

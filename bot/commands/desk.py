"""The way in for every command and tap. Whatever happens, the caller gets an answer."""

import logging
from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec

import discord

from bot.background import Background
from bot.commands import tables
from bot.commands.announcer import Announcer
from bot.commands.gate import Gate
from bot.commands.reply import Reply
from bot.commands.visit import Visit
from bot.display import pages, refusals
from bot.display.message import Message
from bot.display.panel import panel
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.saves import Saves
from bot.tables import limits, seating
from bot.tables.refusals import Refused, Why
from bot.tables.room import Room
from game.errors import Fault, IllegalMove

log = logging.getLogger(__name__)

P = ParamSpec("P")

_ABOUT_A_TURN = (Why.NOT_YOUR_TURN, Why.MOVED_ON, Why.NO_SET, Why.PAUSED, *Fault)
_GIVING_UP: tuple[object, ...] = (tables.start, tables.rematch, tables.leave)


class Desk:
    def __init__(self, client: discord.Client, database: Database) -> None:
        self.database = database
        self.background = Background()
        self.room = Room(
            Saves(database),
            self.background,
            now=lambda: discord.utils.utcnow().timestamp(),
            on_news=lambda table_id: self._announcer.tell(table_id),
        )
        self._announcer: Announcer = Announcer(client, self.room, database, self.background)
        self._gate = Gate()

    async def serve(
        self,
        interaction: discord.Interaction,
        handler: Callable[Concatenate[Visit, P], Awaitable[None]],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        if self._gate.is_repeat(interaction.id):
            return
        reply = Reply(interaction, self.background)
        visit = Visit(interaction, reply, self.room, self.database, self._announcer)
        try:
            if self.background.stopping:
                raise Refused(Why.RESTARTING)
            self._gate.check_pace(interaction.user.id)
            if any(isinstance(arg, str) and len(arg) > limits.OPTION_LENGTH for arg in args):
                raise Refused(Why.TOO_LONG)
        except Refused as refusal:
            await reply.private(refusals.explain(refusal.why, None))
            return
        work = _attend(visit, lambda: handler(visit, *args, **kwargs), handler in _GIVING_UP)
        await self.background.start(f"channel {visit.channel_id}: serving", work)


async def _attend(visit: Visit, handle: Callable[[], Awaitable[None]], giving_up: bool) -> None:
    try:
        try:
            await _welcome_back(visit, giving_up)
            await handle()
        except Refused as refusal:
            await _refuse(visit, refusal.why)
        except IllegalMove as refusal:
            await _refuse(visit, refusal.fault)
    except StorageError as error:
        log.warning("channel %d: the database failed: %s", visit.channel_id, error)
        await visit.reply.private(Message(refusals.NOT_SAVED))
    except Exception:
        table = visit.room.at(visit.channel_id)
        log.exception(
            "table %s in channel %d: a command failed", table and table.id, visit.channel_id
        )
        await visit.reply.private(Message(refusals.BROKEN))
    await visit.announce()
    if not visit.reply.answered:
        await visit.reply.private(pages.DONE)


async def _welcome_back(visit: Visit, giving_up: bool) -> None:
    """Any tap or command ends an absence, but giving up on an abandoned game must not wake it."""
    table = visit.room.at(visit.channel_id)
    if not table or (giving_up and not table.present):
        return
    if (person := table.person(visit.caller.id)) and person.away:
        await visit.change(lambda table: seating.come_back(table, person.id))


async def _refuse(visit: Visit, why: Why | Fault) -> None:
    table = visit.room.at(visit.channel_id)
    message = refusals.explain(why, table)
    if why in _ABOUT_A_TURN and table and table.person(visit.caller.id):
        message = panel(table, visit.caller.id, visit.wish, message.text)
    await visit.reply.show(message)

"""A turn, typed or tapped."""

from typing import get_args

from bot.commands.visit import Visit
from bot.display import refusals
from bot.display.controls import Tap, read_wish
from bot.display.hand import what_came_of
from bot.display.message import Message
from bot.display.names import known
from bot.display.panel import panel
from bot.storage.preferences import SetPlan
from bot.tables import clock, turns
from bot.tables.refusals import Refused, Why
from bot.tables.table import Table
from game.moves import Ask
from game.phrases import Wish, read_ask, read_rank


async def hand(visit: Visit) -> None:
    await visit.reply.show(panel(visit.table, visit.caller.id))


async def ask(visit: Visit, request: str) -> None:
    table, user_id = visit.table, visit.caller.id
    turns.check_turn(table, user_id, table.step)
    visit.wish = read_ask(request, known(table), table.seat_of(user_id))
    if not (move := visit.wish.ask):
        await visit.reply.private(panel(table, user_id, visit.wish, refusals.UNCLEAR_ASK))
        return
    after = await visit.change(lambda now: turns.ask(now, user_id, table.step, move))
    await visit.announce()
    await visit.reply.private(_outcome(table, user_id, move, after))


async def lay(visit: Visit, typed: str | None) -> None:
    user_id, step = visit.caller.id, visit.table.step
    every_set = typed is None or typed.strip().lower() in ("", "all")
    rank = None if every_set else read_rank(typed or "")
    if not rank and not every_set:
        await visit.reply.private(Message(refusals.UNCLEAR_RANK))
        return
    table = await visit.change(lambda table: turns.lay(table, user_id, step, rank))
    await visit.announce()
    if table.awaiting and table.awaiting.id == user_id:
        await visit.reply.private(panel(table, user_id))


async def keep(visit: Visit, tap: Tap | None = None) -> None:
    table = visit.table_of(tap) if tap else visit.table
    step = (tap or table).step
    table = await visit.change(lambda table: turns.keep(table, visit.caller.id, step))
    # Private first: Discord would head a public answer with "used /keep".
    await visit.reply.show(panel(table, visit.caller.id, note="🤫 Kept."))


async def skip(visit: Visit) -> None:
    await visit.change(lambda table: clock.skip(table, visit.caller))


async def tap_choose(visit: Visit, tap: Tap) -> None:
    table, wish = visit.table_of(tap), read_wish(tap.detail)
    fresh = tap.step == table.step
    if not fresh and wish != Wish():
        raise Refused(Why.MOVED_ON)
    await visit.reply.show(panel(table, visit.caller.id, wish), same_picture=fresh)


async def tap_ask(visit: Visit, tap: Tap) -> None:
    if not (move := read_wish(tap.detail).ask):
        raise Refused(Why.OLD_BUTTON)
    plan = next((plan for plan in get_args(SetPlan) if tap.detail.endswith(plan)), None)
    table, user_id = visit.table_of(tap), visit.caller.id
    turns.check_turn(table, user_id, tap.step)
    after = await visit.change(lambda now: turns.ask(now, user_id, tap.step, move, plan))
    await visit.reply.show(_outcome(table, user_id, move, after))


async def tap_lay(visit: Visit, tap: Tap) -> None:
    visit.table_of(tap)
    user_id, rank = visit.caller.id, visit.choice or None
    table = await visit.change(lambda table: turns.lay(table, user_id, tap.step, rank))
    await visit.reply.show(panel(table, user_id, note="⭐ Laid."))


def _outcome(before: Table, user_id: int, move: Ask, after: Table) -> Message:
    """What the asker alone may learn of an ask."""
    return panel(after, user_id, note=what_came_of(turns.view_after(before, move)))

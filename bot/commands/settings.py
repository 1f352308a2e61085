"""A person's settings and data, and a server's defaults."""

from contextlib import suppress
from dataclasses import replace
from typing import get_args

from bot.commands.sending import UNDELIVERED
from bot.commands.visit import Visit
from bot.display import pages
from bot.display.controls import Tap
from bot.display.setup import with_choice
from bot.storage import erasure
from bot.storage.preferences import (
    SetPlan,
    load_preferences,
    load_setup,
    save_preferences,
    save_setup,
)
from bot.tables import seating
from bot.tables.refusals import Refused, Why


async def show(visit: Visit) -> None:
    await visit.reply.private(
        pages.settings(await load_preferences(visit.database, visit.caller.id))
    )


async def choose(visit: Visit, tap: Tap) -> None:
    user_id = visit.caller.id
    chosen = await load_preferences(visit.database, user_id)
    if tap.detail == "dm":
        chosen = replace(
            chosen, dm_channel_id=await _open_dm(visit) if visit.choice == "on" else None
        )
    elif plan := next((plan for plan in get_args(SetPlan) if plan == visit.choice), None):
        chosen = replace(chosen, sets=plan)
    await save_preferences(visit.database, user_id, chosen)
    for table in visit.room.where(lambda table: bool(table.person(user_id))):
        with suppress(Refused):
            await visit.room.change(table, lambda table: seating.prefer(table, user_id, chosen))
    await visit.reply.show(pages.settings(chosen))


async def show_server(visit: Visit) -> None:
    await visit.reply.private(pages.server_setup(await load_setup(visit.database, _managed(visit))))


async def choose_for_server(visit: Visit, tap: Tap) -> None:
    guild_id = _managed(visit)
    setup = with_choice(await load_setup(visit.database, guild_id), tap.detail, visit.choice)
    await save_setup(visit.database, guild_id, setup)
    await visit.reply.show(pages.server_setup(setup))


async def offer_forget(visit: Visit) -> None:
    if visit.room.where(lambda table: bool(table.person(visit.caller.id))):
        raise Refused(Why.STILL_PLAYING)
    await visit.reply.private(pages.confirm_forget())


async def forget(visit: Visit) -> None:
    if not await erasure.forget(visit.database, visit.caller.id):
        raise Refused(Why.STILL_PLAYING)
    await visit.reply.show(pages.FORGOTTEN)


def _managed(visit: Visit) -> int:
    guild_id, rights = visit.guild_id, visit.interaction.permissions
    if not rights.manage_guild and not rights.administrator:
        raise Refused(Why.NOT_MANAGER)
    return guild_id


async def _open_dm(visit: Visit) -> int:
    try:
        return (await visit.interaction.user.create_dm()).id
    except UNDELIVERED:
        raise Refused(Why.DM_REFUSED) from None

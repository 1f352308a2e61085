"""Who has agreed to be pinged to come to a table."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import select, union_all
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Database, upsert
from bot.storage.queries.bans import not_banned
from bot.storage.queries.preferences import note_server
from bot.storage.schema import bans, invitees, preferences


class Consent(NamedTuple):
    """What someone has chosen on one server."""

    alerts: bool = False
    invitations: bool = True


async def load_consent(database: Database, guild_id: int, user_id: int) -> Consent:
    query = select(*invitees.c[Consent._fields]).filter_by(guild_id=guild_id, user_id=user_id)
    row = (await database.execute(query)).first()
    return Consent._make(row) if row else Consent()


async def save_consent(database: Database, guild_id: int, user_id: int, consent: Consent) -> None:
    row = {"guild_id": guild_id, "user_id": user_id} | consent._asdict()
    async with database.writing() as connection:
        await note_server(connection, guild_id)
        await upsert(connection, invitees, [row])


async def willing_guests(database: Database, guild_id: int, user_ids: Sequence[int]) -> list[int]:
    """Those of these people who are not banned, and have not turned invitations or pings off."""
    if not user_ids:
        return []
    unwilling = (
        select(invitees.c.user_id).filter_by(guild_id=guild_id, invitations=False),
        select(preferences.c.user_id).filter_by(pings="never"),
        select(bans.c.user_id).filter_by(guild_id=guild_id),
    )
    known = union_all(*unwilling).subquery().c.user_id
    left_out = set((await database.execute(select(known).where(known.in_(user_ids)))).scalars())
    return [each for each in user_ids if each not in left_out]


async def wanting_alerts(database: Database, guild_id: int) -> list[int]:
    query = select(invitees.c.user_id).filter_by(guild_id=guild_id, alerts=True)
    query = query.where(not_banned(guild_id, invitees.c.user_id)).order_by(invitees.c.user_id)
    return list((await database.execute(query)).scalars())


async def sweep_invitees(connection: AsyncConnection) -> None:
    """Nothing is kept of someone who has gone back to the defaults."""
    await connection.execute(invitees.delete().filter_by(**Consent()._asdict()))

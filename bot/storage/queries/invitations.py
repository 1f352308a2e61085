"""Who may be pinged to come to a table, and when they last were.

Choosing people also notes that they were pinged, so two lobbies can never both choose someone.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.config.tuning import HOUR
from bot.storage.database import Database, insert_new, upsert
from bot.storage.queries.bans import not_banned
from bot.storage.queries.preferences import note_server
from bot.storage.schema import invitees, preferences

_BETWEEN_PINGS = HOUR
_MOST_ALERTED = 50
"""Their mentions must fit in one message."""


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


async def claim_invitations(
    database: Database, guild_id: int, user_ids: Sequence[int], now: float
) -> list[int]:
    """Returns those of these people who may be invited now."""
    if not user_ids:
        return []
    rows = [{"guild_id": guild_id, "user_id": each} | Consent()._asdict() for each in user_ids]
    unpinged = select(preferences.c.user_id).where(
        preferences.c.user_id.in_(user_ids), preferences.c.pings == "never"
    )
    willing = invitees.c.invitations & invitees.c.user_id.not_in(unpinged)
    due = invitees.c.invited_at <= now - _BETWEEN_PINGS
    async with database.writing() as connection:
        await insert_new(connection, invitees, rows)
        return await _claim(
            connection, guild_id, user_ids, willing & due, invited_at=now, pinged_at=now
        )


async def claim_alerts(
    database: Database, guild_id: int, now: float, busy: Callable[[int], bool]
) -> list[int]:
    """Returns the people to tell that a table has opened, the least recently told first."""
    due = invitees.c.alerts & (invitees.c.pinged_at <= now - _BETWEEN_PINGS)
    query = select(invitees.c.user_id).where(_allowed(guild_id), due)
    found = (await database.execute(query.order_by(invitees.c.pinged_at))).scalars()
    if not (free := [each for each in found if not busy(each)][:_MOST_ALERTED]):
        return []
    async with database.writing() as connection:
        return await _claim(connection, guild_id, free, due, pinged_at=now)


async def accept_invitation(database: Database, guild_id: int, user_id: int) -> None:
    """Someone who came was not being pestered, and may be invited to the next game at once."""
    clearing = invitees.update().filter_by(guild_id=guild_id, user_id=user_id)
    await database.write(clearing.values(invited_at=0))


async def sweep_invitees(connection: AsyncConnection, now: float) -> None:
    """Nothing is kept of someone who has chosen nothing, once they may be pinged again."""
    unchosen = invitees.c.invitations & ~invitees.c.alerts
    due = invitees.c.pinged_at <= now - _BETWEEN_PINGS
    await connection.execute(invitees.delete().where(unchosen, due))


async def _claim(
    connection: AsyncConnection,
    guild_id: int,
    user_ids: Sequence[int],
    condition: ColumnElement[bool],
    **times: float,
) -> list[int]:
    those = invitees.update().where(_allowed(guild_id), invitees.c.user_id.in_(user_ids), condition)
    claimed = set(await connection.scalars(those.values(times).returning(invitees.c.user_id)))
    return [each for each in user_ids if each in claimed]


def _allowed(guild_id: int) -> ColumnElement[bool]:
    return (invitees.c.guild_id == guild_id) & not_banned(guild_id, invitees.c.user_id)

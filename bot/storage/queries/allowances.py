"""Stores when each person last had each kind of ping."""

from dataclasses import asdict, dataclass, fields

from sqlalchemy import select

from bot.storage.database import Database
from bot.storage.queries.saves import Save
from bot.storage.schema import allowances


@dataclass(frozen=True, slots=True)
class Use:
    """One person's latest use of an allowance."""

    name: str
    user_id: int
    guild_id: int
    turn: int
    message: str
    """The name of the message that used it."""
    used_at: float
    expires_at: float

    @property
    def saved(self) -> Save:
        return Save(self._key, asdict(self))

    @property
    def deleted(self) -> Save:
        return Save(self._key)

    @property
    def _key(self) -> str:
        return f"{self.name} {self.user_id}"


async def load_uses(database: Database) -> list[Use]:
    """Those on the servers that this process serves."""
    rows = await database.execute(select(*(allowances.c[each.name] for each in fields(Use))))
    return [Use(*row) for row in rows if database.shards.serve(row.guild_id)]

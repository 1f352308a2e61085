"""How two people stand against each other. It is read off their games, so erasing one erases it."""

from sqlalchemy import func, select

from bot.standings.boards import HeadToHead
from bot.storage.database import Reader
from bot.storage.queries.bans import not_banned
from bot.storage.schema import games, seats

_own, _theirs = seats.alias(), seats.alias()


async def head_to_head(
    reader: Reader, guild_id: int, user_id: int, other_id: int
) -> HeadToHead | None:
    """None if either is banned, or no game on this server has counted for both."""
    if user_id == other_id:
        return None
    own, theirs = _own.c, _theirs.c
    its_server = select(games.c.guild_id).where(games.c.id == theirs.game_id).scalar_subquery()
    query = (
        select(
            func.count(),
            func.count().filter(own.place < theirs.place),
            func.count().filter(own.place > theirs.place),
        )
        .join_from(_own, _theirs, own.game_id == theirs.game_id)
        .where(own.user_id == user_id, theirs.user_id == other_id, its_server == guild_id)
        .where(own.place.is_not(None), theirs.place.is_not(None))
        .where(not_banned(guild_id, own.user_id), not_banned(guild_id, theirs.user_id))
    )
    played, wins, losses = (await reader.execute(query)).one()
    return HeadToHead(wins, losses) if played else None

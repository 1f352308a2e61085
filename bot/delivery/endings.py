"""What a private table's panel turns into when its game is over."""

import logging

from bot.display.layout import Private
from bot.display.names import unmarked
from bot.display.solo.games import daily_result, solo_result
from bot.display.solo.lesson import graduation
from bot.language.words import Words
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.queries import solo as private_play
from bot.tables.events import TableEventKind
from bot.tables.table import Kind, Table
from bot.tables.views import table_view

log = logging.getLogger(__name__)


async def private_ending(database: Database, words: Words, table: Table) -> Private | None:
    """None where there is nothing to add to "the game is over"."""
    view = unmarked(table_view(table))
    if table.kind is Kind.LESSON:
        return graduation(words) if view.events[-1].what is TableEventKind.LESSON_OVER else None
    if not view.game.finish:
        return None
    if table.kind is Kind.SOLO:
        return solo_result(words, view)
    try:
        result = await private_play.daily_result(
            database, table.guild_id, table.occasion, table.host
        )
    except StorageError as error:
        log.warning("table %d: its ranking could not be read: %s", table.id, error)
        return None
    return daily_result(words, result, table.guild_id, table.unix_time) if result else None

"""A private game that nobody is playing stays on disk, and costs nothing."""

import asyncio

from bot.config.timings import DAY, HOUR
from bot.storage.queries.loading import table_rows
from tests.support.screens import text


async def crash(server, downtime):
    """As after a kill, nothing is stored on the way out."""
    server.tables.close = lambda: asyncio.sleep(0)
    await server.restart(downtime)


async def test_it_is_in_memory_only_while_it_is_wanted(server):
    await server.type(server.ann, "fish solo")
    (game,) = server.private_games(server.ann)

    for leave_it in (server.restart, lambda: server.wait(server.options.timings.tables.unload + 1)):
        await leave_it()
        assert len(server.tables) == 0

        assert "Your hand" in text((await server.type(server.ann, "hand")).response)
        assert [each.state for each in server.private_games(server.ann)] == [game.state]


async def test_it_goes_a_week_after_it_was_last_seen_however_often_the_bot_crashes(server):
    for person in server.ann, server.ben:
        await server.type(person, "fish solo")
    (kept,) = server.private_games(server.ben)
    await crash(server, 6 * DAY)
    await server.type(server.ben, "hand")
    await crash(server, DAY - HOUR)
    assert len(await table_rows(server.database)) == 2

    await server.wait(2 * HOUR)

    assert [row.id for row in await table_rows(server.database)] == [kept.id]
    assert "Your hand" not in text((await server.type(server.ann, "hand")).response)

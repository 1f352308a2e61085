from dataclasses import replace

from bot.storage.queries import admin, erasure
from bot.storage.queries.rivalry import head_to_head
from bot.storage.queries.stats import load_stats
from tests.storage.results import GUILD, TUESDAY, result, store


async def test_a_rivalry_counts_this_servers_games_that_both_were_placed_in(database):
    games = {1: 1, 2: 2}, {3: 1, 1: 2, 2: 3}, {2: 1, 1: 2}, {1: 1, 2: 1, 4: 1}, {1: 1, 3: 2}
    await store(database, *map(result, games), result({2: 1, 1: 2}, guild=GUILD + 1))

    pairs = (1, 2), (2, 1), (1, 4), (3, 4), (1, 1)
    found = [await head_to_head(database, GUILD, *pair) for pair in pairs]

    assert found == [(2, 1), (1, 2), (0, 0), None, None]


async def test_a_ban_hides_a_rivalry_and_erasing_ends_it(database):
    await store(database, result({1: 1, 2: 2}))

    await admin.ban(database, admin.Order(1, GUILD, 9, 0), 2)
    assert [await head_to_head(database, GUILD, *pair) for pair in ((1, 2), (2, 1))] == [None] * 2
    await admin.unban(database, admin.Order(2, GUILD, 9, 0), 2)
    assert await head_to_head(database, GUILD, 1, 2) == (1, 0)
    await erasure.forget(database, 2)
    assert await head_to_head(database, GUILD, 1, 2) is None


async def test_backstabs_add_up(database):
    for backstabs in (2, 3):
        played = result({1: 1, 2: 2})
        first, second = played.scores
        first = first._replace(counts=replace(first.counts, backstabs=backstabs))
        await store(database, replace(played, scores=[first, second]))

    stats = [await load_stats(database, GUILD, user, TUESDAY) for user in (1, 2)]
    assert [each.backstabs for each in stats] == [5, 0]

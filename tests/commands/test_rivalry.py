"""What two friends have to talk about after their games."""

from collections import Counter

import pytest

from bot.display.standings.stats import rivalry
from bot.display.taps import Action
from bot.language.languages import shipped
from bot.language.words import Words
from bot.standings.boards import HeadToHead
from game.drama import backstabs
from tests.support.server import said
from tests.support.tables import play_out


async def two_play(server, seed):
    await server.deal(2, ["quick"], seed=seed)
    await server.as_the_bot(server.tables.change(server.table, play_out))
    return await server.finished()


async def stats(server, person, player):
    return said(await server.type(person, "fish stats", player=player))


async def test_the_result_and_the_stats_keep_the_score_between_two_people(server):
    wins, stabs = Counter(), 0
    for seed in range(3):
        game = await two_play(server, seed)
        ann, ben = game.scores[:2]
        wins.update(Ann=int(ann > ben), Ben=int(ben > ann))
        stabs += sum(game.played()[number - 1].seat == 1 for number in backstabs(game))
        (first, most), (second, fewest) = wins.most_common()
        if most > fewest:
            assert f"**{first}** now leads **{second}** {most}–{fewest} in games." in server.news
        else:
            assert f"are now level, {most}–{most} in games." in server.news

    page = await stats(server, server.ann, server.ben)

    assert f"{most}–{fewest} in games." in page and f"**Backstabs:** {stabs}\n" in page
    assert "in games." not in await stats(server, server.ben, server.ben)
    assert "in games." not in await stats(server, server.cy, server.ben)


@pytest.mark.parametrize("how", ["erased", "banned"])
async def test_a_rivalry_goes_with_either_person(server, how):
    await two_play(server, 1)
    assert "in games." in await stats(server, server.ann, server.ben)

    if how == "erased":
        asked = await server.type(server.ann, "fish forget")
        await server.tap(server.ann, asked.response, Action.FORGET)
    else:
        boss = server.member("Boss", manage_guild=True)
        asked = await server.type(boss, "fish-admin ban", player=server.ann.mention)
        await server.tap(boss, asked.response, Action.ADMIN)

    assert "in games." not in await stats(server, server.ann, server.ben)


@pytest.mark.parametrize("code", shipped())
def test_whoever_is_ahead_is_named_first_with_the_bigger_number(code):
    words = Words(shipped()[code])

    told = rivalry(words, "Ann", "Ben", HeadToHead(2, 7))

    assert told == rivalry(words, "Ben", "Ann", HeadToHead(7, 2))
    assert told.index("Ben") < told.index("Ann") and told.index("7") < told.index("2")

"""A ban reaches a night's board, its podium, the list of past nights and the title."""

import pytest

from bot.nights.points import standings
from tests.nights.evening import Evening
from tests.support.screens import alt_texts, text
from tests.support.server import said
from tests.support.tables import play_out


@pytest.fixture
def boss(server):
    return server.member("Boss", manage_guild=True)


async def order(server, boss, command, user_id):
    question = await server.type(boss, f"fish-admin {command}", player=str(user_id))
    await server.tap(boss, question.response, command.title())


async def test_a_banned_leader_is_not_announced_and_an_unban_gives_the_title_back(server, boss):
    evening = await Evening(server, 4).start(rounds=2)
    await evening.finish(how=play_out)
    leader = standings(evening.night)[0].entrant.who

    await order(server, boss, "ban", leader.user_id)
    assert leader.name not in evening.news
    await server.wait(61)
    await evening.end()

    winner = next(
        each for each in evening.people if evening.name(each) in evening.news.split("!")[0]
    )
    past = said(await server.type(boss, "fish nights"))
    assert leader.name not in "".join([evening.news, *alt_texts(evening.board), past])
    assert "night" in said(await server.type(boss, "fish stats", player=winner))

    await order(server, boss, "unban", leader.user_id)

    assert leader.name in said(await server.type(boss, "fish nights"))
    own = await server.type(boss, "fish stats", player=evening.person(leader.user_id))
    assert "night" in text(own.response)


async def test_someone_banned_while_their_table_waits_to_open_is_not_dealt_in(server, boss):
    server.env.inject_error("POST", "/channels/*/messages/*/threads", status=403, code=50013)
    evening = await Evening(server, 5).start()
    assert evening.tables == []

    await order(server, boss, "ban", server.ben.id)
    await server.wait(61)

    (table,) = evening.tables
    assert [each.name for each in table.people if each.id == server.ben.id] == []
    assert len(table.people) == 4

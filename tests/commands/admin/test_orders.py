import logging
from dataclasses import replace

import pytest

from bot.config.version import version
from bot.display.admin.check import Step
from bot.storage.queries import waiting
from tests.commands.test_leaderboard import game
from tests.language.test_catalogue import Bracketed, bypassing
from tests.storage.results import store
from tests.support.screens import text
from tests.support.server import said

GONE = 123456789012345678


@pytest.fixture
def boss(server):
    return server.member("Boss", manage_guild=True)


async def confirmed(server, boss, command, label, **options):
    question = (await server.type(boss, f"fish-admin {command}", **options)).response
    assert question.ephemeral
    return text(await server.tap(boss, question, label))


async def test_someone_who_has_left_is_banned_by_a_suggestion_and_it_is_logged(
    server, boss, caplog
):
    caplog.set_level(logging.INFO, "bot.storage.queries.admin")
    await store(server.database, game(server, GONE, 2))
    (offer,) = await boss.autocomplete(server.channel, "fish-admin ban", "player", "p1234")
    question = (await server.type(boss, "fish-admin ban", player=offer["name"])).response
    assert f"P{GONE}" in said(await server.type(boss, "fish leaderboard"))
    await server.restart()

    await boss.click(question, label="Ban")

    assert f"P{GONE}" not in said(await server.type(boss, "fish leaderboard"))
    assert f"server {server.guild.id}: user {boss.id} banned user {GONE}" in caplog.messages


async def test_a_name_will_do_if_only_one_person_on_the_boards_has_it(server, boss):
    played = game(server, 1, 2, 3, 4)
    names = zip(played.scores, ("Gus", "Gustav", "Sam", "sam"), strict=True)
    scores = [each._replace(verdict=replace(each.verdict, name=name)) for each, name in names]
    await store(server.database, replace(played, scores=scores))

    for unclear in ("Sam", "Gu", "@"):
        assert "can't tell" in await server.refusal(boss, "fish-admin ban", player=unclear)
    assert "(<@1>) is banned" in await confirmed(server, boss, "ban", "Ban", player="gus")
    assert "(<@1>) is back" in await confirmed(server, boss, "unban", "Unban", player="@Gus")


async def test_a_ban_keeps_someone_out_of_new_games_even_once_forgotten(server, boss):
    ben, now = server.ben, server.options.clock.unix()
    await server.open(2)

    await confirmed(server, boss, "ban", "Ban", player=f"<@{ben.id}>")

    assert [each.name for each in server.table.people] == ["Ann"]
    await server.tap(ben, (await server.type(ben, "fish forget")).response, "Erase my data")
    assert "banned" in await server.refusal(ben, "fish join")
    server.channel = server.guild.create_text_channel("other")
    assert "banned" in await server.refusal(ben, "fish start")
    assert "banned" in await server.refusal(ben, "fish daily")
    await waiting.start_waiting(server.database, server.channel.id, ben.id, "Ben", now + 600)
    await server.type(server.cy, "fish start")
    assert ben.id not in server.table.involved
    await confirmed(server, boss, "unban", "Unban", player=str(ben.id))
    await server.type(ben, "fish join")
    assert server.table.person(ben.id)


async def test_bad_input_says_what_to_do(server, boss):
    for typed in ("Ben", "12", "9" * 19):
        assert "paste their id" in await server.refusal(boss, "fish-admin ban", player=typed)
    assert "not banned" in await server.refusal(boss, "fish-admin unban", player=str(GONE))


async def test_the_commands_are_hidden_and_check_for_themselves(server):
    group = server.env.bot.tree.get_command("fish-admin")
    assert group.default_permissions.manage_guild
    group.default_permissions = None  # As a server can, in its own settings.
    await server.as_the_bot(server.env.bot.tree.sync())
    await store(server.database, game(server, GONE, 2))

    for command, options in (("ban", {"player": str(GONE)}), ("season", {}), ("check", {})):
        assert "Manage Server" in await server.refusal(
            server.ann, f"fish-admin {command}", **options
        )
    assert await server.ann.autocomplete(server.channel, "fish-admin ban", "player", "") == []


async def test_two_confirmations_start_one_season_and_the_old_one_can_be_seen(server, boss):
    await store(server.database, game(server, 1, 2))
    stale = (await server.type(boss, "fish-admin season")).response

    assert "Season 2 has begun" in await confirmed(server, boss, "season", "Start the season")
    assert "already" in text(await server.tap(boss, stale, "Start the season"))

    board = (await server.type(boss, "fish leaderboard")).response
    assert "This season\nNo results" in text(board)
    assert "🥇 **P1**" in said(await server.choose(boss, board, "season-1"))


async def test_the_check_tries_everything_and_leaves_only_its_report(server, boss):
    before = len(server.env.http_requests)

    await server.type(boss, "fish-admin check")

    assert server.env.http_requests[before].json["type"] == 5, "it defers first"
    report, last_check = server.private(boss)
    assert text(report).count("✓") == len(Step), text(report)
    assert version() in text(report)
    assert (server.public, server.pings()) == ([], [[boss.id]])
    assert "✓ Update on a tap" in text(await server.tap(boss, last_check, "Test a tap"))
    assert server.env.http_requests[-1].json["type"] == 7


async def test_the_check_reports_a_refusal_that_a_game_would_work_around(server, boss):
    await server.restart(catalogues={"en": Bracketed()})
    server.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=50035, message="`")

    await server.type(boss, "fish-admin check")

    report = text(server.private(boss)[0])
    assert "✗ ⟦Edit into a card⟧\n  HTTP 400, code 50035:\n  '\n" in report
    assert bypassing(report.replace(version(), "")) == ["HTTP", "code"]
    assert server.public == []


async def test_a_late_autocomplete_is_no_traceback(server, boss, caplog):
    caplog.set_level(logging.INFO, "bot.commands")
    server.env.inject_error("POST", "/interactions/*", status=404, code=10062)

    await boss.autocomplete(server.channel, "fish setup", "time_zone", "par")

    assert "suggestions were not delivered (HTTP 404, code 10062)" in caplog.messages
    assert not any(record.exc_info for record in caplog.records)

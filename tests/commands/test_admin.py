import logging

import pytest

from bot.config.version import version
from bot.display.check import Step
from bot.storage import waiting
from tests.commands.test_leaderboard import game
from tests.language.test_catalogue import Bracketed, bypassing
from tests.storage.results import store
from tests.support.night import said
from tests.support.screens import text

GONE = 123456789012345678


@pytest.fixture
def boss(night):
    return night.member("Boss", manage_guild=True)


async def confirmed(night, boss, command, label, **options):
    question = (await night.type(boss, f"fish-admin {command}", **options)).response
    assert question.ephemeral
    return text(await night.tap(boss, question, label))


async def test_someone_who_has_left_is_banned_by_a_suggestion_and_it_is_logged(night, boss, caplog):
    caplog.set_level(logging.INFO, "bot.storage.admin")
    await store(night.database, game(night, GONE, 2))
    (offer,) = await boss.autocomplete(night.channel, "fish-admin ban", "player", "p1234")
    question = (await night.type(boss, "fish-admin ban", player=offer["name"])).response
    assert f"P{GONE}" in said(await night.type(boss, "fish leaderboard"))
    await night.restart()

    await boss.click(question, label="Ban")

    assert f"P{GONE}" not in said(await night.type(boss, "fish leaderboard"))
    assert f"server {night.guild.id}: user {boss.id} banned user {GONE}" in caplog.messages


async def test_a_ban_keeps_someone_out_of_new_games_even_once_forgotten(night, boss):
    ben, now = night.ben, night.options.clock.unix()
    await night.open(2)

    await confirmed(night, boss, "ban", "Ban", player=f"<@{ben.id}>")

    assert [each.name for each in night.table.people] == ["Ann"]
    await night.tap(ben, (await night.type(ben, "fish forget")).response, "Erase my data")
    assert "banned" in await night.refusal(ben, "fish join")
    night.channel = night.guild.create_text_channel("other")
    assert "banned" in await night.refusal(ben, "fish start")
    assert "banned" in await night.refusal(ben, "fish daily")
    await waiting.start_waiting(night.database, night.channel.id, ben.id, "Ben", now + 600)
    await night.type(night.cy, "fish start")
    assert not night.table.person(ben.id)
    await confirmed(night, boss, "unban", "Unban", player=str(ben.id))
    await night.type(ben, "fish join")
    assert night.table.person(ben.id)


async def test_bad_input_says_what_to_do(night, boss):
    for typed in ("Ben", "12", "9" * 19):
        assert "paste their id" in await night.refusal(boss, "fish-admin ban", player=typed)
    assert "not banned" in await night.refusal(boss, "fish-admin unban", player=str(GONE))


async def test_the_commands_are_hidden_and_check_for_themselves(night):
    group = night.env.bot.tree.get_command("fish-admin")
    assert group.default_permissions.manage_guild
    group.default_permissions = None  # As a server can, in its own settings.
    await night.as_the_bot(night.env.bot.tree.sync())
    await store(night.database, game(night, GONE, 2))

    for command, options in (("ban", {"player": str(GONE)}), ("season", {}), ("check", {})):
        assert "Manage Server" in await night.refusal(night.ann, f"fish-admin {command}", **options)
    assert await night.ann.autocomplete(night.channel, "fish-admin ban", "player", "") == []


async def test_two_confirmations_start_one_season_and_the_old_one_can_be_seen(night, boss):
    await store(night.database, game(night, 1, 2))
    stale = (await night.type(boss, "fish-admin season")).response

    assert "Season 2 has begun" in await confirmed(night, boss, "season", "Start the season")
    assert "already" in text(await night.tap(boss, stale, "Start the season"))

    board = (await night.type(boss, "fish leaderboard")).response
    assert "This season\nNo results" in text(board)
    assert "🥇 **P1**" in said(await night.choose(boss, board, "season-1"))


async def test_the_check_tries_everything_and_leaves_only_its_report(night, boss):
    before = len(night.env.http_requests)

    await night.type(boss, "fish-admin check")

    assert night.env.http_requests[before].json["type"] == 5, "it defers first"
    (report,) = night.private(boss)
    assert text(report).count("✓") == len(Step), text(report)
    assert version() in text(report)
    assert (night.public, night.pings()) == ([], [[boss.id]])


async def test_the_check_reports_a_refusal_that_a_game_would_work_around(night, boss):
    await night.restart(catalogues={"en": Bracketed()})
    night.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=50035, message="`")

    await night.type(boss, "fish-admin check")

    report = text(night.latest(boss))
    assert "✗ ⟦Edit into a card⟧\n  HTTP 400, code 50035:\n  '\n" in report
    assert bypassing(report.replace(version(), "")) == ["HTTP", "code"]
    assert night.public == []


async def test_a_late_autocomplete_is_no_traceback(night, boss, caplog):
    caplog.set_level(logging.INFO, "bot.commands")
    night.env.inject_error("POST", "/interactions/*", status=404, code=10062)

    await boss.autocomplete(night.channel, "fish setup", "time_zone", "par")

    assert "suggestions were not delivered (HTTP 404, code 10062)" in caplog.messages
    assert not any(record.exc_info for record in caplog.records)

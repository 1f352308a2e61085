"""What an admin meets: starting, being refused, and backing up."""

import asyncio
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from bot.cli import main
from bot.config.timings import Backoff
from bot.storage.backups.backup import back_up
from tests.support.server import sqlite_url
from tests.wire.clients import serving
from tests.wire.crowd import Crowd, Stored
from tests.wire.process import Bot, until
from tests.wire.seeding import moved_to, store_tables, whole_game


async def refusal(discord, folder, **settings):
    folder.mkdir(exist_ok=True)
    bot = Bot(discord, folder, **settings)
    if sys.platform == "win32":
        bot.python = sys.executable
    assert await (await bot.spawn()).wait() == 1
    assert "Traceback" not in bot.log
    return bot.log


@pytest.fixture
async def unforked(discord, tmp_path):
    bot = Bot(discord, tmp_path)
    bot.python = sys.executable
    async with bot:
        yield bot


async def test_it_registers_its_commands_names_its_database_and_runs_only_once(
    unforked, discord, url, tmp_path
):
    assert {each["name"] for each in await until(lambda: discord.commands)} == {
        "fish",
        "fish-admin",
        "help",
        "ask",
        "hand",
        "lay",
        "keep",
    }
    assert url.database in unforked.log
    assert "voice" not in unforked.log
    assert "https://discord.com/oauth2/authorize?client_id=1&" in unforked.log

    second = await refusal(discord, tmp_path / "second", DATABASE_URL=f"sqlite:///{url.database}")

    assert "another backstab-fish is running" in second


async def test_in_a_new_interpreter_it_plays_a_whole_game(unforked, discord, stored):
    """It needs no fork and no signal, so it runs on every system."""
    crowd = await Crowd(discord, stored, 1, people=2, taps=0.5).deal(quick=True)

    await crowd.play()

    assert (await crowd.check()).finish


async def test_a_rejected_token_gets_plain_words(discord, tmp_path):
    log = await refusal(discord, tmp_path, DISCORD_TOKEN="wrong.token")

    assert "rejected DISCORD_TOKEN" in log
    assert "wrong.token" not in log


async def test_a_backup_of_a_live_database_restores_and_plays_on(
    discord, stored, url, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DATABASE_URL", raising=False)
    crowd = await Crowd(discord, stored, 1).sit_at(url, -12)
    async with Bot(discord, tmp_path):
        await crowd.play(3)
        before = await crowd.settled()
        playing = asyncio.create_task(crowd.play(3))

        assert await asyncio.to_thread(main, ["backup", "copy.db"]) == 0

        await playing
    with closing(sqlite3.connect("copy.db")) as copy:
        assert copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    restored = sqlite_url(tmp_path / "copy.db")
    # The channel may show later moves than the backup has.
    discord.messages.clear()
    async with serving(discord, restored), Stored(restored) as crowd.stored:
        assert (await crowd.settled()).moves >= before.moves
        await crowd.play()
        assert (await crowd.stored.record(crowd.id)).state.finish


async def test_input_that_a_client_should_not_send_is_refused(bot, discord, stored):
    crowd = await Crowd(discord, stored, 1).deal()
    table = await crowd.settled()
    user, here = table.person_to_move.id, f"{table.id}:{table.moves}"

    exchanges = {
        "too long": await crowd.type(user, "ask", request="x" * 5000),
        "out of date": await crowd.type(user, "fish juggle"),
        "earlier game": await crowd.tap(user, "fish:juggle:1:2:"),
        "no such player": await crowd.tap(user, f"fish:ask:{here}:9.1.A/lay"),
    }

    for words, exchange in exchanges.items():
        answer = await exchange.answer()
        assert (answer.private, words in answer.content) == (True, True)
    assert (await crowd.table()).state == table.state


@pytest.mark.parametrize("fault", [(429, 30034), (503, 0)])
async def test_games_go_on_while_the_commands_cannot_be_registered(discord, stored, url, fault):
    discord.fault = lambda channel: fault if channel == "commands" else None
    soon = Backoff(0.1, 0.1)
    async with serving(discord, url, retry_outage=soon, retry_refusal=soon):
        await (await Crowd(discord, stored, 1).deal()).play(2)
        assert discord.commands == []

        discord.fault = lambda channel: None

        assert await until(lambda: discord.commands, 20)


async def test_a_server_that_has_only_the_commands_is_given_the_invite_link(bot, discord, stored):
    answer = await (await Crowd(discord, stored, 1, guild=9 << 22).type(1, "fish start")).answer()

    assert (answer.private, "oauth2/authorize?client_id=1&" in answer.content) == (True, True)


async def test_news_after_a_restore_is_not_taken_for_a_repeat(discord, url, tmp_path):
    table = moved_to(whole_game(1, discord.guilds[0])[0][0], 1)
    await store_tables(url, [table._replace(since=-3599.9)])
    back_up(url, tmp_path / "copy")

    for _ in range(2):
        discord.channels.clear()
        async with serving(discord, url):
            await until(lambda: any(sent.kind == "call" for sent in discord.channels[1]))
        for file in tmp_path.glob("backstab-fish.db*"):
            file.unlink()
        shutil.copy(tmp_path / "copy", url.database)

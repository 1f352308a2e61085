"""Coming back: the daily post, yesterday's ranking and last week's board."""

import re

import discord
import pytest

from bot.config.timings import DAY, HOUR
from bot.display.layout import text_of
from bot.display.standings.announcements import daily_post
from bot.display.taps import Action
from bot.standings.daily import Attempt, ranking
from bot.storage.queries import daily
from tests.commands.solo.dailies import (
    ban,
    begin,
    boss,
    finish,
    forget,
    set_up,
    skip,
    skip_to_midnight,
)
from tests.commands.test_leaderboard import game
from tests.language.test_catalogue import Bracketed, bypassing
from tests.storage.results import store
from tests.support.screens import controls, text
from tests.support.tables import ENGLISH


@pytest.fixture
async def posting(server):
    await set_up(server, daily=server.channel)
    await finish(server, server.ann)


async def earlier(server, person, label):
    board = (await server.type(person, "fish leaderboard")).response
    (value,) = (each["value"] for each in controls(board)[-1]["options"] if each["label"] == label)
    return (await server.choose(person, board, value)).response


async def test_each_day_that_was_played_gets_one_post(server, posting):
    await skip_to_midnight(server, past=-1)
    assert server.public == []
    await server.wait(HOUR + 1)
    await server.restart(HOUR)

    (first,) = server.public
    assert re.fullmatch(
        r"### 🐟 Daily deal, 1 January\n🥇 \*\*Ann\*\* · \d+ sets?\n-# 1 player", text(first)
    )
    assert "one attempt" in text(await server.tap(server.ben, first, "Play today's deal"))
    for person in (server.ben, server.ann):
        await finish(server, person)
    for _ in range(3):
        await skip_to_midnight(server)

    _, second = server.public
    assert text(second).endswith("\n🔥 Ann: 2 days in a row\n-# 2 players")
    assert "1 January\n🥇 **Ann**" in text(await server.tap(server.ann, first, "Ranking"))
    assert server.pings() == []


async def test_it_is_off_until_a_channel_is_chosen_and_can_be_turned_off(server):
    shut = {server.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    quiet = server.guild.create_text_channel("quiet", overwrites=shut)
    assert "can't post" in await set_up(server, daily=quiet)
    assert "Manage Server" in await server.refusal(server.ann, "fish setup", daily=server.channel)
    await finish(server, server.ann)
    await skip_to_midnight(server, past=HOUR)

    admin = boss(server)
    page = (await server.type(admin, "fish setup", daily=server.channel)).response
    await finish(server, server.ann)
    await server.wait(HOUR)
    await server.choose(admin, page, "off")
    await skip_to_midnight(server, past=HOUR)

    assert server.public == []


@pytest.mark.parametrize("together", [True, False])
async def test_a_set_up_on_an_american_evening_posts_that_evenings_podium(server, together):
    await skip_to_midnight(server, past=HOUR)
    await set_up(server, daily=server.channel, **({"time_zone": "new york"} if together else {}))
    await set_up(server, time_zone="new york")
    await finish(server, server.ann)

    await skip(server, 5 * HOUR)

    (post,) = server.public
    assert "1 January\n🥇 **Ann**" in text(post)


def test_winners_who_do_not_fit_are_counted():
    tied = [Attempt(n, f"P{n}", n, sets=5 if n < 7 else 1, finished_at=n) for n in range(9)]

    post = text_of(daily_post(ENGLISH, "2026-01-01", ranking(tied), {}))

    assert (post.count("🥇"), "**P4** · 5 sets\nand 2 more\n" in post) == (5, True)


async def test_a_change_of_zone_neither_hurries_a_post_nor_repeats_it(server, posting):
    await set_up(server, time_zone="Los Angeles")
    await skip_to_midnight(server, past=7 * HOUR)
    assert server.public == []
    await skip(server, 2 * HOUR)
    assert len(server.public) == 1

    for zone in ("Honolulu", "Auckland", "UTC"):
        await set_up(server, time_zone=zone)
        await server.restart(HOUR)

    assert len(server.public) == 1


async def test_it_waits_an_hour_for_those_still_playing_and_is_then_final(server, posting):
    for person in (server.ben, server.cy):
        await begin(server, person)
    await skip_to_midnight(server, past=HOUR / 2)
    await server.restart()
    await finish(server, server.ben)
    await server.wait(1.25 * HOUR)

    (post,) = server.public
    assert "🥇 **Ben**" in text(post) and "ranking had closed" in await finish(server, server.cy)


async def test_a_post_that_must_wait_names_nobody_banned_or_erased_meanwhile(server, posting):
    for person in (server.ben, server.cy):
        await finish(server, person)
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await skip_to_midnight(server)
    assert server.public == []

    await ban(server, server.ann)
    await forget(server, server.ben)
    await server.wait(HOUR / 2)

    (post,) = server.public
    assert re.search(r"January\n🥇 \*\*Cy\*\* · \d+ sets?\n-# 1 player", text(post))


async def test_every_word_of_it_is_translated(server, posting):
    await skip_to_midnight(server)
    await finish(server, server.ann)
    await server.restart(catalogues={"en": Bracketed()})
    await skip_to_midnight(server, past=HOUR)

    post = server.public[-1]
    page = await server.tap(server.ann, post, Action.LEADERBOARD)

    assert bypassing(text(post)) == bypassing(text(page)) == []


async def test_anyone_can_page_through_yesterdays_ranking(server):
    await finish(server, server.ann)
    for n in range(1, 26):
        attempt = Attempt(n, f"P{n}", n, sets=14, finished_at=n)
        await daily.begin_attempt(server.database, server.guild.id, "2026-01-01", attempt)
    await skip_to_midnight(server)

    first = await earlier(server, server.ann, "Yesterday's daily deal")
    assert re.search(
        r"P20\*\* · 14 sets\n`26` \*\*Ann\*\* \(you\) · \d+ sets?\n-# 26 players", text(first)
    )
    assert "1 January\n🥇 **P21**" in text(await server.tap(server.ann, first, "Next"))
    assert "🥇 **P1** " in text(await earlier(server, server.eve, "Yesterday's daily deal"))


async def test_last_weeks_board_can_be_seen_for_a_week(server):
    await store(server.database, game(server, 1, 2, 3))
    await server.restart(7 * DAY)

    board = text(await earlier(server, server.eve, "Last week"))
    assert "Last week" in board and "🥇 **P1** · 4 points" in board
    await server.restart(7 * DAY)
    assert (
        "options" not in controls((await server.type(server.eve, "fish leaderboard")).response)[-1]
    )

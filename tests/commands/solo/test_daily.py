"""The daily deal: one attempt each, whatever becomes of the clock, the zone or the person."""

import re
from random import Random

import pytest
from sqlalchemy import select

from bot.config.timings import DAY, HOUR, MINUTE
from bot.display.taps import Action
from bot.running.runtime import Clock
from bot.storage import schema
from bot.storage.queries.own_games import recent_games
from bot.tables.modes import DAILY
from tests.commands.solo.dailies import ban, begin, finish, forget, set_up, skip, skip_to_midnight
from tests.commands.solo.playing import own, play
from tests.support.screens import A_RANK, text
from tests.support.server import said


async def daily(server, person):
    return text(await begin(server, person))


async def review(server, person):
    return said(await server.type(person, "fish review"))


async def test_the_daily_deal_is_the_same_for_all_once_and_closed_until_midnight(server):
    assert "nothing has changed" in await set_up(server, time_zone="Atlantis")
    assert "Tokyo" in await set_up(server, time_zone="tokyo")
    openings, results = [], []
    for person in (server.ann, server.ben):
        await begin(server, person)
        openings.append(own(server, person, DAILY).state.deck)
        await play(server, person, DAILY, turns=2)
        await server.restart(chance=Random(person.id))
        results.append(await play(server, person, DAILY))

    assert openings[0] == openings[1]
    assert re.search(
        r"🥇 \*\*Ann\*\* · (\d+ sets?)\n🥇 \*\*Ben\*\* \(you\) · \1\n", text(results[1])
    )
    assert "Streak: 1 day" in text(results[1]) and "Par is" in text(results[1])
    again = await begin(server, server.ann)
    for page in (results[0], again):
        assert "You made" in text(page) and len(page.attachments) == 1
        assert "🥇" in text(page).partition("Daily deal")[0] and "Ann's" not in text(page)
        assert len(re.findall(r"🤖\*\* · \d+ sets?$", text(page), re.MULTILINE)) == 3
    assert server.private_games(server.ann) == server.public == []
    await server.tap(server.ben, results[1], "Share")
    (line,) = server.public
    assert "\n" not in line.content and not A_RANK.search(line.content) and not line.reference

    await skip(server, 15 * HOUR - 60)
    assert "when its day ends" in said(await server.type(server.ann, "fish review"))
    assert "No game has finished" in await server.refusal(server.ann, "fish record")
    await server.wait(60)
    assert "Your review" in await review(server, server.ann)
    await begin(server, server.ann)
    assert own(server, server.ann, DAILY).state.deck != openings[0]
    result = text(await play(server, server.ann, DAILY))
    assert "Streak: 2 days" in result and "Yesterday: 🥇 Ann, 🥇 Ben" in result


async def test_it_says_what_it_is_before_the_attempt_is_spent(server):
    for _ in range(2):
        page = (await server.type(server.ann, "fish daily")).response
        assert "one attempt" in text(page) and "Par is" in text(page)
        assert server.private_games(server.ann) == []

    await server.tap(server.ann, page, "Start my attempt")

    assert own(server, server.ann, DAILY) and "one attempt" not in text(page)
    assert "one attempt" not in said(await server.type(server.ann, "fish daily"))


async def test_giving_up_earns_no_second_attempt(server):
    panel = await begin(server, server.ann)

    await server.tap(server.ann, panel, Action.MORE, "Give up", Action.QUIT)

    assert "gave this one up" in await daily(server, server.ann)


async def test_giving_up_an_earlier_deal_leads_to_todays(server):
    await daily(server, server.ann)
    await skip_to_midnight(server)
    panel = await begin(server, server.ann)

    await server.tap(
        server.ann,
        panel,
        Action.MORE,
        "Give up",
        Action.QUIT,
        "Play today's deal",
        "Start my attempt",
    )

    assert own(server, server.ann, DAILY).day == "2026-01-02"


@pytest.mark.parametrize("attempt", [daily, finish])
async def test_being_erased_earns_no_second_attempt_and_leaves_nothing_after_the_day(
    server, attempt
):
    async def kept():
        async with server.database.reading() as connection:
            tables = schema.daily_attempts, schema.daily_marks
            return [str(row) for each in tables for row in await connection.execute(select(each))]

    await attempt(server, server.ann)
    await forget(server, server.ann)
    await set_up(server, time_zone="Los Angeles")
    await server.restart(2 * HOUR)

    assert "had your one attempt" in await daily(server, server.ann)
    (mark,) = await kept()
    assert str(server.ann.id) not in mark and "Ann" not in mark
    await skip_to_midnight(server, past=9 * HOUR)
    assert await kept() == []
    assert "Your hand" in await daily(server, server.ann)


async def test_moving_west_makes_the_day_longer_and_keeps_its_record_closed(server):
    await skip(server, 18 * HOUR)
    await finish(server, server.ann)

    await set_up(server, time_zone="America/Los_Angeles")
    await skip(server, 7.5 * HOUR)

    assert "when its day ends" in await review(server, server.ann)
    assert re.search(r"🥇 \*\*Ann.*\n🥇 \*\*Ben", await finish(server, server.ben))
    await skip(server, 6.5 * HOUR)
    assert "Your review" in await review(server, server.ann)
    assert "Streak: 2 days" in await finish(server, server.ann)


async def test_moving_east_cuts_no_deal_short_and_a_date_that_is_skipped_breaks_no_streak(server):
    for person in (server.ann, server.ben):
        await finish(server, person)
    await skip_to_midnight(server, past=16 * HOUR)

    await set_up(server, time_zone="Tokyo")
    assert "Streak: 2 days" in await finish(server, server.ann)
    await skip(server, 20 * HOUR)
    await set_up(server, time_zone="Pacific/Kiritimati")

    latest, *_ = await recent_games(server.database, server.ann.id)
    assert latest.is_closed(server.options.clock.unix())
    assert re.search(
        r"Streak: 2 days\n.*\n🥇 \*\*Ann.*\n🥇 \*\*Ben", await finish(server, server.ben)
    )


async def test_a_deal_is_resumed_after_midnight_and_ranked_until_its_cards_are_shown(server):
    await finish(server, server.ann)
    for person in (server.ben, server.cy, server.di):
        await daily(server, person)
    await skip_to_midnight(server, past=MINUTE)

    assert "still playing" in await review(server, server.ann)
    assert "This is the deal of 1 January" in await daily(server, server.ben)
    assert "🥇 **Ben**" in await finish(server, server.ben)
    await server.tap(server.ben, server.latest(server.ben), "Play today's deal", "Start my attempt")
    assert "Streak: 2 days" in await finish(server, server.ben)
    await skip(server, 8 * HOUR)
    assert "🥇 **Cy**" in await finish(server, server.cy)

    assert "Your review" in await review(server, server.ann)
    late = await finish(server, server.di)
    assert "ranking had closed" in late and "**Di**" not in late.partition("Ranking on")[2]
    assert "Streak: 2 days" in await finish(server, server.di)


async def test_downtime_costs_no_ranking_or_streak_but_a_day_that_was_missed_ends_one(server):
    await finish(server, server.ann)
    await daily(server, server.ben)
    await skip_to_midnight(server, past=-MINUTE)

    await server.restart(downtime=26 * HOUR)

    assert "still playing" in await review(server, server.ann)
    assert "🥇 **Ben**" in await finish(server, server.ben)
    assert "Streak: 2 days" in await finish(server, server.ann)
    await skip_to_midnight(server, past=20 * HOUR)
    await server.wait(4 * HOUR)
    stats = said(await server.type(server.ann, "fish stats"))
    assert "**Daily deals:** 2\n**Days in a row:** 0 (best 2)" in stats
    assert "Streak: 1 day" in await finish(server, server.ann)


async def test_time_without_discord_is_downtime_too(server):
    await finish(server, server.ann)

    await skip_to_midnight(server, past=8 * HOUR)

    await server.as_the_bot(server.env.bot.on_shard_disconnect(0))
    await server.wait(3 * HOUR)
    await server.as_the_bot(server.env.bot.on_shard_connect(0))
    await server.wait(HOUR)
    await server.restart()
    await skip_to_midnight(server)

    assert "Streak: 2 days" in await finish(server, server.ann)


@pytest.mark.parametrize("jump", [-40 * DAY, DAY])
async def test_a_clock_that_was_wrong_for_a_moment_spoils_no_deal(server, jump):
    wrong_by, true = [0], server.options.clock.unix
    await server.restart(clock=Clock(true, lambda: true() + wrong_by[0]))
    await set_up(server, daily=server.channel)
    for person in (server.ann, server.cy):
        await finish(server, person)
    await forget(server, server.cy)

    wrong_by[0] = jump
    await review(server, server.ann)
    await daily(server, server.di)
    await server.wait(HOUR)
    wrong_by[0] = 0

    assert "when its day ends" in await review(server, server.ann)
    assert "had your one attempt" in await daily(server, server.cy)
    assert re.search(r"1 January\n(.*\n)*🥇 \*\*Ben", await finish(server, server.ben))
    await skip_to_midnight(server, past=HOUR)
    assert ["Ben" in text(post) for post in server.public] == [True]
    assert "Streak: 2 days" in await finish(server, server.ann)


async def test_a_result_is_shared_once_with_a_button_that_plays(server):
    await finish(server, server.ann)
    results = [await begin(server, server.ann) for _ in range(3)]

    for result in results[:2]:
        await server.tap(server.ann, result, "Share")
    await server.restart()
    await server.tap(server.ann, results[2], "Share")

    (line,) = server.public
    panel = await server.tap(server.ben, line, "Play today's deal", "Start my attempt")
    assert panel.flags.ephemeral and "Your hand" in text(panel)
    assert list(map(text, server.public)) == [text(line)]


async def test_a_ban_stops_sharing_and_hides_the_deals_in_stats(server):
    await finish(server, server.ann)
    result = server.latest(server.ann)
    assert "**Daily deals:** 1" in said(
        await server.type(server.ben, "fish stats", player=server.ann)
    )

    await ban(server, server.ann)

    assert "banned" in text(await server.tap(server.ann, result, "Share"))
    assert "off this server" in await server.refusal(server.ben, "fish stats", player=server.ann)
    assert len(server.public) == 1

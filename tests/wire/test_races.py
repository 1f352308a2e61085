"""Things that happen at the same moment, or twice."""

import asyncio

from sqlalchemy import select

from bot.storage import schema
from bot.tables.choices import Setup
from game.moves import Ask
from tests.support import screens
from tests.wire.clients import serving
from tests.wire.crowd import Crowd, typed
from tests.wire.process import until
from tests.wire.seeding import moved_to, store_tables, whole_game


async def answers(exchanges):
    return [(await each.answer()).content for each in await asyncio.gather(*exchanges)]


async def test_ten_people_tapping_at_once_and_double_taps(bot, discord, stored):
    crowd = Crowd(discord, stored, 1, people=11)
    lobby = await crowd.open()

    joins = await answers(
        crowd.tap(user, lobby.buttons["Join"], lobby) for user in crowd.people[1:]
    )
    deals = await answers(
        crowd.tap(crowd.people[0], lobby.buttons["Deal"], lobby) for _ in range(2)
    )

    assert sum("table is full" in each for each in joins) == 1
    assert sum("already dealt" in each for each in deals) == 1
    table = await crowd.settled()
    assert len(table.people) == 10

    view = table.view_for(table.person_to_move.id)
    ask = f"fish:ask:{table.id}:{table.moves}:{view.targets[0]}.1.{view.hand[0][0]}/lay"
    tappers = [table.person_to_move.id] * 3 + [person.id for person in table.people]
    taps = await answers(crowd.tap(user, ask) for user in tappers)

    # A repeated tap gets the same answer as the first.
    assert ["⚠️" not in each for each in taps] == [user == tappers[0] for user in tappers]
    assert len((await crowd.settled()).public.asks) == 1


async def test_an_interaction_delivered_twice_is_handled_once(bot, discord, stored):
    crowd = Crowd(discord, stored, 1, people=1)
    await crowd.open()

    tap = await crowd.tap(crowd.people[0], f"fish:add_computer:{crowd.id}:0:")
    await discord.deliver(tap)
    await tap.answer()
    await (await crowd.type(crowd.people[0], "fish table")).answer()

    assert (tap.calls, len((await crowd.table()).players)) == (1, 2)


async def test_final_moves_at_once_count_once_each(discord, stored, url):
    table, ask = whole_game(0, discord.guilds[0])[-1]
    # The same four people finish two games at the same moment, each move sent twice.
    first = moved_to(table, 1)
    await store_tables(url, [first, first._replace(id=2, channel_id=2)])
    async with serving(discord, url):
        crowds = [Crowd(discord, stored, channel) for channel in (1, 2, 1, 2)]
        request = typed(table, ask)
        told = await answers(
            each.type(first.person_to_move.id, "ask", request=request) for each in crowds
        )

    assert sum("🏆" in each for each in told) == 2, told
    tallies = await stored.rows(select(schema.tallies).where(schema.tallies.c.period == "all"))
    assert [row.games for row in tallies] == [2] * 4


async def test_a_gateway_drop_and_resume_loses_no_move(bot, discord, stored):
    crowd = await Crowd(discord, stored, 1).deal()
    await crowd.play(3)
    before = await crowd.settled()

    await discord.drop_gateway()
    missed = await crowd.move()
    await asyncio.sleep(0.5)
    discord.accepts_resume.set()
    await missed.answer()
    await until(lambda: discord.resumes)

    assert (await crowd.settled()).moves > before.moves
    await crowd.play(3)
    await crowd.settled()
    await crowd.check()


async def test_time_off_the_gateway_never_counts_against_a_player(discord, stored, url):
    table, _ = whole_game(0, discord.guilds[0])[0]
    await store_tables(url, [moved_to(table._replace(setup=Setup(turn_seconds=2)), 1)])
    async with serving(discord, url):
        await discord.drop_gateway()
        await asyncio.sleep(2.5)
        assert not (await stored.table(1)).moves

        discord.accepts_resume.set()

        assert await until(lambda: "ran out" in "".join(m.content for m in discord.channels[1]), 20)


async def test_a_burst_of_starts_does_not_pass_the_limit_of_tables(bot, discord, stored):
    said = await answers(Crowd(discord, stored, n).type(7, "fish start") for n in range(1, 41))

    assert sum("25 tables already" in each for each in said) == 15
    assert len(await stored.rows(select(schema.tables))) == 25


async def test_a_double_tap_on_each_step_of_a_turn_makes_one_ask(bot, discord, stored):
    crowd = await Crowd(discord, stored, 1).deal()
    table = await crowd.settled()
    user, view = table.person_to_move.id, table.view_for(table.person_to_move.id)
    ask, sent = Ask(view.targets[0], 2, view.hand[0][0]), False
    panel = await (await crowd.type(user, "hand")).answer()

    while not sent:
        custom_id, _, sent = screens.towards(panel.body, ask)
        assert (await crowd.table()).moves == 0
        await answers(crowd.tap(user, custom_id, panel) for _ in range(2))
        panel = discord.messages[panel.id]

    assert (await crowd.settled()).public.asks[0].count == 2
    assert len((await crowd.table()).public.asks) == 1

    def panels():
        return [each for each in discord.showing(1, user) if "Learn to play" not in each.buttons]

    assert await until(lambda: len(panels()) == 1, 10)

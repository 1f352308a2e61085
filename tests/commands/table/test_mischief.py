"""People who type and tap anything, in any order, cannot break a table or see another's cards."""

from collections import defaultdict
from random import Random

import pytest

from bot.config.timings import DAY
from tests.support.screens import controls, text
from tests.support.server import said
from tests.wire.launch import tuned

TYPED = [
    *(f"fish {name}" for name in ("start", "join", "join", "leave", "deal", "table", "stop")),
    *(f"fish {name}" for name in ("pause", "resume", "resume", "skip", "record", "stats")),
    *(f"fish {name}" for name in ("leaderboard", "settings", "setup", "forget")),
    *("hand", "lay", "keep"),
]
WAITS = (5, 31, 121, 121, 121, 601, 601, 2 * DAY)


async def tap_something(server, person, rng):
    """Any control on one of the latest messages that the person can see, stale or not."""
    offers = [
        (message, control)
        for message in server.channel.history(viewer=person)[-rng.choice((1, 3, 12)) :]
        for control in controls(message)
        if not control.get("disabled")
    ]
    if not offers:
        return await server.type(person, "fish table")
    message, control = rng.choice(offers)
    if "options" in control:
        value = rng.choice(control["options"])["value"]
        return await person.select(message, [value], custom_id=control["custom_id"])
    return await person.click(message, custom_id=control["custom_id"])


async def do_something(server, person, rng):
    name = rng.choice(["Ann", "Ben", "Cy", "Cod", "Had", "nobody"])
    match rng.choices(["tap", "type", "ask", "kick"], [20, 8, 3, 0.5])[0]:
        case "tap":
            return await tap_something(server, person, rng)
        case "type":
            return await server.type(person, rng.choice(TYPED))
        case "ask":
            return await server.ask(person, f"{name} {rng.randrange(3)} {rng.choice('A2345Q')}")
    return await server.type(person, "fish kick", player=name)


def lesson_in(server, person, panel):
    ids = " ".join(control["custom_id"] for control in controls(panel))
    return next((each for each in server.private_games(person) if str(each.id) in ids), None)


@pytest.mark.parametrize("seed", range(2))
async def test_whatever_people_do_they_are_answered_and_the_table_moves_on(server, seed):
    rng = Random(seed)
    people = server.people = [*server.people[:4], server.member("Mod", manage_guild=True)]
    seats_seen = defaultdict(set)
    server.stack(seed=seed)
    # Weeks pass, and an hourly sweep would be most of the work.
    await server.restart(timings=tuned(server.options.timings, sweep=DAY))
    for _ in range(150):
        person, roll = rng.choice(people), rng.random()
        if not server.table:
            await server.deal(rng.sample(people, rng.randint(1, 4)), ["quick"], seed=rng.random())
        elif roll < 0.01:
            await server.restart(rng.choice(WAITS))
        elif roll < 0.1:
            await server.wait(rng.choice(WAITS))
        elif roll < 0.3 and server.table.person_to_move:
            await server.type_turn()
        else:
            before = server.table
            result = await do_something(server, person, rng)
            # A table that was the answer is deleted if the game then ends.
            assert said(result) or (result.acknowledged and not server.table)
            for shown in filter(None, (result.response, *result.followups)):
                if "Your hand" in text(shown):
                    assert shown.ephemeral
                    table = lesson_in(server, person, shown) or server.table or before
                    seats_seen[table.id, person.id].add(table.seat_of(person.id))
        if table := server.table:
            assert not server.table.ping_pending or not table.person_to_move
            assert table.person(table.host)
            assert len(server.showing("lobby", "table")) == 1
            assert (
                not server.ping
                or str(table.person_to_move.id) in server.ping.content
                or "**" in server.ping.content
            )
            assert all("Your hand" not in text(each) for each in server.public[-5:])

    assert {len(seats) for seats in seats_seen.values()} == {1}
    await server.wait(11 * DAY)
    assert len(server.tables) == 0

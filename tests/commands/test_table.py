"""The one public table, and whole games at it."""

import hashlib
import re
from dataclasses import replace

import discord
import pytest

from bot.config.tuning import DAY, HOUR
from bot.display.taps import Action
from bot.storage.loading import table_rows
from game.record import replay
from game.view import public_view
from game.words import cards
from tests.support.night import said
from tests.support.screens import alt_texts, controls, kind, text

A_RANK = re.compile(r"\b(ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king)(e?s)?\b")
ABOUT_A_MOVE = re.compile(r"took|asked|snatched|laid four|Boldest kept")


def secrets_in(messages):
    """Lines that name a rank without being about an ask or a laid set, which are public."""
    texts = [part for each in messages for part in (text(each), *alt_texts(each))]
    texts += [str(control["custom_id"]) for each in messages for control in controls(each)]
    lines = "\n".join(texts).splitlines()
    return [line for line in lines if A_RANK.search(line) and not ABOUT_A_MOVE.search(line)]


def to_the_channel(night, method="POST"):
    path = f"/channels/{night.channel.id}/messages"
    return [r for r in night.env.http_requests if r.method == method and path in r.path]


async def test_the_table_shows_the_whole_public_position_and_keeps_itself_up_to_date(night):
    await night.deal()
    first = night.board

    await night.ask(night.ann, "Ben 2 aces")
    await night.type(night.ann, "lay")
    await night.ask(night.ben, "Cy 2 sixes")

    assert (night.board.id, night.board.flags.components_v2) == (first.id, True)
    for fact in (
        "Cy's turn",
        "Ann ⭐1 · 5 cards",
        "Ben ⭐0 · 6 cards",
        "Pile 75",
        "Laid: A",
        "Ann took 2 aces from Ben",
        "Ben asked Cy for 2 sixes: go fish",
    ):
        assert fact in night.news
    assert [kind(each) for each in night.public] == [None, "table", "call"]


@pytest.mark.parametrize(("seats", "how"), [(4, "tap_turn"), (10, "type_turn")])
async def test_a_whole_game_through_a_restart_is_one_table_and_shows_no_hidden_card(
    night, seats, how
):
    await night.deal(seats, ["quick-jokers"] if seats == 4 else [], seed=seats)
    for turn in range(1000):
        if not night.table:
            break
        assert secrets_in(public := night.public) == []
        assert [kind(each) for each in public] in ([None, "table"], [None, "table", "call"])
        if turn == 20:
            assert all(len(night.panels(person)) == 1 for person in night.people[:seats])
            await night.restart()
        await getattr(night, how)()

    assert [kind(each) for each in night.public] == [None, "result"]
    assert secrets_in(night.public) == []
    assert "<t:" not in "".join(map(text, night.public))
    record = replay(await night.record())
    public = public_view(record.state)
    told = [line for line in await night.history() if re.search("took|asked|snatched", line)]
    assert all(cards(a.count, a.rank) in line for a, line in zip(public.asks, told, strict=True))
    winner = record.players[public.winners[0]]
    assert f"**{winner}**" in said(await night.type(night.ann, "fish leaderboard")).split("🥈")[0]


async def test_one_person_plays_hard_computers_by_taps_with_one_ping(night):
    await night.deal(1, ["quick", "hard"], seed=2)

    await night.play_out(night.tap_turn)

    assert "🏆" in night.news
    assert night.pings() == [[night.ann.id]]
    assert "**Solo**" in text(await night.tap(night.ann, night.board, Action.LEADERBOARD))


async def test_no_public_message_answers_a_tap_on_a_private_one_or_follows_another_answer(night):
    await night.deal(2, seed=1)
    await night.tap(night.ann, await night.play(night.ann), Action.MORE, Action.PAUSE)
    await night.tap(night.ben, night.panel(night.ben), Action.RESUME)
    for _ in range(12):
        await night.tap_turn()

    posts = [each for each in night.env.http_requests if each.method == "POST"]
    follow_ups = [each.json["flags"] for each in posts if "/webhooks/" in each.path]
    answers = [each.json for each in posts if each.path.endswith("/callback")]
    in_public = [
        each for each in answers if each["type"] == 4 and not each["data"].get("flags", 0) & 64
    ]
    assert follow_ups and all(flags & 64 for flags in follow_ups)
    assert len(in_public) == 1, "only the lobby"


async def test_a_set_that_is_kept_looks_to_the_table_like_no_set(night):
    shown = []
    for hand in ("K K K K 2 2 3", "A A 2 2 3 4 5"):
        night.channel = night.guild.create_text_channel("another")
        await night.deal(hands=(hand, "A A A 6 7 8 K", "2 6 7 8 T J Q", "3 4 5 T J Q K"))
        await night.ask(night.ann, "Di 1 three")
        if night.mover is night.ann:
            assert not re.search("set|keep|finish", night.news)
            assert (await night.type(night.ann, "keep")).response.ephemeral
        shown.append([(text(each), each.interaction_metadata) for each in night.public[1:]])

    assert shown[0] == shown[1]


async def test_only_a_rare_move_gets_a_fuss(night):
    await night.deal()
    await night.ask(night.ann, "Ben 3 aces")
    assert night.news.endswith("\nAnn took 3 aces from Ben")

    night.channel = night.guild.create_text_channel("another")
    await night.deal()
    await night.ask(night.ann, "Ben 2 aces")
    await night.type(night.ann, "keep")
    await night.ask(night.ben, "ann four aces")

    assert "🔪 **Ben snatched 4 aces from Ann**" in night.news


@pytest.mark.parametrize("why", ["deleted", "old", "asked for"])
async def test_the_table_is_posted_afresh_and_the_old_one_goes(night, why):
    await night.deal(choices=["86400"])
    old = night.board

    if why == "deleted":
        await night.member("Mod", manage_messages=True).delete(old)
    await night.wait(HOUR * (why == "old"))
    await night.ask(night.ann, "Ben 1 ace")
    if why == "asked for":
        await night.type(night.eve, "fish table")

    assert night.board.id != old.id
    assert "Ann took 1 ace from Ben" in night.news
    assert len(night.public) == 3


async def test_changes_that_come_quickly_are_shown_as_one(night):
    await night.deal()
    await night.restart(timings=replace(night.options.timings, between_edits=30))
    await night.type_turn()
    edits = len(to_the_channel(night, "PATCH"))

    for _ in range(4):
        await night.type_turn()
    await night.wait(30)

    assert len(to_the_channel(night, "PATCH")) == edits + 1
    assert f"Pile {night.table.public.pile}" in night.news


async def test_the_shuffle_can_be_checked_against_the_deal(night):
    await night.deal(1, ["quick"], seed=5)
    deal = text(night.public[0])
    assert "No game has finished" in await night.refusal(night.ann, "fish record")
    await night.play_out()

    record = await night.record()

    assert re.fullmatch("[0-9a-f]{32}", record["salt"])
    promised = hashlib.sha256(f"{record['salt']} {record['deck']}".encode()).hexdigest()
    assert f"||{promised}||" in deal == text(night.public[0])


async def test_a_watcher_gets_a_view_and_a_seat_at_the_next_game(night):
    await night.deal(2, ["quick"], seed=5)
    view = await night.play(night.cy)
    assert "⚠️" not in text(view) and "Pile" in text(view) and secrets_in([view]) == []
    await night.tap(night.cy, view, "Seat me next game")
    await night.tap(night.di, await night.play(night.di), "Seat me next game", "Give it up")
    await night.restart()
    await night.play_out()
    result = night.board

    await night.ben.click(result, label="Rematch")
    assert "deals itself after 1 more player" in night.news
    await night.ann.click(result, label="Rematch")

    assert sorted(player.name for player in night.table.players) == ["Ann", "Ben", "Cod", "Cy"]
    assert night.table.public.rules.decks == 1
    assert [kind(each) for each in night.public] == [None, "result", None, "table", "call"]
    assert "already has a game" in said(await night.eve.click(result, label="Rematch"))


async def test_a_lone_persons_rematch_deals_at_once_and_brings_their_panel(night):
    await night.deal(1, ["quick"], seed=5)
    await night.play_out()

    await night.ann.click(night.board, label="Rematch")

    assert (len(night.table.players), night.mover) == (4, night.ann)
    assert "Your turn" in text(night.panel(night.ann))


async def test_the_rules_are_those_of_the_table(night):
    usual = said(await night.type(night.ann, "fish rules"))
    await night.open(1, ["quick-jokers", "clockwise"])

    here = text(await night.tap(night.eve, night.board, Action.RULES))

    words = ("risk a snatch", "Whoever you asked", "jokers", "passes left", "nobody can snatch")
    assert [word in usual for word in words] == [True, True, False, False, False]
    assert [word in here for word in words] == [False, False, True, True, True]


async def test_a_layout_that_discord_refuses_is_logged_and_sent_as_plain_text(night, caplog):
    await night.open()
    night.env.inject_error(
        "POST", "/channels/*/messages", status=400, code=50035, message="In 0: no"
    )

    await night.type(night.ann, "fish deal")

    assert "In 0: no" in caplog.text
    assert "'s turn" in night.board.content
    await night.type_turn()
    assert night.board.flags.components_v2


@pytest.mark.parametrize("loss", ["channel", "thread", "server", "unnoticed"])
async def test_a_table_whose_channel_is_gone_is_dropped(night, loss):
    bot = night.env.bot
    if loss == "thread":
        public_thread = discord.ChannelType.public_thread
        await bot.get_channel(night.channel.id).create_thread(name="side", type=public_thread)
        night.channel = night.channel.threads[0]
    await night.deal()

    if loss == "server":
        night.env.backend.emit("GUILD_DELETE", {"id": str(night.guild.id)})
    elif loss == "unnoticed":
        night.env.inject_error("*", "/channels/*", status=404, code=10003, times=None)
    else:
        await bot.http.delete_channel(night.channel.id)
    await night.wait(DAY)

    assert (night.table, await table_rows(night.database)) == (None, [])


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (403, 160005), (400, 50083)])
async def test_a_channel_that_refuses_is_tried_seldom_and_nobody_is_timed_out(night, status, code):
    await night.deal()
    before = len(night.env.http_requests)
    night.env.inject_error("*", "/channels/*", status=status, code=code, times=None)

    await night.wait(HOUR)

    assert sum("/channels/" in each.path for each in night.env.http_requests[before:]) < 25
    assert len(night.table.public.asks) == 1
    await night.wait(2 * DAY)
    assert night.table is None


async def test_a_game_goes_on_in_an_archived_thread(night):
    parent = night.env.bot.get_channel(night.channel.id)
    thread = await parent.create_thread(name="side", type=discord.ChannelType.public_thread)
    night.channel = night.channel.threads[0]
    await night.deal()
    await thread.edit(archived=True)

    await night.miss_turn()
    await night.wait(61)

    assert night.mover.mention in night.call.content
    assert "ran out of time" in night.news


async def test_a_time_limit_is_shown_warned_of_and_stands_still_in_downtime(night):
    await night.deal(choices=["limit-600", "off"])
    assert "10 minutes left" in night.news
    await night.restart(downtime=HOUR / 2)
    await night.wait(8.5 * 60)

    await night.type_turn()
    assert "Under 2 minutes left" in night.news
    await night.wait(100)
    await night.play_out()

    assert "Time was called" in night.news
    assert (await night.record())["moves"][-1] == "time"

"""The one public table, and whole games at it."""

import hashlib
import re

import discord
import pytest

from bot.config.timings import DAY, HOUR
from bot.display.taps import Action
from bot.storage.queries.loading import table_rows
from game.moves import Ask
from game.record import replay
from game.view import public_view
from game.words import cards
from tests.support.screens import alt_texts, buttons, controls, kind, raw_text, text
from tests.support.server import said
from tests.wire.launch import tuned


def secrets_in(messages):
    """Cards that no ask has shown. Only a hand is drawn with those."""
    return re.findall("<:(?!gold_).*?>", "\n".join(map(raw_text, messages)))


def to_the_channel(server, method="POST"):
    path = f"/channels/{server.channel.id}/messages"
    return [r for r in server.env.http_requests if r.method == method and path in r.path]


async def test_the_table_shows_the_whole_public_position_and_keeps_itself_up_to_date(server):
    await server.deal()
    first = server.board

    await server.ask(server.ann, "Ben 2 aces")
    await server.type(server.ann, "lay")
    await server.ask(server.ben, "Cy 2 sixes")

    assert (server.board.id, server.board.flags.components_v2) == (first.id, True)
    for fact in (
        "Cy's turn",
        "**Ann** · 1 set · 5 cards · leading\n",
        "**Ben** · 0 sets · 6 cards\nIncluding [6]\n",
        "1 of 26 sets made, from two decks.",
        "Most sets of four wins.",
        "75 cards left to draw.",
        "Ann took 2 aces from Ben",
        "Ben asked Cy for 2 sixes and missed.",
    ):
        assert fact in server.news
    assert [kind(each) for each in server.public] == [None, "table", "call"]


@pytest.mark.parametrize(("seats", "how"), [(4, "tap_turn"), (10, "type_turn")])
async def test_a_whole_game_through_a_restart_is_one_table_and_shows_no_hidden_card(
    server, seats, how
):
    await server.deal(seats, ["quick", "jokers"] if seats == 4 else [], seed=seats)
    for turn in range(1000):
        if not server.table:
            break
        assert secrets_in(public := server.public) == []
        assert [kind(each) for each in public] in ([None, "table"], [None, "table", "call"])
        if turn == 20:
            assert all(len(server.panels(person)) == 1 for person in server.people[:seats])
            await server.restart()
        await getattr(server, how)()

    assert [kind(each) for each in server.public] == [None, "result"]
    assert secrets_in(server.public) == []
    assert "<t:" not in "".join(map(text, server.public))
    record = replay(await server.record())
    public = public_view(record.state)
    told = [line for line in await server.history() if line.startswith("Turn ")]
    assert all(cards(a.count, a.rank) in line for a, line in zip(public.asks, told, strict=True))
    winner = record.players[public.winners[0]]
    assert f"**{winner}**" in said(await server.type(server.ann, "fish leaderboard")).split("🥈")[0]


async def test_one_person_plays_hard_computers_by_taps_with_one_ping(server):
    await server.deal(1, ["quick", "hard"], seed=2)

    await server.play_out(server.tap_turn)

    assert "🏆" in server.news
    assert server.pings() == [[server.ann.id]]
    assert "**Solo**" in text(await server.tap(server.ann, server.board, Action.LEADERBOARD))


async def test_no_public_message_answers_a_tap_on_a_private_one_or_follows_another_answer(server):
    await server.deal(2, seed=1)
    await server.tap(server.ann, server.board, Action.MORE, Action.PAUSE)
    await server.tap(server.ben, server.panel(server.ben), Action.RESUME)
    for _ in range(12):
        await server.tap_turn()

    posts = [each for each in server.env.http_requests if each.method == "POST"]
    follow_ups = [each.json["flags"] for each in posts if "/webhooks/" in each.path]
    answers = [each.json for each in posts if each.path.endswith("/callback")]
    in_public = [
        each for each in answers if each["type"] == 4 and not each["data"].get("flags", 0) & 64
    ]
    assert follow_ups and all(flags & 64 for flags in follow_ups)
    assert len(in_public) == 1, "only the lobby"


async def test_a_set_that_is_kept_looks_to_the_table_like_no_set(server):
    shown = []
    for hand in ("K K K K 2 2 3", "A A 2 2 3 4 5"):
        server.channel = server.guild.create_text_channel("another")
        await server.deal(hands=(hand, "A A A 6 7 8 K", "2 6 7 8 T J Q", "3 4 5 T J Q K"))
        await server.ask(server.ann, "Di 1 three")
        if server.mover is server.ann:
            assert (await server.type(server.ann, "keep")).response.ephemeral
        shown.append([(text(each), each.interaction_metadata) for each in server.public[1:]])

    assert shown[0] == shown[1]


@pytest.mark.parametrize("restarts", [False, True])
async def test_nobody_learns_of_a_turn_until_it_is_over(server, restarts):
    await server.set_to(server.ben, "on")
    await server.deal()

    async def seen_by_ben():
        answers = [
            (await server.type(server.ben, "hand")).response,
            (await server.ask(server.ben, "Ann 1 ace")).response,
            await server.tap(server.ben, server.board, Action.HISTORY),
            await server.play(server.eve),
        ]
        offers = await server.ben.autocomplete(server.channel, "ask", "request", "Ann")
        messages = (*server.public, *answers, *server.ben.user.dm_channel.history())
        return offers, [(text(each), controls(each)) for each in messages], server.pings()

    before = await seen_by_ben()
    requests = len(server.env.http_requests)
    await server.wait(30)
    panel = await server.tap(server.ann, server.panel(server.ann), "A", "2 aces", "Ask Ben")
    assert "You took 2 aces from Ben." in text(panel) and "or keep it?" in text(panel)
    assert all(each.path.endswith("/callback") for each in server.env.http_requests[requests:])
    if restarts:
        await server.restart()

    assert await seen_by_ben() == before
    await server.tap(server.ann, panel, "Keep")
    assert "Ann took 2 aces from Ben" in server.news
    assert len(server.ben.user.dm_channel.history()) == 1


async def test_only_a_rare_move_gets_a_fuss(server):
    await server.deal()
    await server.ask(server.ann, "Ben 3 aces")
    await server.type(server.ann, "keep")
    assert server.news.endswith("\nAnn took 3 aces from Ben.")

    server.channel = server.guild.create_text_channel("another")
    await server.deal()
    await server.ask(server.ann, "Ben 2 aces")
    await server.type(server.ann, "keep")
    await server.ask(server.ben, "ann four aces")
    await server.type(server.ben, "lay")

    assert "**Backstab!** Ben took 4 aces back from Ann." in server.news


@pytest.mark.parametrize("why", ["deleted", "old", "asked for"])
async def test_the_table_is_posted_afresh_and_the_old_one_goes(server, why):
    await server.deal(choices=["86400"])
    old = server.board

    if why == "deleted":
        await server.member("Mod", manage_messages=True).delete(old)
    await server.wait(HOUR * (why == "old"))
    await server.ask(server.ann, "Ben 1 ace")
    if why == "asked for":
        await server.type(server.eve, "fish table")

    assert server.board.id != old.id
    assert "Ann took 1 ace from Ben" in server.news
    assert len(server.public) == 3


async def test_changes_that_come_quickly_are_shown_as_one(server):
    await server.deal()
    await server.restart(timings=tuned(server.options.timings, between_edits=30))
    await server.type_turn()
    edits = len(to_the_channel(server, "PATCH"))

    for _ in range(4):
        await server.type_turn()
    await server.wait(30)

    assert len(to_the_channel(server, "PATCH")) == edits + 1
    assert f"{server.table.public.pile} cards left to draw" in server.news


async def test_the_shuffle_can_be_checked_against_the_deal(server):
    await server.deal(1, ["quick"], seed=5)
    deal = text(server.public[0])
    assert "No game has finished" in await server.refusal(server.ann, "fish record")
    await server.play_out()

    record = await server.record()

    assert re.fullmatch("[0-9a-f]{32}", record["salt"])
    promised = hashlib.sha256(f"{record['salt']} {record['deck']}".encode()).hexdigest()
    assert f"||{promised[:32]}||" in deal == text(server.public[0])


async def test_a_watcher_gets_a_view_and_an_invitation_to_the_rematch(server):
    await server.deal(2, ["quick"], seed=5)
    view = await server.play(server.cy)
    assert "⚠️" not in text(view) and "left to draw" in text(view) and secrets_in([view]) == []
    await server.tap(server.cy, view, "Invite me next game")
    await server.tap(server.di, await server.play(server.di), *[Action.NEXT_GAME] * 2)
    await server.restart()
    await server.play_out()
    result = server.board

    await server.ben.click(result, label="Rematch")
    assert server.pings()[-1] == [server.cy.id]
    await server.type(server.cy, "fish join")
    await server.ann.click(result, label="Rematch")

    assert sorted(player.name for player in server.table.players) == ["Ann", "Ben", "Cod", "Cy"]
    assert server.table.public.rules.decks == 1
    assert "already has a game" in said(await server.eve.click(result, label="Rematch"))


async def test_a_lone_persons_rematch_deals_at_once_and_brings_their_panel(server):
    await server.deal(1, ["quick"], seed=5)
    await server.play_out()

    await server.ann.click(server.board, label="Rematch")

    assert (len(server.table.players), server.mover) == (4, server.ann)
    assert "Your turn" in text(server.panel(server.ann))


async def test_the_rules_are_those_of_the_table(server):
    usual = said(await server.type(server.ann, "fish rules"))
    await server.open(1, ["quick", "jokers", "clockwise"])

    page = await server.tap(server.eve, server.board, Action.OPTIONS, Action.RULES)
    here = text(page)
    assert "Rules" in buttons(await server.tap(server.eve, page, "Back"))
    assert "How to play" not in text(page)

    words = (
        "risk a snatch",
        "Whoever you asked",
        "jokers",
        "passes clockwise",
        "nobody can snatch",
    )
    assert [word in usual for word in words] == [True, True, False, False, False]
    assert [word in here for word in words] == [False, False, True, True, True]


async def test_a_layout_that_discord_refuses_is_logged_and_sent_as_plain_text(server, caplog):
    server.stack()
    await server.open()
    server.env.inject_error(
        "POST", "/channels/*/messages", status=400, code=50035, message="In 0: no"
    )

    await server.type(server.ann, "fish deal")

    assert "In 0: no" in caplog.text
    assert "'s turn" in server.board.content
    await server.tap_ask(server.ann, Ask(2, 1, "2"))
    assert server.board.flags.components_v2


@pytest.mark.parametrize("loss", ["channel", "thread", "server", "unnoticed"])
async def test_a_table_whose_channel_is_gone_is_dropped(server, loss):
    bot = server.env.bot
    if loss == "thread":
        public_thread = discord.ChannelType.public_thread
        await bot.get_channel(server.channel.id).create_thread(name="side", type=public_thread)
        server.channel = server.channel.threads[0]
    await server.deal()

    if loss == "server":
        server.env.backend.emit("GUILD_DELETE", {"id": str(server.guild.id)})
    elif loss == "unnoticed":
        server.env.inject_error("*", "/channels/*", status=404, code=10003, times=None)
    else:
        await bot.http.delete_channel(server.channel.id)
    await server.wait(DAY)

    assert (server.table, await table_rows(server.database)) == (None, [])


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (403, 160005), (400, 50083)])
async def test_a_channel_that_refuses_is_tried_seldom_and_nobody_is_timed_out(server, status, code):
    await server.deal()
    before = len(server.env.http_requests)
    server.env.inject_error("*", "/channels/*", status=status, code=code, times=None)

    await server.wait(HOUR)

    assert sum("/channels/" in each.path for each in server.env.http_requests[before:]) < 25
    assert len(server.table.public.asks) == 1
    await server.wait(2 * DAY)
    assert server.table is None


async def test_a_game_goes_on_in_an_archived_thread(server):
    parent = server.env.bot.get_channel(server.channel.id)
    thread = await parent.create_thread(name="side", type=discord.ChannelType.public_thread)
    server.channel = server.channel.threads[0]
    await server.deal()
    await thread.edit(archived=True)

    await server.miss_turn()
    await server.wait(61)

    assert server.mover.mention in server.ping.content
    assert "ran out of time" in server.news


async def test_a_time_limit_is_shown_warned_of_and_stands_still_in_downtime(server):
    await server.deal(choices=["limit-600", "off"])
    assert "-# The game ends within 10 minutes" in server.news
    await server.restart(downtime=HOUR / 2)
    await server.wait(8.5 * 60)

    await server.type_turn()
    assert "⌛ **The game ends within 2 minutes**" in server.news
    await server.wait(100)
    await server.play_out()

    assert "Time was called" in server.news
    assert (await server.record())["moves"][-1] == "time"


async def chat(server, messages):
    for _ in range(messages):
        await server.eve.send(server.channel, "blah")


async def test_a_table_that_chat_has_buried_comes_back_at_most_once_a_minute(server):
    await server.deal(choices=["3600"])
    first = server.board
    await server.wait(60)

    await chat(server, 5)
    assert server.board.id == first.id
    await chat(server, 1)
    second = server.board
    assert second.id == server.public[-1].id != first.id
    await chat(server, 6)
    await server.wait(59)
    assert server.board.id == second.id
    await server.wait(2)

    assert server.board.id == server.public[-1].id
    assert server.pings() == [[server.ann.id]]


async def test_a_table_that_has_gone_quiet_leaves_the_chat_alone_until_the_next_move(server):
    await server.deal(choices=["3600"])
    first = server.board
    await server.wait(11 * 60)

    await chat(server, 6)
    assert server.board.id == first.id
    await server.ask(server.ann, "Cy 1 two")

    assert [kind(each) for each in server.public[-2:]] == ["table", "call"]


async def test_a_deleted_table_comes_back_without_waiting_for_a_move(server):
    await server.deal()
    old = server.board

    await server.member("Mod", manage_messages=True).delete(old)

    assert server.board.id != old.id and "Ann's turn" in server.news


async def test_history_numbers_the_turns_and_keeps_every_event_once_the_game_is_over(server):
    await server.deal(choices=["quick"], seed=1)
    await server.miss_turn()
    await server.type(server.member("Mod", manage_messages=True), "fish kick", player="Ben")
    await server.type(server.cy, "fish leave")
    await server.type(server.eve, "fish join")
    during = await server.history(server.ann)
    await server.play_out()
    await server.restart()

    after = await server.history(server.ann)

    assert after[: len(during)] == during
    for event in ("ran out of time", "Ben was kicked", "Cy left", "Eve takes over"):
        assert sum(event in line for line in after) == 1
    numbers = [int(found[1]) for line in after if (found := re.match(r"Turn (\d+): ", line))]
    assert numbers == list(range(1, len((await server.finished()).asks) + 1))

    await server.tap(
        server.cy, (await server.type(server.cy, "fish forget")).response, Action.FORGET
    )
    erased = await server.history(server.ann)
    assert len(erased) == len(after) and "Cy" not in "\n".join(erased)


@pytest.mark.parametrize("fault", ["forbidden", "refused", "undrawable"])
async def test_a_result_whose_picture_cannot_be_sent_is_told_in_text(
    server, fault, monkeypatch, caplog
):
    if fault == "forbidden":
        overwrites = {server.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
        server.channel = server.guild.create_text_channel("plain", overwrites=overwrites)
    await server.deal(1, ["quick", "limit-600", "off"], seed=1)
    told = "**Attach Files**" in "".join(map(text, server.private(server.ann)))
    await server.wait(601)
    if fault == "refused":
        server.env.inject_error("POST", "/channels/*/messages", status=413, code=40005)
    if fault == "undrawable":
        monkeypatch.setattr("bot.display.table.result.draw_race", lambda *_: 1 / 0)

    await server.play_out()

    assert "Time was called" in server.news and not alt_texts(server.board)
    assert told == (fault == "forbidden")
    assert ("could not be drawn" in caplog.text) == (fault == "undrawable")
    caplog.clear()

"""Whole games, and what each person can see of them."""

import hashlib
import re

import pytest

from bot.display.hand import hand_text
from game.record import positions, replay
from game.view import public_view
from game.words import cards
from tests.support.night import buttons, controls, said
from tests.support.tables import ENGLISH

A_RANK = re.compile(r"\b(ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king)(e?s)?\b")


def secrets_in(messages):
    """Lines that name a rank without being about an ask or a laid set, which are public."""
    texts = [each.content for each in messages]
    texts += [file.description for each in messages for file in each.attachments]
    texts += [str(controls(each)) for each in messages]
    public = re.compile(r"took|asked|backstabbed|snatched|laid four|Boldest kept")
    lines = "\n".join(texts).splitlines()
    return [line for line in lines if A_RANK.search(line) and not public.search(line)]


@pytest.mark.parametrize("seats", [4, 10])
async def test_a_whole_game_through_a_restart_to_the_leaderboard_shows_no_hidden_card(night, seats):
    await night.deal(seats, seed=seats)
    held = {person.id: set() for person in night.people[:seats]}
    turns = 0
    while night.table:
        mover = night.mover
        result = await night.type_turn()
        turns += 1
        if turns == 50:
            old_message = night.last
            await night.restart()
            assert "Your hand" in said(await mover.click(old_message, label="My hand"))
        if night.table and result.followups:
            (private,) = result.followups
            assert private.ephemeral
            assert hand_text(ENGLISH, night.table.view_for(mover.id)).block in private.content
            held[mover.id].add(private.id)

    assert secrets_in(night.public) == []
    assert {file.filename for each in night.public for file in each.attachments} == {
        "table.png",
        "race.png",
    }
    for person in night.people:
        visible = {each.id for each in night.channel.history(viewer=person)}
        assert not any(visible & ids for owner, ids in held.items() if owner != person.id)
    record = replay(await night.record())
    winner = record.players[public_view(record.state).winners[0]]
    assert f"**{winner}**" in said(await night.type(night.ann, "fish leaderboard")).split("🥈")[0]


async def test_each_turn_pings_exactly_the_person_to_play(night):
    await night.deal(2, ["quick"], seed=1)
    await night.play_out()

    states = positions(replay(await night.record()).state)
    people = [night.ann.id, night.ben.id]
    turns = [before.turn for before, move, _ in states if str(move).startswith("ask")]
    pings = night.pings()
    # Someone called on may also lay their last cards and go out without asking.
    assert all(len(ping) == 1 for ping in pings)
    assert [ping for (ping,) in pings][:15] == [people[seat] for seat in turns if seat < 2][:15]


async def test_one_person_plays_a_whole_game_against_computers_by_taps_alone(night):
    await night.deal(1, ["quick", "hard"], seed=2)

    await night.play_out(night.tap_turn)

    assert "🏆" in night.last.content
    assert secrets_in(night.public) == []
    board = said(await night.ann.click(night.last, label="Leaderboard"))
    assert "**Solo**" in board
    assert "**Ann**" in board


async def test_four_people_play_a_whole_game_by_taps_alone(night):
    await night.deal(4, ["full-jokers"], seed=3)

    await night.play_out(night.tap_turn)

    assert sum((await night.finished()).scores) == 27


async def test_a_kept_set_is_snatched(night):
    await night.deal()
    paused = await night.ask(night.ann, "@Ben 2 aces")
    assert paused.response.content.splitlines()[1] == "⏳ **Ann** is finishing the turn."
    assert buttons(paused.followups[0]) == ["Lay aces", "Keep"]

    kept = await night.type(night.ann, "keep")
    assert kept.response.ephemeral
    assert not re.search("set|ace|kep|keep", night.last.content)
    await night.ask(night.ben, "ann four aces")

    assert "**Ben** snatched 4 aces from **Ann**, a whole set!" in night.last.content
    assert "5 aces (set)" in night.latest(night.ben).content
    await night.play_out()
    assert secrets_in(night.public) == []
    assert "**Biggest backstab:** Ben took 4 aces from Ann." in night.last.content


async def test_the_asker_alone_learns_what_they_drew(night):
    await night.deal()

    result = await night.ask(night.ann, "Cy 1 ace")

    assert "You drew **a nine**" in result.followups[0].content
    assert result.followups[0].ephemeral
    assert "nine" not in result.response.content
    assert night.mover is night.cy


async def test_a_refilled_player_sees_their_new_cards(night):
    hands = ("A 2 2 3 4 5 6", "A A A A A A A", "2 6 7 8 T J Q", "3 4 5 T J Q K")
    await night.deal(hands=hands, pile="9 9 9 K K 7 7")

    await night.ask(night.ann, "Ben 7 aces")

    assert "**Ben** ran out of cards and drew 7" in night.last.content
    assert "New: 2 sevens, 3 nines and 2 kings" in said(await night.type(night.ben, "hand"))


async def test_lay_takes_one_set_or_every_set_and_ends_the_turn_once_none_is_left(night):
    hands = ("A A A A 2 2 2", "2 6 6 6 7 8 K", "3 6 7 8 T J Q", "3 4 5 T J Q K")
    await night.deal(hands=hands)
    await night.ask(night.ann, "Ben a two")

    await night.type(night.ann, "lay", rank="Twos")
    assert (night.table.public.sets[0], night.mover) == (("2",), night.ann)
    await night.type(night.ann, "lay")

    assert (night.table.public.sets[0], night.mover) == (("2", "A"), night.ben)


async def test_a_long_run_of_computer_turns_is_told_whole_in_a_few_messages(night):
    message = await night.open(2)
    for _ in range(8):
        await night.ann.click(message, label="Add computer")
    night.stack(seed=11)
    await night.ann.click(message, label="Deal")
    await night.play_out()

    asks = (await night.finished()).asks
    told = [line for each in night.public for line in each.content.splitlines()]
    told = [line for line in told if re.search(r"[^:]\*\* (took|asked|backstabbed|snatched)", line)]
    assert len(told) == len(asks)
    assert all(cards(ask.count, ask.rank) in line for ask, line in zip(asks, told, strict=True))
    assert len(night.public) < len(asks) * 0.6


async def test_the_shuffle_can_be_checked_against_the_deal_message(night):
    await night.deal(1, ["quick"], seed=5)
    shown = re.search("SHA-256: ([0-9a-f]{64})", "".join(each.content for each in night.public))
    assert "No game has finished" in await night.refusal(night.ann, "fish record")
    await night.play_out()

    record = await night.record()

    assert re.fullmatch("[0-9a-f]{32}", record["salt"])
    assert hashlib.sha256(f"{record['salt']} {record['deck']}".encode()).hexdigest() == shown[1]


async def test_a_rematch_deals_when_everyone_has_tapped_once(night):
    await night.deal(2, ["quick", "easy"], seed=5)
    await night.play_out()
    result = night.last

    await night.ben.click(result, label="Rematch")
    assert "deals itself after 1 more player" in night.last.content
    await night.ann.click(result, label="Rematch")

    assert [player.name for player in night.table.players] == ["Ben", "Guppy", "Minnow", "Ann"]
    assert night.table.public.rules.decks == 1
    assert "already has a game" in said(await night.cy.click(result, label="Rematch"))
    assert (await night.record())["players"][0] == "Ann"


async def test_a_lone_persons_rematch_deals_at_once(night):
    await night.deal(1, ["quick"], seed=5)
    await night.play_out()

    await night.ann.click(night.last, label="Rematch")

    assert (len(night.table.players), night.mover) == (4, night.ann)

"""Nothing hidden changes any message that another person sees, and no face-up card is a lie."""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from bot.display.buttons import help_button
from bot.display.layout import text_of
from bot.display.table import pages, suggestions
from bot.display.table.hand import direct_message
from bot.display.table.live import live_table, turn_ping
from bot.display.table.panel import panel, watching
from bot.display.table.story import history
from bot.display.taps import Draft
from bot.storage.documents.tables import read_table, write_table
from bot.tables import turns
from bot.tables.views import player_view, table_view
from game.cards import RANKS, rank_counts
from game.computer.memory import normal_ask
from game.house import HouseRules
from game.legal import legal_moves
from game.moves import Ask, Lay
from game.phrases import PartialAsk
from tests.support.positions import reshuffled
from tests.support.tables import ENGLISH, game, told

GAMES = [(4, HouseRules()), (4, HouseRules(decks=1, jokers=True)), (10, HouseRules())]


def positions(people, rules):
    """A game with bluffs and kept sets, after each move, with the table as its turn began."""
    rng = Random(people)
    table = began = game(people, seed=people, rules=rules)
    while mover := table.person_to_move:
        yield table, began
        view = table.view_for(mover.id)
        move = rng.choice(list(legal_moves(view)))
        if view.may_ask and rng.random() < 0.8:
            move = normal_ask(view, rng)
        if isinstance(move, Ask):
            table = turns.ask(table, mover.id, table.moves, move)
        elif isinstance(move, Lay):
            table = turns.lay(table, mover.id, table.moves, move.rank)
        else:
            table = turns.keep(table, mover.id, table.moves)
        if not table.turn_began:
            table = began = told(table)


def in_public(table):
    view = table_view(table)
    messages = (
        live_table(ENGLISH, view),
        turn_ping(ENGLISH, view, ping=True),
        history(ENGLISH, view.story, 1, None, help_button(ENGLISH)),
        watching(ENGLISH, view, None, seat_free=False, late=True, waiting=False),
        pages.menu(ENGLISH, view, table.host, hosting=True),
    )
    return [each.blocks for each in messages]


def in_private(table, seat):
    player = player_view(table, table.players[seat].id)
    return [
        panel(ENGLISH, player).blocks,
        panel(
            ENGLISH, player, Draft(PartialAsk(rank=min(player.legal.ranks, default=None)))
        ).blocks,
        direct_message(ENGLISH, player, "").blocks,
        suggestions.asks(ENGLISH, player, "", ENGLISH.vocabulary),
        suggestions.sets(ENGLISH, player, "", ENGLISH.vocabulary),
    ]


def with_other_cards(table, rng, but=None):
    began = table.turn_began and reshuffled(table.turn_began, rng, but)
    return table._replace(dealt=reshuffled(table.state, rng, but), turn_began=began)


@pytest.mark.parametrize(("people", "rules"), GAMES)
def test_messages_are_the_same_wherever_unseen_cards_lie(people, rules):
    rng, moved = Random(0), 0
    for table, _ in list(positions(people, rules))[::5]:
        seat, other = rng.randrange(people), with_other_cards(table, rng)
        moved += other.state.hands != table.state.hands

        assert in_public(other) == in_public(table)
        assert in_private(with_other_cards(table, rng, but=seat), seat) == in_private(table, seat)

    assert moved > 10


@pytest.mark.parametrize(("people", "rules"), GAMES)
def test_an_unfinished_turn_shows_only_to_its_player_even_after_a_restart(people, rules):
    unfinished = [each for each in positions(people, rules) if each[0].turn_began]
    for table, began in unfinished:
        stored = read_table(write_table(table), table.timings)
        for each in (table, stored):
            assert in_public(each) == in_public(began)
            for seat in range(0, people, 3):
                same = in_private(each, seat) == in_private(began, seat)
                assert same == (seat != table.state.turn)

    assert len(unfinished) > 10


def gold_in(row):
    ranks = {ENGLISH.index(rank): rank for rank in RANKS}
    return Counter(ranks[letter] for letter in re.findall("<gold:([^>]+)>", row))


@pytest.mark.parametrize(("people", "rules"), GAMES)
def test_every_face_up_card_is_in_that_hand_and_the_hand_is_counted(people, rules):
    face_up = 0
    for table, _ in positions(people, rules):
        rows = text_of(live_table(ENGLISH, table_view(table))).split("** · ")[1:]
        for row, hand in zip(rows, table.announced.hands, strict=True):
            assert gold_in(row) <= rank_counts(hand)
            assert row.split(" · ")[1].startswith(
                f"{len(hand)}\u00a0card" if hand else "out of cards"
            )
            face_up += gold_in(row).total()

    assert face_up > 100


LEAKS = """
from bot.delivery.transport.reply import Reply
from bot.display.table.live import live_table
from bot.display.table.hand import own_hand, seats_seen_by
from bot.display.layout import Private, Public
from bot.display.table.panel import panel
from bot.language.words import Words
from bot.tables.views import PlayerView

async def leak(words: Words, player: PlayerView, reply: Reply) -> None:
    hand = own_hand(seats_seen_by(words, player), player.own)
    await reply.private(Private([hand]))
    await reply.public(live_table(words, player.table))
    Public([hand])  # leak
    await reply.public(panel(words, player))  # leak
    live_table(words, player)  # leak
"""


def test_a_hand_in_a_public_message_fails_mypy(tmp_path):
    (file := tmp_path / "leaks.py").write_text(LEAKS)
    command = [
        sys.executable,
        "-m",
        "mypy",
        "--follow-imports=silent",
        "--config-file=",
        "--strict",
        "--cache-dir=.mypy_cache/leaks",
        file,
    ]
    report = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)

    faulted = {int(line) for line in re.findall(r":(\d+): error", report.stdout)}

    assert faulted == {at for at, line in enumerate(LEAKS.splitlines(), 1) if "# leak" in line}


def test_a_table_in_a_log_line_shows_no_card():
    table = game()

    player = player_view(table, table.host)

    text = repr((table, table.state, player, panel(ENGLISH, player)))

    assert not [card for card in table.state.deck if repr(card) in text]

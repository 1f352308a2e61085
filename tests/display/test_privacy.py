"""What the channel is shown does not depend on where any hidden card lies."""

import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

from bot.display.layout import Picture
from bot.display.table.live import live_table, turn_ping
from bot.display.table.panel import panel
from bot.display.table.story import history
from bot.tables import turns
from bot.tables.views import player_view, table_view
from tests.support.positions import reshuffled
from tests.support.tables import ENGLISH
from tests.wire.seeding import whole_game


def shown(message):
    return [(b.alt, b.draw()) if isinstance(b, Picture) else b for b in message.blocks]


def in_public(table):
    view = table_view(table)
    messages = (
        live_table(ENGLISH, view),
        turn_ping(ENGLISH, view, ping=True),
        history(ENGLISH, view.story, 1, None),
    )
    return list(map(shown, messages))


def in_private(table):
    return shown(panel(ENGLISH, player_view(table, table.host)))


def test_messages_and_pictures_are_the_same_wherever_unseen_cards_lie():
    rng = Random(0)
    for before, ask in whole_game(1)[:-1:12]:
        table = turns.ask(before, before.person_to_move.id, before.moves, ask, "ask")
        other = replace(table, dealt=reshuffled(table.state, rng))
        but_mine = replace(table, dealt=reshuffled(table.state, rng, but=0))

        assert other.state.hands != table.state.hands or not table.state.pile
        assert in_public(other) == in_public(table)
        assert in_private(but_mine) == in_private(table)


LEAKS = """
from bot.delivery.transport.reply import Reply
from bot.display.table.live import live_table
from bot.display.table.hand import hand_picture, hand_text
from bot.display.layout import Private, Public
from bot.display.table.panel import panel
from bot.language.words import Words
from bot.tables.views import PlayerView

async def leak(words: Words, player: PlayerView, reply: Reply) -> None:
    await reply.private(Private([hand_text(words, player.own), hand_picture(words, player.own)]))
    await reply.public(live_table(words, player.table))
    Public([hand_text(words, player.own)])  # leak
    Public([hand_picture(words, player.own)])  # leak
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
    table, _ = whole_game(1)[0]

    player = player_view(table, table.host)

    text = repr((table, table.state, player, panel(ENGLISH, player)))

    assert not [card for card in table.state.deck if repr(card) in text]

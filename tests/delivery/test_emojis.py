"""The cards are the application's own emojis, with text to stand in for them."""

import re
from io import BytesIO

from PIL import Image

from bot.config.timings import HOUR
from bot.display.cards import FACES
from bot.display.pictures.cards import draw_card
from tests.support.screens import hand, raw_text
from tests.support.tables import HANDS


def uploads(server):
    requests = server.env.http_requests
    return [each for each in requests if each.method == "POST" and each.path.endswith("/emojis")]


def test_every_card_is_a_different_picture_with_a_name_that_can_be_said():
    pictures = [draw_card(face) for face in FACES.values()]

    assert len(set(pictures)) == len({face.name for face in FACES.values()}) == len(FACES) <= 50
    assert all(re.fullmatch(r"[a-z_]{3,28}_v\d+", face.name) for face in FACES.values())
    assert all(len(each) < 256 * 1024 for each in pictures)
    assert {Image.open(BytesIO(each)).size for each in pictures} == {(128, 128)}


async def test_they_are_uploaded_once_and_found_again_and_a_turn_uploads_nothing(server):
    server.env.backend.application_emojis.clear()
    await server.restart()
    await server.restart()
    await server.deal()

    await server.tap_turn()

    assert len(uploads(server)) == len(FACES)
    assert "<:gold_" in raw_text(server.board)
    bodies = [(each.json or {}).get("data", each.json) for each in server.env.http_requests[-20:]]
    assert not any(isinstance(body, dict) and body.get("attachments") for body in bodies)


async def test_cards_are_text_for_as_long_as_discord_refuses_the_emojis(server):
    server.env.inject_error("GET", "/applications/*/emojis", status=403, code=50001)
    await server.restart()

    await server.deal(choices=["86400"])

    panel = server.panel(server.ann)
    assert ("<:" in raw_text(panel), hand(panel)) == (False, HANDS[0])
    await server.wait(HOUR)
    assert "<:ace_" in raw_text(await server.play(server.ann))


async def test_the_table_is_redrawn_in_place_once_deleted_emojis_are_uploaded_again(server):
    await server.deal(choices=["86400"])
    await server.tap_turn()
    emojis, table = server.env.backend.application_emojis, server.board
    emojis.clear()

    await server.wait(HOUR + 1)

    shown = set(map(int, re.findall(r"<:\w+:(\d+)>", raw_text(server.board))))
    assert shown and shown <= set(emojis)
    assert server.board.id == table.id

"""The table as everyone sees it: a row for each seat, and the pile."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.display.pictures.canvas import (
    FELT,
    GOLD,
    INK,
    MIST,
    RED,
    SHADE,
    WHITE,
    WIDTH,
    drawable_name,
    font,
    png,
)
from bot.language.words import Words
from game.moves import Seat
from game.view import PublicView

_MARGIN, _HEAD, _ROW, _SETS_ROW = 14, 78, 54, 44
_SETS_A_ROW = 14


def draw_table(words: Words, public: PublicView, names: Sequence[str]) -> bytes:
    heights = [_ROW + _SETS_ROW * -(-len(sets) // _SETS_A_ROW) for sets in public.sets]
    image = Image.new("RGB", (WIDTH, _HEAD + sum(heights) + 8 * len(heights) + 6), FELT)
    draw = ImageDraw.Draw(image)
    draw.text((_MARGIN + 6, _HEAD // 2), "Backstab Fish", GOLD, font(30), anchor="lm")
    pile = words.say("Pile {pile}", pile=public.pile)
    draw.text((WIDTH - _MARGIN - 6, _HEAD // 2), pile, WHITE, font(26), anchor="rm")
    _backs(draw, WIDTH - 192, _HEAD // 2, min(3, public.pile))
    top = _HEAD
    for seat, height in enumerate(heights):
        edge = GOLD if seat == public.turn else SHADE
        draw.rounded_rectangle((_MARGIN, top, WIDTH - _MARGIN, top + height), 12, SHADE, edge, 3)
        _seat(words, draw, public, seat, names[seat], top + _ROW // 2)
        _sets(draw, list(map(words.index, public.sets[seat])), top + _ROW - 2)
        top += height + 8
    return png(image)


def _seat(
    words: Words, draw: ImageDraw.ImageDraw, public: PublicView, seat: Seat, name: str, y: int
) -> None:
    size, playing = public.hand_sizes[seat], seat == public.turn
    draw.text(
        (42, y), "▶" if playing else str(seat + 1), GOLD if playing else MIST, font(22), anchor="mm"
    )
    draw.text((66, y), drawable_name(words, name, seat, 25, 300), WHITE, font(25), anchor="lm")
    _backs(draw, 380, y, min(3, size))
    draw.text((432, y), str(size) if size else words.say("out"), WHITE, font(25), anchor="lm")
    score = words.sets(public.scores[seat])
    draw.text((WIDTH - 30, y), score, GOLD if public.sets[seat] else MIST, font(25), anchor="rm")


def _backs(draw: ImageDraw.ImageDraw, x: int, y: int, count: int) -> None:
    for left in range(x, x + 9 * count, 9):
        draw.rounded_rectangle((left, y - 17, left + 25, y + 17), 4, RED, WHITE, 2)


def _sets(draw: ImageDraw.ImageDraw, sets: Sequence[str], top: int) -> None:
    for place, rank in enumerate(sets):
        x, y = 66 + 39 * (place % _SETS_A_ROW), top + _SETS_ROW * (place // _SETS_A_ROW)
        for shift in (3, 0):
            draw.rounded_rectangle(
                (x + shift, y + shift, x + shift + 31, y + shift + 35), 4, WHITE, INK
            )
        draw.text((x + 16, y + 18), rank, INK, font(20), anchor="mm")

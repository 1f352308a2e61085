"""Card faces and markers, drawn once and then reused as palette sprites."""

from functools import cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.display.pictures.canvas import BLUE, FELT, GOLD, INK, RED, WHITE, Colour, font
from bot.language.words import Words
from game.cards import JOKER, Card

CARD_WIDTH, CARD_HEIGHT = 84, 112
INDEX_WIDTH = 36
"""The strip of a card that stays in sight when another lies on it."""
TAG_HEIGHT = 24

_SUITS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣", "X": "★"}
_FACES = {"J": "♞", "Q": "♛", "K": "♚", JOKER: "☻"}
_NEW_TAG = (1, 84, INDEX_WIDTH + 1, 108)
_SMOOTHING = 3
_BLENDS = ((WHITE, INK), (WHITE, RED), (WHITE, BLUE), (GOLD, INK), (FELT, INK), (FELT, GOLD))


class Sprite(NamedTuple):
    image: Image.Image
    mask: Image.Image

    def onto(self, canvas: Image.Image, x: int, y: int) -> None:
        canvas.paste(self.image, (x, y), self.mask)


def felt(width: int, height: int) -> Image.Image:
    canvas = Image.new("P", (width, height), _colours().index(FELT))
    canvas.putpalette([channel for colour in _colours() for channel in colour])
    return canvas


@cache
def face(words: Words, card: Card, new: bool) -> Sprite:
    rank, suit = card[0], card[1]
    colour = RED if suit in "HD" else INK
    image, draw = _blank(CARD_WIDTH, CARD_HEIGHT, WHITE, INK)
    _write(draw, (19, 21), words.index(rank), 23 if rank == "T" else 30, colour)
    _write(
        draw,
        (19, 50),
        words.say("JKR") if rank == JOKER else _SUITS[suit],
        12 if rank == JOKER else 28,
        colour,
    )
    _write(draw, (58, 74), _FACES.get(rank, _SUITS[suit]), 46, colour)
    if new:
        draw.rounded_rectangle([edge * _SMOOTHING for edge in _NEW_TAG], 4 * _SMOOTHING, BLUE)
        _write(draw, (19, 96), words.say("NEW"), 12, WHITE)
    return _sprite(image)


@cache
def set_tag(width: int, text: str) -> Sprite:
    image, draw = _blank(width, TAG_HEIGHT, GOLD, GOLD)
    _write(draw, (width // 2, TAG_HEIGHT // 2), text, 18, INK)
    return _sprite(image)


def _blank(
    width: int, height: int, fill: Colour, edge: Colour
) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGBA", (width * _SMOOTHING, height * _SMOOTHING), (*edge, 0))
    draw = ImageDraw.Draw(image)
    box = (0, 0, image.width - 1, image.height - 1)
    draw.rounded_rectangle(box, 8 * _SMOOTHING, fill, edge, _SMOOTHING)
    return image, draw


def _write(
    draw: ImageDraw.ImageDraw, at: tuple[int, int], text: str, size: int, colour: Colour
) -> None:
    draw.text(
        (at[0] * _SMOOTHING, at[1] * _SMOOTHING), text, colour, font(size * _SMOOTHING), anchor="mm"
    )


def _sprite(large: Image.Image) -> Sprite:
    image = large.reduce(_SMOOTHING)
    mask = image.getchannel("A").convert("1", dither=Image.Dither.NONE)
    return Sprite(image.convert("RGB").quantize(palette=felt(1, 1), dither=Image.Dither.NONE), mask)


@cache
def _colours() -> list[Colour]:
    """Each pair of colours that meet, and the shades between them that smooth an edge."""
    return [
        (_mix(one[0], other[0], step), _mix(one[1], other[1], step), _mix(one[2], other[2], step))
        for one, other in _BLENDS
        for step in range(6)
    ]


def _mix(start: int, end: int, step: int) -> int:
    return start + (end - start) * step // 5

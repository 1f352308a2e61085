"""The colours, font and canvas that the pictures share."""

import threading
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from bot.display.names import is_right_to_left
from bot.language.words import Words
from bot.tables.players import ROBOT

Colour = tuple[int, ...]
Point = tuple[float, float]

WIDTH = 640
FELT: Colour = (19, 84, 66)
SHADE: Colour = (12, 60, 47)
WHITE: Colour = (253, 251, 245)
MIST: Colour = (170, 205, 192)
INK: Colour = (26, 28, 36)
GOLD: Colour = (255, 200, 64)
CLEAR: Colour = (0, 0, 0, 0)

_FONT = Path(__file__).with_name("DejaVuSans-Bold.ttf")
_SMOOTHING = 2


class Canvas:
    """It is drawn large and then reduced, which smooths its edges."""

    def __init__(self, width: int, height: int, colour: Colour = FELT) -> None:
        mode = "RGBA" if colour == CLEAR else "RGB"
        self._image = Image.new(mode, (width * _SMOOTHING, height * _SMOOTHING), colour)
        self._draw = ImageDraw.Draw(self._image)

    def write(self, at: Point, text: str, colour: Colour, size: int, anchor: str = "mm") -> None:
        self._draw.text(_scaled([at])[0], text, colour, font(size * _SMOOTHING), anchor)

    def line(self, points: Iterable[Point], colour: Colour, width: int) -> None:
        self._draw.line(_scaled(points), colour, width * _SMOOTHING, joint="curve")

    def polygon(self, points: Iterable[Point], colour: Colour) -> None:
        self._draw.polygon(_scaled(points), colour)

    def ellipse(self, corners: Iterable[Point], colour: Colour) -> None:
        self._draw.ellipse(_scaled(corners), colour)

    def box(
        self, corners: Iterable[Point], radius: int, colour: Colour, edge: Colour | None = None
    ) -> None:
        radius, width = radius * _SMOOTHING, 5 * _SMOOTHING
        self._draw.rounded_rectangle(_scaled(corners), radius, colour, edge, width)

    def png(self) -> bytes:
        self._image.reduce(_SMOOTHING).save(file := BytesIO(), "PNG", compress_level=1)
        return file.getvalue()


def _scaled(points: Iterable[Point]) -> list[Point]:
    return [(x * _SMOOTHING, y * _SMOOTHING) for x, y in points]


def font(size: int) -> ImageFont.FreeTypeFont:
    """Each thread has its own, because a Pillow font must not be used by two at once."""
    return _font(size, threading.get_ident())


@lru_cache(maxsize=64)
def _font(size: int, thread: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONT, size, layout_engine=ImageFont.Layout.BASIC)


def drawable_name(words: Words, label: str, seat: int, size: int, width: int) -> str:
    """A name cut to fit. Where the font lacks most of it, the seat's number stands in."""
    name = unicodedata.normalize("NFKC", label.replace(f" {ROBOT}", ""))
    letters = [letter for letter in name.partition(" #")[0] if letter.isalnum()]
    kept = " ".join("".join(filter(_can_draw, name)).split())
    if not kept or sum(map(_can_draw, letters)) * 2 < len(letters):
        return words.say("Player {number}", number=seat + 1)
    mark = " " + words.say("(bot)") if ROBOT in label else ""
    while len(kept) > 2 and font(size).getlength(kept + mark) > width:
        kept = kept[:-2].rstrip() + "…"
    return kept + mark


@lru_cache(maxsize=2048)
def _can_draw(letter: str) -> bool:
    # The basic layout would draw right-to-left scripts backwards, and pile up stray accents.
    if is_right_to_left(letter) or unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return False
    return _glyph(letter) != _glyph("\U0010ffff")


def _glyph(letter: str) -> bytes:
    return bytes(font(16).getmask(letter))

"""The card emojis. They are seen at about 22 px, so each is one large letter and little else."""

from functools import cache

from PIL import Image, ImageDraw

from bot.display.cards import Face
from bot.display.pictures.canvas import GOLD, INK, WHITE, font, png

_SIZE, _SMOOTHING = 128, 2
_CARD = (10, 4, 117, 123)
_FOLD = 32
_GREEN, _GREY, _BROWN = (22, 122, 92), (120, 126, 138), (122, 72, 0)


@cache
def draw_card(face: Face) -> bytes:
    """Each has an edge that shows on a light theme. A gold one also has a folded corner."""
    image = Image.new("RGBA", (_SIZE * _SMOOTHING,) * 2)
    draw = ImageDraw.Draw(image)
    left, top, right, bottom = (edge * _SMOOTHING for edge in _CARD)
    if face.letter is None:
        fill, edge = _GREEN, (150, 214, 190)
    else:
        fill, edge = (GOLD, _BROWN) if face.gold else (WHITE, _GREY)
    draw.rounded_rectangle((left, top, right, bottom), 16 * _SMOOTHING, fill, edge, 5 * _SMOOTHING)
    if face.gold:
        fold = _FOLD * _SMOOTHING
        crease = [(right - fold, top), (right, top + fold)]
        draw.polygon([*crease, (right + 1, top + fold), (right + 1, top)], (0, 0, 0, 0))
        draw.polygon([*crease, (right - fold, top + fold)], _BROWN)
    if face.letter is None:
        _fish(draw)
    else:
        size = 68 if len(face.letter) > 1 else 88
        # J and Q reach below the line, and a gold letter keeps clear of the fold.
        x, y = 64 - 2 * face.gold, (58 if face.letter in ("J", "Q") else 65) + 4 * face.gold
        at = x * _SMOOTHING, y * _SMOOTHING
        draw.text(at, face.letter, INK, font(size * _SMOOTHING), "mm")
    return png(image.reduce(_SMOOTHING))


def _fish(draw: ImageDraw.ImageDraw) -> None:
    def scaled(*numbers: int) -> list[int]:
        return [number * _SMOOTHING for number in numbers]

    draw.ellipse(scaled(22, 44, 86, 84), WHITE)
    draw.polygon(scaled(76, 64, 106, 42, 106, 86), WHITE)
    draw.ellipse(scaled(34, 56, 43, 65), _GREEN)

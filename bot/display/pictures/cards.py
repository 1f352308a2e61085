"""The card emojis. They are seen at about 22 px, so each is one large letter and little else."""

from functools import cache

from bot.display.cards import Face
from bot.display.pictures.canvas import CLEAR, GOLD, INK, WHITE, Canvas

_SIZE = 128
_LEFT, _TOP, _RIGHT, _BOTTOM = 10, 4, 117, 123
_FOLD = 32
_GREY, _BROWN = (120, 126, 138), (122, 72, 0)


@cache
def draw_card(face: Face) -> bytes:
    """Each has an edge that shows on a light theme. A gold one also has a folded corner."""
    canvas, corners = Canvas(_SIZE, _SIZE, CLEAR), [(_LEFT, _TOP), (_RIGHT, _BOTTOM)]
    canvas.box(corners, 16, *((GOLD, _BROWN) if face.gold else (WHITE, _GREY)))
    if face.gold:
        crease = [(_RIGHT - _FOLD, _TOP), (_RIGHT, _TOP + _FOLD)]
        canvas.polygon([*crease, (_RIGHT + 0.5, _TOP + _FOLD), (_RIGHT + 0.5, _TOP)], CLEAR)
        canvas.polygon([*crease, (_RIGHT - _FOLD, _TOP + _FOLD)], _BROWN)
    # J and Q reach below the line, and a gold letter keeps clear of the fold.
    x, y = 64 - 2 * face.gold, (58 if face.letter in ("J", "Q") else 65) + 4 * face.gold
    canvas.write((x, y), face.letter, INK, 68 if len(face.letter) > 1 else 88)
    return canvas.png()

"""The score race. Each line ends at its player's name, so nothing depends on colour."""

from collections.abc import Sequence

from bot.display.pictures.canvas import GOLD, MIST, SHADE, WHITE, WIDTH, Canvas, drawable_name
from bot.language.words import Words

_HEIGHT = 420
_LEFT, _RIGHT, _TOP, _BOTTOM = 46, 380, 72, 376
_LABEL_X, _LABEL_HEIGHT = 404, 30
_COLOURS = (
    *(GOLD, (120, 200, 255), (255, 140, 130), WHITE, (190, 160, 255)),
    *((150, 230, 130), (255, 170, 220), (255, 165, 80), (110, 230, 220), MIST),
)


def draw_race(words: Words, race: Sequence[Sequence[int]], names: Sequence[str]) -> bytes:
    final = race[-1]
    top_score = max(1, *final)
    order = sorted(range(len(names)), key=lambda seat: -final[seat])
    canvas = Canvas(WIDTH, _HEIGHT)

    def height(score: int) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * score / top_score

    canvas.write((20, 32), words.say("The race for sets"), GOLD, 28, "lm")
    canvas.write((_LEFT, 402), words.say("deal"), MIST, 18, "lm")
    canvas.write((_RIGHT, 402), words.say("turn {number}", number=len(race) - 1), MIST, 18, "rm")
    for score in range(0, top_score + 1, 1 + top_score // 7):
        canvas.line([(_LEFT, height(score)), (_RIGHT, height(score))], SHADE, 2)
        canvas.write((_LEFT - 10, height(score)), str(score), MIST, 18, "rm")
    labels = _spread([height(final[seat]) for seat in order])
    for place, seat in reversed(list(enumerate(order))):
        # Nudged apart, so that equal scores do not hide each other.
        nudge = (place - len(order) / 2) * min(3, 14 / len(order))
        points = [
            (_LEFT + (_RIGHT - _LEFT) * turn / (len(race) - 1), height(row[seat]) + nudge)
            for turn, row in enumerate(race)
        ]
        canvas.line(
            [*points, (_LABEL_X - 6, labels[place])], _COLOURS[place], 4 if place == 0 else 3
        )
        label = f"{final[seat]}  {drawable_name(words, names[seat], seat, 21, 180)}"
        canvas.write((_LABEL_X, labels[place]), label, _COLOURS[place], 21, "lm")
    return canvas.png()


def _spread(heights: list[float]) -> list[float]:
    """Moves labels, given top first, just far enough apart to be read."""
    spread: list[float] = []
    for place, height in enumerate(heights):
        lowest = _BOTTOM + 10 - _LABEL_HEIGHT * (len(heights) - 1 - place)
        spread.append(min(lowest, max(height, spread[-1] + _LABEL_HEIGHT) if spread else height))
    return spread

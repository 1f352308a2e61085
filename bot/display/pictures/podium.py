"""A night's podium. People who share a place share its step."""

from collections.abc import Sequence

from bot.display.pictures.canvas import GOLD, INK, MIST, SHADE, WHITE, WIDTH, Canvas, drawable_name
from bot.language.words import Words

_HEIGHT, _FLOOR, _STEP_WIDTH = 380, 356, 196
_NAME_SIZE, _LINE, _LINES = 27, 36, 3
# By place: the middle of the step, its height and its colour.
_STEPS = {
    1: (WIDTH // 2, 170, GOLD),
    2: (WIDTH // 2 - _STEP_WIDTH - 6, 120, (205, 212, 220)),
    3: (WIDTH // 2 + _STEP_WIDTH + 6, 80, (214, 146, 90)),
}


def draw_podium(words: Words, placed: Sequence[tuple[int, str]]) -> bytes:
    canvas = Canvas(WIDTH, _HEIGHT)

    canvas.write((WIDTH / 2, 38), words.say("Game night"), MIST, 28)
    for place, (middle, height, colour) in _STEPS.items():
        names = [_name(words, name, place) for at, name in placed if at == place]
        if len(names) > _LINES:
            names[_LINES - 1 :] = [f"+{len(names) - _LINES + 1}"]
        top, half = _FLOOR - height, _STEP_WIDTH // 2
        box = [(middle - half, top), (middle + half, _FLOOR + 20)]
        canvas.box(box, 12, colour if names else SHADE)
        if names:
            canvas.write((middle, top + height / 2), str(place), INK, 28 + height // 4)
        for line, name in enumerate(reversed(names)):
            canvas.write(
                (middle, top - 26 - line * _LINE), name, GOLD if place == 1 else WHITE, _NAME_SIZE
            )
    canvas.box([(0, _FLOOR), (WIDTH, _HEIGHT)], 0, SHADE)
    return canvas.png()


def _name(words: Words, label: str, place: int) -> str:
    drawn = drawable_name(words, label, place, _NAME_SIZE, _STEP_WIDTH)
    # There are no seats here to stand in for a name. The text below the picture has it.
    return "★" if drawn == words.say("Player {number}", number=place + 1) else drawn

"""A night's podium. People who share a place share its step."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.display.pictures.canvas import (
    FELT,
    GOLD,
    INK,
    MIST,
    SHADE,
    WHITE,
    WIDTH,
    drawable_name,
    font,
    png,
)
from bot.language.words import Words

_HEIGHT, _FLOOR, _STEP_WIDTH = 380, 356, 196
_SMOOTHING = 2
_NAME_SIZE, _LINE, _LINES = 27, 36, 3
# By place: the middle of the step, its height and its colour.
_STEPS = {
    1: (WIDTH // 2, 170, GOLD),
    2: (WIDTH // 2 - _STEP_WIDTH - 6, 120, (205, 212, 220)),
    3: (WIDTH // 2 + _STEP_WIDTH + 6, 80, (214, 146, 90)),
}


def draw_podium(words: Words, placed: Sequence[tuple[int, str]]) -> bytes:
    image = Image.new("RGB", (WIDTH * _SMOOTHING, _HEIGHT * _SMOOTHING), FELT)
    draw = ImageDraw.Draw(image)

    def write(x: float, y: float, text: str, colour: tuple[int, int, int], size: int) -> None:
        draw.text((x * _SMOOTHING, y * _SMOOTHING), text, colour, font(size * _SMOOTHING), "mm")

    write(WIDTH / 2, 38, words.say("Game night"), MIST, 28)
    for place, (middle, height, colour) in _STEPS.items():
        names = [_name(words, name, place) for at, name in placed if at == place]
        if len(names) > _LINES:
            names[_LINES - 1 :] = [f"+{len(names) - _LINES + 1}"]
        top, half = _FLOOR - height, _STEP_WIDTH // 2
        box = [edge * _SMOOTHING for edge in (middle - half, top, middle + half, _FLOOR + 20)]
        draw.rounded_rectangle(box, 12 * _SMOOTHING, colour if names else SHADE)
        if names:
            write(middle, top + height / 2, str(place), INK, 28 + height // 4)
        for line, name in enumerate(reversed(names)):
            write(middle, top - 26 - line * _LINE, name, GOLD if place == 1 else WHITE, _NAME_SIZE)
    draw.rectangle((0, _FLOOR * _SMOOTHING, *image.size), SHADE)
    return png(image.reduce(_SMOOTHING))


def _name(words: Words, label: str, place: int) -> str:
    drawn = drawable_name(words, label, place, _NAME_SIZE, _STEP_WIDTH)
    # There are no seats here to stand in for a name. The text below the picture has it.
    return "★" if drawn == words.say("Seat {number}", number=place + 1) else drawn

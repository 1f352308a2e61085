"""A person's rating, game by game, so that a month away is not most of the picture."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.display.pictures.canvas import FELT, GOLD, MIST, SHADE, WIDTH, Colour, font, png
from bot.language.words import Words
from bot.standings.boards import RatingPoint

_HEIGHT = 320
_LEFT, _RIGHT, _TOP, _BOTTOM = 88, 540, 74, 264
_SMOOTHING = 2
_STEPS = (10, 25, 50, 100, 250, 500)


def draw_rating(words: Words, points: Sequence[RatingPoint]) -> bytes:
    """It takes two points or more."""
    ratings = [point.rating for point in points]
    step = next((each for each in _STEPS if max(ratings) - min(ratings) <= 3 * each), 1000)
    low, high = (min(ratings) - 1) // step * step, (max(ratings) // step + 1) * step
    image = Image.new("RGB", (WIDTH * _SMOOTHING, _HEIGHT * _SMOOTHING), FELT)
    draw = ImageDraw.Draw(image)

    def height(rating: int) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (rating - low) / (high - low)

    def line(path: Sequence[tuple[float, float]], colour: Colour, width: int) -> None:
        scaled = [(x * _SMOOTHING, y * _SMOOTHING) for x, y in path]
        draw.line(scaled, colour, width * _SMOOTHING, joint="curve")

    def write(x: float, y: float, text: str, colour: Colour, size: int, anchor: str) -> None:
        draw.text((x * _SMOOTHING, y * _SMOOTHING), text, colour, font(size * _SMOOTHING), anchor)

    write(20, 32, words.say("Rating, game by game"), GOLD, 28, "lm")
    for rating in range(low, high + 1, step):
        line([(_LEFT, height(rating)), (_RIGHT, height(rating))], SHADE, 2)
        write(_LEFT - 12, height(rating), str(rating), MIST, 20, "rm")
    write(_LEFT, 296, words.month(points[0].month), MIST, 20, "lm")
    if points[-1].month != points[0].month:
        write(_RIGHT, 296, words.month(points[-1].month), MIST, 20, "rm")
    across = (_RIGHT - _LEFT) / (len(ratings) - 1)
    line([(_LEFT + across * at, height(each)) for at, each in enumerate(ratings)], GOLD, 4)
    draw.circle((_RIGHT * _SMOOTHING, height(ratings[-1]) * _SMOOTHING), 7 * _SMOOTHING, GOLD)
    write(_RIGHT + 14, height(ratings[-1]), str(ratings[-1]), GOLD, 26, "lm")
    return png(image.reduce(_SMOOTHING))

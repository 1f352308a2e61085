"""A person's rating, game by game, so that a month away is not most of the picture."""

from collections.abc import Sequence

from bot.display.pictures.canvas import GOLD, MIST, SHADE, WIDTH, Canvas
from bot.language.words import Words
from bot.standings.boards import RatingPoint

_HEIGHT = 320
_LEFT, _RIGHT, _TOP, _BOTTOM = 88, 540, 74, 264
_STEPS = (10, 25, 50, 100, 250, 500)


def draw_rating(words: Words, points: Sequence[RatingPoint]) -> bytes:
    """It takes two points or more."""
    ratings = [point.rating for point in points]
    step = next((each for each in _STEPS if max(ratings) - min(ratings) <= 3 * each), 1000)
    low, high = (min(ratings) - 1) // step * step, (max(ratings) // step + 1) * step
    canvas = Canvas(WIDTH, _HEIGHT)

    def height(rating: int) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (rating - low) / (high - low)

    canvas.write((20, 32), words.say("Rating, game by game"), GOLD, 28, "lm")
    for rating in range(low, high + 1, step):
        canvas.line([(_LEFT, height(rating)), (_RIGHT, height(rating))], SHADE, 2)
        canvas.write((_LEFT - 12, height(rating)), str(rating), MIST, 20, "rm")
    canvas.write((_LEFT, 296), words.month(points[0].month), MIST, 20, "lm")
    if points[-1].month != points[0].month:
        canvas.write((_RIGHT, 296), words.month(points[-1].month), MIST, 20, "rm")
    across = (_RIGHT - _LEFT) / (len(ratings) - 1)
    canvas.line([(_LEFT + across * at, height(each)) for at, each in enumerate(ratings)], GOLD, 4)
    end = height(ratings[-1])
    canvas.ellipse([(_RIGHT - 7, end - 7), (_RIGHT + 7, end + 7)], GOLD)
    canvas.write((_RIGHT + 14, end), str(ratings[-1]), GOLD, 26, "lm")
    return canvas.png()

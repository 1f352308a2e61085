"""Compares a review's chances with what happened: python -m tests.tools.calibration"""

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean

from game.analysis.game_review import JudgedAsk, judge_asks
from tests.tools.styles import STYLES, game_of

GAMES = 10
BANDS = 5


def gaps(asks: Iterable[JudgedAsk]) -> list[tuple[int, float]]:
    """For each band of uncertain asks: how many, and their share of hits less their mean chance."""
    bands = defaultdict(list)
    for each in asks:
        if 0 < each.chance < 1:
            bands[int(each.chance * BANDS)].append(each.hit - each.chance)
    return [(len(band), fmean(band)) for _, band in sorted(bands.items())]


def error(asks: Iterable[JudgedAsk]) -> float:
    """The mean gap. Certain asks are left out, since they would only flatter it."""
    counts, sizes = zip(*gaps(asks), strict=True)
    return fmean(map(abs, sizes), counts)


def _print_row(name: str, asks: list[JudgedAsk]) -> None:
    bands = "  ".join(f"{gap:+.3f} of {count:<5}" for count, gap in gaps(asks))
    print(f"{name:<10} error {error(asks):.3f}   {bands}", flush=True)


if __name__ == "__main__":
    pooled = []
    for style in STYLES:
        asks = [each for seed in range(GAMES) for each in judge_asks(game_of(style, seed))]
        _print_row(style, asks)
        pooled += asks
    _print_row("all", pooled)

"""Measures whether the judge's advice wins games: python -m tests.tools.advice MEASURE

mend      A player changes only the asks that its review calls mistakes, against three of its kind.
hints     A player follows every hint, against three of `normal`.
accuracy  Each level's accuracy, against three of `normal`.
"""

from argparse import ArgumentParser
from dataclasses import dataclass
from random import Random
from statistics import fmean, stdev

import game
from game.analysis.game_review import review_game
from game.analysis.judge import Judge, advise
from tests.tools.newcomers import follower
from tests.tools.styles import bluffer

MENDED = {
    "normal": "normal",
    "easy": "easy",
    "sharp": "sharp",
    "follower": follower,
    "bluffer": bluffer,
}


@dataclass(eq=False)
class Pupil:
    """Plays in some style, but makes the better ask in place of each mistake."""

    style: game.Level | game.Player
    asks: int = 0
    changed: int = 0

    def __call__(self, view: game.SeatView, rng: Random) -> game.Move:
        style = self.style
        move = style(view, rng) if callable(style) else game.choose_move(view, style, rng)
        if not isinstance(move, game.Ask):
            return move
        mistake = Judge(view).mistake(move)
        self.asks += 1
        self.changed += mistake is not None
        return mistake.better if mistake else move


def hinted(view: game.SeatView, rng: Random) -> game.Move:
    return advise(view).move


def accuracies(player: game.Level | game.Player, rules: game.HouseRules, games: int) -> list[float]:
    """One for each game in which the player asked. The dealer is random, so it keeps seat 0."""
    seated = [player, "normal", "normal", "normal"]
    finals = (game.play_game(rules, seated, Random(seed)) for seed in range(games))
    each = (review_game(game.Record(("",) * 4, final), [0]).accuracy for final in finals)
    return [one for one in each if one is not None]


def main() -> None:
    parser = ArgumentParser(prog="python -m tests.tools.advice", description=__doc__)
    parser.add_argument("measure", choices=("mend", "hints", "accuracy"))
    parser.add_argument("--style", choices=MENDED, default="normal", help="for mend")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--decks", type=int, default=1)
    chosen = parser.parse_args()
    rules = game.HouseRules(chosen.decks)
    if chosen.measure == "mend":
        pupil = Pupil(MENDED[chosen.style])
        results = game.Match([pupil, *[pupil.style] * 3], rules, seed=1).play(chosen.games)
        print(f"wins {results.win_share(pupil)}, changed {pupil.changed / pupil.asks:.1%}")
    elif chosen.measure == "hints":
        results = game.Match([hinted, *["normal"] * 3], rules, seed=1).play(chosen.games)
        print(f"wins {results.win_share(hinted)}")
    else:
        for level in game.LEVELS:
            each = accuracies(level, rules, chosen.games)
            print(f"{level}: {fmean(each):.1%} ± {1.96 * stdev(each) / len(each) ** 0.5:.1%}")


if __name__ == "__main__":
    main()

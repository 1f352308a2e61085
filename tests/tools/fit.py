"""Fits `hard`'s weights from nothing: python -m tests.tools.fit

It prints a `WORTH` for game/computer/hard.py.
"""

import sys
from argparse import ArgumentParser
from random import Random
from typing import Literal, NamedTuple

import game
from game.computer import fitting
from game.computer.hard import Prospects
from tests.tools.styles import bluffer

SEED, ROUNDS = 2, 100


class Opposition(NamedTuple):
    player: game.Level | game.Player | Literal["itself"]
    seats: int
    decks: int

    def sets_won(self, learner: game.Player, twin: game.Player, rng: Random) -> int:
        """The dealer is random, so seat 0 is as good as any."""
        others = [twin if self.player == "itself" else self.player] * (self.seats - 1)
        return len(game.play_game(game.HouseRules(self.decks), [learner, *others], rng).sets[0])


GAMES_IN_A_ROUND = {
    Opposition("normal", seats=4, decks=2): 14,
    Opposition("sharp", seats=4, decks=2): 12,
    Opposition("itself", seats=4, decks=2): 2,
    Opposition("normal", seats=4, decks=1): 4,
    Opposition("sharp", seats=4, decks=1): 2,
    Opposition("itself", seats=4, decks=1): 2,
    Opposition("easy", seats=4, decks=2): 1,
    Opposition(bluffer, seats=4, decks=2): 1,
    Opposition("normal", seats=8, decks=2): 2,
}


def refit(rounds: int, seed: int) -> Prospects:
    trials = [each.sets_won for each, games in GAMES_IN_A_ROUND.items() for _ in range(games)]
    worth = fitting.NOTHING
    for number, result in enumerate(fitting.fit(trials, rounds, Random(f"fit {seed}")), 1):
        print(f"Round {number} of {rounds}: {result.sets:.2f} sets a game", file=sys.stderr)
        worth = result.worth
    return Prospects._make(round(weight, 2) for weight in worth)


if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m tests.tools.fit", description=__doc__)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="of 40 games each")
    chosen = parser.parse_args()
    fitted = refit(chosen.rounds, chosen.seed)
    lines = (f"    {name}={weight}," for name, weight in fitted._asdict().items())
    print("WORTH = Prospects(", *lines, ")", sep="\n")

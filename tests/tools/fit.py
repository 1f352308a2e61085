"""Fits `hard`'s weights from nothing, and measures them: python -m tests.tools.fit

The same seed gives the same weights. They are printed ready to paste into game/computer/hard.py.
"""

import sys
from argparse import ArgumentParser
from random import Random
from typing import NamedTuple

from game.computer import Level, Player, fitting
from game.computer.hard import Prospects
from game.house import HouseRules
from game.simulation import play_game, share_of_the_win, wilson_interval


class Opposition(NamedTuple):
    level: Level
    seats: int
    decks: int

    def sets_won(self, player: Player, rng: Random) -> int:
        """The dealer is random, so seat 0 is as good as any."""
        return len(play_game(HouseRules(self.decks), self._line_up(player), rng).sets[0])

    def wins(self, player: Player, games: int) -> float:
        """Over the deals and seats of `simulate --seed 1`, which no fit plays."""
        line_up, wins = self._line_up(player), 0.0
        for number in range(games):
            shift = number % self.seats
            seated = line_up[shift:] + line_up[:shift]
            state = play_game(HouseRules(self.decks), seated, Random(f"1 {number}"))
            wins += share_of_the_win(state, seated.index(player))
        return wins

    def _line_up(self, player: Player) -> list[Level | Player]:
        return [player, *[self.level] * (self.seats - 1)]


GAMES_IN_A_ROUND = {
    Opposition("normal", seats=4, decks=2): 26,
    Opposition("normal", seats=4, decks=1): 8,
    Opposition("normal", seats=8, decks=2): 4,
    Opposition("easy", seats=4, decks=2): 2,
}
MEASURED = [opposition for opposition in GAMES_IN_A_ROUND if opposition.level == "normal"]


def refit(rounds: int, seed: int) -> Prospects:
    matches = [each.sets_won for each, games in GAMES_IN_A_ROUND.items() for _ in range(games)]
    worth = fitting.NOTHING
    for number, result in enumerate(fitting.fit(matches, rounds, Random(f"fit {seed}")), 1):
        print(f"Round {number} of {rounds}: {result.sets:.2f} sets a game", file=sys.stderr)
        worth = result.worth
    return Prospects._make(round(weight, 2) for weight in worth)


def measure(worth: Prospects, games: int) -> None:
    for opposition in MEASURED:
        wins = opposition.wins(fitting.player(worth), games)
        low, high = wilson_interval(wins, games)
        table = f"{opposition.seats} seats, decks {opposition.decks}"
        print(f"{table}: {wins / games:.1%} ({low:.1%} to {high:.1%})", flush=True)


def main(arguments: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tests.tools.fit", description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rounds", type=int, default=120, help="of 40 games each")
    parser.add_argument("--games", type=int, default=2000, help="to measure each table, or 0")
    chosen = parser.parse_args(arguments)
    worth = refit(chosen.rounds, chosen.seed)
    lines = (f"    {name}={weight}," for name, weight in worth._asdict().items())
    print("WORTH = Prospects(", *lines, ")", sep="\n", flush=True)
    if chosen.games > 0:
        measure(worth, chosen.games)


if __name__ == "__main__":
    main(sys.argv[1:])

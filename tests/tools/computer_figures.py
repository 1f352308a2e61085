"""The benchmark's part on computers: how long they think, and how long a lone person waits."""

import time
from random import Random
from statistics import median, quantiles

from bot.config.timings import Timings
from game import LEVELS, HouseRules, choose_move, play_game
from tests.tools import waiting


def report():
    for seats in (4, 10):
        for level in LEVELS:
            decisions, waits = [], []
            for seed in range(30):
                _play(seats, level, Random(seed), decisions, waits)
            seconds = [Timings().tables.computers_pause + sum(wait) for wait in waits]
            print(
                f"{level}, {seats} seats: decision {quantiles(decisions, n=100)[98] * 1000:.1f} ms "
                f"at the 99th percentile; a lone person waits {median(seconds):.2f} s "
                f"({median(map(len, waits)):.0f} turns), at worst {max(seconds):.2f} s "
                f"({max(map(len, waits))} turns)"
            )


def _play(seats, level, rng, decisions, waits):
    """Seat 0 stands for the person, and plays as `normal` does."""

    def person(view, rng):
        if waits[-1]:
            waits.append([])
        return waiting.person(view, rng)

    def computer(view, rng):
        began = time.perf_counter()
        move = choose_move(view, level, rng)
        if view.may_ask:
            decisions.append(time.perf_counter() - began)
            waits[-1].append(decisions[-1])
        return move

    waits.append([])
    play_game(HouseRules(), [person, *[computer] * (seats - 1)], rng)

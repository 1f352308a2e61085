"""Measures how many turns computers give a lone person: python -m tests.tools.waiting"""

from random import Random
from statistics import fmean

import game
from game.computer import move_among
from game.events import WentOut

TABLES = ((4, 2, 100), (4, 1, 100), (10, 2, 30))
"""Seats, decks and games."""


def person(view: game.SeatView, rng: Random) -> game.Move:
    """Plays as `normal` does, but may ask anyone."""
    return move_among(view, view.targets, "normal", rng)


def share_and_longest_wait(state: game.State) -> tuple[float, int]:
    """Seat 0's, for as long as it has cards."""
    events = state.events
    until = events.index(WentOut(0)) if WentOut(0) in events else None
    turns = "".join("x-"[bool(e.seat)] for e in events[:until] if isinstance(e, game.Asked))
    return turns.count("x") / len(turns), max(map(len, turns.split("x")))


def main() -> None:
    for seats, decks, games in TABLES:
        for level in game.LEVELS:
            rules, seated = game.HouseRules(decks), [person, *[level] * (seats - 1)]
            finals = (game.play_game(rules, seated, Random(seed)) for seed in range(games))
            shares, waits = zip(*map(share_and_longest_wait, finals), strict=True)
            print(
                f"{seats} seats, decks {decks}, {level}: {fmean(shares):.1%} of the turns, "
                f"at least {min(shares):.1%}; longest wait {max(waits)}"
            )


if __name__ == "__main__":
    main()

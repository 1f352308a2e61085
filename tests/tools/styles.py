"""Players of differing habits, for checking what must hold however people play."""

from random import Random

import game
from game.computer.memory import normal_ask
from tests.tools.newcomers import follower, go_fisher


def keeper(view: game.SeatView, rng: Random) -> game.Move:
    """Asks as `normal` does, and keeps its sets on most turns."""
    if view.may_ask:
        return normal_ask(view, rng)
    if rng.random() < 0.7:
        return game.End()
    return game.choose_move(view, "normal", rng)


def bluffer(view: game.SeatView, rng: Random) -> game.Move:
    """Plays as `easy` does, but a third of its asks are for anything at all."""
    legal = game.legal_moves(view)
    if legal.targets and rng.random() < 1 / 3:
        return game.Ask(rng.choice(legal.targets), rng.randint(1, 3), rng.choice(legal.ranks))
    return game.choose_move(view, "easy", rng)


STYLES = {
    "beginner": ["beginner"],
    "easy": ["easy"],
    "normal": ["normal"],
    "sharp": ["sharp"],
    "hard": ["hard"],
    "newcomers": [go_fisher, follower],
    "keepers": [keeper],
    "bluffers": [bluffer],
    "mixed": [keeper, bluffer, "beginner", "hard"],
}


def game_of(
    style: str, seed: int, seats: int = 4, rules: game.HouseRules | None = None
) -> game.Record:
    seated = (STYLES[style] * seats)[:seats]
    state = game.play_game(rules or game.HouseRules(), seated, Random(f"{style} {seed}"))
    return game.Record(tuple(f"Seat {seat}" for seat in range(seats)), state)

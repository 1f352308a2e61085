"""Tables of differing habits, for checking what must hold however people play."""

from random import Random

from game.computer import choose_move
from game.computer.memory import normal_ask
from game.house import HouseRules
from game.legal import legal_moves
from game.moves import Ask, End, Move
from game.record import Record
from game.simulation import play_game
from game.view import SeatView
from tests.tools.newcomers import follower, go_fisher


def keeper(view: SeatView, rng: Random) -> Move:
    """Asks as `normal` does, and keeps its sets on most turns."""
    if view.may_ask:
        return normal_ask(view, rng)
    if rng.random() < 0.7:
        return End()
    return choose_move(view, "normal", rng)


def bluffer(view: SeatView, rng: Random) -> Move:
    """Plays as `easy` does, but a third of its asks are for anything at all."""
    legal = legal_moves(view)
    if legal.targets and rng.random() < 1 / 3:
        return Ask(rng.choice(legal.targets), rng.randint(1, 3), rng.choice(legal.ranks))
    return choose_move(view, "easy", rng)


STYLES = {
    "beginner": ["beginner"],
    "easy": ["easy"],
    "normal": ["normal"],
    "hard": ["hard"],
    "newcomers": [go_fisher, follower],
    "keepers": [keeper],
    "bluffers": [bluffer],
    "mixed": [keeper, bluffer, "beginner", "hard"],
}


def game_of(style: str, seed: int, seats: int = 4, rules: HouseRules | None = None) -> Record:
    seated = (STYLES[style] * seats)[:seats]
    state = play_game(rules or HouseRules(), seated, Random(f"{style} {seed}"))
    return Record(tuple(f"Seat {seat}" for seat in range(seats)), state)

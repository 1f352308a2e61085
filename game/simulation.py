"""Whole games between computers, and how sure one can be of their win shares."""

from collections.abc import Sequence
from math import sqrt
from random import Random

from game.computer import Level, Player, choose_move
from game.house import HouseRules
from game.moves import Seat
from game.rules import State, play, shuffle_and_deal
from game.view import public_view, seat_view


def play_game(rules: HouseRules, players: Sequence[Level | Player], rng: Random) -> State:
    state = shuffle_and_deal(rules, len(players), rng)
    while not state.finish:
        player, view = players[state.turn], seat_view(state, state.turn)
        state = play(
            state, player(view, rng) if callable(player) else choose_move(view, player, rng)
        )
    return state


def share_of_the_win(state: State, seat: Seat) -> float:
    winners = public_view(state).winners
    return 1 / len(winners) if seat in winners else 0


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    """The 95% interval for a win share. Split ties only make it a little too wide."""
    z, share = 1.96, wins / games
    centre = share + z * z / (2 * games)
    spread = z * sqrt(max(0, share * (1 - share)) / games + (z / (2 * games)) ** 2)
    scale = 1 + z * z / games
    return max(0, (centre - spread) / scale), min(1, (centre + spread) / scale)

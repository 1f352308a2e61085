"""Backstab Fish as a library: the rules, the computer players and the game record.

>>> import random, game
>>> rng = random.Random(1)
>>> state = game.shuffle_and_deal(game.HouseRules(), 4, rng)
>>> while not state.finish:
...     view = game.seat_view(state, state.turn)
...     state = game.play(state, game.choose_move(view, "normal", rng))
>>> sum(game.public_view(state).scores)
26

The names in `__all__` are the public API, and the modules under `game` are internal. Nothing here
does I/O or needs more than the standard library. See docs/your-own-player.md.
"""

from game.analysis.ask_chance import ask_chance
from game.analysis.proven import proven_cards
from game.cards import RANKS, Card, Rank, rank_counts
from game.computer import LEVELS, Level, Player, choose_move
from game.errors import BadSetup, IllegalMove
from game.events import Asked, Event, Finish, Laid
from game.house import HouseRules
from game.legal import LegalMoves, legal_moves
from game.moves import Ask, End, Lay, Move, Seat, Time, parse_move
from game.record import BadRecord, Record, positions, replay
from game.rules import State, deal, play, shuffle_and_deal
from game.simulation import Match, PlayerError, Results, WinShare, play_game
from game.view import PublicView, SeatView, public_view, seat_view

__all__ = [
    "LEVELS",
    "RANKS",
    "Ask",
    "Asked",
    "BadRecord",
    "BadSetup",
    "Card",
    "End",
    "Event",
    "Finish",
    "HouseRules",
    "IllegalMove",
    "Laid",
    "Lay",
    "LegalMoves",
    "Level",
    "Match",
    "Move",
    "Player",
    "PlayerError",
    "PublicView",
    "Rank",
    "Record",
    "Results",
    "Seat",
    "SeatView",
    "State",
    "Time",
    "WinShare",
    "ask_chance",
    "choose_move",
    "deal",
    "legal_moves",
    "parse_move",
    "play",
    "play_game",
    "positions",
    "proven_cards",
    "public_view",
    "rank_counts",
    "replay",
    "seat_view",
    "shuffle_and_deal",
]

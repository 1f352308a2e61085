"""Reads what players type, given a vocabulary. What has two readings is left open."""

from game.phrases.asks import read_ask
from game.phrases.cards import means_all, read_rank
from game.phrases.names import SeatNames, names_in_full, seat_labels
from game.phrases.partial import PartialAsk
from game.phrases.players import find_players
from game.phrases.text import fold
from game.phrases.vocabulary import Cue, Role, Vocabulary

__all__ = [
    "Cue",
    "PartialAsk",
    "Role",
    "SeatNames",
    "Vocabulary",
    "find_players",
    "fold",
    "means_all",
    "names_in_full",
    "read_ask",
    "read_rank",
    "seat_labels",
]

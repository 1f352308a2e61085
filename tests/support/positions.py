"""Positions and stacked decks, written as ranks: "A A 9"."""

from random import Random

from game.cards import RANKS
from game.house import HouseRules
from game.rules import HAND_SIZE, State

STANDARD = HouseRules()


def position(hands, pile="", rules=STANDARD, turn=0, **more):
    """Any position at all, even one that no deal leads to."""
    nothing = ((),) * len(hands)
    held = tuple(map(_cards, hands))
    return State(rules, 0, (), held, nothing, _cards(pile), sets=nothing, turn=turn, **more)


def ranks(cards):
    return " ".join(sorted((card[0] for card in cards), key=RANKS.index))


def reshuffled(state, rng, but=None):
    """The same position, with every card that one seat (or the public) cannot see moved."""
    others = [seat for seat in range(len(state.hands)) if seat != but]
    hidden = [*state.pile, *(card for seat in others for card in state.hands[seat])]
    rng.shuffle(hidden)
    hands, gained = list(state.hands), list(state.gained)
    for seat in others:
        hands[seat] = tuple(hidden.pop() for _ in hands[seat])
        gained[seat] = hands[seat][:1]
    return state._replace(hands=tuple(hands), gained=tuple(gained), pile=tuple(hidden))


class Stacked(Random):
    """Shuffles so that these seven-card hands are dealt over this pile, and seat 0 starts."""

    def __init__(self, hands, pile=""):
        super().__init__(0)
        seats = [hand.split() for hand in hands]
        self.order = [hand[place] for place in range(HAND_SIZE) for hand in seats] + pile.split()

    def shuffle(self, deck):
        super().shuffle(deck)
        top = [deck.pop([card[0] for card in deck].index(rank)) for rank in self.order]
        deck[:0] = top

    def randrange(self, seats):
        return seats - 1


def _cards(text):
    return tuple(rank + "S" for rank in text.split())

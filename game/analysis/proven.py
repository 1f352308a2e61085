"""The cards that the public asks prove each player holds."""

from collections import Counter

from game.cards import SET_SIZE, Rank
from game.events import Asked, Laid
from game.view import PublicView


def proven_cards(public: PublicView) -> list[Counter[Rank]]:
    """For each seat, the least that it holds of each rank. Anyone watching could work it out."""
    hands: list[dict[Rank, int]] = [{} for _ in public.hand_sizes]
    # Every panel and table comes through here, and `type` is twice as quick as `isinstance`.
    for event in public.events:
        if type(event) is Asked:
            hands[event.seat].setdefault(event.rank, 1)
            if event.got:
                hands[event.seat][event.rank] += event.count
                _remove(hands[event.target], event.rank, event.count)
        elif type(event) is Laid:
            _remove(hands[event.seat], event.rank, SET_SIZE)
    return list(map(Counter, hands))


def _remove(hand: dict[Rank, int], rank: Rank, count: int) -> None:
    if (left := hand.pop(rank, 0) - count) > 0:
        hand[rank] = left

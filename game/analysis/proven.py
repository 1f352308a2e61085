"""The cards that the public asks prove each player holds."""

from collections import Counter

from game.cards import SET_SIZE, Rank
from game.events import Asked, Laid
from game.view import PublicView


def proven_cards(public: PublicView) -> list[Counter[Rank]]:
    """For each seat, the least that it holds of each rank. Anyone watching could work it out."""
    hands: list[dict[Rank, int]] = [{} for _ in public.hand_sizes]
    for event in public.events:
        if isinstance(event, Asked):
            asker, target, rank = hands[event.seat], hands[event.target], event.rank
            taken = event.count if event.got else 0
            asker[rank] = max(1, asker.get(rank, 0)) + taken
            target[rank] = max(0, target.get(rank, 0) - taken)
        elif isinstance(event, Laid):
            hand = hands[event.seat]
            hand[event.rank] = max(0, hand.get(event.rank, 0) - SET_SIZE)
    return [Counter({rank: count for rank, count in hand.items() if count}) for hand in hands]

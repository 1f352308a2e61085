"""The `sharp` player, who has learnt the game's two tricks and applies them by rule of thumb.

It never shows three of a rank while there is a pile, and it fishes by asking for all that a set
lacks. It errs as a person does: it counts no cards, forgets old misses, is drawn to big hands,
grabs a shown card that would be better left, and never thinks about who moves next.
"""

from collections.abc import Sequence
from random import Random

from game.cards import SET_SIZE, Rank, rank_counts
from game.computer.memory import remember
from game.legal import legal_moves
from game.moves import Ask, Seat
from game.view import SeatView

# Misses are remembered for about a dozen turns. Proven cards lie on the table for all to see.
_RECALL = 30
_WHIM = 0.3
_LEAVE, _FISH, _TAKE, _COMPLETE = range(4)


def ask(view: SeatView, rng: Random, targets: Sequence[Seat]) -> Ask:
    public, legal, mine = view.public, legal_moves(view), rank_counts(view.hand)
    shown = [hand.at_least for hand in remember(public.events, len(public.sets))]
    recent = remember(public.events[-_RECALL:], len(public.sets))

    def appeal(choice: tuple[Seat, Rank]) -> tuple[int, float, float]:
        (target, rank), whim = choice, rng.random()
        held, known = mine[rank] % SET_SIZE, shown[target][rank]
        if not known:
            hope = recent[target].chance(rank) * public.hand_sizes[target] * held
            return _FISH, hope * (1 + _WHIM * whim), whim
        if held + known >= SET_SIZE:
            return _COMPLETE, held + known, whim
        discreet = max(1, shown[view.seat][rank]) + known < SET_SIZE - 1
        return _TAKE if discreet or not public.pile else _LEAVE, held + known, whim

    target, rank = max(((seat, rank) for seat in targets for rank in legal.ranks), key=appeal)
    lacking = SET_SIZE - mine[rank] % SET_SIZE if public.pile else 1
    return Ask(target, min(shown[target][rank] or lacking, legal.counts[-1]), rank)

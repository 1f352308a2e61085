"""What the public events of a game say about each hand, taken by itself."""

from game.cards import SET_SIZE, Rank
from game.computer.weights import COUNTS, Weights, add, chances, unseen
from game.events import Asked, Laid, Refilled, TurnEnded
from game.rules import HAND_SIZE
from game.view import PublicView

# Most players lay a complete set, so one that was not laid was probably not there.
_KEEPS_A_SET = 0.03
# A hoarder is doubted again every turn. Doubt stops here, so that what is possible never rounds
# to nothing, even in a product over all eight copies of a rank.
_LEAST_CHANCE = 1e-30
# A stranger is taken to pass over shown cards of a rank that they hold about once in ten.
_PRIOR_PASSES, _PRIOR_ASKS = 0.3, 3
# Such a pass is seen only when their own card of the rank is shown too.
_PASSES_PER_PASS_SEEN = 3


class Trail:
    """One hand's weights for each rank, brought up to date only when that rank is looked at."""

    def __init__(self) -> None:
        self._takes = self._passes = 0
        self.restart(HAND_SIZE)

    def restart(self, cards: int) -> None:
        self.drawn = cards
        self.drawn_by_last_turn = 0
        self.shown: dict[Rank, int] = {}
        self._ranks: dict[Rank, tuple[Weights, int]] = {}
        self._drawn_when_passed: dict[Rank, int] = {}

    def weights(self, rank: Rank) -> Weights:
        weights, counted = self._ranks.get(rank, ([1.0], 0))
        if passed := self._drawn_when_passed.get(rank):
            weights, counted = self._doubted(_after_drawing(weights, passed - counted)), passed
        if counted < self.drawn_by_last_turn:
            weights = _without_sets(_after_drawing(weights, self.drawn_by_last_turn - counted))
            counted = self.drawn_by_last_turn
        return _after_drawing(weights, self.drawn - counted)

    def learn(self, rank: Rank, weights: Weights) -> None:
        known = [_LEAST_CHANCE if 0 < p < _LEAST_CHANCE else p for p in chances(weights)]
        self._ranks[rank] = known, self.drawn
        self._drawn_when_passed.pop(rank, None)

    def show(self, rank: Rank, change: int) -> None:
        if (count := self.shown.pop(rank, 0) + change) > 0:
            self.shown[rank] = count

    def takes_shown_cards(self) -> None:
        self._takes += 1

    def passes_over(self, ranks: set[Rank]) -> None:
        self._passes += not ranks.isdisjoint(self.shown)
        self._drawn_when_passed.update(dict.fromkeys(ranks.difference(self.shown), self.drawn))

    def _doubted(self, weights: Weights) -> Weights:
        """Passing over shown cards suggests holding none, unless the player is known to do it."""
        asks = self._passes + self._takes + _PRIOR_ASKS
        anyway = min(1, (_PASSES_PER_PASS_SEEN * self._passes + _PRIOR_PASSES) / asks)
        return weights[:1] + [weight * anyway for weight in weights[1:]]


def follow(public: PublicView, ranks: frozenset[Rank]) -> list[Trail]:
    """Each hand's trail through the whole game. Only those of `ranks` can be looked at."""
    trails = [Trail() for _ in public.hand_sizes]
    touched: Rank | None = None  # The rank of the latest ask, if it is followed.
    for event in public.events:
        if isinstance(event, Asked):
            asker, target = trails[event.seat], trails[event.target]
            touched, count = event.rank if event.rank in ranks else None, event.count
            gained = count if event.got else 0
            if event.rank in target.shown:
                asker.takes_shown_cards()
            else:
                asker.passes_over({r for each in trails if each is not asker for r in each.shown})
            asker.show(event.rank, gained + (event.rank not in asker.shown))
            target.show(event.rank, -gained)
            if touched:
                asker.learn(touched, [0.0] * (1 + gained) + asker.weights(touched)[1:])
                theirs = target.weights(touched)
                target.learn(touched, theirs[count:] if event.got else theirs[:count])
            asker.drawn += event.drew
        elif isinstance(event, TurnEnded):
            trail = trails[event.seat]
            trail.drawn_by_last_turn = trail.drawn
            if touched:
                trail.learn(touched, _without_sets(trail.weights(touched)))
        elif isinstance(event, Laid):
            trail = trails[event.seat]
            trail.show(event.rank, -SET_SIZE)
            if event.rank in ranks:
                trail.learn(event.rank, trail.weights(event.rank)[SET_SIZE:])
        elif isinstance(event, Refilled):
            trails[event.seat].restart(event.count)
    return trails


def _after_drawing(weights: Weights, cards: int) -> Weights:
    return add(weights, unseen(cards), COUNTS[-1]) if cards else weights[: len(COUNTS)]


def _without_sets(weights: Weights) -> Weights:
    return weights[:SET_SIZE] + [weight * _KEEPS_A_SET for weight in weights[SET_SIZE:]]

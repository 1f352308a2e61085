"""The `hard` player. It weighs both outcomes of every ask, and the turn that would follow."""

from collections.abc import Iterator, Sequence
from math import prod
from operator import mul
from random import Random
from typing import NamedTuple

from game.cards import SET_SIZE, Rank, rank_counts
from game.computer.odds import Reading, read
from game.computer.weights import Weights
from game.legal import legal_moves
from game.moves import Ask, End, Lay, Seat
from game.view import SeatView


class Prospects(NamedTuple):
    """What one outcome of an ask brings. "Loose" cards are those short of a complete set."""

    sets: float
    contested_sets: float  # Sets of a rank that a third player may hold too.
    cards_taken: float
    shown_cards_taken: float
    draw: float
    lucky_draw: float  # The chance that the card drawn completes a set.
    surprise: float  # How much the answer teaches.
    refills_target: float
    refills_me: float
    puts_me_out: float
    one_loose: float
    two_loose: float
    three_loose: float
    one_shown: float
    two_shown: float
    three_shown: float
    open_to_next: float  # Loose cards, times the chance that the next player can ask for them.
    open_to_others: float
    within_reach: float  # The best chance of completing this rank on a later turn.
    feeds_next: float  # The chance that the next player can make a set from my shown cards.
    next_scores_elsewhere: float
    turn_comes_back: float
    back_with_a_set_waiting: float
    next_leads_by: float


# The worth of each prospect, fitted by `python -m tests.tools.fit`. The prospects overlap, so no
# weight means much alone: a set also brings its `cards_taken`, and ends its loose and shown cards.
WORTH = Prospects(
    sets=-0.55,
    contested_sets=0.1,
    cards_taken=1.08,
    shown_cards_taken=-0.22,
    draw=1.02,
    lucky_draw=0.28,
    surprise=0.1,
    refills_target=-1.46,
    refills_me=1.62,
    puts_me_out=-0.02,
    one_loose=0.55,
    two_loose=0.52,
    three_loose=0.56,
    one_shown=-0.02,
    two_shown=-0.38,
    three_shown=-1.14,
    open_to_next=0.03,
    open_to_others=-0.11,
    within_reach=0.05,
    feeds_next=-0.45,
    next_scores_elsewhere=-0.06,
    turn_comes_back=0.06,
    back_with_a_set_waiting=-0.01,
    next_leads_by=-0.03,
)

_WORTH_ASKING = 0.02
# Grows with each turn in which nothing happens, so that caution never runs a game out.
_IMPATIENCE = 0.03


class Candidate(NamedTuple):
    """An ask, and the chance and prospects of each answer to it."""

    ask: Ask
    outcomes: list[tuple[float, Prospects]]

    def appeal(self, worth: Prospects) -> float:
        return sum([chance * sum(map(mul, each, worth)) for chance, each in self.outcomes])


class _Next(NamedTuple):
    """By rank, the chances of what a seat could do if it moved next."""

    asks_me: dict[Rank, float]
    set_from_me: dict[Rank, float]
    set_from_others: dict[Rank, float]


class Scene:
    """Everything that is the same for all the asks on offer."""

    def __init__(self, view: SeatView, reading: Reading) -> None:
        self.view, self.public = view, view.public
        self.mine = rank_counts(view.hand)
        self.odds, self.shown = reading
        self.next = {seat: self._if_next(seat) for seat in view.targets}
        self.luck = sum(self._on_top(rank) for rank, held in self.mine.items() if held % 4 == 3)
        self.reach = {rank: self.best_chance(rank, held) for rank, held in self.mine.items()}

    def options(self, targets: Sequence[Seat]) -> list[Candidate]:
        """The legal asks of these seats that are worth weighing."""
        legal = legal_moves(self.view)
        ranks = sorted(legal.ranks, key=list(self.mine).index)  # A seed breaks ties in this order.
        questions = (_Question(self, target, rank) for target in targets for rank in ranks)
        return [option for question in questions for option in question.options(legal.counts)]

    def option(self, ask: Ask) -> Candidate:
        return _Question(self, ask.target, ask.rank).option(ask.count)

    def moves_after(self, target: Seat) -> Seat:
        if self.public.rules.turn_order == "asked":
            return target
        return min(self.next, key=lambda seat: (seat < self.view.seat, seat))

    def _if_next(self, seat: Seat) -> _Next:
        threats = _Next({}, {}, {})
        for rank, row in self.odds.items():
            if mine := _loose(self.mine[rank], self.shown[self.view.seat][rank])[1]:
                threats.asks_me[rank] = _at_least(row[seat], 1)
                threats.set_from_me[rank] = _at_least(row[seat], SET_SIZE - mine)
            if most := max((self.shown[other][rank] for other in row if other != seat), default=0):
                threats.set_from_others[rank] = _at_least(row[seat], max(1, SET_SIZE - most))
        return threats

    def best_chance(self, rank: Rank, held: int, but: Seat | None = None) -> float:
        """The best chance that any one hand has all the cards that would complete a set."""
        if not (lacking := -held % SET_SIZE):
            return 0
        hands = self.odds[rank].items()
        return max([sum(row[lacking:]) for seat, row in hands if seat != but], default=0)

    def _on_top(self, rank: Rank) -> float:
        """The chance that the top of the pile is of this rank."""
        laid = SET_SIZE * sum(sets.count(rank) for sets in self.public.sets)
        in_hands = sum(k * p for row in self.odds[rank].values() for k, p in enumerate(row))
        in_pile = self.public.rules.copies(rank) - laid - self.mine[rank] - in_hands
        return in_pile / self.public.pile if self.public.pile else 0


class _Question:
    """Everything that is the same for asks of one target and rank, whatever the count."""

    def __init__(self, scene: Scene, target: Seat, rank: Rank) -> None:
        self.scene, self.target, self.rank = scene, target, rank
        self.mover = scene.moves_after(target)
        self.threats = [_any_but(rank, each) for each in scene.next[self.mover]]
        self.rivals = 1 - prod([row[0] for seat, row in scene.odds[rank].items() if seat != target])
        self.rest_are_sets = not any(n % SET_SIZE for r, n in scene.mine.items() if r != rank)
        self.waiting = max([p for other, p in scene.reach.items() if other != rank], default=0)

    def options(self, counts: range) -> Iterator[Candidate]:
        theirs = self.scene.odds[self.rank][self.target]
        for count in counts:
            if count == 1 or (count < len(theirs) and theirs[count] > _WORTH_ASKING):
                yield self.option(count)

    def option(self, count: int) -> Candidate:
        chance = sum(self.scene.odds[self.rank][self.target][count:])
        both = (chance, count), (1 - chance, 0)
        outcomes = [(p, self._prospects(count, got, p)) for p, got in both if p > 1e-6]
        return Candidate(Ask(self.target, count, self.rank), outcomes)

    def _prospects(self, count: int, taken: int, chance: float) -> Prospects:
        scene, target, rank, mover = self.scene, self.target, self.rank, self.mover
        public, me = scene.public, scene.view.seat
        had, had_shown = scene.mine[rank], scene.shown[me][rank]
        held = had + taken
        loose, shown = _loose(held, max(1, had_shown) + taken)
        was_loose, was_shown = _loose(had, had_shown)
        sets = held // SET_SIZE - had // SET_SIZE

        theirs = scene.odds[rank][mover]
        if mover == target:
            theirs = theirs[count:] if taken else theirs[:count]
        holds = _at_least(theirs, 1) if shown else 0
        completes = _at_least(theirs, SET_SIZE - shown) if shown else 0
        asks_me, set_from_me, elsewhere = self.threats
        feeds = 1 - (1 - set_from_me) * (1 - completes)
        tempted = 1 - (1 - asks_me) * (1 - holds)
        comes_back = feeds + (tempted - feeds) * (1 - elsewhere)
        emptied = not loose and self.rest_are_sets
        reach = scene.best_chance(rank, held, but=target)

        return Prospects(
            sets,
            sets * self.rivals,
            taken,
            min(taken, scene.shown[target][rank]),
            not taken and public.pile > 0,
            0 if taken else scene.luck,
            1 - chance,
            taken == public.hand_sizes[target] and public.pile > 0,
            emptied and public.pile > 0,
            emptied and not public.pile,
            (loose == 1) - (was_loose == 1),
            (loose == 2) - (was_loose == 2),
            (loose == 3) - (was_loose == 3),
            (shown == 1) - (was_shown == 1),
            (shown == 2) - (was_shown == 2),
            (shown == 3) - (was_shown == 3),
            loose * holds,
            (shown - was_shown) * self.rivals,
            reach - scene.reach[rank],
            feeds,
            elsewhere,
            comes_back,
            comes_back * max(self.waiting, reach),
            (len(public.sets[mover]) - len(public.sets[me])) / 10,
        )


def options(view: SeatView, targets: Sequence[Seat]) -> list[Candidate]:
    return Scene(view, read(view)).options(targets)


def impatient(worth: Prospects, view: SeatView) -> Prospects:
    return worth._replace(cards_taken=worth.cards_taken + _IMPATIENCE * view.public.quiet_turns)


def ask(view: SeatView, rng: Random, targets: Sequence[Seat], worth: Prospects = WORTH) -> Ask:
    worth, on_offer = impatient(worth, view), options(view, targets)
    return max(on_offer, key=lambda option: (round(option.appeal(worth), 9), rng.random())).ask


def keeps(view: SeatView, rank: Rank) -> bool:
    """Whether to hold on to a set, which pays only where nobody can snatch it.

    A big hand is asked more often, which brings more turns, and an ask for the set's rank draws a
    card without showing any other. A hand of nothing but sets is laid, to draw a new one.
    """
    public, mine = view.public, rank_counts(view.hand)
    laid = SET_SIZE * sum(sets.count(rank) for sets in public.sets)
    safe = laid + mine[rank] == public.rules.copies(rank)
    return safe and public.pile > 0 and any(held % SET_SIZE for held in mine.values())


def lay_or_end(view: SeatView) -> Lay | End:
    """The next move of a seat that has made its ask."""
    return next((Lay(rank) for rank in legal_moves(view).lays if not keeps(view, rank)), End())


def _loose(held: int, shown: int) -> tuple[int, int]:
    """Once its sets are laid: the cards left of a rank, and how many the table knows of."""
    loose = held % SET_SIZE
    return loose, max(0, shown - (held - loose))


def _at_least(weights: Weights, count: int) -> float:
    return sum(weights[count:]) / (sum(weights) or 1)


def _any_but(rank: Rank, chances: dict[Rank, float]) -> float:
    return 1 - prod([1 - chance for other, chance in chances.items() if other != rank])

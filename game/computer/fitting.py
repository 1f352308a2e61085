"""Fits `hard`'s weights from nothing, by natural policy gradient on the sets that it wins.

A learner picks among `hard`'s options at random, favouring those that its weights like. After each
round of games, a regression moves the weights towards what each prospect turned out to be worth.
Worth is counted in cards, four to a set. That fixed scale keeps the learner experimenting: weights
left free to grow soon make it too sure of itself to learn.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from math import exp, sqrt
from operator import sub
from random import Random
from typing import NamedTuple

from game.cards import SET_SIZE, Rank, complete_sets, rank_counts
from game.computer import Player, hard
from game.computer.hard import Candidate, Prospects
from game.computer.memory import remember
from game.computer.regression import Vector, blend, dot, least_squares
from game.computer.turn_sharing import fair_targets
from game.legal import legal_moves
from game.moves import Move
from game.view import SeatView

Trial = Callable[[Player, Player, Random], int]
"""Plays one game, and gives the learner's sets. It is given the learner, then its twin.

The twin has the same weights but does not experiment, and can be seated as an opponent.
"""

NOTHING = Prospects._make([0.0] * len(Prospects._fields))

# An ask that appeals by this much more than another is tried e times as often.
_FIRST_TEMPERATURE, _LAST_TEMPERATURE = 0.4, 0.12
# Round n moves the weights 3 / (n + 3) of the way, so they are a mean that favours later rounds.
_PACE = 3
# The credit that an ask takes for each later surprise. Less is steadier, but trusts the forecast.
_CREDIT = 0.85
_ROUNDS_IN_THE_FORECAST = 3
# A rare prospect is seen too seldom in one round to move its weight far.
_CORRECTION_RIDGE = 0.003


class Round(NamedTuple):
    worth: Prospects
    sets: float
    """The learner's mean in this round, experiments and all."""


class _Decision(NamedTuple):
    score: int
    """Sets laid or in hand."""
    situation: Vector
    """What the sets still to come are forecast from."""
    departure: Vector
    """The prospects of the ask made, less those of the learner's average ask."""


class _Game(NamedTuple):
    decisions: list[_Decision]
    score: int


def player(worth: Prospects) -> Player:
    """`hard`, with other weights."""

    def move(view: SeatView, rng: Random) -> Move:
        if legal_moves(view).targets:
            return hard.ask(view, rng, fair_targets(view), worth)
        return hard.lay_or_end(view)

    return move


def fit(trials: Sequence[Trial], rounds: int, rng: Random) -> Iterator[Round]:
    """Plays every trial once a round, starting from weights of zero."""
    worth = NOTHING
    recent: list[_Game] = []
    for number in range(1, rounds + 1):
        cooling = (_LAST_TEMPERATURE / _FIRST_TEMPERATURE) ** sqrt(number / rounds)
        games = [_explore(trial, worth, _FIRST_TEMPERATURE * cooling, rng) for trial in trials]
        recent = (recent + games)[-_ROUNDS_IN_THE_FORECAST * len(games) :]
        correction = _correction(worth, games, _forecast(recent))
        worth = Prospects._make(blend([1, _PACE / (number + _PACE)], [worth, correction]))
        yield Round(worth, sum(game.score for game in games) / len(games))


def _explore(trial: Trial, worth: Prospects, temperature: float, rng: Random) -> _Game:
    decisions = []

    def learner(view: SeatView, rng: Random) -> Move:
        if not legal_moves(view).targets:
            return hard.lay_or_end(view)
        options = hard.options(view, fair_targets(view))
        prospects = list(map(_expected, options))
        weights = hard.impatient(worth, view)
        chances = _softmax([dot(each, weights) / temperature for each in prospects])
        [chosen] = rng.choices(range(len(options)), chances)
        average = blend(chances, prospects)
        situation = _situation(view, options, prospects, average)
        departure = list(map(sub, prospects[chosen], average))
        score = view.public.scores[view.seat] + len(complete_sets(view.hand))
        decisions.append(_Decision(score, situation, departure))
        return options[chosen].ask

    return _Game(decisions, trial(learner, player(worth), rng))


def _expected(option: Candidate) -> Prospects:
    chances, prospects = zip(*option.outcomes, strict=True)
    return Prospects._make(blend(chances, prospects))


def _softmax(appeals: Vector) -> Vector:
    best = max(appeals)
    weights = [exp(appeal - best) for appeal in appeals]
    whole = sum(weights)
    return [weight / whole for weight in weights]


def _situation(
    view: SeatView, options: list[Candidate], prospects: list[Prospects], average: Vector
) -> Vector:
    """The hand, what it could take, and how much of the game is left."""
    public = view.public
    sets: dict[Rank, float] = defaultdict(float)
    cards: dict[Rank, float] = defaultdict(float)
    for option, each in zip(options, prospects, strict=True):
        rank = option.ask.rank
        sets[rank], cards[rank] = max(sets[rank], each.sets), max(cards[rank], each.cards_taken)
    held = rank_counts(view.hand)
    known = remember(public.events, len(public.sets))[view.seat].at_least
    loose = Counter(count % SET_SIZE for count in held.values())
    shown = Counter(known[rank] for rank in held)
    hand = [1, loose[1], loose[2], loose[3], shown[1], shown[2], shown[3]]
    hand_and_hopes = [*hand, sum(sets.values()), sum(cards.values())]

    deck, seats = len(public.rules.cards), len(public.sets)
    in_hands, pile = sum(public.hand_sizes) / deck, public.pile / deck
    stage = [in_hands, pile, pile > 0, in_hands * pile, pile * pile]
    table = [public.rules.decks, 8 / seats, public.rules.decks * 4 / seats]
    return [
        len(complete_sets(view.hand)),
        *average,
        *(each * scale for each in hand_and_hopes for scale in (1, in_hands, pile)),
        *(each * scale for each in stage for scale in table),
    ]


def _forecast(games: list[_Game]) -> Vector:
    """The weights that best turn a situation into the sets still to come."""
    situations = [decision.situation for game in games for decision in game.decisions]
    to_come = [game.score - decision.score for game in games for decision in game.decisions]
    return least_squares(situations, to_come)


def _advantages(game: _Game, forecast: Vector) -> Vector:
    """How much better the game went after each ask than was forecast before it."""
    advantages, advantage, next_hope = [], 0.0, float(game.score)
    for decision in reversed(game.decisions):
        hope = decision.score + dot(decision.situation, forecast)
        advantage = next_hope - hope + _CREDIT * advantage
        advantages.append(advantage)
        next_hope = hope
    return advantages[::-1]


def _correction(worth: Prospects, games: list[_Game], forecast: Vector) -> Vector:
    """The change of weights that best explains the advantages that `worth` does not."""
    departures = [decision.departure for game in games for decision in game.decisions]
    advantages = [each for game in games for each in _advantages(game, forecast)]
    unexplained = [
        SET_SIZE * advantage - dot(departure, worth)
        for departure, advantage in zip(departures, advantages, strict=True)
    ]
    return least_squares(departures, unexplained, _CORRECTION_RIDGE)

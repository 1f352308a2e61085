"""A game looked back on. Each ask is judged from the asker's view at the time, and nothing else."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import Enum
from random import Random
from typing import NamedTuple

from game.analysis.chances import chance
from game.analysis.proof import Proof
from game.analysis.reasons import Counted, Evidence
from game.cards import Rank
from game.computer import hard
from game.moves import Ask, Seat
from game.record import Record, positions
from game.tenures import mover
from game.view import SeatView, public_view, seat_view

MOST_MOMENTS = 3


@dataclass(frozen=True, slots=True)
class AskReview:
    move: int
    seat: Seat
    ask: Ask
    hit: bool
    chance: float
    """Exactly 1 or 0 when the answer was certain, and only then."""
    sure_set: Ask | None
    """An ask that was certain to complete a set: the one made, if that was."""
    sets: int
    """How many the ask completed."""

    @property
    def took_sure_set(self) -> bool:
        return self.sure_set == self.ask

    @property
    def missed_sure_set(self) -> bool:
        return self.sure_set not in (None, self.ask)


@dataclass(frozen=True, slots=True)
class Moment:
    move: int
    view: SeatView
    ask: Ask
    hit: bool
    lucky_set: bool
    """Whether the ask made was a gamble that completed a set anyway."""
    better: Ask
    """Always certain to succeed."""
    reason: Evidence
    sure_set: bool
    """Whether the better ask completes a set."""


@dataclass(frozen=True, slots=True)
class Review:
    asks: int
    hits: int
    expected_hits: float
    sure_sets_taken: int
    sure_sets_missed: int
    """In turns, so a set that stayed on offer counts each time that it was passed over."""
    best_ask: AskReview | None
    moments: tuple[Moment, ...]
    """Worst first."""


class Verdict(Enum):
    SURE_SET = "sure set"
    SURE_HIT = "sure hit"
    UNCERTAIN = "uncertain"
    SURE_MISS = "sure miss"


@dataclass(frozen=True, slots=True)
class Retry:
    verdict: Verdict
    chance: float


class _Turn(NamedTuple):
    view: SeatView
    proof: Proof
    made: AskReview


def asks_reviewed(record: Record) -> list[AskReview]:
    """Every ask of the game, whoever made it."""
    return [_judge(*each).made for each in _asks(record)]


def review(record: Record, tenures: Collection[int]) -> Review:
    """One person's own asks. `spells` are their places in `record.spells`."""
    everyone = record.tenures
    theirs = [everyone[place] for place in tenures]
    turns = [
        _judge(view, ask, hit)
        for view, ask, hit in _asks(record)
        if mover(everyone, view.seat, view.public.moves + 1) in theirs
    ]
    asks = [turn.made for turn in turns]
    hits = [each for each in asks if each.hit]
    return Review(
        asks=len(asks),
        hits=len(hits),
        expected_hits=sum((each.chance for each in asks), 0.0),
        sure_sets_taken=sum(each.took_sure_set for each in asks),
        sure_sets_missed=sum(each.missed_sure_set for each in asks),
        best_ask=max(hits, key=lambda each: (each.sets, each.ask.count, each.chance), default=None),
        moments=_worst_moments(turns),
    )


def judge_retry(view: SeatView, ask: Ask) -> Retry:
    """How a legal ask stood in this view. It does not tell what the cards would have answered."""
    proof = Proof(view)
    hope = chance(view, ask, proof)
    if hope == 1:
        return Retry(Verdict.SURE_SET if proof.sets_from(ask) else Verdict.SURE_HIT, hope)
    return Retry(Verdict.UNCERTAIN if hope else Verdict.SURE_MISS, hope)


def _asks(record: Record) -> Iterator[tuple[SeatView, Ask, bool]]:
    """Each ask, with the view before it and its answer. No hidden card gets past here."""
    answers = (asked.got for asked in public_view(record.state).asks)
    for before, move, _ in positions(record.state):
        if isinstance(move, Ask):
            yield seat_view(before, before.turn), move, next(answers)


def _judge(view: SeatView, ask: Ask, hit: bool) -> _Turn:
    proof = Proof(view)
    hope, sets = chance(view, ask, proof), proof.sets_from(ask)
    sure_set = ask if hope == 1 and sets else next(iter(proof.sure_sets()), None)
    made = AskReview(view.public.moves + 1, view.seat, ask, hit, hope, sure_set, sets * hit)
    return _Turn(view, proof, made)


def _worst_moments(turns: list[_Turn]) -> tuple[Moment, ...]:
    """Missed sets, then lesser slips. No turn is shown twice, and no set."""
    chosen: dict[tuple[Rank, int], Moment] = {}
    for better_asks in (_missed_sets, _missed_cards):
        slips = [(turn, moment) for turn in turns for moment in _moments(turn, better_asks(turn))]
        for _, moment in sorted(slips, key=lambda slip: _cost(*slip), reverse=True):
            if all(moment.move != other.move for other in chosen.values()):
                chosen.setdefault(_set_at_stake(moment), moment)
            if len(chosen) == MOST_MOMENTS:
                return tuple(chosen.values())
    return tuple(chosen.values())


def _missed_sets(turn: _Turn) -> list[Ask]:
    return turn.proof.sure_sets() if turn.made.missed_sure_set else []


def _missed_cards(turn: _Turn) -> list[Ask]:
    """Sure cards are not always worth showing, so only those count that `hard` would take."""
    made = turn.made
    if made.sure_set or made.sets:
        return []
    better = hard.ask(turn.view, Random(0))
    same_cards = (better.target, better.rank) == (made.ask.target, made.ask.rank)
    return [better] if not made.hit or (same_cards and better.count > made.ask.count) else []


def _moments(turn: _Turn, better_asks: list[Ask]) -> Iterator[Moment]:
    view, proof, made = turn
    for better in better_asks:
        if evidence := proof.evidence(better):
            lucky, sure = made.sets > 0, proof.sets_from(better) > 0
            yield Moment(made.move, view, made.ask, made.hit, lucky, better, evidence, sure)


def _cost(turn: _Turn, moment: Moment) -> tuple[int, bool, float]:
    """Sets given up, then whether the asks alone showed them, then cards given up on average."""
    return (
        turn.proof.sets_from(moment.better) - turn.made.sets,
        not isinstance(moment.reason, Counted),
        moment.better.count - turn.made.chance * moment.ask.count,
    )


def _set_at_stake(moment: Moment) -> tuple[Rank, int]:
    """Two decks make two sets of a rank, told apart by how many had been laid."""
    rank = moment.better.rank
    return rank, sum(sets.count(rank) for sets in moment.view.public.sets)

"""A game looked back on. Each ask is judged from the asker's view at the time, and nothing else."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from game.analysis import flaws, purposes
from game.analysis.flaws import Sequel
from game.analysis.judge import Advice, Judge, Mistake
from game.analysis.purposes import Purpose
from game.cards import Rank
from game.events import Asked, Laid
from game.moves import Ask, Seat
from game.record import Record, positions
from game.tenures import mover
from game.view import PublicView, SeatView, public_view, seat_view

MOST_COSTLY_TURNS = 3
_FOR_A_SET = (
    purposes.CompletesSet,
    purposes.CompletesSetByElimination,
    purposes.SetOrDraw,
    purposes.TriesForSet,
)


@dataclass(frozen=True, slots=True)
class JudgedAsk:
    move: int
    seat: Seat
    ask: Ask
    hit: bool
    chance: float
    """Exactly 1 or 0 when the answer was certain, and only then."""
    sure_set: Ask | None
    """An ask that was certain to complete a set: the one made, if that was."""
    mistake: Mistake | None


@dataclass(frozen=True, slots=True)
class BestTurn:
    move: int
    view: SeatView
    ask: Ask
    hit: bool
    purpose: Purpose


@dataclass(frozen=True, slots=True)
class CostlyTurn:
    move: int
    view: SeatView
    ask: Ask
    hit: bool
    mistake: Mistake
    sequel: Sequel | None
    """None if the game shows nothing that followed from it."""
    hint: Advice
    """The better ask, and what it was for."""


@dataclass(frozen=True, slots=True)
class GameReview:
    asks: int
    mistakes: int
    accuracy: float | None
    """From 0 to 1, or None if there were no asks."""
    hits: int
    expected_hits: float
    sure_sets_made: int
    """The asks that were certain to complete a set."""
    sure_sets_missed: int
    """The asks that passed up a set of shown cards. Each is one of the mistakes."""
    best_turn: BestTurn | None
    """None unless a sound ask went for a set and made it."""
    costliest: tuple[CostlyTurn, ...]
    """Worst first. Each is about a different rank."""


class _Turn(NamedTuple):
    view: SeatView
    ask: Ask
    hit: bool


def judge_asks(record: Record) -> list[JudgedAsk]:
    """Every ask of the game, whoever made it."""
    return [_judged(turn, Judge(turn.view)) for turn in _turns(record)]


def review_game(record: Record, tenures: Collection[int]) -> GameReview:
    """One person's own asks. `tenures` are their places in `record.tenures`."""
    everyone = record.tenures
    theirs = [everyone[place] for place in tenures]
    turns = [
        turn
        for turn in _turns(record)
        if mover(everyone, turn.view.seat, turn.view.public.moves + 1) in theirs
    ]
    judges = [Judge(turn.view) for turn in turns]
    asks = list(map(_judged, turns, judges))
    accuracies = [judge.accuracy(each.ask) for judge, each in zip(judges, asks, strict=True)]
    mistakes = [each.mistake for each in asks if each.mistake]
    return GameReview(
        asks=len(asks),
        mistakes=len(mistakes),
        accuracy=fmean(accuracies) if asks else None,
        hits=sum(each.hit for each in asks),
        expected_hits=sum((each.chance for each in asks), 0.0),
        sure_sets_made=sum(each.ask == each.sure_set for each in asks),
        sure_sets_missed=sum(isinstance(each.flaw, flaws.MissedSet) for each in mistakes),
        best_turn=_best_turn(asks, judges),
        costliest=_costliest(asks, judges, public_view(record.state)),
    )


def _turns(record: Record) -> Iterator[_Turn]:
    """Each ask, with the view before it and its answer. No hidden card gets past here."""
    answers = (asked.got for asked in public_view(record.state).asks)
    for before, move, _ in positions(record.state):
        if isinstance(move, Ask):
            yield _Turn(seat_view(before, before.turn), move, next(answers))


def _judged(turn: _Turn, judge: Judge) -> JudgedAsk:
    (view, ask, hit), offer = turn, judge.offer
    sure_set = ask if offer.is_sure_set(ask) else next(iter(offer.sure_sets), None)
    move, chance = view.public.moves + 1, offer.chance(ask)
    return JudgedAsk(move, view.seat, ask, hit, chance, sure_set, judge.mistake(ask))


def _best_turn(asks: list[JudgedAsk], judges: list[Judge]) -> BestTurn | None:
    """Of the most accurate asks that made a set, the one furthest above the others on offer.

    A miss is never praised, because nobody can tell whether it was meant.
    """
    sound = [
        (each, judge)
        for each, judge in zip(asks, judges, strict=True)
        if each.hit and not each.mistake and isinstance(judge.advice(each.ask).purpose, _FOR_A_SET)
    ]
    if not sound:
        return None
    best, judge = max(sound, key=lambda pair: _standing(pair[0].ask, pair[1]))
    return BestTurn(best.move, judge.offer.view, best.ask, best.hit, judge.advice(best.ask).purpose)


def _standing(ask: Ask, judge: Judge) -> tuple[float, float]:
    return round(judge.accuracy(ask), 1), judge.merit(ask)


def _costliest(
    asks: list[JudgedAsk], judges: list[Judge], end: PublicView
) -> tuple[CostlyTurn, ...]:
    slips = [(each.mistake, each, j) for each, j in zip(asks, judges, strict=True) if each.mistake]
    chosen: dict[Rank, CostlyTurn] = {}
    for mistake, made, judge in sorted(slips, key=lambda slip: slip[0].cost, reverse=True):
        rank, turn = _rank_at_stake(mistake), _Turn(judge.offer.view, made.ask, made.hit)
        if rank not in chosen and len(chosen) < MOST_COSTLY_TURNS:
            sequel = _sequel(turn, mistake, end)
            chosen[rank] = CostlyTurn(made.move, *turn, mistake, sequel, judge.advice())
    return tuple(chosen.values())


def _rank_at_stake(mistake: Mistake) -> Rank:
    if isinstance(mistake.flaw, flaws.ExposedCards):
        return mistake.flaw.rank
    return mistake.better.rank


def _sequel(turn: _Turn, mistake: Mistake, end: PublicView) -> Sequel | None:
    """Who took the cards that were put at risk, or else who made the set."""
    rank, me = _rank_at_stake(mistake), turn.view.seat
    later = end.events[len(turn.view.public.events) :]
    if isinstance(mistake.flaw, flaws.ExposedCards):
        if not turn.hit:
            return flaws.GotAway()
        for event in later:
            if isinstance(event, Laid) and event.rank == rank:
                break
            if isinstance(event, Asked) and event.got and (event.target, event.rank) == (me, rank):
                return flaws.CardsLost(event.seat, event.count, rank)
    for event in later:
        if isinstance(event, Laid) and event.rank == rank:
            return (
                flaws.SetMadeAnyway(rank) if event.seat == me else flaws.SetLost(event.seat, rank)
            )
    return None

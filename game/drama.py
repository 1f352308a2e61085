"""The moves that deserve a fuss. Only public facts count, or the fuss would show a hand."""

from collections import defaultdict
from collections.abc import Iterator
from enum import Enum, auto

from game.cards import SET_SIZE, Rank
from game.events import Asked, Laid, Refilled, TimeCalled, TurnEnded
from game.moves import Seat
from game.view import Played, PublicView

LAST_SETS = 3
_LEAD_WORTH_TELLING = 3


class Drama(Enum):
    BACKSTAB = auto()
    """An ask took cards straight back from whoever had just taken them, and the set was laid."""
    SNATCH = auto()
    """An ask took a whole set from a hand."""
    NEW_LEADER = auto()
    LEVEL = auto()
    """A set drew level with the leader, in the second half of the game."""
    UNCATCHABLE = auto()
    """A set made a lead bigger than all the sets that are left."""
    PILE_RAN_OUT = auto()
    LAST_SETS = auto()


def drama(public: PublicView) -> dict[int, list[Drama]]:
    """What each such move was, by its number. What the move itself did comes first."""
    moves, found = public.played(), defaultdict(list)
    for number, kind in (*_steals(moves), *_race(public, moves), *_last_draw(public, moves)):
        found[number].append(kind)
    return dict(found)


def backstabs(public: PublicView) -> list[int]:
    """The number of each ask that was a backstab."""
    return [number for number, kind in _steals(public.played()) if kind is Drama.BACKSTAB]


def is_uncatchable(scores: list[int], seat: Seat, sets_in_all: int) -> bool:
    best_other = max(score for other, score in enumerate(scores) if other != seat)
    return scores[seat] - best_other > sets_in_all - sum(scores)


def _steals(moves: list[Played]) -> Iterator[tuple[int, Drama]]:
    # For each seat, who has taken which rank from it since its last turn.
    grudges: defaultdict[Seat, set[tuple[Seat, Rank]]] = defaultdict(set)
    for at, move in enumerate(moves):
        event = move.events[0]
        if isinstance(event, TurnEnded):
            grudges.pop(event.seat, None)
        elif isinstance(event, Asked) and event.got:
            grudges[event.target].add((event.seat, event.rank))
            taken_back = (event.target, event.rank) in grudges[event.seat]
            if taken_back and _lays_this_turn(moves[at:], Laid(event.seat, event.rank)):
                yield move.number, Drama.BACKSTAB
            elif event.count >= SET_SIZE:
                yield move.number, Drama.SNATCH


def _lays_this_turn(moves: list[Played], laid: Laid) -> bool:
    for move in moves:
        if isinstance(move.events[0], TurnEnded | TimeCalled):
            break
        if laid in move.events:
            return True
    return False


def _race(public: PublicView, moves: list[Played]) -> Iterator[tuple[int, Drama]]:
    scores, leader, total = [0] * len(public.sets), None, public.rules.sets
    for move in moves:
        if not isinstance(move.events[0], Laid):
            continue
        seat = move.seat
        was_safe = is_uncatchable(scores, seat, total)
        scores[seat] += 1
        best, left = max(scores), total - sum(scores)
        alone = scores[seat] == best and scores.count(best) == 1
        if not was_safe and is_uncatchable(scores, seat, total):
            yield move.number, Drama.UNCATCHABLE
        elif alone and leader not in (None, seat) and best >= _LEAD_WORTH_TELLING:
            yield move.number, Drama.NEW_LEADER
        elif not alone and scores[seat] == best and 2 * left <= total:
            yield move.number, Drama.LEVEL
        if left == LAST_SETS:
            yield move.number, Drama.LAST_SETS
        leader = seat if alone else leader


def _last_draw(public: PublicView, moves: list[Played]) -> Iterator[tuple[int, Drama]]:
    for move in () if public.pile else reversed(moves):
        for event in move.events:
            if isinstance(event, Refilled) or (isinstance(event, Asked) and event.drew):
                yield move.number, Drama.PILE_RAN_OUT
                return

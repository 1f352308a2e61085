"""The moments worth retelling from a finished game, worked out from its record."""

from collections import Counter
from dataclasses import dataclass, replace

from game.cards import Rank, complete_sets
from game.events import Asked, Laid, TurnEnded
from game.moves import Ask, End, Seat
from game.record import positions
from game.rules import State
from game.view import PublicView, public_view


@dataclass(frozen=True, slots=True)
class KeptSet:
    seat: Seat
    rank: Rank
    turns: int
    """How many of other people's turns it lay open to."""
    snatched_by: Seat | None = None


@dataclass(frozen=True, slots=True)
class Comeback:
    seat: Seat
    behind: int


@dataclass(frozen=True, slots=True)
class HotStreak:
    seat: Seat
    hits: int


Highlight = Asked | KeptSet | Comeback | HotStreak


def highlights(final: State) -> list[Highlight]:
    """Up to three, the best story first. An `Asked` is the biggest steal."""
    public = public_view(final)
    steal = max((ask for ask in public.asks if ask.got), key=lambda ask: ask.count, default=None)
    found = (steal, _boldest_kept_set(final), _comeback(public), _hot_streak(public))
    return [highlight for highlight in found if highlight][:3]


def score_race(public: PublicView) -> list[list[int]]:
    """Everyone's score at the deal, after each turn, and at the end."""
    scores = [0] * len(public.sets)
    race = [scores.copy()]
    for event in public.events:
        if isinstance(event, Laid):
            scores[event.seat] += 1
        elif isinstance(event, TurnEnded):
            race.append(scores.copy())
    return [*race, scores]


def _boldest_kept_set(final: State) -> KeptSet | None:
    if final.rules.decks == 1:
        return None  # Nobody can ask for it, so keeping a set takes no nerve.
    held: dict[tuple[Seat, Rank], KeptSet] = {}
    over: list[KeptSet] = []
    for before, move, after in positions(final):
        if isinstance(move, End):
            for rank in complete_sets(before.hands[before.turn]):
                held.setdefault((before.turn, rank), KeptSet(before.turn, rank, 0))
        for key, kept in list(held.items()):
            exposed = isinstance(move, Ask) and before.turn != kept.seat
            held[key] = replace(kept, turns=kept.turns + exposed)
            if kept.rank not in complete_sets(after.hands[kept.seat]):
                snatched = isinstance(move, Ask) and after.events[len(before.events)] == Asked(
                    before.turn, kept.seat, move.count, kept.rank, got=True, drew=False
                )
                over.append(replace(held.pop(key), snatched_by=before.turn if snatched else None))
    return max((kept for kept in over if kept.turns), key=lambda kept: kept.turns, default=None)


def _comeback(public: PublicView) -> Comeback | None:
    race = score_race(public)
    behind, seat = max((max(row) - row[seat], seat) for row in race for seat in public.winners)
    return Comeback(seat, behind) if behind >= 2 else None


def _hot_streak(public: PublicView) -> HotStreak | None:
    runs: Counter[Seat] = Counter()
    best = None
    for ask in public.asks:
        runs[ask.seat] = runs[ask.seat] + 1 if ask.got else 0
        if runs[ask.seat] > (best.hits if best else 1):
            best = HotStreak(ask.seat, runs[ask.seat])
    return best

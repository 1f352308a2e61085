"""The moments worth retelling from a finished game. Each belongs to whoever made the moves."""

from collections import Counter
from dataclasses import dataclass, replace

from game.cards import Rank, complete_sets
from game.drama import Drama, drama
from game.events import Asked, Laid, TurnEnded
from game.moves import Ask, End
from game.record import Record, positions
from game.tenures import SeatTenure, holder, mover
from game.view import PublicView, public_view

_LATE = 25


@dataclass(frozen=True, slots=True)
class Steal:
    who: SeatTenure
    victim: SeatTenure
    count: int
    rank: Rank
    drama: Drama


@dataclass(frozen=True, slots=True)
class Lead:
    """The winner went ahead for the last time."""

    who: SeatTenure
    rank: Rank
    turns_left: int


@dataclass(frozen=True, slots=True)
class KeptSet:
    who: SeatTenure
    rank: Rank
    turns: int
    """How many of other people's turns it lay open to."""
    snatched_by: SeatTenure | None = None


@dataclass(frozen=True, slots=True)
class Comeback:
    who: SeatTenure
    behind: int


@dataclass(frozen=True, slots=True)
class HotStreak:
    who: SeatTenure
    hits: int


Highlight = Steal | Lead | KeptSet | Comeback | HotStreak


def highlights(record: Record) -> list[Highlight]:
    """Up to three, the best story first."""
    finders = (_best_steal, _boldest_kept_set, _comeback, _last_lead, _hot_streak)
    found = (find(record) for find in finders)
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


def _own_asks(record: Record) -> list[tuple[int, SeatTenure, Asked]]:
    """Each ask that no stand-in made, with its move and its maker."""
    return [
        (move.number, who, ask)
        for move in public_view(record.state).played()
        if isinstance(ask := move.events[0], Asked)
        and (who := mover(record.tenures, move.seat, move.number))
    ]


def _best_steal(record: Record) -> Steal | None:
    """The biggest snatch, or else the last revenge. An ordinary hit is no story."""
    moments = drama(public_view(record.state))
    steals = [
        Steal(who, holder(record.tenures, ask.target, number), ask.count, ask.rank, moments[number])
        for number, who, ask in reversed(_own_asks(record))
        if number in moments
    ]
    return max(steals, key=lambda steal: (steal.drama is Drama.SNATCH, steal.count), default=None)


def _last_lead(record: Record) -> Lead | None:
    public = public_view(record.state)
    changes = [number for number, kind in drama(public).items() if kind is Drama.NEW_LEADER]
    if not changes:
        return None
    move, *later = public.played(max(changes) - 1)
    laid, who = move.events[0], mover(record.tenures, move.seat, move.number)
    if not who or not isinstance(laid, Laid) or public.winners != [move.seat]:
        return None
    turns_left = sum(isinstance(each.events[0], Asked) for each in later)
    return Lead(who, laid.rank, turns_left) if 0 < turns_left <= _LATE else None


def _boldest_kept_set(record: Record) -> KeptSet | None:
    if record.state.rules.decks == 1:
        return None  # Nobody can ask for it, so keeping a set takes no nerve.
    held: dict[tuple[int, Rank], KeptSet] = {}
    over: list[KeptSet] = []
    for number, (before, move, after) in enumerate(positions(record.state), start=1):
        player = holder(record.tenures, before.turn, number)
        if isinstance(move, End):
            for rank in complete_sets(before.hands[before.turn]):
                held.setdefault((before.turn, rank), KeptSet(player, rank, 0))
        for (seat, rank), kept in list(held.items()):
            exposed = isinstance(move, Ask) and before.turn != seat
            held[seat, rank] = replace(kept, turns=kept.turns + exposed)
            if rank not in complete_sets(after.hands[seat]):
                snatched = isinstance(move, Ask) and after.events[len(before.events)] == Asked(
                    before.turn, seat, move.count, rank, got=True, drew=False
                )
                thief = player if snatched else None
                over.append(replace(held.pop((seat, rank)), snatched_by=thief))
    return max((kept for kept in over if kept.turns), key=lambda kept: kept.turns, default=None)


def _comeback(record: Record) -> Comeback | None:
    public = public_view(record.state)
    winners = [holder(record.tenures, seat, public.moves) for seat in public.winners]
    scores, best = [0] * len(public.sets), None
    for move in public.played():
        scores[move.seat] += isinstance(move.events[0], Laid)
        for who in winners:
            behind = max(scores) - scores[who.seat]
            if who.first_move <= move.number and behind > (best.behind if best else 1):
                best = Comeback(who, behind)
    return best


def _hot_streak(record: Record) -> HotStreak | None:
    runs: Counter[SeatTenure] = Counter()
    best = None
    for _, who, ask in _own_asks(record):
        runs[who] = runs[who] + 1 if ask.got else 0
        if runs[who] > (best.hits if best else 1):
            best = HotStreak(who, runs[who])
    return best

"""The moments worth retelling from a finished game. Each belongs to whoever made the moves."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from game.cards import SET_SIZE, Rank, complete_sets, held
from game.drama import Drama, drama
from game.events import Asked, Laid, TurnEnded
from game.moves import Ask, End
from game.record import Record, positions
from game.rules import State
from game.tenures import SeatTenure, holder, mover
from game.view import PublicView, public_view

_MOST = 3
_LATE = 25
_STREAK = 3


@dataclass(frozen=True, slots=True)
class Steal:
    who: SeatTenure
    victim: SeatTenure
    count: int
    rank: Rank
    drama: Drama
    """A backstab or a snatch."""


@dataclass(frozen=True, slots=True)
class Lead:
    """The winner went ahead, and nobody drew level again."""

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
    """The best backstab, if there was one, and then the best of each other kind. People come
    before computers, and there are at most three."""
    steals = list(_steals(record))
    backstab = _best([each for each in steals if each.drama is Drama.BACKSTAB])
    others = (
        _best([each for each in steals if each.drama is Drama.SNATCH]),
        _best(list(_kept_sets(record))),
        _best(list(_comebacks(record))),
        _last_lead(record),
        _best(list(_streaks(record))),
    )
    people_first = sorted(filter(None, others), key=lambda each: each.who.computer)
    return ([backstab, *people_first] if backstab else people_first)[:_MOST]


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


def _best(moments: Sequence[Highlight]) -> Highlight | None:
    """Prefers a person's moment to a computer's, then the bigger one, and then the later one."""

    def merit(moment: Highlight) -> tuple[int, ...]:
        by_a_person = not moment.who.computer
        match moment:
            case Steal(victim=victim, count=count):
                return by_a_person, not victim.computer, count
            case KeptSet(turns=size) | Comeback(behind=size) | HotStreak(hits=size):
                return by_a_person, size
        return (by_a_person,)

    return max(reversed(moments), key=merit, default=None)


def _own_asks(record: Record) -> Iterator[tuple[int, SeatTenure, Asked]]:
    """Each ask that no stand-in made, with its move and its maker."""
    for move in public_view(record.state).played():
        ask = move.events[0]
        if isinstance(ask, Asked) and (who := mover(record.tenures, move.seat, move.number)):
            yield move.number, who, ask


def _steals(record: Record) -> Iterator[Steal]:
    moments = drama(public_view(record.state))
    for number, who, ask in _own_asks(record):
        for kind in moments.get(number, ()):
            if kind in (Drama.BACKSTAB, Drama.SNATCH):
                victim = holder(record.tenures, ask.target, number)
                yield Steal(who, victim, ask.count, ask.rank, kind)


def _last_lead(record: Record) -> Lead | None:
    """It is a story only if it came late, and someone else had led."""
    public = public_view(record.state)
    if len(public.winners) != 1:
        return None
    winner, moves = public.winners[0], public.played()
    scores, took_the_lead, trailed = [0] * len(public.sets), None, False
    for move in moves:
        for laid in (event for event in move.events if isinstance(event, Laid)):
            scores[laid.seat] += 1
            trailed |= scores[winner] < max(scores)
            ahead = scores[winner] == max(scores) and scores.count(max(scores)) == 1
            took_the_lead = (took_the_lead or (move.number, laid.rank)) if ahead else None
    if not took_the_lead or not trailed:
        return None
    number, rank = took_the_lead
    who = mover(record.tenures, winner, number)
    turns_left = sum(isinstance(each.events[0], Asked) for each in moves[number:])
    return Lead(who, rank, turns_left) if who and 0 < turns_left <= _LATE else None


def _kept_sets(record: Record) -> Iterator[KeptSet]:
    if record.state.rules.decks == 1:
        return  # Nobody can ask for it, so keeping a set takes no nerve.
    kept: dict[tuple[int, Rank], KeptSet] = {}
    for number, (before, move, after) in enumerate(positions(record.state), start=1):
        player = holder(record.tenures, before.turn, number)
        if isinstance(move, End):
            for rank in complete_sets(before.hands[before.turn]):
                kept.setdefault((before.turn, rank), KeptSet(player, rank, 0))
        for (seat, rank), each in list(kept.items()):
            if isinstance(move, Ask) and before.turn != seat and _is_at_risk(before, seat, rank):
                kept[seat, rank] = each = replace(each, turns=each.turns + 1)
            if rank not in complete_sets(after.hands[seat]):
                del kept[seat, rank]
                snatched = isinstance(move, Ask) and after.events[len(before.events)] == Asked(
                    before.turn, seat, move.count, rank, got=True, drew=False
                )
                if each.turns:
                    yield replace(each, snatched_by=player if snatched else None)


def _is_at_risk(state: State, seat: int, rank: Rank) -> bool:
    return held(state.hands[seat], rank) < SET_SIZE * public_view(state).sets_left(rank)


def _comebacks(record: Record) -> Iterator[Comeback]:
    public = public_view(record.state)
    winners = [holder(record.tenures, seat, public.moves) for seat in public.winners]
    scores = [0] * len(public.sets)
    for move in public.played():
        if isinstance(move.events[0], Laid):
            scores[move.seat] += 1
            for who in winners:
                if who.first_move <= move.number and (gap := max(scores) - scores[who.seat]) > 1:
                    yield Comeback(who, gap)


def _streaks(record: Record) -> Iterator[HotStreak]:
    runs: Counter[SeatTenure] = Counter()
    for _, who, ask in _own_asks(record):
        runs[who] = runs[who] + 1 if ask.got else 0
        if runs[who] >= _STREAK:
            yield HotStreak(who, runs[who])

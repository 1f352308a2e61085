"""What the whole table, or one seat, may know. Views are built up, never censored down."""

from dataclasses import dataclass, field

from game.cards import Hand, Rank
from game.events import Asked, Event, Finish
from game.house import HouseRules
from game.moves import Seat
from game.rules import State


@dataclass(frozen=True, slots=True)
class PublicView:
    rules: HouseRules
    dealer: Seat
    turn: Seat | None
    has_asked: bool
    hand_sizes: tuple[int, ...]
    sets: tuple[tuple[Rank, ...], ...]
    pile: int
    quiet_turns: int
    finish: Finish | None
    events: tuple[Event, ...]

    @property
    def scores(self) -> list[int]:
        return [len(laid) for laid in self.sets]

    @property
    def winners(self) -> list[Seat]:
        best = max(self.scores)
        return [seat for seat, score in enumerate(self.scores) if self.finish and score == best]

    @property
    def asks(self) -> list[Asked]:
        return [event for event in self.events if isinstance(event, Asked)]


@dataclass(frozen=True, slots=True)
class SeatView:
    public: PublicView
    seat: Seat
    hand: Hand = field(repr=False)
    gained: Hand = field(repr=False)
    """What this seat's latest ask or refill brought it, whether or not it is still held."""

    @property
    def may_ask(self) -> bool:
        return self.public.turn == self.seat and not self.public.has_asked and bool(self.hand)

    @property
    def targets(self) -> list[Seat]:
        sizes = self.public.hand_sizes
        return [seat for seat, size in enumerate(sizes) if size and seat != self.seat]


def public_view(state: State) -> PublicView:
    return PublicView(
        rules=state.rules,
        dealer=state.dealer,
        turn=None if state.finish else state.turn,
        has_asked=state.asked is not None,
        hand_sizes=tuple(map(len, state.hands)),
        sets=state.sets,
        pile=len(state.pile),
        quiet_turns=state.quiet_turns,
        finish=state.finish,
        events=state.events,
    )


def seat_view(state: State, seat: Seat) -> SeatView:
    return SeatView(public_view(state), seat, state.hands[seat], state.gained[seat])

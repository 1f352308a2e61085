"""What the whole table, or one seat, may know. Views are built up, never censored down."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from game.cards import SET_SIZE, Hand, Rank
from game.events import Asked, Event, Finish, Finished, Laid, TimeCalled, TurnEnded
from game.house import HouseRules
from game.moves import Seat
from game.rules import State

_MOVES = (Asked, Laid, TurnEnded, TimeCalled)


class Played(NamedTuple):
    """One move as the table saw it: what the player did, then whatever followed from that."""

    number: int
    seat: Seat
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class PublicView:
    """What everyone at the table knows. Its tuples and lists of players go by seat."""

    rules: HouseRules
    dealer: Seat
    turn: Seat | None
    """None once the game is over."""
    has_asked: bool
    hand_sizes: tuple[int, ...]
    sets: tuple[tuple[Rank, ...], ...]
    """The rank of each set that each seat has laid."""
    pile: int
    quiet_turns: int
    """Turns in a row with no draw and no set. The fiftieth ends the game."""
    finish: Finish | None
    events: tuple[Event, ...]
    moves: int
    """How many have been made."""

    @property
    def scores(self) -> list[int]:
        return [len(laid) for laid in self.sets]

    @property
    def leaders(self) -> list[Seat]:
        best = max(self.scores)
        return [seat for seat, score in enumerate(self.scores) if score == best]

    @property
    def winners(self) -> list[Seat]:
        return self.leaders if self.finish else []

    @property
    def asks(self) -> list[Asked]:
        return [event for event in self.events if isinstance(event, Asked)]

    def sets_left(self, rank: Rank) -> int:
        """How many sets of a rank have yet to be laid."""
        return self.rules.copies(rank) // SET_SIZE - sum(sets.count(rank) for sets in self.sets)

    def played(self, after: int = 0) -> list[Played]:
        """The moves after the first so many, in order."""
        return list(islice(self.backwards(), max(0, self.moves - after)))[::-1]

    def backwards(self) -> Iterator[Played]:
        """The moves, latest first."""
        events, number = self.events, self.moves
        end = len(events)
        for start in reversed(range(events.index(Finished(self.finish)) if self.finish else end)):
            if isinstance(event := events[start], _MOVES):
                yield Played(number, event.seat, events[start:end])
                number, end = number - 1, start


@dataclass(frozen=True, slots=True)
class SeatView:
    """What one seat knows: all that is public, and its own hand."""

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
    """The position as a spectator sees it."""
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
        moves=len(state.moves),
    )


def seat_view(state: State, seat: Seat) -> SeatView:
    """The position as one seat sees it."""
    return SeatView(public_view(state), seat, state.hands[seat], state.gained[seat])

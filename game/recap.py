"""What has lately happened to one seat, with the cards that it alone saw drawn."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.cards import Hand
from game.events import Asked, Event, Laid, Refilled
from game.moves import Seat
from game.rules import State
from game.view import Played, public_view


@dataclass(frozen=True, slots=True)
class Incident:
    move: int
    event: Event
    drawn: Hand = field(default=(), repr=False)


def recap(state: State, seat: Seat, is_first: Callable[[Played], bool]) -> list[Incident]:
    """In order, from the latest move that `is_first` accepts, or else from the deal."""
    found, top = [], len(state.deck) - len(state.pile)
    for move in public_view(state).backwards():
        for event in reversed(move.events):
            count = event.count if isinstance(event, Refilled) else 0
            count += isinstance(event, Asked) and event.drew
            top -= count
            if isinstance(event, Asked | Laid | Refilled) and event.seat == seat:
                found.append(Incident(move.number, event, state.deck[top : top + count]))
            elif isinstance(event, Asked) and event.target == seat:
                found.append(Incident(move.number, event))
        if is_first(move):
            break
    return found[::-1]

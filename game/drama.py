"""The rare moves that deserve a fuss. Only public facts count, or the fuss would show a hand."""

from enum import Enum, auto

from game.cards import SET_SIZE
from game.events import Asked, Finished, Laid, TurnEnded
from game.view import PublicView

_LEAD_WORTH_TELLING = 3
_GRUDGE = 2


class Drama(Enum):
    SNATCH = auto()
    """A whole set was taken from a hand."""
    REVENGE = auto()
    """Someone who lost several cards to a player ahead took them straight back, and laid them."""
    NEW_LEADER = auto()


def drama(public: PublicView) -> dict[int, Drama]:
    """By move."""
    found: dict[int, Drama] = {}
    scores, leader = [0] * len(public.sets), None
    previous: Asked | None = None
    latest: Asked | None = None
    asked_at = move = 0
    for event in public.events:
        if isinstance(event, TurnEnded):
            move += 1
        elif isinstance(event, Asked):
            move += 1
            previous, latest, asked_at = latest, event, move
            if event.got and event.count >= SET_SIZE:
                found[move] = Drama.SNATCH
        elif isinstance(event, Finished):
            break
        elif isinstance(event, Laid):
            move += 1
            behind = previous is not None and scores[event.seat] < scores[previous.seat]
            if behind and previous and latest and _avenges(latest, previous, event):
                found.setdefault(asked_at, Drama.REVENGE)
            scores[event.seat] += 1
            if scores.count(best := max(scores)) == 1 and scores[event.seat] == best:
                if leader not in (None, event.seat) and best >= _LEAD_WORTH_TELLING:
                    found[move] = Drama.NEW_LEADER
                leader = event.seat
    return found


def _avenges(ask: Asked, theft: Asked, laid: Laid) -> bool:
    wronged = theft.got and theft.count >= _GRUDGE and theft.target == ask.seat == laid.seat
    return wronged and ask.got and ask.target == theft.seat and ask.rank == theft.rank == laid.rank

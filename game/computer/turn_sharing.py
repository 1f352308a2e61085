"""The rule that stops computers leaving a seat out, since only a seat that is asked gets a turn."""

from game.events import TurnEnded
from game.moves import Seat
from game.view import SeatView

_LEAST_SHARE = 0.85
"""A seat is overdue if it has had less than this much of an even share of the turns."""
_MOST_ROUNDS = 2


def fair_targets(view: SeatView) -> list[Seat]:
    """Whom a computer may ask: anyone, unless seats are overdue, and then the longest waiting."""
    public, targets = view.public, view.targets
    if public.rules.turn_order == "clockwise":
        return targets
    seats = len(public.hand_sizes)
    ended = [event.seat for event in public.events if isinstance(event, TurnEnded)]
    latest_first = [view.seat, *reversed(ended)]
    # The share is of the turns so far, with the one that this ask gives away.
    owed = int(_LEAST_SHARE * (len(latest_first) + 1) / seats)
    waits = {
        seat: latest_first.index(seat) if seat in ended else len(latest_first) for seat in targets
    }
    overdue = {
        seat: wait
        for seat, wait in waits.items()
        if wait >= _MOST_ROUNDS * (seats - 1) or ended.count(seat) < owed
    }
    return [seat for seat, wait in overdue.items() if wait == max(overdue.values())] or targets

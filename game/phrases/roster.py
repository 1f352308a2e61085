"""A table's names, indexed for looking up."""

from collections.abc import Iterable
from functools import lru_cache

from game.moves import Seat
from game.phrases.names import SeatNames, as_written, spellings, unclear_seats
from game.phrases.text import Words

Seats = tuple[Seat, ...]

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_LONGEST_NAME = 8
"""In words. A longer one is still found by its label, a word of it, or its start."""


class Roster:
    """People who have left are numbered after the seats, so their names match nobody else."""

    def __init__(self, seats: tuple[SeatNames, ...], absent: tuple[str, ...]) -> None:
        shown = [_typable(seat.name) for seat in seats]
        seated = _index(shown)
        # A name that is shown at the table belongs to the person who is there now.
        shown += [[own for own in _typable(name) if "".join(own) not in seated] for name in absent]
        self.size = len(seats)
        self._labels = _labels(seats)
        exact = _index(_spelt(seat.exactly) for seat in seats)
        # "Cod 🤖" is spelt "cod", which must not beat a person called Cod.
        self._exact = {key: own for key, own in exact.items() if "#" in key or "<" in key}
        self._shown = _index(shown)
        self._also = _index(_spelt(seat.also) for seat in seats)
        self._parts = _index([(word,) for words in own[-1:] for word in words] for own in shown)
        self._joined = [("".join(words), seat) for seat, own in enumerate(shown) for words in own]
        keys = [key.split() for key in (*self._exact, *self._shown, *self._also, *self._parts)]
        self.words = frozenset(word for key in keys for word in key)
        self.longest = min(max(map(len, keys), default=1), _LONGEST_NAME)

    def leading(self, folded: str) -> tuple[Seat, str] | None:
        """The seat whose label or mention starts the text, and the rest of the text."""
        text = folded.lstrip("@ ")
        for label, seat, needs_at in self._labels:
            if text.startswith(label) and (folded[0] == "@" or not needs_at):
                rest = text[len(label) :]
                if not (label[-1].isalnum() and rest.removeprefix("'")[:1].isalnum()):
                    return seat, rest
        return None

    def called(self, name: str) -> Seats:
        """Those whose whole name it is."""
        if seats := self._exact.get(name) or self._shown.get(name):
            return seats
        # Someone's username is no better a claim than a word of a name that is shown.
        return self._also[name] + self._parts.get(name, ()) if name in self._also else ()

    def partly_called(self, name: str) -> Seats:
        """Those who have it as a word of their name, or as its start."""
        started = (seat for joined, seat in self._joined if joined.startswith(name))
        return (*self._parts.get(name, ()), *started)


@lru_cache(maxsize=128)
def roster_of(seats: tuple[SeatNames, ...], absent: tuple[str, ...] = ()) -> Roster:
    return Roster(seats, absent)


def _labels(seats: tuple[SeatNames, ...]) -> list[tuple[str, Seat, bool]]:
    """Longest first, each with its seat and whether it settles the matter only after an @."""
    unclear = unclear_seats([seat.name for seat in seats])
    labels = [(name, seat, False) for seat, own in enumerate(seats) for name in own.exactly]
    labels += [(own.name, seat, True) for seat, own in enumerate(seats) if seat not in unclear]
    written = [(label, seat, at) for name, seat, at in labels if (label := as_written(name))]
    return sorted(written, key=lambda each: -len(each[0]))


def _typable(name: str) -> list[Words]:
    """Jürgen is also typed as Juergen."""
    return spellings(name.lower().translate(_UMLAUTS)) + spellings(name)


def _spelt(names: Iterable[str]) -> list[Words]:
    return [words for name in names for words in spellings(name)]


def _index(spellings_by_seat: Iterable[list[Words]]) -> dict[str, Seats]:
    index: dict[str, Seats] = {}
    for seat, own in enumerate(spellings_by_seat):
        for key in {gap.join(words) for words in own for gap in (" ", "")}:
            index[key] = (*index.get(key, ()), seat)
    return index

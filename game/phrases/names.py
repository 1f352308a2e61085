"""What seats are called, how each name can be spelt, and which need a number."""

import re
from dataclasses import dataclass
from functools import lru_cache

from game.phrases.text import Words, fold, is_emoji, pieces, spell

_TAG = re.compile(r"[(\[{【「『][^)\]}】」』]*[)\]}】」』]")
_SEAT_OR_MENTION = re.compile(r"#\d|<@")


@dataclass(frozen=True, slots=True)
class SeatNames:
    """What one seat answers to."""

    name: str
    exactly: tuple[str, ...] = ()
    """Mentions and the table's own labels, which settle the matter."""
    also: tuple[str, ...] = ()
    """Other whole names, such as a username. They never beat a name that is shown."""


@lru_cache(maxsize=4096)
def seat_labels(names: tuple[tuple[str, str], ...]) -> tuple[str, ...]:
    """From each seat's (name, label), the label, numbered if the name alone will not do."""
    unclear = unclear_seats([name for name, _ in names])
    return tuple(
        f"{label} #{seat + 1}" if seat in unclear else label
        for seat, (_, label) in enumerate(names)
    )


def unclear_seats(names: list[str]) -> set[int]:
    """Those whose names could be taken for another's, or cannot be typed."""
    forms = [_forms(name) for name in names]
    unclear = {
        seat
        for seat, name in enumerate(names)
        if not spellings(name) or _SEAT_OR_MENTION.search(fold(name))
    }
    for seat, own in enumerate(forms):
        for other, theirs in enumerate(forms):
            # "Ben 3 aces" could be for Ben or for Ben 3.
            if other != seat and any(form.startswith(own) for form in theirs):
                unclear |= {seat, other}
    return unclear


def names_in_full(text: str, seat: SeatNames) -> bool:
    """Whether the text is the seat's whole name, label, username or mention."""
    typed, words = as_written(text), _undecorated(fold(text))
    if typed and typed in map(as_written, (seat.name, *seat.exactly, *seat.also)):
        return True
    # Decoration may be left out, but "#2" is a seat's number even if someone is called 2.
    return any(words in spellings(name) for name in (seat.name, *seat.exactly))


def as_written(name: str) -> str:
    """A name with its decoration, as it stands after the @ of a suggestion."""
    return fold(name).lstrip("@ ")


def spellings(name: str) -> list[Words]:
    """A name's words without decoration: all of them, and then those outside any [tag]."""
    folded = fold(name)
    full, untagged = _undecorated(folded), _undecorated(_TAG.sub(" ", folded))
    return [words for words in dict.fromkeys((full, untagged)) if words]


def _undecorated(folded: str) -> Words:
    """Emoji are decoration, unless they are all there is."""
    words = tuple(word for word in spell(folded) if word != "@")
    return tuple(word for word in words if not is_emoji(word)) or words


def _forms(name: str) -> tuple[str, ...]:
    """Each ends in a space, so that one can start another only with whole words."""
    forms = {as_written(name)}
    for words in spellings(name):
        forms |= {"".join(words), " ".join(pieces("".join(words)))}
        forms.add(" ".join(piece for word in words for piece in pieces(word)))
    return tuple(f"{form} " for form in forms)

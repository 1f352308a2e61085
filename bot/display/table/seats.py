"""Who holds what, as far as the asks prove it. It is built from the public view alone."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from bot.display.cards import BACK, drawn, spread
from bot.display.markup import small
from bot.display.names import bold, escape, short, width
from bot.language.words import Words
from game.cards import Rank
from game.moves import Seat
from game.view import PublicView

CROWDED = 7
_CARDS_A_LINE = 8
"""On a phone, there is room for so many beside a score and a name of no length."""
_LETTERS_A_CARD = 2.5
_LAID_A_LINE = 6
_HALF_LINE_NAME = 8


def seat_line(
    words: Words,
    game: PublicView,
    proven: Sequence[Counter[Rank]],
    seat: Seat,
    name: str,
    *,
    before: str = "",
    after: str = "",
    playing: bool = False,
) -> str:
    """A player's score, their proven cards face up, and how many others they have."""
    name, known, size = short(name), proven[seat], game.hand_sizes[seat]
    room = _CARDS_A_LINE - round(width(name) / _LETTERS_A_CARD) - bool(before) - bool(after)
    hidden = f"{BACK}{size - known.total()}" if size > known.total() else ""
    cards = spread(words, known, room, gold=True) + hidden if size else words.say("out")
    parts = (before, (bold if playing else escape)(name), f"⭐{len(game.sets[seat])}", cards, after)
    return " ".join(filter(None, parts))


def opponent_lines(
    words: Words, game: PublicView, proven: Sequence[Counter[Rank]], names: Sequence[str], me: Seat
) -> list[str]:
    """At a crowded table the lines are small, and those with no card face up share them."""
    line = partial(seat_line, words, game, proven)
    others = [(seat, name) for seat, name in enumerate(names) if seat != me]
    if len(names) < CROWDED:
        return [line(seat, name) for seat, name in others]
    whole = [line(seat, name) for seat, name in others if proven[seat]]
    halves = [line(seat, short(name, _HALF_LINE_NAME)) for seat, name in others if not proven[seat]]
    pairs = (" · ".join(halves[at : at + 2]) for at in range(0, len(halves), 2))
    return [small(row) for row in (*whole, *pairs)]


def pile_line(words: Words, game: PublicView) -> str:
    """The size of the pile, and a card for each set that has been laid."""
    laid = Counter(rank for sets in game.sets for rank in sets)
    pile = words.say("Pile {pile}", pile=game.pile)
    if not laid:
        return small(pile)
    ranks = spread(words, laid, _LAID_A_LINE)
    # Letters take half the room that cards do.
    sets = words.say(
        "Laid: {ranks}", ranks=drawn(ranks, None) if len(laid) > _LAID_A_LINE else ranks
    )
    return small(" · ".join((pile, sets)))

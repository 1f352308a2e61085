"""What the public asks prove about one rank. It is what `normal` remembers, and no more."""

from collections import defaultdict

from bot.display.names import escape
from bot.language.words import Words
from bot.tables.views import TableView
from game.cards import Rank
from game.computer.memory import remember
from game.moves import Seat


def notes(words: Words, table: TableView, rank: Rank, seats: tuple[Seat, ...]) -> tuple[str, int]:
    """The sentences, and the most that any of these seats is known to hold."""
    hands = remember(table.game.events, len(table.seats))
    holding: defaultdict[int, list[str]] = defaultdict(list)
    for seat in seats:
        hand = hands[seat]
        if hand.at_least[rank] or (hand.at_most.get(rank) == 0 and not hand.draws_since[rank]):
            holding[hand.at_least[rank]].append(escape(table.labels[seat]))
    known = [_fact(words, holding[count], count, rank) for count in sorted(holding, reverse=True)]
    nothing = words.say("No ask has shown who holds {ranks}.", ranks=words.ranks(rank))
    return " ".join(known) or nothing, max(holding, default=0)


def _fact(words: Words, names: list[str], count: int, rank: Rank) -> str:
    who = words.listed(names)
    if not count:
        return words.say_n(
            "{who} holds no {ranks}.",
            "{who} hold no {ranks}.",
            len(names),
            who=who,
            ranks=words.ranks(rank),
        )
    return words.say_n(
        "{who} holds at least {cards}.",
        "{who} each hold at least {cards}.",
        len(names),
        who=who,
        cards=words.cards(count, rank),
    )

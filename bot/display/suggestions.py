"""Autocomplete. Each suggestion reads as an ask, whether its label or its value is sent."""

from itertools import product

from bot.display.names import known, labels
from bot.display.panel import legal_part
from bot.tables.table import Table
from game.cards import by_rank, complete_sets, held
from game.phrases import find_players, fold, read_ask
from game.view import SeatView
from game.words import cards, counted, plural

Suggestions = dict[str, str]
"""Values by label."""

MOST = 25


def asks(table: Table, view: SeatView, typed: str) -> Suggestions:
    names, seats, sizes = labels(table), known(table), view.public.hand_sizes
    wish = legal_part(read_ask(typed, seats, view.seat), view)
    if wish.target is None and wish.rank is None:
        found = set(find_players(typed, seats, view.seat)) & set(view.targets)
        return {
            f"@{names[seat]} ({counted(sizes[seat], 'card')})": f"@{names[seat]}"
            for seat in sorted(found) or view.targets
        }
    targets = view.targets if wish.target is None else [wish.target]
    ranks = [wish.rank] if wish.rank else list(by_rank(view.hand))
    ranks.sort(key=lambda rank: -held(view.hand, rank))
    counts = sorted(range(1, view.public.rules.most_asked + 1), key=lambda n: n != wish.count)
    offers = [
        f"@{names[seat]} {cards(n, rank)}" for n, seat, rank in product(counts, targets, ranks)
    ]
    # Half a word, as in "ben 2 qu", or a lone "3", narrows the list without being read.
    ending = fold(typed).split()[-2:]
    offers.sort(
        key=lambda offer: [f" {' '.join(ending[cut:])}" not in fold(offer) for cut in (0, -1)]
    )
    return {offer: offer for offer in offers[:MOST]}


def sets(view: SeatView) -> Suggestions:
    return {f"four {plural(rank)}": plural(rank) for rank in complete_sets(view.hand)}


def players(table: Table, typed: str) -> Suggestions:
    names = labels(table)
    seats = find_players(typed, known(table)) or range(len(names))
    return {names[seat]: names[seat] for seat in seats}

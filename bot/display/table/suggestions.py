"""Autocomplete. Each suggestion reads the same whether its label or its value is sent.

People send the first one without looking, so it is what they typed or else it makes no move.
"""

from itertools import product

from bot.language.words import Words
from bot.tables.views import PlayerView, TableView
from game.cards import SET_SIZE, held
from game.phrases import PartialAsk, Vocabulary, find_players, fold, read_ask, read_rank

Suggestions = dict[str, str]
"""Values by label."""

MOST = 25


def asks(words: Words, player: PlayerView, typed: str, vocabulary: Vocabulary) -> Suggestions:
    table, own, legal = player.table, player.own, player.legal
    seats = table.seat_names
    meant = read_ask(typed, seats, own.seat, vocabulary, absent=table.absent)
    if not legal.ranks:
        return {}
    if meant.target is None and meant.rank is None:
        found = set(find_players(typed, seats, vocabulary, own.seat)) & set(legal.targets)
        sizes = table.game.hand_sizes
        return {
            f"{name} ({words.hand_size(sizes[seat])})": name
            for seat in sorted(found) or legal.targets
            for name in [_spelt(words, table, PartialAsk(seat))]
        }
    targets = [meant.target] if meant.target in legal.targets else legal.targets
    ranks = [meant.rank] if meant.rank in legal.ranks else list(legal.ranks)
    ranks.sort(key=lambda rank: -held(own.hand, rank or ""))
    counts = sorted(legal.counts, key=lambda count: count != meant.count)
    offers = [
        _spelt(words, table, PartialAsk(seat, count, rank))
        for count, seat, rank in product(counts, targets, ranks)
    ]
    # Half a word, as in "ben 2 qu", or a lone "3", narrows the list without being read.
    ending = fold(typed).split()[-2:]
    offers.sort(
        key=lambda offer: [f" {' '.join(ending[cut:])}" not in fold(offer) for cut in (0, -1)]
    )
    return {offer: offer for offer in [_spelt(words, table, meant), *offers[: MOST - 1]]}


def sets(words: Words, player: PlayerView, typed: str, vocabulary: Vocabulary) -> Suggestions:
    meant, start = read_rank(typed, vocabulary), fold(typed)
    return {
        words.cards(SET_SIZE, rank): words.ranks(rank)
        for rank in player.legal.lays
        if (rank == meant if meant else fold(words.ranks(rank)).startswith(start))
    }


def players(table: TableView, typed: str, vocabulary: Vocabulary) -> Suggestions:
    """Where what was typed is nobody's name, there is nobody to kick by accident."""
    names = table.labels
    found = find_players(typed, table.seat_names, vocabulary)
    return {names[seat]: names[seat] for seat in (found if typed.strip() else range(len(names)))}


def _spelt(words: Words, table: TableView, ask: PartialAsk) -> str:
    who = None if ask.target is None else f"@{table.labels[ask.target]}"
    if ask.rank is None:
        return who or ""
    cards = words.ranks(ask.rank) if ask.count is None else words.cards(ask.count, ask.rank)
    return f"{who} {cards}" if who else cards

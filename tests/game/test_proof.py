"""The proof, against the true cards and against a search of every possible hand."""

from functools import cache
from itertools import combinations_with_replacement, product
from operator import add, le
from random import Random

import pytest

from game.analysis.proof import Proof
from game.analysis.proven import proven_cards
from game.cards import held
from game.events import Asked, Laid, Refilled
from game.house import HouseRules
from game.legal import legal_moves
from game.moves import Ask, End
from game.record import positions
from game.rules import play, shuffle_and_deal
from game.view import seat_view
from tests.support.positions import Stacked
from tests.tools.styles import game_of

FEW = tuple("A2345")


class FewRanks(HouseRules):
    """Forty cards, so that every possible hand can be listed."""

    ranks = FEW
    cards = tuple(card for card in HouseRules().cards if card[0] in FEW)


@cache
def any_cards(count):
    return [tuple(map(each.count, FEW)) for each in combinations_with_replacement(FEW, count)]


def plus(first, second):
    return tuple(map(add, first, second))


def possible_hands(events, seat):
    """Every hand, as a count of each rank, that could have given this seat's answers."""

    def drawing(count):
        return {plus(hand, cards) for hand in hands for cards in any_cards(count)}

    def changed(rank, needs, by):
        step = [by * (each == rank) for each in FEW]
        return {plus(hand, step) for hand in hands if hand[FEW.index(rank)] >= needs}

    hands = set(any_cards(7))
    for event in events:
        match event:
            case Asked(asker, _, count, rank, got, drew) if asker == seat:
                hands = changed(rank, 1, count * got)
                hands = drawing(int(drew))
            case Asked(_, target, count, rank, True) if target == seat:
                hands = changed(rank, count, -count)
            case Asked(_, target, count, rank, False) if target == seat:
                hands = {hand for hand in hands if hand[FEW.index(rank)] < count}
            case Laid(player, rank) if player == seat:
                hands = changed(rank, 4, -4)
            case Refilled(player, count) if player == seat:
                hands = drawing(count)
    return hands


def possible_tables(view):
    """Every way for the other hands to be at once. The pile is whatever is left over."""
    laid = [rank for sets in view.public.sets for rank in sets]
    unseen = [8 - 4 * laid.count(rank) - held(view.hand, rank) for rank in FEW]
    tables = [((), (0,) * len(FEW))]
    for seat in view.targets:
        hands = [h for h in possible_hands(view.public.events, seat) if all(map(le, h, unseen))]
        grown = (((*table, hand), plus(used, hand)) for table, used in tables for hand in hands)
        tables = [(table, used) for table, used in grown if all(map(le, used, unseen))]
    return [dict(zip(view.targets, table, strict=True)) for table, _ in tables]


def wild_views(seed):
    """Anyone asks for anything, and sets are often kept."""
    rng = Random(seed)
    state = shuffle_and_deal(FewRanks(), 4, rng)
    while not state.finish and len(state.moves) < 90:
        view = seat_view(state, state.turn)
        if view.may_ask and len(state.moves) > 30 and rng.random() < 0.25:
            yield view
        moves = [move for move in legal_moves(view) if not isinstance(move, Ask) or move.count < 4]
        state = play(state, rng.choice(moves))


def test_the_bounds_and_sure_sets_are_exactly_those_of_a_full_search():
    by_elimination = 0
    for view in (view for seed in range(10) for view in wild_views(seed)):
        proof, tables, sure = Proof(view), possible_tables(view), set()
        for seat, rank in product(view.targets, FEW):
            counts = [table[seat][FEW.index(rank)] for table in tables]
            assert (proof.least(seat, rank), proof.most(seat, rank)) == (min(counts), max(counts))
            mine = held(view.hand, rank)
            exact = [n for n in range(1, min(counts) + 1) if mine and (mine + n) % 4 == 0]
            sure |= {Ask(seat, count, rank) for count in exact[-1:]}
        assert set(proof.sure_sets()) == sure
        shown = proven_cards(view.public)
        by_elimination += sum(shown[ask.target][ask.rank] < ask.count for ask in sure)

    assert by_elimination > 10


@pytest.mark.parametrize(
    ("style", "seats", "rules"),
    [
        ("keepers", 4, HouseRules()),
        ("bluffers", 10, HouseRules(jokers=True)),
        ("beginner", 7, HouseRules(1, turn_order="clockwise")),
    ],
)
def test_the_true_cards_are_always_within_the_bounds(style, seats, rules):
    for state, _, _ in list(positions(game_of(style, 0, seats, rules).state))[::5]:
        view = seat_view(state, state.turn)
        proof = Proof(view)
        for seat, rank in product(view.targets, rules.ranks):
            assert proof.least(seat, rank) <= held(state.hands[seat], rank)
            assert held(state.hands[seat], rank) <= proof.most(seat, rank)


def proof_after(*asks):
    hands = ("A 2 3 4 5 6 7", "A A 2 3 4 5 6", "A 8 9 T J Q K", "A 8 9 T J Q K")
    state = shuffle_and_deal(HouseRules(), 4, Stacked(hands, "7 7 7"))
    for ask in asks:
        state = play(play(state, ask), End())
    return Proof(seat_view(state, 3))


def test_go_fish_holds_only_until_the_next_draw():
    assert proof_after(Ask(2, 1, "2")).most(2, "2") == 0
    assert proof_after(Ask(2, 1, "2"), Ask(1, 1, "8")).most(2, "2") == 1

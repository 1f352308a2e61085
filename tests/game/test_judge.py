"""Every purpose and flaw is true of the real cards, and each language says it."""

from functools import cache
from random import Random
from typing import get_args

import pytest

from game import Ask, End, HouseRules, Lay, legal_moves, play, proven_cards, seat_view
from game.analysis import flaws, purposes
from game.analysis.judge import Judge, advise, explain_move, judge_ask
from game.analysis.proof import Proof
from game.cards import held, rank_counts
from game.record import positions
from game.view import public_view
from tests.support.advice import assert_worded
from tests.support.positions import reshuffled
from tests.tools.styles import game_of

GAMES = [
    ("normal", 0, 4, HouseRules(1)),
    ("sharp", 0, 4, HouseRules(1)),
    ("hard", 0, 4, HouseRules(1)),
    ("bluffers", 0, 5, HouseRules(1, jokers=True, turn_order="clockwise")),
    ("beginner", 0, 4, HouseRules(1)),
    ("keepers", 0, 4, HouseRules(2)),
]


@cache
def turns():
    """Each position of the games, with the move made there."""
    return [
        (state, seat_view(state, state.turn), move)
        for style, seed, seats, rules in GAMES
        for state, move, _ in positions(game_of(style, seed, seats, rules).state)
    ]


@cache
def judged():
    """Each position where an ask is due, with its judge, the ask made and a few others."""
    rng, found = Random(0), []
    for state, view, move in turns():
        if isinstance(move, Ask):
            asks = [each for each in legal_moves(view) if isinstance(each, Ask) and each.count < 4]
            found.append((state, Judge(view), [move, *rng.sample(asks, 3)]))
    return found


def makes_set(view, ask):
    return held(view.hand, ask.rank) % 4 + ask.count >= 4


def assert_sure(kind, ask, state, view):
    """The cards are there, and are on show unless the kind says that it is by elimination."""
    shown = proven_cards(view.public)[ask.target][ask.rank]
    assert (kind.target, kind.rank) == (ask.target, ask.rank)
    assert ask.count <= kind.count <= held(state.hands[ask.target], ask.rank)
    if "ByElimination" in type(kind).__name__:
        assert shown < ask.count and kind.count == Proof(view).least(ask.target, ask.rank)
    else:
        assert kind.count == shown


def assert_purpose_true(kind, ask, state, judge):
    view, chance = judge.offer.view, judge.offer.chance(ask)
    shown, mine = proven_cards(view.public), rank_counts(view.hand)
    match kind:
        case purposes.CompletesSet() | purposes.CompletesSetByElimination():
            assert_sure(kind, ask, state, view)
            assert makes_set(view, ask)
        case purposes.TakesWithNoPile():
            assert_sure(kind, ask, state, view)
            assert not state.pile
        case purposes.TakesCards() | purposes.TakesCardsByElimination():
            assert_sure(kind, ask, state, view)
        case purposes.SetOrDraw() | purposes.TriesForSet():
            assert 0 < kind.chance == chance < 1 and makes_set(view, ask)
            assert bool(state.pile) == isinstance(kind, purposes.SetOrDraw)
        case purposes.TriesForCards():
            assert 0 < kind.chance == chance < 1
        case purposes.PassesSafely(threat, rank):
            assert_moves_next(ask, state)
            assert not shown[ask.target].keys() & {ask.rank, *shown[view.seat]}
            assert shown[threat][rank] and shown[view.seat][rank] and threat != view.seat
        case purposes.HidesBestRank(count, rank):
            assert state.pile and chance < 0.5
            assert rank != ask.rank and not shown[view.seat][rank] and count == mine[rank]
            assert count == max(each for each in mine.values() if each < 4)
        case purposes.FishesUnseen(rank):
            assert state.pile and chance < 0.5 and rank == ask.rank and shown[view.seat][rank]
        case purposes.Fishes():
            assert state.pile and chance < 0.5
        case _:
            assert kind == purposes.Waits()
            assert not state.pile and held(state.hands[ask.target], ask.rank) < ask.count


def assert_moves_next(ask, state):
    after = play(state, ask)
    assert after.finish or play(after, End()).turn == ask.target


def assert_flaw_true(mistake, ask, state, judge):
    view, better, kind = judge.offer.view, mistake.better, mistake.flaw
    match kind:
        case flaws.MissedSet():
            assert_sure(kind, better, state, view)
            assert makes_set(view, better)
        case flaws.MissedCards():
            assert_sure(kind, better, state, view)
            assert not state.pile
        case flaws.ExposedCards(count, rank):
            assert rank == ask.rank and held(view.hand, rank) + ask.count < 4
            if held(state.hands[ask.target], rank) >= ask.count:
                assert proven_cards(public_view(play(state, ask)))[view.seat][rank] == count
            if isinstance(kind, flaws.TookForNoSet):
                assert state.pile and proven_cards(view.public)[ask.target][rank] >= ask.count
            else:
                assert count == 3


def green_asks(view):
    shown = proven_cards(view.public)
    asks = (each for each in legal_moves(view) if isinstance(each, Ask))
    return [
        ask for ask in asks if shown[ask.target][ask.rank] >= ask.count and makes_set(view, ask)
    ]


def test_every_purpose_of_an_ask_comes_up_and_is_true():
    kinds = {purposes.LaysSet, purposes.KeepsSet, purposes.EndsTurn}
    for state, judge, asks in judged():
        for ask in (judge.best, *asks):
            given = judge.advice(ask)
            assert_purpose_true(given.purpose, ask, state, judge)
            assert_worded(given.purpose)
            kinds.add(type(given.purpose))

    assert kinds == set(get_args(purposes.Purpose))


def test_every_flaw_comes_up_and_is_true():
    kinds = set()
    for state, judge, asks in judged():
        for ask in asks:
            if mistake := judge.mistake(ask):
                assert mistake.better == judge.best
                assert_flaw_true(mistake, ask, state, judge)
                assert_worded(mistake.flaw)
                kinds.add(type(mistake.flaw))

    assert kinds == set(get_args(flaws.Flaw))


def test_a_hint_is_legal_and_neither_it_nor_a_sure_set_is_a_mistake():
    for _, judge, _ in judged():
        assert judge.best in legal_moves(judge.offer.view)
        for ask in (judge.best, *judge.offer.sure_sets):
            assert (judge.mistake(ask), judge.accuracy(ask)) == (None, 1)


def test_a_hint_takes_a_green_ask_or_else_any_sure_set():
    seen = set()
    for _, judge, _ in judged():
        view, green, sure = judge.offer.view, green_asks(judge.offer.view), judge.offer.sure_sets
        assert judge.best in (green or sure or legal_moves(view))
        seen.add((bool(green), bool(sure)))

    assert len(seen) == 3


def test_passing_up_a_green_ask_is_always_a_mistake():
    for _, judge, asks in judged():
        for ask in asks:
            mistake = judge.mistake(ask)
            passed_up = green_asks(judge.offer.view) and not judge.offer.is_sure_set(ask)
            assert bool(mistake and isinstance(mistake.flaw, flaws.MissedSet)) == bool(passed_up)
            assert not mistake or judge.accuracy(ask) <= 0.5


def test_while_there_is_a_pile_a_hint_takes_shown_cards_only_for_a_set():
    baits = 0
    for state, judge, _ in judged():
        view, shown = judge.offer.view, proven_cards(judge.offer.view.public)
        if state.pile and not makes_set(view, hint := judge.best):
            assert shown[hint.target][hint.rank] < hint.count
            baits += any(shown[seat][card[0]] for seat in view.targets for card in view.hand)

    assert baits


def test_after_the_ask_a_hint_lays_keeps_or_ends():
    kinds = set()
    for state, view, _ in turns():
        if not view.may_ask:
            given = advise(view)
            assert given.move in legal_moves(view)
            assert_worded(given.purpose)
            kinds.add(type(given.purpose))
            match given.purpose:
                case purposes.LaysSet(rank):
                    assert given.move == Lay(rank)
                case purposes.KeepsSet(rank):
                    elsewhere = sum(state.hands, state.pile)
                    assert state.pile and held(elsewhere, rank) == held(view.hand, rank) >= 4
                case _:
                    assert not legal_moves(view).lays

    assert kinds == {purposes.LaysSet, purposes.KeepsSet, purposes.EndsTurn}


def test_no_advice_changes_when_hidden_cards_do():
    for state, judge, [ask, *_] in judged()[::10]:
        view = seat_view(reshuffled(state, Random(0), but=state.turn), state.turn)

        assert advise(view) == judge.advice()
        assert explain_move(view, ask) == judge.advice(ask)
        assert Judge(view).mistake(ask) == judge.mistake(ask)


@pytest.mark.parametrize("mistaken", [False, True])
def test_a_retry_is_told_its_flaw_or_else_its_purpose(mistaken):
    judge, ask = next(
        (judge, ask)
        for _, judge, asks in judged()
        for ask in asks
        if ask != judge.best and bool(judge.mistake(ask)) == mistaken
    )

    assert judge_ask(judge.offer.view, ask) == (judge.mistake if mistaken else judge.advice)(ask)

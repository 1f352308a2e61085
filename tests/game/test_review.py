import pickle
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from game.analysis.reasons import Took
from game.analysis.review import Retry, Verdict, asks_reviewed, judge_retry, review
from game.cards import held
from game.house import HouseRules
from game.legal import legal_moves
from game.moves import Ask, End
from game.record import Record, positions
from game.rules import deal, play, shuffle_and_deal
from game.tenures import SeatTenure
from game.view import seat_view
from tests.support.positions import Stacked
from tests.tools.styles import game_of

HANDS = ("A 2 3 4 5 6 7", "A A 2 3 4 5 6", "A 8 9 T J Q K", "A 8 9 T J Q K")
SHOWS_THREE_ACES = (Ask(1, 2, "A"), Ask(2, 1, "2"))
TAKES_THEM = Ask(0, 3, "A")
STYLES = ("keepers", "bluffers", "beginner", "newcomers", "mixed")


def record_of(*asks):
    state = shuffle_and_deal(HouseRules(), 4, Stacked(HANDS, "7 7 7 7"))
    for ask in asks:
        state = play(play(state, ask), End())
    return Record(("Ann", "Ben", "Cy", "Di"), state)


@cache
def reviewed(style, seed=0):
    record = game_of(style, seed)
    return record, asks_reviewed(record)


def test_a_sure_set_that_is_taken_is_the_best_ask():
    found = review(record_of(*SHOWS_THREE_ACES, TAKES_THEM), [2])

    assert (found.sure_sets_taken, found.sure_sets_missed, found.moments) == (1, 0, ())
    assert (found.asks, found.hits, found.expected_hits) == (1, 1, 1)
    assert (found.best_ask.move, found.best_ask.ask) == (5, TAKES_THEM)


def test_a_set_that_stays_on_offer_is_one_moment():
    dithering = (Ask(3, 2, "8"), Ask(2, 3, "9")) * 3
    found = review(record_of(*SHOWS_THREE_ACES, *dithering), [2])

    [moment] = [each for each in found.moments if each.sure_set]
    assert found.sure_sets_missed == 3
    assert (moment.better, moment.reason) == (TAKES_THEM, Took(0, "A", 1, 2, victim=1))
    assert moment.view.public.moves == moment.move - 1


def test_only_a_persons_own_moves_are_reviewed():
    record = record_of(*SHOWS_THREE_ACES, *(Ask(3, 2, "8"), Ask(2, 3, "9")) * 4)
    others = [tenure for tenure in record.tenures if tenure.seat != 2]
    tenures = (
        SeatTenure(2, 1, "Cy", stand_in=(9, 10)),
        SeatTenure(2, 13, "Eve"),
        SeatTenure(2, 17, "Cy"),
    )
    record = replace(record, movers=(*tenures, *others))

    assert [review(record, places).asks for places in ([0], [1], [0, 2], [])] == [1, 1, 2, 0]
    assert {moment.move for moment in review(record, [1]).moments} == {13}


def test_a_retry_is_judged_by_what_was_known():
    view = seat_view(record_of(*SHOWS_THREE_ACES).state, 2)

    assert judge_retry(view, TAKES_THEM) == Retry(Verdict.SURE_SET, 1)
    assert judge_retry(view, Ask(0, 2, "A")) == Retry(Verdict.SURE_HIT, 1)
    assert judge_retry(view, Ask(3, 5, "A")) == Retry(Verdict.SURE_MISS, 0)
    assert judge_retry(view, Ask(3, 1, "8")).verdict is Verdict.UNCERTAIN


@pytest.mark.parametrize("style", STYLES)
def test_sure_sets_are_real_and_certainties_come_true(style):
    record, asks = reviewed(style)
    states = [before for before, _, _ in positions(record.state)]

    assert any(each.sure_set for each in asks)
    for each in asks:
        hands = states[each.move - 1].hands
        assert record.state.moves[each.move - 1] == str(each.ask)
        assert each.chance != (not each.hit)
        if sure := each.sure_set:
            mine = held(hands[each.seat], sure.rank)
            assert held(hands[sure.target], sure.rank) >= sure.count
            assert mine and (mine + sure.count) // 4 > mine // 4


def test_a_forgetful_player_gets_three_provable_moments_that_survive_pickling():
    record, asks = reviewed("newcomers")
    found = review(pickle.loads(pickle.dumps(record)), [0])

    assert pickle.loads(pickle.dumps(found)) == found
    assert found.sure_sets_missed == sum(each.missed_sure_set for each in asks if each.seat == 0)
    assert len({moment.move for moment in found.moments}) == 3
    for moment in found.moments:
        assert judge_retry(moment.view, moment.better).verdict is Verdict.SURE_SET


def test_without_three_missed_sets_the_other_moments_are_certain_hits():
    record = game_of("normal", 3, rules=HouseRules(decks=1))
    moments = [moment for seat in range(4) for moment in review(record, [seat]).moments]
    lesser = [moment for moment in moments if not moment.sure_set]

    assert {judge_retry(each.view, each.better).verdict for each in lesser} == {Verdict.SURE_HIT}


def test_cards_that_the_seat_never_saw_do_not_affect_its_review():
    steps = list(positions(reviewed("beginner")[0].state))[:70]
    state, rng, swaps = steps[-1][2], Random(0), 0
    before = review(Record(("",) * 4, state), [0])

    def replayed(deck):
        """The same moves from another deck, if seat 0 would see no difference."""
        other = deal(state.rules, 4, state.dealer, deck)
        for was, move, _ in steps:
            legal = move in legal_moves(seat_view(other, other.turn))
            if not legal or seat_view(other, 0) != seat_view(was, 0):
                return None
            other = play(other, move)
        return other if other.events == state.events else None

    other = state
    while swaps < 30:
        deck, (i, j) = list(other.deck), rng.sample(range(len(state.deck)), 2)
        deck[i], deck[j] = deck[j], deck[i]
        if swapped := replayed(deck):
            other, swaps = swapped, swaps + 1

    assert other.hands != state.hands
    assert before.moments
    assert review(Record(("",) * 4, other), [0]) == before

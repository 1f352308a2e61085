import pickle
from dataclasses import replace
from functools import cache
from random import Random
from statistics import fmean
from typing import get_args

from game import (
    LEVELS,
    Ask,
    Asked,
    End,
    HouseRules,
    Laid,
    Match,
    Record,
    deal,
    legal_moves,
    play,
    play_game,
    positions,
    public_view,
    seat_view,
    shuffle_and_deal,
)
from game.analysis import flaws
from game.analysis.game_review import judge_asks, review_game
from game.analysis.judge import judge_ask
from game.analysis.purposes import CompletesSet
from game.cards import held
from game.tenures import SeatTenure
from tests.support.advice import assert_worded
from tests.support.positions import Stacked
from tests.tools.advice import Pupil, accuracies, hinted
from tests.tools.calibration import error
from tests.tools.styles import game_of

ONE_DECK = HouseRules(decks=1)
HANDS = ("A 2 3 4 5 6 7", "A A 2 3 4 5 6", "A 8 9 T J Q K", "A 8 9 T J Q K")
SHOWS_THREE_ACES = (Ask(1, 2, "A"), Ask(2, 1, "2"))
TAKES_THEM = Ask(0, 3, "A")
DITHERING = (Ask(3, 2, "8"), Ask(2, 3, "9"))
STYLES = ("keepers", "bluffers", "beginner", "newcomers", "mixed", "normal")


def record_of(*asks):
    state = shuffle_and_deal(HouseRules(), 4, Stacked(HANDS, "7 7 7 7"))
    for ask in asks:
        state = play(play(state, ask), End())
    return Record(("Ann", "Ben", "Cy", "Di"), state)


@cache
def judged(style):
    record = game_of(style, 0, rules=ONE_DECK)
    return record, judge_asks(record)


def test_a_sure_set_that_is_taken_is_the_best_turn():
    found = review_game(record_of(*SHOWS_THREE_ACES, TAKES_THEM), [2])

    assert (found.sure_sets_made, found.sure_sets_missed, found.costliest) == (1, 0, ())
    assert (found.asks, found.mistakes, found.accuracy, found.expected_hits) == (1, 0, 1, 1)
    assert (found.best_turn.move, found.best_turn.purpose) == (5, CompletesSet(0, 3, "A"))


def test_each_turn_that_passes_up_a_sure_set_counts_even_if_it_is_made_later():
    missed = review_game(record_of(*SHOWS_THREE_ACES, *DITHERING * 3), [2])
    made_late = review_game(record_of(*SHOWS_THREE_ACES, *DITHERING * 3, TAKES_THEM), [2])

    assert (missed.sure_sets_made, missed.sure_sets_missed) == (0, 3)
    assert (made_late.sure_sets_made, made_late.sure_sets_missed) == (1, 3)
    assert [turn.mistake.flaw for turn in missed.costliest] == [flaws.MissedSet(0, 3, "A")]


def test_only_a_persons_own_moves_are_reviewed():
    record = record_of(*SHOWS_THREE_ACES, *DITHERING * 4)
    others = [tenure for tenure in record.tenures if tenure.seat != 2]
    tenures = (
        SeatTenure(2, 1, "Cy", stand_in=(9, 10)),
        SeatTenure(2, 13, "Eve"),
        SeatTenure(2, 17, "Cy"),
    )
    record = replace(record, movers=(*tenures, *others))

    assert [review_game(record, places).asks for places in ([0], [1], [0, 2], [])] == [1, 1, 2, 0]
    assert review_game(record, []).accuracy is None


def test_sure_sets_are_real_and_certainties_come_true():
    for record, asks in map(judged, STYLES):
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


def test_chances_are_calibrated_across_styles():
    assert error(each for style in STYLES for each in judged(style)[1]) < 0.07


def test_the_costliest_turns_are_mistakes_and_what_came_of_them_happened():
    kinds = set()
    for record, asks in map(judged, ("normal", "newcomers")):
        end = public_view(record.state)
        for seat in range(4):
            found = review_game(record, [seat])
            slips = [each.mistake for each in asks if each.seat == seat and each.mistake]
            costs = [each.cost for each in slips]
            assert pickle.loads(pickle.dumps(found)) == found
            assert found.mistakes == len(slips)
            assert found.sure_sets_missed == sum(type(e.flaw) is flaws.MissedSet for e in slips)
            assert not found.best_turn or found.best_turn.hit
            assert found.sure_sets_made <= end.scores[seat]
            assert [turn.mistake.cost for turn in found.costliest[:1]] == sorted(costs)[-1:]
            for turn in found.costliest:
                assert judge_ask(turn.view, turn.ask) == turn.mistake
                assert turn.hint.move == turn.mistake.better
                if turn.sequel:
                    assert_happened(turn, end)
                    assert_worded(turn.sequel)
                    kinds.add(type(turn.sequel))

    assert kinds == set(get_args(flaws.Sequel))


def assert_happened(turn, end):
    me, sequel = turn.view.seat, turn.sequel
    own, *later = end.events[len(turn.view.public.events) :]
    if isinstance(sequel, flaws.CardsLost):
        assert Asked(sequel.rival, me, sequel.count, sequel.rank, got=True, drew=False) in later
    elif isinstance(sequel, flaws.GotAway):
        assert isinstance(turn.mistake.flaw, flaws.ExposedCards) and not own.got
    else:
        [layer, *_] = (e.seat for e in later if isinstance(e, Laid) and e.rank == sequel.rank)
        assert layer == (sequel.rival if isinstance(sequel, flaws.SetLost) else me)


def test_a_game_played_by_hints_has_no_mistake():
    state = play_game(ONE_DECK, [hinted, "normal", "easy", "normal"], Random(0))
    found = review_game(Record(("",) * 4, state), [0])

    assert found.asks > 5
    assert (found.mistakes, found.accuracy, found.costliest) == (0, 1, ())


def test_accuracy_ranks_the_levels_in_order():
    means = [fmean(accuracies(level, ONE_DECK, games=6)) for level in LEVELS]

    assert means == sorted(means)


def test_mending_only_the_mistakes_wins_most_games():
    pupil = Pupil("normal")
    results = Match([pupil, *["normal"] * 3], ONE_DECK, seed=1).play(20)

    assert results.win_share(pupil).share >= 0.6
    assert pupil.changed / pupil.asks <= 0.45


def test_cards_that_the_seat_never_saw_do_not_affect_its_review():
    steps = list(positions(game_of("beginner", 0).state))[:50]
    state, rng, swaps = steps[-1][2], Random(0), 0
    before = review_game(Record(("",) * 4, state), [0])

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
    assert before.costliest
    assert review_game(Record(("",) * 4, other), [0]) == before

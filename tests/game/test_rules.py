from random import Random

import pytest

from game.errors import BadSetup, Fault, IllegalMove
from game.events import Finish
from game.house import HouseRules
from game.moves import Ask, End, Lay
from game.rules import deal, play, shuffle_and_deal
from game.view import public_view
from tests.support.positions import position, ranks


def after(state, *moves):
    for move in moves:
        state = play(state, move)
    return state


def test_cards_are_dealt_one_at_a_time_from_the_dealers_left():
    deck = HouseRules().cards
    state = deal(HouseRules(), 5, dealer=2, deck=deck)

    assert state.turn == 3
    assert state.hands[3] == deck[0:35:5]
    assert state.hands[2] == deck[4:35:5]
    assert state.pile == deck[35:]
    assert len(deck) == 104


@pytest.mark.parametrize(("decks", "seats"), [(2, 3), (2, 11), (1, 8)])
def test_a_table_of_the_wrong_size_is_not_dealt(decks, seats):
    with pytest.raises(BadSetup):
        shuffle_and_deal(HouseRules(decks), seats, Random(0))


def test_an_ask_takes_exactly_the_count():
    state = play(position(["A 2", "A A A 9", "K", "Q"], pile="5"), Ask(1, 2, "A"))

    assert [ranks(state.hands[0]), ranks(state.hands[1])] == ["A A A 2", "A 9"]
    assert ranks(state.pile) == "5"


def test_asking_for_more_than_they_hold_gets_nothing_but_a_draw():
    state = play(position(["A 2", "A A 9", "K", "Q"], pile="5 6"), Ask(1, 3, "A"))

    assert [ranks(state.hands[0]), ranks(state.hands[1])] == ["A 2 5", "A A 9"]


def test_going_fishing_in_an_empty_pile_draws_nothing():
    state = play(position(["A", "9", "K", "Q"]), Ask(1, 1, "A"))

    assert ranks(state.hands[0]) == "A"


@pytest.mark.parametrize("target_holds", ["A 3", "3"])
def test_whoever_was_asked_goes_next(target_holds):
    state = position(["A", "2", target_holds, "4"], pile="A")

    assert after(state, Ask(2, 1, "A"), End()).turn == 2


def test_clockwise_turns_pass_left_over_those_who_are_out():
    state = position(["A", "", "3", "4"], rules=HouseRules(turn_order="clockwise"))

    assert after(state, Ask(3, 1, "A"), End()).turn == 2


def test_if_the_player_asked_goes_out_the_turn_passes_to_their_left_even_to_the_asker():
    state = position(["A 2", "2", "A", ""])

    assert after(state, Ask(2, 1, "A"), End()).turn == 0


def test_someone_who_goes_out_before_asking_passes_the_turn_to_their_own_left():
    state = position(["3", "A A A A", "", "3"], turn=1)

    assert after(state, Lay("A"), End()).turn == 3


def test_a_kept_set_can_be_snatched_and_a_laid_one_cannot():
    asked = play(position(["A A A A 2", "A 3", "K", "Q"], pile="5 6"), Ask(1, 1, "2"))

    kept = after(asked, End(), Ask(0, 4, "A"))
    laid = after(asked, Lay("A"), End(), Ask(0, 4, "A"))

    assert ranks(kept.hands[1]) == "A A A A A 3"
    assert (ranks(laid.hands[1]), laid.sets[0]) == ("A 3 6", ("A",))


def test_seven_of_a_rank_lay_four_and_eight_are_two_sets():
    seven = play(position(["A " * 7, "2", "3", "4"]), Lay("A"))
    eight = after(position(["A " * 8 + "2", "2", "3", "4"]), Lay("A"), Lay("A"))

    assert ranks(seven.hands[0]) == "A A A"
    assert eight.sets[0] == ("A", "A")


@pytest.mark.parametrize(("pile", "drawn"), [("2 3 4 5 6 7 8 9", 7), ("2 3", 2)])
def test_an_empty_hand_is_refilled_at_once_out_of_turn(pile, drawn):
    state = play(position(["A", "A", "K", "Q"], pile=pile), Ask(1, 1, "A"))

    assert len(state.hands[1]) == drawn


def test_the_last_hand_is_laid_down_and_tied_players_all_win():
    state = position(["A A A", "A", "", ""])._replace(sets=((), (), ("2",), ()))

    public = public_view(play(state, Ask(1, 1, "A")))

    assert (public.finish, public.scores, public.winners) == (
        Finish.PLAYED_OUT,
        [1, 0, 1, 0],
        [0, 2],
    )


def test_fifty_quiet_turns_end_the_game_and_kept_sets_count():
    state = position(["A A 2", "A A 3", "K K K K 4", "Q"], pile="5")
    for _ in range(49):
        state = after(state, Ask(1 - state.turn, 1, "A"), End())
    assert not state.finish

    state = after(state, Ask(0, 1, "A"), End())

    assert state.finish is Finish.FIFTY_TURNS
    assert (state.sets[2], ranks(state.hands[2])) == (("K",), "4")


@pytest.mark.parametrize(
    "moves", [[Ask(1, 1, "2")], [Ask(2, 1, "A")], [Lay("K"), Ask(1, 1, "A")]], ids=str
)
def test_a_draw_a_refill_or_a_set_starts_the_fifty_again(moves):
    state = position(["A 2 K K K K", "A 3", "A", "Q"], pile="5 6", quiet_turns=49)

    assert after(state, *moves, End()).quiet_turns == 0


@pytest.mark.parametrize(
    ("moves", "fault"),
    [
        ([Ask(0, 1, "A")], Fault.ASKED_SELF),
        ([Ask(4, 1, "A")], Fault.NO_SUCH_SEAT),
        ([Ask(-1, 1, "A")], Fault.NO_SUCH_SEAT),
        ([Ask(3, 1, "A")], Fault.TARGET_OUT),
        ([Ask(1, 0, "A")], Fault.BAD_COUNT),
        ([Ask(1, 8, "A")], Fault.BAD_COUNT),
        ([Ask(1, 1, "K")], Fault.RANK_NOT_HELD),
        ([Ask(1, 1, "A"), Ask(1, 1, "A")], Fault.ALREADY_ASKED),
        ([Lay("A")], Fault.INCOMPLETE_SET),
        ([End()], Fault.MUST_ASK),
    ],
)
def test_illegal_moves(moves, fault):
    with pytest.raises(IllegalMove) as refusal:
        after(position(["A A A", "A A 9", "K", ""]), *moves)

    assert refusal.value.fault is fault


def test_one_deck_asks_stop_at_three():
    state = position(["A", "2", "3", "4"], rules=HouseRules(decks=1))

    assert play(state, Ask(1, 3, "A")).asked == 1
    with pytest.raises(IllegalMove):
        play(state, Ask(1, 4, "A"))

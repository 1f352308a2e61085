from random import Random

import pytest

from game.cards import held
from game.computer import LEVELS, choose_move, fitting, move_among
from game.computer.hard import WORTH
from game.computer.odds import odds
from game.computer.regression import least_squares
from game.events import Asked, Finish, Laid, Refilled, TurnEnded
from game.house import HouseRules
from game.legal import legal_moves
from game.moves import Ask, End, Lay
from game.rules import play, shuffle_and_deal
from game.simulation import play_game, share_of_the_win, wilson_interval
from game.view import public_view, seat_view
from tests.support.positions import Stacked, position
from tests.tools.fit import Opposition
from tests.tools.newcomers import follower, go_fisher

HANDS = ("A 2 3 4 5 6 7", "A A 2 3 4 5 6", "A 8 9 T J Q K", "A 8 9 T J Q K")


def after_seat_0_shows_three_aces():
    state = shuffle_and_deal(HouseRules(), 4, Stacked(HANDS, "7 7 7"))
    for move in (Ask(1, 2, "A"), End(), Ask(2, 1, "2"), End()):
        state = play(state, move)
    return state


@pytest.mark.parametrize("level", LEVELS[1:])
def test_every_level_above_beginner_takes_a_set_that_it_has_just_been_shown(level):
    view = seat_view(after_seat_0_shows_three_aces(), 2)

    assert choose_move(view, level, Random(0)) == Ask(0, 3, "A")


def test_easy_forgets_what_normal_remembers():
    state = after_seat_0_shows_three_aces()
    for target, rank in [(3, "8"), (2, "9"), (3, "T"), (2, "J"), (3, "Q"), (2, "K")]:
        state = play(play(state, Ask(target, 1, rank)), End())

    def choices(level):
        return {choose_move(seat_view(state, 2), level, Random(seed)) for seed in range(10)}

    assert choices("normal") == {Ask(0, 3, "A")}
    assert Ask(0, 3, "A") not in choices("easy")


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_set_that_could_be_snatched_is_laid_before_the_turn_ends(level):
    state = position(["A A A A 2", "3", "4", "5"], pile="6", asked=1)

    assert choose_move(seat_view(state, 0), level, Random(0)) == Lay("A")


@pytest.mark.parametrize(
    ("decks", "laid", "hand", "pile", "move"),
    [
        (1, (), "A A A A 2", "6", End()),
        (2, ("A",), "A A A A 2", "6", End()),
        (2, (), "A A A A A A A A 2", "6", End()),
        (2, (), "A A A A A A A 2", "6", Lay("A")),
        (1, (), "A A A A", "6", Lay("A")),
        (1, (), "A A A A 2", "", Lay("A")),
    ],
)
def test_hard_keeps_a_safe_set_while_it_has_a_pile_and_other_cards(decks, laid, hand, pile, move):
    state = position([hand, "3", "4", "5"], pile, HouseRules(decks), asked=1)
    view = seat_view(state._replace(sets=((), laid, (), ())), 0)

    assert choose_move(view, "hard", Random(0)) == move


def after_seat_1_shows_two_sixes():
    state = shuffle_and_deal(HouseRules(), 4, Stacked(HANDS, "7 7 7"))
    for ask in (Ask(1, 3, "7"), Ask(3, 1, "6"), Ask(1, 1, "8")):
        state = play(play(state, ask), End())
    return state._replace(events=(*state.events, Asked(1, 2, 1, "6", got=True, drew=False)), turn=0)


def test_sharp_fishes_where_normal_would_show_three_of_a_rank():
    view = seat_view(after_seat_1_shows_two_sixes(), 0)

    def choices(level):
        return {move_among(view, view.targets, level, Random(seed)) for seed in range(20)}

    assert choices("normal") == {Ask(1, 2, "6")}
    assert Ask(1, 2, "6") not in choices("sharp")


def test_passing_over_shown_cards_suggests_holding_none_of_them():
    def holds_sevens(state):
        return 1 - odds(seat_view(state, 3))["7"][1][0]

    before = play(play(shuffle_and_deal(HouseRules(), 4, Stacked(HANDS)), Ask(1, 1, "A")), End())
    showing = before._replace(events=(Asked(2, 0, 3, "7", got=False, drew=False), *before.events))

    assert holds_sevens(play(showing, Ask(2, 1, "3"))) < holds_sevens(showing) / 3


@pytest.mark.parametrize(
    ("decks", "laid", "moves"),
    [(2, (), {Lay("A"), End()}), (2, ("A",), {Lay("A")}), (1, (), {Lay("A")})],
)
def test_a_beginner_sometimes_keeps_a_set_that_could_be_snatched(decks, laid, moves):
    state = position(["A A A A 2", "3", "4", "5"], "6", HouseRules(decks), asked=1)
    view = seat_view(state._replace(sets=((), laid, (), ())), 0)

    assert {choose_move(view, "beginner", Random(seed)) for seed in range(20)} == moves


@pytest.mark.parametrize("decks", [1, 2])
@pytest.mark.parametrize(("newcomer", "least"), [(go_fisher, 2), (follower, 14)])
def test_a_newcomer_can_beat_three_beginners(newcomer, least, decks):
    seated = [newcomer, *["beginner"] * 3]
    games = [play_game(HouseRules(decks), seated, Random(seed)) for seed in range(20)]

    assert sum(share_of_the_win(game, 0) for game in games) >= least
    assert {game.finish for game in games} == {Finish.PLAYED_OUT}


def test_the_odds_follow_what_asks_have_shown():
    chances = odds(seat_view(after_seat_0_shows_three_aces(), 3))

    assert sum(chances["A"][0][3:]) == pytest.approx(1)
    assert chances["2"][2][0] == pytest.approx(1)
    assert chances["2"][1][0] == 0


def assert_hard_can_play(view):
    for hands in odds(view).values():
        for chances in hands.values():
            assert all(0 <= chance <= 1 for chance in chances)
            assert sum(chances) == pytest.approx(1)
    assert choose_move(view, "hard", Random(0)) in legal_moves(view)


def after_two_seats_hoard(turns):
    """Seats 0 and 1 keep four aces each and ask each other in vain, with the pile long gone."""
    hands = ("A A A A 2 3 4", "A A A A 2 3 4", "5 6 7 8 9 T J", "5 6 7 8 9 T J")
    state = shuffle_and_deal(HouseRules(), 4, Stacked(hands))
    last = (*state.hands[:3], state.hands[3] + state.pile)
    refills = (Refilled(3, len(last[3])),)
    state = state._replace(hands=last, pile=(), events=refills)
    for _ in range(turns):
        # At a real table, a spare set laid now and then holds off the fifty-turn end.
        state = play(play(state, Ask(1 - state.turn, 7, "A")), End())._replace(quiet_turns=0)
    return state


@pytest.mark.parametrize("then", [[], [Lay("A")]], ids=["kept", "laid"])
def test_hard_still_believes_in_sets_hoarded_for_hundreds_of_turns(then):
    state = after_two_seats_hoard(turns=600)
    for move in (*then, Ask(2, 1, "2"), End()):
        state = play(state, move)
    view = seat_view(state, 2)

    assert_hard_can_play(view)
    assert odds(view)["A"][1][held(state.hands[1], "A")] > 0


@pytest.mark.parametrize("seed", range(20))
def test_hard_moves_legally_after_a_history_that_cannot_have_happened(seed):
    rng = Random(seed)

    def nonsense():
        (seat, target), rank, got = rng.sample(range(4), 2), rng.choice("A23"), rng.random() < 0.5
        asked = Asked(seat, target, rng.randint(1, 7), rank, got, drew=not got)
        return rng.choice([asked, asked, Laid(seat, rank), TurnEnded(seat)])

    state = shuffle_and_deal(HouseRules(rng.choice((1, 2))), 4, rng)
    sets = (("A", "A"), ("A",), ("2",), ())
    state = state._replace(sets=sets, events=tuple(nonsense() for _ in range(seed * 20)))

    assert_hard_can_play(seat_view(state, state.turn))


@pytest.mark.parametrize("seats", [4, 10])
def test_the_odds_never_rule_out_the_truth(seats):
    rng = Random(seats)
    state = shuffle_and_deal(HouseRules(jokers=True), seats, rng)
    while not state.finish:
        view = seat_view(state, state.turn)
        if rng.random() < 0.1:
            for rank, hands in odds(view).items():
                assert all(row[held(state.hands[seat], rank)] > 0 for seat, row in hands.items())
        moves = [move for move in legal_moves(view) if not isinstance(move, Ask) or move.count < 3]
        state = play(state, rng.choice(moves))


@pytest.mark.parametrize(
    ("strong", "weak", "least"),
    [("hard", "normal", 17), ("sharp", "normal", 10), ("normal", "easy", 10)],
)
def test_a_level_beats_three_of_one_below(strong, weak, least):
    games = [play_game(HouseRules(1), [strong, *[weak] * 3], Random(seed)) for seed in range(24)]

    assert sum(0 in public_view(game).winners for game in games) >= least
    assert {game.finish for game in games} == {Finish.PLAYED_OUT}


def test_any_function_of_a_view_can_take_a_seat():
    def game(player):
        return play_game(HouseRules(decks=1), [player, "normal", "easy", "normal"], Random(0))

    assert game(fitting.player(WORTH)) == game("hard")


def test_tied_winners_share_the_win():
    sets = (("A",), ("2",), (), ())
    state = position(["", "", "", ""])._replace(sets=sets, finish=Finish.PLAYED_OUT)

    assert [share_of_the_win(state, seat) for seat in range(4)] == [0.5, 0.5, 0, 0]


def test_a_fit_learns_from_nothing_to_make_the_ask_that_wins_a_set():
    view, winning = seat_view(after_seat_0_shows_three_aces(), 2), Ask(0, 3, "A")

    def trial(learner, twin, rng):
        return int(learner(view, rng) == winning)

    first, *_, last = fitting.fit([trial] * 60, rounds=4, rng=Random("tiny"))

    assert first.sets < 0.2 and last.sets > 0.8
    assert fitting.player(last.worth)(view, Random(0)) == winning


def test_a_fit_follows_from_its_seed():
    def fitted(seed):
        return list(fitting.fit([Opposition("itself", 4, 1).sets_won], rounds=1, rng=Random(seed)))

    first = fitted(0)

    assert first == fitted(0) != fitted(1)


def test_least_squares_finds_a_line_and_ignores_an_empty_column():
    rows = [(1, x, 0) for x in range(-5, 6)]

    weights = least_squares(rows, [3 - 2 * x for _, x, _ in rows])

    assert weights == pytest.approx([3, -2, 0], abs=0.01)


def test_the_interval_is_wilsons():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)

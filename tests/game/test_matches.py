"""Games between programs, and the intervals of their win shares."""

import pickle
from random import Random

import pytest

import game
from game import Ask, HouseRules, Match, PlayerError, Results
from game.simulation import wilson_interval

ONE_DECK = HouseRules(decks=1)


def normal(view, rng):
    return game.choose_move(view, "normal", rng)


def test_a_function_plays_as_its_level_does_by_moves_or_by_text_in_either_case():
    def shouting(view, rng):
        return f" {normal(view, rng)}\n".swapcase()

    finals = {
        Match([each] * 4, ONE_DECK, seed=5).play_game(2) for each in ("normal", normal, shouting)
    }

    assert len(finals) == 1


def test_a_player_is_given_its_own_seats_view_and_nothing_else():
    views = []

    def spy(view, rng):
        views.append(view)
        return normal(view, rng)

    final = Match(["easy", "easy", spy, "easy"], ONE_DECK).play_game(0)

    turns = [before for before, _, _ in game.positions(final) if before.turn == 2]
    assert views == [game.seat_view(before, 2) for before in turns]


def test_duplicate_plays_each_deal_once_in_every_rotation():
    match = Match([normal, "easy", "easy", "beginner"], ONE_DECK, duplicate=True)

    deals = [(final.deck, final.dealer) for final in map(match.play_game, range(8))]

    assert deals == [deals[0]] * 4 + [deals[4]] * 4
    assert deals[0] != deals[4]
    assert [match.seating(number).index(normal) for number in range(8)] == [0, 3, 2, 1] * 2


def test_in_duplicate_the_luck_of_equal_players_cancels_exactly():
    results = Match([normal, "normal", "normal", "normal"], ONE_DECK, duplicate=True).play(12)

    assert (results.deals, results.win_share(normal).share) == (3, pytest.approx(0.25))


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (None, "It returned None, which is not a move."),
        ("ask 1 1 10", "a ten is T"),
        (Ask(1, 1.0, "A"), "It returned Ask(target=1, count=1.0, rank='A')"),
        (game.End, "which is not a move"),
        (game.Time(), "Only the table can call time."),
        ("end", "must ask before ending the turn"),
        (Ask(9, 1, "A"), '"ask 9 1 A" is illegal. There is no seat 9.'),
    ],
)
def test_what_is_not_a_legal_move_stops_the_game_with_its_reason(answer, reason):
    with pytest.raises(PlayerError) as raised:
        Match([lambda view, rng: answer] * 4).play(1)

    error = pickle.loads(pickle.dumps(raised.value))
    assert (reason in str(error), error.position.moves) == (True, ())


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (lambda: Match(["easy"] * 3), "4 to 10 players"),
        (lambda: Match(["easy", "easy", "easy", "wily"]), "or a function, not 'wily'"),
        (lambda: Match(["easy"] * 4, duplicate=True).play(6), "Play 8."),
        (lambda: HouseRules(decks=3), "1 or 2"),
        (lambda: HouseRules(turn_order="Clockwise"), '"asked" or "clockwise"'),
    ],
)
def test_a_match_that_cannot_be_played_is_refused(attempt, words):
    with pytest.raises(game.BadSetup) as raised:
        attempt()

    assert words in str(raised.value)


_OPENING = game.shuffle_and_deal(ONE_DECK, 4, Random(0))
WON_BY = [
    _OPENING._replace(finish=game.Finish.TIME, sets=tuple(("A",) * (s == seat) for s in range(4)))
    for seat in range(4)
]


def share_of(wins, duplicate):
    """The first player's win share, from whether it won each game."""
    match = Match(["hard", "easy", "easy", "easy"], duplicate=duplicate)
    results = Results(match)
    for number, won in enumerate(wins):
        results.add(WON_BY[match.seating(number).index("hard" if won else "easy")])
    return results.win_share("hard")


def test_the_interval_is_wilsons_over_games_and_follows_the_spread_over_deals():
    steady, streaky = [1, 0, 0, 0] * 40, ([1] * 4 + [0] * 12) * 10

    plain = share_of(steady, duplicate=False)

    assert plain == share_of(streaky, duplicate=False) == (0.25, *wilson_interval(40, 160))
    assert plain.low < share_of(steady, duplicate=True).low < 0.25
    assert share_of(streaky, duplicate=True).low == pytest.approx(
        wilson_interval(10, 40)[0], abs=0.01
    )


def test_two_deals_prove_little_however_well_they_agree():
    assert share_of([1] * 8, duplicate=True) == (1, *wilson_interval(2, 2))
    assert share_of([1, 0, 0, 0] * 2, duplicate=True).high > 0.5


@pytest.mark.parametrize("deals", [2, 20])
@pytest.mark.parametrize("luck", [0, 0.5, 0.9])
def test_the_interval_over_deals_holds_the_true_share_about_nineteen_times_in_twenty(deals, luck):
    """`luck` is how often the cards alone decide a deal, so that one seat wins all four games."""
    rng, true_share = Random(1), luck * 0.25 + (1 - luck) * 0.4

    def deal():
        return [1, 0, 0, 0] if rng.random() < luck else [rng.random() < 0.4 for _ in range(4)]

    shares = [share_of([won for _ in range(deals) for won in deal()], True) for _ in range(150)]

    assert sum(low <= true_share <= high for _, low, high in shares) >= 0.91 * 150

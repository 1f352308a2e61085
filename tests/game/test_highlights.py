from dataclasses import replace
from random import Random

from game.drama import Drama, drama
from game.events import Finish
from game.highlights import KeptSet, Steal, highlights, score_race
from game.house import HouseRules
from game.moves import Ask, End
from game.record import Record
from game.rules import play, shuffle_and_deal
from game.simulation import play_game
from game.tenures import SeatTenure
from game.view import public_view
from tests.support.positions import Stacked

NAMES = ("Ann", "Ben", "Cy", "Di")
ANN, BEN, CY, DI = (SeatTenure(seat, 1, name) for seat, name in enumerate(NAMES))
HANDS = ("K K K K 2 2 3", "K 2 2 4 5 6 7", "A 4 5 6 7 8 9", "A 8 9 T J Q Q")


def stalled_after(*asks):
    state = shuffle_and_deal(HouseRules(), 4, Stacked(HANDS, "T"))
    for ask in asks:
        state = play(play(state, ask), End())
    while not state.finish:
        state = play(play(state, Ask(1 - state.turn, 1, "2")), End())
    assert state.finish is Finish.FIFTY_TURNS
    return state


def test_the_biggest_steal_comes_first():
    final = stalled_after(Ask(2, 1, "3"), Ask(1, 1, "4"), Ask(0, 4, "K"))

    assert highlights(Record(NAMES, final))[0] == Steal(BEN, ANN, 4, "K", Drama.SNATCH)


def test_a_kept_set_counts_other_peoples_turns_until_it_is_broken():
    final = stalled_after(Ask(2, 1, "3"), Ask(1, 1, "4"), Ask(0, 1, "K"))

    assert highlights(Record(NAMES, final))[0] == KeptSet(ANN, rank="K", turns=2, snatched_by=BEN)


def test_a_set_kept_to_the_end_was_not_snatched():
    final = stalled_after(Ask(1, 1, "3"))

    assert highlights(Record(NAMES, final))[0] == KeptSet(ANN, rank="K", turns=25, snatched_by=None)


def test_every_game_has_a_story_and_its_race_ends_at_the_final_scores():
    for seed in range(20):
        final = play_game(HouseRules(decks=1 + seed % 2), ["normal"] * 4, Random(seed))
        race = score_race(public_view(final))

        assert 1 <= len(highlights(Record(NAMES, final))) <= 3
        assert (race[0], race[-1]) == ([0] * 4, public_view(final).scores)


def test_a_moment_belongs_to_whoever_made_the_move():
    final = stalled_after(Ask(2, 1, "3"), Ask(1, 1, "4"), Ask(0, 4, "K"))
    latecomer, absent = SeatTenure(1, 7, "Eve"), replace(BEN, stand_in=(5, 6))

    taken_over = highlights(Record(NAMES, final, movers=(ANN, BEN, CY, DI, latecomer)))
    stood_in = highlights(Record(NAMES, final, movers=(ANN, absent, CY, DI)))

    assert taken_over[0] == Steal(BEN, ANN, 4, "K", Drama.SNATCH)
    assert not any(isinstance(each, Steal) for each in stood_in)


def test_drama_is_rare():
    games = [public_view(play_game(HouseRules(), ["normal"] * 4, Random(n))) for n in range(20)]

    moments = [kind for game in games for kind in drama(game).values()]

    assert {Drama.REVENGE, Drama.NEW_LEADER} == set(moments)
    assert len(moments) / len(games) < 5

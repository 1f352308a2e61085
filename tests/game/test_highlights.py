from dataclasses import replace
from random import Random
from statistics import fmean

from game.drama import Drama, backstabs
from game.events import Finish
from game.highlights import KeptSet, Lead, Steal, highlights, score_race
from game.house import HouseRules
from game.moves import Ask, End, Lay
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


def records(count, movers=()):
    finals = (play_game(HouseRules(), ["normal"] * 4, Random(seed)) for seed in range(count))
    return [Record(NAMES, final, movers=movers) for final in finals]


def test_decent_players_backstab_a_few_times_a_game_and_the_biggest_is_named_first():
    counts = []
    for record in records(20):
        public = public_view(record.state)
        asks = [public.played()[number - 1].events[0] for number in backstabs(public)]
        counts.append(len(asks))
        if asks:
            best = highlights(record)[0]
            assert (best.drama, best.count) == (Drama.BACKSTAB, max(ask.count for ask in asks))

    assert 3 <= fmean(counts) <= 6


def test_nobody_draws_level_after_the_decider():
    told = 0
    for record in records(60):
        for lead in (each for each in highlights(record) if isinstance(each, Lead)):
            seat, race = lead.who.seat, score_race(public_view(record.state))
            ahead = [scores[seat] > max(scores[:seat] + scores[seat + 1 :]) for scores in race]
            turns_ahead = ahead[::-1].index(False)
            assert turns_ahead - lead.turns_left in (1, 2)
            told += 1

    assert told > 5


def test_a_persons_moments_come_before_a_computers():
    computers = (replace(each, computer=True) for each in (BEN, CY, DI))
    for record in records(10, movers=(ANN, *computers)):
        public = public_view(record.state)
        stabbers = {public.played()[number - 1].seat for number in backstabs(public)}
        first, *rest = highlights(record)

        assert (first.who == ANN) == (0 in stabbers) or not stabbers
        assert rest == sorted(rest, key=lambda each: each.who.computer)
        streak = "1" * 3 in "".join(str(int(ask.got)) for ask in public.asks if ask.seat == 0)
        assert rest[0].who == ANN or not streak


def test_a_set_that_nobody_could_snatch_took_no_nerve():
    hands = ("K K K K 2 2 3", "K K K K 2 2 4", *HANDS[2:])
    state = shuffle_and_deal(HouseRules(), 4, Stacked(hands, "T"))
    state = play(play(play(state, Lay("K")), Ask(1, 1, "2")), End())
    while not state.finish:
        state = play(play(state, Ask(1 - state.turn, 1, "2")), End())

    kept = [each for each in highlights(Record(NAMES, state)) if isinstance(each, KeptSet)]

    assert "K" not in [each.rank for each in kept]

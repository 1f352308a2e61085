"""What each way of ending counts for."""

from random import Random

import pytest

from bot.config.timings import DAY
from bot.nights import games
from bot.standings.careers import careers_after
from bot.standings.points import place_points
from bot.standings.results import result_of
from bot.standings.summary import summary_of
from bot.standings.verdicts import Part, judge
from bot.tables import seating, solo, stopping, turns
from bot.tables.events import TableEventKind
from bot.tables.seating import Cost
from bot.tables.table import Stage
from game.moves import Ask
from game.record import replay
from tests.support.tables import (
    ANN,
    BEN,
    CY,
    DI,
    EVE,
    EVERYONE,
    MODERATOR,
    QUICK,
    after,
    ask_and_lay,
    computers_play,
    game,
    miss_turn,
    new_table,
    person,
    play_out,
    play_until,
    take_turn,
    wait,
)


def verdicts(table):
    return {each.name: each for each in judge(table)}


def gains(table):
    """What the game would do to the ratings of newcomers."""
    counted = [each for each in judge(table) if each.part.counts]
    careers = careers_after(counted, {})
    return {each.name: careers[each.user_id].skill.rating - 1000 for each in counted}


def nearly_over(people, wanted, first_seed=0):
    """A game one turn from its end, whose final scores satisfy `wanted`."""
    for seed in range(first_seed, 200):
        table = computers_play(game(people, seed=seed))
        while (then := take_turn(table)).stage is Stage.PLAYING:
            table = then
        if wanted(table, then.public.scores):
            return table
    raise AssertionError("no such game")


def without_ben(table, until=lambda table: False):
    table = computers_play(table)
    while (mover := table.person_to_move) and not until(table):
        table = miss_turn(table) if mover.name == "Ben" else take_turn(table)
    return table


def ben_kicked(table, by=ANN):
    """He misses a turn first, as he must before a player can kick him."""
    table = without_ben(table, lambda now: now.person(BEN.id).timeouts)
    return seating.kick(table, by, person(BEN))


def ben_leads():
    return play_until(game(2, seed=1), lambda table: table.public.leaders == [1])


def test_a_game_played_out_counts_for_everyone_by_their_sets():
    table = play_out(game(4, seed=1))
    scores = table.public.scores

    for each in judge(table):
        assert (each.part, each.sets, each.rated) == (Part.PLAYED, scores[each.seat], True)
        assert each.place == 1 + sum(score > each.sets for score in scores)
        assert each.won == (each.place == 1)


def test_a_fifty_turn_end_with_cards_in_the_pile_counts_for_nothing_but_is_recorded():
    table = game()
    while mover := table.person_to_move:
        table = turns.ask(table, mover.id, table.moves, Ask(2 - mover.id, 1, "A"))

    assert (judge(table), result_of(table).scores) == ([], [])


@pytest.mark.parametrize("by", [ANN, MODERATOR], ids=["host", "moderator"])
def test_a_game_never_counts_for_someone_who_was_kicked(by):
    ahead = 0
    for seed in range(6):
        table = play_until(game(3, seed=seed, rules=QUICK), lambda now: len(now.public.asks) > 12)
        table = play_out(ben_kicked(table, by))
        ahead += table.public.scores[1] > table.public.scores[0]

        assert verdicts(table)["Ben"].part is Part.KICKED
        assert {verdict.name for verdict, _ in result_of(table).scores} == {"Ann", "Cy"}
    assert ahead


def test_nor_does_it_count_for_a_leader_who_is_kicked_when_out_of_cards():
    table = nearly_over(4, lambda now, final: not now.state.hands[1] and final[1] == max(final))

    table = play_out(seating.kick(table, MODERATOR, person(BEN)))

    assert set(gains(table)) == {"Ann", "Cy", "Di"}
    assert "Ben" not in result_of(table).record["players"]


def test_a_host_gains_nothing_by_kicking_the_only_rival():
    table = play_out(ben_kicked(game(2, seed=3)))

    assert (verdicts(table)["Ann"].rated, gains(table)) == (False, {"Ann": 0})


ENDINGS = {
    "stops": lambda table: stopping.stop(table, ANN),
    "calls a moderator": lambda table: stopping.stop(table, MODERATOR),
    "leaves": lambda table: seating.leave(table, ANN),
    "wanders off": lambda table: wait(stopping.pause(table, ANN), 4 * DAY),
    "deletes the channel": lambda table: table.closed(TableEventKind.UNREACHABLE),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_game_that_is_cut_short_never_counts(ending):
    table = ben_kicked(ben_leads())
    assert table.public.scores[1] > table.public.scores[0]

    table = ENDINGS[ending](table)

    assert (table.stage, judge(table)) == (Stage.CLOSED, [])
    result = result_of(table)
    assert result.scores == [] if ending in ("stops", "calls a moderator") else result is None


def test_a_vote_cast_on_counting_for_nothing_stays_true_after_a_kick():
    table = play_until(game(3, seed=1), lambda now: now.public.leaders == [1])

    table = stopping.stop(ben_kicked(stopping.stop(table, CY)), ANN)

    assert (table.stage, result_of(table).scores) == (Stage.CLOSED, [])


def test_a_daily_deal_that_is_stopped_leaves_no_record_of_its_cards():
    table = stopping.stop(take_turn(solo.daily(new_table(), "2027-01-02", "seed")), ANN)

    assert (table.stage, result_of(table), summary_of(table, {})) == (Stage.CLOSED, None, None)


def test_someone_who_never_came_is_not_rated_and_changes_nobody_s_result():
    table = without_ben(game(3, seed=1, unseen=[BEN]))
    ann, ben, cy = judge(table)

    assert (ben.part, ben.rated, ben.sets, ben.won) == (Part.NO_SHOW, False, 0, False)
    assert [verdict for verdict, _ in result_of(table).scores] == [ann, cy]
    assert {ann.place, cy.place} == {1, 2}
    assert sum(gains(table).values()) == 0


@pytest.mark.parametrize("goes", [without_ben, lambda table: play_out(seating.leave(table, BEN))])
def test_one_look_at_the_hand_makes_the_game_count(goes):
    table = game(3, seed=1, rules=QUICK, unseen=[BEN])

    assert "Ben" not in gains(goes(table))
    assert gains(goes(seating.hand_shown(table, BEN.id)))["Ben"] < 0


def test_a_move_counts_as_coming_and_a_look_after_the_end_does_not():
    table = without_ben(game(3, seed=1, rules=QUICK, unseen=EVERYONE))

    assert set(gains(seating.hand_shown(table, BEN.id))) == {"Ann", "Cy"}


def test_someone_who_left_unseen_cannot_come_back_to_a_seat_that_is_doing_well():
    left = seating.leave(game(3, seed=1, unseen=[BEN]), BEN)
    assert seating.cost_of_leaving(left, BEN.id) is Cost.NOTHING

    table = seating.join(play_until(left, lambda now: now.public.leaders == [1]), person(BEN))

    assert verdicts(play_out(table))["Ben"].part is Part.LATECOMER


def test_a_night_s_table_that_is_stopped_is_no_draw_for_someone_who_never_came():
    assert games.missing(stopping.stop(game(unseen=[ANN]), MODERATOR)) == {ANN.id}


@pytest.mark.parametrize("own_turns", [0, 2, 3])
def test_nothing_is_gained_from_someone_who_left_before_their_third_turn(own_turns):
    table = play_until(game(2, seed=1), lambda table: table.person(BEN.id).turns == own_turns)

    table = play_out(seating.leave(table, BEN))

    assert gains(table)["Ben"] < 0
    assert (gains(table)["Ann"] > 0) == (own_turns == 3)
    assert verdicts(table)["Ann"].rated


def test_someone_who_only_looked_gets_no_sets_and_their_rival_gains_nothing():
    table = without_ben(game(2, seed=1))

    ann, ben = verdicts(table).values()
    assert (ben.part, ben.sets, ben.place, ann.rated) == (Part.ABSENT, 0, 2, True)
    assert table.public.scores[1] > 0
    assert gains(table)["Ann"] == 0 > gains(table)["Ben"]


@pytest.mark.parametrize("own_turns", [0, 5])
def test_two_leavers_both_lose(own_turns):
    table = play_until(game(4, seed=1), lambda now: min(p.turns for p in now.people) >= own_turns)

    result = gains(play_out(seating.leave(seating.leave(table, CY), DI)))

    assert result["Cy"] == result["Di"] < 0


def test_a_leader_who_is_out_of_cards_can_leave_and_still_wins():
    table = nearly_over(4, lambda now, final: not now.state.hands[1] and final[1] == max(final))

    ben = verdicts(play_out(seating.leave(table, BEN)))["Ben"]

    assert (ben.part, ben.place, ben.won) == (Part.PLAYED, 1, True)


def test_one_missed_turn_costs_nothing():
    assert {each.part for each in judge(play_out(miss_turn(game(4, seed=1))))} == {Part.PLAYED}


def test_nobody_is_credited_with_what_another_did_in_their_seat():
    before = play_until(ben_leads(), lambda table: table.person(BEN.id).turns >= 3)
    table = seating.join(seating.leave(before, BEN), person(EVE))
    for caller in EVERYONE[5:7]:
        table = seating.join(table, person(caller))
    table = play_out(miss_turn(table))

    result = result_of(table)

    counts = {verdict.name: counts for verdict, counts in result.scores}
    assert set(counts) == {"Ann", "Ben"}
    assert counts["Ben"].asks == sum(ask.seat == 1 for ask in before.public.asks)
    assert counts["Ann"].asks == table.person(ANN.id).turns - table.person(ANN.id).stood_in
    assert verdicts(table)["Ben"].sets == before.public.scores[1]
    movers = replay(result.record).movers
    assert [each.name for each in movers if each.seat == 1] == ["Ben", "Gus"]
    assert sum(bool(each.stand_in) for each in movers) == 1


def between_friends(table):
    """Ann and Ben ask only each other, for one card at a time."""
    rng = Random(0)
    while mover := table.person_to_move:
        view, seat = table.view_for(mover.id), table.state.turn
        if seat < 2 and view.public.hand_sizes[friend := 1 - seat]:
            ask = Ask(friend, 1, rng.choice(view.hand)[0])
            table = ask_and_lay(table, mover.id, ask)
        else:
            table = take_turn(table)
    return table


def test_someone_who_is_shut_out_loses_no_rating_and_nobody_gains_by_beating_them():
    both_shut_out = 0
    for seed in range(12):
        table = between_friends(game(4, seed=seed, rules=QUICK))
        result, gained, asks = verdicts(table), gains(table), len(table.public.asks)
        for each in result.values():
            assert each.shut_out == (table.person(each.user_id).turns < asks / 4 / 4)
            assert gained[each.name] >= 0 or not each.shut_out
        if result and result["Cy"].shut_out and result["Di"].shut_out:
            both_shut_out += 1
            assert gained["Ann"] + gained["Ben"] == 0
            assert sum(place_points(result[name], judge(table)) for name in ("Ann", "Ben")) <= 1
    assert both_shut_out >= 6


def test_a_game_that_nobody_played_counts_for_nothing():
    timed = game(4, seed=1, time_limit=600)
    left_to_stand_ins = miss_turn(timed._replace(played=600))

    assert left_to_stand_ins.state.finish
    assert (judge(left_to_stand_ins), result_of(left_to_stand_ins).scores) == ([], [])


def test_nobody_wins_with_no_sets():
    table = turns.ask(after(game(time_limit=600), 600), ANN.id, 0, Ask(2, 1, "5"))

    assert [(each.won, each.place) for each in judge(table)] == [(False, 1)] * 4

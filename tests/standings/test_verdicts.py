"""What each way of ending counts for."""

from dataclasses import replace
from random import Random

import pytest

from bot.config.tuning import DAY
from bot.standings.careers import careers_after
from bot.standings.points import place_points
from bot.standings.results import result_of
from bot.standings.verdicts import Part, judge
from bot.tables import seating, stopping, turns
from bot.tables.events import TableEventKind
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
    computers_play,
    game,
    miss_turn,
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


def kicked(table, *callers, by=ANN):
    for caller in callers:
        table = seating.kick(table, by, person(caller))
    return table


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


def test_a_host_in_third_who_kicks_both_leaders_is_still_third():
    table = nearly_over(
        4, lambda _, final: final[1] > final[2] > final[0] > final[3], first_seed=61
    )

    result = verdicts(play_out(kicked(table, BEN, CY)))

    assert [result[name].place for name in ("Ben", "Cy", "Ann", "Di")] == [1, 2, 3, 4]
    assert [name for name, each in result.items() if each.won] == ["Ben"]


def test_a_losing_host_who_kicks_the_only_rival_loses_a_rated_game():
    table = nearly_over(2, lambda _, final: final[1] > final[0] + 2)

    result = gains(play_out(kicked(table, BEN)))

    assert result["Ben"] > 0 > result["Ann"]


def test_a_winning_host_gains_nothing_by_kicking_the_only_rival():
    table = nearly_over(2, lambda now, final: final[0] > final[1] + 2 and now.state.hands[1])

    result = verdicts(play_out(kicked(table, BEN)))

    assert (result["Ben"].part, result["Ann"].rated) == (Part.KICKED, False)


def test_a_kick_by_a_moderator_who_is_not_playing_takes_someone_out_of_the_result():
    assert verdicts(play_out(kicked(ben_leads(), BEN, by=MODERATOR)))["Ben"].part is Part.KICKED


ENDINGS = {
    "stops": lambda table: stopping.stop(table, ANN),
    "leaves": lambda table: seating.leave(table, ANN),
    "wanders off": lambda table: wait(stopping.pause(table, ANN), 4 * DAY),
    "deletes the channel": lambda table: table.closed(TableEventKind.UNREACHABLE),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_game_that_a_kicker_cuts_short_is_judged_as_it_stands(ending):
    behind = ben_leads()
    ahead = play_until(game(2, seed=3), lambda table: table.public.leaders == [0])

    result = verdicts(ENDINGS[ending](kicked(behind, BEN)))

    assert (result["Ben"].won, result["Ben"].sets) == (True, behind.public.scores[1])
    assert (result["Ann"].place, result["Ann"].rated) == (2, True)
    assert result_of(ENDINGS[ending](kicked(ahead, BEN))) is None
    assert result_of(ENDINGS[ending](seating.leave(behind, BEN))) is None


def test_an_outside_moderator_can_still_stop_such_a_game():
    assert result_of(stopping.stop(kicked(ben_leads(), BEN), MODERATOR)) is None


def test_a_moderator_who_leaves_and_comes_back_cannot_kick_the_loss_away():
    moderator = replace(BEN, moderator=True)
    table = seating.leave(ben_leads(), moderator)
    table = play_until(table, lambda now: any(m.seat == 1 for m in now.public.played(table.moves)))
    table = kicked(seating.join(table, person(BEN)), ANN, by=moderator)

    assert gains(stopping.stop(table, moderator))["Ben"] < 0


@pytest.mark.parametrize("own_turns", [0, 2, 3])
def test_nothing_is_gained_from_someone_who_left_before_their_third_turn(own_turns):
    table = play_until(game(2, seed=1), lambda table: table.person(BEN.id).turns == own_turns)

    table = play_out(seating.leave(table, BEN))

    assert gains(table)["Ben"] < 0
    assert (gains(table)["Ann"] > 0) == (own_turns == 3)
    assert verdicts(table)["Ann"].rated


def without_ben(table, until=lambda table: False):
    table = computers_play(table)
    while (mover := table.person_to_move) and not until(table):
        table = miss_turn(table) if mover.name == "Ben" else take_turn(table)
    return table


def test_a_no_show_gets_no_sets_and_the_one_who_played_is_rated_but_gains_nothing():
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


@pytest.mark.parametrize("missed_turns", [0, 1, 10])
def test_someone_who_never_moved_gains_nothing_by_being_kicked(missed_turns):
    ahead = 0
    for seed in range(6):
        table = game(2, seed=seed, rules=QUICK)
        table = without_ben(table, lambda now: now.person(BEN.id).stood_in >= missed_turns)
        if table.stage is Stage.PLAYING and table.state.hands[1]:
            table = play_out(kicked(table, BEN))
            ahead += table.public.scores[1] > table.public.scores[0]

            assert verdicts(table)["Ben"].part is Part.KICKED
    assert ahead


def test_a_leader_who_has_gone_away_gains_nothing_by_being_kicked():
    table = play_until(ben_leads(), lambda now: now.person(BEN.id).turns >= 6)
    table = without_ben(table, lambda now: now.person(BEN.id).away)
    assert table.public.scores[1] > table.public.scores[0]

    assert judge(stopping.stop(kicked(table, BEN), ANN)) == []


def test_an_early_kick_earns_a_place_above_the_kicker_at_most_and_only_for_a_lead():
    seen = set()
    for seed in range(30):
        before = play_until(game(3, seed=seed, rules=QUICK), lambda now: len(now.public.asks) > 12)
        table = play_out(kicked(before, BEN))
        (then, now), result = (each.public.scores for each in (before, table)), verdicts(table)
        if now[1] <= now[0]:
            continue
        ben = result["Ben"]
        seen.add(ben.part)

        assert ben.part is (Part.KICKED_EARLY if then[1] > then[0] else Part.KICKED)
        if ben.part.counts:
            assert (ben.sets, ben.won, ben.place) == (then[1], False, result["Ann"].place - 1)
            assert (ben.place == 1) == (now[2] <= max(now[0], then[1]))
    assert seen == {Part.KICKED, Part.KICKED_EARLY}


def test_a_no_show_comes_last_in_a_game_that_a_kicker_cuts_short():
    def cy_leads_ann(table):
        return table.public.scores[2] > table.public.scores[0] and table.person(BEN.id).away

    table = without_ben(game(3, seed=2), cy_leads_ann)

    result = verdicts(stopping.stop(kicked(table, CY), ANN))

    assert (result["Ben"].part, result["Ben"].place, result["Ben"].sets) == (Part.ABSENT, 3, 0)


def between_friends(table):
    """Ann and Ben ask only each other, for one card at a time."""
    rng = Random(0)
    while mover := table.person_to_move:
        view, seat = table.view_for(mover.id), table.state.turn
        if seat < 2 and view.public.hand_sizes[friend := 1 - seat]:
            ask = Ask(friend, 1, rng.choice(view.hand)[0])
            table = turns.ask(table, mover.id, table.moves, ask, "lay")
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

"""What each way of ending counts for."""

from dataclasses import replace

import pytest

from bot.config.tuning import DAY
from bot.standings.careers import careers_after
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


def nearly_over(people, wanted):
    """A game one turn from its end, whose final scores satisfy `wanted`."""
    for seed in range(200):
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
    table = nearly_over(4, lambda _, final: final[1] > final[2] > final[0] > final[3])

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
    assert (gains(table)["Ann"] > 0) == verdicts(table)["Ann"].rated == (own_turns == 3)


def test_nothing_is_gained_from_someone_who_never_played():
    table = computers_play(game(2, seed=1))
    while mover := table.person_to_move:
        table = miss_turn(table) if mover.id == BEN.id else take_turn(table)

    assert (verdicts(table)["Ben"].part, gains(table)["Ann"]) == (Part.ABSENT, 0)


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
    before = ben_leads()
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

"""Sign-up, seating, rounds and points, without Discord."""

from dataclasses import replace
from random import Random

import pytest

from bot.config.timings import DAY, HOUR, MINUTE, NightTimings, TableTimings
from bot.display.layout import picture_of, text_of
from bot.display.markup import LONGEST, length
from bot.display.nights.board import live_night
from bot.display.nights.pages import night_page
from bot.nights import games, points, rounds, sign_up
from bot.nights.night import Identity, MatchStage, Night, NightScore, Phase, Status
from bot.nights.seating import seat
from bot.standings.results import result_of
from bot.tables import seating, stopping
from bot.tables.players import Caller, Person
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Stage
from tests.nights.repeats import floor, repeats
from tests.support.tables import (
    ANN,
    BEN,
    CY,
    DI,
    ENGLISH,
    MODERATOR,
    go_away,
    play_out,
    refusal,
    take_turn,
    told,
    wait,
)


def signed_up(people, name="P{}", **options):
    """Everyone's user id is their number."""
    night = Night(5, 1 << 22, 70, 2, 45 * MINUTE, NightTimings(), **options)
    for number in range(1, people + 1):
        night = sign_up.join(night, Identity(number, name.format(number)), 100)
    return night


def started(people, **options):
    return rounds.start(signed_up(people, **options), Random(0))


def when_due(night):
    return rounds.expire(night.at(due := rounds.deadline(night), due), Random(0))


def played(night, score=lambda number: NightScore(100 - number / 2)):
    for match in night.unsettled:
        night = rounds.settle(night, match, {number: score(number) for number in match.entrants})
    return night


def order(night):
    return [row.entrant.number for row in points.standings(night)]


def why_not(change, *arguments):
    with pytest.raises(Refused) as refused:
        change(*arguments)
    return refused.value.why


def table_of_four():
    night = started(4)
    people = [Person(each.id, each.name, saw_hand=True) for each in (ANN, BEN, CY, DI)]
    return told(games.deal(night, night.matches[0], people, Random(1), TableTimings()))


def test_tables_are_of_four_or_five_wherever_the_numbers_allow():
    for people in range(4, 101):
        tables = seat(range(people), [], Random(0))
        assert sorted(each for table in tables for each in table) == list(range(people))
        sizes = {6: {6}, 7: {7}, 11: {5, 6}}.get(people, {4, 5})
        assert set(map(len, tables)) <= sizes


@pytest.mark.parametrize("people", [8, 11, 14, 16, 23, 100])
def test_two_rounds_have_the_fewest_possible_repeats(people):
    assert repeats(people, 2, seed=0) == floor(people, 2)


@pytest.mark.parametrize("people", [1, 2, 3, 4, 5, 6, 7])
def test_the_mean_is_the_same_at_every_size_of_table_whoever_ties(people):
    for tied in range(1, people + 1):
        rest = sum(points.place_points(ahead, 1, people) for ahead in range(tied, people))
        assert tied * points.place_points(0, tied, people) + rest == 40 * people


def test_equal_points_go_by_share_of_sets_and_equals_share_a_place():
    night = played(started(4), lambda number: NightScore(40, share=1.5 if number == 3 else 1))

    assert [(row.place, row.entrant.number) for row in points.standings(night)] == [
        *((1, 3), (2, 1), (2, 2), (2, 4))
    ]


@pytest.mark.parametrize(("fifth", "seats"), [(50, 5), (49, 4)])
def test_a_fifth_plays_the_final_only_if_level_with_the_fourth(fifth, seats):
    def score(number):
        return NightScore({5: fifth}.get(number, 50 if number < 5 else 10))

    night = when_due(played(when_due(played(started(9), score)), score))

    assert sorted(night.final.entrants) == list(range(1, seats + 1))


def test_a_dead_heat_for_the_final_goes_to_whoever_joined_first_and_says_so():
    night = started(8)
    for _ in range(2):
        night = when_due(played(night, lambda number: NightScore(40)))

    assert night.final.entrants == (1, 2, 3, 4, 5)
    assert "joined first" in text_of(live_night(ENGLISH, night))


def test_the_final_decides_the_podium_and_a_leaver_gives_way():
    night = when_due(sign_up.leave(played(when_due(played(started(8)))), 2))

    night = played(night, lambda number: NightScore(70 if number == 5 else 30))

    assert night.is_decided
    assert order(night) == [5, 1, 3, 4, 2, 6, 7, 8]


def test_a_night_that_fits_one_table_has_no_final():
    night = played(when_due(played(started(7))))

    assert (night.phase, night.final, len(night.matches)) == (Phase.OVER, None, 2)


@pytest.mark.parametrize("people", [4, 14])
def test_a_night_whose_every_round_runs_out_is_over_in_its_time(people):
    night = started(people)
    while night.phase is not Phase.OVER:
        assert night.now + night.time_limit < night.until
        night = played(replace(night, now=night.until))
        night = night if night.phase is Phase.OVER else when_due(night)

    assert night.now == pytest.approx(45 * MINUTE)


def test_a_match_counts_once_however_often_it_is_settled():
    night = started(8)
    match = night.matches[0]
    once = rounds.settle(night, match, dict.fromkeys(match.entrants, NightScore(40)))

    assert rounds.settle(once, match, dict.fromkeys(match.entrants, NightScore(70))) == once


def test_a_no_show_is_not_seated_again_until_they_tap():
    night = sign_up.join(started(6), Identity(2, "P2"), 100)

    night = played(night, lambda number: NightScore(0 if number < 4 else 40))
    night = when_due(sign_up.join(night, Identity(3, "P3"), 100))

    assert sorted(night.matches[-1].entrants) == [2, 3, 4, 5, 6]
    assert night.entrant(1).status is Status.NO_SHOW


def test_a_game_with_no_result_is_a_draw_for_those_who_were_there():
    night = started(4)

    night = rounds.settle(night, night.matches[0], {}, missing={4})

    assert night.matches[0].stage is MatchStage.VOID
    assert [row.points for row in points.standings(night)] == [40, 40, 40, 0]
    assert points.podium(night) == []


def test_a_night_ends_when_nobody_is_left_to_play_against():
    night = when_due(played(started(4), lambda number: NightScore(70 * (number == 1))))

    assert night.is_decided
    assert [row.entrant.number for row in points.podium(night)] == [1]


def test_a_timed_start_waits_for_a_fourth_but_not_for_ever():
    three = rounds.expire(signed_up(3, starts_at=60).at(90, 90), Random(0))
    four = sign_up.join(three, Identity(4, "P4"), 100)

    assert rounds.expire(four, Random(0)).phase is Phase.ROUND
    assert (three.phase, when_due(three).phase) == (Phase.SIGN_UP, Phase.OVER)


def after(night, seconds):
    """The night once both clocks have run on, and it has done whatever is due."""
    night = night.at(night.now + seconds, night.unix_time + seconds)
    return rounds.expire(rounds.expire(night, Random(0)), Random(0))


@pytest.mark.parametrize(
    ("late", "phase"), [(MINUTE, Phase.ROUND), (HOUR, Phase.SIGN_UP), (DAY, Phase.OVER)]
)
def test_a_wall_clock_that_has_jumped_is_believed_only_once_it_has_kept_steady(late, phase):
    night = signed_up(4, starts_at=HOUR).at(0, HOUR + late)

    assert after(night, 90) == night
    assert (after(night, 2 * MINUTE).phase, after(night, 2 * MINUTE).reminded) == (phase, ())


def test_a_night_that_is_well_past_its_time_starts_on_a_fresh_tap_from_each_person():
    night = after(signed_up(3, starts_at=HOUR), 8 * HOUR)

    for number in (4, 1, 2):
        night = after(sign_up.join(night, Identity(number, "P"), 100), MINUTE)
        assert night.phase is Phase.SIGN_UP

    assert [each.number for each in rounds.overdue_for(night)] == [3]
    assert after(sign_up.join(night, Identity(3, "P"), 100), 0).phase is Phase.ROUND
    assert after(sign_up.join(after(night, HOUR), Identity(3, "P"), 100), 0).phase is Phase.SIGN_UP


def test_the_last_round_offers_join_only_if_somebody_could_come_back_for_the_final():
    def offered(night):
        return [each.label for each in live_night(ENGLISH, night).blocks[-1].buttons]

    last = when_due(played(started(8)))

    assert offered(last) == ["Leave", "Standings"]
    assert offered(sign_up.leave(last, 1)) == ["Join", "Leave", "Standings"]


def test_the_podium_says_that_the_final_decided_it():
    final = when_due(played(when_due(played(started(8)))))

    over = played(final, lambda number: NightScore(10 * number, sets=number))

    told = text_of(live_night(ENGLISH, over))
    assert "The final decided" in told
    assert "🥇 **P4** · 4 sets in the final\n-# 196 points from the rounds" in told


def test_a_table_that_is_held_up_costs_the_later_rounds_no_time():
    night = started(8)
    on_time = when_due(played(night.at(night.until, 0)))

    late = rounds.allowing(night.at(20 * MINUTE, 0), night.time_limit)

    assert rounds.allowing(night, night.time_limit) == night
    assert when_due(played(late.at(late.until, 0))).time_limit == on_time.time_limit


def test_a_table_whose_thread_keeps_being_deleted_is_a_draw():
    night = started(4)
    for _ in range(4):
        assert night.phase is Phase.ROUND
        night = rounds.begin_again(night, night.matches[0])

    assert [row.points for row in points.standings(night)] == [40] * 4


def test_what_a_night_refuses():
    late, last = Identity(101, "Late"), when_due(played(started(8)))

    assert why_not(sign_up.join, signed_up(100), late, 100) is Refusal.NIGHT_FULL
    assert why_not(sign_up.join, last, late, 100) is Refusal.NO_ROUNDS_LEFT
    assert why_not(sign_up.join, rounds.end(last), late, 100) is Refusal.NIGHT_OVER
    assert why_not(sign_up.leave, last, 101) is Refusal.NOT_IN_NIGHT
    assert why_not(rounds.start, signed_up(3), Random(0)) is Refusal.NIGHT_TOO_FEW
    assert why_not(rounds.start, last, Random(0)) is Refusal.NIGHT_STARTED
    assert why_not(rounds.planned, signed_up(1), rounds.Plan(minutes=14)) is Refusal.NIGHT_TOO_SHORT


def test_the_seat_of_someone_who_is_away_is_played_and_earns_nothing():
    scores = points.scores_of(result_of(play_out(go_away(table_of_four(), BEN))))

    assert scores.pop(BEN.id) == NightScore(0)
    assert sum(score.points for score in scores.values()) == 70 + 50 + 30


def test_someone_who_never_came_earns_nothing_and_the_others_keep_their_points():
    table = table_of_four()
    table = play_out(go_away(table.updating(table.person(BEN.id), saw_hand=False), BEN))

    scores = points.scores_of(result_of(table))

    assert (BEN.id in scores, games.missing(table)) == (False, {BEN.id})
    assert sum(score.points for score in scores.values()) == 70 + 50 + 30


def test_a_table_where_nobody_turns_up_is_played_out_and_never_pauses():
    table = wait(table_of_four(), 10 * MINUTE)

    assert table.stage is Stage.CLOSED
    assert (result_of(table).scores, games.missing(table)) == ([], {1, 2, 3, 4})


def test_walking_out_together_earns_no_draw():
    table = table_of_four()
    for caller in (ANN, BEN, CY, DI):
        table = seating.leave(table, caller)

    assert (result_of(wait(table, 1)).scores, games.missing(table)) == ([], {1, 2, 3, 4})


def test_calling_time_ends_a_game_at_once_and_blames_nobody():
    unplayed, played = (games.call_time(t) for t in (table_of_four(), take_turn(table_of_four())))

    assert (result_of(unplayed).scores, games.missing(unplayed)) == ([], set())
    assert sum(score.points for score in points.scores_of(result_of(played)).values()) == 4 * 40


@pytest.mark.parametrize("kicked", [1, 2, 3])
def test_a_kick_leaves_the_others_the_points_of_their_places(kicked):
    table = table_of_four()
    for each in table.people[:kicked]:
        table = seating.kick(table, MODERATOR, each)

    scores = points.scores_of(result_of(play_out(table)))

    assert sum(score.points for score in scores.values()) == sum((70, 50, 30)[: 4 - kicked])


def test_only_a_moderator_who_is_not_playing_can_step_in_and_nobody_can_pause():
    table, seated = table_of_four(), Caller(ANN.id, "Ann", moderator=True)

    assert {
        refusal(stopping.pause, table, MODERATOR),
        refusal(stopping.stop, table, seated),
        refusal(seating.kick, table, seated, table.person(BEN.id)),
        refusal(seating.join, seating.leave(table, BEN), Person(50, "Late")),
    } == {Refusal.AT_A_NIGHT}
    assert stopping.stop(table, MODERATOR).stage is Stage.CLOSED


def test_a_hundred_of_the_worst_names_fit_every_screen_and_stay_text():
    name = "@everyone" + "*" * 23
    night = played(started(100, name=name), lambda number: NightScore(40))
    over = rounds.end(night)

    screens = [live_night(ENGLISH, each) for each in (signed_up(100, name), night, over)]
    screens.append(night_page(ENGLISH, over, 100, None, organiser=True))

    assert max(length(text_of(each)) for each in screens) <= LONGEST
    assert not any("@everyone" in text_of(each) for each in screens)
    assert length(picture_of(screens[2]).alt) <= 1024
    assert picture_of(screens[2]).draw().startswith(b"\x89PNG")

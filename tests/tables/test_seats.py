"""Leaving, coming back, kicking, pausing and stopping."""

from dataclasses import replace
from random import Random

import pytest

from bot.display.table.story import story_lines
from bot.tables import deadlines, erasing, lobby, seating, stopping, turns
from bot.tables.events import TableEventKind
from bot.tables.players import new_computer
from bot.tables.refusals import Refusal
from bot.tables.seating import Cost
from bot.tables.table import Stage
from bot.tables.views import table_view
from game.cards import complete_sets
from game.moves import Ask, End
from game.tenures import holder, mover
from tests.support.tables import (
    ANN,
    BEN,
    CY,
    DI,
    ENGLISH,
    EVE,
    MODERATOR,
    after,
    computers_play,
    game,
    go_away,
    miss_turn,
    new_table,
    person,
    play_until,
    refusal,
    told,
)


def joined(table, *callers):
    for caller in callers:
        table = seating.join(table, person(caller))
    return table


def test_nobody_ever_sees_two_hands():
    table = joined(seating.leave(game(2), BEN), BEN)
    assert table.seat_of(BEN.id) == 1

    table = seating.leave(joined(seating.leave(table, BEN), CY, DI, EVE), CY)

    assert table.seat_of(EVE.id) == 1
    assert refusal(joined, table, BEN) is Refusal.OWN_SEAT_TAKEN


def test_someone_who_is_forgotten_is_unnamed_and_still_sees_no_second_hand():
    table = erasing.forget(
        seating.leave(seating.kick(go_away(game(3, seed=1), CY), ANN, person(CY)), ANN), ANN.id
    )

    assert ANN.id not in table.involved
    assert "Ann" not in repr(table)
    assert refusal(joined, table, ANN) is Refusal.OWN_SEAT_TAKEN


@pytest.mark.parametrize("change", ["join", "leave"])
def test_a_change_of_another_seat_does_not_cancel_a_half_made_ask(change):
    before = game(3)
    table = joined(before, EVE) if change == "join" else seating.leave(before, BEN)

    assert len(turns.ask(table, ANN.id, before.moves, Ask(1, 1, "A")).public.asks) == 1


def test_a_computers_move_is_refused_once_someone_has_taken_its_seat_or_it_has_moved():
    table = turns.ask(game(3), ANN.id, 0, Ask(3, 1, "3"))
    step, moves = table.moves, [Ask(0, 1, "4"), End()]

    for late in (joined(table, EVE), stopping.pause(table, ANN), computers_play(table)):
        assert refusal(turns.computer_moves, late, step, moves) is Refusal.MOVED_ON
    assert turns.computer_moves(table, step, moves).public.asks[-1].seat == 3


def test_a_run_stops_at_a_seat_that_someone_took_while_the_computers_thought():
    table = turns.ask(game(2), ANN.id, 0, Ask(3, 1, "3"))
    moves = [Ask(2, 1, "4"), End(), Ask(0, 1, "K"), End()]

    table = turns.computer_moves(joined(table, EVE), table.moves, moves)

    assert [ask.seat for ask in table.public.asks] == [0, 3]
    assert table.person_to_move.id == EVE.id


def test_a_long_run_comes_in_parts_that_end_with_a_turn():
    table = game(1, seed=0)
    table = table.seating(0, new_computer("normal", table.players))

    moves = turns.next_run(table, "seed")()

    assert (moves.count(End()), moves[-1]) == (30, End())
    table = after(table, 1)
    paused_once = turns.computer_moves(table, table.moves, moves)
    assert deadlines.deadline(paused_once) == deadlines.deadline(table) < table.now


def test_each_move_is_put_down_to_whoever_made_it():
    table = turns.ask(game(3), ANN.id, 0, Ask(3, 1, "3"))
    table = turns.computer_moves(table, table.moves, [Ask(0, 1, "4"), End()])
    table = turns.ask(joined(table, EVE), ANN.id, table.moves, Ask(3, 1, "2"))
    table = miss_turn(turns.ask(table, EVE.id, table.moves, Ask(1, 1, "K")))

    movers = [mover(table.tenures, move.seat, move.number) for move in table.public.played()]

    assert [each and each.name for each in movers[:10:2]] == ["Ann", "Cod 🤖", "Ann", "Eve", None]


def test_coming_back_before_the_seat_has_moved_undoes_leaving():
    left = turns.ask(seating.leave(game(), CY), ANN.id, 0, Ask(1, 1, "A"))
    moved = computers_play(turns.ask(left, BEN.id, left.moves, Ask(2, 1, "6")))

    assert seating.cost_of_leaving(left, CY.id) is Cost.LAST_UNLESS_BACK_SOON
    assert joined(left, CY).person(CY.id).left_at is None
    assert joined(moved, CY).person(CY.id).left_at == 0
    again = seating.leave(joined(moved, CY), CY)
    assert seating.cost_of_leaving(again, CY.id) is Cost.LAST
    assert joined(again, CY).person(CY.id).left_at == 0


def test_leaving_and_coming_back_for_ever_does_not_grow_the_table():
    table = game()
    for _ in range(300):
        table = joined(seating.leave(table, CY), CY)

    assert (len(table.tenures), len(table.events), table.departed) == (4, 500, ())


def test_the_player_just_asked_can_leave_while_the_asker_decides():
    table = seating.leave(turns.ask(game(), ANN.id, 0, Ask(1, 2, "A")), BEN)

    table = computers_play(turns.keep(table, ANN.id, table.moves))

    assert table.public.asks[1].seat == 1


def test_the_computers_finish_a_game_for_someone_who_played_their_hand_out():
    games = (play_until(game(2, seed=n), lambda now: not now.state.hands[0]) for n in range(20))
    table = next(each for each in games if each.stage is Stage.PLAYING and each.state.hands[1])

    table = seating.leave(table, ANN)
    assert seating.cost_of_leaving(table, ANN.id) is Cost.RESULT_STANDS
    table = computers_play(seating.leave(table, BEN))

    assert table.state.finish
    assert holder(table.tenures, 0, table.moves).name == "Ann"


def until_the_turn_of(table, caller):
    return play_until(table, lambda now: now.person_to_move.id == caller.id)


def ben_missed_a_turn():
    return miss_turn(until_the_turn_of(game(seed=1), BEN))


@pytest.mark.parametrize("kicker", [ANN, replace(DI, moderator=True)], ids=["host", "moderator"])
def test_someone_at_the_table_can_kick_only_a_person_whose_last_turn_timed_out(kicker):
    missed = ben_missed_a_turn()
    next_turn = until_the_turn_of(missed, BEN)
    played_again = play_until(next_turn, lambda now: now.moves > next_turn.moves)
    away = go_away(missed, BEN)

    for table in (missed, next_turn, away):
        assert seating.kick(table, kicker, person(BEN)).was_kicked(BEN.id)
    for table in (game(), played_again, seating.come_back(away, BEN.id)):
        assert refusal(seating.kick, table, kicker, person(BEN)) is Refusal.NOT_MISSING
        assert seating.kick(table, MODERATOR, person(BEN)).was_kicked(BEN.id)


def test_or_one_who_has_held_this_turn_up_for_ten_minutes_with_the_clock_off():
    def bens_turn(seconds):
        return told(turns.ask(game(turn_seconds=seconds), ANN.id, 0, Ask(1, 1, "A")))

    off, late = bens_turn(None), after(bens_turn(None), 600)
    paused = after(stopping.pause(off, ANN), 600)

    assert seating.kick(late, ANN, person(BEN)).was_kicked(BEN.id)
    assert refusal(seating.kick, late, ANN, person(CY)) is Refusal.NOT_MISSING
    for table in (after(off, 599), after(bens_turn(3600), 600), paused):
        assert refusal(seating.kick, table, ANN, person(BEN)) is Refusal.NOT_MISSING


def test_a_player_cannot_kick_someone_whose_stand_in_played_their_hand_out():
    table = play_until(go_away(game(seed=1), BEN), lambda now: not now.state.hands[1])

    assert refusal(seating.kick, table, ANN, person(BEN)) is Refusal.OUT_OF_CARDS


def test_trying_to_kick_does_not_show_that_someone_is_choosing_to_lay_or_keep():
    table, host = game().updating(person(ANN), timeouts=1)._replace(host=BEN.id), BEN

    choosing = turns.ask(table, ANN.id, 0, Ask(1, 2, "A"))
    kept = turns.keep(choosing, ANN.id, choosing.moves)

    assert seating.kick(choosing, host, person(ANN)).was_kicked(ANN.id)
    assert refusal(seating.kick, kept, host, person(ANN)) is Refusal.NOT_MISSING


def test_someone_who_was_kicked_is_never_told_that_they_left():
    latecomer = seating.kick(joined(game(3), EVE), MODERATOR, person(EVE))
    the_last = seating.kick(game(1), MODERATOR, person(ANN))

    assert seating.cost_of_leaving(latecomer, EVE.id) is Cost.KICKED
    assert refusal(stopping.stop, latecomer, EVE) is Refusal.WAS_KICKED
    assert seating.cost_of_leaving(the_last, ANN.id) is Cost.KICKED
    assert the_last.events[-1].what is TableEventKind.STOPPED_BY_MODERATOR


def choosing_to_lay_or_keep():
    return turns.ask(game(level="hard"), ANN.id, 0, Ask(1, 2, "A"))


def story(table):
    return [line.text for line in story_lines(ENGLISH, table_view(table).story)][1:]


GOING = {
    "left": lambda table: seating.leave(table, ANN),
    "kicked": lambda table: seating.kick(table, MODERATOR, person(ANN)),
    "ran out of time": miss_turn,
}


@pytest.mark.parametrize("how", GOING)
def test_going_at_lay_or_keep_is_told_after_the_ask_and_leaves_no_set_hidden(how):
    table = GOING[how](choosing_to_lay_or_keep())

    ask, going, *rest = story(table)
    assert ask == "Ann took 2 aces from Ben."
    assert how in going
    assert any("laid four aces" in line for line in rest)
    assert (complete_sets(table.state.hands[0]), table.person_to_move.id) == ([], BEN.id)


def test_nobody_inherits_the_choice_from_someone_who_leaves_a_paused_game():
    table = joined(seating.leave(stopping.pause(choosing_to_lay_or_keep(), ANN), ANN), EVE)

    assert (table.stage, table.turn_began, table.public.sets[0]) == (Stage.PAUSED, None, ("A",))


def test_a_stop_at_lay_or_keep_reads_like_one_after_the_turn():
    choosing = choosing_to_lay_or_keep()
    kept = turns.keep(choosing, ANN.id, choosing.moves)

    assert story(stopping.stop(choosing, MODERATOR)) == story(stopping.stop(kept, MODERATOR))


def test_someone_who_left_has_no_powers_over_the_game():
    moderator = replace(DI, moderator=True)
    table = seating.leave(game(), moderator)

    refusals = {
        refusal(seating.kick, table, moderator, person(ANN)),
        refusal(stopping.pause, table, moderator),
        refusal(stopping.resume, stopping.pause(table, ANN), moderator),
        refusal(stopping.stop, table, moderator),
    }

    assert refusals == {Refusal.LEFT_THE_GAME}
    assert stopping.stop(table, MODERATOR).stage is Stage.CLOSED


def test_a_host_who_leaves_only_away_players_behind_hands_the_hosting_on():
    table = seating.leave(go_away(game(2, seed=1), BEN), ANN)

    assert (table.host, table.stage) == (BEN.id, Stage.PAUSED)


def test_most_of_the_people_present_stop_a_game_and_an_old_vote_lapses():
    two = stopping.stop(stopping.stop(game(), ANN), BEN)

    assert (two.stage, stopping.votes_needed(two)) == (Stage.PLAYING, 1)
    assert refusal(stopping.stop, two, ANN) is Refusal.ALREADY_VOTED
    assert refusal(stopping.stop, two, EVE) is Refusal.MAY_NOT_STOP
    assert stopping.stop(after(two, 599), CY).stage is Stage.CLOSED
    assert stopping.stop(after(two, 600), CY).stage is Stage.PLAYING


def test_stop_votes_are_recounted_when_someone_leaves():
    two = stopping.stop(stopping.stop(game(), ANN), BEN)

    assert seating.leave(two, CY).events[-1].what is TableEventKind.STOPPED
    assert seating.leave(two, BEN).stage is Stage.PLAYING


def test_a_seat_is_open_only_to_those_who_would_get_it():
    table = seating.kick(game(), MODERATOR, person(BEN))

    assert [seating.can_join(table, each.id) for each in (ANN, BEN, EVE)] == [False, False, True]
    assert not seating.can_join(game(), EVE.id)


HOSTS_POWERS = {
    "deal": lambda table, who: lobby.deal(table, who, Random(1)),
    "add a computer": lobby.add_computer,
    "remove a computer": lobby.remove_computer,
    "change the rules": lambda table, who: lobby.set_up(table, who, table.setup),
    "switch the proven cards": lambda table, who: stopping.switch_notes(table, who, on=False),
    "kick": lambda table, who: seating.kick(table, who, person(ANN)),
    "stop": stopping.stop,
}


@pytest.mark.parametrize("power", HOSTS_POWERS.values(), ids=HOSTS_POWERS)
def test_anyone_seated_in_a_quiet_lobby_has_each_of_the_hosts_powers(power):
    table = lobby.add_computer(new_table(3), ANN)

    assert refusal(power, after(table, 179), CY) is Refusal.NOT_HOST
    assert refusal(power, after(table, 180), EVE) is Refusal.NOT_HOST
    assert power(after(table, 180), CY) != table

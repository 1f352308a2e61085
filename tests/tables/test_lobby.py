from random import Random

from bot.tables import lobby, seating
from bot.tables.choices import Setup
from bot.tables.refusals import Refusal
from bot.tables.table import Stage
from game.house import HouseRules
from game.rules import shuffle_and_deal
from tests.support.tables import (
    ANN,
    BEN,
    CY,
    EVERYONE,
    MODERATOR,
    QUICK,
    after,
    new_table,
    person,
    refusal,
)


def names(table):
    return [player.name for player in table.players]


def test_dealing_fills_four_seats_with_computers():
    table = lobby.deal(new_table(2), ANN, Random(0))

    assert (names(table), table.stage) == (["Ann", "Ben", "Cod", "Haddock"], Stage.PLAYING)
    assert refusal(lobby.deal, table, ANN, Random(0)) is Refusal.ALREADY_DEALT


def test_a_given_deal_is_played_as_it_is():
    opening = shuffle_and_deal(QUICK, 5, Random(3))

    table = lobby.dealt(new_table(1), opening, "salt")

    assert (table.state, table.setup.rules, len(table.players)) == (opening, QUICK, 5)


def test_a_person_displaces_a_computer_but_not_a_person_from_a_full_table():
    table = seating.join(lobby.add_computer(new_table(9), ANN), person(EVERYONE[9]))

    assert names(table)[-1] == "Jo"
    assert refusal(seating.join, table, person(EVERYONE[10])) is Refusal.TABLE_FULL
    assert refusal(lobby.add_computer, table, ANN) is Refusal.TABLE_FULL
    assert refusal(lobby.remove_computer, table, ANN) is Refusal.NO_COMPUTER


def test_only_the_host_or_a_moderator_deals_until_the_host_has_gone_quiet():
    table = new_table(2)

    assert refusal(lobby.deal, after(table, 179), BEN, Random(0)) is Refusal.NOT_HOST
    assert refusal(lobby.deal, after(table, 180), CY, Random(0)) is Refusal.NOT_HOST
    assert lobby.deal(after(table, 180), BEN, Random(0)).host == BEN.id
    assert lobby.deal(table, MODERATOR, Random(0)).host == ANN.id


def test_one_deck_seats_at_most_seven():
    assert lobby.set_up(new_table(7), ANN, Setup(QUICK)).setup.rules == QUICK
    assert refusal(lobby.set_up, new_table(8), ANN, Setup(QUICK)) is Refusal.TOO_MANY_FOR_ONE_DECK


def test_a_new_level_seats_computers_of_that_level():
    table = lobby.set_up(lobby.filled(new_table(), 3), ANN, Setup(HouseRules(), 30, "hard"))

    assert names(table) == ["Ann", "Mako", "Barracuda"]


def test_hosting_passes_on_and_the_last_to_leave_closes_the_lobby():
    table = seating.leave(new_table(2), ANN)

    assert table.host == BEN.id
    assert seating.leave(table, BEN).stage is Stage.CLOSED


def test_someone_kicked_from_the_lobby_stays_out_of_its_game():
    table = seating.kick(new_table(2), ANN, person(BEN))

    for each in (table, lobby.deal(table, ANN, Random(0))):
        assert refusal(seating.join, each, person(BEN)) is Refusal.WAS_KICKED


def test_a_rematch_deals_when_all_are_back():
    table = new_table()._replace(rematch_players=(ANN.id, BEN.id))

    stages = [
        lobby.deal_if_all_back(seating.join(table, person(each)), Random(0)).stage
        for each in (CY, BEN)
    ]

    assert stages == [Stage.LOBBY, Stage.PLAYING]

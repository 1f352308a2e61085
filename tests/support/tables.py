"""Tables for the pure layers, and a way to play at them without Discord."""

from gettext import NullTranslations
from random import Random

from bot.config.timings import TableTimings
from bot.language.words import Words
from bot.tables import deadlines, lobby, seating, turns
from bot.tables.choices import Setup
from bot.tables.players import Caller, Person
from bot.tables.refusals import Refused
from bot.tables.table import Stage, Table
from game.computer.memory import normal_ask
from game.house import HouseRules
from tests.support.positions import Stacked

ENGLISH = Words(NullTranslations())

NAMES = ("Ann", "Ben", "Cy", "Di", "Eve", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit")
EVERYONE = [Caller(number, name) for number, name in enumerate(NAMES, start=1)]
ANN, BEN, CY, DI, EVE = EVERYONE[:5]
MODERATOR = Caller(99, "Mo", moderator=True)

# Ann starts. Two aces from Ben make her a set, and her first draw is a nine.
HANDS = ("A A 2 2 3 4 5", "A A A 6 7 8 K", "2 6 7 8 T J Q", "3 4 5 T J Q K")
PILE = "9 9 9 6 7 8"
QUICK = HouseRules(decks=1)


def person(caller):
    return Person(caller.id, caller.name)


def new_table(people=1, **setup):
    players = tuple(map(person, EVERYONE[:people]))
    return Table(7, 1 << 22, 70, ANN.id, Setup(**setup), players, TableTimings())


def game(people=4, hands=HANDS, seed=None, unseen=(), **setup):
    """Everyone has been shown their hand, except those in `unseen`."""
    shuffler = Stacked(hands, PILE) if seed is None else Random(seed)
    table = lobby.deal(new_table(people, **setup), ANN, shuffler)
    for caller in set(EVERYONE) - set(unseen):
        table = seating.hand_shown(table, caller.id)
    return told(table)


def told(table):
    """The table once its ping has reached the player."""
    return deadlines.delivered(table, table.ping_number)


def after(table, seconds):
    return table.at(table.now + seconds, 0)


def computers_play(table):
    while table.computer_to_move:
        table = turns.computer_moves(table, table.moves, turns.next_run(table, "8")())
    return told(table)


def wait(table, seconds):
    """Lets time pass, with whatever the clock and the computers do in it."""
    end, table = table.now + seconds, computers_play(table)
    while (due := deadlines.deadline(table)) is not None and due <= end:
        table = computers_play(deadlines.expire(table.at(due, 0)))
    return table.at(end, 0)


def miss_turn(table):
    return wait(computers_play(table), table.setup.turn_seconds)


def ask_and_lay(table, user_id, ask):
    table = turns.ask(table, user_id, table.moves, ask)
    return turns.lay(table, user_id, table.moves, None) if table.turn_began else table


def ask_and_keep(table, user_id, ask):
    table = turns.ask(table, user_id, table.moves, ask)
    return turns.keep(table, user_id, table.moves) if table.turn_began else table


def take_turn(table):
    """The person to move asks as `normal` would and lays their sets, and the computers follow."""
    table = computers_play(table)
    if mover := table.person_to_move:
        ask = normal_ask(table.view_for(mover.id), Random(table.moves))
        table = ask_and_lay(table, mover.id, ask)
    return computers_play(table)


def play_until(table, condition):
    while not condition(table):
        assert table.stage is Stage.PLAYING, "the game ended first"
        table = take_turn(table)
    return table


def play_out(table):
    return play_until(table, lambda table: table.stage is Stage.CLOSED)


def go_away(table, caller):
    while not table.person(caller.id).away:
        mine = table.person_to_move and table.person_to_move.id == caller.id
        table = miss_turn(table) if mine else take_turn(table)
    return table


def refusal(change, *arguments):
    try:
        change(*arguments)
    except Refused as refused:
        return refused.why
    raise AssertionError("it was allowed")

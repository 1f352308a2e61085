"""The worst that a table can be still fits Discord's limits."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from bot.display import channel, suggestions
from bot.display.layout import LONGEST, Menu, Picture, Row, length, text_of
from bot.display.lobby import lobby
from bot.display.panel import panel
from bot.standings.careers import RatingChange
from bot.standings.summary import summary_of
from bot.tables.lobby import dealt
from bot.tables.news import Happening, NewsCursor
from bot.tables.players import Person, clean_name
from bot.tables.table import Stage
from bot.tables.views import player_view, table_view
from game.cards import RANKS
from game.events import Asked
from game.house import HouseRules
from game.phrases import PartialAsk, read_ask
from game.simulation import play_game
from tests.support.positions import position
from tests.support.tables import ENGLISH, new_table

RULES = HouseRules(jokers=True)
LONGEST_NAMES = ["_" * 32, "🐙" * 32, "W" * 32]


def table_of(names, state):
    people = tuple(Person(10**18 + seat, clean_name(name)) for seat, name in enumerate(names))
    table = replace(new_table(), id=9 * 10**18, players=people, host=people[0].id, step=99_999)
    return dealt(table, state._replace(moves=()), "0")


def sixty_cards(name, **more):
    hand = " ".join([*RANKS] * 4 + ["7"] * 4)
    asks = tuple(Asked(seat, 9 - seat, 7, "Q", False, True) for seat in range(1, 9))
    state = position([hand] + ["2 3"] * 9, "4", RULES, events=asks, **more)
    table = table_of([name] * 10, state)
    return replace(table, dealt=state._replace(gained=(state.hands[0][:7],) * 10, moves=("",) * 8))


def check(message):
    rows = [block for block in message.blocks if isinstance(block, Row | Menu)]
    menus = [row for row in rows if isinstance(row, Menu)]
    buttons = [button for row in rows if isinstance(row, Row) for button in row.buttons]
    ids = [str(control.tap) for control in menus + buttons]
    assert 0 < length(text_of(message)) <= LONGEST
    assert len(rows) <= 5
    assert all(0 < len(row.buttons) <= 5 for row in rows if isinstance(row, Row))
    assert len(set(ids)) == len(ids)
    assert all(len(each) <= 100 for each in ids)
    assert all(length(button.label) <= 80 for button in buttons)
    for menu in menus:
        assert len(menu.options) <= 25
        assert all(max(len(each.label), len(each.about or "")) <= 100 for each in menu.options)
    for picture in (block for block in message.blocks if isinstance(block, Picture)):
        assert 0 < length(picture.alt) <= 1024


@pytest.mark.parametrize("name", LONGEST_NAMES)
def test_every_step_of_the_panel_with_sixty_cards_and_nine_opponents(name):
    table = sixty_cards(name)
    player = player_view(table, table.host)
    for ask in product((None, 9), (None, 7), (None, "Q")):
        check(panel(ENGLISH, player, PartialAsk(*ask), note="x" * 100))
    check(panel(ENGLISH, player_view(sixty_cards(name, asked=1), table.host), note="x" * 100))
    check(channel.overview(ENGLISH, player.table))
    check(lobby(ENGLISH, replace(player.table, stage=Stage.LOBBY)))
    assert panel(ENGLISH, player).blocks[-1].draw().startswith(b"\x89PNG")
    for typed in ("", "@" + name + " #2"):
        offers = suggestions.asks(ENGLISH, player, typed)
        assert 0 < len(offers) <= 25
        assert max(map(length, offers)) <= 100


@pytest.mark.parametrize("name", LONGEST_NAMES)
def test_a_whole_game_of_untold_news_is_paged_and_ends_in_its_result(name):
    final = play_game(RULES, ["normal"] * 10, Random(0))
    table = table_of([name] * 10, final)
    for what in Happening:
        table = table.noting(what, table.people[0], computer=name)
    leavers = tuple(replace(each, left_at=0) for each in table.people)
    table = replace(table, stage=Stage.CLOSED, dealt=final, players=leavers)
    summary = summary_of(table, {person.id: RatingChange(1000, 2345) for person in table.people})

    pages, told = [], NewsCursor()
    while told != table.cursor:
        message, told = channel.next_news(ENGLISH, table_view(table), told, summary)
        check(message)
        pages.append(text_of(message))

    assert "🏆" in pages[-1]
    assert "".join(pages).count("⭐") == 27


AWKWARD = [
    *("Ben", "ben", "Ben 3", "Ben 3 aces", "Benny", "Ben #2", "@Ben", "3", "A", "Q", "two", "for"),
    *(
        "Al Ace",
        "ask",
        "x from y",
        "(7 cards)",
        "!!!",
        "@",
        "🎃",
        "山田",
        "<@1>",
        "O'Neil",
        "𝐁𝐞𝐧",
        "B-2",
    ),
]


@pytest.mark.parametrize("seed", range(60))
def test_every_suggestion_reads_back_as_itself_whatever_people_are_called(seed):
    names = Random(seed).choices(AWKWARD, k=6)
    table = table_of(names, position(["A 3 T"] + ["2"] * 5, rules=RULES))
    player = player_view(table, table.host)

    def read(text):
        return read_ask(text, player.table.seat_names, 0, ENGLISH.vocabulary)

    players = suggestions.asks(ENGLISH, player, "")

    assert len(players) == 5
    for target, (label, value) in enumerate(players.items(), start=1):
        assert read(label) == read(value) == PartialAsk(target), names
        asks = [read(each).ask for each in suggestions.asks(ENGLISH, player, value)]
        found = {(ask.target, ask.count, ask.rank) for ask in asks if ask}
        assert found == set(product([target], range(1, 8), "A3T")), (names, value)

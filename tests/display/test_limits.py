"""The worst that a table can be still fits Discord's limits."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from bot.display import channel, suggestions
from bot.display.lobby import lobby
from bot.display.message import LONGEST, length
from bot.display.names import known
from bot.display.panel import panel
from bot.storage.preferences import Setup
from bot.tables import clock
from bot.tables.news import Happening, Note
from bot.tables.players import Departure, Person, clean_name
from bot.tables.table import Stage, Table
from game.cards import RANKS
from game.events import Asked
from game.house import HouseRules
from game.phrases import Wish, read_ask
from game.simulation import play_game
from tests.positions import position

RULES = HouseRules(jokers=True)
LONGEST_NAMES = ["_" * 32, "🐙" * 32, "W" * 32]


def table_of(names, state):
    people = tuple(Person(10**18 + seat, clean_name(name)) for seat, name in enumerate(names))
    return Table(
        9 * 10**18,
        1,
        1,
        people[0].id,
        Setup(RULES),
        people,
        stage=Stage.PLAYING,
        dealt=state,
        step=99_999,
    )


def sixty_cards(name, **more):
    hand = " ".join([*RANKS] * 4 + ["7"] * 4)
    asks = tuple(Asked(seat, 9 - seat, 7, "Q", False, True) for seat in range(1, 9))
    state = position([hand] + ["2 3"] * 9, "4", RULES, events=asks, **more)
    return table_of([name] * 10, state._replace(gained=(state.hands[0][:7],) * 10))


def check(message):
    controls = [control for row in message.rows for control in row]
    assert 0 < length(message.text) <= LONGEST
    assert len(message.rows) <= 5
    assert all(0 < sum(control.width for control in row) <= 5 for row in message.rows)
    assert len({control.custom_id for control in controls}) == len(controls)
    for control in controls:
        assert len(control.custom_id) <= 100
        assert length(getattr(control, "label", "")) <= 80
        options = getattr(control, "options", [])
        assert len(options) <= 25
        assert all(
            len(each.label) <= 100 and len(each.description or "") <= 100 for each in options
        )
    if message.picture:
        assert 0 < length(message.picture.alt) <= 1024


@pytest.mark.parametrize("name", LONGEST_NAMES)
def test_every_step_of_the_panel_with_sixty_cards_and_nine_opponents(name):
    table = sixty_cards(name)
    for wish in product((None, 9), (None, 7), (None, "Q")):
        check(panel(table, table.host, Wish(*wish), note="x" * 100))
    check(panel(sixty_cards(name, asked=1), table.host, note="x" * 100))
    check(channel.overview(table))
    check(lobby(replace(table, stage=Stage.LOBBY)))
    assert panel(table, table.host).picture.draw().startswith(b"\x89PNG")
    for typed in ("", "@" + name + " #2"):
        offers = suggestions.asks(table, table.view_for(table.host), typed)
        assert 0 < len(offers) <= 25
        assert max(map(length, offers)) <= 100


@pytest.mark.parametrize("name", LONGEST_NAMES)
def test_a_whole_game_of_untold_news_is_paged_and_ends_in_its_result(name):
    final = play_game(RULES, ["normal"] * 10, Random(0))
    table = table_of([name] * 10, final)
    notes = (Note(what, name, name) for what in Happening)
    left = tuple(
        Departure(replace(each, left_at=0), seat, False) for seat, each in enumerate(table.people)
    )
    table = replace(
        table, stage=Stage.CLOSED, departed=left, news=(*notes, *range(len(final.events)))
    )
    ratings = {person.id: (1000, 2345) for person in table.people}

    pages = []
    while table.has_news:
        message, told = channel.next_news(table, ratings)
        check(message)
        pages.append(message.text)
        table = clock.after_telling(table, told)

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
    view, seats = table.view_for(table.host), known(table)

    players = suggestions.asks(table, view, "")

    assert len(players) == 5
    for target, (label, value) in enumerate(players.items(), start=1):
        assert read_ask(label, seats, 0) == read_ask(value, seats, 0) == Wish(target), names
        asks = [read_ask(each, seats, 0).ask for each in suggestions.asks(table, view, value)]
        found = {(ask.target, ask.count, ask.rank) for ask in asks if ask}
        assert found == set(product([target], range(1, 8), "A3T")), (names, value)

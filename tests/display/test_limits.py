"""The worst that a table can be still fits Discord's limits."""

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from bot.delivery.transport.render import Rendering, can_use_emojis
from bot.display import cards, settings
from bot.display.buttons import help_button
from bot.display.layout import text_of
from bot.display.markup import LONGEST, length
from bot.display.table import live, suggestions
from bot.display.table.hand import direct_message
from bot.display.table.lobby import lobby, options
from bot.display.table.panel import panel, watching
from bot.display.table.result import result
from bot.display.table.story import history, story_lines
from bot.display.taps import Draft
from bot.language.languages import shipped
from bot.language.words import Words
from bot.standings.careers import RatingChange
from bot.standings.summary import summary_of
from bot.tables.choices import Preferences
from bot.tables.events import TableEventKind
from bot.tables.lobby import dealt
from bot.tables.players import Person, clean_name
from bot.tables.table import Stage
from bot.tables.views import player_view, table_view
from game.cards import RANKS, rank_counts
from game.events import Asked
from game.house import HouseRules
from game.phrases import PartialAsk, read_ask
from game.simulation import play_game
from tests.support import screens
from tests.support.bodies import body_of
from tests.support.positions import position
from tests.support.tables import ENGLISH, new_table

RULES = HouseRules(jokers=True)
LANGUAGES = [pytest.param(Words(each), id=code) for code, each in shipped().items()]
EMOJIS = {mark: f"<:{face.name}:{9 * 10**18}>" for mark, face in cards.FACES.items()}
LONGEST_NAMES = ["_" * 32, "🐙" * 32, "W" * 32]


def table_of(names, state):
    people = tuple(Person(10**18 + seat, clean_name(name)) for seat, name in enumerate(names))
    table = new_table()._replace(id=9 * 10**18, players=people, host=people[0].id)
    return dealt(table, state._replace(moves=()), "0")


def big_hand(name, ranks, **more):
    """Four of each of so many ranks. Every opponent has shown an ace, and one a set of them."""
    asks = [Asked(seat, seat % 9 + 1, 7, "A", False, True) for seat in range(1, 10)]
    asks += [Asked(1, 2, 4, "A", True, False), *[Asked(3, 0, 1, "Q", True, False)] * 4]
    state = position([" ".join([*RANKS[:ranks]] * 4)] + ["2 3"] * 9, "4", RULES, **more)
    played = state._replace(events=tuple(asks), moves=("",) * len(asks))
    return table_of([name] * 10, state)._replace(dealt=played)


def check(message):
    """As Discord is sent it, in full and as plain text."""
    emojis = EMOJIS if can_use_emojis(message, EMOJIS) else None
    for rendering in (Rendering(message, emojis, b"png"), Rendering(message, plain=True)):
        body = body_of(rendering)
        parts = screens.parts(body)
        ids = [part["custom_id"] for part in parts if "custom_id" in part]
        options = [option for part in parts for option in part.get("options", ())]
        assert length(body.get("content", "")) <= LONGEST
        assert sum(length(part.get("content", "")) for part in parts) <= 2 * LONGEST
        assert len(parts) <= 40
        assert "content" not in body or len(body.get("components", ())) <= 5
        assert all(0 < len(part["components"]) <= 5 for part in parts if part["type"] == 1)
        assert len(set(ids)) == len(ids) and all(len(each) <= 100 for each in ids)
        assert all(length(part.get("label", "")) <= 80 for part in parts)
        assert all(
            len(each.get(key, "")) <= 100 for each in options for key in ("label", "description")
        )
        assert all(0 < length(alt) <= 1024 for alt in screens.alt_texts(body))


@pytest.mark.parametrize("words", LANGUAGES)
@pytest.mark.parametrize("name", LONGEST_NAMES)
def test_every_step_of_the_panel_with_nine_opponents_and_any_number_of_ranks(name, words):
    for ranks, asked in product(range(1, 15), (None, 1)):
        table = big_hand(name, ranks, asked=asked)
        player = player_view(table, table.host)
        steps = product((None, 9), (None, 2, 7), (None, "A"), (False, True), (False, True))
        for *ask, more, sure in steps if ranks > 10 and not asked else [(None, 1, "A", 0, 0)]:
            check(panel(words, player, Draft(PartialAsk(*ask), more, sure), "x" * 100))
    view = player.table
    check(live.live_table(words, replace(view, stage=Stage.PAUSED, votes_needed=2)))
    check(live.deal(words, view, "0" * 64))
    check(live.turn_ping(words, view, ping=False))
    check(watching(words, view, "x" * 100, seat_free=True, late=True, waiting=True))
    for page in (lobby, options):
        check(page(words, replace(view, stage=Stage.LOBBY)))
    check(settings.settings(words, Preferences(), {"de": "Deutsch"}))
    check(direct_message(words, player, "x" * 90))
    for typed in ("", "@" + name + " #2"):
        offers = suggestions.asks(
            words, player_view(big_hand(name, 14), table.host), typed, words.vocabulary
        )
        assert 0 < len(offers) <= 25
        assert max(map(length, offers)) <= 100


@pytest.mark.parametrize("words", LANGUAGES)
@pytest.mark.parametrize("name", LONGEST_NAMES)
def test_the_result_and_every_page_of_the_history(name, words):
    final = play_game(RULES, ["normal"] * 10, Random(0))
    table = table_of([name] * 10, final)
    for what in TableEventKind:
        table = table.with_event(what, table.people[0], computer=name)
    leavers = tuple(replace(each, left_at=0) for each in table.people)
    table = table._replace(stage=Stage.CLOSED, dealt=final, players=leavers)
    summary = summary_of(table, {person.id: RatingChange(1000, 2345) for person in table.people})
    view = table_view(table)

    pages = [history(words, view.story, 1, n, help_button(words)) for n in range(40)]

    for message in (result(words, view, summary), *pages):
        check(message)
    told = {line for page in pages for line in text_of(page).splitlines()}
    assert all(any(line.text in each for each in told) for line in story_lines(words, view.story))


@pytest.mark.parametrize("words", LANGUAGES)
@pytest.mark.parametrize("name", LONGEST_NAMES)
def test_sixty_cards_and_ten_long_names_fit_with_the_emojis(name, words, monkeypatch):
    table = big_hand(name, 14)
    hands = (table.state.hands[0] + ("2S",) * 4, *table.state.hands[1:])
    player = player_view(table._replace(dealt=table.state._replace(hands=hands)), table.host)
    own = rank_counts(player.own.hand)
    monkeypatch.setattr("bot.tables.views.proven_cards", lambda _: [own, *[Counter("A5Q")] * 9])

    second_step = panel(words, player, Draft(PartialAsk(rank="A")))
    for message in (panel(words, player), second_step, live.live_table(words, player.table)):
        assert can_use_emojis(message, EMOJIS)
        check(message)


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

    players = suggestions.asks(ENGLISH, player, "", ENGLISH.vocabulary)

    assert len(players) == 5
    for target, (label, value) in enumerate(players.items(), start=1):
        assert read(label) == read(value) == PartialAsk(target), names
        asks = [
            read(each).ask for each in suggestions.asks(ENGLISH, player, value, ENGLISH.vocabulary)
        ]
        found = {(ask.target, ask.count, ask.rank) for ask in asks if ask}
        assert found == set(product([target], range(1, 8), "A3T")), (names, value)

from gettext import NullTranslations
from random import Random

import pytest

from bot.language.vocabulary import vocabulary
from game.phrases import (
    PartialAsk,
    SeatNames,
    asks,
    find_players,
    fold,
    means_all,
    names_in_full,
    read_ask,
    read_rank,
    seat_labels,
)
from game.phrases.text import LONGEST_EXPANSION, LONGEST_TEXT
from game.phrases.words import MOST_WORDS

ENGLISH = vocabulary(NullTranslations())
SEATS = [
    SeatNames("Ann", ("<@1>",)),
    SeatNames("Ben", ("<@2>", "<@!2>")),
    SeatNames("Mary Jane 2"),
    SeatNames("Benny"),
    SeatNames("Sam", ("Sam #5",)),
    SeatNames("Sam", ("Sam #6",)),
    SeatNames("Cod", ("Cod 🤖",)),
    SeatNames("@home"),
    SeatNames("Zoë"),
]


@pytest.mark.parametrize(
    ("typed", "count", "rank"),
    [
        ("3 aces", 3, "A"),
        ("three Aces", 3, "A"),
        ("for 3 A", 3, "A"),
        ("2x10", 2, "T"),
        ("2 x 10", 2, "T"),
        ("two 7's", 2, "7"),
        ("two 7’s", 2, "7"),
        ("a queen", 1, "Q"),
        ("an ace", 1, "A"),
        ("kings", None, "K"),
        ("K", 1, "K"),
        ("9", 1, "9"),
        ("3s", None, "3"),
        ("3 2", 3, "2"),
        ("3A", 3, "A"),
        ("two sixes", 2, "6"),
        ("  2   JACKS, please!", 2, "J"),
        ("2 jokers", 2, "X"),
        ("aces x3", 3, "A"),
    ],
)
def test_cards_are_read_as_people_type_them(typed, count, rank):
    assert read_ask(f"@Ben {typed}", SEATS, 0, ENGLISH) == PartialAsk(1, count, rank)


@pytest.mark.parametrize(
    ("typed", "seat"),
    [
        ("<@2> 3 aces", 1),
        ("<@!2>3 aces", 1),
        ("ben, 3 aces", 1),
        ("benn 3 aces", 3),
        ("mary jane 2 3 aces", 2),
        ("@Mary 3 aces", 2),
        ("@Sam #6 3 aces", 5),
        ("@Cod 🤖 3 aces", 6),
        ("cod 3 aces", 6),
        ("@Ben (7 cards) 3 aces", 1),
        ("3 aces from Ben", 1),
        ("@@home 3 aces", 7),
        ("ZOË 3 aces", 8),
    ],
)
def test_players_are_read_as_people_type_them(typed, seat):
    assert read_ask(typed, SEATS, 0, ENGLISH) == PartialAsk(seat, 3, "A")


@pytest.mark.parametrize(
    ("typed", "known"),
    [
        ("@Ben 3", PartialAsk(target=1)),
        ("@Ben three", PartialAsk(target=1)),
        ("@Ben", PartialAsk(target=1)),
        ("@Ben 3 bananas", PartialAsk(target=1)),
        ("@Ben -2 aces", PartialAsk(target=1)),
        ("@Ben 1.5 aces", PartialAsk(target=1)),
        ("3 aces", PartialAsk(count=3, rank="A")),
        ("Sam 3 aces", PartialAsk(count=3, rank="A")),
        ("be 3 aces", PartialAsk(count=3, rank="A")),
        ("Mary Jane 2 aces", PartialAsk(target=2, rank="A")),
        ("???", PartialAsk()),
    ],
)
def test_what_is_missing_or_has_two_readings_is_never_guessed(typed, known):
    assert read_ask(typed, SEATS, 0, ENGLISH) == known


@pytest.mark.parametrize(
    ("typed", "rank"), [("3", "3"), ("Aces", "A"), ("four kings", "K"), ("10", "T"), ("fish", None)]
)
def test_a_rank_alone(typed, rank):
    assert read_rank(typed, ENGLISH) == rank


@pytest.mark.parametrize("typed", ["", "All", "all of them", "lay down all my sets"])
def test_all_the_sets(typed):
    assert means_all(typed, ENGLISH)


@pytest.mark.parametrize("typed", ["all kings", "not all", "???", "sets", "all bananas"])
def test_not_all_the_sets(typed):
    assert not means_all(typed, ENGLISH)


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("jose", [0]),
        ("jos", [0, 1]),
        ("any", []),
        ("@an", [2]),
        ("sam", [3, 4]),
        ("Sam #5", [4]),
        ("seat 2", [1]),
        ("<@7>", [2]),
        ("pepe", [0]),
        ("joseph", [1]),
        ("", []),
        ("jose 2", []),
    ],
)
def test_a_player_alone(typed, found):
    seats = [
        SeatNames("José", also=("pepe", "Joseph")),
        SeatNames("Joseph"),
        SeatNames("Anya", ("<@7>",)),
        SeatNames("Sam", ("Sam #4",)),
        SeatNames("Sam", ("Sam #5",)),
    ]

    assert find_players(typed, seats, ENGLISH) == found


@pytest.mark.parametrize(
    ("names", "numbered"),
    [
        (["Ben", "Benny", "Big Ben", "🦊", "3", "user1", "user2"], []),
        (["Ben", "Ben 3", "Cy"], [0, 1]),
        (["José", "✨jose✨", "Joseph"], [0, 1]),
        (["@", "!!!", "<@1>", "#1", "Cy"], [0, 1, 2, 3]),
    ],
)
def test_seats_are_numbered_only_where_needed(names, numbered):
    labels = seat_labels(tuple(zip(names, names, strict=True)))

    assert labels == tuple(
        f"{name} #{seat + 1}" if seat in numbered else name for seat, name in enumerate(names)
    )


@pytest.mark.parametrize(
    ("typed", "absent", "target"),
    [
        ("Ben", [], 1),
        ("Ben", ["Ben"], None),
        ("@ben", ["✨Ben✨"], None),
        ("ben", ["Ben Smith"], None),
        ("ben", ["Benny"], None),
        ("tom", ["Tom"], None),
        ("Little Cy", ["Little Cy"], None),
        ("benj", ["Ben"], 1),
        ("Benjamin", ["Ben"], 1),
        ("cy", ["Cy"], 3),
        ("cy", ["Cyrus"], 3),
        ("@Big Tom", ["Big", "Tom", "Big Tom 2"], 2),
        ("#5", ["Ben"], None),
    ],
)
def test_the_name_of_someone_who_has_left_goes_to_nobody_else(typed, absent, target):
    seats = [SeatNames(name) for name in ("Ann", "Benjamin", "Big Tom", "Cy")]

    for text in (f"{typed} 2 kings", f"2 kings from {typed}"):
        assert read_ask(text, seats, 0, ENGLISH, absent=absent).target == target
    assert find_players(typed, seats, ENGLISH, absent=absent) == ([target] if target else [])


@pytest.mark.parametrize(
    ("typed", "whole"),
    [
        *((typed, True) for typed in ("Zoë Lee ✨", "@zoe lee", "Zoë Lee ✨ #2", "<@7>", "ZL_99")),
        *((typed, False) for typed in ("zoe", "lee", "zoe le", "#2", "seat 2", "zl", "@", "")),
    ],
)
def test_only_a_whole_name_names_a_player_in_full(typed, whole):
    seat = SeatNames("Zoë Lee ✨", ("Zoë Lee ✨ #2", "<@7>"), also=("zl_99",))

    assert names_in_full(typed, seat) == whole


AWKWARD = (
    "Ben|ben|Ben 3|Ben 3 aces|Benny|Ben #2|@Ben|3|A|Q|two|for|Al Ace|ask|x from y|(7 cards)|!!!|@"
    "|🎃|山田|<@1>|O'Neil|𝐁𝐞𝐧|B-2|aces|3 aces|#2|Player|seat 2|no|mate|1.5|-"
    "|Al|Cod|Cod 🤖|\u0301|\ufdfa"
)
CARDS = {
    "": (None, None),
    " (7 cards)": (None, None),
    " 1 ace": (1, "A"),
    " 3 aces": (3, "A"),
    " 2 tens": (2, "T"),
    " aces": (None, "A"),
}


@pytest.mark.parametrize("seed", range(20))
def test_every_suggestion_reads_back_as_itself_whatever_people_are_called(seed):
    random, awkward = Random(seed), AWKWARD.split("|")

    def name():
        return random.choice(["", " "]).join(random.choices(awkward, k=random.choice([1, 1, 2])))

    for _ in range(20):
        names = [name() for _ in range(10)]
        labels = seat_labels(tuple((each, each + random.choice(["", "", " 🤖"])) for each in names))
        seats = [
            SeatNames(own, (f"<@{seat}>", *{label} - {own}), also=(name(),))
            for seat, (own, label) in enumerate(zip(names, labels, strict=True))
        ]

        assert read_ask("3 aces", seats, 0, ENGLISH) == PartialAsk(None, 3, "A"), seats
        for seat, label in enumerate(labels):
            assert find_players(label, seats, ENGLISH) == [seat], labels
            for ending, cards in CARDS.items():
                assert read_ask(f"@{label}{ending}", seats, 0, ENGLISH) == PartialAsk(seat, *cards)


class Catalogue(NullTranslations):
    def __init__(self, lists):
        super().__init__()
        self.lists = lists

    def pgettext(self, context, message):
        return self.lists.get(context.removeprefix("typed: "), ",")


LANGUAGES = {
    "es": {"fillers": "tienes, dame", "count 2": "dos", "one two": "dos", "several kings": "reyes"},
    "pt": {"fillers": "me, dá, dos", "count 3": "três", "several queens": "damas"},
    "fr": {
        "fillers": "as-tu",
        "count 1": "un",
        "count 2": "deux",
        "one ace": "as",
        "several aces": "as",
        "several jacks": "valets",
    },
    "de": {"fillers": "hast, du", "count 2": "zwei", "several jacks": "Buben"},
}


@pytest.mark.parametrize(
    ("languages", "typed", "count", "rank"),
    [
        ("es", "Ben, ¿tienes dos reyes?", 2, "K"),
        ("es", "ben dos dos", 2, "2"),
        ("es", "ben two kings", 2, "K"),
        ("pt", "me dá três damas, Ben", 3, "Q"),
        ("pt", "me da tres damas ben", 3, "Q"),
        ("fr", "Ben, deux valets", 2, "J"),
        ("fr", "Ben, as-tu un as ?", 1, "A"),
        ("fr", "Ben, as", None, "A"),
        ("de", "Ben, hast du zwei Buben?", 2, "J"),
        ("es pt", "ben dos reyes", None, "K"),
    ],
)
def test_another_language_is_only_word_lists(languages, typed, count, rank):
    words = ENGLISH
    for language in languages.split():
        words |= vocabulary(Catalogue(LANGUAGES[language]))

    assert read_ask(typed, SEATS, 0, words) == PartialAsk(1, count, rank)


def test_no_character_grows_much_when_folded():
    assert max(len(fold(chr(code))) for code in range(0x20000)) <= LONGEST_EXPANSION


@pytest.mark.parametrize("unit", ["\ufdfa", "a ", "2 ", "⑴", "me ", "@"])
@pytest.mark.parametrize("repeats", [4, 16, 24, LONGEST_TEXT, 6000])
def test_few_readings_are_tried_whatever_the_text_and_the_names(monkeypatch, unit, repeats):
    seats = [SeatNames((unit * length)[:32]) for length in (*range(1, 10), 32)]
    tried = []
    monkeypatch.setattr(asks, "read_cards", tried.append)

    read_ask(unit * repeats, seats, 0, ENGLISH)

    assert len(tried) <= asks.MOST_NAMINGS + 2
    assert all(len(terms) <= MOST_WORDS for terms in tried)


def test_an_ask_is_never_read_from_the_start_of_a_text_that_is_too_long():
    assert read_ask("@Ben 2 kings" + " " * LONGEST_TEXT + "not", SEATS, 0, ENGLISH).ask is None
    assert read_ask("@Ben 2 kings" + " please" * MOST_WORDS, SEATS, 0, ENGLISH).ask is None

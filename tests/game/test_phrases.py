import pytest

from game.phrases import Known, Wish, read_ask, read_rank

SEATS = [
    Known("Ann", ("<@1>",)),
    Known("Ben", ("<@2>", "<@!2>")),
    Known("Mary Jane 2"),
    Known("Benny"),
    Known("Sam", ("Sam #5",)),
    Known("Sam", ("Sam #6",)),
    Known("Cod", ("Cod 🤖",)),
    Known("@home"),
    Known("Zoë"),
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
        ("kings", 1, "K"),
        ("K", 1, "K"),
        ("9", 1, "9"),
        ("3s", 1, "3"),
        ("3 2", 3, "2"),
        ("3A", 3, "A"),
        ("two sixes", 2, "6"),
        ("  2   JACKS, please!", 2, "J"),
        ("2 jokers", 2, "X"),
        ("aces x3", 3, "A"),
    ],
)
def test_cards_are_read_as_people_type_them(typed, count, rank):
    assert read_ask(f"@Ben {typed}", SEATS, 0) == Wish(1, count, rank)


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
    assert read_ask(typed, SEATS, 0) == Wish(seat, 3, "A")


@pytest.mark.parametrize(
    ("typed", "known"),
    [
        ("@Ben 3", Wish(target=1)),
        ("@Ben three", Wish(target=1)),
        ("@Ben", Wish(target=1)),
        ("@Ben 3 bananas", Wish(target=1)),
        ("@Ben -2 aces", Wish(target=1)),
        ("@Ben 1.5 aces", Wish(target=1)),
        ("3 aces", Wish(count=3, rank="A")),
        ("Sam 3 aces", Wish(count=3, rank="A")),
        ("be 3 aces", Wish(count=3, rank="A")),
        ("Mary Jane 2 aces", Wish(target=2, rank="A")),
        ("???", Wish()),
    ],
)
def test_what_is_missing_or_has_two_readings_is_never_guessed(typed, known):
    assert read_ask(typed, SEATS, 0) == known


@pytest.mark.parametrize(
    ("typed", "rank"), [("3", "3"), ("Aces", "A"), ("four kings", "K"), ("10", "T"), ("fish", None)]
)
def test_a_rank_alone(typed, rank):
    assert read_rank(typed) == rank

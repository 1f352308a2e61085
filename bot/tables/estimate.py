"""How long a game is likely to take. docs/figures.md has the measurements."""

from bot.config.timings import HOUR
from bot.tables.choices import Setup
from game.house import FEWEST_SEATS, HouseRules

_TURNS_BY_DECKS = {1: 62, 2: 142}
_TURNS_FOR_JOKERS = 9
_SHARE_OF_THE_CLOCK = 1 / 8
_QUICKEST_TURN = 10
_TURN_WITHOUT_A_CLOCK = 15
_SHARE_AWAKE = 2 / 3


def expected_turns(rules: HouseRules) -> int:
    """The number of seats hardly changes this."""
    return _TURNS_BY_DECKS[rules.decks] + _TURNS_FOR_JOKERS * rules.jokers


def expected_seconds(setup: Setup, people: int, seats: int) -> float:
    """Only people's turns take any time."""
    clock = setup.turn_seconds
    turn = max(_QUICKEST_TURN, clock * _SHARE_OF_THE_CLOCK) if clock else _TURN_WITHOUT_A_CLOCK
    seconds = turn * expected_turns(setup.rules) * people / max(seats, FEWEST_SEATS)
    if clock and clock >= HOUR:
        seconds /= _SHARE_AWAKE
    return min(seconds, setup.time_limit or seconds)

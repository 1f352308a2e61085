"""How long things take, and how much is allowed. docs/playing.md and docs/hosting.md list them."""

from dataclasses import dataclass
from typing import NamedTuple

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600


class Backoff(NamedTuple):
    first: float
    longest: float

    def after(self, failures: int) -> float:
        """The wait after so many failures in a row."""
        return min(self.longest, self.first * 2.0 ** min(failures - 1, 20))


class Idle(NamedTuple):
    """When an idle table gives way to `/fish start`, and when it closes by itself."""

    replaced: float
    closed: float


@dataclass(frozen=True, slots=True)
class Timings:
    """In seconds."""

    computers_pause: float = 0.5
    lay_or_keep: float = 20
    """The least time that is left for it, after a last-second ask."""
    slow_turn: float = HOUR
    """A clock this long makes a slow game."""
    left_at_reminder: float = 0.25
    """The share of a slow turn that remains when its player is reminded."""
    skip: float = 10 * MINUTE
    quiet_host: float = 3 * MINUTE
    stop_vote: float = 10 * MINUTE
    idle_lobby: Idle = Idle(10 * MINUTE, 30 * MINUTE)
    idle_pause: Idle = Idle(DAY, 3 * DAY)
    idle_turn: Idle = Idle(DAY, 7 * DAY)

    nudge: float = 10
    """How long someone who is watching their panel has before they are pinged."""
    token_life: float = 14 * MINUTE
    """Discord gives 15."""
    table_life: float = 55 * MINUTE
    """Discord limits edits to a message that is over an hour old."""
    between_edits: float = 1.1
    """A channel is thought to take five edits in five seconds."""
    table_first: float = 2
    """How long a call waits for a new table to appear above it."""
    name_check: float = 30
    name_patience: float = 1
    next_game: float = 3 * HOUR
    """How long a wish for a seat at the next game lasts."""

    night_round: float = 15 * MINUTE
    """With its break, unless the organiser says how long the night is."""
    night_shortest_round: float = 5 * MINUTE
    night_break: float = MINUTE
    night_overtime: float = MINUTE
    """From a table's time limit to the end of its round."""
    night_turn: int = 30
    night_sign_up: float = DAY
    """How long a night waits for a start that does not come."""
    night_checkpoint: float = MINUTE
    """The most that a crash can set a night's clock back."""

    overslept: float = 30
    """A timer that is this late shows that the machine was asleep."""
    group_commit: float = 0.05
    """How long a save that nobody waits for may wait for company."""
    acknowledge: float = 1.5
    say_it_is_slow: float = 8
    """When a caller who has had no answer, because the database hangs, is told so."""
    reply_patience: float = 8
    send_patience: float = 30
    wait_for_commands: float = 2
    shutdown: float = 10
    sweep: float = HOUR

    unreachable: float = DAY
    retry_save: float = 6
    retry_fault: Backoff = Backoff(1, MINUTE)
    retry_outage: Backoff = Backoff(2, MINUTE)
    retry_refusal: Backoff = Backoff(MINUTE, HOUR)
    """Slow, because too many refused requests get a bot's address banned."""


@dataclass(frozen=True, slots=True)
class Limits:
    option_length: int = 200
    commands_a_second: int = 40
    suggestions_a_second: int = 15
    tables_a_person: int = 25
    tables_a_server: int = 1000
    people_a_night: int = 100
    sends_a_second: float = 40
    """Across all processes. Discord allows 50, and answers to interactions do not count."""
    onlookers_a_second: float = 50
    """Updates to the panels of those whose turn it is not. More are merged."""
    faults_before_closing: int = 8

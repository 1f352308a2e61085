"""How long things take, in seconds."""

from dataclasses import dataclass
from typing import NamedTuple

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600
ROUNDING = 0.001
"""A timer can fire this much early, so what is this near counts as due."""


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


@dataclass(frozen=True)
class TableTimings:
    computers_pause: float = 0.5
    slow_turn: float = HOUR
    """A clock this long makes a slow game."""
    left_at_reminder: float = 0.25
    """The share of a slow turn, or of an idle lobby's wait, that remains at its reminder."""
    bank: float = 12 * HOUR
    """Each player's spare time in a game by post."""
    long_wait: float = 2 * MINUTE
    """People may have looked away from a lobby in which they have sat for this long."""
    skip: float = 10 * MINUTE
    quiet_host: float = 3 * MINUTE
    stop_vote: float = 10 * MINUTE
    idle_lobby: Idle = Idle(10 * MINUTE, 30 * MINUTE)
    idle_pause: Idle = Idle(DAY, 3 * DAY)
    idle_turn: Idle = Idle(DAY, 7 * DAY)
    unload: float = 15 * MINUTE
    """A person's private games leave memory when they have not been used for this long."""


@dataclass(frozen=True)
class NightTimings:
    night_round: float = 15 * MINUTE
    """A round and its break take this long, unless the organiser sets the night's length."""
    night_shortest_round: float = 5 * MINUTE
    night_break: float = MINUTE
    night_overtime: float = MINUTE
    """A round ends this long after its tables' time limit."""
    night_turn: int = 30
    night_reminder: float = 10 * MINUTE
    night_sign_up: float = DAY
    """A night that is never started closes after this long."""


@dataclass(frozen=True)
class SaveTimings:
    group_commit: float = 0.05
    """A save that nobody awaits is held this long, to share a commit with others."""
    retry_save: float = 6


@dataclass(frozen=True)
class RunningTimings:
    checkpoint: float = MINUTE
    """A crash sets a night's clock back by at most this much."""
    save_clock: Backoff = Backoff(MINUTE, HOUR)
    """An idle table's clock is saved at these intervals, so that a crash sets it back by little."""
    overdue: float = 10
    """A timer or a ping that is this late shows that no move could be made meanwhile."""
    pulse: float = 1
    """Some timer is due at least this often, so that a freeze is noticed and measured."""
    save_delivery: float = MINUTE
    """That a turn was announced is saved after this long, unless the next turn has come."""
    got_up: float = HOUR
    """For this long after a channel's game, a move typed there may still be meant for it."""
    shutdown: float = 10
    retry_fault: Backoff = Backoff(1, MINUTE)
    retry_database: Backoff = Backoff(6, 6)
    retry_outage: Backoff = Backoff(2, MINUTE)
    retry_refusal: Backoff = Backoff(MINUTE, HOUR)
    """This is slow, because too many refused requests get a bot's address banned."""


@dataclass(frozen=True)
class DeliveryTimings:
    nudge: float = 10
    """Someone who is watching their panel has this long before they are pinged."""
    trust_a_sighting: float = 10 * MINUTE
    """A player's own interaction shows for this long that they are a member, and their roles."""
    trust_a_look_up: float = MINUTE
    wait_for_a_look_up: float = 1
    """A player's ping waits no longer than this to find out whether they are still there."""
    message_life: float = 55 * MINUTE
    """Discord limits edits to a message that is over an hour old."""
    between_edits: float = 1.1
    """A channel is thought to take five edits in five seconds."""
    between_reposts: float = MINUTE
    follow_chat: float = 10 * MINUTE
    """A table that has been idle for this long stops following the chat, until it changes."""
    request_timeout: float = 10
    """The limit on one exchange with Discord. It does not cover a wait for a rate limit."""
    between_heartbeats: float = 55
    """A gateway that is alive answers one this often. Discord asks for them every 41 seconds."""
    archive_thread: float = 10 * MINUTE
    """The thread of a night's table is archived this long after its game."""
    stuck: float = 3 * MINUTE
    """`/health` fails when messages are waiting and Discord has not answered for this long."""
    unreachable: float = DAY
    """A channel that refuses the bot for this long is given up."""
    sweep: float = HOUR


@dataclass(frozen=True)
class CommandTimings:
    acknowledge: float = 1.5
    """An interaction that has no answer by now is deferred. Discord allows three seconds."""
    token_life: float = 14 * MINUTE
    """An interaction's token is used for this long. Discord gives 15 minutes."""
    say_it_is_slow: float = 8
    """A caller who has had no answer by now, because the database hangs, is told so."""
    name_check: float = 30
    name_timeout: float = 1
    next_game: float = 3 * HOUR
    """A wish for a seat at the next game lasts this long."""


@dataclass(frozen=True)
class Timings:
    """`bot.app` hands each layer its own part."""

    tables: TableTimings = TableTimings()
    nights: NightTimings = NightTimings()
    saves: SaveTimings = SaveTimings()
    running: RunningTimings = RunningTimings()
    delivery: DeliveryTimings = DeliveryTimings()
    commands: CommandTimings = CommandTimings()

"""A ping as a value, and how often each kind may reach one person."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Literal, NamedTuple, get_args

from bot.config.timings import DAY, HOUR, MINUTE
from bot.display.layout import Public
from bot.language.words import Words
from bot.tables.table import Table

OfATurn = Literal["turn", "reminder", "dm"]

_LONGER_THAN_ANY_TURN = 30 * DAY


class Allowance(NamedTuple):
    """Each person has one ping of this name in so many seconds."""

    name: str
    seconds: float
    turn: int = 0
    """A new turn renews the allowance at once."""
    kept_for: float = 0
    """Its last use is remembered for at least this long."""


class Quota(NamedTuple):
    needs: tuple[Allowance, ...] = ()
    """Nobody is pinged who has used one of these."""
    uses: tuple[Allowance, ...] = ()


class Ping(NamedTuple):
    """A message that notifies people. The gate decides which of them, and lays it out."""

    guild_id: int
    channel_id: int
    to: Sequence[int]
    layout: Callable[[Words, Sequence[int]], Public]
    """This is given a language, and those of its readers who are to be mentioned."""
    language: str
    """The language for readers whose own is unknown."""
    quota: Quota = Quota()
    sender: int | None = None
    """The person on whose behalf it goes, unless it is the game's own."""
    holds_up_a_game: bool = False
    """It is sent even to someone who cannot be looked up in time."""
    afresh: bool = True
    """Each reader is looked up. Otherwise their own recent interaction is trusted."""
    is_also_a_notice: bool = False
    """It is posted even if it may notify nobody."""
    languages: Mapping[int, str] = MappingProxyType({})
    """The readers' languages, as far as the table knows them."""


def for_a_lobby(lobby_id: int) -> Quota:
    """`lobby_id` is the id of a table, or of a night that is in sign-up."""
    return _one(Allowance(f"lobby {lobby_id}", 10 * MINUTE))


def for_an_invitation(table: Table) -> Quota:
    needs = (*for_a_lobby(table.id).needs, unanswered(table.guild_id))
    return Quota(needs, (*needs, _invited(table.guild_id)))


def for_an_alert(table: Table) -> Quota:
    uses = (*for_a_lobby(table.id).uses, alerted(table.guild_id))
    return Quota((*uses, _invited(table.guild_id)), uses)


def for_a_turn(table: Table, what: OfATurn) -> Quota:
    turn = len(table.announced.moves)
    return _one(Allowance(_of_a_turn(table.id, what), _LONGER_THAN_ANY_TURN, turn))


def of_a_table(table_id: int) -> list[str]:
    """The names of the allowances that end with a table."""
    turns = (_of_a_turn(table_id, what) for what in get_args(OfATurn))
    return [*(each.name for each in for_a_lobby(table_id).uses), *turns]


def unanswered(guild_id: int) -> Allowance:
    """Someone who takes an invitation up gets this one back."""
    return Allowance(f"unanswered {guild_id}", HOUR)


def alerted(guild_id: int) -> Allowance:
    """It is kept so that those who have waited longest are told first."""
    return Allowance(f"alerted {guild_id}", HOUR, kept_for=30 * DAY)


def _invited(guild_id: int) -> Allowance:
    return Allowance(f"invited {guild_id}", HOUR)


def _of_a_turn(table_id: int, what: str) -> str:
    return f"{what} {table_id}"


def _one(allowance: Allowance) -> Quota:
    return Quota((allowance,), (allowance,))

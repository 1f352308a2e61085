"""A night's document. It names nobody: people are numbers, which other rows explain."""

from dataclasses import replace
from functools import partial

from msgspec import convert, json, to_builtins

from bot.config.timings import NightTimings
from bot.nights.night import Night, Phase
from bot.storage.documents import format_2, format_3
from bot.storage.documents.versions import Upgrades, checking_for_damage, keeps, upgraded

VERSION = 3


def write_night(night: Night) -> str:
    fields = to_builtins(night)
    del fields["id"], fields["guild_id"], fields["timings"]
    for entrant in fields["entrants"]:
        del entrant["who"]
    return json.encode({"version": VERSION, "night": fields}).decode()


def read_night(night_id: int, guild_id: int, text: str | bytes, timings: NightTimings) -> Night:
    """Everyone in the night is still anonymous. Raises `Damaged` or `NewerRelease`."""
    upgrades: Upgrades = {1: partial(format_2.upgrade_night, night_id), 2: format_3.upgrade_night}
    with checking_for_damage():
        data = upgraded(text, upgrades, VERSION)
        night = convert(data["night"] | {"id": night_id, "guild_id": guild_id}, Night, strict=False)
        if not keeps(json.decode(write_night(night)), data) or not _is_consistent(night):
            raise ValueError
        return replace(night, timings=timings)


def _is_consistent(night: Night) -> bool:
    named = {n for match in night.matches for n in (*match.entrants, *dict(match.scores))}
    in_play = night.phase is Phase.OVER or bool(night.unsettled) == (night.phase is Phase.ROUND)
    last = night.rounds + (night.phase is not Phase.BREAK)
    return in_play and 0 <= night.round <= last and named <= {e.number for e in night.entrants}

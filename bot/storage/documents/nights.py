"""A night's document. It names nobody: people are numbers, which other rows explain.

A change to the fields changes the format. Raise `VERSION`, and add an upgrade from the last one.
"""

from dataclasses import replace
from functools import partial
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json

from bot.config.tuning import NightTimings
from bot.nights.night import Night, Phase
from bot.storage.documents import format_2
from bot.storage.documents.versions import Data, checking_for_damage, upgraded

VERSION = 2
_FIELDS = TypeAdapter(Night)
_STORED_APART: Any = {"id": True, "guild_id": True, "timings": True}
_STORED_APART["entrants"] = {"__all__": {"who"}}


def write_night(night: Night) -> str:
    return to_json(_document(night)).decode()


def read_night(night_id: int, guild_id: int, text: str | bytes, timings: NightTimings) -> Night:
    """Everyone in the night is still anonymous. Raises `Damaged`."""
    with checking_for_damage():
        data = upgraded(text, {1: partial(format_2.upgrade_night, night_id)})
        night = _FIELDS.validate_python(data["night"] | {"id": night_id, "guild_id": guild_id})
        # Writing it again finds a key that was missing, unknown or of the wrong type.
        if _document(night) != data or not _is_consistent(night):
            raise ValueError
        return replace(night, timings=timings)


def _document(night: Night) -> Data:
    fields = _FIELDS.dump_python(night, mode="json", exclude=_STORED_APART)
    return {"version": VERSION, "night": fields}


def _is_consistent(night: Night) -> bool:
    named = {n for match in night.matches for n in (*match.entrants, *dict(match.scores))}
    in_play = night.phase is Phase.OVER or bool(night.unsettled) == (night.phase is Phase.ROUND)
    last = night.rounds + (night.phase is not Phase.BREAK)
    return in_play and 0 <= night.round <= last and named <= {e.number for e in night.entrants}

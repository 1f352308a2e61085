"""Upgrades release 3's documents. A field that is new since then is read as its default."""

from bot.storage.documents.versions import Data


def upgrade_table(old: Data) -> Data:
    pings = [
        {name: value for name, value in each.items() if name != "at"}
        for each in old["table"]["lobby_pings"]
    ]
    return old | {"version": 4, "table": old["table"] | {"lobby_pings": pings}}


def upgrade_night(old: Data) -> Data:
    return old | {"version": 3}

"""Upgrades release 3's documents. A field that is new since then is read as its default."""

from bot.storage.documents.versions import Data


def upgrade_table(old: Data) -> Data:
    return old | {"version": 4}


def upgrade_night(old: Data) -> Data:
    return old | {"version": 3}

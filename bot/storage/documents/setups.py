"""A server's defaults and a finished game's set-up, as every release has stored them."""

import json
import logging
from dataclasses import asdict

from msgspec import convert

from bot.storage.documents.versions import Damaged, Data, checking_for_damage
from bot.tables.choices import Setup

log = logging.getLogger(__name__)


def write_setup(setup: Setup) -> Data:
    data = asdict(setup)
    data["clock"] = data.pop("turn_seconds")
    return data


def read_setup(text: bytes | None) -> Setup:
    if not text:
        return Setup()
    try:
        with checking_for_damage():
            data = json.loads(text)
            return convert(data | {"turn_seconds": data["clock"]}, Setup, strict=False)
    except Damaged:
        log.warning("a stored setup is damaged, so the default one is used")
        return Setup()

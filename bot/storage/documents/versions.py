"""Reads a versioned document: it is upgraded one format at a time, and then validated once."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from bot.storage.errors import NewerRelease

Data = dict[str, Any]
Upgrades = Mapping[int, Callable[[Data], Data]]
"""Each is keyed by the version that it reads. A released upgrade is never changed."""


class Damaged(Exception):
    """Its message never quotes the document, since that holds the deck."""


def upgraded(text: str | bytes, upgrades: Upgrades, latest: int) -> Data:
    """Raises `NewerRelease`."""
    data: Data = json.loads(text)
    while upgrade := upgrades.get(data.get("version", 1)):
        data = upgrade(data)
    if data["version"] > latest:
        raise NewerRelease
    return data


def keeps(written: Any, stored: Any) -> bool:
    """Whether all that was stored is written again, as it is not if a key is unknown.

    More may be written, since a field that is missing from a document is read as its default.
    """
    if isinstance(stored, dict) and isinstance(written, dict):
        return all(key in written and keeps(written[key], each) for key, each in stored.items())
    if isinstance(stored, list) and isinstance(written, list):
        return len(stored) <= len(written) and all(map(keeps, written, stored))
    return bool(written == stored)


@contextmanager
def checking_for_damage() -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, StopIteration) as error:
        raise Damaged(f"its parts do not agree ({type(error).__name__})") from None

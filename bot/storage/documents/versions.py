"""Reads a versioned document: it is upgraded one format at a time, and then validated once."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

Data = dict[str, Any]
Upgrades = Mapping[int, Callable[[Data], Data]]
"""Each is keyed by the version that it reads. A released upgrade is never changed."""


class Damaged(Exception):
    """Its message never quotes the document, since that holds the deck."""


def upgraded(text: str | bytes, upgrades: Upgrades) -> Data:
    data: Data = json.loads(text)
    while upgrade := upgrades.get(data.get("version", 1)):
        data = upgrade(data)
    return data


@contextmanager
def checking_for_damage() -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, StopIteration) as error:
        raise Damaged(f"its parts do not agree ({type(error).__name__})") from None

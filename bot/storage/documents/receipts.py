"""What is known of a public message that the bot has sent, or has begun to send."""

import logging
from dataclasses import dataclass

from msgspec import json

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class PendingPost:
    """A post that may have reached Discord. It is saved first, so that a crash repeats nothing."""

    nonce: str
    marker: str
    """This recognises the message in the channel's history, once Discord has lost the nonce."""
    version: int
    at: float


@dataclass(frozen=True, slots=True)
class Receipt:
    channel_id: int
    message_id: int | None = None
    version: int | None = None
    """The version that was last sent, or that Discord refused."""
    posted_at: float = 0
    stays: bool = False
    """The message is left in the channel when it is no longer wanted."""
    attempt: PendingPost | None = None
    refused_for: float = 0
    """For how many seconds of the bot's running Discord has been refusing it."""


def write_receipts(receipts: dict[str, Receipt]) -> str:
    return json.encode(receipts).decode()


def read_receipts(text: bytes) -> dict[str, Receipt]:
    try:
        return json.decode(text, type=dict[str, Receipt], strict=False)
    except ValueError:
        log.warning("some receipts are damaged, so their messages will be posted again")
        return {}

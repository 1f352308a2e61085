"""How an open table is written to its row, and read back from any release's."""

from pydantic import ValidationError
from pydantic_core import to_json

from bot.config.tuning import Timings
from bot.storage.documents import format_1, mapping, shapes
from bot.tables.outbox import OpenTable


class Damaged(Exception):
    """Its message names a part of the document and never quotes it, since it holds the deck."""


def write_document(open_table: OpenTable) -> str:
    return to_json(mapping.write(open_table)).decode()


def read_document(text: str | bytes, timings: Timings) -> OpenTable:
    """Raises `Damaged`."""
    try:
        if shapes.VERSIONED.validate_json(text).get("version") is None:
            return mapping.read(format_1.upgraded(text), timings)
        return mapping.read(shapes.DOCUMENT.validate_json(text, strict=True), timings)
    except ValidationError as error:
        fault = error.errors()[0]
        # An unknown key is the document's own text.
        place = fault["loc"][: -1 if fault["type"] == "extra_forbidden" else None]
        raise Damaged(f"{fault['type']} at {'.'.join(map(str, place)) or 'the top'}") from None
    except (ValueError, LookupError, StopIteration) as error:
        raise Damaged(f"its parts do not agree ({type(error).__name__})") from None

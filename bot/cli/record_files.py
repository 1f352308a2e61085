"""Reads a file of records: one JSON object in any layout, or one a line."""

import json
import re
from collections.abc import Iterator
from io import TextIOWrapper
from itertools import chain
from pathlib import Path
from typing import TextIO

from bot.cli.failure import Failure
from game.record import BadRecord, Record, replay

LONGEST_RECORD = 1_000_000
DEEPEST_NESTING = 20
LONGEST_NAME = 200
STANDARD_STREAM = Path("-")

# This matches a whole object on the first line, or at the start of a later line.
_ONE_A_LINE = re.compile(r"(?:\A\s*|^)\{.*\}[ \t]*$", re.MULTILINE)
_STRINGS = re.compile(r'"(?:[^"\\]|\\.)*+"?')


class TooBig(BadRecord):
    """The game may be legal, but it is over one of the limits."""


def read_records(path: Path) -> Iterator[Record | BadRecord]:
    """A bad record is yielded, not raised, so that those after it are still read."""
    try:
        with open(0, "rb", closefd=False) if path == STANDARD_STREAM else path.open("rb") as raw:
            encoding = json.detect_encoding(raw.peek(4))
            for text in _texts(TextIOWrapper(raw, encoding)):
                try:
                    yield _check_names(replay(_decode(text)))
                except BadRecord as error:
                    yield error
    except UnicodeError:
        yield BadRecord("The file is not UTF-8 or UTF-16 text. Save it as UTF-8.")
    except OSError as error:
        raise Failure(f"Cannot read {path}: {error.strerror}.") from None


def _texts(file: TextIO) -> Iterator[str]:
    start = file.readline(LONGEST_RECORD + 1)
    # A program at the other end of a pipe may wait for an answer before it writes a second line.
    if not _ONE_A_LINE.search(start):
        start += file.read(LONGEST_RECORD + 1 - len(start))
        if not _ONE_A_LINE.search(start):
            yield start
            return
    if not start.endswith("\n"):
        start += file.readline(LONGEST_RECORD + 1)
    rest = iter(lambda: file.readline(LONGEST_RECORD + 2), "")
    for line in chain(start.split("\n"), rest):
        if line.strip():
            yield line.removesuffix("\n")
        if len(line) > LONGEST_RECORD + 1:
            return


def _check_names(record: Record) -> Record:
    """Names are limited because `replay` prints each one thousands of times."""
    names = chain(record.players, (tenure.name for tenure in record.movers))
    if max(map(len, names)) > LONGEST_NAME:
        raise TooBig(f"A name may be at most {LONGEST_NAME} characters long.")
    return record


def _decode(text: str) -> object:
    if len(text) > LONGEST_RECORD:
        raise TooBig(f"A record may be at most {LONGEST_RECORD:,} characters long.")
    if not text.strip():
        raise BadRecord("The file is empty.")
    depth = 0
    for bracket in re.findall(r"[][{}]", _STRINGS.sub("", text)):
        depth += 1 if bracket in "[{" else -1
        if depth > DEEPEST_NESTING:
            raise TooBig(f"A record may be nested at most {DEEPEST_NESTING} deep.")
    try:
        return json.loads(text.strip().lstrip("\ufeff"))
    except json.JSONDecodeError as error:
        advice = ' It has curly quotes where " is needed.' if re.search("[“”]", text) else ""
        if error.msg == "Extra data":
            advice = " Several records go one to a line."
        where = f"line {error.lineno}, column {error.colno}"
        raise BadRecord(f"This is not JSON: {error.msg} at {where}.{advice}") from None
    except ValueError:
        raise BadRecord("A number in the record is too long.") from None

"""Tells a caller whether anything was stored before a failure, so that it can say so truly."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


@dataclass(slots=True)
class Commits:
    made: bool = False


_current: ContextVar[Commits | None] = ContextVar("commits", default=None)


@contextmanager
def noting_commits() -> Iterator[Commits]:
    """Notes any commit that is awaited in the block, or in a task that it starts."""
    token = _current.set(commits := Commits())
    try:
        yield commits
    finally:
        _current.reset(token)


def note_commit() -> None:
    if commits := _current.get():
        commits.made = True

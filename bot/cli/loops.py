"""The event loop that a subcommand runs in."""

import asyncio
import sys
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from sqlalchemy import URL

from bot.config.addresses import is_sqlite

T = TypeVar("T")


def run_in_loop(work: Coroutine[Any, Any, T], *databases: URL) -> T:
    """Runs the coroutine in the fastest loop that these databases can use."""
    with asyncio.Runner(loop_factory=_loop_for(databases)) as runner:
        return runner.run(work)


def _loop_for(databases: tuple[URL, ...]) -> Callable[[], asyncio.AbstractEventLoop]:
    if sys.platform == "win32" and not all(map(is_sqlite, databases)):
        # psycopg cannot use the loop that Windows has by default.
        return asyncio.SelectorEventLoop
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop
    return uvloop.new_event_loop

"""The event loop that a subcommand runs in."""

import asyncio
import sys
from collections.abc import Coroutine
from typing import Any, TypeVar

from sqlalchemy import URL

from bot.config.addresses import is_sqlite

if sys.platform != "win32":
    import uvloop

T = TypeVar("T")


def run_in_loop(work: Coroutine[Any, Any, T], *databases: URL) -> T:
    """Runs the coroutine in the fastest loop that these databases can use."""
    if sys.platform == "win32":
        # psycopg cannot use the loop that Windows has by default.
        loop = None if all(map(is_sqlite, databases)) else asyncio.SelectorEventLoop
    else:
        loop = uvloop.new_event_loop
    with asyncio.Runner(loop_factory=loop) as runner:
        return runner.run(work)

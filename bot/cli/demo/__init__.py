"""`demo`: the real bot and a real SQLite file, behind SimCord's picture of Discord."""

import asyncio
import logging
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.cli.failure import Failure
from bot.cli.hosting import start_logging


def demo(port: int, no_browser: bool) -> int:
    if not 0 <= port < 65536:
        raise Failure("--port takes a number from 1 to 65535.")
    start_logging(logging.ERROR)
    try:
        from bot.cli.demo.host import host

        with TemporaryDirectory() as folder:
            asyncio.run(host(Path(folder, "demo.db"), port, no_browser))
    except ImportError:
        raise Failure(
            "The demo needs its extra. Run: uv run --extra demo backstab-fish demo"
        ) from None
    except OSError as error:
        raise Failure(f"The demo cannot start: {error.strerror}. Try another --port.") from None
    return 0

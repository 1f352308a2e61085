"""Whether copying a long history refuses a move, since a reader of SQLite holds up its commits.

Twenty tables move five times a second between them. Meanwhile `backstab-fish backup` runs, then
`doctor`'s check of the database, and then the bot's own backup. The file is dropped from the
system's cache before each, where that can be done. A refused move fails the run.
"""

import asyncio
import os
import sys
import time
from functools import partial
from itertools import cycle
from statistics import median

from bot.storage.engine.examine import examine
from tests.tools.benchmark.bench import check, ms, report, url_in
from tests.tools.benchmark.players import Typed
from tests.wire.process import until

_BETWEEN_MOVES = 0.2
_OWN_BACKUP_AFTER = 10


async def measure(bench, games=100_000):
    bot, tables = await bench.prepared([partial(Typed, turns_left=100)] * 20, history=games)
    url, turns = url_in(bot.folder), cycle(tables)

    async def command():
        arguments = sys.executable, "-m", "bot", "backup", "by-hand.db"
        process = await asyncio.create_subprocess_exec(
            *arguments, cwd=bot.folder, env=bot.environment, stdout=asyncio.subprocess.DEVNULL
        )
        assert await process.wait() == 0

    jobs = {
        "Nothing else": lambda: asyncio.sleep(5),
        "`backup`": command,
        "`doctor`": lambda: examine(url),
    }
    figures = {"The file": f"{os.stat(url.database).st_size / 1e6:.0f} MB"}  # noqa: PTH116
    async with bot:
        for name, job in jobs.items():
            figures[name] = await _moves_during(job, turns, url)
    # The next backup is due soon after the start, since one has just been made.
    (bot.folder / "backups").mkdir(exist_ok=True)
    stamp = time.strftime("%Y%m%dT%H%M%SZ", time.gmtime(time.time() - 86400 + _OWN_BACKUP_AFTER))
    (bot.folder / "by-hand.db").rename(bot.folder / "backups" / f"backstab-fish-{stamp}.db")
    bot.environment["BACKUP_EVERY_HOURS"] = "24"
    async with bot:
        assert "backed up to" not in bot.log, "it started too slowly"
        own = partial(until, lambda: "backed up to" in bot.log, 300)
        figures["The bot's own backup"] = await _moves_during(own, turns, url)
        await check(bot, tables)
    report(f"Moves while {games:,} games are copied", [figures])


async def _moves_during(job, turns, url):
    if hasattr(os, "posix_fadvise"):
        with open(url.database, "rb") as file:  # noqa: ASYNC230, PTH123
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
    working, moves, locks = asyncio.ensure_future(job()), [], {}

    async def move(table):
        async with locks.setdefault(table, asyncio.Lock()):
            began = time.perf_counter()
            await table.turn()
            return time.perf_counter() - began

    while not working.done():
        moves.append(asyncio.create_task(move(next(turns))))
        await asyncio.sleep(_BETWEEN_MOVES)
    await working
    taken = await asyncio.gather(*moves)
    return f"{len(taken)} moves, median {ms(median(taken))}, longest {ms(max(taken))}"

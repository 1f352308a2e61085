"""Works out reviews and pars on a thread of their own, so that no table waits for one."""

import asyncio
from collections import OrderedDict
from concurrent.futures import Executor

from bot.storage.queries.own_games import OwnGame
from bot.tables import solo as private
from bot.tables.table import Table
from bot.tables.views import Story, story_of
from game.analysis.review import Review, review
from game.record import replay

# Each tap in a review needs it again.
_REMEMBERED = 32


class Reviewer:
    def __init__(self, worker: Executor) -> None:
        self._worker = worker
        self._done: OrderedDict[tuple[int, tuple[int, ...]], Review] = OrderedDict()

    async def par(self, table: Table) -> int:
        return await asyncio.get_running_loop().run_in_executor(self._worker, private.par, table)

    async def review(self, game: OwnGame) -> tuple[Story, Review]:
        """Raises `BadRecord`. The names are read afresh, since someone may have been forgotten."""
        key = game.id, game.movers

        def work(known: Review | None) -> tuple[Story, Review]:
            record = replay(game.record)
            return story_of(record), known or review(record, game.movers)

        loop = asyncio.get_running_loop()
        story, done = await loop.run_in_executor(self._worker, work, self._done.pop(key, None))
        self._done[key] = done
        if len(self._done) > _REMEMBERED:
            self._done.popitem(last=False)
        return story, done

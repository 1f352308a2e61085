"""Works out reviews and pars where the computers think, so that the event loop stays free."""

import asyncio
from concurrent.futures import Executor

from cachetools import LRUCache

from bot.storage.queries.own_games import OwnGame
from bot.tables import solo
from bot.tables.table import Table
from bot.tables.views import Story, story_of
from game.analysis.game_review import GameReview, review_game
from game.record import replay

_REMEMBERED = 32


class Reviewer:
    def __init__(self, executor: Executor) -> None:
        self._executor = executor
        self._reviews: LRUCache[int, asyncio.Future[GameReview]] = LRUCache(_REMEMBERED)

    async def par(self, table: Table) -> int:
        return await asyncio.get_running_loop().run_in_executor(self._executor, solo.par, table)

    async def review(self, game: OwnGame) -> tuple[Story, GameReview]:
        """Each is worked out once, however many taps want it. Raises `BadRecord`."""
        record = replay(game.record)
        # The record is part of the key, since erasing someone changes its names.
        key = hash((game.id, game.movers, str(game.record)))
        if key not in self._reviews:
            loop = asyncio.get_running_loop()
            self._reviews[key] = loop.run_in_executor(
                self._executor, review_game, record, game.movers
            )
        return story_of(record), await asyncio.shield(self._reviews[key])

"""Where computers think: outside every lock, and one job at a time."""

import asyncio
import logging
from concurrent.futures import Executor
from random import Random

from bot.tables import turns
from bot.tables.players import Computer
from bot.tables.table import Table
from game.analysis.judge import Advice, Mistake, advise, judge_ask
from game.moves import Ask, Move
from game.view import SeatView

log = logging.getLogger(__name__)


class Thinker:
    def __init__(self, executor: Executor, chance: Random) -> None:
        self._executor, self._chance = executor, chance

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)

    async def hint(self, view: SeatView) -> Advice:
        return await asyncio.get_running_loop().run_in_executor(self._executor, advise, view)

    async def judge(self, view: SeatView, ask: Ask) -> Mistake | Advice:
        return await asyncio.get_running_loop().run_in_executor(
            self._executor, judge_ask, view, ask
        )

    async def run(self, table: Table) -> list[Move]:
        """The computers' next moves. Only `hard` is slow enough to be worth another process."""
        try:
            job = turns.next_run(table, str(self._chance.getrandbits(64)))
            if any(isinstance(each, Computer) and each.level == "hard" for each in table.players):
                return await asyncio.get_running_loop().run_in_executor(self._executor, job)
            return job()
        except Exception:
            log.exception("table %d: a computer failed, so a plain move is made", table.id)
            return [turns.plain_move(table)]

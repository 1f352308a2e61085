"""Where computers think: outside every lock, and one decision at a time."""

import asyncio
import logging
from concurrent.futures import Executor
from random import Random

from bot.tables.turns import Decision
from game.analysis.judge import Advice, Mistake, advise, judge_ask
from game.computer import choose_move
from game.legal import legal_moves
from game.moves import Ask, Move
from game.view import SeatView

log = logging.getLogger(__name__)


class Thinker:
    def __init__(self, worker: Executor, chance: Random) -> None:
        self._worker, self._chance = worker, chance

    async def hint(self, view: SeatView) -> Advice:
        return await asyncio.get_running_loop().run_in_executor(self._worker, advise, view)

    async def judge(self, view: SeatView, ask: Ask) -> Mistake | Advice:
        return await asyncio.get_running_loop().run_in_executor(self._worker, judge_ask, view, ask)

    async def choose(self, decision: Decision) -> Move:
        """Only `hard`'s asks go to the worker. A table sends one at a time, so none is starved."""
        view, level = decision.view, decision.level
        try:
            rng = Random(decision.seed or self._chance.getrandbits(64))
            if decision.scripted:
                move = decision.scripted
            elif level == "hard" and view.may_ask:
                loop = asyncio.get_running_loop()
                move = await loop.run_in_executor(self._worker, choose_move, view, level, rng)
            else:
                move = choose_move(view, level, rng)
            if move in legal_moves(view):
                return move
            log.error("a %s computer chose an illegal move, so a plain one is made", level)
        except Exception:
            log.exception("a %s computer failed, so a plain move is made", level)
        return next(iter(legal_moves(view)))

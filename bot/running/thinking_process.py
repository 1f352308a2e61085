"""A second process for computers to think in, so that thinking never delays the event loop.

`ProcessPoolExecutor` will not do: its workers import the parent's main module, outlive a parent
that is killed, and stay broken once one has died. This one imports only what its jobs need, and
ends when its pipe closes, however that comes about.
"""

import logging
import os
import pickle
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from math import inf
from subprocess import PIPE, Popen
from threading import Thread
from typing import Any, ParamSpec, TypeVar

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

_CHILD = "bot.running.thinking_child"
_LOST = (OSError, EOFError, pickle.UnpicklingError)
_LOSSES_IN_A_ROW = 3
_SECONDS_A_JOB = 20
_SECONDS_WHEN_IDLE = 2


class ThinkingProcess(ThreadPoolExecutor):
    """One thread passes each job to the process. Jobs must be pure, since one may run twice."""

    def __init__(self) -> None:
        super().__init__(1)
        self._process: Popen[bytes] | None = None
        self._losses = 0
        self._give_up_at = inf
        self._idle = sys.platform == "linux"
        """The first process uses only time that nothing else wants. If it gets too little, the
        next one takes a small share."""

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return super().submit(self._run, partial(fn, *args, **kwargs))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        super().shutdown(wait, cancel_futures=cancel_futures)
        self._losses = _LOSSES_IN_A_ROW
        self._stop()

    def _run(self, job: Callable[[], T]) -> T:
        """Where the process cannot do a job, the thread does, so that a game always goes on."""
        if self._losses >= _LOSSES_IN_A_ROW:
            return job()
        try:
            answers: list[T] = self._ask(job)
        except _LOST as error:
            self._stop()
            self._idle = False
            self._losses += 1
            then = (
                "another will start" if self._losses < _LOSSES_IN_A_ROW else "a thread takes over"
            )
            log.warning("the thinking process was lost (%s); %s", type(error).__name__, then)
            return job()
        self._losses = 0
        # A job that failed there fails again here, with a traceback that can be logged.
        return answers[0] if answers else job()

    def _ask(self, job: Callable[[], object]) -> Any:
        if not (process := self._process):
            process = self._process = _start(self._idle)
            Thread(target=self._watch, args=[process], daemon=True).start()
        assert process.stdin and process.stdout
        seconds = _SECONDS_WHEN_IDLE if self._idle else _SECONDS_A_JOB
        self._give_up_at = time.perf_counter() + seconds
        try:
            process.stdin.write(pickle.dumps(job))
            process.stdin.flush()
            return pickle.load(process.stdout)
        finally:
            self._give_up_at = inf

    def _watch(self, process: Popen[bytes]) -> None:
        """Killing a hung process closes its pipes, so it is then replaced like one that died."""
        while self._process is process:
            if time.perf_counter() > self._give_up_at:
                process.kill()
            time.sleep(0.25)

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            with suppress(OSError), process:  # This closes its pipes, and waits for it.
                pass


def _start(idle: bool) -> Popen[bytes]:
    # It finds its modules exactly where this process did, however that was started.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    # That path is whole, so -S can skip `site` and whatever it would import.
    command = [sys.executable, "-P", "-S", "-m", _CHILD, "idle" if idle else "nice"]
    return Popen(command, stdin=PIPE, stdout=PIPE, env=environment)

"""A second process for computers to think in, so that thinking never delays the event loop.

`ProcessPoolExecutor` will not do: its workers import the parent's main module, outlive a parent
that is killed, and stay broken once one has died. This one imports only what its jobs need, and
ends when its pipe closes, however that comes about.
"""

import logging
import os
import pickle
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from subprocess import PIPE, Popen
from threading import Timer
from typing import Any, ParamSpec, TypeVar

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

_CHILD = "bot.running.thinking_child"
_SECONDS_A_JOB = 20


class ThinkingProcess(ThreadPoolExecutor):
    """One thread passes each job to the process. Jobs must be pure, since one may run twice.

    If the process dies, hangs or cannot start, the thread does that job itself, and the next job
    starts a new process.
    """

    def __init__(self) -> None:
        super().__init__(1)
        self._process: Popen[bytes] | None = None

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return super().submit(self._run, partial(fn, *args, **kwargs))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        super().shutdown(wait, cancel_futures=cancel_futures)
        self._stop()

    def _run(self, job: Callable[[], T]) -> T:
        try:
            answers: list[T] = self._ask(job)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self._stop()
            log.warning("the thinking process was lost (%s)", type(error).__name__)
            return job()
        # A job that failed there fails again here, with a traceback that can be logged.
        return answers[0] if answers else job()

    def _ask(self, job: Callable[[], object]) -> Any:
        process = self._process = self._process or _start()
        assert process.stdin and process.stdout
        # Killing a hung process closes its pipes, so it is then treated like one that died.
        watchdog = Timer(_SECONDS_A_JOB, process.kill)
        watchdog.start()
        try:
            process.stdin.write(pickle.dumps(job))
            process.stdin.flush()
            return pickle.load(process.stdout)
        finally:
            watchdog.cancel()

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            with suppress(OSError), process:  # This closes its pipes, and waits for it.
                pass


def _start() -> Popen[bytes]:
    # It finds its modules exactly where this process did, however that was started.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    command = [sys.executable, "-P", "-m", _CHILD]
    return Popen(command, stdin=PIPE, stdout=PIPE, env=environment)

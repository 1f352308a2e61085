"""The child process of a `ThinkingProcess`. It is a module of its own, so as to import little."""

import os
import pickle
import signal
import sys
from contextlib import suppress


def serve() -> None:
    # Ctrl+C and service managers signal every process, while the parent has moves to finish.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    # Discord waits only three seconds for an answer to a person, and a computer can wait longer.
    if sys.platform != "win32":
        os.nice(10)
    if sys.platform == "linux" and sys.argv[1:] == ["idle"]:
        with suppress(OSError):  # Some sandboxes forbid it.
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    with (
        suppress(OSError, EOFError, pickle.UnpicklingError),
        os.fdopen(os.dup(sys.stdout.fileno()), "wb") as answers,
    ):
        while True:
            job, answer = pickle.load(sys.stdin.buffer), []
            with suppress(Exception):
                answer.append(job())
            answers.write(pickle.dumps(answer))
            answers.flush()


if __name__ == "__main__":
    serve()

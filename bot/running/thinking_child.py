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

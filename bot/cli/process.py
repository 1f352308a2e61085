"""Python's and the C library's settings, for a process that must answer within moments."""

import ctypes
import gc
import platform
import sys

from bot.config.tuning import HOUR
from bot.running.reconciler import Chore
from bot.running.runtime import Runtime

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8


def tune_the_process() -> None:
    # By default a thread that draws may hold up the event loop for 5 ms at a time.
    sys.setswitchinterval(0.0005)
    # Play makes almost no reference cycles, so the collector need not run in a rush.
    gc.set_threshold(500_000)
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        # Unless this is fixed, the first picture raises it, and its megabytes are never given back.
        mallopt(_M_MMAP_THRESHOLD, 256 * 1024)
        # Otherwise each thread keeps spare memory of its own.
        mallopt(_M_ARENA_MAX, 1)


def collect_garbage_hourly(runtime: Runtime) -> None:
    """Call this after start-up. What exists by then is never looked through again."""

    async def collect() -> None:
        gc.collect()

    gc.freeze()
    Chore("collecting garbage", collect, runtime, every=HOUR).start(after=HOUR)

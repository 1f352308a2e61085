import asyncio
import gc
import sys
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.tools import benchmark, computer_figures
from tests.tools.benchmark import games, history, speed, tables
from tests.tools.benchmark.bench import Bench


async def computers(bench):
    computer_figures.report()


PARTS = {
    "speed": speed.measure,
    "tables": tables.measure,
    "history": history.measure,
    "computers": computers,
    "games": games.measure,
}


async def main(parts):
    gc.disable()  # Or the load generator's own collections would show as the bot's delays.
    # In the working directory, because a temporary folder may be in memory and never sync.
    with TemporaryDirectory(dir=Path.cwd(), prefix=".benchmark-") as root:
        async with AsyncExitStack() as stack:
            bench = Bench(Path(root), stack)
            await bench.start_the_floor()
            for name, *numbers in parts:
                await PARTS[name](bench, *map(int, numbers))


if __name__ == "__main__":
    chosen = [part.split(":") for part in sys.argv[1:] or PARTS]
    if not all(name in PARTS and all(map(str.isdigit, numbers)) for name, *numbers in chosen):
        sys.exit(benchmark.__doc__)
    asyncio.run(main(chosen))

import argparse
import gc
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import uvloop

from tests.tools import benchmark, computer_figures
from tests.tools.benchmark import backup, games, history, pages, speed, tables, turns
from tests.tools.benchmark.bench import Bench


async def computers(bench):
    computer_figures.report()


PARTS = {
    "turns": turns.measure,
    "speed": speed.measure,
    "tables": tables.measure,
    "lag": tables.measure_lag,
    "history": history.measure,
    "pages": pages.measure,
    "backup": backup.measure,
    "computers": computers,
    "games": games.measure,
}


def part(text):
    name, *numbers = text.split(":")
    if name not in PARTS:
        raise ValueError
    return PARTS[name], [int(number) for number in numbers]


def checkout(text):
    if not (Path(text) / "bot").is_dir():
        raise argparse.ArgumentTypeError(f"{text} is not a checkout of the bot")
    return Path(text).resolve()


async def main(parts, beside):
    gc.disable()  # Or the load generator's own collections would show as the bot's delays.
    # In the working directory, because a temporary folder may be in memory and never sync.
    with TemporaryDirectory(dir=Path.cwd(), prefix=".benchmark-") as root:
        async with AsyncExitStack() as stack:
            bench = Bench(Path(root), stack, beside)
            await bench.start_the_floor()
            for measure, numbers in parts or map(part, PARTS):
                await measure(bench, *numbers)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        "python -m tests.tools.benchmark",
        description=benchmark.__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("parts", nargs="*", type=part, metavar="PART", help="default: all")
    parser.add_argument("--beside", type=checkout, metavar="FOLDER", help="another checkout")
    uvloop.run(main(**vars(parser.parse_args())))

"""The `backstab-fish` command. Each subcommand is imported only when it is run."""

import argparse
import errno
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path

from bot.cli.failure import Failure
from bot.config.errors import BadSettings
from bot.config.version import version
from game.computer import LEVELS
from game.errors import BadSetup


def main(argv: Sequence[str] | None = None) -> int:
    arguments = vars(_parser().parse_args(argv))
    module, function = arguments.pop("command")
    return execute(lambda: getattr(import_module(f"bot.cli.{module}"), function)(**arguments))


def execute(subcommand: Callable[[], int]) -> int:
    if isinstance(sys.stdout, TextIOWrapper):
        # The console may not print every name, and another program may be waiting for each line.
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    try:
        status = subcommand()
        sys.stdout.flush()
    except (Failure, BadSettings, BadSetup) as failure:
        print(failure, file=sys.stderr)
        return 1
    except OSError as error:
        if not _is_a_closed_pipe(error):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _is_a_closed_pipe(error: OSError) -> bool:
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        # This is how Windows reports one. A bad file name has the same code, and names the file.
        return error.filename is None and not sys.stdout.isatty()
    return isinstance(error, BrokenPipeError)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("backstab-fish", description="Backstab Fish for Discord.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {version()}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(name: str, module: str, about: str) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=about, description=about)
        command.set_defaults(command=(module, name))
        return command

    run = add("run", "hosting", "Run the bot. It needs DISCORD_TOKEN, in the environment or .env.")
    run.add_argument(
        "--on-fatal",
        choices=("exit-1", "exit-78", "wait"),
        default="exit-1",
        help="what to do after a fault that a restart cannot fix (default: exit-1)",
    )

    add("doctor", "doctor", "Check the settings, the database and Discord. It changes nothing.")

    demo = add("demo", "demo", "Play in a browser against a simulated Discord, with no token.")
    demo.add_argument("--port", type=int, default=0, help="on 127.0.0.1 (default: any free one)")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")

    simulate = add(
        "simulate", "simulate", "Have computers or your own players play, and compare them."
    )
    simulate.add_argument("--players", type=int, metavar="N", help="4 to 10 (default: 4)")
    simulate.add_argument("--games", type=int, metavar="K", help="default: 100")
    simulate.add_argument("--seed", type=int, default=0, metavar="S", help="default: 0")
    simulate.add_argument(
        "--out", type=Path, metavar="FILE", help="write one record a line; - is standard output"
    )
    simulate.add_argument(
        "--levels",
        help="one for each seat, as in mine:player,hard,normal,easy. "
        "mine:player is the function player in mine.py, which is run with no sandbox",
    )
    simulate.add_argument(
        "--duplicate", action="store_true", help="play each deal in every rotation"
    )
    simulate.add_argument("--jobs", type=int, metavar="N", help="processes (default: one a core)")
    simulate.add_argument("--json", action="store_true", dest="as_json", help="the summary as JSON")
    simulate.add_argument("--decks", type=int, choices=(1, 2), default=2, help="default: 2")
    simulate.add_argument("--jokers", action="store_true", help="add four jokers")
    simulate.add_argument("--turn-order", choices=("asked", "clockwise"), default="asked")

    replay = add("replay", "records", "Check game records, and tell them in words.")
    replay.add_argument("--json", action="store_true", dest="as_json", help="one line a record")
    replay.add_argument("file", type=Path, metavar="FILE", help="- is standard input")

    review = add("review", "review", "Show each player's accuracy, luck and worst mistakes.")
    review.add_argument("--json", action="store_true", dest="as_json", help="one line a record")
    review.add_argument("file", type=Path, metavar="FILE", help="- is standard input")

    hint = add("hint", "review", "Print a computer's next move in each unfinished record.")
    hint.add_argument(
        "--level", choices=LEVELS, help="default: normal; with --json, the best advice"
    )
    hint.add_argument("--json", action="store_true", dest="as_json", help="add each move's purpose")
    hint.add_argument("--seed", type=int, default=0, metavar="S", help="default: 0")
    hint.add_argument("file", type=Path, metavar="FILE", help="- is standard input")

    backup = add("backup", "databases", "Copy the SQLite database safely, even while the bot runs.")
    backup.add_argument("file", type=Path, metavar="FILE")

    restore = add("restore", "databases", "Check a backup, and make it the SQLite database.")
    restore.add_argument("file", type=Path, metavar="FILE")

    copy = add("copy", "databases", "Copy the whole database into an empty one, of either kind.")
    copy.add_argument("url", metavar="URL", help="written as DATABASE_URL is")
    return parser

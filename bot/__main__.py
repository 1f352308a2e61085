"""`python -m bot`, for hosts that run nothing but Python. With no subcommand, it runs the bot."""

import sys

from bot.cli import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or ["run"]))

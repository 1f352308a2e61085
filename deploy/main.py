"""For a hosting panel that starts main.py. Copy this file to the top of the upload."""

from bot.cli import main

raise SystemExit(main(["run"]))

"""The manual's page on writing a player."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import game

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs/your-own-player.md"


@pytest.mark.skipif(sys.platform == "win32", reason="its examples are run by bash")
def test_its_examples_run_as_written_and_its_player_beats_normal(tmp_path):
    command = [sys.executable, ROOT / "tests/support/own_player_page.py", PAGE]

    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    assert run.returncode == 0, run.stderr


def test_it_lists_every_public_name():
    listed = re.findall(r"`(\w+)", PAGE.read_text("utf-8").partition("the whole API")[2])

    assert set(game.__all__) - set(listed) == set()

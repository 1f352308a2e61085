"""Follows docs/your-own-player.md in the working directory, with this Python's installed copy.

Usage: python own_player_page.py PAGE. It leaves mine.py and library.py there.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

page = Path(sys.argv[1]).read_text("utf-8")
os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.MULTILINE | re.DOTALL)


def run(*command):
    return subprocess.check_output(command, text=True)


for name, program in zip(("mine.py", "library.py"), blocks("python"), strict=True):
    Path(name).write_text(program, "utf-8")
summary, story = (run("bash", "-e", "-o", "pipefail", "-c", command) for command in blocks("sh"))

assert [summary] == blocks("text"), summary
least_share = re.search(r"^mine:player .* ([\d.]+)% to", summary, re.MULTILINE)[1]
assert float(least_share) > 25, summary
assert " asks mine:player 0 for " in story, story
assert re.fullmatch(r"(ask \d 1 \w \d+%\n)+.*% to .*\n", run(sys.executable, "library.py"))

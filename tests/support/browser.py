"""The Chromium on PATH, kept from calling home."""

import shutil

_NAMES = ("chromium", "chromium-browser", "google-chrome")

CHROMIUM = next(filter(None, map(shutil.which, _NAMES)), None)
OPTIONS = {
    "executable_path": CHROMIUM,
    "args": [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
        "--no-first-run",
    ],
}

"""The Chromium on PATH, kept from calling home."""

import shutil

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


async def launch(playwright):
    return await playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)

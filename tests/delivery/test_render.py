"""What is handed to discord.py."""

import gc
import weakref

from bot.delivery.transport.render import Rendering
from bot.display.layout import Download, Private


def test_an_upload_is_freed_when_its_request_ends_without_waiting_for_a_collection():
    (file,) = Rendering(Private([Download("game.json", b"{}")])).for_sending()["files"]
    buffer = weakref.ref(file.fp)

    gc.disable()
    try:
        file.close()
        del file
        assert buffer() is None
    finally:
        gc.enable()

"""The loopback's application emojis."""

import base64
import re
from io import BytesIO

from aiohttp import web
from PIL import Image

from bot.display.cards import FACES
from tests.wire.payloads import BOT, error, reply, snowflakes

_MOST, _BYTES, _SIDE = 2000, 256 * 1024, 128


class Emojis:
    def __init__(self):
        self.ids = {}
        """By name."""
        self.refused = False
        self._ids = snowflakes()

    def upload_the_cards(self):
        """As an earlier run would have."""
        self.ids |= {face.name: next(self._ids) for face in FACES.values()}

    def routes(self):
        path = "/api/applications/1/emojis"
        return [web.get(path, self._list), web.post(path, self._create)]

    async def _list(self, request):
        if self.refused:
            return error(403, 50001)
        return reply({"items": [self._payload(name) for name in self.ids]})

    async def _create(self, request):
        body = await request.json()
        name = body["name"]
        if self.refused:
            return error(403, 50001)
        if len(self.ids) >= _MOST:
            return error(400, 30008)
        if name in self.ids or not re.fullmatch(r"\w{2,32}", name, re.ASCII):
            return error(400, 50035)
        if not _fits(base64.b64decode(body["image"].partition(";base64,")[2])):
            return error(400, 50035)
        self.ids[name] = next(self._ids)
        return reply(self._payload(name), 201)

    def _payload(self, name):
        return {"id": str(self.ids[name]), "name": name, "user": BOT, "roles": []}


def _fits(image):
    try:
        return len(image) <= _BYTES and max(Image.open(BytesIO(image)).size) <= _SIDE
    except OSError:
        return False

"""What the loopback and the bot send each other."""

import asyncio
import json
import time
from dataclasses import dataclass, field
from functools import cached_property

from aiohttp import web
from discord.utils import DISCORD_EPOCH, snowflake_time

from tests.support import screens

BOT = {"id": "1", "username": "fish", "discriminator": "0", "avatar": None, "bot": True}
APPLICATION = {"id": "1", "name": "fish", "description": "", "icon": None, "owner": BOT}
APPLICATION |= {"bot_public": True, "bot_require_code_grant": False, "verify_key": "", "flags": 0}
EPHEMERAL, CARD = 64, 1 << 15


@dataclass
class Sent:
    """A message as it stood after a request that Discord accepted."""

    id: int
    channel: int
    reader: int | None
    """Who alone can see it."""
    body: dict
    epoch: int = 0
    at: float = 0
    upload: bytes = b""

    @property
    def private(self):
        return self.reader is not None

    @cached_property
    def content(self):
        return screens.text(self.body)

    @cached_property
    def kind(self):
        return None if self.private else screens.kind(self.body)

    @property
    def pings(self):
        return [int(user) for user in self.body.get("allowed_mentions", {}).get("users", ())]

    @property
    def buttons(self):
        return {each.get("label"): each["custom_id"] for each in screens.controls(self.body)}

    @property
    def payload(self):
        flags = (self.body.get("flags") or 0) & CARD | EPHEMERAL * self.private
        shown = {"content": self.body.get("content") or "", "flags": flags}
        shown["components"] = self.body.get("components") or []
        return message(self.id, self.channel, BOT) | shown


@dataclass
class Exchange:
    """An interaction, and what the bot made of it."""

    channel: int
    user: int
    payload: dict
    began: float = field(default_factory=time.perf_counter)
    answers: asyncio.Queue = field(default_factory=asyncio.Queue)
    took: float | None = None
    """Until its first response was sent, without the network's delay."""
    original: int | None = None
    awaits_an_edit: bool = False
    calls: int = 0
    acknowledged: bool = False
    """Whether Discord accepted a first response. Until then the token is unknown."""

    async def answer(self):
        # Python 3.11's `wait_for` loses a cancellation that comes together with the answer.
        async with asyncio.timeout(30):
            return await self.answers.get()


@dataclass
class Call:
    """A request from the bot."""

    request: web.Request
    body: dict
    upload: bytes
    at: float
    exchange: Exchange | None = None

    @property
    def method(self):
        return self.request.method

    @property
    def path(self):
        return self.request.path.removeprefix("/api")

    @property
    def token(self):
        return self.request.match_info.get("token")

    @property
    def channel(self):
        named = self.request.match_info.get("channel")
        return self.exchange.channel if self.exchange else named and int(named)

    @property
    def message(self):
        which = self.request.match_info["message"]
        return self.exchange.original if which == "@original" else int(which)


def snowflakes():
    """Ids that rise, each holding the time at which it was made."""
    last = 0
    while True:
        last = max(last + 1, int(time.time() * 1000 - DISCORD_EPOCH) << 22)
        yield last


def person(user):
    return {"id": str(user), "username": f"P{user}", "discriminator": "0", "avatar": None}


def member(user, nickname=None):
    return {"user": person(user), "nick": nickname, "roles": [], "flags": 0}


def message(number, channel, author):
    return {
        "id": str(number),
        "channel_id": str(channel),
        "author": author,
        "type": 0,
        "content": "",
        "timestamp": snowflake_time(number).isoformat(),
        "edited_timestamp": None,
    } | {name: [] for name in ("embeds", "attachments", "mentions", "mention_roles")}


async def read_body(request):
    """Its JSON, and any record that was uploaded with it."""
    raw = await request.read()
    if request.content_type != "multipart/form-data":
        return json.loads(raw or "{}"), b""

    def part(marker):
        return raw.partition(marker)[2].partition(b"\r\n\r\n")[2].partition(b"\r\n--")[0]

    return json.loads(part(b'name="payload_json"')), part(b'.json"')


def reply(data, status=200, **headers):
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def error(status, code):
    return reply({"code": code, "message": "no", "retry_after": 0.3}, status, Via="1.1 loopback")

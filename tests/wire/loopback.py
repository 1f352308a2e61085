"""Just enough of Discord's REST API and gateway for discord.py, with faults on demand."""

import asyncio
import itertools
import json
import time
from collections import defaultdict
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

TOKEN = "loopback.secret.token"
DEADLINE = 3
_BOT = {"id": "1", "username": "fish", "discriminator": "0", "avatar": None, "bot": True}
_APPLICATION = {"id": "1", "name": "fish", "description": "", "icon": None, "owner": _BOT}
_APPLICATION |= {"bot_public": True, "bot_require_code_grant": False, "verify_key": "", "flags": 0}
_MESSAGE = {"id": "2", "channel_id": "3", "author": _BOT, "type": 0, "content": "", "embeds": []}
_MESSAGE |= {"attachments": [], "mentions": [], "mention_roles": [], "edited_timestamp": None}
_EPHEMERAL = 64


@dataclass
class Sent:
    """A message that Discord accepted."""

    content: str
    private: bool
    pings: list
    buttons: dict
    epoch: int
    at: float


@dataclass
class Exchange:
    """An interaction, and what the bot made of it."""

    channel: int
    payload: dict
    began: float = field(default_factory=time.perf_counter)
    answers: asyncio.Queue = field(default_factory=asyncio.Queue)
    took: float | None = None
    deferred_privately: bool | None = None
    calls: int = 0

    async def answer(self):
        return await asyncio.wait_for(self.answers.get(), 30)


@dataclass
class _Session:
    socket: web.WebSocketResponse
    sequence: int = 0
    missed: list = field(default_factory=list)


class Loopback:
    def __init__(self, guilds=(1 << 22,), remember=True):
        self.guilds, self.remember = guilds, remember
        self.channels = defaultdict(list)
        self.channel_posts = []
        """When each request that counts against the global rate limit arrived."""
        self.fault = lambda channel: None
        """Returns (status, code) or "silence" to fail a request for that channel."""
        self.on_public = lambda channel, sent: None
        self.epoch, self.shard_count, self.resumes = 0, 1, 0
        self.accepts_resume = asyncio.Event()
        self.accepts_resume.set()
        self.sessions, self.exchanges, self.commands = {}, {}, []
        self._nonces, self._ids = set(), itertools.count(1 << 40)

    async def __aenter__(self):
        app = web.Application(client_max_size=1 << 24)
        app.router.add_get("/gateway", self._gateway)
        app.router.add_get("/api/users/@me", self._login)
        app.router.add_get("/api/oauth2/applications/@me", self._application)
        app.router.add_put("/api/applications/1/commands", self._sync)
        app.router.add_post("/api/interactions/{id}/{token}/callback", self._callback)
        app.router.add_post("/api/webhooks/1/{token}", self._follow_up)
        app.router.add_patch("/api/webhooks/1/{token}/messages/@original", self._follow_up)
        app.router.add_post("/api/channels/{id}/messages", self._post)
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    async def interact(self, guild, channel, user, kind, data, **more):
        number = next(self._ids)
        person = {"id": str(user), "username": f"P{user}", "discriminator": "0", "avatar": None}
        payload = {
            "id": str(number),
            "application_id": "1",
            "type": kind,
            "token": f"secret-{number}",
            "version": 1,
            "attachment_size_limit": 1 << 23,
            "app_permissions": str((1 << 40) - 1),
            "guild_id": str(guild),
            "channel": {"id": str(channel), "type": 0, "name": "fish", "position": 0},
            "member": {"user": person, "roles": [], "flags": 0, "permissions": "0"},
            "data": data,
        }
        exchange = self.exchanges[payload["token"]] = Exchange(channel, payload | more)
        if not self.remember and len(self.exchanges) > 20_000:
            del self.exchanges[next(iter(self.exchanges))]
        await self.deliver(exchange)
        return exchange

    async def tap(self, guild, channel, user, custom_id, private=False, choice=None):
        message = _MESSAGE | {"flags": _EPHEMERAL * private}
        data = {"custom_id": custom_id, "component_type": 3 if choice else 2}
        data |= {"values": [choice]} if choice else {}
        return await self.interact(guild, channel, user, 3, data, message=message)

    async def deliver(self, exchange):
        shard = (int(exchange.payload["guild_id"]) >> 22) % self.shard_count
        await self._dispatch(self.sessions[shard], "INTERACTION_CREATE", exchange.payload)

    async def drop_gateway(self):
        self.accepts_resume.clear()
        await self.sessions[0].socket.close(code=4000)

    async def _dispatch(self, session, name, data):
        session.sequence += 1
        frame = json.dumps({"op": 0, "t": name, "s": session.sequence, "d": data})
        try:
            await session.socket.send_str(frame)
        except ConnectionError:
            session.missed.append(frame)

    async def _gateway(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
        async for frame in socket:
            message = frame.json() if frame.type is WSMsgType.TEXT else {}
            if message.get("op") == 1:
                await socket.send_json({"op": 11})
            elif message.get("op") == 2:
                await self._identify(socket, *message["d"].get("shard", (0, 1)))
            elif message.get("op") == 6:
                await self._resume(socket, self.sessions[int(message["d"]["session_id"])])
        return socket

    async def _identify(self, socket, shard, count):
        self.shard_count, session = count, _Session(socket)
        guilds = [{"id": str(each)} for each in self.guilds if (each >> 22) % count == shard]
        ready = {"user": _BOT, "application": _APPLICATION, "shard": [shard, count]}
        ready |= {
            "session_id": str(shard),
            "guilds": [each | {"unavailable": True} for each in guilds],
        }
        ready["resume_gateway_url"] = f"ws://127.0.0.1:{self.port}/gateway"
        await self._dispatch(session, "READY", ready)
        for guild in guilds:
            await self._dispatch(
                session, "GUILD_CREATE", guild | {"name": "g", "unavailable": False}
            )
        self.sessions[shard] = session

    async def _resume(self, socket, session):
        await self.accepts_resume.wait()
        session.socket = socket
        while session.missed:
            await socket.send_str(session.missed.pop(0))
        await self._dispatch(session, "RESUMED", {})
        self.resumes += 1

    async def _login(self, request):
        return _json(_BOT) if request.headers["Authorization"] == f"Bot {TOKEN}" else _error(401, 0)

    async def _application(self, request):
        return _json(_APPLICATION)

    async def _sync(self, request):
        if failure := await self._failure("commands"):
            return failure
        self.commands = await request.json()
        return _json([])

    async def _callback(self, request):
        exchange, body = self.exchanges[request.match_info["token"]], await _body(request)
        exchange.calls += 1
        if failure := await self._failure(exchange.channel):
            return failure
        if exchange.took is not None:
            return _error(400, 40060)
        exchange.took = time.perf_counter() - exchange.began
        if exchange.took > DEADLINE:
            return _error(404, 10062)
        data = body.get("data", {})
        if body["type"] == 5:
            exchange.deferred_privately = bool(data.get("flags", 0) & _EPHEMERAL)
        elif body["type"] == 8:
            exchange.answers.put_nowait([choice["value"] for choice in data["choices"]])
        elif body["type"] != 6:
            tapped = exchange.payload.get("message") if body["type"] == 7 else {}
            exchange.answers.put_nowait(self._accept(exchange.channel, data | _flags(tapped)))
        return _json({"interaction": {"id": exchange.payload["id"], "type": 2}})

    async def _follow_up(self, request):
        exchange, body = self.exchanges[request.match_info["token"]], await _body(request)
        exchange.calls += 1
        if failure := await self._failure(exchange.channel):
            return failure
        if exchange.deferred_privately is not None:
            # The first answer after a defer takes its visibility, whatever it asks for.
            body["flags"], exchange.deferred_privately = (
                _EPHEMERAL * exchange.deferred_privately,
                None,
            )
        elif request.method == "PATCH":
            body |= _flags(exchange.payload["message"])
        exchange.answers.put_nowait(self._accept(exchange.channel, body))
        return _json(_MESSAGE)

    async def _post(self, request):
        channel, body = int(request.match_info["id"]), await _body(request)
        self.channel_posts.append(time.perf_counter())
        if failure := await self._failure(channel):
            return failure
        if body["nonce"] not in self._nonces:
            self._nonces.add(body["nonce"])
            self._accept(channel, body)
        return _json(_MESSAGE)

    async def _failure(self, channel):
        fault = self.fault(channel)
        if fault == "silence":
            await asyncio.sleep(60)
        return _error(*fault) if fault else None

    def _accept(self, channel, body):
        controls = [each for row in body.get("components") or () for each in row["components"]]
        sent = Sent(
            body["content"],
            private=bool(body.get("flags", 0) & _EPHEMERAL),
            pings=[int(user) for user in body.get("allowed_mentions", {}).get("users", ())],
            buttons={each.get("label"): each["custom_id"] for each in controls},
            epoch=self.epoch,
            at=time.perf_counter(),
        )
        if not sent.private:
            self.on_public(channel, sent)
            if self.remember:
                self.channels[channel].append(sent)
        return sent


def _flags(message):
    return {"flags": message["flags"]} if message else {}


async def _body(request):
    raw = await request.read()
    if request.content_type != "application/json":
        raw = (
            raw.partition(b'name="payload_json"')[2].partition(b"\r\n\r\n")[2].partition(b"\r\n")[0]
        )
    return json.loads(raw)


def _json(data, status=200, **headers):
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def _error(status, code):
    return _json({"code": code, "message": "no", "retry_after": 0.3}, status, Via="1.1 loopback")

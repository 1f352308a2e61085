"""Just enough of Discord's REST API and gateway for discord.py, with faults on demand."""

import asyncio
import itertools
import json
import time
from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cached_property

from aiohttp import WSMsgType, web

from tests.support import screens
from tests.wire.rate_limits import RateLimits

TOKEN = "loopback.secret.token"
DEADLINE = 3
_BOT = {"id": "1", "username": "fish", "discriminator": "0", "avatar": None, "bot": True}
_APPLICATION = {"id": "1", "name": "fish", "description": "", "icon": None, "owner": _BOT}
_APPLICATION |= {"bot_public": True, "bot_require_code_grant": False, "verify_key": "", "flags": 0}
_MESSAGE = {"author": _BOT, "type": 0, "content": "", "embeds": [], "attachments": []}
_MESSAGE |= {"mentions": [], "mention_roles": [], "edited_timestamp": None}
_EPHEMERAL, _CARD = 64, 1 << 15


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
        flags = (self.body.get("flags") or 0) & _CARD | _EPHEMERAL * self.private
        shown = {"content": self.body.get("content") or "", "flags": flags}
        shown["components"] = self.body.get("components") or []
        return _MESSAGE | shown | {"id": str(self.id), "channel_id": str(self.channel)}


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
        self.messages = {}
        """By id, those that have not been deleted."""
        self.channels = defaultdict(list)
        """Each public post and edit, in order."""
        self.requests = []
        """Each one's method, path and body, as Discord's schemas are checked against."""
        self.channel_requests = []
        """When each request that counts against the global rate limit arrived."""
        self.fault = lambda channel: None
        """Returns (status, code) or "silence" to fail a request for that channel."""
        self.delay = None
        """Returns a request's time on the network, there and back."""
        self.limits = RateLimits(enforced=False)
        self.can_read_history = True
        self.on_message = lambda sent: None
        self.epoch, self.shard_count, self.resumes = 0, 1, 0
        self.accepts_resume = asyncio.Event()
        self.accepts_resume.set()
        self.sessions, self.exchanges, self.commands = {}, {}, []
        self._nonces, self._ids = {}, itertools.count(1 << 40)

    def routes(self):
        hook, messages = "/api/webhooks/1/{token}", "/api/channels/{channel}/messages"
        return [
            web.get("/gateway", self._gateway),
            web.get("/api/users/@me", self._login),
            web.get("/api/oauth2/applications/@me", self._application),
            web.put("/api/applications/1/commands", self._sync),
            web.post("/api/interactions/{id}/{token}/callback", self._route(self._callback)),
            web.post(hook, self._route(self._follow_up)),
            web.patch(hook + "/messages/{message}", self._route(self._edit)),
            web.delete(hook + "/messages/{message}", self._route(self._delete)),
            web.post(messages, self._route(self._post)),
            web.get(messages, self._route(self._history)),
            web.patch(messages + "/{message}", self._route(self._edit)),
            web.delete(messages + "/{message}", self._route(self._delete)),
            web.post("/api/users/@me/channels", self._open_dm),
        ]

    async def __aenter__(self):
        app = web.Application(client_max_size=1 << 24)
        app.add_routes(self.routes())
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def showing(self, channel, reader=None):
        """The public messages that are there now, or else one person's private ones."""
        return [m for m in self.messages.values() if (m.channel, m.reader) == (channel, reader)]

    async def interact(self, guild, channel, user, kind, data, permissions=0, **more):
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
            "member": {"user": person, "roles": [], "flags": 0, "permissions": str(permissions)},
            "data": data,
        }
        exchange = self.exchanges[payload["token"]] = Exchange(channel, user, payload | more)
        if tapped := more.get("message"):
            reader = user if tapped["flags"] & _EPHEMERAL else None
            self.messages.setdefault(
                int(tapped["id"]), Sent(int(tapped["id"]), channel, reader, tapped)
            )
        if not self.remember and len(self.exchanges) > 40_000:
            del self.exchanges[next(iter(self.exchanges))]
        await self.deliver(exchange)
        return exchange

    async def tap(self, guild, channel, user, custom_id, on=None, choice=None):
        """Without a message to tap `on`, it is on a private one of its own."""
        on = on or Sent(next(self._ids), channel, user, {})
        data = {"custom_id": custom_id, "component_type": 3 if choice else 2}
        data |= {"values": [choice]} if choice else {}
        return await self.interact(guild, channel, user, 3, data, message=on.payload)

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
                # Answered before it has noted the sending, discord.py warns that it is far behind.
                await asyncio.sleep(0.1)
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
        if (failure := await self._failure("commands")) is not None:
            return failure
        self.commands = await request.json()
        return _json([])

    async def _open_dm(self, request):
        user = (await request.json())["recipient_id"]
        person = {"id": str(user), "username": "someone", "discriminator": "0", "avatar": None}
        return _json({"id": str(int(user) + 50), "type": 1, "recipients": [person]})

    def _route(self, handle):
        """What every request about a message goes through: the network, limits and faults."""

        async def serve(request):
            call = _Request(request, *await _body(request), time.perf_counter())
            token = request.match_info.get("token")
            if exchange := token and self.exchanges[token]:
                call.exchange, exchange.calls = exchange, exchange.calls + 1
            else:
                self.channel_requests.append(call.at)
            if self.remember:
                self.requests.append((request.method, request.path.removeprefix("/api"), call.body))
            delay = self.delay() / 2 if self.delay else 0
            if delay:
                await asyncio.sleep(delay)
            wait, headers = self.limits.check(request.method, token, call.channel, request.path)
            if wait:
                return _json({"message": "slow down", "retry_after": wait}, 429, Via="1", **headers)
            failure = await self._failure(call.channel)
            response = handle(call) if failure is None else failure
            response.headers.update(headers)
            if delay:
                await asyncio.sleep(delay)
            return response

        return serve

    def _callback(self, call):
        exchange, kind, data = call.exchange, call.body["type"], call.body.get("data") or {}
        if exchange.took is not None:
            return _error(400, 40060)
        took = call.at - exchange.began
        if took > DEADLINE:
            exchange.took = took
            return _error(404, 10062)
        if kind in (6, 7):
            exchange.original = int(exchange.payload["message"]["id"])
        if kind == 7 and (refusal := self._check_edit(exchange.original, data)) is not None:
            return refusal
        exchange.took, exchange.awaits_an_edit = took, kind in (5, 6)
        answer = {"interaction": {"id": exchange.payload["id"], "type": exchange.payload["type"]}}
        if kind == 8:
            exchange.answers.put_nowait([choice["value"] for choice in data["choices"]])
        if kind in (6, 8):
            return _json(answer)
        sent = (
            self._revise(exchange.original, data, call) if kind == 7 else self._create(data, call)
        )
        exchange.original = sent.id
        if kind != 5:
            exchange.answers.put_nowait(sent)
        answer["interaction"]["response_message_id"] = str(sent.id)
        return _json(answer | {"resource": {"type": kind, "message": sent.payload}})

    def _follow_up(self, call):
        sent = self._create(call.body, call)
        call.exchange.answers.put_nowait(sent)
        return _json(sent.payload)

    def _post(self, call):
        nonce = call.body.get("nonce") or object()
        if nonce not in self._nonces:
            self._nonces[nonce] = self._create(call.body, call).id
        sent = self.messages.get(self._nonces[nonce])
        return _json(sent.payload) if sent else _error(404, 10008)

    def _edit(self, call):
        if (refusal := self._check_edit(call.message, call.body)) is not None:
            return refusal
        sent = self._revise(call.message, call.body, call)
        if call.exchange and call.exchange.awaits_an_edit:
            call.exchange.awaits_an_edit = False
            call.exchange.answers.put_nowait(sent)
        return _json(sent.payload)

    def _delete(self, call):
        found = self.messages.pop(call.message, None)
        return web.Response(status=204) if found else _error(404, 10008)

    def _history(self, call):
        found = self.showing(call.channel) if self.can_read_history and self.remember else []
        return _json([sent.payload for sent in found[:-51:-1]])

    def _check_edit(self, message_id, body):
        if message_id not in self.messages:
            return _error(404, 10008)
        was_a_card = self.messages[message_id].payload["flags"] & _CARD
        return _error(400, 50035) if was_a_card and body.get("content") else None

    def _create(self, body, call):
        reader = call.exchange.user if (body.get("flags") or 0) & _EPHEMERAL else None
        return self._accept(Sent(next(self._ids), call.channel, reader, body), call)

    def _revise(self, message_id, body, call):
        return self._accept(replace(self.messages[message_id], body=body), call)

    def _accept(self, sent, call):
        sent.epoch, sent.at, sent.upload = self.epoch, call.at, call.upload
        self.messages[sent.id] = sent
        if self.remember and not sent.private:
            self.channels[sent.channel].append(sent)
        self.on_message(sent)
        return sent

    async def _failure(self, channel):
        fault = self.fault(channel)
        if fault == "silence":
            await asyncio.sleep(60)
        return _error(*fault) if fault else None


@dataclass
class _Request:
    request: web.Request
    body: dict
    upload: bytes
    at: float
    exchange: Exchange | None = None

    @property
    def channel(self):
        return self.exchange.channel if self.exchange else int(self.request.match_info["channel"])

    @property
    def message(self):
        which = self.request.match_info["message"]
        return self.exchange.original if which == "@original" else int(which)


async def _body(request):
    """Its JSON, and any record that was uploaded with it."""
    raw = await request.read()
    if request.content_type != "multipart/form-data":
        return json.loads(raw or "{}"), b""

    def part(marker):
        return raw.partition(marker)[2].partition(b"\r\n\r\n")[2].partition(b"\r\n--")[0]

    return json.loads(part(b'name="payload_json"')), part(b'.json"')


def _json(data, status=200, **headers):
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def _error(status, code):
    return _json({"code": code, "message": "no", "retry_after": 0.3}, status, Via="1.1 loopback")

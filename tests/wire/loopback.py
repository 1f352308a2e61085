"""Just enough of Discord's REST API and gateway for discord.py, with faults on demand."""

import asyncio
import time

from aiohttp import web

from tests.wire import payloads
from tests.wire.channels import Channels
from tests.wire.emojis import Emojis
from tests.wire.faults import Faults
from tests.wire.payloads import APPLICATION as _APPLICATION
from tests.wire.payloads import BOT, EPHEMERAL, Call, Exchange, Sent
from tests.wire.payloads import error as _error
from tests.wire.payloads import reply as _json
from tests.wire.rate_limits import RateLimits

TOKEN = "loopback.secret.token"
DEADLINE = 3
_ENTRY_POINT = 4
_CALL = web.RequestKey("call", Call)
_MAY_POST = 1 << 10 | 1 << 11 | 1 << 38
"""Everyone may see every channel, and post in it and its threads."""


class Loopback(Channels):
    def __init__(self, guilds=(1 << 22,), remember=True):
        super().__init__(guilds, remember)
        self.requests = []
        """Each one's method, path and body."""
        self.channel_requests = []
        """When each request that counts against the global rate limit arrived."""
        self.fault = lambda channel: None
        """Returns (status, code) or "silence" to fail a request for that channel."""
        self.delay = None
        """Returns a request's time on the network, there and back."""
        self.members = {}
        """Nicknames or None, by (server, user). Whoever interacts is added."""
        self.strangers = set()
        """Everyone but these people is a member of every server."""
        self.has_activity = False
        """With Activities on, a sync that leaves out their launch command is refused."""
        self.faults, self.limits, self.emojis = Faults(), RateLimits(enforced=False), Emojis()
        self.exchanges, self.commands = {}, []

    def routes(self):
        hook, messages = "/api/webhooks/1/{token}", "/api/channels/{channel}/messages"
        return [
            web.get("/gateway", self._gateway),
            web.get("/api/gateway/bot", self._gateway_info),
            web.get("/api/users/@me", self._login),
            web.get("/api/oauth2/applications/@me", self._application),
            web.put("/api/applications/1/commands", self._sync),
            web.get("/api/guilds/{guild}/members/{user}", self._member),
            *self.emojis.routes(),
            web.post("/api/interactions/{id}/{token}/callback", self._route(self._callback)),
            web.post(hook, self._route(self._follow_up)),
            web.patch(hook + "/messages/{message}", self._route(self._edit)),
            web.delete(hook + "/messages/{message}", self._route(self._delete)),
            web.post(messages, self._route(self._post)),
            web.get(messages, self._route(self._history)),
            web.get(messages + "/{message}", self._route(self._fetch)),
            web.patch(messages + "/{message}", self._route(self._edit)),
            web.delete(messages + "/{message}", self._route(self._delete)),
            web.post(messages + "/{message}/threads", self._route(self._thread)),
            web.delete("/api/channels/{channel}", self._route(self._delete_thread)),
            web.post("/api/users/@me/channels", self._open_dm),
        ]

    async def __aenter__(self):
        app = web.Application(client_max_size=1 << 24, middlewares=[self._network])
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

    async def interact(self, guild, channel, user, kind, data, permissions=0, **more):
        number = next(self._ids)
        self._guilds[channel] = guild
        member = payloads.member(user, self.members.setdefault((guild, user), None))
        payload = {
            "id": str(number),
            "application_id": "1",
            "type": kind,
            "token": f"secret-{number}",
            "version": 1,
            "attachment_size_limit": 1 << 23,
            "app_permissions": str((1 << 40) - 1),
            "guild_id": str(guild),
            "channel": self._channel(channel),
            "member": member | {"permissions": str(permissions | _MAY_POST)},
            "data": data,
        }
        exchange = self.exchanges[payload["token"]] = Exchange(channel, user, payload | more)
        if tapped := more.get("message"):
            reader = user if tapped["flags"] & EPHEMERAL else None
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
        session = self._session_of(int(exchange.payload["guild_id"]))
        await self._dispatch(session, "INTERACTION_CREATE", exchange.payload)

    @web.middleware
    async def _network(self, request, handler):
        """What every request goes through: the network's delay, rate limits and faults."""
        if request.path == "/gateway":
            return await handler(request)
        call = request[_CALL] = Call(
            request, *await payloads.read_body(request), time.perf_counter()
        )
        self._note(call)
        delay = self.delay() / 2 if self.delay else 0
        if delay:
            await asyncio.sleep(delay)
        response, headers = self.limits.check(call)
        if response is None:
            fault = self.faults.choose(call)
            if not fault or fault.after:
                response = await handler(request)
            if fault:
                response = await fault.respond(request)
        response.headers.update(headers)
        if delay:
            await asyncio.sleep(delay)
        return response

    def _note(self, call):
        if not call.token:
            self.channel_requests.append(call.at)
        elif exchange := self.exchanges.get(call.token):
            call.exchange, exchange.calls = exchange, exchange.calls + 1
        if self.remember:
            self.requests.append((call.method, call.path, call.body))

    def _route(self, handle):
        """Serves a request about a message, if the bot has access to it."""

        async def serve(request):
            call = request[_CALL]
            if (failure := await self._failure(call.channel)) is not None:
                return failure
            if not call.token:
                is_let_in = self.private_threads.get(call.channel, True)
                return handle(call) if is_let_in else _error(403, 50001)
            is_known = call.exchange and (call.exchange.acknowledged or handle == self._callback)
            return handle(call) if is_known else _error(404, 10015)

        return serve

    async def _failure(self, channel):
        fault = self.fault(channel)
        if fault == "silence":
            await asyncio.sleep(60)
            return _error(504, 0)
        return _error(*fault) if fault else None

    async def _login(self, request):
        return _json(BOT) if request.headers["Authorization"] == f"Bot {TOKEN}" else _error(401, 0)

    async def _application(self, request):
        return _json(_APPLICATION)

    async def _sync(self, request):
        if (failure := await self._failure("commands")) is not None:
            return failure
        commands = await request.json()
        if self.has_activity and all(each.get("type") != _ENTRY_POINT for each in commands):
            return _error(400, 50240)
        self.commands = commands
        return _json([])

    async def _member(self, request):
        guild, user = (int(request.match_info[name]) for name in ("guild", "user"))
        if user in self.strangers:
            return _error(404, 10007)
        return _json(payloads.member(user, self.members.get((guild, user))))

    async def _open_dm(self, request):
        user = int((await request.json())["recipient_id"])
        return _json({"id": str(user + 50), "type": 1, "recipients": [payloads.person(user)]})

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
        exchange.acknowledged = True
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
        if "with_response" not in call.request.query:
            return web.Response(status=204)
        answer["interaction"]["response_message_id"] = str(sent.id)
        return _json(answer | {"resource": {"type": kind, "message": sent.payload}})

    def _follow_up(self, call):
        sent = self._create(call.body, call)
        call.exchange.answers.put_nowait(sent)
        return _json(sent.payload)

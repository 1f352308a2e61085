"""The loopback's gateway: sessions, their events, and connections that fail."""

import asyncio
import json
import time
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from tests.wire.payloads import APPLICATION, BOT, reply

_GUILD_MESSAGES = 1 << 9
_A_DAY = 24 * 60 * 60


@dataclass
class _Session:
    socket: web.WebSocketResponse
    intents: int
    sequence: int = 0
    missed: list = field(default_factory=list)


class Gateway:
    def __init__(self, guilds):
        self.guilds, self.sessions = guilds, {}
        self.shard_count, self.resumes, self.identifies = 1, 0, 0
        self.accepts_resume = asyncio.Event()
        self.accepts_resume.set()
        self.heartbeat, self.answers_look_ups = 41.25, True
        self.flaps = []
        """What the next connections meet, one each: 503, "drop", "close" or "invalid session"."""
        self.identifies_over_the_limit = 0
        """Discord resets the token at the first of these."""
        self.limit_identifies(1000, _A_DAY)
        self._sending = set()

    def limit_identifies(self, remaining, reset_after, total=1000):
        self._identifies_left, self._identifies_a_day = remaining, total
        self._identifies_reset = time.monotonic() + reset_after

    async def drop_gateway(self):
        """The bot stays away until `accepts_resume` is set."""
        self.accepts_resume.clear()
        await self.flap()

    async def flap(self, *flaps, shard=0, code=4000):
        """Closes a shard's connection. Its attempts to come back meet `flaps` in turn."""
        self.flaps += flaps
        await self.sessions[shard].socket.close(code=code)

    def fall_silent(self, shard=0):
        """Nothing more arrives on the shard's connection, though it stays open."""

        async def lost(*_):
            pass

        socket = self.sessions[shard].socket
        socket.send_str = socket.send_json = lost

    def garble(self, guild):
        """Sends a message that lacks fields which discord.py needs."""
        self._message_event(guild, "MESSAGE_CREATE", {"id": "1", "channel_id": "1"})

    def _session_of(self, guild):
        return self.sessions.get((guild >> 22) % self.shard_count)

    def _message_event(self, guild, name, data):
        session = guild and self._session_of(guild)
        if session and session.intents & _GUILD_MESSAGES:
            sending = self._dispatch(session, name, data | {"guild_id": str(guild)})
            self._sending.add(task := asyncio.create_task(sending))
            task.add_done_callback(self._sending.discard)

    async def _dispatch(self, session, name, data):
        session.sequence += 1
        frame = json.dumps({"op": 0, "t": name, "s": session.sequence, "d": data})
        try:
            await session.socket.send_str(frame)
        except ConnectionError:
            session.missed.append(frame)

    async def _gateway_info(self, request):
        limit = {"remaining": self._remaining(), "total": self._identifies_a_day}
        limit["reset_after"] = int((self._identifies_reset - time.monotonic()) * 1000) + 1
        info = {"url": self._address, "shards": self.shard_count}
        return reply(info | {"session_start_limit": limit | {"max_concurrency": 1}})

    def _remaining(self):
        if time.monotonic() >= self._identifies_reset:
            self.limit_identifies(self._identifies_a_day, _A_DAY, self._identifies_a_day)
        return self._identifies_left

    @property
    def _address(self):
        return f"ws://127.0.0.1:{self.port}/gateway"

    async def _gateway(self, request):
        flap = self.flaps.pop(0) if self.flaps else None
        if flap == 503:
            return web.Response(status=503)
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        if flap == "drop":
            request.transport.abort()
        elif flap == "close":
            await socket.close(code=4000)
        else:
            await self._converse(socket, forgets=flap == "invalid session")
        return socket

    async def _converse(self, socket, forgets):
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": self.heartbeat * 1000}})
        async for frame in socket:
            message = frame.json() if frame.type is WSMsgType.TEXT else {}
            op, data = message.get("op"), message.get("d")
            if op == 1:
                # discord.py warns of lag if the answer comes before it has noted the sending.
                await asyncio.sleep(0.1)
                await socket.send_json({"op": 11})
            elif op in (2, 6) and forgets:
                await socket.send_json({"op": 9, "d": False})
            elif op == 2:
                await self._identify(_Session(socket, data["intents"]), *data.get("shard", (0, 1)))
            elif op == 8 and self.answers_look_ups:
                chunk = {"members": [], "chunk_index": 0, "chunk_count": 1, "nonce": data["nonce"]}
                guild = int(data["guild_id"])
                chunk["guild_id"] = str(guild)
                await self._dispatch(self._session_of(guild), "GUILD_MEMBERS_CHUNK", chunk)
            elif op == 6:
                await self._resume(socket, self.sessions[int(data["session_id"])])

    async def _identify(self, session, shard, count):
        self.identifies += 1
        if not self._remaining():
            self.identifies_over_the_limit += 1
            await session.socket.close(code=4004)
            return
        self._identifies_left -= 1
        self.shard_count = count
        guilds = [{"id": str(each)} for each in self.guilds if (each >> 22) % count == shard]
        ready = {"user": BOT, "application": APPLICATION, "shard": [shard, count]}
        ready |= {"session_id": str(shard), "resume_gateway_url": self._address}
        ready["guilds"] = [each | {"unavailable": True} for each in guilds]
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

"""The loopback's channels: the bot's messages, people's chat, and threads."""

from collections import defaultdict
from dataclasses import replace

from aiohttp import web

from tests.wire import payloads
from tests.wire.gateway import Gateway
from tests.wire.payloads import CARD, EPHEMERAL, Sent, error, reply

_PUBLIC_THREAD, _PRIVATE_THREAD = 11, 12
_SOME_TIME = "2026-01-01T00:00:00+00:00"


class Channels(Gateway):
    def __init__(self, guilds, remember):
        super().__init__(guilds)
        self.remember, self.epoch = remember, 0
        self.messages = {}
        """The bot's messages that have not been deleted, by id."""
        self.channels = defaultdict(list)
        """Each public post and edit, in order."""
        self.threads = {}
        """The names of those that the bot made, by id."""
        self.private_threads = {}
        """The channels that are private threads, each with whether the bot is in it."""
        self.can_read_history = True
        self.on_message = lambda sent: None
        self.on_thread = lambda: None
        self._chat, self._guilds, self._parents = defaultdict(dict), {}, {}
        self._nonces, self._ids = {}, payloads.snowflakes()

    def showing(self, channel, reader=None):
        """The bot's public messages that are there now, or else one person's private ones."""
        return [m for m in self.messages.values() if (m.channel, m.reader) == (channel, reader)]

    async def chat(self, guild, channel, user):
        """Returns the message's id. Its content is empty, as it is without a privileged intent."""
        number, self._guilds[channel] = next(self._ids), guild
        said = self._chat[channel][number] = payloads.message(
            number, channel, payloads.person(user)
        )
        self._message_event(guild, "MESSAGE_CREATE", said)
        return number

    async def delete(self, channel, *numbers):
        """A moderator deletes one message, or several in bulk."""
        for number in numbers:
            if not self._chat[channel].pop(number, None):
                del self.messages[number]
        self._tell_of_deleting(channel, numbers)

    def _tell_of_deleting(self, channel, numbers):
        ids, guild = [str(number) for number in numbers], self._guilds.get(channel)
        name, which = ("_BULK", {"ids": ids}) if len(ids) > 1 else ("", {"id": ids[0]})
        self._message_event(guild, f"MESSAGE_DELETE{name}", which | {"channel_id": str(channel)})

    def _channel(self, channel):
        if channel not in self.threads and channel not in self.private_threads:
            return {"id": str(channel), "type": 0, "name": "fish", "position": 0}
        thread = {
            "id": str(channel),
            "type": _PUBLIC_THREAD if channel in self.threads else _PRIVATE_THREAD,
            "name": self.threads.get(channel, "fish"),
            "parent_id": str(self._parents.get(channel, 1)),
            "owner_id": "1" if channel in self.threads else "2",
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": {
                "archived": False,
                "auto_archive_duration": 60,
                "archive_timestamp": _SOME_TIME,
            },
        }
        if self.private_threads.get(channel, True):
            joined = {"id": str(channel), "user_id": "1", "join_timestamp": _SOME_TIME, "flags": 0}
            thread["member"] = joined
        return thread

    def _post(self, call):
        nonce = call.body.get("nonce") or object()
        if nonce not in self._nonces:
            self._nonces[nonce] = self._create(call.body, call).id
        sent = self.messages.get(self._nonces[nonce])
        return reply(sent.payload) if sent else error(404, 10008)

    def _fetch(self, call):
        sent = self.messages.get(call.message)
        return reply(sent.payload) if sent else error(404, 10008)

    def _edit(self, call):
        if (refusal := self._check_edit(call.message, call.body)) is not None:
            return refusal
        sent = self._revise(call.message, call.body, call)
        if call.exchange and call.exchange.awaits_an_edit:
            call.exchange.awaits_an_edit = False
            call.exchange.answers.put_nowait(sent)
        return reply(sent.payload)

    def _delete(self, call):
        if not (found := self.messages.pop(call.message, None)):
            return error(404, 10008)
        if not found.private:
            self._tell_of_deleting(found.channel, [found.id])
        return web.Response(status=204)

    def _history(self, call):
        """Newest first. With `after`, the page starts just after that id, not at the newest."""
        query = {name: int(value) for name, value in call.request.query.items()}
        if not 1 <= (limit := query.get("limit", 50)) <= 100:
            return error(400, 50035)
        if not (self.can_read_history and self.remember):
            return reply([])
        found = {sent.id: sent.payload for sent in self.showing(call.channel)}
        found |= self._chat[call.channel]
        ids = sorted(n for n in found if query.get("after", 0) < n < query.get("before", 1 << 64))
        page = ids[:limit] if "after" in query else ids[-limit:]
        return reply([found[number] for number in reversed(page)])

    def _thread(self, call):
        if call.message not in self.messages:
            return error(404, 10008)
        if call.message in self.threads:
            return error(400, 160004)
        self.threads[call.message], self._parents[call.message] = call.body["name"], call.channel
        self._guilds[call.message] = self._guilds.get(call.channel)
        self.on_thread()
        return reply(self._channel(call.message))

    def _delete_thread(self, call):
        thread = self._channel(call.channel)
        return reply(thread) if self.threads.pop(call.channel, None) else error(404, 10003)

    def _check_edit(self, message_id, body):
        if message_id not in self.messages:
            return error(404, 10008)
        was_a_card = self.messages[message_id].payload["flags"] & CARD
        return error(400, 50035) if was_a_card and body.get("content") else None

    def _create(self, body, call):
        reader = call.exchange.user if (body.get("flags") or 0) & EPHEMERAL else None
        sent = self._accept(Sent(next(self._ids), call.channel, reader, body), call)
        if not sent.private:
            echo = sent.payload | ({"nonce": body["nonce"]} if "nonce" in body else {})
            self._message_event(self._guilds.get(sent.channel), "MESSAGE_CREATE", echo)
        return sent

    def _revise(self, message_id, body, call):
        return self._accept(replace(self.messages[message_id], body=body), call)

    def _accept(self, sent, call):
        sent.epoch, sent.at, sent.upload = self.epoch, call.at, call.upload
        self.messages[sent.id] = sent
        if self.remember and not sent.private:
            self.channels[sent.channel].append(sent)
        self.on_message(sent)
        return sent

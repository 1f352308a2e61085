"""What must hold of every ping in a `Community`. It hears them from Discord's side."""

import re

import discord

from bot.config.timings import MINUTE
from bot.language.languages import Languages, shipped
from bot.tables.table import Stage

_WORDS = Languages(shipped())
_KINDS = {
    "🐟 {host} invites you to play Backstab Fish! {who}": "lobby",
    "🐟 A table of Backstab Fish is open! {who}": "lobby",
    "🐟 Four are seated, so Backstab Fish is ready to deal! {who}": "lobby",
    "⏳ Still want to play Backstab Fish? This table closes soon. {who}": "lobby",
    "{who}, your turn in Backstab Fish!": "turn",
    "Game night starts soon! {who}": "night",
    "Your game night table is ready! {who}": "summons",
}
_PATTERNS = [
    (
        re.compile(re.escape(_WORDS[code].say(english, host="§", who="§")).replace("§", ".+")),
        kind,
        code,
    )
    for english, kind in _KINDS.items()
    for code in ("en", "de")
]


def _mentions(content):
    """Each person who is mentioned, with the kind and the language of their line."""
    for line in content.splitlines():
        for user_id in map(int, re.findall(r"<@(\d+)>", line)):
            found = ((kind, code) for pattern, kind, code in _PATTERNS if pattern.match(line))
            yield user_id, *next(found, (None, None))


class Pings:
    def __init__(self, community, met):
        self._community, self._met, self._backend = community, met, community.server.env.backend
        self._heard, self._last = [], {}
        self._backend.subscribers.append(self._hear)

    def check(self):
        community = self._community
        while self._heard:
            user_id, kind, language, rights, about, at = self._heard.pop(0)
            self._met[f"{kind} ping"] += 1
            assert rights.view_channel and user_id != community.gone.id
            assert language == ("de" if user_id == community.german.id else "en")
            if about and (last := self._last.get((user_id, about))) is not None:
                assert kind == "lobby" and at - last >= 10 * MINUTE, about
            self._last[user_id, about] = at
        for channel in community.channels:
            table = community.services.tables.at(channel.id)
            for message in channel.history(viewer=community.boss):
                for user_id, kind, _ in _mentions(message.content):
                    self._is_still_true(kind, user_id, table)

    def _is_still_true(self, kind, user_id, table):
        if kind == "lobby":
            assert table and table.stage is Stage.LOBBY
        elif kind == "turn":
            assert table and table.person_to_move and table.person_to_move.id == user_id
        elif kind == "summons":
            assert table

    def _hear(self, event, message):
        if event != "MESSAGE_CREATE" or message.get("flags", 0) & 64:
            return
        channel_id, community = int(message["channel_id"]), self._community
        table = community.services.tables.at(channel_id)
        for user_id, kind, language in _mentions(message["content"]):
            about = (
                (kind, table.id, len(table.announced.moves) if table.dealt else 0)
                if table
                else None
            )
            rights = self._backend.compute_permissions(
                community.server.guild.id, user_id, channel_id
            )
            at = community.server.options.clock.unix()
            self._heard.append((user_id, kind, language, discord.Permissions(rights), about, at))

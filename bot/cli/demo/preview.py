"""SimCord's preview, made to keep up with a bot that acts by itself."""

import asyncio
from collections.abc import Mapping, Sequence
from math import inf
from typing import Any

from simcord import Env
from simcord.actors import MemberActor, _component_interaction
from simcord.backend.access import can_access_channel
from simcord.backend.errors import SetupError
from simcord.builders import ChannelHandle
from simcord.preview import Preview
from simcord.preview._pages import _Page

from bot.cli.demo import typed
from bot.cli.demo.server import Server
from bot.cli.demo.taps import Shown

Json = dict[str, Any]


class LivePreview(Preview):
    _PAGE_LEASE_SECONDS = inf  # A game outlasts a laptop's nap.
    _MAX_PAGES = 1000

    def __init__(
        self, env: Env, channel: ChannelHandle, people: Sequence[MemberActor], port: int
    ) -> None:
        super().__init__(
            env,
            channel,
            tuple(people),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._server = Server(self, port, self._visit)
        self._home, self._guild = channel, people[0].guild
        self._one_at_a_time = asyncio.Lock()
        self._published: dict[str, int] = {}
        self._shown = Shown()

    def _publish(self, page: _Page, *, reason: Any = "action") -> None:
        if page.channel_id not in self._places(page):
            self._visit(page, self._home.id)
        if page.target_id is not None:
            # A page that is focused on a message stops following the channel.
            page.target_id = page.window_end_id = None
        self._advance_presentation_time()
        super()._publish(page, reason=reason)
        self._published[page.id] = len(self.env.backend.transcript)
        self._shown.remember(page)

    def _page_payload(self, page: _Page) -> Json:
        """The page asks for this twice a second. The transcript grows with every change."""
        if self._published.get(page.id) != len(self.env.backend.transcript):
            self._publish(page, reason="refresh")
        places = [{"id": str(key), "name": name} for key, name in self._places(page).items()]
        return {**super()._page_payload(page), "places": places}

    def _places(self, page: _Page) -> dict[int, str]:
        """The channel, and the threads that this person can see."""
        return {
            channel.id: channel.name or ""
            for channel in self.env.backend.channels.values()
            if channel.guild_id == self._guild.id
            and can_access_channel(self.env, channel.id, page.viewer, history=True)
        }

    def _visit(self, page: _Page, channel_id: int) -> None:
        if channel_id != page.channel_id and channel_id in self._places(page):
            page.channel_id, page.window_end_id = channel_id, None
            page.generation += 1
            self._published.pop(page.id, None)

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> Json:
        if not isinstance(body, Mapping):
            return await super()._action(context_id, body)
        async with self._one_at_a_time:
            page = self._get_page(context_id)
            # SimCord refuses whatever was sent from a page that is one update behind.
            body = {**body, **self._shown.aim(page, body), "published_revision": page.revision}
            if body.get("kind") == "send_message" and str(body.get("content")).strip()[:1] == "/":
                return await self._run_typed(page, body)
            return await super()._action(context_id, body)

    async def _run_typed(self, page: _Page, body: Json) -> Json:
        try:
            command, rest = typed.find_command(
                str(body["content"]), page.command_catalog["entries"]
            )
            options = typed.read_options(command, rest, self._names(page))
        except typed.Unreadable as error:
            refusal = self._reject(
                page,
                "validation-failed",
                request_id=body.get("request_id"),
                sequence=body.get("sequence"),
            )
            return {**refusal, "note": str(error)}
        picked = {
            "kind": "run_command",
            "command_id": command["commandId"],
            "path": command["path"],
            "schema_fingerprint": command["schemaFingerprint"],
            "options": options,
        }
        receipt = await super()._action(page.id, body | picked)
        return {**receipt, "note": typed.usage(command)} if receipt["rejected"] else receipt

    def _names(self, page: _Page) -> typed.Names:
        backend = self.env.backend
        guild = backend.get_guild(self._guild.id)
        users = {backend.get_user(key).name.lower(): key for key in guild.members}
        roles = {role.name.lower(): key for key, role in guild.roles.items()}
        channels = {name.lower(): key for key, name in self._places(page).items()}
        return {"user": users, "role": roles, "mentionable": roles | users, "channel": channels}

    def _prepare_action(self, page: _Page, kind: str, body: Mapping[str, Any]) -> Any:
        if page.channel_id not in self._places(page):
            raise SetupError("the thread has gone")
        # SimCord sends to its one channel, whichever the page is showing.
        here = self.env.backend.get_channel(page.channel_id)
        self.channel = ChannelHandle(self.env, self._guild, here)
        if kind in ("click", "select") and (data := body.get("interaction")):
            message = self._target_message(page, int(body["target_id"]))
            return lambda action, cursor: self._run_interaction_action(
                page, action, cursor, _component_interaction(page.viewer, message, data)
            )
        return super()._prepare_action(page, kind, body)

    async def _prepare_asset(
        self, context_id: str | None, asset_id: str, **how: Any
    ) -> tuple[str, bytes, str]:
        """SimCord starts a process to vet each picture, which is too slow for a hand of cards."""
        _, asset, picture = self._authorized_asset(context_id, asset_id)
        if asset.key.startswith("emoji:"):
            return asset.contentType, picture, asset.filename
        return await super()._prepare_asset(context_id, asset_id, **how)

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> _Page:
        self.channel = self._home
        return super()._open_page(viewer_id, target_id)

    def _close_page(self, context_id: str) -> None:
        super()._close_page(context_id)
        self._published.pop(context_id, None)
        self._shown.forget(context_id)

"""Tries each thing that the bot relies on. It avoids `Sender`, which would hide a refusal."""

from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import TypeVar

import discord
from discord import ui

from bot.delivery.transport.channels import Channels
from bot.delivery.transport.render import Rendering
from bot.delivery.transport.reply import Reply
from bot.delivery.transport.tokens import Sent
from bot.display.admin import check as samples
from bot.display.admin.check import Outcome, Step
from bot.display.cards import FACES
from bot.display.layout import Block, Public, Tone, picture_of
from bot.language.words import Words
from bot.running.errors import Undelivered

T = TypeVar("T")
Worked = Callable[[discord.Message], object]


class Check:
    def __init__(
        self, interaction: discord.Interaction, reply: Reply, channels: Channels, words: Words
    ) -> None:
        """The interaction must have had its answer."""
        self._interaction, self._token, self._words = interaction, reply.token, words
        self._channels, self._channel_id = channels, interaction.channel_id or 0
        self._outcomes: dict[Step, Outcome] = {}
        self._to_remove: list[Callable[[], Awaitable[object]]] = []

    async def run(self) -> dict[Step, Outcome]:
        """A step is left out if one that it builds on has failed."""
        try:
            await self._plain_messages()
            await self._cards()
            await self._by_token()
        finally:
            for remove in reversed(self._to_remove):
                await self._try(Step.TIDY, remove)
        return self._outcomes

    async def _plain_messages(self) -> None:
        words, caller = self._words, self._interaction.user.id
        if plain := await self._post(Step.CLASSIC, samples.sample(words, None)):
            await self._edit(Step.TO_CARD, plain, lambda sent: sent.flags.components_v2)
            await self._try(Step.HISTORY, self._history, lambda own: plain in _ids(own))
        uploads = samples.sample(words, None, samples.picture(words), samples.download())
        await self._post(Step.CLASSIC_UPLOAD, uploads, lambda sent: len(sent.attachments) == 2)
        ping = samples.ping(words, caller)
        if sent := await self._post(Step.PING, ping, lambda sent: caller in _ids(sent.mentions)):
            await self._try(Step.DELETE, partial(self._channels.delete, self._channel_id, sent))
        if isinstance(self._interaction.channel, discord.TextChannel) and plain:
            await self._thread(plain)

    async def _cards(self) -> None:
        if card := await self._post(Step.CARD, self._card()):
            await self._edit(Step.EDIT, card)
        uploads = self._card(samples.picture(self._words), samples.download())
        await self._post(Step.UPLOAD, uploads, _shows_a_picture)
        emojis = self._token.sender.emojis
        await self._try(Step.EMOJIS_FOUND, emojis.find, lambda _: len(emojis.by_mark) == len(FACES))
        if self._outcomes[Step.EMOJIS_FOUND].passed:
            await self._post(Step.EMOJIS, self._card(samples.cards(self._words)), _shows_emojis)

    async def _by_token(self) -> None:
        if private := await self._follow_up(Step.PRIVATE, ephemeral=True):
            edit = partial(private.edit_exactly, self._whole(self._card()))
            await self._try(Step.TOKEN_EDIT, edit)
            await self._try(Step.TOKEN_DELETE, private.delete_or_raise)
        if (public := await self._follow_up(Step.ANSWER, ephemeral=False)) and public.message_id:
            self._to_remove.append(public.delete_or_raise)
            await self._edit(Step.ANSWER_EDIT, public.message_id)

    async def _thread(self, start: int) -> None:
        channels, name = self._channels, samples.thread_name(self._words)
        where = self._interaction.guild_id or 0, self._channel_id, start
        await self._try(Step.THREAD, partial(channels.open_thread, *where, name))
        if not self._outcomes[Step.THREAD].passed:
            return
        # A thread's maker may archive it, but deleting one takes Manage Threads.
        may_delete = self._interaction.app_permissions.manage_threads
        self._to_remove.append(partial(self._delete_notice_of_thread, name))
        self._to_remove.append(partial(channels.close_thread, start, delete=may_delete))
        await self._post(Step.IN_THREAD, self._card(), channel_id=start)

    async def _post(
        self, step: Step, message: Public, worked: Worked = bool, channel_id: int = 0
    ) -> int | None:
        channel_id = channel_id or self._channel_id
        send = partial(self._channels.post_exactly, channel_id, self._whole(message))
        if not (sent := await self._try(step, send, worked)):
            return None
        self._to_remove.append(partial(self._channels.delete, channel_id, sent.id))
        return sent.id

    async def _follow_up(self, step: Step, *, ephemeral: bool) -> Sent | None:
        card = self._whole(self._card())
        return await self._try(step, partial(self._token.send_exactly, card, ephemeral=ephemeral))

    async def _edit(self, step: Step, message_id: int, worked: Worked = bool) -> None:
        card = self._whole(self._card())
        edit = partial(self._channels.edit_exactly, self._channel_id, message_id, card)
        await self._try(step, edit, worked)

    async def _delete_notice_of_thread(self, name: str) -> None:
        """Discord may post one, in the bot's name."""
        for each in await self._history():
            if each.type is discord.MessageType.thread_created and each.content == name:
                await self._channels.delete(self._channel_id, each.id)

    async def _history(self) -> list[discord.Message]:
        since = self._interaction.created_at.timestamp() - 1
        return await self._channels.own_messages(self._channel_id, since)

    def _card(self, *more: Block) -> Public:
        return samples.sample(self._words, Tone.TABLE, *more)

    def _whole(self, message: Public) -> Rendering:
        picture = picture_of(message)
        return Rendering(
            message, self._token.sender.emojis.by_mark, picture.draw() if picture else None
        )

    async def _try(
        self,
        step: Step,
        request: Callable[[], Awaitable[T]],
        worked: Callable[[T], object] = lambda _: True,
    ) -> T | None:
        """Of a step that is tried more than once, a failure is what is remembered."""
        try:
            result = await request()
        except Undelivered as error:
            self._outcomes[step] = _refused(error)
            return None
        self._outcomes.setdefault(step, Outcome(bool(worked(result))))
        return result


async def check_a_tap(reply: Reply, words: Words) -> None:
    """Answers a tap by rewriting its message, as each tap on a panel is answered."""
    try:
        await reply.update_exactly(Rendering(samples.tap_report(words, Outcome(True))))
        reply.answered = True
    except Undelivered as error:
        await reply.private(samples.tap_report(words, _refused(error)))


def _refused(error: Undelivered) -> Outcome:
    return Outcome(False, f"{error}: {error.text}" if error.text else str(error))


def _ids(things: Iterable[discord.abc.Snowflake]) -> list[int]:
    return [each.id for each in things]


def _shows_a_picture(message: discord.Message) -> bool:
    parts = ui.LayoutView.from_message(message).walk_children()
    items = (item for each in parts if isinstance(each, ui.MediaGallery) for item in each.items)
    return any(item.media.url.startswith("http") for item in items)


def _shows_emojis(message: discord.Message) -> bool:
    """Discord rewrites an emoji that the sender may not use as its bare name."""
    parts = ui.LayoutView.from_message(message).walk_children()
    return any("<:" in each.content for each in parts if isinstance(each, ui.TextDisplay))

"""Tries each thing that the bot relies on. It avoids `Sender`, which would hide a refusal."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, TypeVar

import discord

from bot.delivery.transport.errors import UNDELIVERED, describe
from bot.delivery.transport.pacer import Pacer
from bot.delivery.transport.render import Rendering
from bot.display.admin import check as samples
from bot.display.admin.check import Outcome, Step
from bot.display.layout import Block, Public, Tone, picture_of
from bot.language.words import Words

T = TypeVar("T")


class Check:
    def __init__(
        self, interaction: discord.Interaction, words: Words, pacer: Pacer, patience: float
    ) -> None:
        """The interaction must have had its answer."""
        self._interaction, self._words = interaction, words
        self._pacer, self._patience = pacer, patience
        self._channel = interaction.client.get_partial_messageable(interaction.channel_id or 0)
        self._picture = samples.picture(words)
        self._outcomes: dict[Step, Outcome] = {}
        self._litter: list[Callable[[], Awaitable[object]]] = []
        self.in_a_thread = isinstance(interaction.channel, discord.Thread)

    async def run(self) -> dict[Step, Outcome]:
        """A step is left out if one that it builds on has failed."""
        try:
            await self._plain_messages()
            await self._cards()
            await self._by_token()
            await self._public_answer()
        finally:
            for remove in reversed(self._litter):
                await self._try(Step.TIDY, remove)
        return self._outcomes

    async def _plain_messages(self) -> None:
        if plain := await self._post(Step.CLASSIC, samples.sample(self._words, None)):
            await self._edit(Step.TO_CARD, plain.id, self._card(), lambda m: m.flags.components_v2)
            await self._try(Step.HISTORY, self._history, lambda ids: plain.id in ids)
        uploads = samples.sample(self._words, None, self._picture, samples.download())
        await self._post(Step.CLASSIC_UPLOAD, uploads, lambda sent: len(sent.attachments) == 2)
        caller = self._interaction.user.id
        ping = samples.ping(self._words, caller)
        if sent := await self._post(
            Step.PING, ping, lambda m: caller in [u.id for u in m.mentions]
        ):
            await self._delete(Step.DELETE, sent)
        if isinstance(self._interaction.channel, discord.TextChannel) and plain:
            await self._thread(plain)

    async def _cards(self) -> None:
        if card := await self._post(Step.CARD, self._card()):
            await self._edit(Step.EDIT, card.id, self._card())
            second = self._card(samples.picture(self._words, second=True))
            await self._edit(Step.UPLOAD_ON_EDIT, card.id, second, _shows_a_picture)
        uploads = self._card(self._picture, samples.download())
        if sent := await self._post(Step.UPLOAD, uploads, _shows_a_picture):
            kept = Rendering(self._card(self._picture), keeps_picture=True).for_editing(
                was_card=True
            )
            await self._try(Step.KEEP, lambda: self._editing(sent.id, kept), _shows_a_picture)

    async def _by_token(self) -> None:
        if not (sent := await self._follow_up(Step.WHISPER, private=True)):
            return
        hook, pictured = self._interaction.followup, self._card(self._picture)

        def editing(rendering: Rendering) -> Callable[[], Awaitable[discord.Message]]:
            return lambda: hook.edit_message(sent.id, **rendering.for_editing(was_card=True))

        await self._try(Step.TOKEN_EDIT, editing(Rendering(self._card())))
        if await self._try(Step.TOKEN_UPLOAD, editing(_whole(pictured)), _shows_a_picture):
            kept = Rendering(pictured, keeps_picture=True)
            await self._try(Step.TOKEN_KEEP, editing(kept), _shows_a_picture)
        await self._delete(Step.TOKEN_DELETE, sent)

    async def _public_answer(self) -> None:
        if sent := await self._follow_up(Step.ANSWER, private=False):
            await self._edit(Step.ANSWER_EDIT, sent.id, self._card())

    async def _thread(self, start: discord.Message) -> None:
        channel, name = self._interaction.channel, samples.thread_name(self._words)
        assert isinstance(channel, discord.TextChannel)
        thread = await self._try(
            Step.THREAD, lambda: channel.create_thread(name=name, message=start)
        )
        if not thread:
            return
        self._litter.append(lambda: self._delete_notice_of(thread))
        # A thread's maker may archive it, but deleting one takes Manage Threads.
        may_delete = self._interaction.app_permissions.manage_threads
        self._litter.append(thread.delete if may_delete else lambda: thread.edit(archived=True))
        sending = _whole(self._card()).for_sending()
        if sent := await self._try(Step.IN_THREAD, lambda: thread.send(**sending)):
            self._litter.append(sent.delete)

    async def _post(
        self, step: Step, message: Public, worked: Callable[[discord.Message], bool] = bool
    ) -> discord.Message | None:
        sending = _whole(message).for_sending()
        if sent := await self._try(step, lambda: self._channel.send(**sending), worked):
            self._litter.append(sent.delete)
        return sent

    async def _follow_up(self, step: Step, *, private: bool) -> discord.WebhookMessage | None:
        hook, sending = self._interaction.followup, _whole(self._card()).for_sending()
        sent: discord.WebhookMessage | None = await self._try(
            step, lambda: hook.send(ephemeral=private, wait=True, **sending)
        )
        if sent:
            self._litter.append(sent.delete)
        return sent

    async def _edit(
        self,
        step: Step,
        message_id: int,
        message: Public,
        worked: Callable[[discord.Message], bool] = bool,
    ) -> None:
        edits = _whole(message).for_editing(was_card=True)
        await self._try(step, lambda: self._editing(message_id, edits), worked)

    async def _delete(self, step: Step, message: discord.Message) -> None:
        await self._try(step, message.delete)
        if self._outcomes[step].passed:
            self._litter.remove(message.delete)

    async def _editing(self, message_id: int, edits: dict[str, Any]) -> discord.Message:
        edited: discord.Message = await self._channel.get_partial_message(message_id).edit(**edits)
        return edited

    async def _delete_notice_of(self, thread: discord.Thread) -> None:
        """Discord may post one, in the bot's name."""
        async for message in self._channel.history(limit=50):
            notice = message.type is discord.MessageType.thread_created
            if notice and message.author.id == thread.owner_id and message.content == thread.name:
                await message.delete()

    async def _history(self) -> list[int]:
        return [message.id async for message in self._channel.history(limit=50)]

    def _card(self, *more: Block) -> Public:
        return samples.sample(self._words, Tone.TABLE, *more)

    async def _try(
        self,
        step: Step,
        request: Callable[[], Awaitable[T]],
        worked: Callable[[T], bool] = lambda _: True,
    ) -> T | None:
        """Of a step that is tried more than once, a failure is what is remembered."""
        await self._pacer.urgently()
        try:
            async with asyncio.timeout(self._patience):
                result = await request()
        except UNDELIVERED as error:
            said = f": {error.text}" if isinstance(error, discord.HTTPException) else ""
            self._outcomes[step] = Outcome(False, describe(error) + said)
            return None
        self._outcomes.setdefault(step, Outcome(worked(result)))
        return result


def _whole(message: Public) -> Rendering:
    picture = picture_of(message)
    return Rendering(message, picture.draw() if picture else None)


def _shows_a_picture(message: discord.Message) -> bool:
    return any(url.startswith("http") for url in _pictures(message.components))


def _pictures(components: Iterable[Any]) -> Iterable[str]:
    for component in components:
        yield from (item.media.url for item in getattr(component, "items", ()))
        yield from _pictures(getattr(component, "children", ()))

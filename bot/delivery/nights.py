"""Which public messages each night wants, and a thread for each of its tables.

Making a thread takes no nonce. So it is hung on a post, which does: a message has only one thread.
"""

from dataclasses import replace
from functools import partial

from bot.delivery.pings.ping import Ping, for_a_lobby
from bot.delivery.synced import SyncedMessages
from bot.delivery.transport.channels import Channels
from bot.delivery.wanted import Wanted
from bot.display import signposts
from bot.display.layout import Public, without_picture
from bot.display.nights import threads
from bot.display.nights.board import live_night
from bot.language.languages import Languages
from bot.nights import rounds
from bot.nights.night import MatchStage, Night, NightMatch, Phase
from bot.running.errors import UNKNOWN_CHANNEL, Undelivered
from bot.running.open_nights import OpenNights
from bot.running.reconciler import Reconciler, Trouble
from bot.running.runtime import Runtime

ThreadKey = tuple[int, int]
"""The ids of a night, and of the announcement that a thread is to hang on."""

_MENTIONS_A_REMINDER = 20
"""A hundred mentions would not fit in one message."""


class NightMessages:
    def __init__(
        self,
        nights: OpenNights,
        messages: SyncedMessages,
        channels: Channels,
        languages: Languages,
        runtime: Runtime,
    ) -> None:
        self._nights, self._messages = nights, messages
        self._channels, self._languages = channels, languages
        self._threads = Reconciler(
            "a thread of night {0[0]}",
            runtime,
            due_in=self._thread_due_in,
            step=self._open_thread,
            after_failure=self._thread_failed,
        )

    def night_changed(self, night_id: int) -> None:
        if not (night := self._nights.peek(night_id)):
            return
        wanted = {}
        for match in night.unsettled if night.phase is Phase.ROUND else ():
            name = f"{match.round}.{match.number}.{match.attempt}"
            if match.stage is MatchStage.SEATED:
                wanted[f"announcement {name}"] = self._announcement(night, match)
            elif match.stage is MatchStage.ANNOUNCED:
                self._threads.wake((night_id, match.thread_id))
            elif match.stage is MatchStage.THREADED:
                wanted[f"summons {name}"] = self._summons(night, match)
            elif self._messages.receipt(f"night {night_id}", f"summons {name}"):
                # It stays up until its game is over.
                wanted[f"summons {name}"] = Wanted(match.thread_id, _summoning(night, match))
        wanted[f"board {_chapter(night)}"] = self._board(night)
        wanted |= self._reminders(night) if night.phase is Phase.SIGN_UP else {}
        if not self._nights.is_online(night_id):
            wanted = {name: each._replace(held=True) for name, each in wanted.items()}
        release = partial(self._nights.release, night) if night.is_decided else None
        self._messages.want(f"night {night_id}", night.guild_id, wanted, release)

    def _board(self, night: Night) -> Wanted:
        def layout() -> Public:
            message = live_night(self._languages[night.language], self._nights.up_to_now(night))
            return message if night.pictures else without_picture(message)

        board = Wanted(
            night.channel_id,
            layout,
            on_failure=partial(self._nights.failed, night.id),
            on_unreachable=partial(self._abandon, night),
        )
        if night.is_decided:
            return board._replace(stays=True)
        return board._replace(
            version=night.version,
            is_news=self._nights.is_news(night),
            live=True,
            signpost=partial(signposts.to_the_night, self._languages[night.language]),
            held=night.phase is Phase.OVER,
        )

    def _reminders(self, night: Night) -> dict[str, Wanted]:
        """They are named for their start, so one that is moved gets new ones."""
        still_in = {each.number: each.who.user_id for each in night.playing if each.who}
        reminded, starts_at, wanted = night.reminded or (), night.starts_at or 0, {}
        if night.unix_time >= starts_at:  # It is waiting for more people, and not starting soon.
            return {}
        for first in range(0, len(reminded), _MENTIONS_A_REMINDER):
            numbers = reminded[first : first + _MENTIONS_A_REMINDER]
            if people := [still_in[number] for number in numbers if number in still_in]:
                place, quota = (night.guild_id, night.channel_id), for_a_lobby(night.id)
                ping = Ping(*place, people, threads.reminder, night.language, quota)
                wanted[f"reminder {starts_at:.0f}.{first}"] = Wanted(night.channel_id, ping)
        return wanted

    def _announcement(self, night: Night, match: NightMatch) -> Wanted:
        async def announced(message_id: int | None) -> None:
            if message_id:
                await self._advance(night, match, MatchStage.ANNOUNCED, message_id)
            else:
                await self._begin_again(night, match)

        layout = partial(threads.announcement, self._languages[night.language], night, match)
        return Wanted(
            night.channel_id,
            partial(layout, named=True),
            stays=True,
            fallback=partial(layout, named=False),
            on_delivered=announced,
            on_failure=partial(self._held_up, night),
            on_unreachable=partial(self._abandon, night),
        )

    def _summons(self, night: Night, match: NightMatch) -> Wanted:
        return Wanted(
            match.thread_id,
            _summoning(night, match),
            on_delivered=lambda _: self._advance(night, match, MatchStage.CALLED, match.thread_id),
            on_failure=partial(self._held_up, night),
            on_unreachable=partial(self._begin_again, night, match),
        )

    def _thread_due_in(self, key: ThreadKey) -> float | None:
        return 0 if self._awaiting(key) and self._nights.is_online(key[0]) else None

    async def _open_thread(self, key: ThreadKey) -> None:
        found = self._awaiting(key)
        assert found
        night, match = found
        name = threads.table_name(self._languages[night.language], night, match)
        await self._channels.open_thread(night.guild_id, night.channel_id, match.thread_id, name)
        await self._advance(night, match, MatchStage.THREADED, match.thread_id)

    async def _thread_failed(self, key: ThreadKey, error: Exception, trouble: Trouble) -> None:
        if not isinstance(error, Undelivered) or not (found := self._awaiting(key)):
            return
        night, match = found
        if error.code == UNKNOWN_CHANNEL:
            await self._abandon(night)
        elif error.status == 404:
            await self._begin_again(night, match)
        else:
            await self._held_up(night, error, trouble.retry_in)

    def _awaiting(self, key: ThreadKey) -> tuple[Night, NightMatch] | None:
        night = self._nights.peek(key[0])
        if not night or night.phase is not Phase.ROUND:
            return None
        announced = (each for each in night.unsettled if each.stage is MatchStage.ANNOUNCED)
        return next(((night, each) for each in announced if each.thread_id == key[1]), None)

    async def _advance(
        self, night: Night, match: NightMatch, stage: MatchStage, thread_id: int
    ) -> None:
        def advance(now: Night) -> Night:
            return replace(now, hindered=False).with_match(match, stage=stage, thread_id=thread_id)

        await self._nights.change(night, advance)

    async def _begin_again(self, night: Night, match: NightMatch) -> None:
        await self._nights.change(night, partial(rounds.begin_again, match=match))

    async def _held_up(self, night: Night, error: Exception, retry_in: float) -> None:
        if isinstance(error, Undelivered) and error.is_refusal and error.status != 404:
            await self._nights.change(night, lambda now: replace(now, hindered=True))
        await self._nights.failed(night.id, error, retry_in)

    async def _abandon(self, night: Night) -> None:
        await self._nights.abandon(lambda each: each.id == night.id)


def _summoning(night: Night, match: NightMatch) -> Ping:
    people = [who.user_id for who in night.people_at(match).values()]
    place = night.guild_id, match.thread_id
    return Ping(*place, people, threads.summons, night.language, holds_up_a_game=True)


def _chapter(night: Night) -> int:
    """The board is posted afresh below each round's threads, and once more at the end."""
    if night.is_decided:
        return night.round + 1
    return night.round - any(match.is_being_set_up for match in night.matches)

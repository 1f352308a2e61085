"""The rule for every ping.

It goes only to a member who can see the channel, on behalf of someone who may post there, within
the reader's allowance, and in the reader's language.
"""

import asyncio
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from itertools import compress

from bot.config.timings import DeliveryTimings
from bot.delivery.pings.allowances import Allowances
from bot.delivery.pings.members import Members
from bot.delivery.pings.ping import Ping
from bot.display.layout import Public
from bot.language.languages import Languages
from bot.language.words import Words
from bot.running.errors import Undelivered
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.queries.preferences import load_languages


class Gate:
    def __init__(
        self,
        members: Members,
        allowances: Allowances,
        database: Database,
        languages: Languages,
        timings: DeliveryTimings,
    ) -> None:
        self.members, self.allowances = members, allowances
        self._database, self._languages, self._timings = database, languages, timings

    async def readers(self, ping: Ping) -> list[int]:
        """Those whom the ping would reach now. This uses no allowance. Raises `Undelivered`."""
        due = [each for each in ping.to if self.allowances.allows(ping.quota, each)]
        place = ping.guild_id, ping.channel_id
        if due and ping.sender and not await self.members.may_post(*place, ping.sender):
            return []
        if ping.holds_up_a_game:
            return await self.still_there(*place, due, afresh=ping.afresh)
        find = partial(self.members.viewer, *place, afresh=ping.afresh)
        return list(compress(due, await asyncio.gather(*map(find, due))))

    async def still_there(
        self, guild_id: int, channel_id: int, user_ids: Sequence[int], *, afresh: bool = True
    ) -> list[int]:
        """Those who can see the channel, and any who cannot be looked up in time."""
        find = partial(self.members.viewer, guild_id, channel_id, afresh=afresh)

        async def is_there(user_id: int) -> bool:
            with suppress(Undelivered, TimeoutError):
                async with asyncio.timeout(self._timings.wait_for_a_look_up):
                    return bool(await find(user_id))
            return True

        return list(compress(user_ids, await asyncio.gather(*map(is_there, user_ids))))

    async def admit(
        self, ping: Ping, message: str, still_to: Callable[[], Collection[int]]
    ) -> Public | None:
        """Lays out a ping that is about to be sent, and uses its readers' allowances.

        Looking people up takes time, so `still_to` is asked afterwards whom it is still for.
        Whoever then fails to send it must call `allowances.refund` with the same `message`.
        """
        # An earlier try may have used them, and then been lost to a crash or an outage.
        self.allowances.refund(message, ping.quota)
        found = await self.readers(ping)
        words = await self._words_for(ping, found)
        # Nothing is awaited from here on, so two pings cannot both take the same allowance.
        due = (each for each in found if self.allowances.allows(ping.quota, each))
        readers = [each for each in due if each in still_to()]
        if not readers and not ping.is_also_a_notice:
            return None
        layout = self._lay_out(ping, {each: words[each] for each in readers})
        for each in readers:
            self.allowances.use(ping, each, message)
        return layout

    async def forget(self, user_id: int) -> None:
        self.members.forget(user_id)
        await self.allowances.forget(user_id)

    async def _words_for(self, ping: Ping, readers: Sequence[int]) -> dict[int, Words]:
        stored: dict[int, tuple[str | None, str | None]] = {}
        if unknown := [each for each in readers if not ping.languages.get(each)]:
            with suppress(StorageError):
                stored = await load_languages(self._database, unknown)

        def words(user_id: int) -> Words:
            chosen, noted = stored.get(user_id, (None, None))
            seen = self.members.locale(ping.guild_id, user_id)
            own = ping.languages.get(user_id) or chosen or seen or noted
            return self._languages[self._languages.code_for(own) or ping.language]

        return {each: words(each) for each in readers}

    def _lay_out(self, ping: Ping, readers: dict[int, Words]) -> Public:
        """Readers of several languages get a line each, above buttons in the table's language."""
        groups: dict[Words, list[int]] = {}
        for user_id, words in readers.items():
            groups.setdefault(words, []).append(user_id)
        each = [ping.layout(words, group) for words, group in groups.items()]
        whole = each[0] if len(each) == 1 else ping.layout(self._languages[ping.language], [])
        lines = [part for one in each or [whole] for part in one.blocks if isinstance(part, str)]
        buttons = [part for part in whole.blocks if not isinstance(part, str)]
        return Public([*lines, *buttons], pings=list(readers))

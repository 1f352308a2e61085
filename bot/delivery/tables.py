"""Which public messages each table wants: its lobby, its live table, pings and its result."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.config.timings import DeliveryTimings
from bot.delivery.panels import Panels
from bot.delivery.pings import ping as quotas
from bot.delivery.pings.allowances import Allowances
from bot.delivery.synced import SyncedMessages
from bot.delivery.table_pings import closing_ping, lobby_ping, turn_ping, where_ping
from bot.delivery.table_receipts import LOBBY, RESULT, TABLE, live_table_id, owner_name
from bot.delivery.transport.channels import Channels
from bot.delivery.transport.reply import Reply
from bot.delivery.wanted import Wanted
from bot.display import signposts
from bot.display.layout import Public, without_picture
from bot.display.table import live
from bot.display.table.lobby import lobby
from bot.display.table.result import result
from bot.language.languages import Languages
from bot.running.errors import Undelivered
from bot.running.open_tables import OpenTables
from bot.running.runtime import Runtime
from bot.standings.summary import summary_of
from bot.storage.database import Database
from bot.storage.queries.history import last_known_names, rating_changes
from bot.storage.queries.rivalry import head_to_head
from bot.tables import by_post, deadlines
from bot.tables.choices import Setup
from bot.tables.gathering import invited_names
from bot.tables.players import Person
from bot.tables.table import Place, Stage, Table
from bot.tables.views import deal_hash, table_view


class TableMessages:
    def __init__(
        self,
        tables: OpenTables,
        messages: SyncedMessages,
        panels: Panels,
        allowances: Allowances,
        channels: Channels,
        database: Database,
        languages: Languages,
        runtime: Runtime,
        timings: DeliveryTimings,
    ) -> None:
        self._tables, self._messages, self._panels = tables, messages, panels
        self._allowances = allowances
        self._channels, self._database, self._languages = channels, database, languages
        self._clock, self._background, self._timings = runtime.clock, runtime.background, timings

    def table_changed(self, table_id: int) -> None:
        table = self._tables.peek(table_id)
        if not table:
            self._messages.forget(owner_name(table_id))
            self._allowances.end(quotas.of_a_table(table_id))
        elif table.stage is Stage.CLOSED:
            release = partial(self._tables.discard, [table])
            self._messages.want(owner_name(table_id), table.guild_id, self._wanted(table), release)
            if table.night_id:
                self._archive_later(table.channel_id)
        elif not table.mode.private:
            self._messages.want(owner_name(table_id), table.guild_id, self._wanted(table))

    async def answer(self, table: Table, reply: Reply) -> bool:
        """Answers with the table: in place if it was tapped, or else afresh."""
        # Posting the deal afresh would delete the message that a thread is being hung on.
        if by_post.needs_a_thread(table):
            return False
        return await self._messages.answer(owner_name(table.id), (LOBBY, TABLE, RESULT), reply)

    def remove_stray(self, table: Table, message_id: int) -> None:
        self._messages.remove_stray(owner_name(table.id), table.channel_id, message_id)

    def _wanted(self, table: Table) -> dict[str, Wanted]:
        if table.mode.private:
            return {}
        words, closed = self._languages[table.language], table.stage is Stage.CLOSED
        offline = not self._tables.is_online(table.id)
        waiting_since = self._clock.steady() - (self._tables.now_at(table) - table.since)
        base = Wanted(
            table.channel_id,
            partial(self._lay_out, table),
            stays=True,
            held=offline,
            fallback=lambda: live.table_in_brief(words, table_view(table)),
            on_unreachable=partial(self._tables.discard, [table]),
        )
        stall = partial(self._tables.failed, table.id)
        changing = base._replace(
            version=table.version,
            is_news=self._tables.is_news(table),
            live=not closed,
            signpost=None if closed else partial(signposts.to_the_table, words, table.id),
            follows_chat_until=None if closed else waiting_since + self._timings.follow_chat,
            on_failure=stall,
        )
        if not table.dealt:
            # A table that stands in for a damaged one has no host, and no lobby to edit.
            if not table.host:
                return {RESULT: base}
            return {LOBBY: changing} | ({} if closed else self._lobby_pings(table, base))
        # The lobby becomes the deal, which is never edited again.
        deal = base._replace(layout=lambda: live.deal(words, table_view(table), deal_hash(table)))
        if by_post.needs_a_thread(table):
            return {LOBBY: deal._replace(on_delivered=partial(self._move_to_a_thread, table))}
        wanted = {} if table.place is Place.OWN_THREAD else {LOBBY: deal}
        if closed:
            return wanted | {RESULT: base}
        if table.setup.by_post and table.place is not Place.THREAD:
            where = where_ping(table)
            wanted["where"] = base._replace(layout=where, fallback=None, stays=False)
        # A run of computers' turns is over in a moment, and is shown as one.
        in_a_run = table.computer_to_move and live_table_id(self._messages, table.id)
        changing = changing._replace(
            stays=False,
            held=offline or bool(in_a_run),
            on_delivered=partial(self._table_delivered, table),
        )
        wanted[TABLE] = changing
        if mover := table.person_to_move:
            wanted[f"ping {table.ping_number}"] = base._replace(
                layout=turn_ping(table, mover),
                stays=False,
                not_before=self._ping_at(table, mover, waiting_since),
                fallback=None,
                token=self._panels.token_for_a_ping(table, mover.id),
                on_delivered=lambda _: self._tables.delivered(table),
                on_failure=stall,
            )
        return wanted

    def _lobby_pings(self, table: Table, base: Wanted) -> dict[str, Wanted]:
        base, wanted = base._replace(stays=False, fallback=None), {}
        for number, ping in enumerate(table.lobby_pings):
            if ping.user_ids:
                wanted[f"lobby ping {number}"] = base._replace(
                    layout=lobby_ping(table, ping), fallback=lobby_ping(table, ping, named=False)
                )
        if deadlines.is_closing_soon(table):
            wanted[f"reminder {table.ping_number}"] = base._replace(layout=closing_ping(table))
        return wanted

    async def _move_to_a_thread(self, table: Table, deal_id: int | None) -> None:
        """The thread hangs on the deal and takes its id, so a retry makes no second one."""
        # Someone may have hung their own thread there, and opened a table in it.
        thread_id = deal_id if deal_id and not self._tables.at(deal_id) else None
        try:
            if thread_id:
                name = self._languages[table.language].say("Backstab Fish by post")
                await self._channels.open_thread(
                    table.guild_id, table.channel_id, thread_id, name, slow=True
                )
        except Undelivered as error:
            if not error.is_refusal:
                raise
            thread_id = None
        await self._tables.change(table, partial(by_post.moved, thread_id=thread_id))

    def _archive_later(self, thread_id: int) -> None:
        """If this fails, or a restart forgets it, Discord archives the thread after an hour."""

        async def archive() -> None:
            with suppress(Undelivered):
                if not self._tables.at(thread_id):
                    await self._channels.close_thread(thread_id)

        def start() -> None:
            self._background.start("archiving a thread", archive(), awaited_at_stop=False)

        self._background.later((self, thread_id), self._timings.archive_thread, start)

    def _ping_at(self, table: Table, mover: Person, turn_began: float) -> float | None:
        """Someone who seems to be looking at their panel is given some time first."""
        if table.reminded or mover.preferences.pings == "always":
            return None
        half_the_clock = (table.setup.turn_seconds or Setup().turn_seconds or 0) / 2
        if (tapped_at := self._panels.tapped_this_turn(table, mover.id)) is not None:
            return tapped_at + max(self._timings.nudge, half_the_clock)
        if self._panels.is_watching(table, mover.id):
            return turn_began + (half_the_clock if len(table.people) == 1 else self._timings.nudge)
        return None

    async def _table_delivered(self, table: Table, message_id: int | None) -> None:
        self._panels.table_changed(table.id)

    async def _lay_out(self, table: Table) -> Public:
        table, words = self._tables.up_to_now(table), self._languages[table.language]
        view = table_view(table)
        if table.stage is Stage.LOBBY:
            awaited = [each for each in table.rematch_players if not table.person(each)]
            names = (
                await last_known_names(self._database, table.guild_id, awaited) if awaited else []
            )
            return lobby(words, view, names, invited_names(table))
        if table.stage is not Stage.CLOSED:
            return live.live_table(words, view)
        ratings = await rating_changes(self._database, table.id) if table.dealt else {}
        if not (summary := summary_of(table, ratings)):
            return live.closed(words, view)
        if len(rivals := [each.user_id for each in summary.rivals]) == 2:
            record = await head_to_head(self._database, table.guild_id, *rivals)
            summary = replace(summary, head_to_head=record)
        message = result(words, view, summary)
        return message if table.pictures else without_picture(message)

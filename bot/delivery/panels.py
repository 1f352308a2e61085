"""Each player's one private panel, which updates itself while its token lives."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from bot.delivery.transport.reply import Reply
from bot.delivery.transport.tokens import Sent, Token
from bot.display.layout import Private
from bot.display.solo import games
from bot.display.solo.lesson import coach
from bot.display.table.panel import asleep, gone, panel, with_notice
from bot.display.taps import Draft
from bot.language.languages import Languages
from bot.language.words import Words
from bot.running.errors import Undelivered
from bot.running.open_tables import OpenTables
from bot.running.reconciler import Reconciler, Trouble
from bot.running.runtime import Runtime
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.queries.daily import daily_result
from bot.tables import seating, turns
from bot.tables.table import Stage, Table
from bot.tables.views import passes_by, player_view

log = logging.getLogger(__name__)

Key = tuple[int, int]
"""The ids of a table and a person."""


@dataclass(slots=True)
class _Panel:
    user_id: int
    table: Table
    token: Token
    sent: Sent | None = None
    """This is None until the deal, for someone who joined the lobby."""
    version: int | None = None
    """The version of the table that it was last checked against."""
    shown: Private | None = None
    """What it shows, apart from any notice."""
    draft: Draft = field(default_factory=Draft)
    notice: str | None = None
    moves: int = -1
    """How many moves the game had when the draft and the notice were made."""
    by_command: bool = False
    watching: bool = False
    tapped: tuple[int, float] = (-1, 0)
    """The ping that was current when they last used it, and the steady time."""
    in_flight: int = 0
    crossed: bool = False
    """Two requests were under way at once, so either may have landed last."""


class Panels(Reconciler[Key]):
    def __init__(
        self, tables: OpenTables, database: Database, languages: Languages, runtime: Runtime
    ) -> None:
        super().__init__("a panel at table {0[0]}", runtime)
        self._tables, self._database, self._languages = tables, database, languages
        self._panels: dict[int, dict[int, _Panel]] = {}
        self.on_attention: Callable[[int], None] = lambda table_id: None
        """This is called when the player to move uses their panel, or loses it."""
        self.table_is_up: Callable[[Table], bool] = lambda table: True
        tables.watchers.append(self.table_changed)

    def is_watching(self, table: Table, user_id: int) -> bool:
        """Whether they made their last move from a panel that is still live."""
        found = self._find((table.id, user_id))
        return bool(found and found.watching and found.sent)

    def tapped_this_turn(self, table: Table, user_id: int) -> float | None:
        found = self._find((table.id, user_id))
        return found.tapped[1] if found and found.tapped[0] == table.ping_number else None

    def token_for_a_ping(self, table: Table, user_id: int) -> Token | None:
        """A player's own token can carry their ping, which then says nothing of anyone else."""
        found = self._find((table.id, user_id))
        return found.token if found and found.by_command and found.sent else None

    def promise(self, table: Table, user_id: int, token: Token) -> None:
        """Keeps a token from the lobby, so that the panel can come with the deal."""
        if table.person(user_id):
            self._take_up(table, user_id, token)
            self.table_changed(table.id)

    async def show(
        self,
        reply: Reply,
        table: Table,
        user_id: int,
        draft: Draft,
        notice: str | None,
        watching: bool | None,
    ) -> None:
        """Answers with the panel, and removes the last one. `watching` changes with a move."""
        each = self._take_up(table, user_id, reply.token)
        each.draft, each.notice, each.moves = draft, notice, _moves_known(table, user_id)
        each.watching = each.watching if watching is None else watching
        each.by_command = not reply.tapped
        each.tapped = table.ping_number, self._clock.steady()
        self._pay_attention(each)

        async def answer(message: Private) -> bool:
            if not (sent := await reply.show(message)):
                return False
            last, each.sent = each.sent, sent
            # Where Discord gave no id, it is safer to leave a message than to delete this one.
            if last and (
                last.message_id != sent.message_id if last.message_id else not reply.tapped
            ):
                self._remove(last)
            return True

        each.shown = None
        if not await self._send(each, answer, starts_the_clock=True):
            each.token = each.sent.token if each.sent else each.token
            if _is_to_move(each, each.table):
                self._tables.stall(table.id)
        if not each.sent:
            self._forget(each)
        self.wake((table.id, user_id))

    def table_changed(self, table_id: int) -> None:
        table = self._tables.peek(table_id)
        for each in list(self._panels.get(table_id, {}).values()):
            # A panel cannot follow a game by post into its thread.
            left_behind = table and table.channel_id != each.table.channel_id
            before, each.table = each.table, table or each.table
            is_current = each.version == before.version and not left_behind
            if is_current and passes_by(before, each.table, each.user_id):
                each.version = each.table.version
                continue
            closed = each.table.stage is Stage.CLOSED
            sat = each.table.person(each.user_id) or each.table.departure(each.user_id)
            if (
                not sat
                or left_behind
                or not (table or closed)
                or (closed and not each.sent and not each.in_flight)
            ):
                self._forget(each)
            elif each.version != each.table.version:
                self.wake((table_id, each.user_id))

    def due_in(self, key: Key) -> float | None:
        each = self._find(key)
        if not each or each.in_flight:
            return None
        table = each.table
        # A run of computers' turns is shown as one, and a first panel goes below the table.
        ready = not table.computer_to_move if each.sent else table.dealt and self.table_is_up(table)
        if (ready and each.version != table.version) or table.stage is Stage.CLOSED:
            return 0
        return each.token.expires - self._clock.steady()

    async def step(self, key: Key) -> None:
        each = self._find(key)
        assert each

        async def edit(message: Private) -> bool:
            if each.sent:
                await each.sent.edit(message)
            elif sent := await each.token.send_ephemeral(message):
                # They may have opened one themselves meanwhile.
                self._remove(sent if each.sent else None)
                each.sent = each.sent or sent
            return True

        if self._clock.steady() > each.token.expires - 0.01:
            self._forget(each)
            if each.sent:
                with suppress(Undelivered):
                    await each.sent.edit(asleep(self._words(each), each.table.id))
            return
        token = each.token
        try:
            if each.version != each.table.version:
                await self._send(each, edit, starts_the_clock=each.watching)
        except Undelivered as error:
            if not error.is_refusal:
                raise
            log.info("table %d: a panel is out of reach: %s", each.table.id, error)
            # If they have opened another meanwhile, that one is still good.
            if each.token is token:
                self._forget(each)
        if each.table.stage is Stage.CLOSED and each.version == each.table.version:
            self._forget(each)

    async def after_failure(self, key: Key, error: Exception, trouble: Trouble) -> None:
        """Someone whose panel is failing is pinged without delay, and loses no time."""
        if each := self._find(key):
            each.watching = False
            self._pay_attention(each)
            if _is_to_move(each, each.table):
                await self._tables.failed(each.table.id, error, trouble.retry_in)

    async def _send(
        self, each: _Panel, request: Callable[[Private], Awaitable[bool]], starts_the_clock: bool
    ) -> bool:
        """Sends the panel unless it would look the same. Returns whether it is now up to date."""
        table = self._tables.up_to_now(each.table)
        moved_on = each.moves != _moves_known(table, each.user_id)
        each.draft = Draft() if moved_on else each.draft
        each.crossed |= each.in_flight > 0
        each.in_flight += 1
        try:
            body = await self._lay_out(each, table)
            if body != each.shown:
                each.notice, each.shown, each.version = (
                    None if moved_on else each.notice,
                    None,
                    None,
                )
                if not await request(with_notice(body, each.notice)):
                    return False
            each.shown, each.version = body, table.version
        finally:
            each.in_flight -= 1
        if each.crossed and not each.in_flight:
            each.crossed, each.shown, each.version = False, None, None
            self.wake((table.id, each.user_id))
        if starts_the_clock and table.ping_pending and _is_to_move(each, table):
            await self._tables.delivered(table)
        return True

    async def _lay_out(self, each: _Panel, table: Table) -> Private:
        words = self._words(each)
        if not table.person(each.user_id):
            return gone(words, table.id, seating.cost_of_leaving(table, each.user_id))
        player = player_view(table, each.user_id)
        if table.stage is Stage.CLOSED and table.mode.private:
            result = None
            if table.mode.shared_deal:
                with suppress(StorageError):
                    result = await daily_result(
                        self._database, table.guild_id, table.day, table.host, table.unix_time
                    )
            return games.ending(words, player, result, table.guild_id, table.unix_time)
        advice = coach(words, player, each.draft) if table.mode.coached else None
        awake_until = table.unix_time + each.token.expires - self._clock.steady()
        return panel(words, player, each.draft, advice, awake_until=awake_until)

    def _words(self, each: _Panel) -> Words:
        departure = each.table.departure(each.user_id)
        person = departure.person if departure else each.table.person(each.user_id)
        return self._languages[person.language if person else None]

    def _find(self, key: Key) -> _Panel | None:
        return self._panels.get(key[0], {}).get(key[1])

    def _take_up(self, table: Table, user_id: int, token: Token) -> _Panel:
        table = self._tables.peek(table.id) or table
        at_the_table = self._panels.setdefault(table.id, {})
        each = at_the_table.setdefault(user_id, _Panel(user_id, table, token))
        each.table, each.token = table, token
        return each

    def _forget(self, each: _Panel) -> None:
        key = each.table.id, each.user_id
        if self._find(key) is each:
            del self._panels[key[0]][key[1]]
            if not self._panels[key[0]]:
                del self._panels[key[0]]
            self.wake(key)
            self._pay_attention(each)

    def _pay_attention(self, each: _Panel) -> None:
        if _is_to_move(each, each.table):
            self.on_attention(each.table.id)

    def _remove(self, sent: Sent | None) -> None:
        async def remove(sent: Sent) -> None:
            await sent.delete()

        if sent:
            self._background.start("removing a panel", remove(sent))


def _is_to_move(each: _Panel, table: Table) -> bool:
    return table.person_to_move is not None and table.person_to_move.id == each.user_id


def _moves_known(table: Table, user_id: int) -> int:
    return turns.moves_known(table, user_id) if table.person(user_id) else -1

"""Chooses what a panel shows."""

from contextlib import suppress

from bot.delivery.panels.state import Panel
from bot.display.layout import Private
from bot.display.solo import games
from bot.display.solo.lesson import coach
from bot.display.table import panel as display
from bot.language.languages import Languages
from bot.language.words import Words
from bot.standings.summary import summary_of
from bot.standings.verdicts import judge
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.queries.daily import daily_result
from bot.tables import seating
from bot.tables.table import Stage, Table
from bot.tables.views import player_view


class Screens:
    def __init__(self, database: Database, languages: Languages) -> None:
        self._database, self._languages = database, languages

    async def awake(self, panel: Panel, table: Table, seconds_left: float) -> Private:
        words = self._words(panel)
        if not table.person(panel.user_id):
            return display.gone(words, table.id, seating.cost_of_leaving(table, panel.user_id))
        player = player_view(table, panel.user_id)
        if table.stage is Stage.CLOSED and table.mode.private:
            result = None
            if table.mode.shared_deal:
                with suppress(StorageError):
                    result = await daily_result(
                        self._database, table.guild_id, table.day, table.host, table.unix_time
                    )
            return games.ending(
                words, player, result, table.guild_id, table.unix_time, summary_of(table, {})
            )
        advice = coach(words, player, panel.draft) if table.mode.coached else None
        awake_until = table.unix_time + seconds_left
        return display.panel(
            words, player, panel.draft, advice, awake_until=awake_until, verdicts=judge(table)
        )

    def asleep(self, panel: Panel) -> Private:
        return display.asleep(self._words(panel), panel.table.id)

    def _words(self, panel: Panel) -> Words:
        departure = panel.table.departure(panel.user_id)
        person = departure.person if departure else panel.table.person(panel.user_id)
        return self._languages[person.language if person else None]

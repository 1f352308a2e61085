"""How a private game ends, and a person's list of games."""

from collections.abc import Sequence
from math import inf

from bot.display.buttons import (
    back_button,
    help_button,
    history_button,
    lesson_button,
    review_button,
)
from bot.display.layout import Block, Button, Divider, Private, Row, Style, Tone
from bot.display.markup import LONGEST, fitting, heading, moment
from bot.display.names import LEVEL_NAMES, bold, escape
from bot.display.solo.daily import daily_result
from bot.display.solo.lesson import graduation
from bot.display.table.news import news
from bot.display.table.result import how_it_ended, scoreboard
from bot.display.table.story import table_event_line
from bot.display.taps import Action, Tap
from bot.language.words import Words, phrase
from bot.standings.daily import DailyResult
from bot.standings.summary import Summary
from bot.tables.events import TableEventKind
from bot.tables.modes import DAILY, LESSON, SOLO
from bot.tables.table import Stage
from bot.tables.views import PlayerView, TableView
from game.computer import LEVELS, Level

_RESUMED_BY = {
    SOLO: phrase("Your solo game: `/fish solo`"),
    LESSON: phrase("Your lesson: `/fish learn`"),
    DAILY: phrase("Your daily deal: `/fish daily`"),
}


def ending(
    words: Words,
    player: PlayerView,
    daily: DailyResult | None,
    guild_id: int,
    now: float,
    summary: Summary | None,
) -> Private:
    """What a private game's panel turns into when it is over."""
    table = player.table
    scores, event = outcome(words, table, summary), table.events[-1]
    gave_up = event.what is TableEventKind.DESERTED
    if event.what is TableEventKind.LESSON_OVER:
        last = graduation(words)
    elif daily:
        last = daily_result(words, daily, guild_id, now, scores)
    elif table.game.finish and not table.mode.shared_deal:
        last = solo_result(words, table, scores)
    elif gave_up:
        last = given_up(words, table)
    else:
        why = scores or [table_event_line(words, event)]
        return Private([*why, _another(words, table)], Tone.QUIET)
    return last if gave_up else Private([news(words, player), Divider(), *last.parts], last.tone)


def outcome(words: Words, table: TableView, summary: Summary | None) -> list[Block]:
    """Who won, every score, the chart and the highlights, as at a table."""
    if not summary:
        return []
    return [*how_it_ended(words, table, summary.verdicts), *scoreboard(words, table, summary)]


def solo_result(words: Words, table: TableView, scores: Sequence[Block]) -> Private:
    game, level = table.game, table.setup.level
    won = 0 in game.winners and not game.pile
    again = [_solo_button(words.say("Play again"), level, Style.PLAIN if won else Style.GO)]
    if won and level != LEVELS[-1]:
        harder = LEVELS[LEVELS.index(level) + 1]
        label = words.say("Try {level}", level=words.say(LEVEL_NAMES[harder]))
        again.insert(0, _solo_button(label, harder, Style.GO))
    looking = [review_button(words, table.id), history_button(words, table.id)]
    return Private([*scores, Row(again), Row(looking)], Tone.TABLE)


def given_up(words: Words, table: TableView) -> Private:
    return Private([words.say("You gave this one up."), _another(words, table)], Tone.QUIET)


def switching(words: Words, table: TableView, level: Level) -> Private:
    playing, wanted = (words.say(LEVEL_NAMES[each]) for each in (table.setup.level, level))
    text = words.say("You have a game going at level {level}.", level=bold(playing))
    new = Tap(Action.SOLO, table.id, detail=level)
    buttons = [
        Button(words.say("Go on with it"), Tap(Action.PLAY, table.id), Style.MAIN),
        Button(words.say("Start at {level}", level=wanted), new),
    ]
    return Private([text, Row(buttons)])


def open_games(words: Words, tables: Sequence[TableView], user_id: int) -> Private:
    back = Row([back_button(words)])
    if not tables:
        return Private(
            [words.say("You have no open games. Try `/fish start` or `/fish solo`."), back]
        )
    listed = [open_game(words, table, user_id) for table in most_pressing_first(tables, user_id)]
    return Private([heading(words.say("Your games")), *fitting(listed, LONGEST - 100), back])


def most_pressing_first(tables: Sequence[TableView], user_id: int) -> list[TableView]:
    def order(table: TableView) -> tuple[bool, bool, float]:
        return table.mode.private, table.person_to_move != user_id, table.turn_ends or inf

    return sorted(tables, key=order)


def open_game(words: Words, table: TableView, user_id: int) -> str:
    if table.mode.private:
        return "🐟 " + words.say(_RESUMED_BY[table.mode])
    where = f"<#{table.channel_id}>"
    if table.stage is Stage.LOBBY:
        return words.say("🪑 {channel}: not dealt yet", channel=where)
    if table.stage is Stage.PAUSED:
        return words.say("⏸️ {channel}: paused", channel=where)
    if table.person_to_move != user_id:
        who = escape(table.labels[table.game.turn or 0])
        return words.say("⏳ {channel}: {who} is playing", channel=where, who=who)
    if table.turn_ends is None:
        return words.say("👉 {channel}: **your turn**", channel=where)
    return words.say(
        "👉 {channel}: **your turn**, until {when}", channel=where, when=moment(table.turn_ends)
    )


def _another(words: Words, table: TableView) -> Row:
    """The ways onward from a game that was not finished."""
    if table.mode.shared_deal:
        return Row([help_button(words)])
    again = _solo_button(words.say("Play again"), table.setup.level, Style.GO)
    return Row([lesson_button(words) if table.mode.coached else again, help_button(words)])


def _solo_button(label: str, level: Level, style: Style) -> Button:
    return Button(label, Tap(Action.SOLO, detail=level), style)

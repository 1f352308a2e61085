"""The leaderboards, and a game's record."""

from bot.display.buttons import back_button
from bot.display.layout import (
    Button,
    Divider,
    Download,
    Menu,
    Option,
    Private,
    Public,
    Row,
    Style,
    Tone,
)
from bot.display.markup import heading, lines, small
from bot.display.names import MEDALS, bold
from bot.display.taps import Action, Tap
from bot.language.words import Words, phrase
from bot.standings.boards import Leaderboard, Standing, deserves_a_medal
from bot.standings.periods import Board, Period
from bot.standings.points import BEST_GAMES
from bot.standings.ratings import Skill

PERIOD_NAMES: dict[Period, str] = {
    "all": phrase("All time"),
    "month": phrase("This month"),
    "week": phrase("This week"),
}
# Short enough for one row on a phone.
_TABS = PERIOD_NAMES | {"month": phrase("Month"), "week": phrase("Week")}
_SEASON_TAB = phrase("Season")
_IN_A_MENU = 24
"""A menu takes 25 options, and one is kept for yesterday's daily deal."""
DAILY = "daily-"
"""With a date after it, this names a daily deal's ranking."""


def tagged(name: str, tag: str) -> str:
    """The name must be escaped already. No name can pass for a tag, which is set as code."""
    return f"{name} `#{tag}`" if tag else name


def wins(words: Words, count: int) -> str:
    return words.say_n("{n} win", "{n} wins", count)


def board_tap(name: str, page: int, which: str) -> Tap:
    return Tap(Action.LEADERBOARD, page=page, detail=f"{name}/{which}")


def leaderboard_button(words: Words) -> Button:
    return Button(words.say("Leaderboard"), board_tap("all", 0, "tab"))


def daily_tap(day: str) -> Tap:
    return board_tap(DAILY + day, 0, "day")


def page_buttons(words: Words, name: str, page: int, *, more: bool) -> Row | None:
    previous = Button(words.say("Previous"), board_tap(name, page - 1, "back"))
    following = Button(words.say("Next"), board_tap(name, page + 1, "next"))
    buttons = [each for each, offered in ((previous, page), (following, more)) if offered]
    return Row(buttons) if buttons else None


def leaderboard(words: Words, shown: Leaderboard) -> Public:
    board = shown.board
    if board.period == "all":
        order = words.say(
            "A rating starts at {rating}, and rises or falls with "
            "each finish ahead of or behind other people.",
            rating=Skill().rating,
        )
    else:
        order = words.say(
            "Beating 1 person in a game earns 1 point, 2 people 4 points, 3 people 9 points, "
            "and so on. "
            "Each player's best {n} games count.",
            n=BEST_GAMES,
        )
    rated = [_row(words, row, shown) for row in shown.rows if row.rated]
    solo = [_row(words, row, shown) for row in shown.rows if not row.rated]
    own = [_row(words, row, shown) for row in shown.own or () if row not in shown.rows]
    tabs = _TABS | ({"all": _SEASON_TAB} if shown.season > 1 else {})
    periods = [
        Button(
            words.say(tabs[each]),
            board_tap(each, 0, "tab"),
            Style.MAIN if each == board.name else Style.PLAIN,
        )
        for each in PERIOD_NAMES
    ]
    if board.is_past:
        title, empty = _past_name(words, board), words.say("Nobody is on this board.")
    else:
        title = _period_name(words, board.period, shown.season)
        empty = words.say("No results here yet. `/fish start` opens a game.")
    absent = shown.rows and shown.own == [] and not board.is_past
    return Public(
        [
            heading(f"🏆 {title}"),
            lines(*rated),
            lines(words.say("**Solo** against computers, unranked"), *solo) if solo else None,
            None if shown.rows else empty,
            *([words.say("**You**"), *own] if own else []),
            small(words.say("You have no result here yet.")) if absent else None,
            Divider(),
            small(order) if rated else None,
            Row(periods),
            page_buttons(words, board.name, shown.page, more=shown.more),
            _earlier(words, shown) if shown.past or shown.yesterday else None,
            None if shown.own is None else Row([back_button(words)]),
        ],
        Tone.TABLE,
    )


def record(words: Words, json: str) -> Private:
    text = words.say(
        "The last game that ended here. `backstab-fish replay` checks it and tells it in words."
    )
    return Private([text, Download("backstab-fish.json", json.encode())])


def _period_name(words: Words, period: Period, season: int) -> str:
    if period == "all" and season > 1:
        return words.say("This season")
    return words.say(PERIOD_NAMES[period])


def _past_name(words: Words, board: Board) -> str:
    if board.period == "all":
        return words.say("Season {number}", number=board.season)
    return words.say("Last week") if board.period == "week" else words.month(board.key)


def _earlier(words: Words, shown: Leaderboard) -> Menu:
    """A long list is cut to those around the one shown, so picking the last leads further back."""
    at = shown.past.index(shown.board) if shown.board.is_past else 0
    start = max(0, min(at - _IN_A_MENU // 2, len(shown.past) - _IN_A_MENU))
    options = [
        Option(each.name, _past_name(words, each)) for each in shown.past[start:][:_IN_A_MENU]
    ]
    if shown.yesterday:
        options.insert(0, Option(DAILY + shown.yesterday, words.say("Yesterday's daily deal")))
    return Menu(board_tap("all", 0, "past"), options, placeholder=words.say("Earlier standings"))


def _row(words: Words, row: Standing, shown: Leaderboard) -> str:
    place = f"`{row.place}`" if row.rated else ""
    if deserves_a_medal(row, shown.board):
        place = MEDALS.get(row.place, place)
    details = [words.say_n("{n} game", "{n} games", row.games), words.sets(row.sets)]
    merit = wins(words, row.wins)
    if row.rated:
        details.insert(0, merit)
        if shown.board.period == "all":
            merit = words.say("rating {rating}", rating=row.merit)
        else:
            merit = words.say_n("{n} point", "{n} points", row.merit)
    if row.tag:
        details.append(f"<@{row.user_id}>")
    name = tagged(bold(row.name), row.tag)
    if row in (shown.own or ()):
        name = words.say("{name} (you)", name=name)
    return lines(f"{place} {name} · {merit}".lstrip(), small(" · ".join(details)))

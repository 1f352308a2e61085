"""What everyone can see of a daily deal: its ranking, and a shared result."""

from bot.display.layout import Button, Public, Row, Style, Tone
from bot.display.markup import heading, small
from bot.display.names import MEDALS, bold, escape
from bot.display.standings.boards import DAILY, board_tap, page_buttons
from bot.display.taps import Action, Tap
from bot.language.words import Words
from bot.standings.daily import Attempt, DailyBoard, DailyResult

_PAGE = 20


def title(words: Words, day: str) -> str:
    return heading(words.say("🐟 Daily deal, {day}", day=words.day(day)))


def row(place: int, attempt: Attempt, reader: int | None = None) -> str:
    name = (bold if attempt.user_id == reader else escape)(attempt.name)
    return f"{MEDALS.get(place, f'`{place}`')} {name} ⭐{attempt.sets}"


def play_button(words: Words, source: str = "") -> Button:
    """`source` tells its message from others, for when one must be found after a crash."""
    return Button(words.say("Play today's deal"), Tap(Action.DAILY, detail=source), Style.GO)


def daily_ranking(words: Words, board: DailyBoard | None, page: int, reader: int | None) -> Public:
    back = Button(words.say("Standings"), board_tap("all", 0, "tab"))
    buttons = Row([play_button(words), back])
    if not board or not board.ranking:
        return Public([words.say("Nobody finished that daily deal."), buttons], Tone.TABLE)
    start, count = page * _PAGE, len(board.ranking)
    rows = [
        row(place, each, reader)
        for at, (place, each) in enumerate(board.ranking)
        if start <= at < start + _PAGE or each.user_id == reader
    ]
    return Public(
        [
            title(words, board.day.date),
            *rows,
            small(
                words.say_n(
                    "{n} player. Par is {par}.", "{n} players. Par is {par}.", count, par=board.par
                )
            ),
            page_buttons(words, DAILY + board.day.date, page, more=start + _PAGE < count),
            buttons,
        ],
        Tone.TABLE,
    )


def shared(words: Words, day: str, game_id: int, result: DailyResult | None) -> Public:
    """One line, with no card in it. It names nobody who has been banned or erased."""
    play = Row([play_button(words, str(game_id))])
    if not result or result.banned:
        return Public([title(words, day), play])
    text = words.say(
        "🐟 {who}: {sets} in the daily deal of {day} (par {par}) 🔥{streak}",
        who=bold(result.own.name),
        sets=words.sets(result.own.sets or 0),
        day=words.day(day),
        par=result.board.par,
        streak=result.streak,
    )
    return Public([text, play])

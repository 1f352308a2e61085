"""What everyone can see of a daily deal: its ranking, and a shared result."""

from bot.display.layout import Button, Public, Row, Style, Tone
from bot.display.markup import heading, small
from bot.display.names import MEDALS, bold
from bot.display.standings.boards import DAILY, leaderboard_button, page_buttons
from bot.display.taps import Action, Tap
from bot.language.words import Words
from bot.standings.daily import Attempt, DailyBoard, DailyResult

_PAGE = 20


def title(words: Words, day: str) -> str:
    return heading(words.say("🐟 Daily deal, {day}", day=words.day(day)))


def ranked(words: Words, place: int, attempt: Attempt, reader: int | None = None) -> str:
    name = bold(attempt.name)
    if attempt.user_id == reader:
        name = words.say("{name} (you)", name=name)
    return f"{MEDALS.get(place, f'`{place}`')} {name} · {words.sets(attempt.sets or 0)}"


def play_button(words: Words, source: str = "") -> Button:
    """`source` tells its message from others, for when one must be found after a crash."""
    return Button(words.say("Play today's deal"), Tap(Action.DAILY, detail=source), Style.GO)


def daily_ranking(words: Words, board: DailyBoard | None, page: int, reader: int | None) -> Public:
    buttons = Row([play_button(words), leaderboard_button(words)])
    if not board or not board.ranking:
        return Public([words.say("Nobody finished that daily deal."), buttons], Tone.TABLE)
    start, count = page * _PAGE, len(board.ranking)
    rows = [
        ranked(words, place, each, reader)
        for at, (place, each) in enumerate(board.ranking)
        if start <= at < start + _PAGE or each.user_id == reader
    ]
    return Public(
        [
            title(words, board.day.date),
            *rows,
            small(
                words.say_n(
                    "{n} player. The hard computer made {sets} from the same cards.",
                    "{n} players. The hard computer made {sets} from the same cards.",
                    count,
                    sets=words.sets(board.par),
                )
            ),
            page_buttons(words, DAILY + board.day.date, page, more=start + _PAGE < count),
            buttons,
        ],
        Tone.TABLE,
    )


def shared(words: Words, day: str, game_id: int, result: DailyResult | None) -> Public:
    """It has no card in it. It names nobody who has been banned or erased."""
    play = Row([play_button(words, str(game_id))])
    if not result or result.banned:
        return Public([title(words, day), play])
    text = words.say(
        "🐟 {who} made {sets} in the daily deal of {day}. The hard computer made {par}.",
        who=bold(result.own.name),
        sets=words.sets(result.own.sets or 0),
        day=words.day(day),
        par=result.board.par,
    )
    streak = words.say_n("🔥 {n} day in a row", "🔥 {n} days in a row", result.streak)
    return Public([text, streak if result.streak > 1 else None, play])

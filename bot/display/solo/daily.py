"""A person's own result in the daily deal."""

from bot.display.buttons import review_button
from bot.display.layout import Block, Button, Private, Row, Style, Tone
from bot.display.markup import moment, small
from bot.display.names import MEDALS, bold, escape
from bot.display.standings.boards import daily_tap
from bot.display.standings.daily import play_button, row, title
from bot.display.taps import Action, Tap
from bot.language.words import Words
from bot.standings.daily import DailyResult, Day

_RANKED = 5
_OF_YESTERDAY = 3


def daily_result(words: Words, result: DailyResult, guild_id: int, now: float) -> Private:
    own, board, day = result.own, result.board, result.board.day
    if own.sets is None:
        return _no_result(words, day, words.say("You gave this one up."), now)
    rows = [
        row(place, each, own.user_id)
        for at, (place, each) in enumerate(board.ranking)
        if at < _RANKED or each.user_id == own.user_id
    ]
    if result.banned:
        rows.append(small(words.say("{who} is off this server's boards.", who=bold(own.name))))
    elif own.late:
        rows.append(
            small(words.say("The ranking had closed, so this counts only for your streak."))
        )
    streak = words.say_n("🔥 Streak: {n} day", "🔥 Streak: {n} days", result.streak)
    share = Tap(Action.SHARE, guild_id=guild_id, detail=day.date)
    buttons = [Button(words.say("Share"), share, Style.MAIN, not (own.shared or result.banned))]
    notes: list[Block] = [small(words.say("Par is what the hard computer made from your seat."))]
    if before := result.yesterday:
        best = before.ranking[:_OF_YESTERDAY]
        podium = " ".join(MEDALS[place] + escape(each.name) for place, each in best)
        notes.append(small(words.say("Yesterday: {podium}", podium=podium)))
        buttons.append(Button(words.say("Yesterday"), daily_tap(before.day.date)))
    if now < day.ends_at:
        when = moment(day.ends_at)
        notes.append(small(words.say("Your review and the next deal: {when}", when=when)))
    else:
        buttons += [review_button(words, own.game_id), play_button(words)]
    return Private(
        [
            title(words, day.date),
            words.say(
                "You made **{sets}**. Par is {par}.", sets=words.sets(own.sets), par=board.par
            ),
            streak if result.streak else None,
            *rows,
            *notes,
            Row(buttons),
        ],
        Tone.TABLE,
    )


def already_tried(words: Words, day: Day, now: float) -> Private:
    return _no_result(words, day, words.say("You have had your one attempt at this deal."), now)


def from_an_earlier_day(words: Words, day: str) -> str:
    return words.say(
        "This is the deal of {day}. Finish it or give it up, and then play today's.",
        day=words.day(day),
    )


def _no_result(words: Words, day: Day, why: str, now: float) -> Private:
    later = small(words.say("The next deal: {when}", when=moment(day.ends_at)))
    onward = later if now < day.ends_at else Row([play_button(words)])
    return Private([title(words, day.date), why, onward], Tone.QUIET)

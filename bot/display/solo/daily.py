"""What the daily deal is, and a person's own result in it."""

from collections.abc import Sequence

from bot.display.buttons import back_button, help_button, review_button
from bot.display.layout import Block, Button, Divider, Private, Row, Style, Tone
from bot.display.markup import moment, small
from bot.display.names import MEDALS, bold, escape
from bot.display.standings.boards import daily_tap
from bot.display.standings.daily import play_button, ranked, title
from bot.display.taps import Action, Tap
from bot.language.words import Words, phrase
from bot.standings.daily import DailyDeal, DailyResult, Day

BEGIN = "begin"
"""The detail of the one button that spends the attempt."""

_RANKED = 5
_OF_YESTERDAY = 3


def introduction(words: Words, deal: DailyDeal) -> Private:
    begin = Button(words.say("Start my attempt"), Tap(Action.DAILY, detail=BEGIN), Style.GO)
    return Private(
        [
            title(words, deal.day.date),
            words.say(
                "A quick game against three computers. Everyone on this server gets "
                "**the same cards**, and the most sets tops today's ranking."
            ),
            words.say("You have **one attempt**, with no hints and no clock."),
            _par(words, deal.par),
            small(words.say("The next deal: {when}", when=moment(deal.day.ends_at))),
            Row([begin, back_button(words)]),
        ],
        Tone.TABLE,
    )


def not_open_yet(words: Words, until: float, *, day_is_over: bool) -> Private:
    if day_is_over:
        text = phrase("Others are still playing that daily deal. Its review opens at {when}.")
    else:
        text = phrase("That daily deal's review opens when its day ends: {when}.")
    return Private([words.say(text, when=moment(until)), Row([help_button(words)])])


def daily_result(
    words: Words, result: DailyResult, guild_id: int, now: float, scores: Sequence[Block]
) -> Private:
    """`scores` is how the person's own game went."""
    own, board, day = result.own, result.board, result.board.day
    if own.sets is None:
        return _no_result(words, day, words.say("You gave this one up."), now)
    rows = [
        ranked(words, place, each, own.user_id)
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
    may_share = not (own.shared or result.banned)
    buttons = [Button(words.say("Share"), share, Style.MAIN)] if may_share else []
    notes: list[Block] = [small(words.say("You have shared this result."))] if own.shared else []
    if before := result.yesterday:
        best = before.ranking[:_OF_YESTERDAY]
        podium = ", ".join(f"{MEDALS[place]} {escape(each.name)}" for place, each in best)
        notes.append(small(words.say("Yesterday: {podium}", podium=podium)))
        buttons.append(Button(words.say("Yesterday"), daily_tap(before.day.date)))
    if now < day.ends_at:
        when = moment(day.ends_at)
        notes.append(small(words.say("Your review and the next deal: {when}", when=when)))
        buttons.append(help_button(words))
    else:
        buttons += [review_button(words, own.game_id), play_button(words)]
    return Private(
        [
            *scores,
            Divider() if scores else None,
            title(words, day.date),
            words.say("You made **{sets}**.", sets=words.sets(own.sets)),
            _par(words, board.par),
            streak if result.streak else None,
            words.say("**Ranking on this server**"),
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
    onward: list[Block] = [later, Row([help_button(words)])]
    if now >= day.ends_at:
        onward = [Row([play_button(words)])]
    return Private([title(words, day.date), why, *onward], Tone.QUIET)


def _par(words: Words, par: int) -> str:
    text = phrase("**Par is {sets}**: what the hard computer made with these cards.")
    return words.say(text, sets=words.sets(par))

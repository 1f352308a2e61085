"""What `/fish-admin` asks and answers. All of it is private."""

from bot.display.buttons import confirm_row
from bot.display.layout import Private
from bot.display.names import bold
from bot.display.refusals import warning
from bot.display.taps import Action, Tap
from bot.language.words import Words, phrase

BAN, UNBAN, SEASON = "ban", "unban", "season"

BANNED = phrase("{who} is banned. `/fish-admin unban` undoes it.")
UNBANNED = phrase("{who} is back on the boards, and can play again.")
ALREADY_BANNED = phrase("{who} is banned already. `/fish-admin unban` undoes it.")
NOT_BANNED = phrase("{who} is not banned. `/fish-admin unban` suggests those who are.")


def person(user_id: int, name: str | None) -> str:
    """With a mention, which shows whose id it is."""
    return f"{bold(name)} (<@{user_id}>)" if name else f"<@{user_id}>"


def about(words: Words, text: str, who: str) -> Private:
    return Private([words.say(text, who=who)])


def who_is_that(words: Words) -> Private:
    text = words.say(
        "I can't tell who that is. Pick a suggestion, @mention them or paste their id."
    )
    return Private([warning(text)])


def confirm_ban(words: Words, user_id: int, who: str) -> Private:
    text = words.say(
        "Ban {who}? They leave this server's boards and can't join new games. "
        "Their results are kept.",
        who=who,
    )
    return _confirm(words, text, words.say("Ban"), f"{BAN}/{user_id}")


def confirm_unban(words: Words, user_id: int, who: str) -> Private:
    text = words.say("Unban {who}? Their results and titles come back.", who=who)
    return _confirm(words, text, words.say("Unban"), f"{UNBAN}/{user_id}")


def confirm_season(words: Words, number: int) -> Private:
    text = words.say(
        "Start season {number}? Ratings start afresh, and the old board stays in "
        "`/fish leaderboard`. Months, weeks and titles carry on. This cannot be undone.",
        number=number,
    )
    return _confirm(words, text, words.say("Start the season"), f"{SEASON}/{number}")


def season_begun(words: Words, number: int) -> Private:
    return Private([words.say("Season {number} has begun.", number=number)])


def season_begun_already(words: Words) -> Private:
    return Private([words.say("That season has begun already, so nothing has changed.")])


def _confirm(words: Words, text: str, label: str, detail: str) -> Private:
    return Private([text, confirm_row(words, label, Tap(Action.ADMIN, detail=detail))])

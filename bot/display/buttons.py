"""Buttons that appear on the screens of more than one feature."""

from bot.display.layout import Button, Row, Style
from bot.display.taps import Action, Tap
from bot.language.words import Words


def back_button(words: Words, table_id: int = 0) -> Button:
    """It leads to that table's menu, or else to the card of `/help`."""
    tap = Tap(Action.MORE, table_id, detail="back") if table_id else Tap(Action.HELP)
    return Button(words.say("Back"), tap)


def help_button(words: Words) -> Button:
    return Button(words.say("Help"), Tap(Action.HELP))


def play_button(words: Words, table_id: int, place: str = "") -> Button:
    return Button(words.say("Play"), Tap(Action.PLAY, table_id, detail=place), Style.MAIN)


def resume_button(words: Words, table_id: int) -> Button:
    return Button(words.say("Resume"), Tap(Action.RESUME, table_id), Style.GO)


def history_button(words: Words, table_id: int) -> Button:
    return Button(words.say("History"), Tap(Action.HISTORY, table_id))


def menu_button(words: Words, table_id: int) -> Button:
    return Button(words.say("Menu"), Tap(Action.MORE, table_id))


def back_to_the_game(words: Words, table_id: int) -> Button:
    return Button(words.say("Back to the game"), Tap(Action.PLAY, table_id), Style.MAIN)


def review_button(words: Words, game_id: int) -> Button:
    return Button(words.say("Review"), Tap(Action.REVIEW, game_id), Style.MAIN)


def lesson_button(words: Words) -> Button:
    return Button(words.say("Learn to play"), Tap(Action.LEARN), Style.GO)


def alerts_button(words: Words) -> Button:
    return Button(words.say("Tell me when a table opens"), Tap(Action.CONSENT, detail="alerts/on"))


def consent_button(words: Words) -> Button:
    return Button(words.say("Alerts"), Tap(Action.CONSENT))


def join_night_button(words: Words, night_id: int) -> Button:
    return Button(words.say("Join"), Tap(Action.JOIN_NIGHT, night_id=night_id), Style.MAIN)


def night_button(words: Words, night_id: int, style: Style = Style.GO) -> Button:
    return Button(words.say("Standings"), Tap(Action.NIGHT_STANDINGS, night_id=night_id), style)


def confirm_row(words: Words, label: str, tap: Tap) -> Row:
    return Row([Button(label, tap, Style.DANGER), Button(words.say("Cancel"), Tap(Action.CANCEL))])

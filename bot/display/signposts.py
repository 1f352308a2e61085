"""What a pinned message turns into once its table or game night has been posted afresh."""

from bot.display.buttons import play_button
from bot.display.layout import Public, Row, Tone
from bot.language.words import Words


def to_the_table(words: Words, table_id: int) -> Public:
    text = words.say("📌 The table has moved down the channel. `/fish table` shows it.")
    return Public([text, Row([play_button(words, table_id)])], Tone.QUIET)


def to_the_night(words: Words) -> Public:
    text = words.say("📌 The game night has moved down the channel. `/fish night` shows it.")
    return Public([text], Tone.QUIET)

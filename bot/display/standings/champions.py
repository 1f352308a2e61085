"""The announcement of a month's champion, and its line in the server's setup."""

from collections.abc import Sequence

from bot.display.layout import Button, Private, Public, Row, heading, small
from bot.display.names import bold
from bot.display.standings.boards import board_tap, tagged
from bot.display.taps import Action, Tap
from bot.language.words import Words
from bot.standings.boards import Standing

STOP_ANNOUNCING = "champions"


def announcement(words: Words, month: str, champions: Sequence[Standing]) -> Public:
    who = words.listed([tagged(bold(each.name), each.tag) for each in champions])
    points = champions[0].merit
    if len(champions) == 1:
        text = words.say_n(
            "{who} is the champion, with {n} point!",
            "{who} is the champion, with {n} points!",
            points,
            who=who,
        )
    else:
        text = words.say_n(
            "{who} share the title, with {n} point each!",
            "{who} share the title, with {n} points each!",
            points,
            who=who,
        )
    button = Button(words.say("Standings"), board_tap(month, 0, "champion"))
    return Public([heading(f"👑 {words.month(month)}"), text, Row([button])])


def with_channel(words: Words, setup: Private, channel_id: int | None) -> Private:
    if not channel_id:
        text = words.say("Announce each month's champion with `/fish setup champions`.")
        return Private([*setup.parts, small(text)], setup.tone)
    text = words.say("Champions are announced in {channel}.", channel=_link(channel_id))
    stop = Button(words.say("Stop announcing"), Tap(Action.SERVER_RULE, detail=STOP_ANNOUNCING))
    return Private([*setup.parts, small(text), Row([stop])], setup.tone)


def cannot_post(words: Words, channel_id: int) -> str:
    return words.say(
        "I can't post in {channel}. Allow me **View Channel** and **Send Messages** there, "
        "or pick another.",
        channel=_link(channel_id),
    )


def _link(channel_id: int) -> str:
    return f"<#{channel_id}>"

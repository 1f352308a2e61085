"""The posts of a month's champion and a day's podium, and their lines in the server's setup."""

from collections.abc import Mapping, Sequence

from bot.display.layout import Button, Public, Row, Tone
from bot.display.markup import heading, small
from bot.display.names import MEDALS, bold, escape
from bot.display.standings.boards import board_tap, daily_tap, tagged
from bot.display.standings.daily import play_button, ranked, title
from bot.language.words import Words
from bot.standings.boards import Standing
from bot.standings.daily import Attempt

_PODIUM = 5
"""Scores often tie, so a podium can be crowded. It names this many at most."""
_STREAKS = 3


def champion_post(words: Words, month: str, champions: Sequence[Standing]) -> Public:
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
    button = Button(words.say("Leaderboard"), board_tap(month, 0, "champion"))
    return Public([heading(f"👑 {words.month(month)}"), text, Row([button])])


def daily_post(
    words: Words, day: str, ranking: Sequence[tuple[int, Attempt]], streaks: Mapping[int, int]
) -> Public:
    winners = [ranked(words, place, each) for place, each in ranking if place in MEDALS]
    podium = winners[:_PODIUM]
    if more := len(winners) - len(podium):
        podium.append(words.say_n("and {n} more", "and {n} more", more))
    keen = [each for _, each in ranking if streaks.get(each.user_id, 0) > 1]
    keen.sort(key=lambda each: -streaks[each.user_id])
    longest = [
        words.say_n(
            "🔥 {who}: {n} day in a row",
            "🔥 {who}: {n} days in a row",
            streaks[each.user_id],
            who=escape(each.name),
        )
        for each in keen[:_STREAKS]
    ]
    players = small(words.say_n("{n} player", "{n} players", len(ranking)))
    buttons = [play_button(words, day), Button(words.say("Ranking"), daily_tap(day))]
    return Public([title(words, day), *podium, *longest, players, Row(buttons)], Tone.TABLE)

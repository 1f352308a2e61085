"""The card that greets a server and answers `/help`."""

from collections.abc import Collection, Sequence

from bot.display.buttons import alerts_button, consent_button, help_button, play_button
from bot.display.layout import Beside, Block, Button, Divider, Private, Public, Row, Style, Tone
from bot.display.markup import heading, small
from bot.display.solo.games import most_pressing_first, open_game
from bot.display.standings.boards import leaderboard_button
from bot.display.taps import Action, Tap
from bot.language.words import Words
from bot.tables.views import TableView

_WAITING_SHOWN = 3


def greeting(words: Words) -> Public:
    """No button names a table or a day, so the card can stay pinned for ever."""
    rest = words.say(
        "For the rules, leaderboard, game nights and set-up, tap Help or type `/help`."
    )
    return Public(
        [
            *_ways_to_play(words, alerts_button(words)),
            Divider(),
            Beside(small(rest), help_button(words)),
        ],
        Tone.TABLE,
    )


def help_card(
    words: Words,
    tables: Sequence[TableView],
    user_id: int,
    *,
    within_reach: Collection[int],
    in_a_server: bool,
    nights: bool,
    admin: bool,
) -> Private:
    """`within_reach` has the ids of the tables whose Play button would work in this channel.

    With `nights`, the reader may open a game night here, or one is under way.
    """
    waiting: list[Block] = []
    for table in most_pressing_first(tables, user_id):
        if table.person_to_move == user_id and len(waiting) < _WAITING_SHOWN:
            line = open_game(words, table, user_id)
            playable = table.id in within_reach
            waiting.append(Beside(line, play_button(words, table.id)) if playable else line)
    night = Button(words.say("Game night"), Tap(Action.OFFER_NIGHT)) if nights else None
    results = [
        leaderboard_button(words) if in_a_server else None,
        Button(words.say("Your stats"), Tap(Action.STATS)),
        Button(words.say("Your games"), Tap(Action.GAMES)),
        Button(words.say("Review a game"), Tap(Action.REVIEW)),
        Button(words.say("Past nights"), Tap(Action.PAST_NIGHTS)) if in_a_server else None,
    ]
    choices = [
        Button(words.say("Rules"), Tap(Action.RULES)),
        Button(words.say("Your settings"), Tap(Action.SETTINGS)),
        consent_button(words) if in_a_server else None,
        Button(words.say("Set up the server"), Tap(Action.SET_UP)) if admin else None,
    ]
    return Private(
        [
            *waiting,
            Divider() if waiting else None,
            *_ways_to_play(words, night),
            words.say("**Games and results**"),
            _row(*results),
            Divider(),
            _row(*choices),
        ],
        Tone.YOUR_TURN if waiting else Tone.TABLE,
    )


def _ways_to_play(words: Words, with_friends: Button | None) -> list[Block]:
    return [
        heading("🐟 Backstab Fish"),
        words.say(
            "A sharper Go Fish for 4 to 10 players, where asking shows what you hold. "
            "With fewer than 4, computers join in."
        ),
        Divider(),
        words.say("**With friends**, in this channel"),
        _row(Button(words.say("Start a table"), Tap(Action.START), Style.MAIN), with_friends),
        words.say("**On your own**, in private"),
        small(words.say("Daily is a challenge: the same cards for everyone, once a day.")),
        _row(
            Button(words.say("Learn"), Tap(Action.LEARN)),
            Button(words.say("Solo"), Tap(Action.SOLO)),
            Button(words.say("Daily"), Tap(Action.DAILY)),
        ),
    ]


def _row(*buttons: Button | None) -> Row:
    return Row(list(filter(None, buttons)))

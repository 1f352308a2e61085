"""The card that greets a server and answers `/help`, and the page behind it."""

from collections.abc import Collection, Sequence

from bot.display.buttons import play_button
from bot.display.layout import Beside, Block, Button, Divider, Private, Public, Row, Style, Tone
from bot.display.markup import heading, small
from bot.display.solo.games import most_pressing_first, open_game
from bot.display.taps import Action, Tap
from bot.language.words import Words
from bot.tables.views import TableView

_WAITING_SHOWN = 3


def greeting(words: Words) -> Public:
    """No button names a table or a day, so the card can stay pinned for ever."""
    return Public([*_card(words), small(words.say("`/help` shows this card again."))], Tone.TABLE)


def help_card(
    words: Words,
    tables: Sequence[TableView],
    user_id: int,
    *,
    within_reach: Collection[int],
    admin: bool,
) -> Private:
    """`within_reach` has the ids of the tables whose Play button would work in this channel."""
    waiting: list[Block] = []
    for table in most_pressing_first(tables, user_id):
        if table.person_to_move == user_id and len(waiting) < _WAITING_SHOWN:
            line = open_game(words, table, user_id)
            playable = table.id in within_reach
            waiting.append(Beside(line, play_button(words, table.id)) if playable else line)
    return Private(
        [*waiting, Divider() if waiting else None, *_card(words), *_set_up(words, admin)],
        Tone.YOUR_TURN if waiting else Tone.TABLE,
    )


def more(words: Words, *, in_a_server: bool, admin: bool) -> Private:
    def button(label: str, action: Action, detail: str = "") -> Button:
        return Button(label, Tap(action, detail=detail))

    rows: list[list[Button | None]] = [
        [
            button(words.say("Rules"), Action.RULES),
            button(words.say("Standings"), Action.LEADERBOARD, "all") if in_a_server else None,
            button(words.say("Settings"), Action.SETTINGS),
        ],
        [
            button(words.say("Your games"), Action.GAMES),
            button(words.say("Your stats"), Action.STATS),
        ],
        [
            button(words.say("Review"), Action.REVIEW),
            button(words.say("Past nights"), Action.PAST_NIGHTS) if in_a_server else None,
        ],
        [button(words.say("Erase my data"), Action.OFFER_FORGET)],
    ]
    return Private(
        [
            heading("🐟 Backstab Fish"),
            *(Row(list(filter(None, row))) for row in rows),
            *_set_up(words, admin),
        ],
        Tone.QUIET,
    )


def _card(words: Words) -> list[Block]:
    return [
        heading("🐟 Backstab Fish"),
        words.say(
            "A sharper Go Fish for 4 to 10, where asking shows what you hold. "
            "Computers fill any empty seats."
        ),
        Row([Button(words.say("Start a table"), Tap(Action.START), Style.MAIN)]),
        Row(
            [
                Button(words.say("Learn"), Tap(Action.LEARN)),
                Button(words.say("Solo"), Tap(Action.SOLO)),
                Button(words.say("Daily"), Tap(Action.DAILY)),
                Button(words.say("More"), Tap(Action.HELP)),
            ]
        ),
    ]


def _set_up(words: Words, admin: bool) -> list[Block]:
    about = small(words.say("For admins: this server's default rules, clock and language."))
    button = Button(words.say("Set up"), Tap(Action.SET_UP))
    return [Divider(), Beside(about, button)] if admin else []

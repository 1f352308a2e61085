"""The private panel: what happened to you, your hand, and whatever you can do now."""

from dataclasses import replace
from itertools import islice

from bot.display.layout import Block, Button, Private, Row, Secret, Style, Tone, small
from bot.display.names import bold, unmarked
from bot.display.night_taps import way_back
from bot.display.solo.lesson import coach
from bot.display.table.choosing import Chooser, standings_line
from bot.display.table.hand import hand_picture, hand_text, recap_text
from bot.display.table.live import (
    history_button,
    looking_buttons,
    overview,
    play_button,
    resume_button,
    time_left,
)
from bot.display.table.story import event_line
from bot.display.taps import Action, Draft, Tap
from bot.language.words import Words, phrase
from bot.tables.table import Kind, Stage
from bot.tables.views import PlayerView, TableView
from game.events import Asked

_OTHERS_ASKS = 2
# A private game has no table to look at.
_OTHERS_ASKS_IN_PRIVATE = 3
_BLANK = Draft()

DOES_NOT_COUNT = phrase("This game began without you, so it won't count in your standings.")


def panel(
    words: Words,
    player: PlayerView,
    draft: Draft = _BLANK,
    notice: str | None = None,
    *,
    awake_until: float = float("inf"),
) -> Private:
    """A countdown is shown only if the panel will be awake to take it down."""
    table = unmarked(player.table)
    player = replace(player, table=table)
    recap = recap_text(words, player)
    if table.stage is Stage.CLOSED:
        return Private([notice, recap, words.say("**The game is over.**")], Tone.QUIET)
    top = [notice, recap, *_others_asks(words, player), time_left(words, table, warning_only=True)]
    hand: list[Secret | str | None] = [
        hand_picture(words, player.own),
        hand_text(words, player.own),
    ]
    if table.kind is Kind.LESSON:
        hand.append(coach(words, player, draft))
    if not player.to_move:
        return Private([*top, *hand, *_waiting(words, player)], Tone.QUIET)
    ends = table.turn_ends if (table.turn_ends or 0) < awake_until else None
    return Private([*top, *hand, *Chooser(words, player, ends).blocks(draft)], Tone.YOUR_TURN)


def asleep(words: Words, table: TableView) -> Private:
    """What is left of a panel that can no longer update itself."""
    text = small(words.say("💤 Tap Play to see your hand again."))
    return Private([text, Row([play_button(words, table)])], Tone.QUIET)


def watching(
    words: Words,
    table: TableView,
    notice: str | None,
    *,
    seat_free: bool,
    late: bool,
    waiting: bool,
) -> Private:
    """For someone who has no seat."""
    seat = Button(words.say("Take a seat"), Tap(Action.TAKE_SEAT, table.id), Style.MAIN)
    if not table.dealt:
        text = notice or words.say("You're not in this game yet.")
        return Private([text, Row([seat]) if seat_free else None], Tone.QUIET)
    if waiting:
        status = words.say("You have a seat at the next game here, if it opens in a few hours.")
        next_game = Button(words.say("Give it up"), Tap(Action.NEXT_GAME, table.id, detail="off"))
    else:
        status = words.say("You're watching.")
        next_game = Button(
            words.say("Seat me next game"), Tap(Action.NEXT_GAME, table.id, detail="on")
        )
    if table.kind is Kind.NIGHT:
        next_game = way_back(words, table.occasion)
    return Private(
        [
            notice,
            status,
            *overview(words, replace(table, turn_ends=None)),
            Row([next_game, history_button(words, table)]),
            small(words.say(DOES_NOT_COUNT)) if seat_free and late else None,
            Row([seat]) if seat_free else None,
        ],
        Tone.QUIET,
    )


def _others_asks(words: Words, player: PlayerView) -> list[str]:
    """The latest asks since the player's own turn, which the recap leaves out."""
    story, me, told = player.table.story, player.own.seat, list[str]()
    most = 0 if player.to_move else _OTHERS_ASKS
    most = _OTHERS_ASKS_IN_PRIVATE if player.table.kind.is_private else most
    asks = (move for move in story.game.backwards() if isinstance(move.events[0], Asked))
    for move in islice(asks, most + 1):
        ask = move.events[0]
        if move.seat == me or len(told) == most:
            break
        if isinstance(ask, Asked) and ask.target != me:
            told.append(small(event_line(words, story, move.number, ask) or ""))
    return told[::-1]


def _waiting(words: Words, player: PlayerView) -> list[Block]:
    table = player.table
    buttons = looking_buttons(words, table)
    if table.stage is Stage.PAUSED:
        prompt, buttons = words.say("⏸️ **Paused**"), [resume_button(words, table), *buttons]
    else:
        prompt = words.say("{who} is playing…", who=bold(table.labels[table.game.turn or 0]))
    return [prompt, standings_line(words, player), Row(buttons)]

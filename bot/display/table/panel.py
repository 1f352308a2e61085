"""The private panel: what happened to you, your hand, and whatever you can do now."""

from collections.abc import Sequence
from dataclasses import replace

from bot.display.buttons import (
    help_button,
    history_button,
    menu_button,
    night_button,
    play_button,
    resume_button,
)
from bot.display.layout import Button, Divider, Private, Row, Secret, Style, Tone
from bot.display.markup import heading, moment, small
from bot.display.names import escape
from bot.display.table.asking import position
from bot.display.table.choosing import Chooser
from bot.display.table.hand import own_hand, seats_seen_by
from bot.display.table.live import overview, runs_out, time_left
from bot.display.table.news import news
from bot.display.table.result import how_it_ended
from bot.display.taps import Action, Draft, Tap
from bot.language.words import Words, phrase
from bot.standings.verdicts import Verdict
from bot.tables.seating import Cost
from bot.tables.table import Stage
from bot.tables.views import PlayerView, TableView

DOES_NOT_COUNT = phrase("This game began without you, so it won't count in your standings.")
STILL_LAST = phrase("You're back, but your seat had already moved, so you still **come last**.")

_BLANK = Draft()
_COSTS = {
    Cost.NOTHING: phrase("You've left the table."),
    Cost.RESULT_STANDS: phrase("You've left. Your hand was finished, so your result stands."),
    Cost.LAST_UNLESS_BACK_SOON: phrase(
        "You've left, so you will **come last** in this game. "
        "Come back before your seat moves, and that is undone."
    ),
    Cost.LAST: phrase("You've left, so you will **come last** in this game."),
    Cost.KICKED: phrase("You were kicked from this game. You can join the next one."),
}


def panel(
    words: Words,
    player: PlayerView,
    draft: Draft = _BLANK,
    advice: str | None = None,
    *,
    awake_until: float | None = None,
    verdicts: Sequence[Verdict] = (),
) -> Private:
    """`advice` is what the lesson has to say. `awake_until` is when the panel sleeps, if ever."""
    table, lately = player.table, news(words, player)
    if table.stage is Stage.CLOSED:
        return Private([lately, *how_it_ended(words, table, verdicts)], Tone.QUIET)
    if not player.to_move:
        return _waiting(words, player, lately)
    deadline = None
    if ends := table.turn_ends:
        # A countdown is shown only if the panel will be awake to take it down.
        fixed = words.say("Play by {when}.", when=moment(ends))
        stays_awake = awake_until is None or ends < awake_until
        deadline = small(runs_out(words, ends) if stays_awake else fixed)
    notes = [deadline, time_left(words, table, warning_only=True), advice]
    return Private(Chooser(words, player).screen(draft, news=[lately], notes=notes), Tone.YOUR_TURN)


def with_notice(message: Private, notice: str | None) -> Private:
    """It goes just above the hand, because the top of a tall panel may be off the screen."""
    parts = message.parts
    at = max((at + 1 for at, part in enumerate(parts) if isinstance(part, Divider)), default=0)
    return Private([*parts[:at], notice, *parts[at:]], message.tone) if notice else message


def asleep(words: Words, table_id: int) -> Private:
    """What is left of a panel that can no longer update itself."""
    text = small(words.say("💤 Tap Play to see your hand again."))
    return Private([text, Row([play_button(words, table_id)])], Tone.QUIET)


def gone(words: Words, table_id: int, cost: Cost) -> Private:
    """The panel of someone who has left, or was kicked."""
    back = Button(words.say("Come back"), Tap(Action.TAKE_SEAT, table_id), Style.MAIN)
    onward = back if cost is Cost.LAST_UNLESS_BACK_SOON else help_button(words)
    return Private([words.say(_COSTS[cost]), Row([onward])], Tone.QUIET)


def watching(
    words: Words,
    table: TableView,
    notice: str | None,
    *,
    seat_free: bool,
    late: bool,
    waiting: bool,
    cost: Cost | None = None,
) -> Private:
    """For someone who has no seat. If they had one, `cost` is what became of their result."""
    label = words.say("Come back") if cost else words.say("Take a seat")
    seat = Button(label, Tap(Action.TAKE_SEAT, table.id), Style.MAIN)
    # What became of their result replaces any general notice.
    notice = words.say(_COSTS[cost]) if cost else notice
    if not table.dealt:
        text = notice or words.say("You're not in this game yet.")
        return Private([text, Row([seat]) if seat_free else None], Tone.QUIET)
    if waiting:
        status = words.say("I'll invite you to the next game here, if it opens in a few hours.")
        next_game = Button(
            words.say("Don't invite me next game"), Tap(Action.NEXT_GAME, table.id, detail="off")
        )
    else:
        status = words.say("You're watching.")
        next_game = Button(
            words.say("Invite me next game"), Tap(Action.NEXT_GAME, table.id, detail="on")
        )
    if table.night_id:
        next_game = night_button(words, table.night_id)
    return Private(
        [
            notice,
            status,
            *overview(words, replace(table, turn_ends=None)),
            Row([next_game, history_button(words, table.id)]),
            small(words.say(DOES_NOT_COUNT)) if seat_free and late else None,
            Row([seat]) if seat_free else None,
        ],
        Tone.QUIET,
    )


def _waiting(words: Words, player: PlayerView, lately: Secret | None) -> Private:
    table, seats = player.table, seats_seen_by(words, player)
    buttons, where = [history_button(words, table.id), menu_button(words, table.id)], None
    if table.mode.private:
        title = words.say("{who}'s turn", who=escape(table.labels[table.game.turn or 0]))
        parts = position(seats, player.own, [lately])
        return Private([heading(title), *parts, Row(buttons)], Tone.QUIET)
    if table.seats[player.own.seat].away:
        title = words.say("You're away, so a stand-in plays for you")
        buttons = [Button(words.say("I'm back"), Tap(Action.PLAY, table.id), Style.MAIN)]
    elif table.stage is Stage.PAUSED:
        title, buttons = words.say("The game is paused"), [resume_button(words, table.id), *buttons]
        if ends := table.pause_ends:
            text = phrase("It goes on by itself at {when}, unless a player resumes it first.")
            where = small(words.say(text, when=moment(ends)))
    else:
        # To name whose turn it is, every panel would have to be edited at every turn.
        text = phrase("Wait for your turn") if player.own.hand else phrase("Wait for the result")
        title = words.say(text)
        where = small(words.say("The table in the channel shows whose turn it is."))
    hand = own_hand(seats, player.own)
    return Private([heading(title), where, lately, hand, Row(buttons)], Tone.QUIET)

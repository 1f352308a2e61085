"""The private panel: what happened to you, your hand, and whatever you can do now."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from bot.display.buttons import (
    history_button,
    more_button,
    night_button,
    play_button,
    resume_button,
)
from bot.display.layout import Block, Button, Divider, Private, Row, Secret, Style, Tone
from bot.display.markup import lines, moment, small, timestamp
from bot.display.names import bold, unmarked
from bot.display.table.asking import RANKS_A_ROW
from bot.display.table.choosing import Chooser
from bot.display.table.hand import own_hand, recap_lines, recap_text
from bot.display.table.live import overview, time_left
from bot.display.table.seats import CROWDED, opponent_lines, pile_line
from bot.display.table.story import event_line
from bot.display.taps import Action, Draft, Tap
from bot.language.words import Words, phrase
from bot.tables.seating import Cost
from bot.tables.table import Stage
from bot.tables.views import PlayerView, TableView
from game.events import Asked

DOES_NOT_COUNT = phrase("This game began without you, so it won't count in your standings.")
STILL_LAST = phrase("You're back, but your seat had already moved, so you still **come last**.")

_BLANK = Draft()
_LINES_OF_NEWS = 2
_OTHERS_ASKS = 2
"""A private game tells so many, since it has no table to look at."""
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
    awake_until: float = float("inf"),
) -> Private:
    """`advice` is what the lesson has to say."""
    table = unmarked(player.table)
    player = replace(player, table=table)
    if table.stage is Stage.CLOSED:
        return Private([recap_text(words, player), words.say("**The game is over.**")], Tone.QUIET)
    if not player.to_move and not table.mode.private:
        # This changes only when something happens to its reader.
        parts = [recap_text(words, player), *own_hand(words, player), *_waiting(words, player)]
        return Private(parts, Tone.QUIET)
    if not table.mode.private:
        player = _without_old_news(player)
    # A phone has room for more only at a small table, with one row of ranks and little news.
    roomy = (
        len(table.seats) < CROWDED
        and len(player.legal.ranks) <= RANKS_A_ROW
        and len(player.recap) <= _LINES_OF_NEWS
    )
    position: list[Block | Secret | None] = [
        *opponent_lines(words, table.game, table.proven, table.labels, player.own.seat),
        pile_line(words, table.game),
        Divider() if roomy else None,
        _news(words, player, _OTHERS_ASKS * table.mode.private - (not roomy)),
        *own_hand(words, player),
        time_left(words, table, warning_only=True),
        advice,
    ]
    if not player.to_move:
        playing = words.say("{who} is playing…", who=bold(table.labels[table.game.turn or 0]))
        buttons = [history_button(words, table.id), more_button(words, table.id)]
        return Private([*position, playing, Row(buttons)], Tone.QUIET)
    deadline = None
    if ends := table.turn_ends:
        # A countdown is shown only if the panel will be awake to take it down.
        deadline = (timestamp if ends < awake_until else moment)(ends)
    return Private([*position, *Chooser(words, player, deadline).blocks(draft)], Tone.YOUR_TURN)


def with_notice(message: Private, notice: str | None) -> Private:
    return Private([notice, *message.parts], message.tone) if notice else message


def asleep(words: Words, table_id: int) -> Private:
    """What is left of a panel that can no longer update itself."""
    text = small(words.say("💤 Tap Play to see your hand again."))
    return Private([text, Row([play_button(words, table_id)])], Tone.QUIET)


def gone(words: Words, table_id: int, cost: Cost) -> Private:
    """The panel of someone who has left, or was kicked."""
    back = Button(words.say("Come back"), Tap(Action.TAKE_SEAT, table_id), Style.MAIN)
    offer = Row([back]) if cost is Cost.LAST_UNLESS_BACK_SOON else None
    return Private([words.say(_COSTS[cost]), offer], Tone.QUIET)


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


def _without_old_news(player: PlayerView) -> PlayerView:
    """Where much has happened since, a player is not told again how their own last ask went."""
    if len(player.recap) <= _LINES_OF_NEWS or not player.own.may_ask:
        return player
    ask = player.recap[0].event
    is_own = isinstance(ask, Asked) and ask.seat == player.own.seat
    return replace(player, recap=player.recap[is_own:])


def _news(words: Words, player: PlayerView, others_asks: int) -> Secret | None:
    """What happened to the player, in order, with some of the others' latest asks."""
    told = [*islice(_others_asks(words, player), max(0, others_asks)), *recap_lines(words, player)]
    told.sort(key=lambda each: each[0])
    if not told:
        return None
    *earlier, last = (line for _, line in told)
    return Secret(
        lines(*map(small, earlier), small(last) if len(player.table.seats) >= CROWDED else last)
    )


def _others_asks(words: Words, player: PlayerView) -> Iterator[tuple[int, str]]:
    story, me = player.table.story, player.own.seat
    since = story.game.played(player.recap[0].move if player.recap else 0)
    yield from (
        (move.number, event_line(words, story, move.number, ask) or "")
        for move in reversed(since)
        if isinstance(ask := move.events[0], Asked) and me not in (ask.seat, ask.target)
    )


def _waiting(words: Words, player: PlayerView) -> list[Block]:
    table = player.table
    if table.seats[player.own.seat].away:
        back = Button(words.say("I'm back"), Tap(Action.PLAY, table.id), Style.MAIN)
        return [words.say("💤 **You're away**, so a stand-in plays for you."), Row([back])]
    if table.stage is Stage.PAUSED:
        return [words.say("⏸️ **Paused**"), Row([resume_button(words, table.id)])]
    return [small(words.say("Waiting for your turn…"))] if player.own.hand else []

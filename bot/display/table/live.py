"""What everyone in the channel sees of a game: the deal, the live table and the ping."""

from math import ceil

from bot.config.timings import MINUTE
from bot.display.buttons import (
    alerts_button,
    history_button,
    menu_button,
    night_button,
    play_button,
    resume_button,
)
from bot.display.layout import Block, Button, Divider, Public, Row, Style, Tone
from bot.display.markup import heading, lines, moment, small, timestamp
from bot.display.names import bold, escape, seat_name
from bot.display.table import setup
from bot.display.table.seats import Seats
from bot.display.table.story import latest, table_event_line
from bot.display.taps import LIVE_TABLE, PING, Action, Tap
from bot.language.words import Words, phrase
from bot.tables.events import TableEventKind
from bot.tables.table import Stage
from bot.tables.views import TableView
from game.events import Asked

_HASH_SHOWN = 32
"""Half of the hash is enough to check the deck, and fits on one line of a phone."""
_NEAR_THE_END = 2


def deal(words: Words, table: TableView, shuffle_hash: str) -> Public:
    """It is never edited again, so the hash in it stands as a promise."""
    names = words.listed([escape(name) for name in table.labels])
    return Public(
        [
            words.say("🐟 **Dealt** to {names}", names=names),
            small(setup.summary(words, table.setup)),
            small(words.say("To check the shuffle afterwards:")),
            small(f"||{shuffle_hash[:_HASH_SHOWN]}||"),
        ],
        Tone.QUIET,
    )


def live_table(words: Words, table: TableView) -> Public:
    paused = table.stage is Stage.PAUSED
    buttons = [
        play_button(words, table.id, LIVE_TABLE),
        history_button(words, table.id),
        menu_button(words, table.id),
    ]
    vote, urgent = None, [resume_button(words, table.id)] if paused else []
    if needed := table.votes_needed:
        vote = words.say_n(
            "✋ {n} more vote stops the game", "✋ {n} more votes stop the game", needed
        )
        urgent.append(Button(words.say("Vote to stop"), Tap(Action.OFFER_STOP, table.id)))
    return Public(
        [*overview(words, table), Row(buttons), vote, Row(urgent) if urgent else None],
        Tone.QUIET if paused else Tone.TABLE,
    )


def overview(words: Words, table: TableView) -> list[Block]:
    seats = Seats(words, table.game, table.labels, table.proven)
    rows = (
        ("👉 " if seat == table.game.turn else "") + seats.row(seat, away=occupant.away)
        for seat, occupant in enumerate(table.seats)
    )
    ends = small(runs_out(words, table.turn_ends)) if table.turn_ends else None
    if table.pause_ends:
        text = phrase("It goes on by itself at {when}, unless a player resumes it first.")
        ends = small(words.say(text, when=moment(table.pause_ends)))
    head = lines(heading(_whose_turn(words, table)), ends, time_left(words, table), *rows)
    *earlier, last = latest(words, table.story) or [""]
    return [lines(head, *seats.progress()), Divider(), lines(*map(small, earlier), last)]


def runs_out(words: Words, when: float) -> str:
    return words.say("Time runs out {when}", when=timestamp(when))


def table_in_brief(words: Words, table: TableView) -> Public:
    """This stands in for a table that cannot be laid out or is refused, so that play goes on."""
    sorry = words.say("⚠️ I couldn't draw the table this time.")
    if table.stage is Stage.CLOSED:
        return Public([sorry], Tone.QUIET)
    if table.dealt:
        return Public([sorry, Row([play_button(words, table.id, LIVE_TABLE)])], Tone.QUIET)
    join = Button(words.say("Join"), Tap(Action.JOIN, table.id), Style.MAIN)
    deal = Button(words.say("Deal"), Tap(Action.DEAL, table.id), Style.GO)
    return Public([sorry, Row([join, deal])], Tone.QUIET)


def closed(words: Words, table: TableView) -> Public:
    """A table that ended with no result."""
    if table.night_id:
        back = Row([night_button(words, table.night_id)])
        return Public([table_event_line(words, table.events[-1]), back], Tone.QUIET)
    void = words.say("It counts for nothing.") if table.dealt else None
    again = small(words.say("`/fish start` opens a new game."))
    nobody_came = not table.dealt and table.events[-1].what is TableEventKind.IDLE
    offer = Row([alerts_button(words)]) if nobody_came else None
    return Public([table_event_line(words, table.events[-1]), void, again, offer], Tone.QUIET)


def turn_ping(words: Words, table: TableView, *, ping: bool) -> Public:
    """A classic message with no markup, because it is read as a push notification."""
    seat = table.game.turn or 0
    who = f"<@{table.person_to_move}>" if ping else bold(table.labels[seat])
    text = words.say("{who}, your turn in Backstab Fish!", who=who)
    if table.reminded:
        text = words.say("⏰ {who}, your time is nearly up in Backstab Fish!", who=who)
    reason = _why(words, table)
    play = Row([play_button(words, table.id, PING)])
    return Public([f"{text} {reason}" if reason else text, play])


def _whose_turn(words: Words, table: TableView) -> str:
    if table.stage is Stage.PAUSED:
        return words.say("The game is paused")
    return words.say("{who}'s turn", who=escape(seat_name(table.labels, table.game.turn or 0)))


def time_left(words: Words, table: TableView, *, warning_only: bool = False) -> str | None:
    """Said as "within", which stays true while the table waits for the next move."""
    if table.time_left is None:
        return None
    if table.time_left <= 0:
        return words.say("⌛ **Time is up: this is the last turn**")
    minutes = ceil(table.time_left / MINUTE)
    left = words.say_n(
        "The game ends within {n} minute", "The game ends within {n} minutes", minutes
    )
    if minutes <= _NEAR_THE_END:
        return f"⌛ **{left}**"
    return None if warning_only else small(left)


def _why(words: Words, table: TableView) -> str | None:
    moves = table.game.backwards()
    move = next((each for each in moves if isinstance(each.events[0], Asked)), None)
    ask = move.events[0] if move else None
    if not move or not isinstance(ask, Asked) or ask.target != table.game.turn:
        return None
    who, cards = (
        escape(table.story.label_at(ask.seat, move.number)),
        words.cards(ask.count, ask.rank),
    )
    if ask.got:
        return words.say("{who} took {cards} from you.", who=who, cards=cards)
    return words.say("{who} asked you for {cards} and missed.", who=who, cards=cards)

"""What everyone in the channel sees of a game: the deal, the live table and the call to play."""

from collections import Counter
from math import ceil

from bot.config.tuning import MINUTE
from bot.display.layout import (
    Block,
    Button,
    Divider,
    Public,
    Row,
    Style,
    Tone,
    lines,
    small,
    timestamp,
)
from bot.display.names import bold, escape
from bot.display.night_taps import way_back
from bot.display.table import setup
from bot.display.table.story import latest, note_line
from bot.display.taps import CALL, LIVE_TABLE, Action, Tap
from bot.language.words import Words
from bot.tables.table import Kind, Stage
from bot.tables.views import TableView
from game.cards import RANKS
from game.events import Asked

_LATEST = 4
_NEAR_THE_END = 2


def deal(words: Words, table: TableView, shuffle_hash: str) -> Public:
    """It is never edited again, so the hash in it stands as a promise."""
    names = words.listed([escape(name) for name in table.labels])
    return Public(
        [
            words.say("🐟 **Dealt** to {names}", names=names),
            small(setup.summary(words, table.setup)),
            small(words.say("Shuffle: {hash}", hash=f"||{shuffle_hash}||")),
        ],
        Tone.QUIET,
    )


def live_table(words: Words, table: TableView) -> Public:
    tone = Tone.QUIET if table.stage is Stage.PAUSED else Tone.TABLE
    buttons = [play_button(words, table, LIVE_TABLE), *looking_buttons(words, table)]
    urgent = [resume_button(words, table)] if table.stage is Stage.PAUSED else []
    if table.stop_votes:
        urgent.append(Button(words.say("Vote to stop"), Tap.at(table, Action.OFFER_STOP)))
    return Public([*overview(words, table), Row(buttons), Row(urgent) if urgent else None], tone)


def overview(words: Words, table: TableView) -> list[Block]:
    seats = [_seat(words, table, seat) for seat in range(len(table.seats))]
    *earlier, last = latest(words, table.story, _LATEST) or [""]
    head = lines(
        whose_turn(words, table),
        time_left(words, table),
        *seats,
        small(_pile_and_sets(words, table)),
    )
    return [head, Divider(), lines(*map(small, earlier), last)]


def table_in_brief(words: Words, table: TableView) -> Public:
    """What stands in for a table that cannot be laid out, so that the game goes on."""
    sorry = words.say("⚠️ I couldn't draw the table this time.")
    if table.stage is Stage.CLOSED:
        return Public([sorry], Tone.QUIET)
    return Public([sorry, Row([play_button(words, table, LIVE_TABLE)])], Tone.QUIET)


def closed(words: Words, table: TableView) -> Public:
    """A table that ended with no result."""
    if table.kind is Kind.NIGHT:
        back = Row([way_back(words, table.occasion)])
        return Public([note_line(words, table.events[-1]), back], Tone.QUIET)
    void = words.say("It counts for nothing.") if table.dealt else None
    again = small(words.say("`/fish start` opens a new game."))
    return Public([note_line(words, table.events[-1]), void, again], Tone.QUIET)


def call(words: Words, table: TableView, *, ping: bool) -> Public:
    """A classic message with no markup, because it is read as a push notification."""
    seat = table.game.turn or 0
    who = f"<@{table.person_to_move}>" if ping else bold(table.labels[seat])
    text = words.say("{who}, your turn in Backstab Fish!", who=who)
    if table.reminded:
        text = words.say("⏰ {who}, your time is nearly up in Backstab Fish!", who=who)
    reason = _why(words, table)
    return Public(
        [f"{text} {reason}" if reason else text, Row([play_button(words, table, CALL)])],
        ping=table.person_to_move if ping else None,
    )


def whose_turn(words: Words, table: TableView) -> str:
    if table.stage is Stage.PAUSED:
        return words.say("⏸️ **Paused**")
    turn = words.say("**{who}'s turn**", who=escape(table.labels[table.game.turn or 0]))
    return timed(words, turn, table.turn_ends)


def time_left(words: Words, table: TableView, *, warning_only: bool = False) -> str | None:
    """In whole minutes, which stay true enough until the next move, and never count on."""
    if table.time_left is None:
        return None
    if table.time_left <= 0:
        return words.say("⌛ **Time is up: this is the last turn**")
    minutes = ceil(table.time_left / MINUTE)
    if minutes <= _NEAR_THE_END:
        return words.say_n("⌛ **Under {n} minute left**", "⌛ **Under {n} minutes left**", minutes)
    left = words.say_n("⏳ {n} minute left", "⏳ {n} minutes left", minutes)
    return None if warning_only else small(left)


def timed(words: Words, prompt: str, ends: float | None) -> str:
    if ends is None:
        return prompt
    return " · ".join((prompt, words.say("ends {when}", when=timestamp(ends))))


def play_button(words: Words, table: TableView, place: str = "") -> Button:
    """Without the step, which would change the message at every move."""
    return Button(words.say("Play"), Tap(Action.PLAY, table.id, detail=place), Style.MAIN)


def resume_button(words: Words, table: TableView) -> Button:
    return Button(words.say("Resume"), Tap(Action.RESUME, table.id), Style.GO)


def history_button(words: Words, table: TableView) -> Button:
    return Button(words.say("History"), Tap(Action.HISTORY, table.id))


def looking_buttons(words: Words, table: TableView) -> list[Button]:
    return [history_button(words, table), Button(words.say("More"), Tap(Action.MORE, table.id))]


def _seat(words: Words, table: TableView, seat: int) -> str:
    game, occupant = table.game, table.seats[seat]
    size, playing = game.hand_sizes[seat], seat == game.turn
    name = (bold if playing else escape)(occupant.label) + (" 💤" if occupant.away else "")
    cards = words.hand_size(size) if size else words.say("out")
    return f"`{seat + 1}` {name} ⭐{len(game.sets[seat])} · {cards}{' 👈' if playing else ''}"


def _pile_and_sets(words: Words, table: TableView) -> str:
    laid = Counter(rank for sets in table.game.sets for rank in sets)
    pile = words.say("Pile {pile}", pile=table.game.pile)
    if not laid:
        return pile
    ranks = " ".join(words.index(rank) for rank in RANKS for _ in range(laid[rank]))
    return " · ".join((pile, words.say("Laid: {ranks}", ranks=ranks)))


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
    return words.say("{who} asked you for {cards}.", who=who, cards=cards)

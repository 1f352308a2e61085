"""What happened, a line for each ask, set or other event. It works from the public view alone."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from bot.display.layout import Button, Private, Row, Tone
from bot.display.markup import heading
from bot.display.names import escape, seat_name, without_mark
from bot.display.taps import Action, Tap
from bot.language.words import Words, phrase
from bot.tables.events import TableEvent, TableEventKind
from bot.tables.views import Story
from game.drama import Drama, drama
from game.events import Asked, Event, Laid, Refilled, TimeCalled, WentOut
from game.moves import Seat
from game.tenures import SeatTenure, holder, mover

# A page and a half must fit in a message, whatever people are called.
_PAGE = 12
_LATEST, _EARLIER_NOTABLES = 3, 2

_EVENTS = {
    TableEventKind.DEALT: phrase("The cards are dealt"),
    TableEventKind.TOOK_OVER: phrase("👋 {who} takes over from {computer}"),
    TableEventKind.LEFT: phrase("🚪 {who} left. {computer} plays their cards"),
    TableEventKind.KICKED: phrase("🚪 {who} was kicked. {computer} takes the seat"),
    TableEventKind.WENT_HOME: phrase("🚪 {who} has gone. Their hand was finished, so it stands"),
    TableEventKind.TIMED_OUT: phrase("⏰ {who} ran out of time."),
    TableEventKind.SKIPPED: phrase("⏰ {who} was skipped."),
    TableEventKind.AWAY: phrase("💤 {who} is away"),
    TableEventKind.BACK: phrase("👋 {who} is back"),
    TableEventKind.NEW_HOST: phrase("{who} is now the host"),
    TableEventKind.PAUSED: phrase("⏸️ {who} paused the game"),
    TableEventKind.ALL_AWAY: phrase("💤 Everyone is away"),
    TableEventKind.PAUSE_OVER: phrase("▶️ The pause is over"),
    TableEventKind.RESUMED: phrase("▶️ {who} resumed the game"),
    TableEventKind.STOP_VOTE: phrase("✋ {who} voted to stop"),
    TableEventKind.VOTE_LAPSED: phrase("The vote to stop has lapsed"),
    TableEventKind.DM_CLOSED: phrase("📪 I can't DM {who}. `/fish settings` turns DMs back on"),
    TableEventKind.NOTES_ON: phrase("{who} turned the shown cards face up."),
    TableEventKind.NOTES_OFF: phrase("{who} made this a memory game."),
    TableEventKind.STOPPED: phrase("🛑 The game was stopped."),
    TableEventKind.STOPPED_BY_MODERATOR: phrase("🛑 A moderator stopped the game."),
    TableEventKind.DESERTED: phrase("🛑 Everyone has left, so the table is closed."),
    TableEventKind.IDLE: phrase("🛑 Nobody was playing, so the table is closed."),
    TableEventKind.REPLACED: phrase("🛑 The abandoned table has made way for a new one."),
    TableEventKind.UNREACHABLE: phrase(
        "🛑 I could not reach this channel, so the table is closed."
    ),
    TableEventKind.LESSON_OVER: phrase("The lesson is over."),
    TableEventKind.BROKEN: phrase(
        "🛑 Sorry: this table is damaged, and I have had to set it aside."
    ),
}
_HITS = {
    None: phrase("{who} took {cards} from {target}."),
    Drama.SNATCH: phrase("🔪 **Snatched!** {who} took {cards} from {target}: a whole set."),
    Drama.BACKSTAB: phrase("🗡️ **Backstab!** {who} took {cards} back from {target}."),
}
_MISS = phrase("{who} asked {target} for {cards} and missed.")
_SETS = {
    None: phrase("{who} laid four {ranks}."),
    Drama.NEW_LEADER: phrase("{who} laid four {ranks}, and **took the lead**."),
    Drama.LEVEL: phrase("{who} laid four {ranks}, and **drew level** at the top."),
    Drama.UNCATCHABLE: phrase("{who} laid four {ranks}, and **can no longer be caught**."),
}
_MILESTONES = {
    Drama.PILE_RAN_OUT: phrase("**The pile has run out.**"),
    Drama.LAST_SETS: phrase("**The last three sets are in play.**"),
}


class Line(NamedTuple):
    move: int
    text: str
    event: Event | None = None
    notable: bool = False

    @property
    def is_an_ask(self) -> bool:
        return isinstance(self.event, Asked)


def story_lines(words: Words, story: Story, after: int = 0) -> list[Line]:
    """What happened after so many moves, in order."""
    moves = list(_moves(words, story, after))
    others = (Line(each.after, table_event_line(words, each)) for each in story.events)
    return sorted(
        [*moves, *(each for each in others if each.move >= after)], key=lambda line: line.move
    )


def latest(words: Words, story: Story) -> list[str]:
    """The last few lines. A run of computers' turns is shown as one, so it must bury no drama."""
    asks = (move for move in story.game.backwards() if isinstance(move.events[0], Asked))
    since = 0
    for seen, move in enumerate(asks, start=1):
        maker = mover(story.tenures, move.seat, move.number)
        if not since and maker and not maker.computer:
            since = move.number
        if since and seen >= _LATEST:
            told = story_lines(words, story, move.number - 1)
            break
    else:
        told = story_lines(words, story)
    buried = [line for line in told[:-_LATEST] if line.notable and line.move >= since]
    return [line.text for line in (*buried[-_EARLIER_NOTABLES:], *told[-_LATEST:])]


def history(words: Words, story: Story, table_id: int, page: int | None, onward: Button) -> Private:
    """Pages count from the deal, so they stay put as play goes on. The default is the last."""
    turns = count(1)
    told = [
        words.say("Turn {turn}: {what}", turn=next(turns), what=line.text)
        if line.is_an_ask
        else line.text
        for line in story_lines(words, story)
    ]
    # A few lines are too little for a page, so they join the one before.
    last = max(0, len(told) - _PAGE // 2) // _PAGE
    page = last if page is None else min(page, last)

    def turn(label: str, to: int, which: str) -> Button:
        return Button(label, Tap(Action.HISTORY, table_id, page=to, detail=which))

    buttons = [turn(words.say("From the deal"), 0, "first")] if page > 1 else []
    buttons += [turn(words.say("Earlier"), page - 1, "earlier")] if page else []
    buttons += [turn(words.say("Later"), page + 1, "later")] if page < last else []
    return Private(
        [
            heading(words.say("History")),
            *told[page * _PAGE :][: _PAGE if page < last else None],
            Row(buttons) if buttons else None,
            Row([onward]),
        ],
        Tone.QUIET,
    )


def table_event_line(words: Words, event: TableEvent) -> str:
    who, computer = escape(event.who), escape(event.computer)
    return words.say(_EVENTS[event.what], who=who, computer=computer)


def name_of(story: Story, tenure: SeatTenure) -> str:
    """What a sentence calls someone. It is the name on their row, without a computer's mark."""
    return escape(without_mark(seat_name(story.labels, tenure.seat, story.label_of(tenure))))


def name_at(words: Words, story: Story, seat: Seat, move: int, *, moving: bool = False) -> str:
    """Who held a seat at that move or, if they are `moving`, who made the move for it."""
    name = name_of(story, holder(story.tenures, seat, move))
    stood_in = moving and not mover(story.tenures, seat, move)
    return words.say("{who}'s stand-in", who=name) if stood_in else name


def _moves(words: Words, story: Story, after: int) -> Iterator[Line]:
    moments = drama(story.game)
    for move in story.game.played(after):
        kinds = moments.get(move.number, [])
        own = next((kind for kind in kinds if kind not in _MILESTONES), None)
        for at, event in enumerate(move.events):
            moment = None if at else own
            if text := _sentence(words, story, move.number, event, moment):
                yield Line(move.number, text, event, notable=moment is not None)
        # Nothing is still to come in a move that ends the game.
        if not (story.game.finish and move.number == story.game.moves):
            milestones = (_MILESTONES[kind] for kind in kinds if kind in _MILESTONES)
            yield from (Line(move.number, words.say(each), notable=True) for each in milestones)


def _sentence(
    words: Words, story: Story, move: int, event: Event, moment: Drama | None
) -> str | None:
    def name(seat: Seat, *, moving: bool = False) -> str:
        return name_at(words, story, seat, move, moving=moving)

    match event:
        case Asked(seat, target, count, rank, got):
            text, cards = _HITS[moment] if got else _MISS, words.cards(count, rank)
            return words.say(text, who=name(seat, moving=True), target=name(target), cards=cards)
        case Laid(seat, rank):
            return words.say(_SETS[moment], who=name(seat, moving=True), ranks=words.ranks(rank))
        case Refilled(seat, count):
            text = phrase("{who} ran out of cards, and drew {cards}.")
            return words.say(text, who=name(seat), cards=words.hand_size(count))
        case TimeCalled():
            return words.say("⌛ Time is called")
        case WentOut(seat):
            return words.say("{who} is out of cards.", who=name(seat))
    return None

"""What happened, a line for each ask, set or other event. It works from the public view alone."""

from collections.abc import Iterator
from itertools import count, islice

from bot.display.layout import Button, Private, Row, Tone
from bot.display.markup import heading, small
from bot.display.names import escape
from bot.display.taps import Action, Tap
from bot.language.words import Words, phrase
from bot.tables.events import TableEvent, TableEventKind
from bot.tables.views import Story
from game.drama import Drama, drama
from game.events import Asked, Event, Laid, Refilled, TimeCalled, WentOut

# Few enough for any page to fit in a message, whatever people are called.
_PAGE = 12

_EVENTS = {
    TableEventKind.DEALT: phrase("The cards are dealt"),
    TableEventKind.TOOK_OVER: phrase("👋 {who} takes over from {computer}"),
    TableEventKind.LEFT: phrase("🚪 {who} left. {computer} plays their cards"),
    TableEventKind.KICKED: phrase("🚪 {who} was kicked. {computer} plays their cards"),
    TableEventKind.WENT_HOME: phrase("🚪 {who} has gone. Their hand was finished, so it stands"),
    TableEventKind.TIMED_OUT: phrase("⏰ {who} ran out of time, so a stand-in played"),
    TableEventKind.SKIPPED: phrase("⏰ {who} was skipped, so a stand-in played"),
    TableEventKind.AWAY: phrase("💤 {who} is away"),
    TableEventKind.BACK: phrase("👋 {who} is back"),
    TableEventKind.NEW_HOST: phrase("{who} is now the host"),
    TableEventKind.PAUSED: phrase("⏸️ {who} paused the game"),
    TableEventKind.ALL_AWAY: phrase("💤 Everyone is away"),
    TableEventKind.RESUMED: phrase("▶️ {who} resumed the game"),
    TableEventKind.STOP_VOTE: phrase("✋ {who} voted to stop"),
    TableEventKind.VOTE_LAPSED: phrase("The vote to stop has lapsed"),
    TableEventKind.DM_CLOSED: phrase("📪 I can't DM {who}. `/fish settings` turns DMs back on"),
    TableEventKind.NOTES_ON: phrase("{who} turned proven cards face up"),
    TableEventKind.NOTES_OFF: phrase("{who} turned proven cards face down"),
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
    None: phrase("{asker} took {cards} from {target}"),
    Drama.SNATCH: phrase("🔪 **{asker} snatched {cards} from {target}**, a whole set!"),
    Drama.REVENGE: phrase("🗡️ **Revenge!** {asker} took {cards} back from {target}"),
}


def latest(words: Words, story: Story, most: int) -> list[str]:
    return [line for _, line in islice(_backwards(words, story), most)][::-1]


def history(words: Words, story: Story, table_id: int, page: int | None) -> Private:
    """Each ask has its turn's number. Pages count from the deal, and the default is the last."""
    told, turns = [], count(1)
    for is_an_ask, line in reversed(list(_backwards(words, story))):
        told.append(f"`{next(turns)}` {line}" if is_an_ask else line)
    last = max(0, len(told) - 1) // _PAGE
    page = last if page is None else min(page, last)

    def turn(label: str, to: int, which: str) -> Button:
        tap = Tap(Action.HISTORY, table_id, page=max(0, min(to, last)), detail=which)
        return Button(label, tap, enabled=tap.page != page)

    buttons = [
        turn(words.say("First"), 0, "first"),
        turn(words.say("Earlier"), page - 1, "earlier"),
        turn(words.say("Later"), page + 1, "later"),
    ]
    return Private(
        [
            heading(words.say("History")),
            *told[page * _PAGE : (page + 1) * _PAGE],
            small(words.say("Page {page} of {pages}", page=page + 1, pages=last + 1)),
            Row(buttons) if last else None,
        ],
        Tone.QUIET,
    )


def table_event_line(words: Words, event: TableEvent) -> str:
    who, computer = escape(event.who), escape(event.computer)
    return words.say(_EVENTS[event.what], who=who, computer=computer)


def event_line(
    words: Words, story: Story, move: int, event: Event, moment: Drama | None = None
) -> str | None:
    def name(seat: int) -> str:
        return escape(story.label_at(seat, move))

    match event:
        case Asked(seat, target, count, rank, got):
            text = _HITS[moment] if got else phrase("{asker} asked {target} for {cards}: go fish")
            cards = words.cards(count, rank)
            return words.say(text, asker=name(seat), target=name(target), cards=cards)
        case Laid(seat, rank) if moment is Drama.NEW_LEADER:
            text = phrase("👑 {who} laid four {ranks}, and **takes the lead**")
            return words.say(text, who=name(seat), ranks=words.ranks(rank))
        case Laid(seat, rank):
            return words.say("⭐ {who} laid four {ranks}", who=name(seat), ranks=words.ranks(rank))
        case Refilled(seat, count):
            text = phrase("{who} ran out, and drew {cards}")
            return words.say(text, who=name(seat), cards=words.hand_size(count))
        case TimeCalled():
            return words.say("⌛ Time is called")
        case WentOut(seat):
            return words.say("🏁 {who} is out of cards", who=name(seat))
    return None


def _backwards(words: Words, story: Story) -> Iterator[tuple[bool, str]]:
    """Each line, and whether it is an ask."""
    others, moments = list(story.events), drama(story.game)
    for move in story.game.backwards():
        while others and others[-1].after >= move.number:
            yield False, table_event_line(words, others.pop())
        for at, event in reversed(list(enumerate(move.events))):
            moment = None if at else moments.get(move.number)
            if line := event_line(words, story, move.number, event, moment):
                yield isinstance(event, Asked), line
    yield from ((False, table_event_line(words, event)) for event in reversed(others))

"""What happened, a line at a time. It works from the public view alone."""

from bot.display.names import bold, escape
from bot.language.words import Words, phrase
from bot.tables.news import Happening, Note
from bot.tables.views import TableView
from game.cards import SET_SIZE
from game.events import Asked, Event, Laid, Refilled, WentOut
from game.moves import Seat
from game.view import Played

_BACKSTABS = (
    phrase("Ouch."),
    phrase("Right between the fins."),
    phrase("So much for friendship."),
    phrase("Cold-blooded."),
)
_SNATCHES = (
    phrase("Et tu?"),
    phrase("Gutted."),
    phrase("Should have laid it."),
    phrase("Hook, line and sinker."),
)
_NOTES = {
    Happening.DEALT: phrase("🐟 The cards are dealt"),
    Happening.TOOK_OVER: phrase("👋 {who} takes over from {computer}."),
    Happening.LEFT: phrase("🚪 {who} left. {computer} plays their cards."),
    Happening.KICKED: phrase("🚪 {who} was kicked. {computer} plays their cards."),
    Happening.WENT_HOME: phrase("🚪 {who} has gone. Their hand was finished, so it stands."),
    Happening.TIMED_OUT: phrase("⏰ {who} ran out of time, so a stand-in played."),
    Happening.SKIPPED: phrase("⏰ {who} was skipped, so a stand-in played."),
    Happening.AWAY: phrase("💤 {who} is away. The stand-in plays on until they tap a button."),
    Happening.BACK: phrase("👋 {who} is back."),
    Happening.NEW_HOST: phrase("👑 {who} is now the host."),
    Happening.PAUSED: phrase("⏸️ {who} paused the game."),
    Happening.ALL_AWAY: phrase("💤 Everyone is away."),
    Happening.RESUMED: phrase("▶️ {who} resumed the game."),
    Happening.STOP_VOTE: phrase(
        "✋ {who} votes to stop the game. Votes still needed: **{votes}**."
    ),
    Happening.DM_CLOSED: phrase(
        "📪 I can't DM {who}, so their hand stays behind the Play button. "
        "`/fish settings` turns DMs back on."
    ),
    Happening.STOPPED: phrase("🛑 The game was stopped."),
    Happening.STOPPED_BY_MODERATOR: phrase("🛑 A moderator stopped the game."),
    Happening.DESERTED: phrase("🛑 Everyone has left, so the table is closed."),
    Happening.IDLE: phrase("🛑 Nobody was playing, so the table is closed."),
    Happening.REPLACED: phrase("🛑 The abandoned table has made way for a new one."),
    Happening.UNREACHABLE: phrase("🛑 I could not reach this channel, so the table is closed."),
    Happening.BROKEN: phrase("🛑 Sorry: this table is damaged, and I have had to set it aside."),
}


def note_line(words: Words, note: Note) -> str:
    who, computer = bold(note.who), bold(note.computer)
    return words.say(_NOTES[note.what], who=who, computer=computer, votes=note.votes_needed)


def move_lines(words: Words, table: TableView, move: Played) -> list[str]:
    return list(filter(None, (_line(words, table, move, at) for at in range(len(move.events)))))


def recalled(words: Words, table: TableView, move: Played, reader: Seat | None = None) -> str:
    """An earlier ask, in brief."""
    ask = move.events[0]
    assert isinstance(ask, Asked)
    if ask.seat == reader:
        took = phrase("You took {cards} from {target}")
        missed = phrase("You asked {target} for {cards}: go fish")
    elif ask.target == reader:
        took = phrase("{asker} took {cards} from you")
        missed = phrase("{asker} asked you for {cards}: go fish")
    else:
        took = phrase("{asker} took {cards} from {target}")
        missed = phrase("{asker} asked {target} for {cards}: go fish")
    asker, target = (escape(table.label_at(seat, move.number)) for seat in (ask.seat, ask.target))
    cards = words.cards(ask.count, ask.rank)
    return words.say(took if ask.got else missed, asker=asker, target=target, cards=cards)


def _line(words: Words, table: TableView, move: Played, at: int) -> str | None:
    def name(seat: Seat) -> str:
        return bold(table.label_at(seat, move.number))

    match event := move.events[at]:
        case Asked():
            return _ask_line(words, event, move.number, name(event.seat), name(event.target))
        case Laid(seat, rank):
            later: list[Event] = [*move.events[at + 1 :]]
            later += [each for then in table.game.played(move.number) for each in then.events]
            score = table.game.scores[seat]
            score -= sum(isinstance(each, Laid) and each.seat == seat for each in later)
            text = phrase("⭐ {who} laid four {ranks}: {sets}.")
            return words.say(text, who=name(seat), ranks=words.ranks(rank), sets=words.sets(score))
        case Refilled(seat, count):
            return words.say("🃏 {who} ran out of cards and drew {n}.", who=name(seat), n=count)
        case WentOut(seat):
            return words.say("🏁 {who} has no cards left, and is out.", who=name(seat))
    return None


def _ask_line(words: Words, ask: Asked, number: int, asker: str, target: str) -> str:
    # Only the count decides the tone. Breaking up a kept set with a small ask must not sound
    # different, or the wording would give away what the target held.
    quip = ""
    if not ask.got and ask.drew:
        text = phrase("🐟 {asker} asked {target} for {cards}. Go fish!")
    elif not ask.got:
        text = phrase("🐟 {asker} asked {target} for {cards}. Go fish! (No pile left.)")
    elif ask.count >= SET_SIZE:
        text = phrase("🔪 {asker} snatched {cards} from {target}, a whole set! {quip}")
        quip = words.say(_SNATCHES[number % len(_SNATCHES)])
    elif ask.count == SET_SIZE - 1:
        text = phrase("🗡️ {asker} backstabbed {target} for {cards}! {quip}")
        quip = words.say(_BACKSTABS[number % len(_BACKSTABS)])
    else:
        text = phrase("🎣 {asker} took {cards} from {target}.")
    cards = words.cards(ask.count, ask.rank)
    return words.say(text, asker=asker, target=target, cards=cards, quip=quip)

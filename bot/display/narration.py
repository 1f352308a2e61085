"""What happened, a line at a time. It works from the public view alone."""

from collections.abc import Sequence

from bot.display.names import bold, escape
from bot.tables.news import Happening, Note
from game.cards import SET_SIZE
from game.events import Asked, Laid, Refilled, WentOut
from game.moves import Seat
from game.view import PublicView
from game.words import cards, counted, plural

_BACKSTABS = ("Ouch.", "Right between the fins.", "So much for friendship.", "Cold-blooded.")
_SNATCHES = ("Et tu?", "Gutted.", "Should have laid it.", "Hook, line and sinker.")
_NOTES = {
    Happening.TOOK_OVER: "👋 {who} takes over from {other}.",
    Happening.LEFT: "🚪 {who} left. {other} plays their cards.",
    Happening.KICKED: "🚪 {who} was kicked. {other} plays their cards.",
    Happening.TIMED_OUT: "⏰ {who} ran out of time, so a stand-in played.",
    Happening.SKIPPED: "⏰ {who} was skipped, so a stand-in played.",
    Happening.AWAY: "💤 {who} is away. The stand-in plays on until they tap a button.",
    Happening.BACK: "👋 {who} is back.",
    Happening.NEW_HOST: "👑 {who} is now the host.",
    Happening.PAUSED: "⏸️ {who} paused the game.",
    Happening.ALL_AWAY: "💤 Everyone is away.",
    Happening.RESUMED: "▶️ {who} resumed the game.",
    Happening.STOP_VOTE: "✋ {who} votes to stop the game. Votes still needed: {other}.",
    Happening.DM_CLOSED: (
        "📪 I can't DM {who}, so their hand stays behind the Play button. "
        "`/fish settings` turns DMs back on."
    ),
    Happening.STOPPED: "🛑 The game was stopped, and counts for nothing.",
    Happening.DESERTED: "🛑 Everyone has left, so the table is closed.",
    Happening.IDLE: "🛑 Nobody was playing, so the table is closed.",
    Happening.REPLACED: "🛑 The abandoned table has made way for a new one.",
}


def note_line(note: Note) -> str:
    return _NOTES[note.what].format(who=bold(note.who), other=bold(note.other))


def event_line(public: PublicView, index: int, names: Sequence[str]) -> str | None:
    match event := public.events[index]:
        case Asked():
            return _ask_line(event, index, bold(names[event.seat]), bold(names[event.target]))
        case Laid(seat, rank):
            score = sum(isinstance(e, Laid) and e.seat == seat for e in public.events[: index + 1])
            return f"⭐ {bold(names[seat])} laid four {plural(rank)}: {counted(score, 'set')}."
        case Refilled(seat, count):
            return f"🃏 {bold(names[seat])} ran out of cards and drew {count}."
        case WentOut(seat):
            return f"🏁 {bold(names[seat])} has no cards left, and is out."
    return None


def recalled(ask: Asked, names: Sequence[str], reader: Seat | None = None) -> str:
    """An earlier ask, in brief."""
    asker = "You" if ask.seat == reader else escape(names[ask.seat])
    target = "you" if ask.target == reader else escape(names[ask.target])
    what = cards(ask.count, ask.rank)
    if ask.got:
        return f"{asker} took {what} from {target}"
    return f"{asker} asked {target} for {what}: go fish"


def _ask_line(ask: Asked, index: int, asker: str, target: str) -> str:
    # Only the count decides the tone. Breaking up a kept set with a small ask must not sound
    # different, or the wording would give away what the target held.
    what = cards(ask.count, ask.rank)
    if not ask.got:
        empty = "" if ask.drew else " (No pile left.)"
        return f"🐟 {asker} asked {target} for {what}. Go fish!{empty}"
    if ask.count >= SET_SIZE:
        quip = _SNATCHES[index % len(_SNATCHES)]
        return f"🔪 {asker} snatched {what} from {target}, a whole set! {quip}"
    if ask.count == SET_SIZE - 1:
        return f"🗡️ {asker} backstabbed {target} for {what}! {_BACKSTABS[index % len(_BACKSTABS)]}"
    return f"🎣 {asker} took {what} from {target}."

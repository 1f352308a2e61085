"""What everyone in the channel sees of a game: its news, and the table."""

from dataclasses import replace
from functools import partial
from itertools import accumulate

from bot.display import setup
from bot.display.controls import GO, MAIN, Action, Control, Tap, button
from bot.display.message import LONGEST, Message, Picture, fitted, length, lines, timestamp
from bot.display.names import bold, escape, labels, roster_entry
from bot.display.narration import event_line, note_line, recalled
from bot.display.pictures.table import draw_table
from bot.display.result import result
from bot.storage.history import RatingChanges
from bot.tables.clock import turn_ends
from bot.tables.news import Happening, News, Note, Told
from bot.tables.table import Stage, Table
from game.words import counted

_RECENT_ASKS = 4


def next_news(table: Table, ratings: RatingChanges) -> tuple[Message, Told]:
    """The next message owed to the channel, and how far it brings the telling."""
    told = [(at, line) for at, news in enumerate(table.news) if (line := _line(table, news))]
    ending = result(table, ratings) if table.record else _status(table)
    text = lines(*(line for _, line in told), ending.text)
    if len(told) < 2 or length(text) <= LONGEST:
        picture = ending.picture or _deal_picture(table, len(table.news))
        everything = Told(table.told.news + len(table.news), table.calls)
        return replace(ending, text=text, picture=picture), everything
    # At least one line is left over, to go with the ending in a later message.
    sizes = accumulate(length(line) + 1 for _, line in told[:-1])
    fitting = sum(size <= LONGEST for size in sizes)
    page, count = lines(*(line for _, line in told[:fitting])), told[fitting][0]
    so_far = replace(table.told, news=table.told.news + count)
    return Message(page, picture=_deal_picture(table, count)), so_far


def overview(table: Table) -> Message:
    public, names = table.public, labels(table)
    seats = (
        f"`{seat + 1}` {roster_entry(table, seat)}: "
        f"{counted(size, 'card') if size else 'out'}, {counted(public.scores[seat], 'set')}"
        for seat, size in enumerate(public.hand_sizes)
    )
    head = lines("### 🐟 Backstab Fish", *seats, f"Pile: {counted(public.pile, 'card')}")
    asks = [f"-# {recalled(ask, names)}" for ask in reversed(public.asks[-_RECENT_ASKS:])]
    text = fitted(
        head, ["\n**Last asks**, newest first", *asks] if asks else [], "\n" + whose_turn(table)
    )
    return Message(text, [_buttons(table)], _picture(table))


def whose_turn(table: Table, *, calling: bool = False) -> str:
    if table.stage is Stage.PAUSED:
        return "⏸️ Paused. Any player can tap **Resume**."
    public = table.public
    name = bold(labels(table)[public.turn or 0])
    if not table.awaiting:
        return f"⏳ {name} is thinking…"
    if calling:
        return f"👉 <@{table.awaiting.id}>, your turn!{time_left(table)}"
    if public.has_asked:
        return f"⏳ {name} is finishing the turn.{time_left(table)}"
    return f"👉 It's {name}'s turn.{time_left(table)}"


def time_left(table: Table) -> str:
    ends = turn_ends(table)
    return f"\n-# ⏰ Time is up {timestamp(ends)}" if ends else ""


def resume_button(table: Table) -> Control:
    return button("Resume", Tap.at(table, Action.RESUME), GO)


def _status(table: Table) -> Message:
    if table.stage is Stage.CLOSED:
        return Message("`/fish start` opens a new game.")
    called = table.awaiting if table.is_calling else None
    text = whose_turn(table, calling=bool(called))
    buttons = _buttons(table)
    noted = {news.what for news in table.news if isinstance(news, Note)}
    if Happening.DEALT in noted:
        buttons.append(button("Rules", Tap(Action.RULES)))
    if Happening.STOP_VOTE in noted:
        buttons.append(button("Vote to stop", Tap.at(table, Action.OFFER_STOP)))
    if called:
        return Message(lines(text, f"-# {_standing(table)}"), [buttons], ping=called.id)
    return Message(text, [buttons])


def _standing(table: Table) -> str:
    public = table.public
    best = max(public.scores)
    pile = f"Pile: {public.pile}"
    if not best:
        return pile
    if public.scores.count(best) > 1:
        return f"{pile} · tied at {counted(best, 'set')}"
    leader = escape(labels(table)[public.scores.index(best)])
    return f"{pile} · {leader} leads with {counted(best, 'set')}"


def _buttons(table: Table) -> list[Control]:
    hand = button("My hand", Tap.at(table, Action.PLAY, "hand"))
    if table.stage is Stage.PAUSED:
        return [resume_button(table), hand]
    buttons = [button("Play", Tap.at(table, Action.PLAY), MAIN), hand]
    if table.awaiting and not table.setup.clock:
        buttons.append(button("Skip idle turn", Tap.at(table, Action.SKIP)))
    return buttons


def _line(table: Table, news: News) -> str | None:
    if isinstance(news, int):
        return event_line(table.public, news, labels(table))
    if news.what is not Happening.DEALT:
        return note_line(news)
    return lines(
        "### 🐟 The cards are dealt",
        " ".join(f"`{seat + 1}`\u00a0{escape(name)}" for seat, name in enumerate(labels(table))),
        f"-# {setup.summary(table.setup)}",
        f"-# Shuffle SHA-256: {table.shuffle_hash}",
    )


def _deal_picture(table: Table, count: int) -> Picture | None:
    return _picture(table) if Note(Happening.DEALT) in table.news[:count] else None


def _picture(table: Table) -> Picture:
    public, names = table.public, labels(table)
    seats = "; ".join(
        f"{name}: {counted(size, 'card')}, {counted(score, 'set')}"
        for name, size, score in zip(names, public.hand_sizes, public.scores, strict=True)
    )
    alt = f"The table, with {counted(public.pile, 'card')} in the pile. {seats}."
    return Picture("table.png", alt, partial(draw_table, public, names))

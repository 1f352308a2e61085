"""What everyone in the channel sees of a game: its news, and the table."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate

from bot.display import setup
from bot.display.layout import (
    LONGEST,
    Button,
    Picture,
    Public,
    Row,
    Style,
    fitting,
    heading,
    length,
    lines,
    small,
    text_of,
    timestamp,
)
from bot.display.names import bold, escape, roster_entry
from bot.display.narration import move_lines, note_line, recalled
from bot.display.pictures.table import draw_table
from bot.display.result import result
from bot.display.taps import Action, Tap
from bot.language.words import Words
from bot.standings.summary import Summary
from bot.tables.news import Happening, NewsCursor, Note
from bot.tables.table import Stage
from bot.tables.views import TableView
from game.events import Asked

_RECENT_ASKS = 4


def next_news(
    words: Words, table: TableView, told: NewsCursor, summary: Summary | None
) -> tuple[Public, NewsCursor]:
    """The next message owed to the channel, and how far it brings the telling."""
    items = list(_news(words, table, told))
    ending = result(words, table, summary) if summary else _status(words, table, told)
    texts = [text for text, _ in items]
    if not items or length(lines(*texts, text_of(ending))) <= LONGEST:
        picture = None if summary else _deal_picture(words, table, told, table.cursor)
        return Public([*texts, *ending.parts, picture], ending.ping), table.cursor
    count = sum(size <= LONGEST for size in accumulate(length(text) + 1 for text in texts))
    so_far = items[count - 1][1]
    # If this is all the news, the ending must still be owed.
    so_far = so_far._replace(calls=-1) if so_far == table.cursor else so_far
    return Public([*texts[:count], _deal_picture(words, table, told, so_far)]), so_far


def news_in_brief(words: Words, table: TableView) -> Public:
    """What is sent if the news itself cannot be laid out, so that the game goes on."""
    sorry = words.say("⚠️ I couldn't show what just happened. `/fish table` shows the game.")
    if not table.person_to_move:
        return Public([sorry])
    call = words.say("👉 {who}, your turn!", who=f"<@{table.person_to_move}>")
    return Public([sorry, call, Row([_play_button(words, table)])], table.person_to_move)


def overview(words: Words, table: TableView) -> Public:
    game = table.game
    seats = (
        f"`{seat + 1}` {roster_entry(words, table.seats[seat])}: {holding(words, table, seat)}"
        for seat in range(len(table.seats))
    )
    pile = words.say("Pile: {pile}", pile=words.hand_size(game.pile))
    head, foot = lines(heading("🐟 Backstab Fish"), *seats, pile), "\n" + whose_turn(words, table)
    asks = [move for move in game.played() if isinstance(move.events[0], Asked)][-_RECENT_ASKS:]
    told = [small(recalled(words, table, ask)) for ask in reversed(asks)]
    told = ["\n" + words.say("**Last asks**, newest first"), *told] if told else []
    extras = fitting(told, lines(head, foot))
    return Public([head, *extras, foot, Row(_buttons(words, table)), _picture(words, table)])


def holding(words: Words, table: TableView, seat: int) -> str:
    size = table.game.hand_sizes[seat]
    cards = words.hand_size(size) if size else words.say("out")
    return f"{cards}, {words.sets(len(table.game.sets[seat]))}"


def whose_turn(words: Words, table: TableView) -> str:
    if table.stage is Stage.PAUSED:
        return words.say("⏸️ Paused. Any player can tap **Resume**.")
    who = bold(table.labels[table.game.turn or 0])
    if not table.person_to_move:
        return words.say("⏳ {who} is thinking…", who=who)
    if table.game.has_asked:
        return timed(words, table, words.say("⏳ {who} is finishing the turn.", who=who))
    return timed(words, table, words.say("👉 It's {who}'s turn.", who=who))


def timed(words: Words, table: TableView, prompt: str) -> str:
    if table.turn_ends is None:
        return prompt
    return lines(prompt, small(words.say("⏰ Time is up {when}", when=timestamp(table.turn_ends))))


def resume_button(words: Words, table: TableView) -> Button:
    return Button(words.say("Resume"), Tap.at(table, Action.RESUME), Style.GO)


def _news(words: Words, table: TableView, told: NewsCursor) -> Iterator[tuple[str, NewsCursor]]:
    """Each untold note and move in order, with the cursor just past it."""
    notes = [note for note in table.notes if note.number > told.notes]
    moves = table.dealt.played(told.moves) if table.dealt else []
    while notes or moves:
        if notes and (not moves or notes[0].after < moves[0].number):
            told = told._replace(notes=notes[0].number)
            yield _note(words, table, notes.pop(0)), told
        else:
            told = told._replace(moves=moves[0].number)
            if text := lines(*move_lines(words, table, moves.pop(0))):
                yield text, told


def _status(words: Words, table: TableView, told: NewsCursor) -> Public:
    if table.stage is Stage.CLOSED:
        void = words.say("It counts for nothing.") if table.dealt else None
        return Public([void, words.say("`/fish start` opens a new game.")])
    buttons = _buttons(words, table)
    noted = {note.what for note in table.notes if note.number > told.notes}
    if Happening.DEALT in noted:
        buttons.append(Button(words.say("Rules"), Tap(Action.RULES)))
    if Happening.STOP_VOTE in noted:
        buttons.append(Button(words.say("Vote to stop"), Tap.at(table, Action.OFFER_STOP)))
    if not (called := table.person_to_move) or told.calls == table.cursor.calls:
        return Public([whose_turn(words, table), Row(buttons)])
    call = timed(words, table, words.say("👉 {who}, your turn!", who=f"<@{called}>"))
    return Public([call, small(_standing(words, table)), Row(buttons)], ping=called)


def _standing(words: Words, table: TableView) -> str:
    scores = table.game.scores
    best = max(scores)
    pile, sets = words.say("Pile: {pile}", pile=table.game.pile), words.sets(best)
    if not best:
        return pile
    if scores.count(best) > 1:
        return " · ".join((pile, words.say("tied at {sets}", sets=sets)))
    leader = escape(table.labels[scores.index(best)])
    return " · ".join((pile, words.say("{who} leads with {sets}", who=leader, sets=sets)))


def _play_button(words: Words, table: TableView) -> Button:
    return Button(words.say("Play"), Tap.at(table, Action.PLAY), Style.MAIN)


def _buttons(words: Words, table: TableView) -> list[Button]:
    hand = Button(words.say("My hand"), Tap.at(table, Action.PLAY, "hand"))
    if table.stage is Stage.PAUSED:
        return [resume_button(words, table), hand]
    buttons = [_play_button(words, table), hand]
    if table.person_to_move and not table.setup.turn_seconds:
        buttons.append(Button(words.say("Skip idle turn"), Tap.at(table, Action.SKIP)))
    return buttons


def _note(words: Words, table: TableView, note: Note) -> str:
    if note.what is not Happening.DEALT:
        return note_line(words, note)
    return lines(
        heading(note_line(words, note)),
        " ".join(f"`{seat + 1}`\u00a0{escape(name)}" for seat, name in enumerate(table.labels)),
        small(setup.summary(words, table.setup)),
        small(words.say("Shuffle SHA-256: {hash}", hash=table.shuffle_hash)),
    )


def _deal_picture(
    words: Words, table: TableView, start: NewsCursor, end: NewsCursor
) -> Picture | None:
    noted = (note.what for note in table.notes if start.notes < note.number <= end.notes)
    return _picture(words, table) if Happening.DEALT in noted else None


def _picture(words: Words, table: TableView) -> Picture:
    names, pile = table.labels, words.hand_size(table.game.pile)
    seats = "; ".join(f"{name}: {holding(words, table, at)}" for at, name in enumerate(names))
    alt = words.say("The table, with {pile} in the pile. {seats}.", pile=pile, seats=seats)
    return Picture("table.png", alt, partial(draw_table, words, table.game, names))

"""The last message of a game: who won, what it did to the ratings, and its best moments."""

from collections.abc import Sequence
from functools import partial

from bot.display.controls import GO, Action, Tap, button
from bot.display.message import LONGEST, Message, Picture, length, lines
from bot.display.names import bold, escape, labels
from bot.display.pictures.race import draw_race
from bot.storage.history import RatingChanges
from bot.tables.scoring import comes_last, contenders, counts
from bot.tables.table import Table
from game.events import Asked, Finish
from game.highlights import Comeback, Highlight, HotStreak, KeptSet, highlights, score_race
from game.moves import Seat
from game.words import cards, counted, listed, plural

# Leaves room for the one line of news that goes with it.
_LONGEST_RESULT = LONGEST - 300


def result(table: Table, ratings: RatingChanges) -> Message:
    assert table.record
    public, names = table.public, labels(table)
    order = sorted(range(len(names)), key=lambda seat: -public.scores[seat])
    parts = [
        *_headline(table),
        *(_score_line(table, seat, ratings) for seat in order),
        *_last_places(table, ratings),
        *(_highlight(each, names) for each in highlights(table.record.state)),
    ]
    while length(lines(*parts)) > _LONGEST_RESULT:
        parts.pop()
    scores = "; ".join(f"{names[seat]}: {counted(public.scores[seat], 'set')}" for seat in order)
    race = partial(draw_race, score_race(public), names)
    buttons = [
        button("Rematch", Tap.at(table, Action.REMATCH), GO),
        button("Leaderboard", Tap(Action.LEADERBOARD, detail="all")),
    ]
    return Message(
        lines(*parts), [buttons], Picture("race.png", f"The score race. {scores}.", race)
    )


def _headline(table: Table) -> list[str]:
    public, names = table.public, labels(table)
    winners = [escape(names[seat]) for seat in public.winners]
    who = listed(winners) if len(winners) <= 3 else f"{len(winners)} players"
    verb = "wins" if len(winners) == 1 else "share the win"
    headline = [f"### 🏆 {who} {verb} with {counted(max(public.scores), 'set')}!"]
    if public.finish is Finish.FIFTY_TURNS:
        void = "" if counts(table) else " With cards still in the pile, it counts for nothing."
        headline.append(f"Fifty turns passed with no card drawn and no set laid.{void}")
    return headline


def _score_line(table: Table, seat: Seat, ratings: RatingChanges) -> str:
    scores = table.public.scores
    place = 1 + sum(score > scores[seat] for score in scores)
    person = next((each for each in table.people if each is table.players[seat]), None)
    change = _change(ratings.get(person.id)) if person else ""
    return f"`{place}` {bold(labels(table)[seat])}: {counted(scores[seat], 'set')}{change}"


def _last_places(table: Table, ratings: RatingChanges) -> list[str]:
    return [
        f"-# {escape(person.name)} counts as last: "
        + (
            "stand-ins played over a third of their turns"
            if person.left_at is None
            else "they left"
        )
        + ("" if table.person(person.id) else _change(ratings.get(person.id)))
        for person in contenders(table).values()
        if comes_last(person) and counts(table)
    ]


def _change(rating: tuple[int, int] | None) -> str:
    return f" · rating {rating[1]} ({rating[1] - rating[0]:+})" if rating else ""


def _highlight(moment: Highlight, names: Sequence[str]) -> str:
    who = escape(names[moment.seat])
    match moment:
        case Asked(target=target, count=count, rank=rank):
            victim = escape(names[target])
            return f"🗡️ **Biggest backstab:** {who} took {cards(count, rank)} from {victim}."
        case KeptSet(rank=rank, turns=turns, snatched_by=thief):
            fate = (
                "and got away with it" if thief is None else f"until {escape(names[thief])} struck"
            )
            kept = f"four {plural(rank)} for {counted(turns, 'turn')}"
            return f"😎 **Boldest kept set:** {who} sat on {kept}, {fate}."
        case Comeback(behind=behind):
            return f"📈 **Comeback:** {who} was {behind} sets behind."
        case HotStreak(hits=hits):
            return f"🔥 **Hot streak:** {who} landed {hits} asks in a row."

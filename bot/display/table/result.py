"""The last message of a game: who won, what it counts for and why, and its best moments."""

from collections.abc import Sequence
from functools import partial

from bot.display.buttons import history_button, night_button, review_button
from bot.display.layout import Block, Button, Picture, Public, Row, Style, Tone
from bot.display.markup import LONGEST, fitting, heading, lines, small
from bot.display.names import MEDALS, bold, escape
from bot.display.pictures.race import draw_race
from bot.display.standings.stats import rivalry
from bot.display.table.story import name_of, table_event_line
from bot.display.taps import Action, Tap
from bot.language.words import Words, phrase
from bot.standings.summary import Summary
from bot.standings.verdicts import Part, Verdict
from bot.tables.views import TableView
from game.drama import Drama
from game.events import Finish
from game.highlights import Comeback, Highlight, HotStreak, KeptSet, Lead, Steal, score_race
from game.moves import Seat

_WINNERS_NAMED = 3
_ROOM_FOR_THE_REST = 600
_WHY = {
    Part.LEFT: phrase("{who} left, so counts as last, with {sets} and no win"),
    Part.ABSENT: phrase(
        "{who} counts as last, with no win: stand-ins played over a third of their turns"
    ),
    Part.NO_SHOW: phrase("{who} never came, so this game does not count for them"),
    Part.KICKED: phrase("{who} was kicked, so this game does not count for them"),
    Part.LATECOMER: phrase("{who} took over a seat, so this game does not count for them"),
}


def result(words: Words, table: TableView, summary: Summary) -> Public:
    rematch = Button(words.say("Rematch"), Tap(Action.REMATCH, table.id), Style.GO)
    board = Button(words.say("Leaderboard"), Tap(Action.LEADERBOARD, detail="all"))
    review, history = review_button(words, table.id), history_button(words, table.id)
    rows, again = [Row([rematch, review]), Row([history, board])], None
    if not table.game.finish:
        rows = [Row([night_button(words, table.night_id) if table.night_id else rematch, history])]
    elif table.night_id:
        rows = [Row([night_button(words, table.night_id), review]), Row([history])]
    missed = not summary.verdicts or any(each.part.comes_last for each in summary.verdicts)
    if table.night_id and missed:
        text = words.say(
            "💤 Missed this game? Tap Standings. If a round is left, Join seats you again."
        )
        again = small(text)
    parts = [
        *how_it_ended(words, table, summary.verdicts),
        *scoreboard(words, table, summary),
        again,
    ]
    return Public([*parts, *rows], Tone.TABLE)


def scoreboard(words: Words, table: TableView, summary: Summary) -> list[Block]:
    """Every score, the chart and the highlights. A private game ends with these too."""
    scores = table.game.scores
    order = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    above = [
        *(_score_line(words, table, summary, seat) for seat in order),
        *map(small, _reasons(words, summary)),
    ]
    if not table.game.finish:
        return [*above]
    moments = [_highlight(words, table, each) for each in summary.highlights]
    if summary.head_to_head and any(summary.head_to_head):
        first, second = summary.rivals
        moments.append(rivalry(words, first.name, second.name, summary.head_to_head))
    names = tuple(_label(words, table, seat) for seat in range(len(scores)))
    listed = "; ".join(f"{names[seat]}: {words.sets(scores[seat])}" for seat in order)
    alt = words.say("The score race. {scores}.", scores=listed)
    race = Picture("race.png", alt, partial(draw_race, words, score_race(table.game), names))
    told = fitting([*above, *moments], 2 * LONGEST - _ROOM_FOR_THE_REST)
    return [*told[: len(above)], race, *told[len(above) :]]


def how_it_ended(words: Words, table: TableView, verdicts: Sequence[Verdict]) -> list[str]:
    """The result and each player's last panel both say this, so they agree on who won."""
    game, nobody = table.game, heading(words.say("🏁 No winner"))
    if not game.finish:
        # At a night, an unfinished game is a draw, so it is still worth points.
        void = phrase("It is not rated.") if table.night_id else phrase("It counts for nothing.")
        return [nobody, f"{table_event_line(words, table.events[-1])} {words.say(void)}"]
    fifty_turns = words.say("Fifty turns passed with no card drawn and no set laid.")
    if game.finish is Finish.FIFTY_TURNS and game.pile:
        void = words.say("With cards still in the pile, it counts for nothing.")
        return [nobody, f"{fifty_turns} {void}"]
    called = [words.say("⌛ Time was called.")] if game.finish is Finish.TIME else []
    if not max(game.scores) or not verdicts:
        unplayed = words.say("Nobody played this game through, so it counts for nothing")
        return [nobody, *called, *([] if verdicts else [unplayed])]
    names = [escape(_name(words, table, verdicts, seat)) for seat in game.leaders]
    title = _winners(words, table, names)
    return [title, fifty_turns] if game.finish is Finish.FIFTY_TURNS else [title, *called]


def _winners(words: Words, table: TableView, names: Sequence[str]) -> str:
    many = words.say("{n} players", n=len(names))
    title = words.say_n(
        "🏆 {who} wins with {sets}!",
        "🏆 {who} share the win with {sets}!",
        len(names),
        who=words.listed(names) if len(names) <= _WINNERS_NAMED else many,
        sets=words.sets(max(table.game.scores)),
    )
    return heading(title)


def _owner(verdicts: Sequence[Verdict], seat: Seat) -> Verdict | None:
    """The person who is credited with all that the seat won."""
    here = (each for each in verdicts if each.seat == seat)
    return next((each for each in here if each.part is Part.PLAYED), None)


def _label(words: Words, table: TableView, seat: Seat) -> str:
    occupant = table.seats[seat]
    return words.say("{who}'s stand-in", who=occupant.label) if occupant.no_show else occupant.label


def _name(words: Words, table: TableView, verdicts: Sequence[Verdict], seat: Seat) -> str:
    occupant, owner = table.seats[seat], _owner(verdicts, seat)
    is_judged = any(each.user_id == occupant.user_id for each in verdicts)
    if is_judged and not owner and not occupant.no_show:
        return words.say("{who}'s seat", who=occupant.label)
    return _label(words, table, seat) if table.game.finish else occupant.label


def _score_line(words: Words, table: TableView, summary: Summary, seat: Seat) -> str:
    scores, owner = table.game.scores, _owner(summary.verdicts, seat)
    place = 1 + sum(score > scores[seat] for score in scores)
    medal = MEDALS.get(place) if summary.verdicts and scores[seat] else None
    line = f"{bold(_name(words, table, summary.verdicts, seat))} · {words.sets(scores[seat])}"
    rating = _rating(words, summary, owner) if owner else None
    return lines(f"{medal} {line}" if medal else line, small(rating) if rating else None)


def _reasons(words: Words, summary: Summary) -> list[str]:
    reasons = []
    for each in summary.verdicts:
        if each.part in _WHY:
            why = words.say(_WHY[each.part], who=escape(each.name), sets=words.sets(each.sets))
            rating = _rating(words, summary, each)
            reasons.append(f"{why} · {rating}" if rating else why)
        elif each.shut_out and each.rated:
            text = phrase("{who} was shut out, so loses no rating, and nobody gains from that")
            reasons.append(words.say(text, who=escape(each.name)))
    if any(each.barely_played for each in summary.verdicts):
        reasons.append(words.say("Nobody gains rating from someone who played under three turns"))
    return reasons


def _rating(words: Words, summary: Summary, verdict: Verdict) -> str | None:
    if not (change := summary.ratings.get(verdict.user_id)):
        return None
    gain = change.after - change.before
    if not gain:
        return words.say("Rating {rating}, unchanged", rating=change.after)
    text = phrase("Rating {rating}, up {n}") if gain > 0 else phrase("Rating {rating}, down {n}")
    return words.say(text, rating=change.after, n=abs(gain))


def _highlight(words: Words, table: TableView, moment: Highlight) -> str:
    name = partial(name_of, table.story)
    who = name(moment.who)
    match moment:
        case Steal(victim=victim, count=count, rank=rank, drama=drama):
            if drama is Drama.SNATCH:
                text = phrase("🔪 **Snatch:** {who} took {cards} from {victim}.")
            else:
                text = phrase(
                    "🗡️ **Backstab:** {who} took {cards} straight back from {victim}, for a set."
                )
            return words.say(text, who=who, cards=words.cards(count, rank), victim=name(victim))
        case Lead(rank=rank, turns_left=turns):
            return words.say_n(
                "👑 **The decider:** {who} took the lead with {ranks}, {n} turn from the end.",
                "👑 **The decider:** {who} took the lead with {ranks}, {n} turns from the end.",
                turns,
                who=who,
                ranks=words.ranks(rank),
            )
        case KeptSet(rank=rank, turns=turns, snatched_by=None):
            return words.say_n(
                "😎 **Nerve:** {who} kept four {ranks} for {n} turn, unharmed.",
                "😎 **Nerve:** {who} kept four {ranks} for {n} turns, unharmed.",
                turns,
                who=who,
                ranks=words.ranks(rank),
            )
        case KeptSet(rank=rank, turns=turns, snatched_by=thief):
            assert thief
            return words.say_n(
                "😎 **Nerve:** {who} kept four {ranks} for {n} turn, until {thief} struck.",
                "😎 **Nerve:** {who} kept four {ranks} for {n} turns, until {thief} struck.",
                turns,
                who=who,
                ranks=words.ranks(rank),
                thief=name(thief),
            )
        case Comeback(behind=behind):
            text = phrase("📈 **Comeback:** {who} was {sets} behind.")
            return words.say(text, who=who, sets=words.sets(behind))
        case HotStreak(hits=hits):
            text = phrase("🔥 **Hot streak:** {who} got cards with {n} asks in a row.")
            return words.say(text, who=who, n=hits)

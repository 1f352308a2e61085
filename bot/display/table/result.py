"""The last message of a game: who won, what it counts for and why, and its best moments."""

from functools import partial

from bot.display.buttons import history_button, night_button, review_button
from bot.display.layout import Button, Picture, Public, Row, Style, Tone
from bot.display.markup import LONGEST, fitting, heading, small
from bot.display.names import escape
from bot.display.pictures.race import draw_race
from bot.display.standings.boards import shown_rating
from bot.display.taps import Action, Tap
from bot.language.words import Words, phrase
from bot.standings.summary import Summary
from bot.standings.verdicts import Part, Verdict
from bot.tables.views import TableView
from game.drama import Drama
from game.events import Finish
from game.highlights import Comeback, Highlight, HotStreak, KeptSet, Lead, Steal, score_race
from game.moves import Seat

_WHY = {
    Part.KICKED_AHEAD: phrase("{who} was kicked, but keeps the place: it is ahead of the kicker's"),
    Part.KICKED_EARLY: phrase("{who} was kicked while ahead, so is placed above the kicker"),
    Part.LEFT: phrase("{who} left, so counts as last, with {sets} and no win"),
    Part.ABSENT: phrase(
        "{who} counts as last, with no win: stand-ins played over a third of their turns"
    ),
    Part.KICKED: phrase("{who} was kicked, so this game does not count for them"),
    Part.LATECOMER: phrase("{who} took over a seat, so this game does not count for them"),
}


def result(words: Words, table: TableView, summary: Summary) -> Public:
    scores = table.game.scores
    order = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    parts = [
        *_headline(words, table, summary),
        *(_score_line(words, table, summary, seat) for seat in order),
        *map(small, _reasons(words, summary)),
    ]
    moments = [small(_highlight(words, table, each)) for each in summary.highlights]
    names = table.labels
    listed = "; ".join(f"{names[seat]}: {words.sets(scores[seat])}" for seat in order)
    alt = words.say("The score race. {scores}.", scores=listed)
    race = Picture("race.png", alt, partial(draw_race, words, score_race(table.game), names))
    rematch = Button(words.say("Rematch"), Tap(Action.REMATCH, table.id), Style.GO)
    board = Button(words.say("Leaderboard"), Tap(Action.LEADERBOARD, detail="all"))
    review, history = review_button(words, table.id), history_button(words, table.id)
    rows = [Row([rematch, review]), Row([history, board])]
    if table.night_id:
        rows = [Row([night_button(words, table.night_id), review]), Row([history])]
        if not summary.verdicts or any(each.part.comes_last for each in summary.verdicts):
            again = words.say("💤 Missed this game? Tap Standings, then Join, to be seated again.")
            parts.append(small(again))
    told = fitting([*parts, *moments], 2 * LONGEST)
    return Public([*told[: len(parts)], race, *told[len(parts) :], *rows], Tone.TABLE)


def _headline(words: Words, table: TableView, summary: Summary) -> list[str]:
    game, best = table.game, max(table.game.scores)
    stalled = words.say("Fifty turns passed with no card drawn and no set laid.")
    if game.finish is Finish.FIFTY_TURNS and game.pile and not summary.verdicts:
        void = words.say("With cards still in the pile, it counts for nothing.")
        return [heading(words.say("🏁 No winner")), f"{stalled} {void}"]
    called = [words.say("⌛ Time was called.")] if game.finish is Finish.TIME else []
    if not best or not summary.verdicts:
        unplayed = words.say("Nobody played this game through, so it counts for nothing")
        return [
            heading(words.say("🏁 No winner")),
            *called,
            *([] if summary.verdicts else [unplayed]),
        ]
    winners = [_name(words, table, summary, seat) for seat in game.leaders]
    title = words.say_n(
        "🏆 {who} wins with {sets}!",
        "🏆 {who} share the win with {sets}!",
        len(winners),
        who=words.listed(winners)
        if len(winners) <= 3
        else words.say("{n} players", n=len(winners)),
        sets=words.sets(best),
    )
    if called:
        return [heading(title), *called]
    if not game.finish:
        return [heading(title), words.say("The game is judged on the scores as they stand.")]
    return [heading(title), stalled] if game.finish is Finish.FIFTY_TURNS else [heading(title)]


def _owner(summary: Summary, seat: Seat) -> Verdict | None:
    """The person who is credited with all that the seat won."""
    here = (each for each in summary.verdicts if each.seat == seat)
    return next((each for each in here if each.part.owns_the_seat), None)


def _name(words: Words, table: TableView, summary: Summary, seat: Seat) -> str:
    occupant, owner = table.seats[seat], _owner(summary, seat)
    if owner and owner.user_id != occupant.user_id:
        return escape(owner.name)
    if not owner and any(each.user_id == occupant.user_id for each in summary.verdicts):
        return words.say("{who}'s seat", who=escape(occupant.label))
    return escape(occupant.label)


def _score_line(words: Words, table: TableView, summary: Summary, seat: Seat) -> str:
    scores, owner = table.game.scores, _owner(summary, seat)
    place = 1 + sum(score > scores[seat] for score in scores)
    line = f"`{place}` **{_name(words, table, summary, seat)}**: {words.sets(scores[seat])}"
    return _rated(words, line, summary, owner) if owner else line


def _reasons(words: Words, summary: Summary) -> list[str]:
    reasons = []
    for each in summary.verdicts:
        if each.part in _WHY:
            why = words.say(_WHY[each.part], who=escape(each.name), sets=words.sets(each.sets))
            reasons.append(why if each.part.owns_the_seat else _rated(words, why, summary, each))
        elif each.shut_out and each.rated:
            text = phrase("{who} was shut out, so loses no rating, and nobody gains from that")
            reasons.append(words.say(text, who=escape(each.name)))
    if any(each.barely_played for each in summary.verdicts):
        reasons.append(words.say("Nobody gains rating from someone who played under three turns"))
    return reasons


def _rated(words: Words, line: str, summary: Summary, verdict: Verdict) -> str:
    if not (change := summary.ratings.get(verdict.user_id)):
        return line
    rating = shown_rating(change.after, provisional=change.provisional)
    gain = f"{change.after - change.before:+}"
    return " · ".join((line, words.say("rating {rating} ({gain})", rating=rating, gain=gain)))


def _highlight(words: Words, table: TableView, moment: Highlight) -> str:
    who = escape(table.story.label_of(moment.who))
    match moment:
        case Steal(victim=victim, count=count, rank=rank, drama=drama):
            if drama is Drama.SNATCH:
                text = phrase("🔪 **Snatched:** {who} took {cards} from {victim}.")
            else:
                text = phrase(
                    "🗡️ **Revenge:** {who} took {cards} back from {victim}, and laid them."
                )
            wronged = escape(table.story.label_of(victim))
            return words.say(text, who=who, cards=words.cards(count, rank), victim=wronged)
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
                "😎 **Boldest kept set:** {who} sat on four {ranks} for {n} turn, unharmed.",
                "😎 **Boldest kept set:** {who} sat on four {ranks} for {n} turns, unharmed.",
                turns,
                who=who,
                ranks=words.ranks(rank),
            )
        case KeptSet(rank=rank, turns=turns, snatched_by=thief):
            assert thief
            return words.say_n(
                "😎 **Boldest kept set:** {who} sat on four {ranks} for {n} turn, "
                "until {thief} struck.",
                "😎 **Boldest kept set:** {who} sat on four {ranks} for {n} turns, "
                "until {thief} struck.",
                turns,
                who=who,
                ranks=words.ranks(rank),
                thief=escape(table.story.label_of(thief)),
            )
        case Comeback(behind=behind):
            text = phrase("📈 **Comeback:** {who} was {sets} behind.")
            return words.say(text, who=who, sets=words.sets(behind))
        case HotStreak(hits=hits):
            text = phrase("🔥 **Hot streak:** {who} landed {n} asks in a row.")
            return words.say(text, who=who, n=hits)

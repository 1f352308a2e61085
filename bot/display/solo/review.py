"""A person's own game, looked back on, with its worst moments to try again."""

from dataclasses import replace

from bot.display.layout import Button, Private, Row, Style, Tone, heading, in_rows, small
from bot.display.names import escape, short
from bot.display.solo.reasons import ask_values, reason_text, turn_of
from bot.display.table.hand import hand_text
from bot.display.table.story import latest
from bot.display.taps import Action, Draft, Tap
from bot.language.words import Words, phrase
from bot.tables.views import Story
from game.analysis.proven import proven_cards
from game.analysis.review import Moment, Retry, Review, Verdict
from game.cards import SET_SIZE
from game.legal import legal_moves
from game.moves import Ask
from game.phrases import PartialAsk

ANSWER = "answer"

_RECALLED = 3
_WORTH_CALLING_LUCK = 1
_RETRIES = {
    Verdict.SURE_SET: phrase("✅ **Yes!** Asking {who} for {cards} was a sure set."),
    Verdict.SURE_HIT: phrase("✅ Asking {who} for {cards} was certain to work."),
    Verdict.UNCERTAIN: phrase("🎲 Asking {who} for {cards} had about a {chance} chance."),
    Verdict.SURE_MISS: phrase("❌ Asking {who} for {cards} could not have worked."),
}


def summary(words: Words, story: Story, game_id: int, review: Review) -> Private:
    record = Button(words.say("Download"), Tap(Action.REVIEW, game_id, detail="record"))
    title = heading(words.say("Your review"))
    if not review.asks:
        return Private([title, words.say("You made no ask yourself."), Row([record])], Tone.QUIET)
    sure = words.say(
        "🎯 **Sure sets:** {taken} taken, {missed} missed",
        taken=review.sure_sets_taken,
        missed=review.sure_sets_missed,
    )
    if review.moments:
        label = words.say_n("Replay {n} moment", "Replay {n} moments", len(review.moments))
        ending, buttons = None, [Button(label, _tap(game_id, 1), Style.MAIN), record]
    else:
        ending, buttons = words.say("You overlooked nothing that was certain."), [record]
    return Private(
        [
            title,
            sure,
            small(words.say("A sure set is one that the asks so far proved you could make.")),
            _best_ask(words, story, review),
            _luck(words, review),
            ending,
            Row(buttons),
        ],
        Tone.QUIET,
    )


def question(
    words: Words, story: Story, game_id: int, number: int, moment: Moment, ask: PartialAsk
) -> Private:
    """The hand as it was, with a rank, a count and a player to choose."""
    then, legal = _then(story, moment), legal_moves(moment.view)
    count = ask.count or 1

    def choice(label: str, part: PartialAsk, which: str, chosen: bool) -> Button:
        tap = _tap(game_id, number, f"{Draft(part)}/{which}")
        return Button(label, tap, Style.MAIN if chosen else Style.PLAIN)

    ranks = (
        choice(
            words.index(rank),
            PartialAsk(None, 1, rank),
            "rank",
            ask.rank in (None, rank),
        )
        for rank in legal.ranks
    )
    counts = [
        choice(f"×{each}", replace(ask, count=each), "count", each == count)
        for each in legal.counts[:SET_SIZE]
        if ask.rank
    ]
    names = [then.label_at(seat, moment.move) for seat in range(len(then.labels))]
    players = (
        Button(
            short(names[seat]),
            _tap(game_id, number, f"{Draft(PartialAsk(seat, count, ask.rank))}/{ANSWER}"),
            Style.GO if ask.rank else Style.PLAIN,
            enabled=bool(ask.rank),
        )
        for seat in legal.targets
    )
    show = Button(words.say("Show me"), _tap(game_id, number, f"../{ANSWER}"))
    if moment.sure_set:
        challenge = words.say("**There was a sure set. Can you find it?**")
    else:
        challenge = words.say("**A better ask was certain to work. Can you find it?**")
    return Private(
        [
            _what_they_did(words, then, moment),
            *map(small, latest(words, then, _RECALLED)),
            hand_text(words, moment.view.hand, proven_cards(then.game)[moment.view.seat]),
            challenge,
            *in_rows(ranks),
            Row([*counts, show]),
            *in_rows(players),
        ],
        Tone.YOUR_TURN,
    )


def answer(
    words: Words,
    story: Story,
    game_id: int,
    number: int,
    review: Review,
    tried: tuple[Ask, Retry] | None,
) -> Private:
    moment = review.moments[number - 1]
    then, verdict = _then(story, moment), None
    if tried:
        ask, retry = tried
        values = ask_values(words, then, ask)
        verdict = words.say(_RETRIES[retry.verdict], chance=words.percent(retry.chance), **values)
    better = words.say("💡 Ask {who} for **{cards}**.", **ask_values(words, then, moment.better))
    buttons = [Button(words.say("Summary"), _tap(game_id, 0, "summary"))]
    if number < len(review.moments):
        buttons.insert(0, Button(words.say("Next moment"), _tap(game_id, number + 1), Style.MAIN))
    return Private(
        [
            _what_they_did(words, then, moment),
            hand_text(words, moment.view.hand, proven_cards(then.game)[moment.view.seat]),
            verdict,
            None if tried and tried[0] == moment.better else better,
            reason_text(words, then, moment.reason, dated=True),
            Row(buttons),
        ],
        Tone.QUIET,
    )


def _then(story: Story, moment: Moment) -> Story:
    return replace(story, game=moment.view.public)


def _what_they_did(words: Words, then: Story, moment: Moment) -> str:
    if moment.lucky_set:
        text = phrase("**Turn {turn}.** You asked {who} for {cards}, and were lucky.")
    elif moment.hit:
        text = phrase("**Turn {turn}.** You took {cards} from {who}.")
    else:
        text = phrase("**Turn {turn}.** You asked {who} for {cards}: go fish.")
    return words.say(
        text, turn=turn_of(then.game, moment.move), **ask_values(words, then, moment.ask)
    )


def _best_ask(words: Words, story: Story, review: Review) -> str | None:
    if not (best := review.best_ask):
        return None
    return words.say(
        "⭐ **Best ask:** {cards} from {who}, on turn {turn}",
        cards=words.cards(best.ask.count, best.ask.rank),
        who=escape(story.label_at(best.ask.target, best.move)),
        turn=turn_of(story.game, best.move),
    )


def _luck(words: Words, review: Review) -> str:
    luck = review.hits - review.expected_hits
    if abs(luck) < _WORTH_CALLING_LUCK:
        text = phrase("🎲 **Even luck:** {hits} of {asks} asks hit. The odds promised {expected}.")
    elif luck > 0:
        text = phrase("🍀 **Good luck:** {hits} of {asks} asks hit. The odds promised {expected}.")
    else:
        text = phrase("🌧️ **Bad luck:** {hits} of {asks} asks hit. The odds promised {expected}.")
    return words.say(text, hits=review.hits, asks=review.asks, expected=round(review.expected_hits))


def _tap(game_id: int, number: int, detail: str = "..") -> Tap:
    """Page 0 is the summary. With any detail, the tap turns the page in place."""
    return Tap(Action.REVIEW, game_id, page=number, detail=detail)

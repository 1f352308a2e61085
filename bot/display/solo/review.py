"""A person's own game, looked back on, with its costliest turns to try again."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.display.layout import (
    Block,
    Button,
    Divider,
    Download,
    Menu,
    Option,
    Private,
    Row,
    Style,
    Tone,
)
from bot.display.markup import heading, lines, small
from bot.display.names import escape, short
from bot.display.solo.advice import hint_text, sentence
from bot.display.table.asking import AskControls, position
from bot.display.table.seats import Seats
from bot.display.taps import Action, Draft, Tap
from bot.language.words import Words, phrase
from bot.tables.modes import CHANNEL, DAILY, SOLO, Mode
from bot.tables.views import Story
from game.analysis.game_review import BestTurn, CostlyTurn, GameReview
from game.analysis.judge import Advice, Mistake
from game.analysis.proven import proven_cards
from game.moves import Ask

ANSWER, RECORD = "answer", "record"

_KINDS = {CHANNEL: phrase("At a table"), SOLO: phrase("Solo game"), DAILY: phrase("Daily deal")}


class RecentGame(NamedTuple):
    id: int
    mode: Mode
    seconds_ago: float
    closed: bool


def summary(
    words: Words, story: Story, game_id: int, review: GameReview, recent: Sequence[RecentGame]
) -> Private:
    parts: list[Block] = [heading(words.say("Your review")), *_figures(words, review)]
    if best := review.best_turn:
        purpose = sentence(words, best.purpose, _names(story, best))
        parts += [Divider(), _what_they_did(words, story, best), small(purpose)]
    for turn in review.costliest:
        findings = filter(None, (turn.mistake.flaw, turn.sequel))
        told = " ".join(sentence(words, each, _names(story, turn)) for each in findings)
        parts += [Divider(), _what_they_did(words, story, turn), small(told)]
    record = Button(words.say("Download"), _tap(game_id, 0, RECORD))
    again = Button(words.say("Retry mistakes"), _tap(game_id, 1), Style.MAIN)
    buttons = [again, record] if review.costliest else [record]
    return Private([*parts, Row(buttons), _picker(words, game_id, recent)], Tone.QUIET)


def record(words: Words, json: str) -> Private:
    text = words.say("This game's record. `backstab-fish review` reviews every player in it.")
    return Private([text, Download("backstab-fish.json", json.encode())])


class Moment(AskControls):
    """A costly turn to try again, as the panel showed it. They are numbered from 1."""

    def __init__(
        self, words: Words, story: Story, game_id: int, review: GameReview, number: int
    ) -> None:
        self._turn = turn = review.costliest[number - 1]
        labels = [story.label_at(seat, turn.move) for seat in range(len(story.labels))]
        game = turn.view.public
        super().__init__(Seats(words, game, labels, proven_cards(game)), turn.view)
        self._story, self._names = story, _names(story, turn)
        self._game_id, self._number, self._last = game_id, number, number == len(review.costliest)

    def question(self, draft: Draft, tried: tuple[Ask, Mistake] | None = None) -> Private:
        """It says what was wrong with the last try, or else what was asked in the game."""
        words = self._words
        if tried:
            ask, mistake = tried
            flaw = sentence(words, mistake.flaw, self._names)
            last = lines(f"❌ {self._tried(ask)}", small(flaw))
        else:
            last = _what_they_did(words, self._story, self._turn)
        return Private(self.screen(draft, news=[last]), Tone.YOUR_TURN)

    def answer(self, tried: Advice | None = None) -> Private:
        """`tried` is an ask that was no mistake."""
        words, hint, told = self._words, self._turn.hint, []
        if tried and isinstance(tried.move, Ask):
            told.append(
                lines(f"✅ {self._tried(tried.move)}", sentence(words, tried.purpose, self._names))
            )
        if tried != hint:
            told.append(hint_text(words, hint, self._names))
        onward = Button(
            words.say("Next mistake"), _tap(self._game_id, self._number + 1), Style.MAIN
        )
        buttons = [self._to_summary()] if self._last else [onward, self._to_summary()]
        return Private([*position(self._seats, self._own), *told, Row(buttons)], Tone.QUIET)

    def _tried(self, ask: Ask) -> str:
        who, cards = self._names[ask.target], self._words.cards(ask.count, ask.rank)
        return self._words.say("**{cards} from {who}**", cards=cards, who=who)

    def _title(self) -> str:
        return self._words.say("Find a better ask")

    def _other_controls(self) -> list[Block]:
        show_me = Button(self._words.say("Show me"), self._sending(Draft()))
        return [Row([show_me, self._to_summary()])]

    def _to_summary(self) -> Button:
        return Button(self._words.say("Summary"), _tap(self._game_id, 0, "summary"))

    def _choosing(self, draft: Draft, which: str) -> Tap:
        return _tap(self._game_id, self._number, f"{draft}/{which}")

    def _sending(self, draft: Draft) -> Tap:
        return self._choosing(Draft(draft.ask), ANSWER)


def _figures(words: Words, review: GameReview) -> list[str]:
    if review.accuracy is None:
        return [words.say("You made no ask yourself.")]
    made, missed = review.sure_sets_made, review.sure_sets_missed
    luck = phrase("Luck: {hits} hit, and the odds said {expected}")
    return [
        words.say("🎯 **Accuracy: {share}**", share=words.percent(review.accuracy)),
        words.say("Mistakes: {n} of your {asks} asks", n=review.mistakes, asks=review.asks),
        words.say("Sure sets: {made} made, {missed} missed", made=made, missed=missed),
        small(words.say(luck, hits=review.hits, expected=round(review.expected_hits))),
    ]


def _picker(words: Words, game_id: int, recent: Sequence[RecentGame]) -> Menu | None:
    def option(game: RecentGame) -> Option:
        label = f"{words.say(_KINDS[game.mode])} · {words.ago(game.seconds_ago)}"
        return Option(str(game.id), f"🔒 {label}" if game.closed else label)

    if all(game.id == game_id for game in recent):
        return None
    tap, options = _tap(game_id, 0, "pick"), list(map(option, recent))
    return Menu(tap, options, str(game_id), words.say("Another game…"))


def _what_they_did(words: Words, story: Story, turn: BestTurn | CostlyTurn) -> str:
    """Turns are numbered as History numbers them."""
    if isinstance(turn, BestTurn):
        title = phrase("⭐ **Your best ask, on turn {turn}**")
    else:
        title = phrase("❌ **A mistake on turn {turn}**")
    if turn.hit:
        text = phrase("You took {cards} from {who}.")
    else:
        text = phrase("You asked {who} for {cards}: go fish.")
    who, cards = _names(story, turn)[turn.ask.target], words.cards(turn.ask.count, turn.ask.rank)
    number = len(turn.view.public.asks) + 1
    return lines(words.say(title, turn=number), words.say(text, who=who, cards=cards))


def _names(story: Story, turn: BestTurn | CostlyTurn) -> list[str]:
    return [escape(short(story.label_at(seat, turn.move))) for seat in range(len(story.labels))]


def _tap(game_id: int, number: int, detail: str = "..") -> Tap:
    """Page 0 is the summary. With any detail, the tap turns the page in place."""
    return Tap(Action.REVIEW, game_id, page=number, detail=detail)

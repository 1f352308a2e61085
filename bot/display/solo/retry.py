"""A costly turn from a review, to try again."""

from bot.display.layout import Block, Button, Divider, Private, Row, Style, Tone
from bot.display.markup import heading, lines, small
from bot.display.solo.advice import sentence
from bot.display.solo.review import mistake, names_at, page_tap, summary_button, turn_number
from bot.display.table.asking import AskControls, position
from bot.display.table.seats import Seats
from bot.display.taps import Draft, Tap
from bot.language.words import Words, phrase
from bot.tables.views import Story
from game.analysis.game_review import GameReview
from game.analysis.judge import Advice, Mistake
from game.analysis.proven import proven_cards
from game.cards import Rank
from game.moves import Ask, Seat
from game.phrases import PartialAsk

ANSWER = "answer"


class Retry(AskControls):
    """The turn as the panel showed it, less the aids that would give the answer away.

    A review's retries are numbered from 1.
    """

    def __init__(
        self,
        words: Words,
        story: Story,
        game_id: int,
        review: GameReview,
        number: int,
        *,
        cards_in_words: bool = False,
    ) -> None:
        self._turn = turn = review.costliest[number - 1]
        labels = tuple(story.label_at(seat, turn.move) for seat in range(len(story.labels)))
        game = turn.view.public
        seats = Seats(words, game, labels, proven_cards(game), cards_in_words=cards_in_words)
        super().__init__(seats, turn.view)
        self._story, self._names = story, names_at(story, turn)
        self._game_id, self._number, self._count = game_id, number, len(review.costliest)

    def question(self, draft: Draft, tried: tuple[Ask, Mistake] | None = None) -> Private:
        """It says what was wrong with the last try, or else what was asked in the game."""
        if tried:
            ask, wrong = tried
            verdict = self._about(phrase("❌ **Asking {who} for {cards} is a mistake.**"), ask)
            told = lines(verdict, small(sentence(self._words, wrong.flaw, self._names)))
        else:
            text = phrase("This is turn {turn} again. You asked {who} for {cards}, a mistake.")
            told = self._about(text, self._turn.ask)
        unaided = small(self._words.say("No button turns green here, so look for sets yourself."))
        return Private(self.screen(draft, news=[told], notes=[unaided]), Tone.YOUR_TURN)

    def answer(self, tried: Advice | None = None) -> Private:
        """`tried` is an ask that was no mistake."""
        words, told = self._words, mistake(self._words, self._story, self._turn)
        praise = None
        if tried and isinstance(tried.move, Ask):
            verdict = self._about(phrase("✅ **Asking {who} for {cards} is sound.**"), tried.move)
            praise = lines(verdict, small(sentence(words, tried.purpose, self._names)))
        buttons = [summary_button(words, self._game_id)]
        if self._number < self._count:
            onward = page_tap(self._game_id, self._number + 1)
            buttons.insert(0, Button(words.say("Next mistake"), onward, Style.MAIN))
        title = words.say("Mistake {n} of {count}: the answer", n=self._number, count=self._count)
        seen = position(self._seats, self._own)
        return Private([heading(title), *seen, Divider(), praise, told, Row(buttons)], Tone.QUIET)

    def _about(self, text: str, ask: Ask) -> str:
        who, cards = self._names[ask.target], self._words.cards(ask.count, ask.rank)
        return self._words.say(text, who=who, cards=cards, turn=turn_number(self._turn))

    def _title(self) -> str:
        text = phrase("Mistake {n} of {count}: find a better ask")
        return self._words.say(text, n=self._number, count=self._count)

    def _other_controls(self) -> list[Block]:
        show_me = Button(self._words.say("Show me"), self._sending(Draft()))
        return [Row([show_me, summary_button(self._words, self._game_id)])]

    def _first_count(self, rank: Rank, target: Seat | None) -> int:
        return 1

    def _offers_a_set(self, ask: PartialAsk) -> bool:
        return False

    def _choosing(self, draft: Draft, which: str) -> Tap:
        return page_tap(self._game_id, self._number, f"{draft}/{which}")

    def _sending(self, draft: Draft) -> Tap:
        return self._choosing(Draft(draft.ask), ANSWER)

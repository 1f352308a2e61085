"""What the lesson says: one idea at a time, and always what to tap next."""

from bot.display.buttons import help_button, lesson_button
from bot.display.layout import Button, Private, Row, Style, Tone
from bot.display.markup import heading, lines
from bot.display.names import bold, without_mark
from bot.display.taps import Action, Draft, Tap
from bot.language.words import Words, phrase
from bot.tables.lesson import Exercise, Step, exercise
from bot.tables.views import PlayerView

# Each is said before the rank is chosen.
_IDEAS = {
    Step.ASKING: phrase("A **set** is four of a rank. You hold 3 sevens, so ask for the fourth."),
    Step.GOLD_CARDS: phrase(
        "Asks reveal cards: **everyone sees the gold ones**. "
        "{who} has 2 fives, and they **make your set**, so take them."
    ),
    Step.BAIT: phrase(
        "{who} has 2 nines, but they make **no set**, and taking them would show yours. "
        "**Leave them.** A miss draws a card that nobody sees."
    ),
    Step.SNATCHING: phrase(
        "{who} kept a set of queens, and **a kept set can be snatched**. "
        "There are **two decks**, so you hold a queen too."
    ),
}
# Each is said after the rank is chosen.
_ASKS = {
    Step.ASKING: phrase("Ask anyone for **1 seven**."),
    Step.GOLD_CARDS: phrase("Ask **{who}** for exactly **2 fives**."),
    Step.BAIT: phrase("Ask anyone for **1 king**. If you miss, you draw."),
    Step.SNATCHING: phrase("Ask **{who}** for **3 queens**, to make your set."),
}


def coach(words: Words, player: PlayerView, draft: Draft) -> str | None:
    """It is quoted, with a blank line below, to stand apart from the panel's own words."""
    if not player.to_move:
        return None
    return lines(*(f"> {line}" for line in _coaching(words, player, draft)), "")


def graduation(words: Words) -> Private:
    solo = Button(words.say("Play a real game"), Tap(Action.SOLO), Style.GO)
    return Private(
        [
            heading(words.say("🎓 You're ready")),
            words.say("**Take cards when they make a set.** Green buttons show you when."),
            words.say(
                "Otherwise taking shows your hand, and a miss draws a card that nobody sees."
            ),
            words.say("A game ends when the cards run out. **The most sets wins.**"),
            Row([solo, help_button(words)]),
        ],
        Tone.TABLE,
    )


def offer_of_a_lesson(words: Words) -> Private:
    text = words.say("New to Backstab Fish? The lesson takes two minutes, in private.")
    return Private([text, Row([lesson_button(words)])])


def _coaching(words: Words, player: PlayerView, draft: Draft) -> list[str]:
    if not player.legal.ranks:
        return [words.say("You have a set! Tap the green button to **lay it**.")]
    wanted, chosen = exercise(player.own.public), draft.ask.rank
    label = words.ranks if player.preferences.cards_in_words else words.index
    who, rank = _holder(player, wanted), bold(label(wanted.rank))
    if chosen == wanted.rank:
        return [words.say(_ASKS[wanted.step], who=who)]
    if chosen in player.legal.ranks:
        what_next = words.say("Tap **Other rank**, and then {rank}.", rank=rank)
    else:
        what_next = words.say("Tap {rank}.", rank=rank)
    title = words.say("**Lesson {step} of {steps}**", step=wanted.step + 1, steps=len(Step))
    return [title, words.say(_IDEAS[wanted.step], who=who), what_next]


def _holder(player: PlayerView, wanted: Exercise) -> str:
    return without_mark(player.table.labels[wanted.gold.target]) if wanted.gold else ""

"""How to play, at the table that the reader is at."""

from bot.display.buttons import lesson_button
from bot.display.layout import Private, Row, Tone
from bot.display.markup import heading, small
from bot.language.words import Words, phrase
from bot.tables.choices import Setup


def rules(words: Words, setup: Setup, *, play: str, newcomer: bool) -> Private:
    """`play` is the label of the table's Play button, which may be in another language."""
    house = setup.rules
    if house.decks == 1:
        sets = phrase("**Lay** a set to score it. With one deck, nobody can snatch a complete set.")
    else:
        sets = phrase(
            "**Lay** a set to score it. Or **keep** it to ask for four more, and risk a snatch."
        )
    if house.turn_order == "asked":
        order = phrase("**Whoever you asked goes next.** No second ask, even after a hit.")
    else:
        order = phrase("**The turn passes left.** No second ask, even after a hit.")
    steps = (
        phrase("**Ask** one player for a number of cards of a rank that you hold."),
        phrase("If they have that many, you get **exactly** that many. If not, you draw a card."),
        sets,
        order,
    )
    insight = words.say(
        "💡 **Asking shows what you hold.** Watch who asks for what, and take it from them."
    )
    ending = words.say(
        "Out of cards? Draw 7. The game ends when the cards run out, "
        "or after 50 turns with no draw or set."
    )
    clock = words.say("If your time runs out, a stand-in plays the turn.")
    return Private(
        [
            heading(words.say("🐟 How to play")),
            words.say("Collect the most **sets**: four of a rank. Suits don't matter."),
            *(f"{number}. {words.say(step)}" for number, step in enumerate(steps, start=1)),
            "\n" + insight,
            small(words.say("Four jokers make one more set. They are not wild."))
            if house.jokers
            else None,
            small(ending),
            small(clock) if setup.turn_seconds else None,
            small(words.say("Tap **{play}**, or type `/ask @Ben 3 aces`.", play=play)),
            Row([lesson_button(words)]) if newcomer else None,
        ],
        Tone.QUIET,
    )

"""How to play, at the table that the reader is at."""

from bot.display.buttons import lesson_button
from bot.display.cards import BLANK_GOLD
from bot.display.layout import Button, Private, Row, Tone
from bot.display.markup import heading, small
from bot.language.words import Words, phrase
from bot.tables.choices import Setup


def rules(words: Words, setup: Setup, back: Button, *, play: str | None, newcomer: bool) -> Private:
    """`play` is the label of a public table's Play button, which may be in another language."""
    house = setup.rules
    if house.decks == 1:
        goal = phrase("Make the most **sets**: four of a rank. Suits don't matter.")
        sets = phrase("**Lay** a set to score it. With one deck, nobody can snatch a complete set.")
    else:
        goal = phrase(
            "Make the most **sets**: four of a rank. Suits don't matter. "
            "There are two decks, so each rank makes two sets."
        )
        sets = phrase(
            "**Lay** a set to score it. Or **keep** it to ask for four more, and risk a snatch."
        )
    if house.turn_order == "asked":
        order = phrase("**Whoever you asked goes next.** No second ask, even after a hit.")
    else:
        order = phrase("**The turn passes clockwise.** No second ask, even after a hit.")
    steps = (
        phrase("**Ask** one player for a number of cards of a rank that you hold."),
        phrase(
            "If they have that many, you get **exactly** that many. "
            "If they have fewer, you get none and draw a card."
        ),
        sets,
        order,
    )
    advice = words.say(
        "**Take cards when they make a set.** Otherwise taking shows what you hold, "
        "while a miss draws a card that nobody sees."
    )
    backstab = words.say(
        "A **backstab** is taking cards straight back from whoever took them, for a set."
    )
    ending = words.say(
        "Out of cards? Draw 7. The game ends when the cards run out, "
        "or after 50 turns with no draw or set."
    )
    clock = words.say("If your time runs out, a stand-in plays the turn.")
    how = play and words.say("Tap **{play}**, or type `/ask @Ben 3 aces`.", play=play)
    return Private(
        [
            heading(words.say("🐟 How to play")),
            words.say(goal),
            *(f"{number}. {words.say(step)}" for number, step in enumerate(steps, start=1)),
            heading(words.say("How to win")),
            advice,
            backstab,
            heading(words.say("Reading the table")),
            words.say("A row has a player's score in sets, and how many cards they hold."),
            words.say(
                "Gold {gold} cards are ones that the asks have shown to everyone. "
                "A green button makes a set.",
                gold=BLANK_GOLD,
            )
            if setup.notes
            else words.say("This is a memory game, so remember what the asks show."),
            small(words.say("Four jokers make one more set. They are not wild."))
            if house.jokers
            else None,
            small(ending),
            small(clock) if setup.turn_seconds else None,
            small(how) if how else None,
            Row([lesson_button(words), back] if newcomer else [back]),
        ],
        Tone.QUIET,
    )

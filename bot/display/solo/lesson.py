"""What the lesson says: one idea at a time, as it comes up."""

from bot.display.buttons import lesson_button
from bot.display.cards import BLANK_GOLD
from bot.display.layout import Button, Private, Row, Style, Tone, heading, lines, small
from bot.display.names import bold, unmarked
from bot.display.taps import Action, Draft, Tap
from bot.language.words import Words, phrase
from bot.tables.lesson import Idea, coaching
from bot.tables.views import PlayerView
from game.events import Asked
from game.view import PublicView

_IDEAS = {
    Idea.ASKING: phrase("Collect **sets**: four of a rank. Ask for a rank that you hold."),
    Idea.GOLD_CARDS: phrase("Asking gives cards away. **Everyone sees the gold ones** {gold}"),
    Idea.EXACT_COUNTS: phrase(
        "You get **exactly** as many as you ask for. If they have fewer, you **draw a card**."
    ),
    Idea.SNATCHING: phrase("Until it is laid, **a set can be snatched**."),
}


def coach(words: Words, player: PlayerView, draft: Draft) -> str | None:
    if not player.to_move:
        return None
    if not player.legal.ranks:
        return "🎓 " + words.say(
            "**Lay** a set to score. There are **two decks**, so you can **keep** it "
            "and ask for four more."
        )
    idea, ask, slip = coaching(player.own.public)
    if idea is Idea.ASKING and draft.ask.rank:
        return "🎓 " + words.say("Now tap a player. **Whoever you ask goes next.**")
    taps = [words.index("K")] if idea is Idea.ASKING else []
    if ask:
        taps = [words.index(ask.rank), unmarked(player.table).labels[ask.target]]
    return lines(
        _cost(words, slip),
        "🎓 " + words.say(_IDEAS[idea], gold=BLANK_GOLD),
        words.say("Tap {buttons}", buttons=" → ".join(map(bold, taps))) if taps else None,
    )


def graduation(words: Words, game: PublicView) -> Private:
    solo = Button(words.say("Play a real game"), Tap(Action.SOLO), Style.GO)
    return Private(
        [
            _cost(words, coaching(game).slip),
            heading(words.say("🎓 You're ready")),
            words.say("A game ends when the cards run out. **The most sets wins.**"),
            small(words.say("`/fish start` plays with friends.")),
            Row([solo]),
        ],
        Tone.TABLE,
    )


def offer_of_a_lesson(words: Words) -> Private:
    text = words.say("New to Backstab Fish? The lesson takes two minutes, in private.")
    return Private([text, Row([lesson_button(words)])])


def _cost(words: Words, slip: Asked | None) -> str | None:
    text = phrase("❌ That passed up a sure set, and told everyone that you hold {ranks}.")
    return words.say(text, ranks=words.ranks(slip.rank)) if slip else None

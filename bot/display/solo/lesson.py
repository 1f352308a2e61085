"""What the lesson says: one idea at a time, as it comes up."""

from bot.display.buttons import lesson_button
from bot.display.cards import BLANK_GOLD
from bot.display.layout import Button, Private, Row, Style, Tone
from bot.display.markup import heading, lines, small
from bot.display.names import bold, unmarked
from bot.display.taps import Action, Draft, Tap
from bot.language.words import Words, phrase
from bot.tables.lesson import Idea, coaching
from bot.tables.views import PlayerView
from game.events import Asked
from game.view import PublicView

_IDEAS = {
    Idea.ASKING: phrase("Collect **sets**: four of a rank. Ask for a rank that you hold."),
    Idea.GOLD_CARDS: phrase("Asks reveal cards. **Everyone sees the gold ones** {gold}"),
    Idea.EXACT_COUNTS: phrase(
        "You get **exactly** as many as you ask for. "
        "If they have fewer, you miss and **draw a card**."
    ),
    Idea.SNATCHING: phrase("Until it is laid, **a set can be snatched**."),
}
_LAY_OR_KEEP = phrase(
    "**Lay** a set to score. There are **two decks**, so you can **keep** it and ask for four more."
)


def coach(words: Words, player: PlayerView, draft: Draft) -> str | None:
    """It is quoted, to stand apart from the panel's own words."""
    if not player.to_move:
        return None
    return lines(*(f"> {line}" for line in _coaching(words, player, draft) if line))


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


def _coaching(words: Words, player: PlayerView, draft: Draft) -> list[str | None]:
    if not player.legal.ranks:
        return [words.say(_LAY_OR_KEEP)]
    idea, ask, slip = coaching(player.own.public)
    if idea is Idea.ASKING and draft.ask.rank:
        return [words.say("Now tap a player. **Whoever you ask goes next.**")]
    told = [_cost(words, slip), words.say(_IDEAS[idea], gold=BLANK_GOLD)]
    if idea is Idea.ASKING:
        told.append(words.say("Tap {buttons}", buttons=bold(words.index("K"))))
    elif ask:
        taps = words.index(ask.rank), unmarked(player.table).labels[ask.target]
        cards, buttons = words.cards(ask.count, ask.rank), " → ".join(map(bold, taps))
        told.append(words.say("Take {cards}: tap {buttons}", cards=cards, buttons=buttons))
    return told


def _cost(words: Words, slip: Asked | None) -> str | None:
    text = phrase("❌ That passed up a sure set, and told everyone that you hold {ranks}.")
    return words.say(text, ranks=words.ranks(slip.rank)) if slip else None

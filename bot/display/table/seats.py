"""Who holds what, and how far the game has gone. It is built from the public view alone."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bot.display.cards import pictured, spelt
from bot.display.markup import lines, small, unbroken
from bot.display.names import bold, seat_name
from bot.language.words import Words
from game.cards import Rank
from game.drama import LAST_SETS, is_uncatchable
from game.moves import Seat
from game.view import PublicView

_FEW_RANKS = 7
_MOST_PICTURED = 30


@dataclass(frozen=True, slots=True)
class Seats:
    words: Words
    game: PublicView
    labels: tuple[str, ...]
    shown: Sequence[Counter[Rank]]
    """The cards that the asks prove each seat holds. A memory game has none."""
    memory_game: bool = False
    cards_in_words: bool = False

    def name(self, seat: Seat) -> str:
        return seat_name(self.labels, seat)

    def row(self, seat: Seat, *, only: Rank | None = None, away: bool = False) -> str:
        """A player's name and figures, and under them any cards that they have shown."""
        words = self.words
        shown = +Counter({only: self.shown[seat][only]}) if only else self.shown[seat]
        figures = self.figures(seat, bold(self.name(seat)), away=away)
        if not shown:
            return figures
        cards = spelt(words, shown) if self.spells(shown) else pictured(words, shown, shown)
        return lines(figures, words.say("Including {cards}", cards=cards))

    def spells(self, cards: Counter[Rank]) -> bool:
        """Very many cards are easier to read in words, and their pictures would not fit."""
        return self.cards_in_words or cards.total() > _MOST_PICTURED

    def figures(self, seat: Seat, name: str, *, away: bool = False) -> str:
        words, size = self.words, self.game.hand_sizes[seat]
        parts = (
            name,
            unbroken(words.sets(len(self.game.sets[seat]))),
            unbroken(words.hand_size(size)) if size else words.say("out of cards"),
            self._standing(seat),
            words.say("away") if away else None,
        )
        return " · ".join(filter(None, parts))

    def progress(self) -> list[str]:
        """How far the game has gone, how it is won, and what is left to play for."""
        words, game = self.words, self.game
        made, total = sum(game.scores), game.rules.sets
        if game.rules.decks == 1:
            so_far = words.say(
                "{made} of {total} sets made, from one deck.", made=made, total=total
            )
        else:
            so_far = words.say(
                "{made} of {total} sets made, from two decks.", made=made, total=total
            )
        if game.pile:
            pile = words.say_n("{n} card left to draw.", "{n} cards left to draw.", game.pile)
        else:
            pile = words.say("No cards left to draw.")
        aim, ranks = words.say("Most sets of four wins."), self._ranks_left()
        gold = any(self.shown) and not self.cards_in_words
        shown = [words.say("Everyone knows the gold cards.")] if gold else []
        return [*map(small, (*shown, so_far, aim, pile)), *([ranks] if ranks else [])]

    def _ranks_left(self) -> str | None:
        """It names the ranks that are finished or, late in the game, those that are left."""
        words, game = self.words, self.game
        left = [words.ranks(rank) for rank in game.rules.ranks if game.sets_left(rank)]
        finished = [words.ranks(rank) for rank in game.rules.ranks if not game.sets_left(rank)]
        sets = game.rules.sets - sum(game.scores)
        if not left or not finished:
            return None
        if sets <= LAST_SETS:
            names = words.listed(left)
            return words.say_n(
                "**Last set:** {ranks}.", "**Last {n} sets:** {ranks}.", sets, ranks=names
            )
        if len(left) <= _FEW_RANKS:
            return small(words.say("Ranks still in play: {ranks}.", ranks=words.listed(left)))
        return small(words.say("Finished ranks: {ranks}.", ranks=words.listed(finished)))

    def _standing(self, seat: Seat) -> str | None:
        game, leaders = self.game, self.game.leaders
        if seat not in leaders or len(leaders) == len(game.sets):
            return None
        if is_uncatchable(game.scores, seat, game.rules.sets):
            return self.words.say("can't be caught")
        return self.words.say("leading")

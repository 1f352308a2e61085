"""The controls of an ask: tap a rank, change the count if you like, and tap a player.

From one step to the next the players' buttons stay where they are, below everything else, and they
are dead until a rank is chosen. So no double tap can land on one, whether a client holds a message
by its top or by its bottom. If a typed ask named its player, the tap that completes it sends it.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.display.layout import Block, Button, Menu, Option, Row, Style, in_rows
from bot.display.names import escape, short, width
from bot.display.taps import Draft, Tap
from bot.language.words import Words
from game.cards import SET_SIZE, Rank, rank_counts
from game.legal import legal_moves
from game.moves import Ask
from game.phrases import PartialAsk
from game.view import SeatView

_USUAL_COUNTS = 3
RANKS_A_ROW, _PLAYERS_A_ROW, _LETTERS_A_ROW = 5, 3, 20


def player_rows(buttons: Iterable[Button]) -> list[Row]:
    """Names are cut short where a row would otherwise wrap on a phone."""

    def fitted(row: Row) -> Row:
        widths = [width(each.label) for each in row.buttons]
        if sum(widths) <= _LETTERS_A_ROW:
            return row
        most = max(widths)
        while sum(min(most, each) for each in widths) > _LETTERS_A_ROW:
            most -= 1
        return Row([each._replace(label=short(each.label, most)) for each in row.buttons])

    return list(map(fitted, in_rows(buttons, _PLAYERS_A_ROW)))


class AskControls(ABC):
    """A turn and a review's moment share these, and each says where the taps lead."""

    def __init__(
        self,
        words: Words,
        own: SeatView,
        labels: Sequence[str],
        proven: Sequence[Counter[Rank]],
        *,
        confirms: bool = False,
    ) -> None:
        self._words, self._own, self._legal = words, own, legal_moves(own)
        self._labels, self._proven, self._confirms = labels, proven, confirms

    def blocks(self, draft: Draft) -> list[Block]:
        """Whatever part of the draft is not legal is left for the player to choose."""
        legal, ask = self._legal, draft.ask
        ask = PartialAsk(
            ask.target if ask.target in legal.targets else None,
            ask.count if ask.count in legal.counts else None,
            ask.rank if ask.rank in legal.ranks else None,
        )
        # After Lay, a second tap in the same place must find no live player there.
        last = next(self._own.public.backwards(), None)
        has_laid = last is not None and last.seat == self._own.seat
        forced = len(legal.ranks) == 1 and not legal.lays and not has_laid
        if forced and not ask.rank:
            ask = replace(ask, rank=legal.ranks[0])
        if ask.rank and not ask.count and ask.target is None:
            ask = replace(ask, count=self._first_count(ask.rank))
        draft = draft._replace(ask=ask)
        middle = self._counting(draft, ask.rank) if ask.rank else self._before_a_rank()
        prompt = self._framed(self._prompt(draft))
        if forced:
            # The players arrive live, so they must not be at the bottom, where a last tap was.
            return [prompt, *middle, *self._players(draft), Row([self._aside()])]
        return [prompt, *self._ranks(draft), *middle, *self._players(draft)]

    @abstractmethod
    def _choosing(self, draft: Draft, which: str) -> Tap:
        """`which` keeps apart the ids of two controls that lead to the same draft."""

    @abstractmethod
    def _sending(self, draft: Draft) -> Tap: ...

    @abstractmethod
    def _aside(self) -> Button:
        """A button that does no harm if it is tapped by accident."""

    def _framed(self, prompt: str) -> Block:
        return prompt

    def _before_a_rank(self) -> list[Block]:
        return [Row([self._aside()])]

    def _prompt(self, draft: Draft) -> str:
        words, ask = self._words, draft.ask
        who = "" if ask.target is None else escape(short(self._labels[ask.target]))
        if not ask.rank and ask.count and who:
            text = words.say("**Ask {who} for {n} of which rank?**", who=who, n=ask.count)
        elif not ask.rank:
            text = (
                words.say("**Ask {who} for…**", who=who)
                if who
                else words.say("**Your turn to ask**")
            )
        elif not ask.count:
            text = words.say(
                "**How many {ranks} from {who}?**", ranks=words.ranks(ask.rank), who=who
            )
        elif draft.confirming and who:
            text = words.say(
                "**Ask {who} for {cards}?**", who=who, cards=words.cards(ask.count, ask.rank)
            )
        else:
            text = words.say("**{cards} from…**", cards=words.cards(ask.count, ask.rank))
        return text

    def _first_count(self, rank: Rank) -> int:
        return max(1, *(self._proven[seat][rank] for seat in self._legal.targets))

    def _ranks(self, draft: Draft) -> list[Row]:
        ask = draft.ask

        def button(rank: Rank) -> Button:
            # What was typed is kept. A count that went with another rank is not.
            target = None if ask.ask else ask.target
            picked = PartialAsk(target, None if ask.rank else ask.count, rank)
            style = Style.MAIN if ask.rank in (None, rank) else Style.PLAIN
            return self._button(self._words.index(rank), Draft(picked, draft.plan), "rank", style)

        return in_rows(map(button, self._legal.ranks), RANKS_A_ROW)

    def _counting(self, draft: Draft, rank: Rank) -> list[Block]:
        words, game, ask = self._words, self._own.public, draft.ask
        if draft.confirming and ask.ask:
            send = Button(words.say("Yes, ask"), self._sending(draft), Style.MAIN)
            back = self._choosing(draft._replace(confirming=False), "back")
            return [Row([send, Button(words.say("Back"), back)])]
        laid = SET_SIZE * sum(sets.count(rank) for sets in game.sets)
        unseen = game.rules.copies(rank) - laid - rank_counts(self._own.hand)[rank]
        counts = list(range(1, max(1, min(unseen, _USUAL_COUNTS)) + 1))
        counts[-1] = max(counts[-1], self._first_count(rank))
        if draft.more or ask.count not in (None, *counts):
            return self._menus(draft._replace(more=True), rank)

        def button(count: int) -> Button:
            counted = draft._replace(ask=replace(ask, count=count))
            style = Style.MAIN if ask.count in (None, count) else Style.PLAIN
            if ask.count:
                return Button(f"×{count}", self._choosing(counted, "count"), style)
            return self._button(f"×{count}", counted, "count", style)

        more = Button(words.say("More"), self._choosing(draft._replace(more=True), "more"))
        return [Row([*map(button, counts), more])]

    def _menus(self, draft: Draft, rank: Rank) -> list[Block]:
        """Every count, for bluffs and snatches."""
        words, chosen = self._words, str(draft.ask.count) if draft.ask.count else None
        counts = [Option(str(count), words.cards(count, rank)) for count in self._legal.counts]
        return [Menu(self._choosing(draft, "pick-count"), counts, chosen, words.say("How many?"))]

    def _players(self, draft: Draft) -> list[Row]:
        ask = draft.ask

        def button(seat: int) -> Button:
            label = short(self._labels[seat])
            aimed = draft._replace(ask=PartialAsk(seat, ask.count, ask.rank))
            style = Style.MAIN if ask.target == seat else Style.PLAIN
            if not (move := aimed.ask.ask):
                # A player who was typed can still be swapped for another.
                return Button(label, self._choosing(aimed, "who"), style, ask.target is not None)
            return self._button(label, aimed, "who", Style.GO if self._is_certain(move) else style)

        return player_rows(map(button, self._legal.targets))

    def _is_certain(self, ask: Ask) -> bool:
        return self._proven[ask.target][ask.rank] >= ask.count

    def _button(self, label: str, draft: Draft, which: str, style: Style) -> Button:
        """It sends the ask if that is now whole, unless the player confirms their asks first."""
        if not draft.ask.ask:
            return Button(label, self._choosing(draft, which), style)
        if self._confirms or draft.confirming:
            return Button(label, self._choosing(draft._replace(confirming=True), which), style)
        return Button(label, self._sending(draft), style)

"""The two steps of an ask: tap a rank, and then tap a player.

The ranks are at the bottom of the first step, and the players are at the top of the second, above
the hand and the counts. So a double tap cannot land on a player, whether a client holds the message
by its top or by its bottom. Only after a typed ask that named its player can another tap send it.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from bot.display.layout import (
    Beside,
    Block,
    Button,
    Divider,
    Menu,
    Option,
    Row,
    Secret,
    Style,
    in_rows,
)
from bot.display.markup import heading, small
from bot.display.names import escape, without_mark
from bot.display.table.hand import own_hand
from bot.display.table.seats import Seats
from bot.display.taps import Draft, Tap
from bot.language.words import Words, phrase
from game.analysis.proof import count_for_sets
from game.cards import SET_SIZE, Rank, rank_counts
from game.legal import legal_moves
from game.moves import Ask, Seat
from game.phrases import PartialAsk
from game.view import SeatView

Part = Block | Secret | None

_USUAL_COUNTS = (1, 2, 3)
_RANKS_IN_WORDS_A_ROW = 3
_NEXT_CLOCKWISE = phrase("{who} plays next, whoever you ask.")
_NEXT_CLOCKWISE_IF_STILL_IN = phrase("{who} plays next, if they still have cards.")


def position(seats: Seats, own: SeatView, news: Sequence[Part] = ()) -> list[Part]:
    """The other players and the state of the game, then any news, and then the reader's hand."""
    others = (seats.row(seat) for seat in range(len(seats.labels)) if seat != own.seat)
    lately = [Divider(), *news] if any(news) else []
    you = seats.figures(own.seat, seats.words.say("**You**"))
    return [*others, *seats.progress(), *lately, Divider(), you, own_hand(seats, own)]


class AskControls(ABC):
    """A turn and a review's retry share these, and each says where the taps lead."""

    def __init__(self, seats: Seats, own: SeatView, *, confirms: bool = False) -> None:
        self._seats, self._own, self._confirms = seats, own, confirms
        self._words: Words = seats.words
        self._legal, self._held = legal_moves(own), rank_counts(own.hand)

    def screen(
        self, draft: Draft, *, news: Sequence[Part] = (), notes: Sequence[Part] = ()
    ) -> list[Part]:
        """`news` is shown in the first step only, and `notes` in both, just above the buttons.

        Whatever part of the draft is not legal is left for the player to choose.
        """
        legal, ask = self._legal, draft.ask
        ask = PartialAsk(
            ask.target if ask.target in legal.targets else None,
            ask.count if ask.count in legal.counts else None,
            ask.rank if ask.rank in legal.ranks else None,
        )
        if not ask.rank:
            return self._first_step(ask, news, notes)
        if not ask.count and ask.target is None:
            ask = replace(ask, count=self._first_count(ask.rank, None))
        return self._second_step(draft._replace(ask=ask), ask.rank or "", notes)

    @abstractmethod
    def _choosing(self, draft: Draft, which: str) -> Tap:
        """`which` keeps apart the ids of two controls that lead to the same draft."""

    @abstractmethod
    def _sending(self, draft: Draft) -> Tap: ...

    @abstractmethod
    def _title(self) -> str:
        """The first step's heading."""

    @abstractmethod
    def _other_controls(self) -> list[Block]:
        """What else the first step offers, below the ranks."""

    def _is_last_turn(self) -> bool:
        """Whether the game's time is up, so that nobody plays after this turn."""
        return False

    def _first_step(
        self, ask: PartialAsk, news: Sequence[Part], notes: Sequence[Part]
    ) -> list[Part]:
        words, ranks = self._words, self._legal.ranks
        drafts = {
            rank: PartialAsk(ask.target, ask.count or self._first_count(rank, ask.target), rank)
            for rank in ranks
        }
        green = [rank for rank in ranks if self._offers_a_set(drafts[rank])]

        def button(rank: Rank) -> Button:
            label = words.ranks(rank) if self._seats.cards_in_words else words.index(rank)
            style = Style.GO if rank in green else Style.PLAIN if green else Style.MAIN
            if ask.count and ask.target is not None:
                return self._last_tap(label, Draft(drafts[rank]), "rank", style)
            return Button(label, self._choosing(Draft(drafts[rank]), "rank"), style)

        if ask.target is None:
            prompt = words.say("**Tap a rank to ask for.** Then pick a player.")
        elif ask.count:
            text = phrase("**Tap a rank to ask {who} for {n} of it.**")
            prompt = words.say(text, who=escape(self._name(ask.target)), n=ask.count)
        else:
            text = phrase("**Tap a rank to ask {who} for.**")
            prompt = words.say(text, who=escape(self._name(ask.target)))
        sure = words.listed([words.ranks(rank) for rank in green])
        buttons = map(button, ranks)
        return [
            heading(self._title()),
            *position(self._seats, self._own, news),
            *notes,
            prompt,
            small(words.say("Green: you can make a set of {ranks}.", ranks=sure))
            if green
            else None,
            *(
                in_rows(buttons, _RANKS_IN_WORDS_A_ROW)
                if self._seats.cards_in_words
                else in_rows(buttons)
            ),
            *self._other_controls(),
        ]

    def _second_step(self, draft: Draft, rank: Rank, notes: Sequence[Part]) -> list[Part]:
        words, ask, seats = self._words, draft.ask, self._seats
        who = "" if ask.target is None else escape(self._name(ask.target))
        cards = words.cards(ask.count or 1, rank)
        back = Button(words.say("Other rank"), self._choosing(Draft(), "back"))
        if not ask.count:
            title = words.say("**How many {ranks} from {who}?**", ranks=words.ranks(rank), who=who)
            prompt = words.say("**Tap how many to ask {who} for.**", who=who)
            controls = self._counts(draft, rank, back)
        elif draft.confirming and who:
            title = words.say("Ask {who} for {cards}?", who=who, cards=cards)
            prompt = f"**{title}**"
            yes = Button(words.say("Yes, ask"), self._sending(draft), Style.MAIN)
            controls = [Row([yes, back._replace(label=words.say("Back"))])]
        else:
            title = words.say("Pick who to ask for {cards}", cards=cards)
            prompt = words.say("**Tap a player to ask for {cards}.**", cards=cards)
            controls = self._counts(draft, rank, back)
        others = (seat for seat in range(len(seats.labels)) if seat != self._own.seat)
        return [
            heading(title),
            *(self._player(draft, seat) for seat in others),
            Divider(),
            own_hand(seats, self._own),
            *notes,
            prompt,
            *self._what_follows(ask, rank),
            *controls,
        ]

    def _player(self, draft: Draft, seat: Seat) -> Block:
        ask, row = draft.ask, self._seats.row(seat, only=draft.ask.rank)
        if not ask.count or seat not in self._legal.targets:
            return row
        aimed = replace(ask, target=seat)
        if self._offers_a_set(aimed):
            style = Style.GO
        elif ask.target is None:
            style = Style.PLAIN if self._offers_a_set(ask) else Style.MAIN
        else:
            style = Style.MAIN if ask.target == seat else Style.PLAIN
        label = self._words.say("Ask {who}", who=self._name(seat))
        return Beside(row, self._last_tap(label, draft._replace(ask=aimed), "who", style))

    def _what_follows(self, ask: PartialAsk, rank: Rank) -> list[str]:
        words, game = self._words, self._own.public
        if game.pile:
            miss = words.say("If they have fewer than you ask for, you get none and draw a card.")
        else:
            miss = words.say("If they have fewer than you ask for, you get none.")
        if self._is_last_turn():
            after = ""
        elif game.rules.turn_order == "clockwise":
            targets = self._legal.targets
            left = next((seat for seat in targets if seat > self._own.seat), targets[0])
            text = _NEXT_CLOCKWISE if game.pile else _NEXT_CLOCKWISE_IF_STILL_IN
            after = words.say(text, who=escape(self._name(left)))
        elif game.pile:
            after = words.say("Whoever you ask plays next.")
        else:
            after = words.say("Whoever you ask plays next, if they still have cards.")
        told = [small(f"{miss} {after}".rstrip())]
        if game.sets_left(rank) * SET_SIZE < game.rules.copies(rank):
            told.append(small(words.say("One set of {ranks} is gone.", ranks=words.ranks(rank))))
        if ask.count and self._offers_a_set(replace(ask, target=None)):
            told.insert(0, small(words.say("Green: this ask makes a set.")))
        elif ask.count and self._would_show_three(rank, ask.count) and not self._is_last_turn():
            text = phrase("⚠️ If you get them, all will know of your {cards}, and can take them.")
            told.append(small(words.say(text, cards=words.cards(SET_SIZE - 1, rank))))
        return told

    def _counts(self, draft: Draft, rank: Rank, back: Button) -> list[Block]:
        words, ask = self._words, draft.ask
        if draft.more or ask.count not in (None, *_USUAL_COUNTS):
            counts = [Option(str(count), words.cards(count, rank)) for count in self._legal.counts]
            tap = self._choosing(draft._replace(more=True), "pick-count")
            chosen = str(ask.count) if ask.count else None
            return [Menu(tap, counts, chosen, words.say("How many?")), Row([back])]

        def button(count: int) -> Button:
            label, counted = words.cards(count, rank), draft._replace(ask=replace(ask, count=count))
            if not ask.count:
                style = Style.GO if self._offers_a_set(counted.ask) else Style.MAIN
                return self._last_tap(label, counted, "count", style)
            return Button(
                f"✓ {label}" if count == ask.count else label, self._choosing(counted, "count")
            )

        other = Button(words.say("Other number"), self._choosing(draft._replace(more=True), "more"))
        others = [other] if len(self._legal.counts) > len(_USUAL_COUNTS) else []
        return [Row([*map(button, _USUAL_COUNTS), *others, back])]

    def _last_tap(self, label: str, draft: Draft, which: str, style: Style) -> Button:
        """It sends the ask, unless the player confirms their asks first."""
        if self._confirms or draft.confirming:
            return Button(label, self._choosing(draft._replace(confirming=True), which), style)
        return Button(label, self._sending(draft), style)

    def _first_count(self, rank: Rank, target: Seat | None) -> int:
        """The count that makes the most sure sets and leaves no card over, or else one."""
        most = max(self._seats.shown[seat][rank] for seat in self._targets(target))
        return max(1, count_for_sets(self._held[rank], most))

    def _offers_a_set(self, ask: PartialAsk) -> bool:
        """Whether the shown cards prove that it makes a set. With no target, anyone's will do."""
        moves = (replace(ask, target=seat).ask for seat in self._targets(ask.target))
        return any(self._makes_a_set(move) for move in moves if move)

    def _makes_a_set(self, ask: Ask) -> bool:
        is_sure = self._seats.shown[ask.target][ask.rank] >= ask.count
        return is_sure and self._held[ask.rank] % SET_SIZE + ask.count >= SET_SIZE

    def _would_show_three(self, rank: Rank, count: int) -> bool:
        showing = max(1, self._seats.shown[self._own.seat][rank]) + count
        return not self._seats.memory_game and showing == self._held[rank] + count == SET_SIZE - 1

    def _targets(self, target: Seat | None) -> Sequence[Seat]:
        return self._legal.targets if target is None else [target]

    def _name(self, seat: Seat) -> str:
        return without_mark(self._seats.name(seat))

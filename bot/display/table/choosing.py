"""The controls of a turn: tap a rank, a count if it is not one, and then the player.

Only the players' buttons send an ask. From one step to the next they stay where they are, below
everything else, and they are dead until a rank is chosen. So no double tap can land on one, whether
a client holds a message by its top or by its bottom.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.display.layout import Block, Button, Menu, Option, Row, Style, in_rows, small
from bot.display.names import escape, short
from bot.display.table.live import history_button, looking_buttons, timed
from bot.display.table.notes import notes
from bot.display.taps import Action, Draft, Tap
from bot.language.words import Words, phrase
from bot.tables.choices import SetPlan
from bot.tables.table import Kind
from bot.tables.views import PlayerView
from game.cards import SET_SIZE, Rank, complete_sets, rank_counts
from game.moves import Seat
from game.phrases import PartialAsk
from game.view import PublicView

_USUAL_COUNTS = 3
_PLAYERS_A_ROW, _LETTERS_A_ROW, _NEARLY_EVERY_RANK = 3, 24, 13
_PLANS: dict[SetPlan, tuple[str, str]] = {
    "ask": (phrase("A set: decide afterwards"), phrase("The table can notice the pause.")),
    "lay": (phrase("A set: lay it"), phrase("Straight after this ask.")),
    "keep": (phrase("A set: keep it"), phrase("No pause gives you away.")),
}


def standings_line(words: Words, player: PlayerView) -> str:
    table, game = player.table, player.table.game
    names = [escape(short(name)) for name in table.labels]
    names[player.own.seat] = words.say("You")
    order = sorted(range(len(names)), key=lambda seat: -len(game.sets[seat]))
    shown = [
        seat
        for at, seat in enumerate(order)
        if at < 3 or len(order) <= 4 or seat == player.own.seat
    ]
    scores = (f"{names[seat]}\u00a0⭐{len(game.sets[seat])}" for seat in shown)
    return small(
        " · ".join([*scores, words.say("Pile {pile}", pile=game.pile).replace(" ", "\u00a0")])
    )


def rank_label(words: Words, rank: Rank, held: int) -> str:
    return f"{words.index(rank)} ×{held}" if held > 1 else words.index(rank)


def target_labels(names: Sequence[str], game: PublicView, seats: Sequence[Seat]) -> dict[Seat, str]:
    """With the size of each hand, unless that would wrap the rows on a phone."""
    sized = {seat: f"{short(names[seat])} ({game.hand_sizes[seat]})" for seat in seats}
    fits = _PLAYERS_A_ROW * sum(map(len, sized.values())) <= _LETTERS_A_ROW * len(sized)
    return (
        sized
        if fits or len(seats) < _PLAYERS_A_ROW
        else {seat: short(names[seat]) for seat in seats}
    )


def player_rows(buttons: Iterable[Button], ranks: int) -> list[Row]:
    """A hand of nearly every rank leaves no components for a third row."""
    return in_rows(buttons, _PLAYERS_A_ROW if ranks < _NEARLY_EVERY_RANK else 5)


class Chooser:
    def __init__(self, words: Words, player: PlayerView, ends: float | None) -> None:
        self._words, self._player, self._ends = words, player, ends
        self._table, self._legal = player.table, player.legal
        self._held = rank_counts(player.own.hand)

    def blocks(self, draft: Draft) -> list[Block]:
        """Whatever part of the draft is not legal is left for the player to choose."""
        legal, ask = self._legal, draft.ask
        if not legal.ranks:
            return self._lay_or_keep()
        ask = PartialAsk(
            ask.target if ask.target in legal.targets else None,
            ask.count if ask.count in legal.counts else None,
            ask.rank if ask.rank in legal.ranks else None,
        )
        forced = len(legal.ranks) == 1 and not legal.lays
        if forced and not ask.rank:
            ask = replace(ask, rank=legal.ranks[0], count=ask.count or 1)
        draft = replace(draft, ask=ask)
        middle = self._counting(draft, ask.rank) if ask.rank else self._before_a_rank()
        # A forced rank arrives untapped, so what was at the bottom must stay there.
        bottom = [Row([history_button(self._words, self._table)])] if forced else []
        return [self._prompt(draft), *self._ranks(draft), *middle, *self._players(draft), *bottom]

    def _prompt(self, draft: Draft) -> str:
        words, ask = self._words, draft.ask
        who = "" if ask.target is None else escape(self._table.labels[ask.target])
        if not ask.rank:
            return words.say("**Your turn. Ask for…**")
        if not ask.count:
            return words.say("**How many {ranks}?**", ranks=words.ranks(ask.rank))
        cards = words.cards(ask.count, ask.rank)
        if draft.confirming and who:
            return words.say("**Ask {who} for {cards}?**", who=who, cards=cards)
        return words.say("**Ask for {cards} from…**", cards=cards)

    def _ranks(self, draft: Draft) -> list[Row]:
        ask = draft.ask

        def button(rank: Rank) -> Button:
            # A count that was typed is kept. One that went with another rank is not.
            count = ask.count if ask.count and not ask.rank else 1
            style = Style.MAIN if ask.rank in (None, rank) else Style.PLAIN
            picked = Draft(replace(ask, count=count, rank=rank), draft.plan)
            return self._choice(
                rank_label(self._words, rank, self._held[rank]), picked, "rank", style
            )

        return in_rows(map(button, self._legal.ranks))

    def _before_a_rank(self) -> list[Block]:
        buttons = looking_buttons(self._words, self._table)
        if self._table.kind is Kind.SOLO:
            buttons.insert(0, Button(self._words.say("Hint"), Tap.at(self._table, Action.HINT)))
        if not self._legal.lays:
            return [self._status(), Row(buttons)]
        lay_all, lay_one = self._laying()
        return [self._risk(), *lay_one, Row([lay_all, *buttons[:-2], buttons[-1]])]

    def _counting(self, draft: Draft, rank: Rank) -> list[Block]:
        words, table, ask = self._words, self._table, draft.ask
        known, most_known = notes(words, table, rank, self._legal.targets)
        if not table.setup.notes:
            known, most_known = "", 0
        note = small(known) if known else self._status()
        if draft.confirming and ask.ask:
            send = Button(words.say("Yes, ask"), self._sending(draft), Style.GO)
            back = self._choice(words.say("Back"), replace(draft, confirming=False), "back")
            return [note, Row([send, back])]
        laid = SET_SIZE * sum(sets.count(rank) for sets in table.game.sets)
        unseen = table.game.rules.copies(rank) - laid - self._held[rank]
        counts = {*range(1, max(1, min(unseen, _USUAL_COUNTS)) + 1), most_known or 1}
        if draft.more or ask.count not in (None, *counts):
            return [note, *self._menus(replace(draft, more=True), rank)]
        buttons = [
            self._choice(
                f"×{count}",
                replace(draft, ask=replace(ask, count=count)),
                "count",
                Style.MAIN if ask.count in (None, count) else Style.PLAIN,
            )
            for count in sorted(counts)
        ]
        more = self._choice(words.say("More"), replace(draft, more=True), "more")
        return [note, Row([*buttons, more])]

    def _menus(self, draft: Draft, rank: Rank) -> list[Block]:
        """Every count, for bluffs and snatches, and deciding about a set beforehand."""
        words, chosen = self._words, draft.ask.count
        counts = [Option(str(count), words.cards(count, rank)) for count in self._legal.counts]
        plans = [Option(plan, *map(words.say, wording)) for plan, wording in _PLANS.items()]
        plan = draft.plan or self._player.preferences.sets
        how_many = words.say("How many?")
        return [
            Menu(
                self._choosing(draft, "pick-count"),
                counts,
                (chosen and str(chosen)) or None,
                how_many,
            ),
            Menu(self._choosing(draft, "pick-plan"), plans, plan),
        ]

    def _players(self, draft: Draft) -> list[Row]:
        ask, table = draft.ask, self._table
        ready = bool(ask.rank and ask.count)
        labels = target_labels(table.labels, table.game, self._legal.targets)

        def button(seat: int) -> Button:
            label = labels[seat]
            aimed = replace(draft, ask=replace(ask, target=seat))
            if ready and not (self._player.preferences.confirm or draft.confirming):
                tap = self._sending(aimed)
            else:
                tap = self._choosing(replace(aimed, confirming=ready), "who")
            style = Style.GO if ready and ask.target in (None, seat) else Style.PLAIN
            return Button(label, tap, style, enabled=ready)

        return player_rows(map(button, self._legal.targets), len(self._legal.ranks))

    def _lay_or_keep(self) -> list[Block]:
        lay_all, lay_one = self._laying()
        keep = Button(self._words.say("Keep"), Tap.at(self._table, Action.KEEP))
        prompt = timed(self._words, self._words.say("**Lay or keep?**"), self._ends)
        return [prompt, self._risk(), *lay_one, Row([lay_all, keep])]

    def _laying(self) -> tuple[Button, list[Menu]]:
        words, count = self._words, len(complete_sets(self._player.own.hand))
        every = Tap.at(self._table, Action.LAY)
        if count == 1:
            label = words.say("Lay {ranks}", ranks=words.ranks(self._legal.lays[0]))
            return Button(label, every, Style.GO), []
        options = [
            Option(rank, words.say("Lay four {ranks}", ranks=words.ranks(rank)))
            for rank in self._legal.lays
        ]
        one = Menu(replace(every, detail="one"), options, None, words.say("Lay just one set…"))
        return Button(words.say("Lay all {n} sets", n=count), every, Style.GO), [one]

    def _status(self) -> str:
        """A channel's game has the scores on its table."""
        if self._table.kind.is_private:
            return standings_line(self._words, self._player)
        pile = self._words.say("Pile {pile}", pile=self._table.game.pile)
        return small(timed(self._words, pile, self._ends))

    def _risk(self) -> str:
        if self._table.game.rules.decks == 1:
            return small(self._words.say("A set scores when it is laid."))
        return small(self._words.say("A kept set can be snatched."))

    def _choice(self, label: str, draft: Draft, which: str, style: Style = Style.PLAIN) -> Button:
        return Button(label, self._choosing(draft, which), style)

    def _choosing(self, draft: Draft, which: str) -> Tap:
        """`which` keeps apart the ids of two controls that lead to the same draft."""
        return Tap.at(self._table, Action.CHOOSE, f"{draft}/{which}")

    def _sending(self, draft: Draft) -> Tap:
        return Tap.at(self._table, Action.ASK, str(Draft(draft.ask, draft.plan)))

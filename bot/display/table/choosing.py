"""The controls of a turn: an ask, and laying or keeping."""

from collections import defaultdict
from collections.abc import Sequence

from bot.display.buttons import history_button, menu_button
from bot.display.layout import Block, Button, Menu, Option, Row, Style
from bot.display.markup import heading
from bot.display.table.asking import AskControls, Part, position
from bot.display.table.hand import seats_seen_by
from bot.display.taps import Action, Draft, Tap
from bot.language.words import Words, phrase
from bot.tables.views import PlayerView
from game.cards import SET_SIZE, Rank, complete_sets
from game.moves import Ask
from game.phrases import PartialAsk

ALWAYS = "always"
"""The detail of the Lay button that also chooses to lay every later set."""

_FOR_A_SECOND_SET = phrase(
    "**Keep** your {ranks} to ask for a second set of them. "
    "But anyone who holds one can snatch them."
)
_FOR_LITTLE = phrase(
    "**Keeping** your {ranks} gains little, and anyone who holds one can snatch them."
)
_TO_DRAW = phrase(
    "**Keep** your {ranks} to ask for more, and draw without showing another rank. "
    "Nobody can snatch them, and they still score at the end."
)
_AT_NO_RISK = phrase(
    "**Keeping** your {ranks} gains little. "
    "Nobody can snatch them, and they still score at the end."
)


class Chooser(AskControls):
    def __init__(self, words: Words, player: PlayerView) -> None:
        seats = seats_seen_by(words, player)
        super().__init__(seats, player.own, confirms=player.preferences.confirm)
        self._table = player.table

    def screen(
        self, draft: Draft, *, news: Sequence[Part] = (), notes: Sequence[Part] = ()
    ) -> list[Part]:
        if hint := draft.hint:
            notes = [*notes, hint.text]
            if isinstance(ask := hint.move, Ask):
                draft = Draft(PartialAsk(ask.target, ask.count, ask.rank))
        if self._legal.ranks:
            return super().screen(draft, news=news, notes=notes)
        return self._lay_or_keep(news, notes)

    def _title(self) -> str:
        return self._words.say("Your turn: pick a rank")

    def _is_last_turn(self) -> bool:
        return self._table.time_left is not None and self._table.time_left <= 0

    def _other_controls(self) -> list[Block]:
        return [*self._laying(), self._asides()] if self._legal.lays else [self._asides()]

    def _lay_or_keep(self, news: Sequence[Part], notes: Sequence[Part]) -> list[Part]:
        words, table = self._words, self._table
        keep = Button(words.say("Keep"), Tap.at(table, Action.KEEP))
        always = Button(words.say("Always lay"), Tap.at(table, Action.LAY, ALWAYS))
        ranks_by_reason = defaultdict(list)
        for rank in self._legal.lays:
            ranks_by_reason[self._why_keep(rank)].append(words.ranks(rank))
        return [
            heading(words.say("Lay your set, or keep it?")),
            *position(self._seats, self._own, news),
            *notes,
            words.say("**Lay** your set to score a point now."),
            *(words.say(why, ranks=words.listed(ranks)) for why, ranks in ranks_by_reason.items()),
            # The lesson is about deciding, so it does not offer to decide for good.
            *(self._laying(keep) if table.mode.coached else self._laying(keep, always)),
            self._asides(),
        ]

    def _why_keep(self, rank: Rank) -> str:
        game, held = self._own.public, self._held[rank]
        if self._is_last_turn():
            return _AT_NO_RISK
        if held < SET_SIZE * game.sets_left(rank):
            # Any card that is left over after laying would do to ask with.
            return _FOR_A_SECOND_SET if held == SET_SIZE else _FOR_LITTLE
        return _TO_DRAW if game.pile else _AT_NO_RISK

    def _laying(self, *beside: Button) -> list[Block]:
        words, count = self._words, len(complete_sets(self._own.hand))
        every = Tap.at(self._table, Action.LAY)
        if count == 1:
            label = words.say("Lay {ranks}", ranks=words.ranks(self._legal.lays[0]))
            return [Row([Button(label, every, Style.GO), *beside])]
        options = [
            Option(rank, words.say("Lay four {ranks}", ranks=words.ranks(rank)))
            for rank in self._legal.lays
        ]
        return [
            Menu(every._replace(detail="one"), options, None, words.say("Lay just one set…")),
            Row([Button(words.say("Lay all {n} sets", n=count), every, Style.GO), *beside]),
        ]

    def _asides(self) -> Row:
        words, table = self._words, self._table
        hint = [Button(words.say("Hint"), Tap.at(table, Action.HINT))] if table.mode.hints else []
        return Row([*hint, history_button(words, table.id), menu_button(words, table.id)])

    def _choosing(self, draft: Draft, which: str) -> Tap:
        return Tap.at(self._table, Action.CHOOSE, f"{draft}/{which}")

    def _sending(self, draft: Draft) -> Tap:
        return Tap.at(self._table, Action.ASK, str(Draft(draft.ask)))

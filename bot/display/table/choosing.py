"""The controls of a turn: an ask, laying and keeping, or a hint to follow."""

from bot.display.buttons import history_button, more_button
from bot.display.layout import Beside, Block, Button, Menu, Option, Row, Style
from bot.display.markup import small
from bot.display.table.asking import AskControls
from bot.display.taps import Action, Draft, Hint, Tap
from bot.language.words import Words, phrase
from bot.tables.choices import SetPlan
from bot.tables.views import PlayerView
from game.cards import Rank, complete_sets
from game.moves import Ask, End, Lay
from game.phrases import PartialAsk

_PLANS: dict[SetPlan, str] = {
    "ask": phrase("A set: decide afterwards"),
    "lay": phrase("A set: lay it"),
    "keep": phrase("A set: keep it"),
}


class Chooser(AskControls):
    def __init__(self, words: Words, player: PlayerView, deadline: str | None) -> None:
        table, confirms = player.table, player.preferences.confirm
        super().__init__(words, player.own, table.labels, table.proven, confirms=confirms)
        self._player, self._table, self._deadline = player, table, deadline

    def blocks(self, draft: Draft) -> list[Block]:
        if draft.hint:
            return self._hinted(draft.hint)
        return super().blocks(draft) if self._legal.ranks else self._lay_or_keep()

    def _framed(self, prompt: str) -> Block:
        if self._table.mode.hints:
            return Beside(prompt, Button(self._words.say("Hint"), Tap.at(self._table, Action.HINT)))
        return f"{prompt} ⏰\u00a0{self._deadline}" if self._deadline else prompt

    def _aside(self) -> Button:
        return history_button(self._words, self._table.id)

    def _hinted(self, hint: Hint) -> list[Block]:
        words, table = self._words, self._table
        match hint.move:
            case Ask(target, count, rank):
                label = words.say("Yes, ask")
                tap = self._sending(Draft(PartialAsk(target, count, rank)))
            case Lay(rank):
                label = words.say("Lay {ranks}", ranks=words.ranks(rank))
                tap = Tap.at(table, Action.LAY, rank)
            case End():
                label, tap = words.say("Keep"), Tap.at(table, Action.KEEP)
        back = Button(words.say("Back"), self._choosing(Draft(), "back"))
        return [hint.text, Row([Button(label, tap, Style.MAIN), back])]

    def _menus(self, draft: Draft, rank: Rank) -> list[Block]:
        """A player can also decide about a set beforehand, except in the lesson."""
        if self._table.mode.coached:
            return super()._menus(draft, rank)
        plans = [Option(plan, self._words.say(label)) for plan, label in _PLANS.items()]
        plan = draft.plan or self._player.preferences.sets
        return [*super()._menus(draft, rank), Menu(self._choosing(draft, "pick-plan"), plans, plan)]

    def _before_a_rank(self) -> list[Block]:
        words, table = self._words, self._table
        if not self._legal.lays:
            return [Row([history_button(words, table.id), more_button(words, table.id)])]
        lay_all, lay_one = self._laying()
        return [*lay_one, Row([lay_all, more_button(words, table.id)])]

    def _lay_or_keep(self) -> list[Block]:
        words, (lay_all, lay_one) = self._words, self._laying()
        keep = Button(words.say("Keep"), Tap.at(self._table, Action.KEEP))
        if self._table.game.rules.decks == 1:
            risk = words.say("A set scores when it is laid.")
        else:
            risk = words.say("A kept set can be snatched.")
        prompt = self._framed(words.say("**Lay or keep?**"))
        return [prompt, small(risk), *lay_one, Row([lay_all, keep])]

    def _laying(self) -> tuple[Button, list[Menu]]:
        words, count = self._words, len(complete_sets(self._player.own.hand))
        every = Tap.at(self._table, Action.LAY)
        if count == 1:
            label = words.say("Lay {ranks}", ranks=words.ranks(self._legal.lays[0]))
            return Button(label, every, Style.MAIN), []
        options = [
            Option(rank, words.say("Lay four {ranks}", ranks=words.ranks(rank)))
            for rank in self._legal.lays
        ]
        one = Menu(every._replace(detail="one"), options, None, words.say("Lay just one set…"))
        return Button(words.say("Lay all {n} sets", n=count), every, Style.MAIN), [one]

    def _choosing(self, draft: Draft, which: str) -> Tap:
        return Tap.at(self._table, Action.CHOOSE, f"{draft}/{which}")

    def _sending(self, draft: Draft) -> Tap:
        return Tap.at(self._table, Action.ASK, str(Draft(draft.ask, draft.plan)))

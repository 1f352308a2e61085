"""The private panel: the hand, and the next choice of a turn as buttons."""

from dataclasses import replace

from bot.display.channel import holding, resume_button, timed, whose_turn
from bot.display.hand import hand_picture, hand_text
from bot.display.layout import (
    Button,
    Menu,
    Option,
    Private,
    Row,
    Secret,
    Style,
    fitting,
    in_rows,
    lines,
    small,
    text_of,
)
from bot.display.names import bold, escape
from bot.display.narration import recalled
from bot.display.taps import Action, Tap, ask_detail
from bot.language.words import Words, phrase
from bot.tables.choices import SetPlan
from bot.tables.table import Stage
from bot.tables.views import PlayerView
from game.cards import SET_SIZE, by_rank, complete_sets, held
from game.events import Asked
from game.legal import LegalMoves
from game.moves import Ask
from game.phrases import PartialAsk

Step = tuple[str, list[Row | Menu]]
"""A prompt, and the controls that answer it."""

_RECALLED_ASKS = 4
_NOTHING = PartialAsk()
_PLANS: dict[SetPlan, str] = {
    "lay": phrase("Ask, then lay any set"),
    "keep": phrase("Ask, then keep any set"),
    "ask": phrase("Ask, then decide"),
}


def panel(
    words: Words, player: PlayerView, ask: PartialAsk = _NOTHING, note: str | Secret | None = None
) -> Private:
    """Whatever part of the ask is not legal is left for the player to choose."""
    if player.table.stage is Stage.CLOSED:
        return Private([note, words.say("The game is over. The result is in the channel.")])
    ask = legal_part(ask, player.legal)
    prompt, controls = _Steps(words, player).next(ask)
    gap = " " if note else None
    head = [note, gap, hand_text(words, player.own), "\n" + _seats(words, player)]
    extras = fitting(_recalled(words, player, ask), text_of(Private([*head, "\n" + prompt])))
    return Private([*head, *extras, "\n" + prompt, *controls, hand_picture(words, player.own)])


def legal_part(ask: PartialAsk, legal: LegalMoves) -> PartialAsk:
    return PartialAsk(
        ask.target if ask.target in legal.targets else None,
        ask.count if ask.count in legal.counts else None,
        ask.rank if ask.rank in legal.ranks else None,
    )


def _seats(words: Words, player: PlayerView) -> str:
    table, me = player.table, player.own.seat
    others = (
        small(f"{escape(name)}: {holding(words, table, seat)}")
        for seat, name in enumerate(table.labels)
        if seat != me
    )
    pile, mine = table.game.pile, words.sets(len(table.game.sets[me]))
    title = words.say("**Table** (pile {pile}, you have {sets})", pile=pile, sets=mine)
    return lines(title, *others)


def _recalled(words: Words, player: PlayerView, ask: PartialAsk) -> list[str]:
    ranks = (ask.rank,) if ask.rank else player.legal.ranks
    if not ranks:
        return []
    told = [
        move
        for move in reversed(player.table.game.played())
        if isinstance(event := move.events[0], Asked) and event.rank in ranks
    ][:_RECALLED_ASKS]
    if ask.rank:
        title = words.say("**Latest asks for {ranks}**", ranks=words.ranks(ask.rank))
    else:
        title = words.say("**Latest asks for your ranks**")
    asks = [small(recalled(words, player.table, move, player.own.seat)) for move in told]
    return ["\n" + title, *asks] if asks else []


class _Steps:
    def __init__(self, words: Words, player: PlayerView) -> None:
        self.words, self.player, self.table = words, player, player.table
        self.legal, self.hand = player.legal, player.own.hand

    def next(self, ask: PartialAsk) -> Step:
        if not self.player.to_move:
            return self._waiting()
        if not self.legal.ranks:
            return self._lay_or_keep()
        if ask.rank is None:
            return self._ranks(ask)
        if ask.target is None:
            return self._players(ask, self.words.ranks(ask.rank))
        if ask.ask is None:
            return self._counts(Ask(ask.target, 1, ask.rank))
        return self._confirm(ask.ask)

    def _waiting(self) -> Step:
        words, table = self.words, self.table
        resume = [resume_button(words, table)] if table.stage is Stage.PAUSED else []
        refresh = self._choice(words.say("Refresh"), _NOTHING, Style.PLAIN)
        return whose_turn(words, table), [Row([*resume, refresh])]

    def _ranks(self, ask: PartialAsk) -> Step:
        words = self.words
        ranks = [
            self._choice(words.ranks(rank).title(), replace(ask, rank=rank))
            for rank in self.legal.ranks
        ]
        # Three fit across a phone, but there are only three rows to spare.
        rows = in_rows(ranks, max(3, -(-len(ranks) // 3)))
        if ask.target is None:
            prompt = self._timed(words.say("👉 **Ask for which rank?**"))
        else:
            who = escape(self.table.labels[ask.target])
            prompt = self._timed(words.say("👉 **Ask {who} for which rank?**", who=who))
        extras = [] if ask == _NOTHING else [self._back(_NOTHING)]
        if not self.legal.lays:
            return prompt, [*rows, *in_rows(extras)]
        lay_all, lay_one = self._laying()
        return lines(prompt, self._risk()), [*rows, Row([lay_all, *extras]), *lay_one]

    def _players(self, ask: PartialAsk, ranks: str) -> Step:
        names, sizes = self.table.labels, self.table.game.hand_sizes
        players = (
            self._choice(f"{names[seat]} ({sizes[seat]})", replace(ask, target=seat))
            for seat in self.legal.targets
        )
        if self.table.game.rules.turn_order == "asked":
            prompt = self.words.say("👉 **Ask whom for {ranks}?** They go next.", ranks=ranks)
        else:
            prompt = self.words.say("👉 **Ask whom for {ranks}?**", ranks=ranks)
        return self._timed(prompt), [*in_rows(players, 3), Row([self._back(_NOTHING)])]

    def _counts(self, ask: Ask) -> Step:
        words, who = self.words, escape(self.table.labels[ask.target])
        counts = (
            self._choice(str(count), PartialAsk(ask.target, count, ask.rank))
            for count in self.legal.counts
        )
        ranks = words.ranks(ask.rank)
        prompt = words.say("👉 **Ask {who} for how many {ranks}?**", who=who, ranks=ranks)
        hint = words.say(
            "You hold {n}. If they have fewer than you ask, you get none.",
            n=held(self.hand, ask.rank),
        )
        back = Row([self._back(PartialAsk(rank=ask.rank))])
        return lines(self._timed(prompt), small(hint)), [*in_rows(counts), back]

    def _confirm(self, ask: Ask) -> Step:
        words, usual = self.words, self.player.preferences.sets
        chosen, cards = (
            PartialAsk(ask.target, ask.count, ask.rank),
            words.cards(ask.count, ask.rank),
        )
        who = bold(self.table.labels[ask.target])
        prompt = self._timed(words.say("👉 Ask {who} for **{cards}**?", who=who, cards=cards))
        back = self._back(replace(chosen, count=None))

        def send(label: str, plan: SetPlan) -> Button:
            tap = Tap.at(self.table, Action.ASK, f"{ask_detail(chosen)}/{plan}")
            return Button(label, tap, Style.GO if plan == usual else Style.PLAIN)

        most_held = max(map(len, by_rank(self.hand).values())) + bool(self.table.game.pile)
        if max(most_held, held(self.hand, ask.rank) + ask.count) < SET_SIZE:
            return prompt, [Row([send(words.say("Ask for {cards}", cards=cards), usual), back])]
        hint = small(words.say("Choose now, and no pause gives you away."))
        rows = [Row([send(words.say(label), plan)]) for plan, label in _PLANS.items()]
        return lines(prompt, self._risk(), hint), [*rows, Row([back])]

    def _lay_or_keep(self) -> Step:
        lay_all, lay_one = self._laying()
        keep = Button(self.words.say("Keep"), Tap.at(self.table, Action.KEEP))
        prompt = self._timed(self.words.say("👉 **Lay or keep?**"))
        return lines(prompt, self._risk()), [Row([lay_all, keep]), *lay_one]

    def _laying(self) -> tuple[Button, list[Menu]]:
        words, count = self.words, len(complete_sets(self.hand))
        every = Tap.at(self.table, Action.LAY)
        if count == 1:
            label = words.say("Lay {ranks}", ranks=words.ranks(self.legal.lays[0]))
            return Button(label, every, Style.GO), []
        options = [
            Option(rank, words.say("Lay four {ranks}", ranks=words.ranks(rank)))
            for rank in self.legal.lays
        ]
        one = Menu(replace(every, detail="one"), options, None, words.say("Lay just one set…"))
        return Button(words.say("Lay all {n} sets", n=count), every, Style.GO), [one]

    def _risk(self) -> str:
        if self.table.game.rules.decks == 1:
            text = phrase("A laid set scores. With one deck, a kept set cannot be snatched.")
        else:
            text = phrase(
                "A laid set is safe. A kept one can be snatched, but lets you ask for more."
            )
        return small(self.words.say(text))

    def _timed(self, prompt: str) -> str:
        return timed(self.words, self.table, prompt)

    def _back(self, ask: PartialAsk) -> Button:
        return self._choice(self.words.say("Back"), ask, Style.PLAIN)

    def _choice(self, label: str, ask: PartialAsk, style: Style = Style.MAIN) -> Button:
        return Button(label, Tap.at(self.table, Action.CHOOSE, ask_detail(ask)), style)

"""The private panel: the hand, and the next choice of a turn as buttons."""

from dataclasses import replace

from bot.display.channel import resume_button, time_left, whose_turn
from bot.display.controls import GO, MAIN, PLAIN, Action, Control, Tap, button, menu, write_wish
from bot.display.hand import hand_picture, hand_text
from bot.display.message import Message, fitted, in_rows, lines
from bot.display.names import bold, escape, labels
from bot.display.narration import recalled
from bot.storage.preferences import SetPlan
from bot.tables.table import Stage, Table
from game.cards import SET_SIZE, by_rank, complete_sets, held
from game.moves import Ask
from game.phrases import Wish
from game.view import SeatView
from game.words import cards, counted, plural

Rows = list[list[Control]]

_RECALLED_ASKS = 4
_NOTHING = Wish()
_PLANS: dict[SetPlan, str] = {
    "lay": "Ask, then lay any set",
    "keep": "Ask, then keep any set",
    "ask": "Ask, then decide",
}


def panel(table: Table, user_id: int, wish: Wish = _NOTHING, note: str | None = None) -> Message:
    """Whatever part of the wish is not legal is left for the player to choose."""
    view = table.view_for(user_id)
    wish = legal_part(wish, view)
    if table.record:
        return Message(lines(note, "The game is over. The result is in the channel."))
    if not table.awaiting or table.awaiting.id != user_id:
        prompt, rows = _waiting(table)
    elif not view.may_ask:
        prompt, rows = _lay_or_keep(table, view)
    elif wish.rank is None:
        prompt, rows = _ranks(table, view, wish)
    elif wish.target is None:
        prompt, rows = _players(table, view, wish, plural(wish.rank))
    elif wish.ask is None:
        prompt, rows = _counts(table, view, Ask(wish.target, 1, wish.rank))
    else:
        prompt, rows = _confirm(table, view, wish.ask, table.awaiting.preferences.sets)
    head = "\n\n".join(filter(None, (note, hand_text(view), _seats(table, view))))
    text = fitted(head, _recalled(table, view, wish), f"\n{prompt}")
    return Message(text, rows, hand_picture(view))


def legal_part(wish: Wish, view: SeatView) -> Wish:
    return Wish(
        wish.target if wish.target in view.targets else None,
        wish.count if wish.count in range(1, view.public.rules.most_asked + 1) else None,
        wish.rank if wish.rank and held(view.hand, wish.rank) else None,
    )


def _seats(table: Table, view: SeatView) -> str:
    public, names = view.public, labels(table)
    others = (
        f"-# {escape(names[seat])}: {counted(size, 'card') if size else 'out'}, "
        + counted(public.scores[seat], "set")
        for seat, size in enumerate(public.hand_sizes)
        if seat != view.seat
    )
    mine = counted(public.scores[view.seat], "set")
    return lines(f"**Table** (pile {public.pile}, you have {mine})", *others)


def _recalled(table: Table, view: SeatView, wish: Wish) -> list[str]:
    if not view.may_ask:
        return []
    ranks = {wish.rank} if wish.rank else set(by_rank(view.hand))
    names = labels(table)
    asks = [ask for ask in reversed(view.public.asks) if ask.rank in ranks][:_RECALLED_ASKS]
    about = plural(wish.rank) if wish.rank else "your ranks"
    told = [f"-# {recalled(ask, names, view.seat)}" for ask in asks]
    return [f"\n**Latest asks for {about}**", *told] if asks else []


def _waiting(table: Table) -> tuple[str, Rows]:
    resume = [resume_button(table)] if table.stage is Stage.PAUSED else []
    return whose_turn(table), [[*resume, button("Refresh", _choosing(table, _NOTHING))]]


def _ranks(table: Table, view: SeatView, wish: Wish) -> tuple[str, Rows]:
    ranks = [
        button(plural(rank).title(), _choosing(table, replace(wish, rank=rank)), MAIN)
        for rank in by_rank(view.hand)
    ]
    # Three fit across a phone, but there are only three rows to spare.
    rows = in_rows(ranks, max(3, -(-len(ranks) // 3)))
    whom = "" if wish.target is None else f" {escape(labels(table)[wish.target])}"
    prompt = f"👉 **Ask{whom} for which rank?**{time_left(table)}"
    extras = [] if wish == _NOTHING else [button("Back", _choosing(table, _NOTHING))]
    if not complete_sets(view.hand):
        return prompt, [*rows, *in_rows(extras)]
    lay_all, *lay_one = _laying(table, view)
    return lines(prompt, _risk(view)), [*rows, [lay_all, *extras], *in_rows(lay_one)]


def _players(table: Table, view: SeatView, wish: Wish, ranks: str) -> tuple[str, Rows]:
    names, sizes = labels(table), view.public.hand_sizes
    players = (
        button(f"{names[seat]} ({sizes[seat]})", _choosing(table, replace(wish, target=seat)), MAIN)
        for seat in view.targets
    )
    back = button("Back", _choosing(table, _NOTHING))
    next_up = " They go next." if view.public.rules.turn_order == "asked" else ""
    return f"👉 **Ask whom for {ranks}?**{next_up}{time_left(table)}", [
        *in_rows(players, 3),
        [back],
    ]


def _counts(table: Table, view: SeatView, ask: Ask) -> tuple[str, Rows]:
    counts = (
        button(str(count), _choosing(table, Wish(ask.target, count, ask.rank)), MAIN)
        for count in range(1, view.public.rules.most_asked + 1)
    )
    back = button("Back", _choosing(table, Wish(rank=ask.rank)))
    prompt = lines(
        f"👉 **Ask {escape(labels(table)[ask.target])} for how many {plural(ask.rank)}?**"
        + time_left(table),
        f"-# You hold {held(view.hand, ask.rank)}. If they have fewer than you ask, you get none.",
    )
    return prompt, [*in_rows(counts), [back]]


def _confirm(table: Table, view: SeatView, ask: Ask, usual: SetPlan) -> tuple[str, Rows]:
    wish, what = Wish(ask.target, ask.count, ask.rank), cards(ask.count, ask.rank)
    prompt = f"👉 Ask {bold(labels(table)[ask.target])} for **{what}**?{time_left(table)}"
    back = button("Back", _choosing(table, replace(wish, count=None)))

    def send(label: str, plan: SetPlan) -> Control:
        tap = Tap.at(table, Action.ASK, f"{write_wish(wish)}/{plan}")
        return button(label, tap, GO if plan == usual else PLAIN)

    most_held = max(map(len, by_rank(view.hand).values()))
    drawn = bool(view.public.pile)
    if max(most_held + drawn, held(view.hand, ask.rank) + ask.count) < SET_SIZE:
        return prompt, [[send(f"Ask for {what}", usual), back]]
    hint = "-# Choose now, and no pause gives you away."
    rows = [[send(label, plan)] for plan, label in _PLANS.items()]
    return lines(prompt, _risk(view), hint), [*rows, [back]]


def _lay_or_keep(table: Table, view: SeatView) -> tuple[str, Rows]:
    lay_all, *lay_one = _laying(table, view)
    prompt = lines(f"👉 **Lay or keep?**{time_left(table)}", _risk(view))
    return prompt, [[lay_all, button("Keep", Tap.at(table, Action.KEEP))], *in_rows(lay_one)]


def _laying(table: Table, view: SeatView) -> list[Control]:
    sets = complete_sets(view.hand)
    if len(sets) == 1:
        return [button(f"Lay {plural(sets[0])}", Tap.at(table, Action.LAY), GO)]
    options = {rank: (f"Lay four {plural(rank)}", None) for rank in sets}
    return [
        button(f"Lay all {len(sets)} sets", Tap.at(table, Action.LAY), GO),
        menu(Tap.at(table, Action.LAY, "one"), options, placeholder="Lay just one set…"),
    ]


def _risk(view: SeatView) -> str:
    if view.public.rules.decks == 1:
        return "-# A laid set scores. With one deck, a kept set cannot be snatched."
    return "-# A laid set is safe. A kept one can be snatched, but lets you ask for more."


def _choosing(table: Table, wish: Wish) -> Tap:
    return Tap.at(table, Action.CHOOSE, write_wish(wish))

"""One player's cards, as text and as a picture. Only ever sent to that player."""

from functools import partial

from bot.display.message import Message, Picture, lines
from bot.display.pictures.hand import draw_hand
from bot.tables.table import Table
from game.cards import SET_SIZE, Hand, by_rank
from game.view import SeatView
from game.words import RANK_NAMES, cards, counted, listed


def hand_text(view: SeatView) -> str:
    if not view.hand:
        return "**You have no cards left.** Your sets still count."
    groups = (
        f"**{cards(len(group), rank)} (set)**"
        if len(group) >= SET_SIZE
        else cards(len(group), rank)
        for rank, group in by_rank(view.hand).items()
    )
    fresh = _fresh(view)
    return lines(
        f"**Your hand** ({counted(len(view.hand), 'card')})",
        " · ".join(groups),
        f"-# New: {_in_words(fresh)}" if fresh else None,
    )


def hand_picture(view: SeatView) -> Picture | None:
    if not view.hand:
        return None
    draw = partial(draw_hand, view.hand, _fresh(view))
    return Picture("hand.png", f"Your hand: {_in_words(view.hand)}.", draw)


def what_came_of(view: SeatView) -> str:
    """The private half of an ask's outcome, given the asker's view straight after it."""
    ask = view.public.asks[-1]
    if ask.got:
        return f"🎣 You got {cards(ask.count, ask.rank)}."
    if not ask.drew:
        return "🐟 Go fish, but the pile is empty."
    name = RANK_NAMES[view.gained[0][0]]
    return f"🐟 Go fish! You drew {'an' if name in ('ace', 'eight') else 'a'} **{name}**."


def direct_message(table: Table, view: SeatView) -> Message:
    call = f"🐟 It's your turn in <#{table.channel_id}>. Tap **Play** there."
    return Message(lines(call, hand_text(view)), picture=hand_picture(view))


def _fresh(view: SeatView) -> Hand:
    """The latest cards gained that are still in the hand."""
    held = list(view.hand)
    return tuple(held.pop(held.index(card)) for card in view.gained if card in held)


def _in_words(hand: Hand) -> str:
    return listed([cards(len(group), rank) for rank, group in by_rank(hand).items()])

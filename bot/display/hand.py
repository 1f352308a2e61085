"""One player's cards, as text and as a picture. Only ever sent to that player."""

from functools import partial

from bot.display.layout import Picture, Private, Secret, lines, small
from bot.display.pictures.hand import draw_hand
from bot.language.words import Words
from bot.tables.views import PlayerView
from game.cards import SET_SIZE, Hand, by_rank
from game.view import SeatView


def hand_text(words: Words, view: SeatView) -> Secret:
    if not view.hand:
        return Secret(words.say("**You have no cards left.** Your sets still count."))
    groups = (
        words.say("**{cards} (set)**", cards=words.cards(len(group), rank))
        if len(group) >= SET_SIZE
        else words.cards(len(group), rank)
        for rank, group in by_rank(view.hand).items()
    )
    title = words.say("**Your hand** ({size})", size=words.hand_size(len(view.hand)))
    fresh = _fresh(view)
    new = small(words.say("New: {cards}", cards=_in_words(words, fresh))) if fresh else None
    return Secret(lines(title, " · ".join(groups), new))


def hand_picture(words: Words, view: SeatView) -> Secret | None:
    if not view.hand:
        return None
    alt = words.say("Your hand: {cards}.", cards=_in_words(words, view.hand))
    return Secret(Picture("hand.png", alt, partial(draw_hand, words, view.hand, _fresh(view))))


def what_came_of(words: Words, view: SeatView) -> Secret:
    """The private half of an ask's outcome, given the asker's view straight after it."""
    ask = view.public.asks[-1]
    if ask.got:
        return Secret(words.say("🎣 You got {cards}.", cards=words.cards(ask.count, ask.rank)))
    if not ask.drew:
        return Secret(words.say("🐟 Go fish, but the pile is empty."))
    card = words.a_card(view.gained[0][0])
    return Secret(words.say("🐟 Go fish! You drew **{card}**.", card=card))


def direct_message(words: Words, player: PlayerView) -> Private:
    channel = f"<#{player.table.channel_id}>"
    call = words.say("🐟 It's your turn in {channel}. Tap **Play** there.", channel=channel)
    return Private([call, hand_text(words, player.own), hand_picture(words, player.own)])


def _fresh(view: SeatView) -> Hand:
    """The latest cards gained that are still in the hand."""
    held = list(view.hand)
    return tuple(held.pop(held.index(card)) for card in view.gained if card in held)


def _in_words(words: Words, hand: Hand) -> str:
    return words.listed([words.cards(len(group), rank) for rank, group in by_rank(hand).items()])

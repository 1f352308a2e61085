"""One player's cards. They are only ever sent to that player."""

from bot.display.cards import BLANK_GOLD, pictured, spelt
from bot.display.layout import Private, Secret
from bot.display.markup import lines, moment, small
from bot.display.names import escape
from bot.display.table.news import news
from bot.display.table.seats import Seats
from bot.language.words import Words
from bot.tables.views import PlayerView
from game.cards import rank_counts
from game.view import SeatView


def seats_seen_by(words: Words, player: PlayerView) -> Seats:
    table, in_words = player.table, player.preferences.cards_in_words
    return Seats(words, table.game, table.labels, table.proven, not table.setup.notes, in_words)


def own_hand(seats: Seats, own: SeatView) -> Secret:
    """The cards, and which of them the others know about."""
    words, cards, seen = seats.words, rank_counts(own.hand), seats.shown[own.seat]
    if not cards:
        return Secret(words.say("Your hand is empty. Your sets still count."))
    if seats.spells(cards):
        hand = spelt(words, cards)
        known = words.say("Everyone knows that you hold {cards}.", cards=spelt(words, seen))
    else:
        hand = pictured(words, cards, seen)
        known = words.say("{gold} Everyone knows your gold cards.", gold=BLANK_GOLD)
    return Secret(
        lines(words.say("Your hand: {cards}", cards=hand), small(known) if seen else None)
    )


def direct_message(words: Words, player: PlayerView, link: str) -> Private:
    table, own = player.table, player.own
    others = [escape(name) for seat, name in enumerate(table.labels) if seat != own.seat]
    summons = words.say(
        "🐟 Your turn against {names}, in {channel}.",
        names=words.listed(others),
        channel=f"<#{table.channel_id}>",
    )
    ends = table.turn_ends and words.say("Play by {when}.", when=moment(table.turn_ends))
    hand = own_hand(seats_seen_by(words, player), own)
    return Private([summons, news(words, player), ends or None, link, hand])

"""One player's cards, and what has happened to them. Only ever sent to that player."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from bot.display.layout import Picture, Private, Secret, lines, moment, small
from bot.display.names import bold, escape
from bot.display.pictures.hand import draw_hand
from bot.language.words import Words, phrase
from bot.tables.views import PlayerView
from game.cards import RANKS, SET_SIZE, Hand, Rank, rank_counts
from game.events import Asked, Laid, Refilled
from game.recap import Incident
from game.tenures import mover
from game.view import SeatView

_TOLD_ONE_BY_ONE = 4


def hand_text(words: Words, view: SeatView) -> Secret:
    if not view.hand:
        return Secret(small(words.say("You have no cards left. Your sets still count.")))
    return Secret(small(_hand_in_words(words, view)))


def hand_picture(words: Words, view: SeatView) -> Secret | None:
    if not view.hand:
        return None
    cards = view.hand, _fresh(view)
    draw = partial(draw_hand, words, *cards)
    return Secret(Picture("hand.png", _hand_in_words(words, view), draw, key=cards, quick=True))


def recap_text(words: Words, player: PlayerView) -> Secret | None:
    """Every card taken, drawn or laid since the player's own last ask."""
    told = [_incident(words, player, each) for each in player.recap]
    if len(told) > _TOLD_ONE_BY_ONE:
        told = list(_in_sum(words, player))
    return Secret(lines(*told)) if told else None


def direct_message(words: Words, player: PlayerView, link: str) -> Private:
    table = player.table
    others = [escape(name) for seat, name in enumerate(table.labels) if seat != player.own.seat]
    call = words.say(
        "🐟 Your turn against {names}, in {channel}.",
        names=words.listed(others),
        channel=f"<#{table.channel_id}>",
    )
    ends = table.turn_ends and words.say("⏰ Play by {when}.", when=moment(table.turn_ends))
    hand = hand_text(words, player.own), hand_picture(words, player.own)
    return Private([call, recap_text(words, player), ends or None, link, *hand])


def _incident(words: Words, player: PlayerView, incident: Incident) -> str:
    event, story, me = incident.event, player.table.story, player.own.seat
    maker = mover(story.tenures, me, incident.move)
    own = maker is not None and not maker.computer
    drawn = _in_words(words, rank_counts(incident.drawn))
    if isinstance(event, Refilled):
        return words.say("🃏 You ran out, and drew {cards}", cards=drawn)
    if isinstance(event, Laid):
        text = (
            phrase("⭐ You laid four {ranks}")
            if own
            else phrase("⭐ Four {ranks} were laid for you")
        )
        return words.say(text, ranks=words.ranks(event.rank))
    assert isinstance(event, Asked)
    if event.seat != me:
        text = phrase("🎣 {who} took **{cards}** from you") if event.got else _ASKED_IN_VAIN
    elif event.got:
        text = phrase("✅ You got {cards} from {who}") if own else _GOT_FOR_YOU
    elif incident.drawn:
        text = phrase("🐟 Go fish! You drew **{card}**") if own else _DRAWN_FOR_YOU
    else:
        text = phrase("🐟 Go fish, but the pile is empty")
    return words.say(
        text,
        who=bold(story.label_at(event.target if event.seat == me else event.seat, incident.move)),
        cards=words.cards(event.count, event.rank),
        card=words.a_card(incident.drawn[0][0]) if incident.drawn else "",
    )


_ASKED_IN_VAIN = phrase("{who} asked you for {cards}")
_GOT_FOR_YOU = phrase("⏰ A stand-in got you {cards} from {who}")
_DRAWN_FOR_YOU = phrase("⏰ A stand-in drew you **{card}**")


def _in_sum(words: Words, player: PlayerView) -> Iterator[str]:
    lost, got, drawn, laid = (Counter[Rank]() for _ in range(4))
    for incident in player.recap:
        drawn += rank_counts(incident.drawn)
        if isinstance(event := incident.event, Laid):
            laid[event.rank] += SET_SIZE
        elif isinstance(event, Asked) and event.got:
            (got if event.seat == player.own.seat else lost)[event.rank] += event.count
    for text, cards in (
        (phrase("🎣 Taken from you: **{cards}**"), lost),
        (phrase("✅ Won from others: {cards}"), got),
        (phrase("🐟 Drawn: {cards}"), drawn),
        (phrase("⭐ Laid: {cards}"), laid),
    ):
        if cards:
            yield words.say(text, cards=_in_words(words, cards))


def _fresh(view: SeatView) -> Hand:
    """The latest cards gained that are still in the hand."""
    held = list(view.hand)
    return tuple(held.pop(held.index(card)) for card in view.gained if card in held)


def _hand_in_words(words: Words, view: SeatView) -> str:
    return words.say("Your hand: {cards}", cards=_in_words(words, rank_counts(view.hand)))


def _in_words(words: Words, counts: Counter[Rank]) -> str:
    return ", ".join(words.cards(counts[rank], rank) for rank in RANKS if counts[rank])

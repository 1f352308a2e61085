"""One player's cards, and what has happened to them. It is only ever sent to that player."""

from collections import Counter
from collections.abc import Iterator

from bot.display.cards import BLANK_GOLD, card
from bot.display.layout import Private, Secret
from bot.display.markup import heading, lines, moment, small
from bot.display.names import bold, escape, short
from bot.language.words import Words, phrase
from bot.tables.views import PlayerView
from game.cards import RANKS, SET_SIZE, Hand, Rank, rank_counts
from game.events import Asked, Laid, Refilled
from game.recap import Incident
from game.tenures import mover

_LARGE_CARDS_A_LINE = 8
_TOLD_ONE_BY_ONE = 4


def hand_text(words: Words, hand: Hand, known: Counter[Rank]) -> Secret:
    """The cards that the table knows about are gold. A small hand is drawn larger."""
    if not hand:
        return Secret(small(words.say("You have no cards left. Your sets still count.")))
    held = rank_counts(hand)
    groups = (
        "".join(card(words, rank, gold=at < known[rank]) for at in range(held[rank]))
        for rank in RANKS
        if held[rank]
    )
    text = " ".join(groups)
    return Secret(heading(text) if len(hand) <= _LARGE_CARDS_A_LINE else text)


def hand_caption(words: Words, score: int, known: Counter[Rank]) -> str:
    parts = [words.say("Your hand"), f"⭐{score}"]
    if known:
        parts.append(words.say("{gold} others know", gold=BLANK_GOLD))
    return small(" · ".join(parts))


def own_hand(words: Words, player: PlayerView) -> list[Secret | str]:
    seat = player.own.seat
    known, score = player.table.proven[seat], player.table.game.scores[seat]
    return [hand_text(words, player.own.hand, known), hand_caption(words, score, known)]


def recap_lines(words: Words, player: PlayerView) -> list[tuple[int, str]]:
    """Every card taken, drawn or laid since the player's own last ask, each with its move."""
    if len(player.recap) > _TOLD_ONE_BY_ONE:
        return [(player.recap[-1].move, line) for line in _in_sum(words, player)]
    return [(each.move, _incident(words, player, each)) for each in player.recap]


def recap_text(words: Words, player: PlayerView) -> Secret | None:
    told = [line for _, line in recap_lines(words, player)]
    return Secret(lines(*told)) if told else None


def direct_message(words: Words, player: PlayerView, link: str) -> Private:
    table = player.table
    others = [escape(name) for seat, name in enumerate(table.labels) if seat != player.own.seat]
    summons = words.say(
        "🐟 Your turn against {names}, in {channel}.",
        names=words.listed(others),
        channel=f"<#{table.channel_id}>",
    )
    ends = table.turn_ends and words.say("⏰ Play by {when}.", when=moment(table.turn_ends))
    news = recap_text(words, player)
    return Private([summons, news, ends or None, link, *own_hand(words, player)])


def _incident(words: Words, player: PlayerView, incident: Incident) -> str:
    event, story, me = incident.event, player.table.story, player.own.seat
    maker = mover(story.tenures, me, incident.move)
    own = maker is not None and not maker.computer
    if isinstance(event, Refilled):
        return words.say_n(
            "🃏 You ran out, and drew {n} card", "🃏 You ran out, and drew {n} cards", event.count
        )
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
    elif not own:
        text = _DRAWN_FOR_YOU if incident.drawn else _MISSED_FOR_YOU
    else:
        text = _DRAWN if incident.drawn else _MISSED
    other = story.label_at(event.target if event.seat == me else event.seat, incident.move)
    return words.say(
        text,
        who=bold(short(other)),
        cards=words.cards(event.count, event.rank),
        card="".join(card(words, each[0]) for each in incident.drawn),
    )


_ASKED_IN_VAIN = phrase("{who} asked you for {cards}")
_DRAWN = phrase("🐟 {cards} from {who}? Go fish: {card}")
_MISSED = phrase("🐟 {cards} from {who}? No, and the pile is empty")
_GOT_FOR_YOU = phrase("⏰ A stand-in got you {cards} from {who}")
_DRAWN_FOR_YOU = phrase("⏰ A stand-in asked {who} for {cards}, and drew {card}")
_MISSED_FOR_YOU = phrase("⏰ A stand-in asked {who} for {cards}: go fish")


def _in_sum(words: Words, player: PlayerView) -> Iterator[str]:
    lost, got, drawn, laid = (Counter[Rank]() for _ in range(4))
    for incident in player.recap:
        drawn += rank_counts(incident.drawn)
        if isinstance(event := incident.event, Laid):
            laid[event.rank] += SET_SIZE
        elif isinstance(event, Asked) and event.got:
            (got if event.seat == player.own.seat else lost)[event.rank] += event.count
    for text, cards in (
        (phrase("✅ Won from others: {cards}"), got),
        (phrase("🐟 Drawn: {cards}"), drawn),
        (phrase("⭐ Laid: {cards}"), laid),
        (phrase("🎣 Taken from you: **{cards}**"), lost),
    ):
        if cards:
            in_words = (words.cards(cards[rank], rank) for rank in RANKS if cards[rank])
            yield words.say(text, cards=", ".join(in_words))

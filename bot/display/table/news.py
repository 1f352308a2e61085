"""What has happened to one player since their own last ask. It is only ever sent to them."""

from collections.abc import Iterator

from bot.display.layout import Secret
from bot.display.markup import lines, small
from bot.display.table.story import Line, name_at, story_lines
from bot.language.words import Words, phrase
from bot.tables.views import PlayerView
from game.drama import Drama, drama
from game.events import Asked, Laid, Refilled, WentOut
from game.recap import Incident
from game.tenures import mover

_OWN_ASKS_TOLD = 6
_OTHERS_ASKS_TOLD = 2


def news(words: Words, player: PlayerView) -> Secret | None:
    """A private game has no table to look at, so there it tells of the other players too.

    Every set is told. The earliest asks of a long wait are only counted.
    """
    own = list(_own_lines(words, player))
    others = _others_lines(words, player) if player.table.mode.private else []
    untold = [
        *[line for line in own if line.is_an_ask][:-_OWN_ASKS_TOLD],
        *[line for line in others if line.is_an_ask and not line.notable][:-_OTHERS_ASKS_TOLD],
    ]
    told = sorted((line for line in own + others if line not in untold), key=lambda each: each.move)
    if not told:
        return None
    more = words.say_n("History has {n} more turn.", "History has {n} more turns.", len(untold))
    return Secret(lines(*(line.text for line in told), small(more) if untold else None))


def _others_lines(words: Words, player: PlayerView) -> list[Line]:
    own = {(each.move, each.event) for each in player.recap}
    first = player.recap[0] if player.recap else None
    has_asked = first and isinstance(first.event, Asked) and first.event.seat == player.own.seat
    since = first.move - 1 if first and has_asked else 0
    told = story_lines(words, player.table.story, since)
    # Their own hand says that they are out of cards.
    out = WentOut(player.own.seat)
    return [line for line in told if (line.move, line.event) not in own and line.event != out]


def _own_lines(words: Words, player: PlayerView) -> Iterator[Line]:
    moments = drama(player.table.game) if player.recap else {}
    for each in player.recap:
        backstab = Drama.BACKSTAB in moments.get(each.move, ())
        yield Line(each.move, _sentence(words, player, each, backstab=backstab), each.event)


def _sentence(words: Words, player: PlayerView, incident: Incident, *, backstab: bool) -> str:
    event, story, me = incident.event, player.table.story, player.own.seat
    maker = mover(story.tenures, me, incident.move)
    own = maker is not None and maker.user_id == player.table.seats[me].user_id
    if isinstance(event, Refilled):
        return words.say_n(
            "You ran out of cards, and drew {n} more.",
            "You ran out of cards, and drew {n} more.",
            event.count,
        )
    if isinstance(event, Laid):
        text = phrase("You laid four {ranks}.") if own else phrase("A stand-in laid your {ranks}.")
        return words.say(text, ranks=words.ranks(event.rank))
    assert isinstance(event, Asked)
    if event.seat != me:
        who = name_at(words, story, event.seat, incident.move, moving=True)
        text = _BACKSTABBED if backstab else _ROBBED if event.got else _ASKED_IN_VAIN
    else:
        who = name_at(words, story, event.target, incident.move)
        if event.got:
            text = _GOT_FOR_YOU if not own else _BACKSTAB if backstab else _GOT
        elif incident.drawn:
            text = _DREW if own else _DRAWN_FOR_YOU
        else:
            text = _MISSED if own else _MISSED_FOR_YOU
    drawn = words.cards(1, incident.drawn[0][0]) if incident.drawn else ""
    return words.say(text, who=who, cards=words.cards(event.count, event.rank), card=drawn)


_ASKED_IN_VAIN = phrase("{who} asked you for {cards} and missed.")
_ROBBED = phrase("**{who} took {cards} from you.**")
_BACKSTABBED = phrase("🗡️ **Backstabbed!** {who} took {cards} back from you for a set.")
_GOT = phrase("You took {cards} from {who}.")
_BACKSTAB = phrase("🗡️ **Backstab!** You took {cards} back from {who}.")
_DREW = phrase("You asked {who} for {cards} and missed. You drew {card}.")
_MISSED = phrase("You asked {who} for {cards} and missed. There was nothing to draw.")
_GOT_FOR_YOU = phrase("A stand-in took {cards} from {who} for you.")
_DRAWN_FOR_YOU = phrase("Your stand-in asked {who} for {cards} and missed. It drew {card}.")
_MISSED_FOR_YOU = phrase("Your stand-in asked {who} for {cards} and missed.")

"""Invitations, a lobby's other pings, and the pages that ask for them or refuse them.

A ping is a classic message with no markup, because it is read as a push notification.
"""

from collections.abc import Sequence

from bot.display.buttons import alerts_button, back_button
from bot.display.layout import Button, Divider, PeoplePicker, Private, Public, Row, Style, Tone
from bot.display.markup import heading, mentions, moment, small
from bot.display.names import bold, escape
from bot.display.refusals import warning
from bot.display.taps import Action, Tap
from bot.language.words import Words
from bot.tables.gathering import INVITED_AT_ONCE
from bot.tables.lobby_pings import LobbyPing, Occasion
from bot.tables.table import Place
from bot.tables.views import TableView


def lobby_ping(
    words: Words, table: TableView, ping: LobbyPing, user_ids: Sequence[int], *, named: bool
) -> Public:
    who = mentions(user_ids)
    if ping.occasion is Occasion.FOUR_SEATED:
        text = words.say("🐟 Four are seated, so Backstab Fish is ready to deal! {who}", who=who)
        return Public([text])
    senders = [seat.name for seat in table.seats if ping.sender and seat.user_id == ping.sender]
    if senders and named and ping.occasion is Occasion.INVITATION:
        text = words.say(
            "🐟 {host} invites you to play Backstab Fish! {who}", host=escape(senders[0]), who=who
        )
    else:
        text = words.say("🐟 A table of Backstab Fish is open! {who}", who=who)
    stop_alerts, stop_invitations = _refusals(words)
    stop = stop_alerts if ping.occasion is Occasion.ALERT else stop_invitations
    join = Button(words.say("Join"), Tap(Action.TAKE_SEAT, table.id), Style.MAIN)
    return Public([text, Row([join, stop])])


def closing_soon(words: Words, table_id: int, user_ids: Sequence[int]) -> Public:
    text = words.say(
        "⏳ Still want to play Backstab Fish? This table closes soon. {who}",
        who=mentions(user_ids),
    )
    keep = Button(words.say("Keep it open"), Tap(Action.KEEP_OPEN, table_id), Style.MAIN)
    return Public([text.strip(), Row([keep])])


def kept_open(words: Words, table_id: int, until: float) -> Private:
    text = words.say("The table stays open until {when}.", when=moment(until))
    return Private([text, Row([invite_button(words, table_id)])])


def thread_coming(words: Words) -> Private:
    return Private([words.say("📮 The cards are dealt. The game goes on in a thread of its own.")])


def where_by_post(words: Words, place: Place, user_ids: Sequence[int]) -> Public:
    """A mention also adds each player to the thread."""
    if place is Place.NO_THREADS:
        return Public([words.say("📮 I can't make a thread here, so the game is in this channel.")])
    text = words.say("📮 Your game by post is in this thread! {who}", who=mentions(user_ids))
    return Public([text.strip()])


def invite_page(
    words: Words,
    table_id: int,
    pinged: Sequence[str] = (),
    spared: Sequence[str] = (),
    *,
    unfit: bool = False,
) -> Private:
    """`unfit` says that something was named that is not a person who could come."""
    done = words.say("📨 Invited {names}.", names=words.listed(list(map(bold, pinged))))
    not_done = words.say(
        "Not pinged: {names}. They have a seat or a recent invitation, or can't be invited.",
        names=words.listed(list(map(bold, spared))),
    )
    people_only = words.say(
        "I only invite people who can see this channel, never a role or a bot. Pick them below."
    )
    picker = PeoplePicker(
        Tap(Action.INVITE, table_id, detail="picked"), words.say("Invite people"), INVITED_AT_ONCE
    )
    return Private(
        [
            heading(words.say("Invite friends")),
            done if pinged else None,
            not_done if spared else None,
            warning(people_only) if unfit else None,
            small(words.say("Each gets one ping, and a button to join.")),
            picker,
        ],
        Tone.QUIET,
    )


def consent_page(words: Words, *, alerts: bool, invitations: bool) -> Private:
    if alerts:
        told = words.say("🔔 You are pinged when a table opens, at most once an hour.")
    else:
        told = words.say("🔕 You are not told when a table opens.")
    if invitations:
        asked = words.say("🔔 People can invite you to a table.")
    else:
        asked = words.say("🔕 Nobody can invite you to a table.")
    stop_alerts, stop_invitations = _refusals(words)
    allow = _choice(words.say("Let people invite me"), "invitations/on")
    return Private(
        [
            heading(words.say("Your alerts on this server")),
            told,
            Row([stop_alerts if alerts else alerts_button(words)]),
            asked,
            Row([stop_invitations if invitations else allow]),
            Divider(),
            Row([back_button(words)]),
        ],
        Tone.QUIET,
    )


def invite_button(words: Words, table_id: int, style: Style = Style.PLAIN) -> Button:
    return Button(words.say("Invite"), Tap(Action.INVITE, table_id), style)


def _refusals(words: Words) -> tuple[Button, Button]:
    return (
        _choice(words.say("Stop telling me"), "alerts/off"),
        _choice(words.say("Don't invite me"), "invitations/off"),
    )


def _choice(label: str, detail: str) -> Button:
    return Button(label, Tap(Action.CONSENT, detail=detail))

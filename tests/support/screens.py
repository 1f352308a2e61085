"""Finds things in a message by what they mean, whatever the layout.

A message is SimCord's, or the body that a loopback was sent.
"""

import re
from collections import defaultdict

from bot.display import cards
from bot.display.taps import Action, Draft, Tap

_EMOJI = re.compile(r"<:(\w+_v\d+):\d+>")
A_RANK = re.compile(r"\b(ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king)(e?s)?\b")
_MARKS = {face.name: mark for mark, face in cards.FACES.items()}


def parts(message):
    """Every component, however deep."""

    def walk(each):
        each = each if isinstance(each, dict) else each.to_dict()
        yield each
        for child in each.get("components", ()):
            yield from walk(child)
        if "accessory" in each:
            yield each["accessory"]

    top = message.get("components") if isinstance(message, dict) else message.components
    return [part for each in top or () for part in walk(each)]


def text(message):
    """Card emojis are given as the letters that stand in for them."""
    marked = _EMOJI.sub(lambda found: _MARKS[found[1]], raw_text(message))
    return re.sub(r"(?<=\d)\u00a0(?![AP]M)(?=\w)", " ", cards.drawn(marked, None))


def raw_text(message):
    content = message.get("content") if isinstance(message, dict) else message.content
    return "\n".join(filter(None, [content, *(part.get("content") for part in parts(message))]))


def hand(panel):
    return " ".join(re.search(r"Your hand: ([\[\]\dAJQK★ \n]*)(\n|$)", text(panel))[1].split())


def controls(message):
    """The buttons and menus that can be used."""
    return [part for part in parts(message) if "custom_id" in part and not part.get("disabled")]


def buttons(message):
    return [control["label"] for control in controls(message) if "label" in control]


def alt_texts(message):
    return [item["description"] for part in parts(message) for item in part.get("items", ())]


def taps(message, action):
    """Buttons first, then menus."""
    in_order = sorted(controls(message), key=lambda control: "options" in control)
    found = (Tap.read(control["custom_id"]) for control in in_order)
    return [tap for tap in found if tap.action is action]


def menu_with(message, value):
    return next(
        control["custom_id"]
        for control in controls(message)
        if any(option["value"] == value for option in control.get("options", ()))
    )


def kind(message):
    """What a public message is: a "lobby", "table", "call" or "result", or else None."""
    if playing := taps(message, Action.PLAY):
        return playing[0].detail or None
    return (
        "lobby"
        if taps(message, Action.DEAL)
        else "result"
        if taps(message, Action.REMATCH)
        else None
    )


def towards(panel, ask):
    """The next tap on the way to an ask, as its id and any value, and whether it sends the ask."""
    for tap in taps(panel, Action.ASK):
        if Draft.read(tap.detail).ask.ask == ask:
            return str(tap), None, True
    choices = defaultdict(list)
    for tap in taps(panel, Action.CHOOSE):
        choices[tap.detail.rpartition("/")[2]].append((str(tap), Draft.read(tap.detail).ask))
    if ranks := choices["rank"]:
        return next(tap for tap, draft in ranks if draft.rank == ask.rank), None, False
    if (choices["count"] or choices["pick-count"])[0][1].rank != ask.rank:
        return choices["back"][0][0], None, False
    if menus := choices["pick-count"]:
        return menus[0][0], str(ask.count), False
    counts = [tap for tap, draft in choices["count"] if draft.count == ask.count]
    return (counts or choices["more"][0])[0], None, False

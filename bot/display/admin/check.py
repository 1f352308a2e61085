"""The samples that `/fish-admin check` sends, and its report."""

from collections.abc import Sequence
from enum import Enum
from textwrap import wrap
from typing import NamedTuple

from bot.display.cards import card
from bot.display.layout import (
    Block,
    Button,
    Divider,
    Download,
    Menu,
    Option,
    Picture,
    Private,
    Public,
    Row,
    Style,
    Tone,
)
from bot.display.markup import heading, lines, small
from bot.display.pictures.canvas import Canvas
from bot.display.refusals import PERMISSIONS
from bot.display.taps import Action, Tap
from bot.language.words import Words, phrase


class Step(Enum):
    CLASSIC = phrase("Plain message")
    CLASSIC_UPLOAD = phrase("Message with uploads")
    TO_CARD = phrase("Edit into a card")
    CARD = phrase("Card with controls")
    EDIT = phrase("Edit by channel")
    UPLOAD = phrase("Card with uploads")
    EMOJIS_FOUND = phrase("Card emojis uploaded")
    EMOJIS = phrase("Card emojis shown")
    HISTORY = phrase("Read history")
    PING = phrase("Ping")
    THREAD = phrase("Make a thread")
    IN_THREAD = phrase("Post in the thread")
    DELETE = phrase("Delete by channel")
    PRIVATE = phrase("Private card")
    TOKEN_EDIT = phrase("Edit by token")
    TOKEN_DELETE = phrase("Delete by token")
    ANSWER = phrase("Public answer")
    ANSWER_EDIT = phrase("Edit answer by channel")
    TIDY = phrase("Tidy up")


class Outcome(NamedTuple):
    passed: bool
    refusal: str = ""
    """This is in Discord's words. A step can also fail by being accepted and having no effect."""


_LONGEST_REFUSAL = 100
_PHONE_COLUMNS = 22


def needed(in_a_thread: bool) -> list[str]:
    names = ["view_channel", "send_messages_in_threads", "attach_files", "read_message_history"]
    return names if in_a_thread else [*names, "send_messages", "create_public_threads"]


def under_way(words: Words) -> Private:
    return Private([words.say("Checking. A few messages will come and go.")])


def thread_name(words: Words) -> str:
    return words.say("Backstab Fish check")


def sample(words: Words, tone: Tone | None, *more: Block) -> Public:
    label = words.say("Test")
    buttons = [Button(label, Tap(Action.CANCEL, detail=each.name), each) for each in Style]
    menu = Menu(Tap(Action.CANCEL, detail="menu"), [Option("test", label, label)], "test")
    text = small(words.say("This message will delete itself."))
    return Public([heading(thread_name(words)), text, *more, Divider(), Row(buttons), menu], tone)


def picture(words: Words) -> Picture:
    """It has no lettering, so it is quick to draw."""
    return Picture("check.png", words.say("Test"), lambda: Canvas(320, 40).png())


def cards(words: Words) -> str:
    return card(words, "A") + card(words, "K", gold=True)


def download() -> Download:
    return Download("check.json", b"{}\n")


def ping(words: Words, user_id: int) -> Public:
    who = f"<@{user_id}>"
    return Public([words.say("{who}, this is a test ping.", who=who)], pings=[user_id])


def report(
    words: Words, version: str, outcomes: dict[Step, Outcome], lacking: Sequence[str]
) -> Private:
    failed = sum(not each.passed for each in outcomes.values())
    if failed:
        verdict = "⚠️ " + words.say_n("{n} check failed", "{n} checks failed", failed)
    else:
        verdict = "✅ " + words.say("All that was tried works")
    advice = None
    if lacking:
        names = words.listed([f"**{words.say(PERMISSIONS[name])}**" for name in lacking])
        advice = words.say("Allow me {needed} here, then check again.", needed=names)
    elif failed:
        advice = words.say("Check again. If it still fails, paste this into a bug report.")
    results = [_result(words, step.value, outcomes.get(step)) for step in Step]
    block = lines("```", f"Backstab Fish {version}", *results, "```")
    return Private([heading(verdict), advice, block], Tone.QUIET)


def offer_a_tap(words: Words) -> Private:
    """Only a tap can be answered the way that a panel's are."""
    button = Button(words.say("Test a tap"), Tap(Action.CHECK_TAP), Style.MAIN)
    return Private([words.say("One check is left, and it needs you."), Row([button])], Tone.QUIET)


def tap_report(words: Words, outcome: Outcome) -> Private:
    result = _result(words, phrase("Update on a tap"), outcome)
    return Private([lines("```", result, "```")], Tone.QUIET)


def _result(words: Words, step: str, outcome: Outcome | None) -> str:
    name = words.say(step)
    if not outcome:
        return "- " + words.say("{check}: not tried", check=name)
    if outcome.passed:
        return f"✓ {name}"
    why = " ".join(outcome.refusal.replace("`", "'").split())[:_LONGEST_REFUSAL]
    why = why or words.say("Accepted, but it had no effect.")
    return lines(f"✗ {name}", *(f"  {line}" for line in wrap(why, _PHONE_COLUMNS)))

"""A person's settings and data."""

from collections.abc import Mapping, Sequence

from bot.display.buttons import back_button, confirm_row, consent_button, help_button
from bot.display.layout import Block, Button, Divider, Menu, Option, Private, Row, Tone
from bot.display.markup import heading, small
from bot.display.taps import Action, Tap
from bot.language.words import Words, phrase
from bot.tables.choices import Preferences

_SET_PLANS = {
    "ask": (phrase("Let me choose: lay or keep"), phrase("Nobody sees your ask until you decide.")),
    "lay": (phrase("Lay it at once"), phrase("Straight after your ask.")),
    "keep": (phrase("Keep it in my hand"), phrase("You can still lay them before an ask.")),
}


def settings(
    words: Words,
    chosen: Preferences,
    languages: Mapping[str, str],
    *,
    in_a_server: bool = False,
    table_id: int = 0,
) -> Private:
    """`table_id` names the table whose menu the page was opened from."""

    def menu(title: str, name: str, options: Sequence[Option], value: str) -> list[Block]:
        return [f"**{title}**", Menu(Tap(Action.SETTING, table_id, detail=name), options, value)]

    pings = [
        Option("auto", words.say("Unless I'm watching")),
        Option("always", words.say("Every turn")),
        Option("never", words.say("Never")),
    ]
    steps = [
        Option("send", words.say("Send the ask at once")),
        Option("confirm", words.say("Let me confirm first")),
    ]
    plans = [Option(plan, *map(words.say, wording)) for plan, wording in _SET_PLANS.items()]
    dms = [
        Option("off", words.say("Never")),
        Option("on", words.say("Every turn"), words.say("For slow games.")),
    ]
    looks = [
        Option("pictures", words.say("As pictures")),
        Option("words", words.say("In words"), words.say("For a screen reader.")),
    ]
    look = "words" if chosen.cards_in_words else "pictures"
    tongues = language_options(languages, words.say("As in my Discord"))
    asks, dm = "confirm" if chosen.confirm else "send", "on" if chosen.dm_channel_id else "off"
    buttons = [
        back_button(words, table_id),
        *([consent_button(words)] if in_a_server else []),
        Button(words.say("Erase my data"), Tap(Action.OFFER_FORGET)),
    ]
    return Private(
        [
            heading(words.say("Your settings")),
            small(words.say("They are saved as you choose, for every server.")),
            Divider(),
            *menu(words.say("Ping me when it is my turn"), "pings", pings, chosen.pings),
            *menu(words.say("When I tap a player"), "asks", steps, asks),
            *menu(words.say("When I complete a set"), "sets", plans, chosen.sets),
            *menu(words.say("Send me my hand by DM"), "dm", dms, dm),
            *menu(words.say("How cards are shown to me"), "cards", looks, look),
            *menu(words.say("Language"), "language", tongues, chosen.language or "unset"),
            Divider(),
            Row(buttons),
        ],
        Tone.QUIET,
    )


def language_options(names: Mapping[str, str], unchosen: str) -> list[Option]:
    return [Option("unset", unchosen), *(Option(code, name) for code, name in names.items())]


def confirm_forget(words: Words) -> Private:
    text = words.say(
        "Erase your name, id, settings and standings on **every** server? "
        "Past games keep an anonymous seat. This cannot be undone."
    )
    return Private([text, confirm_row(words, words.say("Erase my data"), Tap(Action.FORGET))])


def forgotten(words: Words) -> Private:
    text = words.say("Done. Your name, id, settings and standings are erased on every server.")
    return Private([text, Row([help_button(words)])])


def cancelled(words: Words) -> Private:
    return Private([words.say("Nothing has changed."), Row([help_button(words)])])

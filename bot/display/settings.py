"""A person's settings and data, and a server's defaults."""

from collections.abc import Mapping, Sequence

from bot.display.buttons import confirm_row
from bot.display.layout import Button, Menu, Option, Private, Row, Tone
from bot.display.markup import heading, small
from bot.display.table import setup
from bot.display.taps import Action, Tap
from bot.language.words import Words, phrase
from bot.tables.choices import Preferences, Setup

_SET_PLANS = {
    "ask": (phrase("Sets: ask me each time"), phrase("Nobody sees your ask until you decide.")),
    "lay": (phrase("Sets: lay them at once"), phrase("Straight after your ask.")),
    "keep": (phrase("Sets: keep them"), phrase("You can still lay them before an ask.")),
}


def settings(
    words: Words, chosen: Preferences, languages: Mapping[str, str], *, in_a_server: bool = False
) -> Private:
    plans = [Option(plan, *map(words.say, wording)) for plan, wording in _SET_PLANS.items()]
    dms = [
        Option("off", words.say("DMs: none")),
        Option("on", words.say("DMs: my hand, each turn"), words.say("For slow games.")),
    ]
    pings = [
        Option("auto", words.say("Pings: if I look away")),
        Option("always", words.say("Pings: every turn")),
        Option("never", words.say("Pings: never")),
    ]
    steps = [
        Option("send", words.say("Asks: send at once"), words.say("A tap on a player sends it.")),
        Option("confirm", words.say("Asks: confirm first")),
    ]
    consent = Button(words.say("New tables and invitations"), Tap(Action.CONSENT))
    return Private(
        [
            heading(words.say("Your settings")),
            words.say("They are saved as you choose, for every server."),
            Menu(Tap(Action.SETTING, detail="pings"), pings, chosen.pings),
            Menu(
                Tap(Action.SETTING, detail="asks"), steps, "confirm" if chosen.confirm else "send"
            ),
            Menu(Tap(Action.SETTING, detail="sets"), plans, chosen.sets),
            Menu(Tap(Action.SETTING, detail="dm"), dms, "on" if chosen.dm_channel_id else "off"),
            _language_menu(
                words,
                Action.SETTING,
                languages,
                chosen.language,
                words.say("Language: as in my Discord"),
            ),
            Row([consent]) if in_a_server else None,
        ],
        Tone.QUIET,
    )


def server_setup(words: Words, defaults: Setup, zone: str, languages: Mapping[str, str]) -> Private:
    return Private(
        [
            heading(words.say("This server's defaults")),
            words.say("New lobbies start like this. Saved as you choose."),
            *setup.menus(words, defaults, Tap(Action.SERVER_RULE)),
            _language_menu(
                words,
                Action.SERVER_RULE,
                languages,
                defaults.language,
                words.say("Language: automatic"),
            ),
            small(
                words.say(
                    "Time zone: {zone}. Change it with `/fish setup time_zone`.", zone=f"`{zone}`"
                )
            ),
        ],
        Tone.QUIET,
    )


def which_zone(words: Words, zones: Sequence[str]) -> Private:
    options = [Option(zone, zone.replace("_", " ")) for zone in zones]
    return Private(
        [words.say("Which time zone do you mean?"), Menu(Tap(Action.TIME_ZONE), options)]
    )


def confirm_forget(words: Words) -> Private:
    text = words.say(
        "Erase your name, id, settings and standings on **every** server? "
        "Past games keep an anonymous seat. This cannot be undone."
    )
    return Private([text, confirm_row(words, words.say("Erase my data"), Tap(Action.FORGET))])


def forgotten(words: Words) -> Private:
    text = words.say("Done. Your name, id, settings and standings are erased on every server.")
    return Private([text])


def cancelled(words: Words) -> Private:
    return Private([words.say("Nothing has changed.")])


def _language_menu(
    words: Words, action: Action, names: Mapping[str, str], chosen: str | None, unchosen: str
) -> Menu:
    options = [
        Option(code, words.say("Language: {name}", name=name)) for code, name in names.items()
    ]
    return Menu(
        Tap(action, detail="language"), [Option("unset", unchosen), *options], chosen or "unset"
    )

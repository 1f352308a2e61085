"""An admin's pages: the server's time zone, language and posts, and its rules for new tables."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.display.buttons import back_button
from bot.display.layout import Block, Button, Divider, Menu, Option, Private, Row, Tone
from bot.display.markup import heading, lines, small
from bot.display.refusals import warning
from bot.display.settings import language_options
from bot.display.table import setup
from bot.display.taps import Action, Tap
from bot.language.words import Words, phrase
from bot.tables.choices import Setup

OFF = "off"

_CHANNELS_LISTED = 24
"""A menu takes 25 options, and one of them turns the post off."""
_LONGEST_LABEL = 100
_CITIES_NAMED = 3
_TOPICS = {
    "daily": (
        phrase("Daily post"),
        phrase("Pick a channel for the winners of each day's solo challenge."),
    ),
    "champion": (
        phrase("Champions"),
        phrase("Pick a channel for the winner of each month's leaderboard."),
    ),
}


class Place(NamedTuple):
    """A zone as it is shown to one reader at one moment."""

    zone: str
    city: str
    country: str
    time: str
    changes_clocks: bool

    def __str__(self) -> str:
        return f"{self.city} · {self.time}"


class LocalTime(NamedTuple):
    minutes_ahead: int
    """How far this time is ahead of UTC, ignoring the date."""
    after_noon: bool
    places: list[Place]
    """The places whose clocks show this time now, the likeliest first."""


class Posts(NamedTuple):
    chosen: Mapping[str, int]
    """The channel of each topic that is on."""
    channels: Mapping[int, str]
    """The names of the channels that can be chosen, the likeliest first."""


def server_setup(
    words: Words, defaults: Setup, zone: Place, languages: Mapping[str, str], posts: Posts
) -> Private:
    time = lines(
        words.say("**Time zone:** {place}, where it is {time}", place=zone.city, time=zone.time),
        small(words.say("Days, weeks and months end at midnight there.")),
    )
    tongues = language_options(languages, words.say("Automatic"))
    unlisted = words.say("If a channel is not listed, type `/fish setup` in it.")
    rules = lines(words.say("**Rules for new tables**"), small(setup.summary(words, defaults)))
    return Private(
        [
            heading(words.say("Set up the server")),
            small(words.say("Each choice is saved at once.")),
            time,
            Row([Button(words.say("Change time zone"), Tap(Action.LOCAL_TIME))]),
            *(block for topic in _TOPICS for block in _post(words, topic, posts)),
            small(unlisted) if len(posts.channels) > _CHANNELS_LISTED else None,
            words.say("**Language of public messages**"),
            Menu(Tap(Action.SERVER_RULE, detail="language"), tongues, defaults.language or "unset"),
            rules,
            Row([Button(words.say("Change rules"), Tap(Action.SERVER_RULES))]),
            Divider(),
            Row([back_button(words)]),
        ],
        Tone.QUIET,
    )


def server_rules(words: Words, defaults: Setup) -> Private:
    return Private(
        [
            heading(words.say("Rules for new tables")),
            small(words.say("Each choice is saved at once. A host can still change them.")),
            *setup.menus(words, defaults, Tap(Action.SERVER_RULE)),
            Divider(),
            Row([_back_to_setup(words)]),
        ],
        Tone.QUIET,
    )


def what_time(words: Words, times: Sequence[LocalTime], *, unknown: bool = False) -> Private:
    """With `unknown`, a place was typed that names no zone."""

    def option(time: LocalTime) -> Option:
        cities = ", ".join(place.city for place in time.places[:_CITIES_NAMED])
        return Option(str(time.minutes_ahead), time.places[0].time, cities)

    # The world has more times than one menu has room for.
    halves = [
        Menu(
            Tap(Action.LOCAL_TIME, detail=name),
            [option(time) for time in times if time.after_noon == (name == "pm")],
            placeholder=label,
        )
        for name, label in (
            ("am", words.say("Pick a time before noon")),
            ("pm", words.say("Pick a time after noon")),
        )
    ]
    not_found = warning(words.say("I don't know that place, so nothing has changed."))
    return Private(
        [
            not_found if unknown else None,
            heading(words.say("What time is it where you are?")),
            words.say("Use whichever menu has the time on your clock."),
            *halves,
            Row([_back_to_setup(words)]),
        ],
        Tone.QUIET,
    )


def which_zone(words: Words, places: Sequence[Place], *, unsure: bool = False) -> Private:
    """With `unsure`, a place was typed that could mean any of these."""

    def option(place: Place) -> Option:
        if place.changes_clocks:
            clocks = words.say("Clocks change in summer")
        else:
            clocks = words.say("Clocks never change")
        return Option(place.zone, str(place), " · ".join(filter(None, (place.country, clocks))))

    not_sure = warning(words.say("I'm not sure which place that is, so nothing has changed."))
    by_time = Button(words.say("None of these"), Tap(Action.LOCAL_TIME))
    return Private(
        [
            not_sure if unsure else None,
            heading(words.say("Which place has your time?")),
            words.say("It need not be near you. Pick one whose clocks change when yours do."),
            Menu(
                Tap(Action.TIME_ZONE),
                list(map(option, places)),
                placeholder=words.say("Pick a place"),
            ),
            Row([by_time, _back_to_setup(words)]),
        ],
        Tone.QUIET,
    )


def cannot_post(words: Words, channel_id: int) -> Private:
    text = words.say(
        "I can't post in {channel}. Allow me **View Channel** and **Send Messages** there, "
        "or pick another.",
        channel=_link(channel_id),
    )
    return Private([warning(text), words.say("Nothing has changed."), Row([_back_to_setup(words)])])


def _post(words: Words, topic: str, posts: Posts) -> list[Block]:
    title, about = map(words.say, _TOPICS[topic])
    chosen = posts.chosen.get(topic)
    listed = sorted(posts.channels, key=lambda each: each != chosen)[:_CHANNELS_LISTED]
    options = [
        Option(str(each), words.say("In #{channel}", channel=posts.channels[each])[:_LONGEST_LABEL])
        for each in listed
    ]
    menu = Menu(
        Tap(Action.ANNOUNCE, detail=topic),
        [Option(OFF, words.say("Off")), *options],
        str(chosen or OFF),
        # This shows only if the chosen channel is no longer among the options.
        placeholder=words.say("In a channel that one of us cannot use"),
    )
    return [lines(f"**{title}**", small(about)), menu]


def _back_to_setup(words: Words) -> Button:
    return Button(words.say("Back to set-up"), Tap(Action.SET_UP))


def _link(channel_id: int) -> str:
    return f"<#{channel_id}>"

"""A time zone is saved only when it is surely the one meant. Otherwise there are choices."""

from collections import Counter
from datetime import UTC, datetime
from importlib.resources import files
from zoneinfo import ZoneInfo

import pytest
from discord import Locale

from bot.commands.zones import MOST_CHOICES, local_times, sure_zone, zone_choices, zone_suggestions
from bot.config.timings import DAY, HOUR

NAMES = files("tzdata").joinpath("zones").read_text("utf-8").split()


@pytest.mark.parametrize(
    ("typed", "locale", "zone"),
    [
        ("São Paulo", "en-US", "America/Sao_Paulo"),
        ("  sao_paulo ", "en-US", "America/Sao_Paulo"),
        ("Istanbul", "en-GB", "Europe/Istanbul"),
        ("İSTANBUL", "tr", "Europe/Istanbul"),
        ("St. John’s", None, "America/St_Johns"),
        ("Buenos Aires", "es-419", "America/Argentina/Buenos_Aires"),
        ("Ciudad de México", "es-ES", "America/Mexico_City"),
        ("Wien", "de", "Europe/Vienna"),
        ("Nova York", "pt-BR", "America/New_York"),
        ("Londres", "fr", "Europe/London"),
        ("東京", "ja", "Asia/Tokyo"),
        ("Tokyo", "no-such-locale", "Asia/Tokyo"),
        ("Deutschland", "de", "Europe/Berlin"),
        ("India", "de", "Asia/Kolkata"),
        ("europe / amsterdam", "en-US", "Europe/Amsterdam"),
        ("US/Eastern", "en-US", "America/New_York"),
        ("GMT", "en-US", "UTC"),
        ("utc+00:00", "en-US", "UTC"),
    ],
)
def test_a_name_with_one_meaning_is_sure_and_is_suggested_first(typed, locale, zone):
    assert (sure_zone(typed, locale), zone_choices(typed, locale)[0]) == (zone, zone)


@pytest.mark.parametrize(
    ("typed", "locale", "leading"),
    [
        ("MST", "en-US", {"America/Denver", "America/Phoenix"}),
        ("PST", "en-US", {"America/Los_Angeles"}),
        ("IST", "en-US", {"Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"}),
        ("CET", "fr", {"Europe/Paris"}),
        ("MEZ", "de", {"Europe/Berlin"}),
        ("NY", "en-US", {"America/New_York"}),
        ("Spain", "en-US", {"Europe/Madrid", "Atlantic/Canary"}),
        ("Brasil", "pt-BR", {"America/Sao_Paulo"}),
        ("Georgia", "en-US", {"Asia/Tbilisi", "America/New_York"}),
        ("Petersburg", "en-US", {"America/Indiana/Petersburg"}),
        ("Eastern", "en-US", {"America/New_York"}),
        ("UTC+1", "de", {"Europe/Berlin"}),
        ("gmt −3", "pt-BR", {"America/Sao_Paulo"}),
        ("+5:30", "en-US", {"Asia/Kolkata", "Asia/Colombo"}),
        ("par", "en-US", {"Europe/Paris"}),
        ("Paris, France", "en-US", {"Europe/Paris"}),
        ("new yo", "en-US", {"America/New_York"}),
        ("Calcutta", "en-US", {"Asia/Kolkata"}),
        ("", "en-US", {"UTC"}),
    ],
)
def test_anything_else_gets_choices_with_the_likeliest_first(typed, locale, leading):
    choices = zone_choices(typed, locale)

    assert (sure_zone(typed, locale), {*choices[: len(leading)]}) == (None, leading)
    assert len(choices) <= MOST_CHOICES
    assert [sure_zone(choice, locale) for choice in choices] == choices


@pytest.mark.parametrize(
    "typed", ["Atlantis", "Portland", "St Louis", "Etc/GMT+2", "UTC+99", "../../etc/passwd"]
)
def test_what_names_no_zone_gets_none(typed):
    assert (sure_zone(typed, "en-US"), zone_choices(typed, "en-US")) == (None, [])


def test_a_suggestion_shows_the_time_there_and_is_understood_by_its_label():
    suggestions = zone_suggestions("Berlin", 12 * HOUR, "de")

    assert suggestions == {"Europe/Berlin · 13:00": "Europe/Berlin"}
    assert sure_zone(*suggestions, "de") == "Europe/Berlin"


@pytest.mark.parametrize("month", [0, 6])
def test_every_kind_of_clock_can_be_picked_by_its_time_from_menus_that_fit(month):
    def rules(zone):
        return tuple(datetime(2026, m, 15, tzinfo=ZoneInfo(zone)).utcoffset() for m in (1, 7))

    wanted = {rules(zone) for zone in NAMES if "/" in zone and "Etc/" not in zone}
    for hour in range(0, 24, 3):
        now = datetime(2026, 1, 15, tzinfo=UTC).timestamp() + month * 30 * DAY + hour * HOUR + 754
        times = local_times(now, "fr")

        assert {rules(place.zone) for each in times for place in each.places} == wanted
        assert all(len({place.time for place in each.places}) == 1 for each in times)
        assert max(Counter(each.after_noon for each in times).values()) <= MOST_CHOICES


def test_english_names_work_in_every_language_of_discord():
    assert {zone_choices("Vienna", locale.value)[0] for locale in Locale} == {"Europe/Vienna"}


def test_every_full_name_is_sure_and_can_be_loaded():
    names = [name for name in NAMES if "/" in name and "Etc/" not in name]

    assert [name for name in names if not sure_zone(name, "en-US")] == []
    assert all(ZoneInfo(sure_zone(name, "en-US")) for name in names)

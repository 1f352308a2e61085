"""Time zones, as people name them: by city, country, abbreviation or offset, in their language."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime, timedelta
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple
from zoneinfo import ZoneInfo

from babel import Locale, localedata
from babel.core import get_global

from bot.display.server_setup import LocalTime, Place

MOST_CHOICES = 25

_UTC_NAMES = ("utc", "gmt", "etc utc", "etc gmt")
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d\d?)(?:[:.h]?([0-5]\d))?h?")
# Among equally good matches, these come first.
_BEST_KNOWN = """
    New_York Chicago Los_Angeles Denver Phoenix London Berlin Paris Madrid Rome Lisbon Sao_Paulo
    Mexico_City Buenos_Aires Bogota Santiago Toronto Vancouver Kolkata Shanghai Tokyo Jakarta Manila
    Singapore Bangkok Dubai Moscow Istanbul Kyiv Athens Cairo Lagos Johannesburg Nairobi Sydney
    Perth Brisbane Adelaide Auckland Anchorage Honolulu Indianapolis
"""
# Well-known places that the libraries lack, or know only by a namesake in another zone.
_OTHER_PLACES = {
    "cordoba": "Europe/Madrid",
    "england": "Europe/London",
    "georgia": "America/New_York",
    "georgie": "America/New_York",
    "merida": "Europe/Madrid",
    "uk": "Europe/London",
    "usa": "America/New_York",
}


class _Zone(NamedTuple):
    name: str
    country: str
    offsets: tuple[timedelta, ...]
    """In January and in July."""
    abbreviations: frozenset[str]


class _Index(NamedTuple):
    places: dict[str, list[_Zone]]
    """By the whole name of a city or a country."""
    words: dict[_Zone, str]
    """Everything that each zone is called, with a space on each side of each word."""
    shown: dict[str, tuple[str, str]]
    """Each zone's city and country."""


def sure_zone(typed: str, locale: str | None) -> str | None:
    """The zone with this full name, or that of a city or country which has only one time."""
    # Some clients send a suggestion's label, which ends in the time there.
    typed = typed.partition(" · ")[0]
    text = _plain(typed)
    if text in _UTC_NAMES or _offset(typed) == timedelta(0):
        return "UTC"
    if name := _full_names().get(text):
        return name
    zones = _index(_language(locale)).places.get(text, [])
    if text in _OTHER_PLACES or len({zone.offsets for zone in zones}) != 1:
        return None
    return zones[0].name


def zone_choices(typed: str, locale: str | None) -> list[str]:
    """The zones that may be meant, best first. `sure_zone` accepts each of them."""
    text, index = _plain(typed), _index(_language(locale))
    zones = _home_first(locale)
    if (offset := _offset(typed)) is not None:  # Standard time first, then summer time.
        tiers = [
            [zone for zone in zones if min(zone.offsets) == offset],
            [zone for zone in zones if offset in zone.offsets],
        ]
    else:
        # Only the last word may be unfinished, or "St Louis" would find Louisville in the States.
        *whole, last = text.split() or [""]
        starts = [*(f" {word} " for word in whole), f" {last}"]
        tiers = [
            index.places.get(text, []),
            [zone for zone in zones if zone.name == _OTHER_PLACES.get(text)],
            [zone for zone in zones if text in zone.abbreviations],
            [zone for zone in zones if f" {text}" in f" {_city(zone.name)}"],
            [zone for zone in zones if all(start in index.words[zone] for start in starts)],
        ]
    first = [sure_zone(typed, locale), "UTC" if "utc".startswith(text) and not offset else None]
    names = [*filter(None, first), *(zone.name for tier in tiers for zone in _varied(tier))]
    return list(dict.fromkeys(names))[:MOST_CHOICES]


def zone_suggestions(typed: str, now: float, locale: str | None) -> dict[str, str]:
    """The choices by label, which has the time there."""
    zones = zone_choices(typed, locale)
    return {f"{zone} · {place(zone, now, locale).time}": zone for zone in zones}


def place(zone: str, now: float, locale: str | None) -> Place:
    city, country = _index(_language(locale)).shown.get(zone, (zone, ""))
    time = datetime.fromtimestamp(now, _rules(zone))
    # Of Discord's locales, only en-US expects a 12-hour clock.
    clock = (
        f"{time:%I:%M}\N{NO-BREAK SPACE}{time:%p}".lstrip("0")
        if locale == "en-US"
        else f"{time:%H:%M}"
    )
    return Place(zone, city, country, clock, len({*_offsets(zone)}) > 1)


def local_times(now: float, locale: str | None) -> list[LocalTime]:
    """Every time that a clock shows now, from midnight on."""
    zones = defaultdict(list)
    for zone in _home_first(locale):
        zones[datetime.fromtimestamp(now, _rules(zone.name)).time()].append(zone)
    times = []
    for time, those in sorted(zones.items()):
        ahead = int(time.hour * 60 + time.minute - now // 60) % (24 * 60)
        names = [zone.name for zone in _varied(those)]
        if not ahead:
            names.insert(1, "UTC")
        places = [place(name, now, locale) for name in names[:MOST_CHOICES]]
        times.append(LocalTime(ahead, time.hour >= 12, places))
    return times


def _home_first(locale: str | None) -> list[_Zone]:
    home = _country(locale)
    return sorted(_zones(), key=lambda zone: zone.country != home)


def _varied(zones: Iterable[_Zone]) -> list[_Zone]:
    """One zone for each different time comes first, so that a short menu has them all."""
    first: dict[object, _Zone] = {}
    rest = [zone for zone in zones if first.setdefault(zone.offsets, zone) is not zone]
    return [*first.values(), *rest]


def _plain(text: str) -> str:
    """Lower-case words, with no accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ı", "i"))
    bare = "".join(each for each in letters if not unicodedata.combining(each) and each not in "'’")
    return " ".join(re.findall(r"[^\W_]+", bare))


def _city(name: str) -> str:
    return _plain(name.rpartition("/")[2])


def _offset(typed: str) -> timedelta | None:
    if not (parts := _OFFSET.fullmatch("".join(typed.casefold().replace("−", "-").split()))):
        return None
    sign, hours, minutes = parts.groups("0")
    return int(f"{sign}1") * timedelta(hours=int(hours), minutes=int(minutes))


def _language(locale: str | None) -> str:
    language = re.split("[-_]", locale or "")[0]
    return language if language in get_global("likely_subtags") else "en"


def _country(locale: str | None) -> str:
    """Where the locale's speakers most likely are."""
    full = locale if locale and len(locale) > 2 else get_global("likely_subtags")[_language(locale)]
    return str(full[-2:])


@cache
def _rules(zone: str) -> ZoneInfo:
    with files("tzdata").joinpath(f"zoneinfo/{zone}").open("rb") as file:
        return ZoneInfo.from_file(file)


def _winter_and_summer(zone: str) -> list[datetime]:
    year = datetime.now(UTC).year
    return [datetime(year, month, 15, tzinfo=_rules(zone)) for month in (1, 7)]


def _offsets(zone: str) -> tuple[timedelta, ...]:
    return tuple(day.utcoffset() or timedelta(0) for day in _winter_and_summer(zone))


@cache
def _zones() -> list[_Zone]:
    """The zone of each inhabited region, the best known first."""
    zones = []
    for line in files("tzdata").joinpath("zoneinfo/zone.tab").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            country, _, name, *_ = line.split("\t")
            days = _winter_and_summer(name)
            initials = "".join(word[0] for word in _city(name).split())
            short = {country, initials if initials[1:] else country, *(f"{d:%Z}" for d in days)}
            abbreviations = frozenset(map(str.lower, short))
            zones.append(_Zone(name, country, _offsets(name), abbreviations))
    places = {city: rank for rank, city in enumerate(_BEST_KNOWN.split())}
    return sorted(zones, key=lambda zone: places.get(zone.name.rpartition("/")[2], len(places)))


@cache
def _full_names() -> dict[str, str]:
    """Old names such as US/Eastern count too."""
    current = {zone.name: zone.name for zone in _zones()}
    names = {**get_global("zone_aliases"), **current}
    return {_plain(name): zone for name, zone in names.items() if "/" in name and zone in current}


@lru_cache(maxsize=6)
def _index(language: str) -> _Index:
    """The names in this language and in English."""
    places, words, old_names = defaultdict[str, list[_Zone]](list), {}, defaultdict(list)
    for old, name in get_global("zone_aliases").items():
        old_names[name].append(_city(old))
    known = [Locale(each) for each in ("en", language) if localedata.exists(each)]
    shown = {}
    for zone in _zones():
        cities, countries, times = {_city(zone.name)}, set(), set()
        city, country = zone.name.rpartition("/")[2].replace("_", " "), ""
        for data in known:
            city = data.time_zones.get(zone.name, {}).get("city", city)
            country = data.territories.get(zone.country, country)
            cities.add(_plain(city))
            countries.add(_plain(country))
            time = data.meta_zones.get(get_global("meta_zones").get(zone.name), {})
            forms = (each for each in time.values() if isinstance(each, Mapping))
            times |= {_plain(name) for form in forms for name in form.values()}
        shown[zone.name] = city, country
        # Small towns and research stations, such as Petersburg, have better-known namesakes.
        town = zone.name.count("/") > 1 and zone.name.rpartition("/")[2] not in _BEST_KNOWN.split()
        for name in (countries if town or zone.country == "AQ" else cities | countries) - {""}:
            places[name].append(zone)
        names = " ".join([_plain(zone.name), *cities, *countries, *times, *old_names[zone.name]])
        words[zone] = f" {' '.join({*names.split()})} "
    return _Index(dict(places), words, shown)

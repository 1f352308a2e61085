"""Time zones, as people name them: by city, country, abbreviation or offset, in their language."""

import pickle
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from difflib import get_close_matches
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from babel import localedata
from babel.core import get_global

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
    """Everything that each zone is called, with a space before each word."""


def sure_zone(typed: str, locale: str | None) -> str | None:
    """The zone with this full name, or that of a city or country which has only one time."""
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
    home = _country(locale)
    zones = sorted(_zones(), key=lambda zone: zone.country != home)
    if (offset := _offset(typed)) is not None:  # Standard time first, then summer time.
        tiers = [
            [zone for zone in zones if min(zone.offsets) == offset],
            [zone for zone in zones if offset in zone.offsets],
        ]
    else:
        starts = [f" {word}" for word in text.split()]
        tiers = [
            index.places.get(text, []),
            [zone for zone in zones if zone.name == _OTHER_PLACES.get(text)],
            [zone for zone in zones if text in zone.abbreviations],
            [zone for zone in zones if f" {text}" in f" {_city(zone.name)}"],
            [zone for zone in zones if all(start in index.words[zone] for start in starts)],
        ]
        if not any(tiers):
            tiers = [index.places[name] for name in get_close_matches(text, index.places, 5, 0.8)]
    first = [sure_zone(typed, locale), "UTC" if "utc".startswith(text) and not offset else None]
    names = [*filter(None, first), *(zone.name for tier in tiers for zone in _varied(tier))]
    return list(dict.fromkeys(names))[:MOST_CHOICES]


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
def _zones() -> list[_Zone]:
    """The zone of each inhabited region, the best known first."""
    year, zones = datetime.now(UTC).year, []
    for line in files("tzdata").joinpath("zoneinfo/zone.tab").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            country, _, name, *_ = line.split("\t")
            with files("tzdata").joinpath(f"zoneinfo/{name}").open("rb") as file:
                rules = ZoneInfo.from_file(file)
            days = [datetime(year, month, 15, tzinfo=rules) for month in (1, 7)]
            initials = "".join(word[0] for word in _city(name).split())
            short = {country, initials if initials[1:] else country, *(f"{d:%Z}" for d in days)}
            offsets = tuple(day.utcoffset() or timedelta(0) for day in days)
            abbreviations = frozenset(map(str.lower, short))
            zones.append(_Zone(name, country, offsets, abbreviations))
    places = {city: place for place, city in enumerate(_BEST_KNOWN.split())}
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
    known = [_babel_data(each) for each in {"root", "en", language} if localedata.exists(each)]
    for zone in _zones():
        cities, countries, times = {_city(zone.name)}, set(), set()
        for data in known:
            cities.add(_plain(data["time_zones"].get(zone.name, {}).get("city", "")))
            countries.add(_plain(data["territories"].get(zone.country, "")))
            time = data["meta_zones"].get(get_global("meta_zones").get(zone.name), {})
            forms = (each for each in time.values() if isinstance(each, dict))  # Not aliases.
            times |= {_plain(name) for form in forms for name in form.values()}
        # Small towns and research stations, such as Petersburg, have better-known namesakes.
        town = zone.name.count("/") > 1 and zone.name.rpartition("/")[2] not in _BEST_KNOWN.split()
        for place in (countries if town or zone.country == "AQ" else cities | countries) - {""}:
            places[place].append(zone)
        names = " ".join([_plain(zone.name), *cities, *countries, *times, *old_names[zone.name]])
        words[zone] = "".join(f" {word}" for word in {*names.split()})
    return _Index(dict(places), words)


def _babel_data(language: str) -> Any:
    # `babel.Locale` would keep all of a language's data in memory for good.
    return pickle.loads(Path(localedata.resolve_locale_filename(language)).read_bytes())

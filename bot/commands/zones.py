"""Time zones, as people name them."""

from functools import cache
from zoneinfo import available_timezones


def zones_like(typed: str) -> list[str]:
    """The one that is named in full or by its city, or else all that contain the text."""
    wanted = typed.strip().replace(" ", "_").casefold()
    for named in (str.casefold, lambda zone: zone.casefold().rpartition("/")[2]):
        if exact := [zone for zone in _zones() if named(zone) == wanted]:
            return exact
    return [zone for zone in _zones() if wanted in zone.casefold()]


@cache
def _zones() -> list[str]:
    # "Etc/GMT+2" means two hours behind, which nobody expects.
    zones = (each for each in available_timezones() if "/" in each and "Etc/" not in each)
    return ["UTC", *sorted(zones)]

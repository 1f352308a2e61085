"""HTTPS_PROXY and NO_PROXY, which discord.py does not read for itself."""

import urllib.request
from typing import Any

from aiohttp import BasicAuth
from yarl import URL

from bot.config.errors import BadSettings


def proxy_arguments(proxy: str, no_proxy: str, destination: str) -> dict[str, Any]:
    """Returns keyword arguments for discord.py's client. Raises `BadSettings`."""
    exempt = urllib.request.proxy_bypass_environment  # type: ignore[attr-defined]
    if not proxy or exempt(URL(destination).host or "", {"no": no_proxy}):
        return {}
    try:
        url = URL(proxy if "://" in proxy else f"http://{proxy}")
        if url.scheme not in ("http", "https") or not url.host or url.path_qs != "/":
            raise ValueError
        # The password is passed separately, because aiohttp's errors quote the address.
        return {"proxy": str(url.origin()), "proxy_auth": BasicAuth.from_url(url, encoding="utf-8")}
    except ValueError:
        raise BadSettings(
            "HTTPS_PROXY must look like http://host:3128 or http://user:password@host:3128.\n"
            "To do without it, set NO_PROXY=discord.com."
        ) from None

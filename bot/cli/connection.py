"""How this machine reaches Discord: its proxy, and the certificates that it trusts."""

import os
import ssl
import sys
from typing import Any

import aiohttp

from bot.config.proxy import proxy_arguments
from bot.config.settings import Settings


def proxy_of(settings: Settings) -> dict[str, Any]:
    return proxy_arguments(settings.https_proxy, settings.no_proxy, "https://discord.com/api")


def connection_of(settings: Settings) -> dict[str, Any]:
    """Returns keyword arguments for one discord.py client. It needs a running event loop."""
    arguments = proxy_of(settings)
    # On Linux, OpenSSL finds the system's certificates by itself. It also reads SSL_CERT_FILE.
    if sys.platform in ("win32", "darwin") and not os.environ.get("SSL_CERT_FILE"):
        import truststore

        context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        arguments["connector"] = aiohttp.TCPConnector(limit=0, ssl=context)
    return arguments

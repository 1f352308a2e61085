"""How this machine reaches Discord: its proxy, and the certificates that it trusts."""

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
    # Elsewhere, OpenSSL reads the system's certificates by itself.
    if sys.platform in ("win32", "darwin"):
        arguments["connector"] = aiohttp.TCPConnector(limit=0, ssl=system_certificates())
    return arguments


def system_certificates() -> ssl.SSLContext:
    """Trusts what the system trusts, and the certificates in SSL_CERT_FILE."""
    import truststore

    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.set_default_verify_paths()
    return context

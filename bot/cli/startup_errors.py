"""Turns what keeps the bot from running into a `Failure` that gives the cause and the fix."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord
from sqlalchemy import URL

from bot.cli.failure import Failure
from bot.config.addresses import place
from bot.config.settings import is_overridden
from bot.delivery.transport.errors import UNDELIVERED, describe
from bot.storage.errors import StorageError, Superseded, Unusable, WouldLoseData

PORTAL = "https://discord.com/developers/applications"
# OpenSSL's codes for a certificate that is not yet valid, and for one that has expired.
_OUT_OF_DATE = (9, 10)


class Fatal(Failure):
    """A restart cannot fix it."""


@contextmanager
def database_errors(url: URL) -> Iterator[None]:
    try:
        yield
    except Superseded as error:
        raise Failure(f"Stopped: {error}.\nRun only one process for each shard.") from None
    except WouldLoseData as error:
        raise Fatal(f"Cannot use the database at {place(url)}: {error}") from None
    except StorageError as error:
        raise (Fatal if isinstance(error, Unusable) else Failure)(
            f"Cannot use the database at {place(url)}: {error}.\n"
            "Fix that, or set DATABASE_URL to another."
        ) from None


@contextmanager
def discord_errors() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise Fatal(
            "Discord rejected DISCORD_TOKEN.\n"
            + (
                "It came from the environment, which hides a different one in .env. Unset it there."
                if is_overridden("discord_token")
                else f"Reset it at {PORTAL} (Bot, Reset Token) and copy the new one."
            )
        ) from None
    except discord.ConnectionClosed as error:
        raise Fatal(
            f"Discord closed the connection with code {error.code}.\n"
            "Check DISCORD_TOKEN, SHARD_COUNT and SHARD_IDS."
        ) from None
    except aiohttp.ClientConnectorCertificateError as error:
        reason = getattr(error.certificate_error, "verify_message", "it could not be verified")
        what = f"The certificate of {error.host} is not trusted: {reason}."
        if getattr(error.certificate_error, "verify_code", None) in _OUT_OF_DATE:
            # A machine often starts with the wrong time, and has the right one soon after.
            raise Failure(f"{what}\nCheck this machine's clock, and try again.") from None
        raise Fatal(
            f"{what}\nCheck the clock. On Linux, install the ca-certificates package.\n"
            "If a proxy or an antivirus inspects HTTPS, set SSL_CERT_FILE in the environment "
            "to a file with its certificate."
        ) from None
    except (aiohttp.ClientProxyConnectionError, aiohttp.ClientHttpProxyError) as error:
        status = getattr(error, "status", None)
        what = f"refused the bot (HTTP {status})" if status else "cannot be reached"
        raise Failure(
            f"The proxy {what}.\nCheck HTTPS_PROXY, or set NO_PROXY=discord.com to do without."
        ) from None
    except (*UNDELIVERED, discord.GatewayNotFound) as error:
        raise Failure(f"Cannot reach Discord ({describe(error)}). Check the network.") from None

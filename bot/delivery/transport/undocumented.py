"""Every use of a library's private parts.

Each has a test in `tests/delivery/test_undocumented.py`, which fails if the library changes.
"""

import aiohttp


def limit_exchanges(trace: aiohttp.TraceConfig, seconds: float) -> None:
    """Puts a time limit on each exchange of any session that uses the trace.

    discord.py makes its own session and takes no timeout for it, so a request on a dead connection
    would hold up its channel for five minutes. A timeout round the call will not do, because it
    would also cut short a wait for a rate limit. aiohttp has no public way to change a session's
    timeout. The first request, which is the login, keeps the default.
    """
    timeout = aiohttp.ClientTimeout(total=seconds)

    async def set_timeout(session: aiohttp.ClientSession, *_: object) -> None:
        session._timeout = timeout

    trace.on_request_start.append(set_timeout)

"""Serves `/health` and `/metrics`."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from aiohttp import web
from prometheus_client.aiohttp import make_aiohttp_handler

from bot.client import FishBot
from bot.config.errors import BadSettings
from bot.config.version import version
from bot.monitoring.health import Health
from bot.monitoring.metrics import Metrics

log = logging.getLogger(__name__)


@asynccontextmanager
async def monitored(bot: FishBot, metrics: Metrics, host: str, port: int) -> AsyncIterator[None]:
    """Enter it before the bot loads its tables. Raises `BadSettings` if it cannot listen."""
    health, tables = Health(bot), bot.services.tables
    tables.on_change(partial(metrics.table_changed, tables))
    metrics.open_tables.set_function(lambda: len(tables))
    metrics.lag.set_function(lambda: health.lag)

    async def show_health(_: web.Request) -> web.Response:
        parts = await health.parts()
        status = 200 if all(parts.values()) else 503
        return web.json_response(parts | {"version": version()}, status=status)

    app = web.Application()
    app.router.add_get("/health", show_health)
    app.router.add_get("/metrics", make_aiohttp_handler(metrics.registry))
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    watching = asyncio.create_task(health.watch_the_loop())
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, UnicodeError) as error:
            raise BadSettings(
                f"Cannot serve /health ({error}).\nChoose another HEALTH_PORT or HEALTH_HOST."
            ) from None
        log.info("/health and /metrics are at %s, port %d", host, port)
        yield
    finally:
        watching.cancel()
        await runner.cleanup()

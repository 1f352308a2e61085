"""The loopback Discord, with what the developer portal sets and `doctor` reads."""

import itertools

from discord.utils import time_snowflake, utcnow

from tests.wire.loopback import _APPLICATION, Loopback, _json


class Portal(Loopback):
    def __init__(self, *args, **kwargs):
        super().__init__(*args, **kwargs)
        self.application = {}
        self._ids = itertools.count(time_snowflake(utcnow()))

    async def __aenter__(self):
        await super().__aenter__()
        # The router is frozen by now, and this path already has its PUT.
        router = self._runner.app.router
        (commands,) = (r for r in router.resources() if r.canonical.endswith("/1/commands"))
        commands.add_route("GET", self._registered)
        return self

    async def _application(self, request):
        return _json(_APPLICATION | self.application)

    async def _registered(self, request):
        stored = {"id": "5", "application_id": "1", "version": "1"}
        return _json([command | stored for command in self.commands])

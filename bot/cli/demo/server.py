"""Serves SimCord's page with the demo's script and style added."""

from collections.abc import Callable
from importlib.resources import files
from typing import ClassVar

from aiohttp import web
from simcord.backend.errors import SetupError
from simcord.preview import Preview
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

_OURS = {"/demo.js": "text/javascript", "/demo.css": "text/css"}
_HEAD = '<link rel="stylesheet" href="/demo.css"><script type="module" src="/demo.js"></script>'


class Server(PreviewServer):
    _STATIC_FILES: ClassVar[dict[str, str]] = PreviewServer._STATIC_FILES | dict.fromkeys(_OURS, "")

    def __init__(self, preview: Preview, port: int, visit: Callable[[_Page, int], None]) -> None:
        super().__init__(preview, port)
        self._visit = visit

    async def start(self) -> None:
        try:
            await super().start()
        except SetupError as error:
            raise error.__cause__ or error from None  # The cause says what is wrong with the port.

    async def _index(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._index(request)
        html = (response.text or "").replace("SimCord Preview", "Backstab Fish demo")
        response.text = html.replace("</head>", f"{_HEAD}</head>")
        return response

    async def _static(self, request: web.Request) -> object:
        if request.path not in _OURS:
            return await super()._static(request)
        text = files("bot.cli.demo").joinpath(request.path[1:]).read_text("utf-8")
        return web.Response(
            text=text, content_type=_OURS[request.path], headers=self._SECURITY_HEADERS
        )

    async def _state(self, request: web.Request) -> object:
        """The script adds `?visit=` to one poll, when the visitor chooses a thread."""
        context, place = request.headers.get("X-Simcord-Context"), request.query.get("visit", "")
        page = self.preview._pages.get(context or "")
        if page and place.isdecimal() and self._authorized(request, context=context):
            self._visit(page, int(place))
        return await super()._state(request)

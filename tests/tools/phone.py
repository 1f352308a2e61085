"""The real bot on the demo's page, in a browser that is 390 px wide, played by taps."""

import asyncio
import re
from contextlib import asynccontextmanager
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image

from bot.app import Options, build
from bot.cli.demo.live import running
from bot.cli.demo.preview import LivePreview
from bot.config.settings import Shards
from bot.config.timings import Timings
from bot.display.taps import Action
from bot.storage.database import Database
from game.computer.memory import normal_ask
from tests.support import screens
from tests.support.server import Server, Shuffler, sqlite_url
from tests.wire.launch import tuned
from tests.wire.process import until

# The simulator has no light theme, so these are Discord's colours laid over it.
LIGHT = """
:root { color-scheme: light; color: #313338; --discord-bg: #fff; --discord-text: #313338;
  --discord-surface: #f2f3f5; --component-surface: #f2f3f5; --component-border: #ddd;
  --discord-control: #ebedef; --control-border: #ccc; --discord-subtle: #4e5058;
  --discord-muted: #5c5e66; --code-surface: #e3e5e8; --code-text: #313338 }
.message-content, strong, h3 { color: #313338 }
"""
_ADOPT = """css => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [sheet];
}"""
_EMOJIS_LOADED = "() => [...document.images].every(each => each.complete)"
_NO_TOOLBAR = ".message-context-actions { display: none !important }"


@asynccontextmanager
async def phone(chromium, *, light=False):
    timings = tuned(Timings(), computers_pause=0, between_edits=0, night_break=10)
    options = Options(timings, shuffler=Shuffler(), chance=Random(0))
    with TemporaryDirectory() as folder:
        url = sqlite_url(Path(folder, "fish.db"))
        async with Database(url, Shards()) as database, running(build(database, options)) as env:
            env.backend.bot_user.name = "Backstab Fish"
            server = Server(env, database, options)
            async with LivePreview(env, server.channel, [server.ann], 0) as preview:
                page = await chromium.new_page(viewport={"width": 390, "height": 1400})
                await page.goto(preview.url)
                await page.evaluate(_ADOPT, _NO_TOOLBAR + LIGHT * light)
                # The page makes requests of its own as it loads, and SimCord takes one at a time.
                await page.wait_for_function("() => window.simcordPreview?.ready")
                await asyncio.sleep(1.5)
                yield Phone(server, page)
                await page.close()


class Phone:
    """Ann's."""

    def __init__(self, server, page):
        self.server, self.page, self.ann = server, page, server.ann

    def visible(self):
        return self.server.channel.history(viewer=self.ann)

    def find(self, action):
        """The latest message with such a button."""
        return next((each for each in reversed(self.visible()) if screens.taps(each, action)), None)

    async def on_screen(self, message):
        """Its element, once the page has caught up with it."""
        element = self.page.locator(f'.channel-message[data-message-id="{message.id}"]')
        labels = [part["label"] for part in screens.parts(message) if "label" in part]
        words = re.findall(r"[^\W\d_]+", re.sub("<.*?>|\\|\\|.*", "", screens.raw_text(message)))

        async def caught_up():
            shown = await element.evaluate_all("all => all.map(each => each.textContent).join()")
            return all(each in shown for each in (*labels, *words))

        await until(caught_up)
        await self.page.wait_for_function("() => window.simcordPreview?.ready")
        return element

    async def tap(self, message, custom_id):
        before = [(each.id, screens.parts(each)) for each in self.visible()]
        buttons = [part["custom_id"] for part in screens.parts(message) if "label" in part]
        element = await self.on_screen(message)
        await element.locator("button.component-button").nth(buttons.index(custom_id)).click()
        await until(lambda: [(each.id, screens.parts(each)) for each in self.visible()] != before)
        await asyncio.sleep(0.1)

    async def pick(self, message, nth):
        """From the message's first menu."""
        element = await self.on_screen(message)
        await element.get_by_role("combobox").first.click()
        await self.page.get_by_role("option").nth(nth).click()
        await asyncio.sleep(1)

    async def press(self, action, nth=0):
        message = await until(lambda: self.find(action))
        await self.tap(message, str(screens.taps(message, action)[nth]))

    async def visit(self, channel):
        places = self.page.locator("select[aria-label=Channel]")
        await places.select_option(str(channel.id), force=True)

    async def shot(self, message):
        element = await self.on_screen(message)
        await self.page.mouse.move(0, 0)
        await self.page.wait_for_function(_EMOJIS_LOADED)
        return Image.open(BytesIO(await element.screenshot())).convert("RGB")

    async def take_turn(self, table, look, choose=normal_ask):
        """`look` is given the name of each step, and the panel."""
        view = table.view_for(self.ann.id)
        ask = choose(view, self.server.rng) if view.may_ask else None

        def panel():
            turn = self.find(Action.CHOOSE if ask else Action.KEEP)
            taps = turn and screens.taps(turn, Action.CHOOSE if ask else Action.KEEP)
            return turn if taps and taps[0].move_number == table.moves else None

        sends, step = False, "turn" if ask else "lay-or-keep"
        while not sends:
            await look(step, message := await until(panel))
            if not ask:
                return await self.press(Action.LAY)
            custom_id, value, sends = screens.towards(message, ask)
            if value:
                await self.pick(message, int(value) - 1)
            else:
                await self.tap(message, custom_id)
            step = "more" if custom_id.endswith("more") else "choosing"
        return None

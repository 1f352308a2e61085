import asyncio
import re
import sys

import pytest
from playwright.async_api import async_playwright, expect

from tests.support import browser


@pytest.fixture
async def address():
    script = "import sys, bot.cli; sys.exit(bot.cli.main())"
    demo = await asyncio.create_subprocess_exec(
        sys.executable, "-c", script, "demo", "--no-browser", stdout=asyncio.subprocess.PIPE
    )
    yield (await demo.stdout.readline()).decode().split()[-1]
    demo.terminate()
    assert await demo.wait() == 0


@pytest.mark.skipif(not browser.CHROMIUM, reason="there is no Chromium on PATH")
async def test_a_turn_is_played_in_the_demo_at_phone_width(address):
    expect.set_options(timeout=30_000)
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(**browser.OPTIONS)
        page = await chromium.new_page(viewport={"width": 390, "height": 844})
        await page.goto(address)
        channel = page.locator("#channel-message-list")

        async def tap(label, then):
            await channel.get_by_role("button", name=re.compile(f"^{label}$")).last.click()
            await expect(channel).to_contain_text(then)

        await expect(page.get_by_label("Viewing as").locator("option")).to_have_count(4)
        await tap("Deal", then="your turn!")
        await tap("Play", then="for which rank?")
        await tap("[A-Z][a-z]+(?<!Rule)s", then="Ask whom")
        await tap(r"Cod .*", then="how many")
        await tap("1", then=re.compile(r"for 1 \w+\?"))
        await tap("Ask(, then lay any set| for 1 .*)", then=re.compile("You (got|drew)"))

        await expect(channel).to_contain_text(re.compile("Ann (took 1|asked Cod)"))
        await expect(channel.get_by_role("img", name="Your hand")).to_be_visible()

import asyncio
import io
import re
import socket
import sys
import time

import discord
import pytest
from discord import ui
from PIL import Image
from playwright.async_api import async_playwright, expect

from bot.cli.demo import typed
from bot.cli.demo.live import connected
from bot.cli.demo.preview import LivePreview
from tests.support import browser

needs_chromium = pytest.mark.skipif(not browser.CHROMIUM, reason="there is no Chromium on PATH")


# All that these tests know of the real bot's labels and wording.


async def tap_from_the_greeting_to_a_game_of_four(page):
    await button(page, "Start a table").click()
    for name in ("Ben", "Cy", "Di"):
        await view_as(page, name)
        await button(page, "Join").click()
        await expect(channel(page).get_by_text(name).first).to_be_visible()
    await view_as(page, "Ann")
    await button(page, "Deal").click()
    await expect(channel(page)).to_contain_text("Your hand")


async def see_hand(page):
    answer = channel(page).get_by_role("article").filter(has_text="/hand")
    cards = answer.locator("img.custom-emoji")
    await expect(cards).to_have_count(7)
    for card in await cards.all():
        await expect(card).to_have_js_property("naturalWidth", 128)


# SimCord's page.


def channel(page):
    return page.locator("#channel-message-list")


def button(page, label):
    return channel(page).get_by_role("button", name=label, exact=True).last


def box(page):
    return page.locator("#channel-composer-input")


async def view_as(page, name):
    await page.wait_for_function("() => simcordPreview.ready && !simcordPreview.pendingAction")
    (viewer,) = await page.get_by_label("Viewing as").select_option(label=name)
    await page.wait_for_function("id => simcordPreview.viewerId === id", arg=viewer)


async def send(page, text):
    await box(page).fill(text)
    await box(page).press("Enter")


async def start_demo(*arguments):
    script = "import sys, bot.cli; sys.exit(bot.cli.main())"
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", script, "demo", "--no-browser", *arguments),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )


@pytest.fixture
async def address():
    demo = await start_demo()
    yield (await demo.stdout.readline()).decode().split()[-1]
    demo.terminate()
    _, errors = await demo.communicate()
    assert errors.decode() == ""
    assert demo.returncode == 0 or sys.platform == "win32"  # There, terminate() kills.


@pytest.fixture
async def page():
    expect.set_options(timeout=30_000)
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(**browser.OPTIONS)
        yield await chromium.new_page(viewport={"width": 390, "height": 844})


@needs_chromium
async def test_taps_deal_a_game_and_commands_run_whether_typed_or_picked(address, page):
    await page.goto(address)
    await expect(page.get_by_label("Viewing as").locator("option")).to_have_count(4)
    await tap_from_the_greeting_to_a_game_of_four(page)

    await send(page, "/thing")
    await expect(page.locator("#demo-note")).to_contain_text("There is no /thing command")
    await send(page, "/fish leaderboard never")
    await expect(page.locator("#demo-note")).to_contain_text("Type it as: /fish leaderboard [")
    await send(page, "/hand")
    await see_hand(page)
    await expect(box(page)).to_have_value("")

    await box(page).fill("/fish stats @Ben")
    await page.locator("#send-message").click()
    await expect(channel(page)).to_contain_text("Ben")
    await expect(box(page)).to_have_value("")

    await send(page, "/fish rul")
    await page.locator(".command-chip").press("Enter")
    await expect(box(page)).to_have_value("")
    last = await page.evaluate("simcordPreview.lastAction")
    assert last["command"]["invocation"] == "fish rules"
    assert last["acknowledgement"] != "unacknowledged"
    await expect(channel(page)).not_to_contain_text("/fish stats @Ben")


def layout(text, *labels):
    """A Components V2 message with a picture, a menu and buttons."""
    picture = io.BytesIO()
    Image.new("RGB", (300, 120), "teal").save(picture, "PNG")
    picture.seek(0)
    view = ui.LayoutView()
    view.add_item(ui.TextDisplay(text))
    view.add_item(ui.MediaGallery(discord.MediaGalleryItem("attachment://p.png")))
    menu = ui.Select(custom_id="menu", options=[discord.SelectOption(label="Aces")])
    view.add_item(ui.ActionRow(menu))
    view.add_item(ui.ActionRow(*(ui.Button(label=label, custom_id=label) for label in labels)))
    view.stop()
    return view, discord.File(picture, "p.png")


@needs_chromium
async def test_the_page_keeps_up_with_a_bot_that_acts_by_itself(page):
    bot, taps = discord.Client(intents=discord.Intents.default()), asyncio.Queue()

    async def remind(interaction):
        await asyncio.sleep(0.1)
        view, file = layout("Panel, later", "Ask")
        await interaction.edit_original_response(view=view, attachments=[file])

    @bot.event
    async def on_interaction(interaction):
        taps.put_nowait(interaction)
        if interaction.data["custom_id"] != "Play":
            return await interaction.response.defer()
        view, file = layout("Panel", "Ask")
        await interaction.response.send_message(view=view, file=file, ephemeral=True)
        return await remind(interaction)

    async with connected(bot) as env:
        guild = env.create_guild()
        ann, home = guild.add_member(env.create_user("ann")), guild.create_text_channel("fish")
        room = bot.get_channel(home.id)
        view, file = layout("Table", "Play")
        table = await room.send(view=view, file=file)
        async with LivePreview(env, home, [ann], 0) as preview:
            await page.goto(preview.url)

            await button(page, "Play").click()
            await box(page).fill("half a thou")
            panel = await taps.get()
            await expect(channel(page)).to_contain_text("Panel, later")
            await panel.delete_original_response()
            await expect(channel(page)).not_to_contain_text("Panel")
            await expect(box(page)).to_have_value("half a thou")
            await expect(box(page)).to_be_focused()

            # Another button takes the place of the one that is being pressed.
            await button(page, "Play").hover()
            await page.mouse.down()
            async with page.expect_response(lambda answer: "state" in answer.url):
                view, file = layout("Edited", "Leave", "Stay")
                await table.edit(view=view, attachments=[file])
            await page.mouse.up()
            panel = await taps.get()
            assert panel.data["custom_id"] == "Play"
            await expect(channel(page)).to_contain_text(re.compile("Edited.*Panel, later"))

            await page.locator(".select-trigger").last.click()
            for number in range(55):
                await room.send(f"Ping {number}")
            await page.get_by_role("option", name="Aces").click()
            assert (await taps.get()).data["values"] == ["Aces"]
            await expect(channel(page)).to_contain_text("Ping 54")

            await table.delete()
            view, file = layout(f"Due <t:{int(time.time()) + 50}:R>", "Again")
            table = await room.send(view=view, file=file)
            await expect(button(page, "Again")).to_be_in_viewport(ratio=1)
            countdown = page.locator("time.discord-timestamp")
            await expect(countdown).not_to_have_text(await countdown.inner_text())

            for _ in range(2):
                await expect(button(page, "Again")).to_be_enabled()
                await page.locator(".select-trigger").last.click()
                await page.get_by_role("option", name="Aces").click()
                assert (await taps.get()).data["values"] == ["Aces"]

            thread = await table.create_thread(name="game")
            view, file = layout("In a thread", "Here")
            await thread.send(view=view, file=file)
            await page.get_by_label("Channel", exact=True).select_option(label="#game")
            await button(page, "Here").click()
            assert (await taps.get()).channel_id == thread.id


async def test_a_port_in_use_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        demo = await start_demo("--port", str(taken.getsockname()[1]))
        _, errors = await demo.communicate()

    assert demo.returncode == 1
    assert errors.decode().strip().endswith("Try another --port.")


def command(name, **options):
    return {
        "invocation": name,
        "path": name.split(),
        "options": [
            {"name": key, "type": "string", "required": False, "choices": [], **more}
            for key, more in options.items()
        ],
    }


LEVELS = [{"name": "Easy going", "value": "easy"}, {"name": "Hard", "value": 3}]
COMMANDS = [
    command("ask", request={}),
    command("fish start"),
    command("fish solo", level={"choices": LEVELS}, jokers={"type": "boolean"}),
    command("fish stats", player={"type": "user"}),
]


def read(text):
    found, rest = typed.find_command(text, COMMANDS)
    return found["invocation"], typed.read_options(found, rest, {"user": {"ben": 7}})


@pytest.mark.parametrize(
    ("text", "name", "options"),
    [
        ("/ask @Ben 3 aces", "ask", {"request": "@Ben 3 aces"}),
        ("/ask request: @Ben 3 aces", "ask", {"request": "@Ben 3 aces"}),
        (" /Fish  START ", "fish start", {}),
        ("/fish solo", "fish solo", {}),
        ("/fish solo hard yes", "fish solo", {"level": "3", "jokers": True}),
        ("/fish solo going jokers:no", "fish solo", {"level": "easy", "jokers": False}),
        ("/fish stats @Ben", "fish stats", {"player": "7"}),
    ],
)
def test_a_typed_command_is_read(text, name, options):
    assert read(text) == (name, options)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("/asked", "no /asked command"),
        ("/fish", "one of: start, solo, stats"),
        ("/fish start now", "Type it as: /fish start"),
    ],
)
def test_an_unreadable_command_is_explained(text, note):
    with pytest.raises(typed.Unreadable, match=note):
        read(text)

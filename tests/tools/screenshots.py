"""Saves each screen of a game at phone width: python -m tests.tools.screenshots

The guide's pictures go to docs/screens. With a folder as its argument, it saves every screen there.
"""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.async_api import BrowserType

from tests.support import browser
from tests.support.night import game_night, sqlite_url

GUIDE = Path(__file__).parents[2] / "docs" / "screens"
ODD_NAMES = ("Maximiliana Wolfeschlegelstein I", "山田太郎", "Zoë 🎃", "שרה", "@everyone **hi**")
IN_THE_GUIDE = ("lobby", "deal", "panel", "lay-or-keep", "end")


async def play(night, snap):
    ann, ben = night.ann, night.ben
    lobby = await night.open(3)
    await ann.click(lobby, label="Add computer")
    await snap("lobby", lobby, ann)
    await ann.click((await night.type(ann, "fish stop")).response, label="Stop the game")

    await night.deal(3)
    await snap("deal", night.last, ann)
    await snap("refusal", (await night.ask(ann, "Ben 2 kings")).response, ann)
    panel = await night.tap_through(ann)
    for name, label in (("whom", "Aces"), ("count", "Ben (7)"), ("confirm", "3")):
        await snap(name, await night.tap_through(ann, label, message=panel), ann)
    await night.tap_through(ann, "Ask, then decide", message=panel)
    await snap("lay-or-keep", panel, ann)
    await snap("pause", night.last, ben)
    await ann.click(panel, label="Keep")
    for _ in range(14):
        await night.type_turn()
    while not night.table.view_for(night.mover.id).may_ask:
        await night.type_turn()
    await snap("turn", night.last, night.mover)
    await snap("panel", await night.tap_through(night.mover), night.mover)
    await night.play_out()
    await snap("end", night.last, ann)
    for command in ("leaderboard", "stats", "rules", "settings"):
        await snap(command, (await night.type(ann, f"fish {command}")).response, ann)

    await night.deal(10, ["clockwise"], seed=4)
    for _ in range(70):
        await night.type_turn()
    await snap("ten-seats", (await night.type(ann, "fish table")).response, ann)
    while not night.table.view_for(night.mover.id).may_ask:
        await night.type_turn()
    panel = await night.tap_through(night.mover)
    panel = (
        await night.mover.click(panel, custom_id=panel.components[0]["components"][0]["custom_id"])
    ).response
    await snap("ten-seats-whom", panel, night.mover)
    await night.play_out()
    await snap("ten-seats-end", night.last, ann)


async def main(folder, wanted):
    launch = BrowserType.launch
    BrowserType.launch = lambda self: launch(self, **browser.OPTIONS)
    with TemporaryDirectory() as scratch:
        async with game_night(sqlite_url(Path(scratch, "fish.db"))) as night:
            night.env.backend.bot_user.name = "Backstab Fish"
            night.people[5:5] = map(night.member, ODD_NAMES)
            async with night.env.preview(night.channel, viewers=night.people) as page:

                async def snap(name, message, viewer):
                    if wanted is None or name in wanted:
                        await page.refresh()
                        options = {"viewport": (390, 1400), "allow_incomplete": True}
                        file = folder / f"{name}.png"
                        await page.screenshot(file, viewer=viewer, target=message, **options)

                await play(night, snap)


def side_by_side(names, file):
    shots = [Image.open(GUIDE / f"{name}.png").convert("RGB") for name in names]
    size = (sum(shot.width for shot in shots), max(shot.height for shot in shots))
    sheet = Image.new("RGB", size, shots[0].getpixel((1, 1)))
    for place, shot in enumerate(shots):
        sheet.paste(shot, (place * shots[0].width, 0))
    sheet.save(file, optimize=True)


if __name__ == "__main__":
    target = Path(sys.argv[1]) if sys.argv[1:] else GUIDE
    target.mkdir(parents=True, exist_ok=True)
    asyncio.run(main(target, IN_THE_GUIDE if target == GUIDE else None))
    if target == GUIDE:
        side_by_side(("panel", "end"), GUIDE / "readme.png")

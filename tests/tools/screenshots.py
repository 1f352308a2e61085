"""Plays by taps in a browser at phone width, and saves the screens.

python -m tests.tools.screenshots              remakes the manual's pictures and the animation
python -m tests.tools.screenshots FOLDER [PART ...] [--light] [--language CODE]

The second saves every screen, and prints each one's height. Of the screens that come up again and
again, the tallest is kept. The parts are four, ten, lesson, solo, daily and evening.
"""

import argparse
import asyncio
from dataclasses import replace
from pathlib import Path
from random import Random

import discord
from PIL import Image
from playwright.async_api import async_playwright

from bot.display.taps import Action
from bot.nights.night import Phase
from bot.storage.queries.preferences import load_setup, save_preferences, save_setup
from bot.tables.choices import Preferences, Setup
from game.computer.memory import easy_ask
from game.house import HouseRules
from game.legal import legal_moves
from game.moves import Ask
from tests.commands.solo.playing import as_taught
from tests.nights.evening import Evening
from tests.support import browser
from tests.support.screens import taps
from tests.support.tables import play_out
from tests.tools.phone import phone
from tests.wire.process import until

MANUAL = Path(__file__).parents[2] / "docs" / "screens"
IN_THE_MANUAL = [
    "lobby",
    "table",
    "turn",
    "choosing",
    "result",
    "lesson-3",
    "review",
    "moment",
    "night",
]
ODD_NAMES = ("Maximiliana Wolfeschlegelstein I", "山田太郎", "Zoë 🎃", "שרה", "@everyone **hi**")


async def waiting_for_a_person(current):
    """The table that `current` returns, once the computers have moved, or None once it is over."""
    await until(lambda: not current() or current().person_to_move)
    return current()


class Album:
    def __init__(self, ann, prefix=""):
        self.ann, self.server, self.prefix = ann, ann.server, prefix
        self.shots, self.film = {}, []

    async def look(self, name, message):
        shot, name = await self.ann.shot(message), self.prefix + name
        if name not in self.shots or shot.height > self.shots[name].height:
            self.shots[name] = shot

    async def look_at_answer(self, name):
        await self.look(name, self.server.latest(self.ann.ann))

    async def command(self, name, **options):
        return (await self.server.type(self.ann.ann, name, **options)).response

    async def play_out(self, current, **how):
        while table := await waiting_for_a_person(current):
            if table.person_to_move.id == self.ann.ann.id:
                await self.ann.take_turn(table, self.look, **how)
            else:
                await self.server.type_turn()
            await until(lambda table=table: not current() or current().moves > table.moves)
            if (
                not table.mode.private
                and table.moves % 7 == 0
                and await waiting_for_a_person(current)
            ):
                await asyncio.sleep(0.2)
                await self.look("table", self.server.board)
                if current().person_to_move.id != self.ann.ann.id:
                    await self.look_at_answer("waiting")

    async def open(self, people, **rules):
        server = self.server
        setup = await load_setup(server.database, server.guild.id)
        await save_setup(
            server.database, server.guild.id, replace(setup, rules=HouseRules(**rules))
        )
        await self.command("fish start")
        for guest in server.people[1:people]:
            await server.type(guest, "fish join")
        await until(lambda: len(server.public) == 1)
        return server.board

    def private_game(self):
        return next(iter(self.server.private_games(self.ann.ann)), None)

    async def four(self):
        server = self.server
        server.stack(seed=8)
        await self.look("lobby", await self.open(3))
        for action in (Action.OPTIONS, Action.RULES):
            await self.ann.press(action)
            await self.look_at_answer(action)
        await self.ann.press(Action.DEAL)
        await self.look("ping", await until(lambda: server.ping))
        await self.look("deal", server.public[0])
        for action in (Action.MORE, Action.SETTINGS):
            await self.ann.press(action)
            await self.look_at_answer(action)
        await self.ann.press(Action.PLAY)
        await self.play_out(lambda: server.table)
        await self.look("result", await until(lambda: self.ann.find(Action.REMATCH)))
        await self.ann.press(Action.HISTORY)
        await self.look_at_answer("history")
        for name in ("leaderboard", "stats"):
            await self.look(name, await self.command(f"fish {name}"))

    async def ten(self):
        server, self.prefix = self.server, "ten-"
        server.people[4:4] = map(server.member, ODD_NAMES)
        server.stack(seed=4)
        await self.look("lobby", await self.open(10, turn_order="clockwise"))
        await self.ann.press(Action.DEAL)
        await self.play_out(lambda: server.table)
        await self.look("result", await until(lambda: self.ann.find(Action.REMATCH)))

    async def lesson(self):
        await self.command("fish learn")
        while table := await waiting_for_a_person(self.private_game):
            turns = table.people[0].turns

            async def look(step, message, turns=turns):
                await self.look(f"lesson-{turns}" + ("" if step == "turn" else f"-{step}"), message)

            await self.ann.take_turn(table, look, lambda view, _: as_taught(view))
        await self.look("lesson-over", await until(lambda: self.ann.find(Action.SOLO)))

    async def solo(self):
        self.server.stack(seed=3)
        await self.command("fish solo", level="easy")
        await self.ann.press(Action.HINT)
        await self.look("hint", self.ann.find(Action.CHOOSE))
        await self._type_out(
            lambda view, rng: (
                next(iter(legal_moves(view))) if rng.random() < 0.5 else easy_ask(view, rng)
            )
        )
        await self.look("solo-result", await until(lambda: self.ann.find(Action.REVIEW)))
        for name in ("review", "moment"):
            await self.ann.press(Action.REVIEW)
            await self.look_at_answer(name)
        moment = self.ann.find(Action.REVIEW)
        show_me = next(tap for tap in taps(moment, Action.REVIEW) if tap.detail == "../answer")
        await self.ann.tap(moment, str(show_me))
        await self.look_at_answer("moment-answer")

    async def daily(self):
        await self.look("daily-intro", await self.command("fish daily"))
        await self.ann.press(Action.DAILY)
        await self.look("games", await self.command("fish games"))
        await self._type_out(easy_ask)
        await self.look("daily", await until(lambda: self.ann.find(Action.SHARE)))
        await self.ann.press(Action.SHARE)
        await self.look(
            "shared", await until(lambda: self.server.public and self.server.public[-1])
        )

    async def evening(self):
        """A game night of 14 with Ann as its organiser, at which one table is stopped."""
        server, ann = self.server, self.ann
        server.people += map(server.member, ("Lou", "Noor", "Pia", "Raf"))
        evening, moderator = Evening(server, 14), server.member("Mod", manage_messages=True)
        role = server.guild.create_role("Host", permissions=discord.Permissions(manage_events=True))
        server.env.backend.get_member(server.guild.id, ann.ann.id).role_ids.append(role.id)

        async def dealt(number):
            await until(lambda: evening.night.round == number and evening.night.unsettled, 90)
            await until(lambda: len(evening.tables) == len(evening.night.unsettled))
            await asyncio.sleep(2)
            await self.look(f"night-round-{number}", evening.board)

        async def finish():
            for table in evening.tables:
                await server.tables.change(table, play_out)

        await self.command("fish night")
        await until(lambda: server.public)
        for person in evening.people:
            await person.click(evening.board, label="Join")
        await asyncio.sleep(2)
        await self.look("night-open", evening.board)
        await ann.ann.click(evening.board, label="Start")
        await dealt(1)
        page = await self.command("fish night")
        await self.look("night-page", page)
        await self.look("night-end", await server.tap(ann.ann, page, "End the night"))

        thread = evening.thread(evening.tables[0])
        asked = (await moderator.slash(thread, "fish stop")).response
        await moderator.click(asked, label="Stop the game")
        await asyncio.sleep(2)
        await ann.visit(thread)
        for number, message in enumerate(thread.history(viewer=ann.ann)):
            await self.look(f"night-stopped-{number}", message)
        await ann.visit(server.channel)
        await finish()
        await until(lambda: evening.night.phase is Phase.BREAK)
        await asyncio.sleep(1)
        await self.look("night-break", evening.board)
        for number in (2, 3):
            await dealt(number)
            await finish()
        (podium,) = await until(lambda: [each for each in server.public if each.attachments])
        await self.look("night", podium)

    async def _type_out(self, choose):
        rng = Random(0)
        while table := await waiting_for_a_person(self.private_game):
            view = table.view_for(self.ann.ann.id)
            if view.may_ask:
                ask = choose(view, rng)
                await self.command("ask", request=f"seat {ask.target + 1} {ask.count} {ask.rank}")
            else:
                await self.command("lay")
            await asyncio.sleep(0.03)

    async def animation(self):
        """The table beside the panel, as Ben's two proven aces are taken for a set."""
        server, ann = self.server, self.ann
        server.stack(("A A 2 8 8 Q K", "A 6 6 7 8 K K", "2 6 7 8 T J Q", "A 4 5 T J Q K"))
        await self.open(4)
        await ann.press(Action.DEAL)

        async def frame(step=None, panel=None):
            if step:
                await self.look(step, panel)
            await asyncio.sleep(0.4)
            self.film.append(
                [await ann.shot(each) for each in (server.board, server.latest(ann.ann))]
            )

        for person, request in (("ann", "cy a queen"), ("cy", "ben a six"), ("ben", "di an ace")):
            await server.ask(getattr(server, person), request)
        await server.ask(server.di, "ann a king")
        await ann.take_turn(server.table, frame, lambda *_: Ask(1, 2, "A"))
        await ann.take_turn(server.table, frame)
        await frame()


def side_by_side(shots, size=None):
    size = size or (sum(shot.width for shot in shots), max(shot.height for shot in shots))
    sheet = Image.new("RGB", size, shots[0].getpixel((1, 1)))
    for place, shot in enumerate(shots):
        sheet.paste(shot, (place * shots[0].width, 0))
    return sheet


def save_animation(film, file):
    size = sum(shot.width for shot in film[0]), max(shot.height for shots in film for shot in shots)
    first, *rest = (side_by_side(shots, size) for shots in film)
    first.save(file, save_all=True, append_images=rest, duration=1800, loop=0, optimize=True)


async def main(folder, parts, light, language):
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(**browser.OPTIONS)
        saved = set()
        for part in parts:
            async with phone(chromium, light=light) as ann:
                server, album = ann.server, Album(ann)
                await save_setup(server.database, server.guild.id, Setup(language=language))
                await save_preferences(server.database, ann.ann.id, Preferences(language=language))
                await getattr(album, part)()
            for name, shot in album.shots.items():
                print(f"{name}: {shot.height} px")
                if folder != MANUAL or name in set(IN_THE_MANUAL) - saved:
                    saved.add(name)
                    shot.save(folder / f"{name}.png", optimize=True)
            if album.film:
                save_animation(album.film, folder / "turn.gif")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=MANUAL)
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--light", action="store_true")
    parser.add_argument("--language")
    chosen = parser.parse_args()
    usual = ["animation", "four", "lesson", "solo", "evening"]
    usual += ["ten", "daily"] * (chosen.folder != MANUAL)
    chosen.folder.mkdir(parents=True, exist_ok=True)
    asyncio.run(main(chosen.folder, chosen.parts or usual, chosen.light, chosen.language))

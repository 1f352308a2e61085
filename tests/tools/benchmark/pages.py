"""Every command and page, on a new server, after 1,000 games and after 100,000.

It knows no screen. Someone with every permission sends each command that the bot has registered,
in an empty channel and in the middle of a game, and also makes a game's last move. A regular player
does the first and the last. Every kind of control that this brings up is tapped, and so on from
there. Each such path is taken three times on each server, from a fresh channel, and its last step
is timed until its whole answer is sent. `past.py` describes the history.
"""

import asyncio
import re
import sys
import time
from contextlib import AsyncExitStack
from dataclasses import replace
from itertools import count
from statistics import median

from bot.config.settings import Shards
from bot.display.taps import Action, Tap
from bot.standings.daily import add_days
from bot.storage.database import Database
from bot.storage.queries import daily
from tests.support import screens
from tests.tools.benchmark.bench import at_rest, check, ms, report, url_in
from tests.tools.benchmark.past import REGULARS
from tests.tools.benchmark.players import GUILDS
from tests.wire.crowd import command_data, typed
from tests.wire.process import HURRIED, until
from tests.wire.seeding import store_tables, whole_game

_GUILD = GUILDS[0]
_CALLER, _FINISHER, _RUNNER_UP, _FORGOTTEN = REGULARS[:4]
_STRANGER = 10**17
_EVERY_PERMISSION = (1 << 50) - 1
_SUBCOMMAND = 1
_EMPTY, _IN_PLAY, _ENDING = "", "in a game", "at the last move"
_FIRST_CHANNEL = {_IN_PLAY: 1000, _ENDING: 2000, _EMPTY: 3000}
_TABLES = {_IN_PLAY: 250, _ENDING: 60}
_TUNING = HURRIED | {"tables_a_person": 10_000, "tables_a_server": 10_000}
_ROUNDS, _QUIET = 3, 0.04
_CHANGING_THE_BOARDS = (Action.ADMIN, Action.FORGET)


async def measure(bench, games=100_000):
    sizes = {"new": 0, f"{games // 100:,} games": games // 100, f"{games:,} games": games}
    bots = [(await bench.prepared(history=each, tuning=_TUNING))[0] for each in sizes.values()]
    for bot in bots:
        await store_tables(url_in(bot.folder), _tables())
    posts = [await _daily_post(url_in(bot.folder)) for bot in bots]
    times = {}
    async with AsyncExitStack() as stack:
        users = [await _User(await stack.enter_async_context(bot)).ready() for bot in bots]
        paths = users[-1].commands()
        seen = set(paths)
        for path in paths:  # It grows as controls are found.
            walks = [[await user.walk(path) for user in users] for _ in range(_ROUNDS)]
            times[_name(path)] = [[each[at][0] for each in walks] for at in range(len(users))]
            print(f"{len(times)} of {len(paths)}: {_name(path)}", file=sys.stderr)
            found = [kind for _, kinds in walks[0] for kind in kinds]
            for kind in found:
                if kind not in seen and kind[0] not in _CHANGING_THE_BOARDS:
                    seen.add(kind)
                    paths.append((*path, kind))
        for name, step in (("the order to ban", _User.ban), ("being forgotten", _User.forget)):
            times[f"{name} (once)"] = [[await step(user)] for user in users]
        for bot in bots:
            await check(bot, [])
    times["the daily post's queries"] = posts
    _report(sizes, times)


def _report(sizes, times):
    def worst(name):
        return -max(filter(None, times[name][-1]), default=0)

    def figure(taken):
        taken = list(filter(None, taken))
        return f"{ms(median(taken))}, at worst {ms(max(taken))}" if taken else "not there"

    names = sorted(times, key=worst)
    columns = [
        {"": size} | {name: figure(times[name][at]) for name in names}
        for at, size in enumerate(sizes)
    ]
    report(f"{len(names)} commands and pages, the slowest first", columns)


class _User:
    def __init__(self, bot):
        self._discord = bot.discord
        self._channels = {scene: count(first) for scene, first in _FIRST_CHANNEL.items()}

    async def ready(self):
        for user in REGULARS:
            self._discord.members[_GUILD, user] = None
        self._commands = dict(_leaves(await until(lambda: self._discord.commands)))
        await at_rest(self._discord)
        return self

    def commands(self):
        """A path is a scene, a command, and the kinds of control that are then tapped."""
        paths = [(scene, name) for scene in (_EMPTY, _IN_PLAY) for name in self._commands]
        return [(_ENDING, "ask"), *paths]

    async def walk(self, path):
        """Returns its last step's time, or None, and the kinds of control that are then shown."""
        scene, name, *kinds = path
        channel = next(self._channels[scene])
        assert scene == _EMPTY or channel < _FIRST_CHANNEL[scene] + _TABLES[scene], "too few tables"
        user = _people(scene, channel)[0]
        took = await self._timed(self._send(channel, name, user, scene))
        for kind in kinds:
            control = took and self._controls(channel, user).get(kind)
            took = control and await self._timed(self._tap(channel, user, *control))
        shown = list(self._controls(channel, user))
        # Otherwise they would soon sit at more tables than anyone may.
        if scene == _EMPTY and any(each.kind for each in self._discord.showing(channel)):
            await self._confirm("fish stop", user, Action.STOP, channel)
        return took, shown if took else []

    async def ban(self):
        return await self._confirm("fish-admin ban", _CALLER, Action.ADMIN)

    async def forget(self):
        return await self._confirm("fish forget", _FORGOTTEN, Action.FORGET)

    async def _confirm(self, name, user, action, channel=None):
        channel = channel or next(self._channels[_EMPTY])
        await self._timed(self._send(channel, name, user, _EMPTY))
        for kind, control in self._controls(channel, user).items():
            if kind[0] is action:
                return await self._timed(self._tap(channel, user, *control))
        return None

    def _send(self, channel, name, user, scene):
        """Only the options that are required are given: an ask, or a player's id."""
        data = command_data(name)
        options = data["options"][0]["options"] if " " in name else data["options"]
        for option in self._commands[name]:
            if option.get("required"):
                value = typed(*_position(scene)) if name == "ask" else str(_STRANGER)
                options.append({"name": option["name"], "type": option["type"], "value": value})
        return self._discord.interact(_GUILD, channel, user, 2, data, _EVERY_PERMISSION)

    def _tap(self, channel, user, message, custom_id, choice):
        data = {"custom_id": custom_id, "component_type": 3 if choice else 2}
        data |= {"values": [choice]} if choice else {}
        return self._discord.interact(
            _GUILD, channel, user, 3, data, _EVERY_PERMISSION, message=message.payload
        )

    def _controls(self, channel, user):
        """One of each kind: the same action and detail, but for any numbers and ranks."""
        found = {}
        for message in (*self._discord.showing(channel), *self._discord.showing(channel, user)):
            for control in screens.controls(message.body):
                tap = Tap.read(control["custom_id"])
                for choice in _choices(tap, control):
                    detail = re.sub("[0-9A-Z.]+", "", f"{tap.detail} {choice or ''}").strip()
                    kind = tap.action, detail + (" +" if tap.page else "")
                    found[kind] = message, control["custom_id"], choice
        return found

    async def _timed(self, sending):
        exchange = await sending
        answer = await exchange.answer()
        while True:
            before = len(self._discord.channel_requests)
            await asyncio.sleep(_QUIET)
            if len(self._discord.channel_requests) == before:
                return answer.at - exchange.began


def _choices(tap, control):
    """A menu of settings is left as it is, so that later paths start from the same place."""
    if "options" not in control:
        return [None] if "label" in control or "emoji" in control else []
    values = [option["value"] for option in control["options"]]
    if tap.action is Action.LEADERBOARD:
        return values
    return [next((each["value"] for each in control["options"] if each.get("default")), values[0])]


def _leaves(commands, prefix=""):
    for command in commands:
        options = command.get("options", [])
        if any(option["type"] == _SUBCOMMAND for option in options):
            yield from _leaves(options, f"{command['name']} ")
        else:
            yield prefix + command["name"], options


def _position(scene):
    return whole_game(0)[-1 if scene == _ENDING else 60]


def _people(scene, channel):
    """The first of them is the one who acts, and it is their turn."""
    others = [channel * 100 + seat for seat in range(4)]
    return {_EMPTY: [_CALLER], _IN_PLAY: others, _ENDING: [_FINISHER, _RUNNER_UP, *others]}[scene]


def _tables():
    for scene, number in _TABLES.items():
        table, _ = _position(scene)
        for channel in range(_FIRST_CHANNEL[scene], _FIRST_CHANNEL[scene] + number):
            people, turn = _people(scene, channel), table.state.turn
            ids = {each.id: people[(seat - turn) % 4] for seat, each in enumerate(table.players)}
            yield table._replace(
                id=channel,
                guild_id=_GUILD,
                channel_id=channel,
                host=people[0],
                players=tuple(replace(each, id=ids[each.id]) for each in table.players),
                tenures=tuple(replace(each, user_id=ids[each.user_id]) for each in table.tenures),
            )


async def _daily_post(url):
    """No command leads to it, so what it reads is timed here."""
    taken = []
    async with Database(url, Shards()) as database:
        day = add_days((await daily.today(database, _GUILD, now := time.time())).date, -1)
        for _ in range(_ROUNDS):
            began = time.perf_counter()
            await daily.daily_board(database, _GUILD, day)
            await daily.streaks_on(database, _GUILD, day, now)
            taken.append(time.perf_counter() - began)
    return taken


def _name(path):
    scene, command, *kinds = path
    taps = [f"{action} {detail}".strip() for action, detail in kinds[-2:]]
    return " > ".join([f"/{command} {scene}".strip(), *["..."] * (len(kinds) > 2), *taps])

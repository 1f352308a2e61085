"""Commands that are installed to an account, and so arrive from places that the bot is not in."""

import json
from collections import Counter
from contextlib import asynccontextmanager
from random import Random

import pytest
from discord import Permissions
from sqlalchemy import select

from bot.app import Options, build
from bot.config.settings import Shards
from bot.display.cards import FACES
from bot.display.taps import Action
from bot.storage import schema
from bot.storage.database import Database
from bot.storage.queries.erasure import KEPT_AFTER_REMOVAL, sweep_servers
from bot.tables.table import Stage
from game.computer.memory import normal_ask
from game.moves import Ask
from tests.support import screens
from tests.support.server import HURRIED
from tests.wire import payloads
from tests.wire.clients import connected
from tests.wire.crowd import command_data, typed
from tests.wire.loopback import Loopback
from tests.wire.process import until

ANN = 7
HOME, AWAY = 2 << 22, 9 << 22
"""The bot is in the first of these servers only."""
CHANNEL, FOREIGN_CHANNEL, FRIENDS_DM, GROUP_DM = 1, 2, 3, 4
_DM_TYPES = {FRIENDS_DM: 1, GROUP_DM: 3}
_IN_A_DM = Permissions(attach_files=True, embed_links=True, mention_everyone=True)
everywhere = pytest.mark.parametrize("place", [FOREIGN_CHANNEL, FRIENDS_DM, GROUP_DM])


class WithAccounts(Loopback):
    def __init__(self):
        super().__init__(guilds=(HOME,))
        self.user_install = True
        """Whether the portal's User Install is ticked."""
        self.forces_private = False
        """Discord does this to someone who may not post, or may not use their own apps."""
        self._follow_ups = Counter()

    async def deliver(self, exchange):
        payload = exchange.payload
        if exchange.channel == CHANNEL:
            return await super().deliver(exchange)
        payload["authorizing_integration_owners"] = {"1": str(exchange.user)}
        payload["app_permissions"] = str(_IN_A_DM.value)
        if kind := _DM_TYPES.get(exchange.channel):
            del payload["guild_id"]
            user = payload["user"] = payload.pop("member")["user"]
            payload["channel"] = {"id": str(exchange.channel), "type": kind, "recipients": [user]}
            payload["context"] = 2
        # Discord does not say which shard hears from a server that lacks the bot.
        (session,) = self.sessions.values()
        return await self._dispatch(session, "INTERACTION_CREATE", payload)

    async def _sync(self, request):
        for_accounts = any(1 in each["integration_types"] for each in await request.json())
        if for_accounts and not self.user_install:
            return payloads.error(400, 50035)
        return await super()._sync(request)

    def _callback(self, call):
        if not self.forces_private or call.body["type"] != 4:
            return super()._callback(call)
        call.body["data"]["flags"] = call.body["data"].get("flags", 0) | payloads.EPHEMERAL
        answer = json.loads(super()._callback(call).body)
        answer["interaction"]["response_message_ephemeral"] = True
        return payloads.reply(answer)

    def _follow_up(self, call):
        self._follow_ups[call.token] += 1
        too_many = call.channel != CHANNEL and self._follow_ups[call.token] > 5
        return payloads.error(400, 40094) if too_many else super()._follow_up(call)


@pytest.fixture
async def discord(caplog):
    async with WithAccounts() as discord:
        yield discord
    assert [each.message for each in caplog.get_records("call") if each.levelname == "ERROR"] == []


@asynccontextmanager
async def started(discord, url, shard=0, of=1):
    # Uploading the emojis would only make each start slower.
    discord.emojis.ids = dict.fromkeys((face.name for face in FACES.values()), 1)
    options = Options(**HURRIED, shuffler=Random(0), chance=Random(0))
    discord.sessions.clear()
    async with (
        Database(url, Shards(of, (shard,))) as database,
        connected(discord, build(database, options)) as bot,
    ):
        yield bot


class Visitor:
    """Ann, in one place."""

    def __init__(self, discord, place):
        self.discord, self.place = discord, place
        self.guild = HOME if place == CHANNEL else AWAY

    async def type(self, name, **options):
        data, admin = command_data(name, **options), Permissions.all().value
        return await (
            await self.discord.interact(self.guild, self.place, ANN, 2, data, admin)
        ).answer()

    async def tap(self, message, custom_id, choice=None):
        exchange = await self.discord.tap(self.guild, self.place, ANN, custom_id, message, choice)
        return await exchange.answer()

    async def press(self, message, action):
        return await self.tap(message, str(screens.taps(message.body, action)[0]))

    async def play(self, bot, turns=1000):
        """Types her moves, until the game ends or she has made so many."""

        def waiting():
            tables = bot.services.tables.involving(ANN)
            playing = [each for each in tables if each.stage is not Stage.CLOSED]
            return not playing or (playing[0].person_to_move and playing[0])

        rng = Random(0)
        for _ in range(turns):
            if (table := await until(waiting)) is True:
                return
            if (view := table.view_for(ANN)).may_ask:
                await self.type("ask", request=typed(table, normal_ask(view, rng)))
            else:
                await self.type("lay")


def to_channels(discord):
    return [path for _, path, _ in discord.requests if path.startswith(("/channels", "/guilds"))]


def installs(discord):
    return {
        each["name"]: (each["integration_types"], each["contexts"]) for each in discord.commands
    }


@pytest.mark.parametrize(
    ("ticked", "expected"), [(True, ([0, 1], [0, 1, 2])), (False, ([0], [0, 1]))]
)
async def test_the_commands_are_registered_with_user_install_or_without(
    discord, url, ticked, expected
):
    discord.user_install = ticked

    async with started(discord, url) as bot:
        await until(bot.registered.is_set)

    playing = dict.fromkeys(("fish", "help", "ask", "hand", "lay", "keep"), expected)
    assert installs(discord) == playing | {"fish-admin": ([0], [0])}


@everywhere
async def test_the_card_plays_alone_and_all_that_needs_a_channel_gives_the_invite(
    discord, url, place
):
    ann = Visitor(discord, place)
    async with started(discord, url) as bot:
        card = await ann.type("help")
        refusals = [await ann.press(card, each) for each in (Action.START, Action.DAILY)]
        for name in ("start", "join", "table", "daily", "night", "nights", "leaderboard", "setup"):
            refusals.append(await ann.type(f"fish {name}"))
        lesson = await ann.press(card, Action.LEARN)
        sends = False
        while not sends:
            custom_id, _, sends = screens.towards(lesson.body, Ask(1, 1, "7"))
            lesson = await ann.tap(lesson, custom_id)

        assert bot.services.tables.involving(ANN)[0].moves > 0
    assert [each.content for each in refusals if bot.invite_link not in each.content] == []
    assert "Set up" not in card.buttons
    assert all(each.private for each in discord.messages.values())
    assert to_channels(discord) == []


async def test_a_solo_game_follows_its_player_about_and_is_reviewed_and_erased(
    discord, url, stored
):
    away, in_a_group = Visitor(discord, FOREIGN_CHANNEL), Visitor(discord, GROUP_DM)
    async with started(discord, url) as bot:
        settings = await away.type("fish settings")
        await away.tap(settings, screens.menu_with(settings.body, "on"), "on")
        assert await stored.rows(select(schema.preferences.c.dm_channel_id)) == [(ANN + 50,)]
        await away.type("fish solo")
        await away.play(bot, turns=2)
    async with started(discord, url) as bot:
        assert (
            "Your hand"
            in (await in_a_group.press(await in_a_group.type("help"), Action.PLAY)).content
        )
        await in_a_group.play(bot)
        review = await away.type("fish review")

        assert screens.taps(review.body, Action.REVIEW)
        assert "of 1" in (await away.type("fish stats")).content
        assert to_channels(discord) == []
        for later in (0, 2 * KEPT_AFTER_REMOVAL):
            await sweep_servers(
                bot.services.database, {HOME}, bot.services.runtime.clock.unix() + later
            )
        assert await stored.rows(select(*schema.games.c["guild_id", "channel_id"])) == [(0, 0)]

        await away.press(await away.type("fish forget"), Action.FORGET)
        assert "no game to review" in (await away.type("fish review")).content


async def test_a_process_without_shard_0_keeps_the_games_that_it_hears_of(discord, url):
    ann = Visitor(discord, FOREIGN_CHANNEL)
    async with started(discord, url, shard=1, of=2):
        panel = await ann.type("fish learn")
    async with started(discord, url, shard=1, of=2):
        assert "Your hand" in (await ann.press(panel, Action.CHOOSE)).content


async def test_a_lobby_that_discord_made_private_is_posted_again_for_all_to_see(discord, url):
    discord.forces_private = True
    async with started(discord, url):
        await Visitor(discord, CHANNEL).type("fish start")

        (lobby,) = await until(lambda: discord.showing(CHANNEL))

    assert lobby.kind == "lobby"
    assert not [each for each in discord.showing(CHANNEL, ANN) if "Deal" in each.buttons]

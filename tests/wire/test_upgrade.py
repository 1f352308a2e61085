"""The bot starts on a released version's database, and takes over the messages that it left."""

import asyncio
import time

from bot.display.taps import Action, Tap
from bot.running.runtime import Clock
from tests.storage import test_format_2 as release_2
from tests.storage import test_release_1 as release_1
from tests.storage.released import restore
from tests.wire.clients import serving
from tests.wire.crowd import Crowd
from tests.wire.payloads import CARD, Sent
from tests.wire.process import until

_EARLY, _LATE = 1456074443980800000, 1456074947339223000
PAUSED, RUNNING = _EARLY + 580, _EARLY + 612
MID_ROUND, THREAD, SIGN_UP, LOBBY = (_LATE + n for n in (52, 79, 92, 104))
# By channel, as release 2 left them. A game has its deal, its table and any ping.
MESSAGES = {
    PAUSED: [_EARLY + 582, _EARLY + 611],
    RUNNING: [_EARLY + 614, _EARLY + 619, _LATE + 47],
    THREAD: [_LATE + 86, _LATE + 87, _LATE + 150],
    MID_ROUND: [_LATE + 85],
    SIGN_UP: [_LATE + 97],
    LOBBY: [_LATE + 106],
}


def clock_from(unix_time):
    offset = unix_time - time.time()
    return Clock(asyncio.get_running_loop().time, lambda: time.time() + offset)


def ids(discord):
    return {channel: [sent.id for sent in discord.showing(channel)] for channel in MESSAGES}


async def test_release_2s_games_lobby_and_nights_go_on_in_their_own_messages(discord, stored, url):
    restore("format-2.sql", url.database)
    discord.guilds = (release_2.GUILD,)
    for channel, numbers in MESSAGES.items():
        discord.messages |= {n: Sent(n, channel, None, {"flags": CARD}) for n in numbers}
    game = Crowd(discord, stored, RUNNING)
    game.id = release_2.RUNNING

    async with serving(discord, url, clock_from(release_2.NOW + 60)):
        # Those with a countdown are edited, since their clocks stood still.
        await until(lambda: all(discord.channels[each] for each in (RUNNING, THREAD, MID_ROUND)))
        for channel, join in (
            (LOBBY, Tap(Action.JOIN, release_2.LOBBY)),
            (SIGN_UP, Tap(Action.JOIN_NIGHT, night_id=release_2.SIGN_UP)),
        ):
            (message,) = discord.showing(channel)
            await discord.tap(game.guild, channel, 7, str(join), message)
        await until(lambda: all("P7" in discord.showing(n)[0].content for n in (LOBBY, SIGN_UP)))
        assert ids(discord) == MESSAGES

        await game.play(1)
        table = await game.settled()
        solo = await (await Crowd(discord, stored, 1).type(release_2.IVY, "hand")).answer()

    *kept, ping = discord.showing(RUNNING)
    assert [each.id for each in kept] == MESSAGES[RUNNING][:2]
    assert ping.pings == [table.person_to_move.id] != [release_2.ANN]
    assert ids(discord) | {RUNNING: MESSAGES[RUNNING]} == MESSAGES
    assert "Perch" in solo.content


async def test_release_1s_games_get_a_table_and_only_the_ping_that_was_owed(discord, stored, url):
    restore("release-1.sql", url.database)
    told, owed = 1200000000000000036, 1200000000000000037

    async with serving(discord, url):
        await until(lambda: len(discord.showing(owed)) == 2 and discord.showing(told))
        assert [sent.kind for sent in discord.showing(owed)] == ["table", "call"]
        assert [sent.kind for sent in discord.showing(told)] == ["table"]

        game = Crowd(discord, stored, told, guild=1100000000025165824)
        game.id = release_1.LAST_MOVE
        await game.play()

    assert [sent.kind for sent in discord.showing(told)] == ["result"]

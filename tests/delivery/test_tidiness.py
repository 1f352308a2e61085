"""What moderators and other bots do to the bot's messages, and what it tidies away itself."""

import pytest

from bot.config.timings import MINUTE
from bot.display.taps import Action
from tests.nights.evening import Evening
from tests.support.screens import taps, text


async def bury_the_table(server):
    for _ in range(6):
        await server.bystander.send(server.channel, "good luck")
    await server.wait(MINUTE + 1)


@pytest.mark.parametrize("command", ["fish table", "fish resume"])
async def test_an_idle_table_that_keeps_being_deleted_stays_away_until_someone_acts(
    server, command
):
    cleaner = server.member("Cleaner", manage_messages=True)
    await server.deal()
    await server.type(server.ann, "fish pause")

    async def clean_up():
        deleted = 0
        for _ in range(8):
            for table in server.showing("table"):
                await cleaner.delete(table)
                deleted += 1
            await server.wait(10)
        return deleted

    assert await clean_up() == 4
    await server.as_the_bot(server.env.bot.on_shard_disconnect(0))
    await server.as_the_bot(server.env.bot.on_shard_connect(0))
    assert not server.showing("table")

    await server.type(server.ann, command)
    assert await clean_up() == 4


async def test_a_pin_leads_to_the_game_wherever_the_table_moves_and_goes_when_it_ends(server):
    await server.deal(choices=["86400"])
    await server.member("Mo", manage_messages=True, pin_messages=True).set_pinned(
        server.board, True
    )

    await bury_the_table(server)
    await server.restart()
    await server.type(server.ben, "fish table")

    (pinned,) = server.channel.pinned_messages()
    assert "has moved" in text(pinned)
    assert len([each for each in server.public if "Ann's turn" in text(each)]) == 1
    assert taps(await server.tap(server.ann, pinned, Action.PLAY), Action.CHOOSE)
    for person in server.people[:4]:
        await server.type(person, "fish leave")
    assert not server.table and not server.channel.pinned_messages()


async def test_a_pinned_sign_up_leads_to_the_night_once_it_has_begun(server):
    evening = await Evening(server, 4).open()
    moderator = server.member("Mod", manage_messages=True, pin_messages=True)
    await moderator.set_pinned(evening.board, True)

    await evening.tap(evening.organiser, "Start")

    (pinned,) = server.channel.pinned_messages()
    assert "/fish night" in text(pinned) and "has moved" in text(pinned)


async def test_the_thread_of_a_nights_finished_game_is_archived(server):
    evening = await Evening(server, 4).start(rounds=1)
    (thread,) = server.channel.threads
    await evening.finish()
    await evening.end()

    async def is_archived_after(seconds):
        await server.wait(seconds)
        return (await server.env.bot.fetch_channel(thread.id)).archived

    assert [await is_archived_after(6 * MINUTE) for _ in range(2)] == [False, True]

"""The loopback's switches, as discord.py meets them."""

import asyncio
from io import BytesIO

import aiohttp
import discord as library
import pytest
from PIL import Image

from tests.wire.clients import connected
from tests.wire.faults import Fault

GUILD = 2 << 22


@pytest.fixture
async def client(discord):
    intents = library.Intents(guilds=True, guild_messages=True)
    async with connected(discord, library.Client(intents=intents)) as client:
        yield client


async def code_of(request):
    with pytest.raises(library.HTTPException) as refusal:
        await request
    return refusal.value.status, refusal.value.code


def square(side):
    Image.new("RGB", (side, side)).save(file := BytesIO(), "PNG")
    return file.getvalue()


async def test_emojis_are_checked_kept_and_refused(discord, client):
    discord.emojis.ids.clear()
    create = client.create_application_emoji
    made = await create(name="ace", image=square(128))

    for name, side in (("ace", 128), ("a", 128), ("a b", 128), ("big", 129)):
        assert await code_of(create(name=name, image=square(side))) == (400, 50035)
    assert await client.fetch_application_emojis() == [made]
    assert abs(library.utils.utcnow() - made.created_at).total_seconds() < 60
    discord.emojis.refused = True
    assert await code_of(client.fetch_application_emojis()) == (403, 50001)


async def test_a_request_fails_before_or_after_it_takes_effect(discord, client):
    send = client.get_partial_messageable(1).send
    discord.faults.add("POST", "/channels/1/", 503)
    discord.faults.add("POST", "/channels/1/", 503, after=True)
    discord.faults.add("POST", "/channels/1/", "drop", after=True)

    assert await code_of(send("lost")) == await code_of(send("kept")) == (503, 0)
    with pytest.raises(aiohttp.ClientError):
        await send("dropped")
    await send("fine")

    assert [sent.content for sent in discord.showing(1)] == ["kept", "dropped", "fine"]


async def test_discord_py_waits_out_each_429_but_the_one_without_via(discord, client, caplog):
    discord.limits.hold_the_bot(0.5)
    message = await client.get_partial_messageable(1).send("a")
    discord.limits.hold_threads(0.5)
    await client.http.start_thread_with_message(1, message.id, name="t", auto_archive_duration=60)

    assert "Global rate limit has been hit" in caplog.text
    assert (discord.limits.refused, discord.threads) == (2, {message.id: "t"})
    discord.limits.hold_the_address(60)
    assert await code_of(message.delete()) == (429, 0)


async def test_chat_is_in_the_history_and_the_events(discord, client):
    channel, heard = client.get_partial_messageable(1), asyncio.Queue()
    client.on_message = client.on_raw_message_delete = heard.put
    client.on_raw_bulk_message_delete = heard.put
    said = [await discord.chat(GUILD, 1, 7) for _ in range(3)]
    own = await channel.send("a")

    assert [each.id async for each in channel.history(limit=2)] == [own.id, said[2]]
    page = channel.history(limit=2, after=library.Object(said[0]))
    assert [each.id async for each in page] == said[1:]
    await own.edit(content="b")
    await own.delete()
    await discord.delete(1, *said)
    assert [(await heard.get()).id for _ in range(4)] == [*said, own.id]
    assert (await heard.get()).message_id == own.id
    assert (await heard.get()).message_ids == set(said)


async def test_a_private_thread_looks_open_and_is_not(discord, client):
    discord.private_threads[9] = False
    arriving = client.wait_for("interaction")
    await discord.tap(GUILD, 9, 7, "a")
    interaction = await arriving

    assert (interaction.channel.is_private(), interaction.channel.me) == (True, None)
    assert interaction.app_permissions.send_messages_in_threads
    assert await code_of(interaction.channel.send("a")) == (403, 50001)
    assert await code_of(interaction.followup.send("a")) == (404, 10015)
    assert (await interaction.guild.fetch_member(7)).name == "P7"
    discord.strangers.add(8)
    assert await code_of(interaction.guild.fetch_member(8)) == (404, 10007)


async def test_a_sync_without_the_launch_command_is_refused(discord, client):
    discord.has_activity = True

    assert await code_of(library.app_commands.CommandTree(client).sync()) == (400, 50240)


async def test_one_request_in_ten_fails_and_a_seed_fails_the_same_ones(discord, client):
    async def failures():
        discord.faults.clear()
        discord.faults.at_random(seed=1, kinds=[Fault(503)])
        history = client.http.logs_from
        results = [await asyncio.gather(history(1, 1), return_exceptions=True) for _ in range(100)]
        return [number for number, (result,) in enumerate(results) if result != []]

    first = await failures()

    assert 5 <= len(first) <= 15
    assert await failures() == first


async def test_a_tokens_limit_is_shared_by_its_messages(discord, client):
    discord.limits.enforced = True
    arriving = client.wait_for("interaction")
    await discord.tap(GUILD, 1, 7, "a")
    interaction = await arriving
    await interaction.response.send_message("a")
    other = await interaction.followup.send("b")

    hook = f"http://127.0.0.1:{discord.port}/api/webhooks/1/{interaction.token}/messages"
    async with aiohttp.ClientSession() as http:
        edits = [http.patch(f"{hook}/{each}", json={}) for each in ("@original", other.id) * 6]
        statuses = [response.status for response in await asyncio.gather(*edits)]

    assert 4 <= statuses.count(200) <= 5
    assert set(statuses) == {200, 429}

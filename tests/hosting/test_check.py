"""`/fish-admin check` over the wire, on PostgreSQL."""

from bot.config.version import version
from tests.wire.process import Bot, until

ADMIN, MANAGE_SERVER = 7, 1 << 5


async def test_the_check_reports_what_was_refused_or_dropped_and_tidies_up(
    discord, tmp_path, address
):
    check = {"id": "5", "name": "fish-admin", "type": 1, "options": [{"name": "check", "type": 1}]}

    async with Bot(discord, tmp_path, DATABASE_URL=str(address)):
        exchange = await discord.interact(
            discord.guilds[0], 1, ADMIN, 2, check, permissions=MANAGE_SERVER
        )
        while version() not in (report := await exchange.answer()).content:
            pass
        await until(lambda: list(discord.messages.values()) == [report])

    assert report.private
    assert discord.channels[1], "it posted in the channel"
    assert "✓ Edit by channel" in report.content
    assert "✓ Delete by token" in report.content
    # This Discord has no threads, and keeps no uploads.
    assert "✗ Make a thread\n  HTTP 404" in report.content
    assert "✗ Card with uploads\n  Accepted, but it had" in report.content

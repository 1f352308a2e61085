"""`/fish-admin check` over the wire, on PostgreSQL."""

from bot.config.version import version
from tests.wire.process import Bot

ADMIN, MANAGE_SERVER = 7, 1 << 5


async def test_the_check_reports_what_was_refused_or_dropped_and_tidies_up(
    discord, tmp_path, address
):
    check = {"id": "5", "name": "fish-admin", "type": 1, "options": [{"name": "check", "type": 1}]}
    discord.faults.add("POST", "/threads", (403, 50013))

    async with Bot(discord, tmp_path, DATABASE_URL=str(address)):
        exchange = await discord.interact(
            discord.guilds[0], 1, ADMIN, 2, check, permissions=MANAGE_SERVER
        )
        while version() not in (report := await exchange.answer()).content:
            pass
        offer = await exchange.answer()
        assert list(discord.messages.values()) == [report, offer]

    assert report.private
    assert discord.channels[1], "it posted in the channel"
    assert "✓ Edit by channel" in report.content
    assert "✓ Delete by token" in report.content
    assert "✓ Tidy up" in report.content
    assert "✗ Make a thread\n  HTTP 403, code 50013" in report.content
    # This Discord keeps no uploads.
    assert "✗ Card with uploads\n  Accepted, but it had" in report.content

"""`run` at a terminal, with no token."""

import asyncio
import os
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from bot.config.errors import BadSettings
from bot.config.settings import read_settings, save_token
from tests.wire.loopback import TOKEN
from tests.wire.process import ROOT, Bot, until

posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs a POSIX terminal or modes")


class AtATerminal(Bot):
    """Its log is what the terminal shows."""

    async def spawn(self):
        self.keyboard, terminal = os.openpty()
        self.log_file.touch()
        self.process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.wire.launch", str(self.discord.port), "run"),
            env=self.environment,
            start_new_session=True,
            **dict.fromkeys(("stdin", "stdout", "stderr"), terminal),
        )
        os.close(terminal)
        asyncio.get_running_loop().add_reader(self.keyboard, self._show)

    start = spawn

    async def __aexit__(self, *_):
        await super().__aexit__()
        asyncio.get_running_loop().remove_reader(self.keyboard)
        os.close(self.keyboard)

    async def answer(self, prompt, keys):
        await until(lambda: self.log.count("Token: ") == prompt, 90)
        os.write(self.keyboard, keys.encode())

    def _show(self):
        with suppress(OSError), self.log_file.open("ab") as log:
            log.write(os.read(self.keyboard, 4096))


@posix
async def test_it_asks_until_discord_accepts_a_token_and_then_saves_it(discord, tmp_path):
    """The `discord` fixture checks that no token was shown."""
    async with AtATerminal(discord, tmp_path, DISCORD_TOKEN="") as bot:
        for prompt, wrong in enumerate(("secret-wrong", "", "secret- odd"), 1):
            await bot.answer(prompt, f"{wrong}\n")
        await until(lambda: bot.log.count("Token: ") == 4)
        assert not (tmp_path / ".env").exists()

        await bot.answer(4, f" {TOKEN} \n")
        await until(lambda: discord.sessions and "Invite the bot" in bot.log)

    assert "discord.com/developers/applications" in bot.log
    assert (tmp_path / ".env").read_text() == f"DISCORD_TOKEN={TOKEN}\n"
    assert (tmp_path / ".env").stat().st_mode & 0o777 == 0o600


@posix
async def test_the_end_of_input_fails_as_if_there_were_no_terminal(discord, tmp_path):
    async with AtATerminal(discord, tmp_path, DISCORD_TOKEN="") as bot:
        await bot.answer(1, "\x04")

        assert await bot.ended() == 1
        await until(lambda: "DISCORD_TOKEN is not set" in bot.log)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_saving_keeps_the_other_settings_and_makes_the_file_private(encoding):
    example = (ROOT / ".env.example").read_text("utf-8")
    Path(".env").write_text(f"{example}SHARD_COUNT=2 # Süd", encoding)

    file = save_token("a.b")

    assert (read_settings().token, read_settings().shard_count) == ("a.b", 2)
    assert file.read_text(encoding).count("DISCORD_TOKEN=") == 1
    assert sys.platform == "win32" or file.stat().st_mode & 0o777 == 0o600


def test_a_token_that_cannot_be_saved_says_why():
    Path(".env").mkdir()
    mode = Path(".env").stat().st_mode

    with pytest.raises(BadSettings, match="Cannot save the token"):
        save_token("a.b")

    assert Path(".env").stat().st_mode == mode

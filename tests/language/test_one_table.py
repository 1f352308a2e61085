"""People with different languages at one table. Only the wire has more than one locale."""

import pytest

from bot.language.languages import Languages, shipped
from game.computer.memory import normal_ask
from tests.support.screens import buttons
from tests.support.server import said
from tests.wire.conftest import discord, stored, url  # noqa: F401
from tests.wire.crowd import Crowd, command_data
from tests.wire.process import Bot, until

WORDS = Languages(shipped())
LOCALES = ("pt-BR", "es-419", "fr", "en-GB")


class Abroad(Crowd):
    guild_locale = "en-US"

    async def type(self, user, name, **options):
        where = {"locale": LOCALES[user % 100], "guild_locale": self.guild_locale}
        data = command_data(name, **options)
        return await self.discord.interact(self.guild, self.channel, user, 2, data, **where)

    async def deal(self):
        await self.open()
        for user, command in (
            *((each, "join") for each in self.people[1:]),
            (self.people[0], "deal"),
        ):
            await (await self.type(user, f"fish {command}")).answer()
        return self


def is_in(locale, sent):
    return WORDS[locale].say("History") in sent.buttons


async def test_each_reads_their_own_language_and_the_table_its_own(discord, stored, tmp_path):  # noqa: F811
    async with Bot(discord, tmp_path) as bot:
        by_host = await Abroad(discord, stored, 1).deal()
        by_server = Abroad(discord, stored, 2)
        by_server.guild_locale = "de"
        await by_server.deal()
        await by_host.settled()
        assert is_in("pt-BR", by_host.showing("table")[0])
        await by_server.settled()
        await bot.stop()
        await bot.start()

        for user in by_server.people:
            await (await by_server.type(user, "hand")).answer()
        for language in ("own", "de", "en"):
            table = await by_server.settled()
            user, view = table.person_to_move.id, table.view_for(table.person_to_move.id)
            ask, words = (
                normal_ask(view, by_server.rng),
                WORDS[LOCALES[user % 100] if language == "own" else language],
            )
            request = f"#{ask.target + 1} {words.cards(ask.count, ask.rank)}"
            await (await by_server.type(user, "ask", request=request)).answer()
            await (await by_server.type(user, "lay")).answer()
            assert str(ask) in (await by_server.table()).state.moves[table.moves :], request

        await by_server.settled()
        assert is_in("de", by_server.showing("table")[0])
        (call,) = by_server.showing("call")
        assert WORDS[LOCALES[call.pings[0] % 100]].say("Play") in call.buttons
        for user, locale in zip(by_server.people, LOCALES, strict=True):
            hand = WORDS[locale].say("Your hand: {cards}", cards="")
            assert await until(lambda u=user, h=hand: h in discord.showing(2, u)[-1].content)

    ask = next(each for each in discord.commands if each["name"] == "ask")
    assert set(ask["description_localizations"]) == {"de", "es-ES", "es-419", "fr", "pt-BR"}
    assert set(ask["options"][0]["description_localizations"]) == set(
        ask["description_localizations"]
    )
    assert not ask.get("name_localizations")


@pytest.mark.parametrize("code", sorted(set(shipped()) - {"en"}))
async def test_settings_override_the_language_for_a_person_and_for_a_server(server, code):
    manager = server.member("Boss", manage_guild=True)
    await server.choose(manager, (await server.type(manager, "fish setup")).response, "de")
    await server.set_to(server.ben, code)
    await server.deal()

    await server.restart()
    await server.miss_turn()

    assert WORDS["de"].say("⏰ {who} ran out of time.", who="Ann") in server.news
    assert WORDS[code].say("🐟 How to play") in said(await server.type(server.ben, "fish rules"))
    assert "Your hand" in said(await server.type(server.cy, "hand"))


async def test_a_private_message_names_a_public_button_as_it_is_labelled(server):
    manager = server.member("Boss", manage_guild=True)
    await server.choose(manager, (await server.type(manager, "fish setup")).response, "de")
    await server.deal()

    rules = said(await server.type(server.ben, "fish rules"))

    assert "How to play" in rules and f"**{buttons(server.board)[0]}**" in rules
    assert "**Play**" not in rules

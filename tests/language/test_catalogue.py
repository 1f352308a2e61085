"""Every sentence that a player sees comes whole from the catalogue."""

import ast
import re
from gettext import NullTranslations

from bot.display.taps import Action
from tests.support.screens import alt_texts, controls, text
from tests.support.server import NAMES, said
from tests.tools import catalogue

KNOWN = {message.id for message in catalogue.gather()}
NOT_WORDS = re.compile(
    rf"Backstab Fish|[0-9a-f]{{32}}|<[^>]*>|\b({'|'.join(NAMES)}|Zed|Cod|Haddock|Perch)\b"
)


class Bracketed(NullTranslations):
    """A made-up language, which has only what the catalogue has."""

    def gettext(self, message):
        return f"⟦{message}⟧" if message in KNOWN else message

    def ngettext(self, one, many, n):
        message = one if n == 1 else many
        return f"⟦{message}⟧" if (one, many) in KNOWN else message


def bypassing(shown):
    """The words in a text that no translated sentence encloses."""
    while (shorter := re.sub("⟦[^⟦⟧]*⟧", " ", shown)) != shown:
        shown = shorter
    return re.findall("[A-Za-z]{2,}", NOT_WORDS.sub("", shown))


def test_the_template_is_up_to_date():
    """If it is not, run python -m tests.tools.catalogue"""
    assert catalogue.TEMPLATE.read_text("utf-8") == catalogue.template()


def test_no_sentence_is_inside_an_f_string():
    """Babel finds one there only on Python 3.12 and newer."""
    hidden = [
        (file.name, call.lineno)
        for file in catalogue.SOURCE.rglob("*.py")
        for text in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(text, ast.JoinedStr)
        for call in ast.walk(text)
        if isinstance(call, ast.Call)
        and ast.unparse(call.func).split(".")[-1] in catalogue.KEYWORDS
        and isinstance(call.args[0], ast.Constant)
    ]

    assert hidden == []


async def test_no_sentence_of_a_whole_game_or_of_any_page_bypasses_the_catalogue(server):
    await server.restart(catalogues={"en": Bracketed()})
    server.stack(seed=1)
    messages = []

    def look():
        messages.extend(
            each for who in server.people[:5] for each in server.channel.history(viewer=who)
        )

    async def visit(person, message, *actions):
        for action in actions:
            await server.tap(person, message, action)
        look()

    await visit(server.ann, (await server.type(server.ann, "fish start")).response, Action.OPTIONS)
    await server.tap(server.ann, server.board, Action.HOUSE_RULE)
    for person, command in (("ben", "join"), ("cy", "join"), ("ann", "deal")):
        await server.type(getattr(server, person), f"fish {command}")
    await server.miss_turn()
    await server.type(server.cy, "fish leave")
    for command in ("hand", "fish table", "fish stop", "fish pause", "fish resume", "fish forget"):
        for person in (server.ann, server.eve):
            assert said(await server.type(person, command))
        look()
    await visit(server.ann, server.board, Action.MORE, Action.HISTORY)
    while server.table:
        await visit(
            server.mover,
            server.panel(server.mover),
            *[Action.CHOOSE][: server.table.view_for(server.mover.id).may_ask],
        )
        await server.type_turn()
    for command in ("leaderboard", "stats", "rules", "settings", "record", "setup"):
        await server.type(server.ann, f"fish {command}")
    look()

    parts = [control for message in messages for control in controls(message)]
    parts += [option for control in parts for option in control.get("options", ())]
    texts = {part.get(key) or "" for part in parts for key in ("label", "description")}
    texts |= set(map(text, messages))
    texts |= {alt for each in messages for alt in alt_texts(each)}
    assert len(texts) > 100
    assert set(filter(bypassing, texts)) == set()

"""Every sentence that a player sees comes whole from the catalogue."""

import re
from gettext import NullTranslations

from tests.support.night import NAMES, controls, said
from tests.tools import catalogue

KNOWN = {message.id for message in catalogue.gather()}
NOT_WORDS = re.compile(rf"Backstab Fish|<[^>]*>|\b({'|'.join(NAMES)}|Zed|Cod|Haddock|Perch)\b")


class Bracketed(NullTranslations):
    """A made-up language, which has only what the catalogue has."""

    def gettext(self, message):
        return f"⟦{message}⟧" if message in KNOWN else message

    def ngettext(self, one, many, n):
        message = one if n == 1 else many
        return f"⟦{message}⟧" if (one, many) in KNOWN else message


def bypassing(text):
    """The words in a text that no translated sentence encloses."""
    while (shorter := re.sub("⟦[^⟦⟧]*⟧", " ", text)) != text:
        text = shorter
    return re.findall("[A-Za-z]{2,}", NOT_WORDS.sub("", text))


def test_the_template_is_up_to_date():
    """If it is not, run python -m tests.tools.catalogue"""
    assert catalogue.TEMPLATE.read_text("utf-8") == catalogue.template()


async def test_no_sentence_of_a_whole_game_or_of_any_page_bypasses_the_catalogue(night):
    await night.restart(translations=Bracketed())
    night.stack(seed=1)
    for person, command in (("ann", "start"), ("ben", "join"), ("cy", "join"), ("ann", "deal")):
        await night.type(getattr(night, person), f"fish {command}")
    await night.miss_turn()
    await night.type(night.cy, "fish leave")
    for command in ("hand", "fish table", "fish stop", "fish pause", "fish resume", "fish forget"):
        for person in (night.ann, night.eve):
            assert said(await night.type(person, command))
    await night.play_out()
    for command in ("leaderboard", "stats", "rules", "settings", "record", "setup"):
        await night.type(night.ann, f"fish {command}")

    messages = [each for who in night.people for each in night.channel.history(viewer=who)]
    parts = [control for message in messages for control in controls(message)]
    parts += [option for control in parts for option in control.get("options", ())]
    texts = {part.get(key) or "" for part in parts for key in ("label", "description")}
    texts |= {each.content for each in messages}
    texts |= {file.description or "" for each in messages for file in each.attachments}
    assert len(texts) > 100
    assert {text for text in texts if bypassing(text)} == set()

import re

from bot.display.taps import Action
from bot.tables import modes
from tests.commands.solo.playing import own
from tests.support.screens import buttons, taps, text


async def test_the_lesson_is_offered_until_a_game_is_finished_and_is_taken_by_taps(server):
    offer = (await server.type(server.ann, "fish start")).followups[0]
    rules = await server.tap(server.ann, server.board, "Options", "Rules")
    assert "when they make a set" in text(rules)
    assert taps(rules, Action.LEARN)

    panel = await server.tap(server.ann, offer, "Learn to play", "7")
    assert "Whoever you ask plays next" in text(panel)
    await server.tap(server.ann, panel, Action.ASK, Action.LAY)
    await server.restart()
    panel = (await server.type(server.ann, "fish learn")).response
    await server.tap(server.ann, panel, "K", Action.ASK)
    assert "pass up a sure set" in text(panel)
    for idea in ("gold ones", "Leave them", "can be snatched"):
        assert idea in text(panel)
        rank = re.search(r"> Tap \*\*(.)", text(panel))[1]
        await server.tap(server.ann, panel, rank, Action.ASK)
        if taps(panel, Action.KEEP):
            await server.tap(server.ann, panel, Action.LAY)

    assert "most sets wins" in text(panel)
    assert not taps((await server.type(server.ann, "fish rules")).response, Action.LEARN)
    assert "no game to review" in await server.refusal(server.ann, "fish review")
    assert (await server.tap(server.ann, panel, "Play a real game")).id == panel.id
    assert own(server, server.ann, modes.SOLO)


async def test_it_names_the_button_as_it_is_labelled_for_cards_in_words(server):
    await server.set_to(server.ann, "words")

    panel = (await server.type(server.ann, "fish learn")).response

    assert "Tap **sevens**" in text(panel) and "sevens" in buttons(panel)

from random import Random

from bot.delivery.transport.render import Rendering
from bot.display.solo.advice import hint_text
from bot.display.table import panel as display
from bot.display.taps import Action
from bot.tables import modes, solo
from bot.tables.views import player_view
from game import End
from game.analysis.judge import advise
from tests.commands.solo.playing import own
from tests.support.bodies import body_of
from tests.support.positions import position
from tests.support.screens import buttons, controls, taps, text
from tests.support.tables import ANN, ENGLISH, new_table

BLUE, GREEN = 1, 3


async def test_a_hint_says_its_purpose_and_one_tap_follows_it(server):
    server.stack(seed=1)
    panel = (await server.type(server.ann, "fish solo", level="easy")).response
    for _ in range(12):
        before = own(server, server.ann, modes.SOLO)
        advice = advise(before.view_for(server.ann.id))

        await server.tap(server.ann, panel, "Hint")

        names = [player.name for player in before.players]
        assert hint_text(ENGLISH, advice, names) in text(panel)
        assert own(server, server.ann, modes.SOLO).moves == before.moves
        (best,) = (each for each in controls(panel) if each.get("style") in (BLUE, GREEN))
        await server.tap(server.ann, panel, "Keep" if advice.move == End() else best["label"])
        assert own(server, server.ann, modes.SOLO).state.moves[before.moves] == str(advice.move)
        assert "💡" not in text(panel)


def test_hint_is_there_when_the_hand_has_one_rank():
    table = solo.solo(new_table(turn_seconds=None), "easy", Random(0))
    table = table._replace(dealt=position(["2 2", "3", "4", "5"], "6"))

    shown = display.panel(ENGLISH, player_view(table, ANN.id))

    sent = body_of(Rendering(shown))
    assert taps(sent, Action.CHOOSE) and taps(sent, Action.HINT)


async def test_hint_is_there_before_the_ask_and_at_lay_or_keep(server):
    server.stack(("A A A A 2 2 2", "2 3 4 5 6 7 8", "3 4 5 6 7 8 9", "3 4 5 6 7 8 9"), "2 J Q K")
    panel = (await server.type(server.ann, "fish solo")).response
    await server.tap(server.ann, panel, "Hint", "Other rank", Action.LAY, "2", Action.ASK)
    assert "Lay your set, or keep it?" in text(panel)

    await server.tap(server.ann, panel, "Hint")

    assert "Laying four twos scores a point" in text(panel)
    await server.tap(server.ann, panel, "Lay twos")
    assert own(server, server.ann, modes.SOLO).public.sets[0] == ("A", "2")


async def test_no_other_game_has_hints(server):
    await server.deal()
    for command in ("hand", "fish daily", "fish learn"):
        assert "Hint" not in buttons((await server.type(server.ann, command)).response)

from bot.display.solo.advice import hint_text
from bot.display.taps import Action, Draft
from bot.tables import modes
from game.analysis.judge import advise
from tests.commands.solo.playing import own
from tests.support.screens import buttons, taps, text
from tests.support.tables import ENGLISH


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
        await server.tap(server.ann, panel, buttons(panel)[0])
        assert own(server, server.ann, modes.SOLO).state.moves[before.moves] == str(advice.move)
        assert "💡" not in text(panel)


async def test_hint_is_there_with_a_rank_tapped_at_lay_or_keep_and_with_one_rank(server):
    server.stack(("A A A A 2 2 2", "2 3 4 5 6 7 8", "3 4 5 6 7 8 9", "3 4 5 6 7 8 9"), "2 J Q K")
    panel = (await server.type(server.ann, "fish solo")).response
    await server.tap(server.ann, panel, "2", "Hint", "Back", Action.LAY)
    assert {Draft.read(tap.detail).ask.rank for tap in taps(panel, Action.ASK)} == {"2"}
    await server.tap(server.ann, panel, "Hint", "Back", Action.ASK)
    assert "Lay or keep?" in text(panel)

    await server.tap(server.ann, panel, "Hint")

    assert "Laying four twos scores a point" in text(panel)
    await server.tap(server.ann, panel, "Lay twos")
    assert own(server, server.ann, modes.SOLO).public.sets[0] == ("A", "2")


async def test_no_other_game_has_hints(server):
    await server.deal()
    for command in ("hand", "fish daily", "fish learn"):
        assert "Hint" not in buttons((await server.type(server.ann, command)).response)

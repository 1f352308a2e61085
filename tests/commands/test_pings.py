"""Who is pinged, when, and how."""

from dataclasses import replace

import pytest

from bot.config.tuning import MINUTE
from game.moves import Ask
from tests.support.screens import kind, text


async def there_and_back(server):
    """Ann taps an ask of Cy, who types one of her."""
    await server.tap_ask(server.ann, Ask(2, 1, "5"))
    await server.ask(server.cy, "Ann 1 two")
    assert server.mover is server.ann


async def test_a_typist_is_pinged_at_once_in_words_fit_for_a_notification(server):
    await server.deal()

    await server.ask(server.ann, "Cy 1 two")

    assert server.call.content == (
        f"{server.cy.mention}, your turn in Backstab Fish! Ann took 1 two from you."
    )
    assert not server.call.flags.components_v2
    assert server.pings() == [[server.ann.id], [server.cy.id]]


async def test_someone_watching_their_panel_is_pinged_only_after_ten_seconds(server):
    await server.deal()
    await there_and_back(server)

    await server.wait(9.9)
    assert server.call is None
    await server.wait(0.2)

    assert server.ann.mention in server.call.content


async def test_a_tap_puts_the_ping_off_and_the_clock_runs_meanwhile(server):
    await server.deal()
    await there_and_back(server)

    await server.tap(server.ann, server.panel(server.ann), "3")
    await server.wait(59)
    assert server.call is None
    await server.wait(2)
    assert server.call
    await server.wait(60)

    assert len(server.table.public.asks) == 3


async def test_the_only_person_is_left_in_peace_for_half_the_clock(server):
    await server.deal(1)
    await server.tap_ask(server.ann, Ask(1, 1, "5"))

    await server.wait(59)
    assert server.call is None
    await server.wait(2)

    assert server.call


@pytest.mark.parametrize("how", ["restart", "expiry", "dismissed"])
async def test_a_watcher_whose_panel_is_lost_is_pinged_and_play_brings_it_back(server, how):
    await server.deal(choices=["3600"])
    await server.tap_ask(server.ann, Ask(2, 1, "5"))
    if how == "expiry":
        await server.wait(15 * MINUTE)
    elif how == "dismissed":
        server.env.inject_error("PATCH", "/webhooks/*", status=404, code=10008, times=None)

    await server.ask(server.cy, "Ann 1 two")
    if how == "restart":
        await server.restart()

    assert server.ann.mention in server.call.content
    assert "Your turn" in text(await server.tap(server.ann, server.call, "Play"))


async def test_every_turn_pings_a_watcher_at_once(server):
    await server.set_to(server.ann, "always")
    await server.deal()

    await there_and_back(server)

    assert server.ann.mention in server.call.content


async def test_never_pings_and_the_clock_still_runs(server):
    await server.set_to(server.ann, "never")
    await server.deal()
    assert "**Ann**, your turn" in server.call.content

    await server.miss_turn()

    assert [server.ann.id] not in server.pings()
    assert len(server.table.public.asks) == 1


async def test_a_pause_takes_the_call_down_and_resuming_calls_again(server):
    await server.deal()

    await server.type(server.ann, "fish pause")
    assert server.call is None and "<t:" not in server.news
    await server.di.click(server.board, label="Resume")

    assert server.pings() == [[server.ann.id]] * 2


async def test_when_the_channels_are_busy_a_typed_ask_carries_the_call_as_its_answer(server):
    await server.deal()
    await server.restart(limits=replace(server.options.limits, sends_a_second=0.01))
    await server.as_the_bot(crowd_out(server.env.bot.services.pacer))

    result = await server.ask(server.ann, "Cy 1 two")
    assert (kind(result.response), result.followups[0].ephemeral) == ("call", True)
    await server.wait(1000)

    assert server.pings()[1] == [server.cy.id]
    assert len(server.showing("call")) <= 1


async def crowd_out(pacer):
    for _ in range(10):
        pacer.when_free(lambda: None)

"""Who is pinged, when, and how."""

from dataclasses import replace

import pytest

from bot.config.tuning import MINUTE
from game.moves import Ask
from tests.support.screens import kind, text


async def there_and_back(night):
    """Ann taps an ask of Cy, who types one of her."""
    await night.tap_ask(night.ann, Ask(2, 1, "5"))
    await night.ask(night.cy, "Ann 1 two")
    assert night.mover is night.ann


async def test_a_typist_is_pinged_at_once_in_words_fit_for_a_notification(night):
    await night.deal()

    await night.ask(night.ann, "Cy 1 two")

    assert night.call.content == (
        f"{night.cy.mention}, your turn in Backstab Fish! Ann took 1 two from you."
    )
    assert not night.call.flags.components_v2
    assert night.pings() == [[night.ann.id], [night.cy.id]]


async def test_someone_watching_their_panel_is_pinged_only_after_ten_seconds(night):
    await night.deal()
    await there_and_back(night)

    await night.wait(9.9)
    assert night.call is None
    await night.wait(0.2)

    assert night.ann.mention in night.call.content


async def test_a_tap_puts_the_ping_off_and_the_clock_runs_meanwhile(night):
    await night.deal()
    await there_and_back(night)

    await night.tap(night.ann, night.panel(night.ann), "3")
    await night.wait(59)
    assert night.call is None
    await night.wait(2)
    assert night.call
    await night.wait(60)

    assert len(night.table.public.asks) == 3


async def test_the_only_person_is_left_in_peace_for_half_the_clock(night):
    await night.deal(1)
    await night.tap_ask(night.ann, Ask(1, 1, "5"))

    await night.wait(59)
    assert night.call is None
    await night.wait(2)

    assert night.call


@pytest.mark.parametrize("how", ["restart", "expiry", "dismissed"])
async def test_a_watcher_whose_panel_is_lost_is_pinged_and_play_brings_it_back(night, how):
    await night.deal(choices=["3600"])
    await night.tap_ask(night.ann, Ask(2, 1, "5"))
    if how == "expiry":
        await night.wait(15 * MINUTE)
    elif how == "dismissed":
        night.env.inject_error("PATCH", "/webhooks/*", status=404, code=10008, times=None)

    await night.ask(night.cy, "Ann 1 two")
    if how == "restart":
        await night.restart()

    assert night.ann.mention in night.call.content
    assert "Your turn" in text(await night.tap(night.ann, night.call, "Play"))


async def test_every_turn_pings_a_watcher_at_once(night):
    await night.set_to(night.ann, "always")
    await night.deal()

    await there_and_back(night)

    assert night.ann.mention in night.call.content


async def test_never_pings_and_the_clock_still_runs(night):
    await night.set_to(night.ann, "never")
    await night.deal()
    assert "**Ann**, your turn" in night.call.content

    await night.miss_turn()

    assert [night.ann.id] not in night.pings()
    assert len(night.table.public.asks) == 1


async def test_a_pause_takes_the_call_down_and_resuming_calls_again(night):
    await night.deal()

    await night.type(night.ann, "fish pause")
    assert night.call is None and "<t:" not in night.news
    await night.di.click(night.board, label="Resume")

    assert night.pings() == [[night.ann.id]] * 2


async def test_when_the_channels_are_busy_a_typed_ask_carries_the_call_as_its_answer(night):
    await night.deal()
    await night.restart(limits=replace(night.options.limits, sends_a_second=0.01))
    await night.as_the_bot(crowd_out(night.env.bot.services.pacer))

    result = await night.ask(night.ann, "Cy 1 two")
    assert (kind(result.response), result.followups[0].ephemeral) == ("call", True)
    await night.wait(1000)

    assert night.pings()[1] == [night.cy.id]
    assert len(night.showing("call")) <= 1


async def crowd_out(pacer):
    for _ in range(10):
        pacer.when_free(lambda: None)

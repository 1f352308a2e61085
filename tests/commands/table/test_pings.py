"""Who is pinged, when, and how."""

import pytest

from bot.config.timings import MINUTE
from bot.delivery.transport.pacer import Pacer
from game.moves import Ask
from tests.support.screens import text


async def there_and_back(server):
    """Ann taps an ask of Cy, who types one of her."""
    await server.tap_ask(server.ann, Ask(2, 1, "5"))
    await server.ask(server.cy, "Ann 1 two")
    assert server.mover is server.ann


async def test_a_typist_is_pinged_at_once_in_words_fit_for_a_notification(server):
    await server.deal()

    await server.ask(server.ann, "Cy 1 two")

    assert server.ping.content == (
        f"{server.cy.mention}, your turn in Backstab Fish! Ann took 1 two from you."
    )
    assert not server.ping.flags.components_v2
    assert server.pings() == [[server.ann.id], [server.cy.id]]


async def test_someone_watching_their_panel_is_pinged_only_after_ten_seconds(server):
    await server.deal()
    await there_and_back(server)

    await server.wait(9.9)
    assert server.ping is None
    await server.wait(0.2)

    assert server.ann.mention in server.ping.content


async def test_a_tap_puts_the_ping_off_and_the_clock_runs_meanwhile(server):
    await server.deal()
    await there_and_back(server)

    await server.tap(server.ann, server.panel(server.ann), "3")
    await server.wait(59)
    assert server.ping is None
    await server.wait(2)
    assert server.ping
    await server.wait(60)

    assert len(server.table.public.asks) == 3


async def test_the_only_person_is_left_in_peace_for_half_the_clock(server):
    await server.deal(1)
    await server.tap_ask(server.ann, Ask(1, 1, "5"))

    await server.wait(59)
    assert server.ping is None
    await server.wait(2)

    assert server.ping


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

    assert server.ann.mention in server.ping.content
    assert "Your turn" in text(await server.tap(server.ann, server.ping, "Play"))


async def test_every_turn_pings_a_watcher_at_once(server):
    await server.set_to(server.ann, "always")
    await server.deal()

    await there_and_back(server)

    assert server.ann.mention in server.ping.content


async def test_never_pings_and_the_clock_still_runs(server):
    await server.set_to(server.ann, "never")
    await server.deal()
    assert "**Ann**, your turn" in server.ping.content

    await server.miss_turn()

    assert [server.ann.id] not in server.pings()
    assert len(server.table.public.asks) == 1


async def test_a_pause_takes_the_ping_down_and_resuming_only_names_the_player(server):
    await server.deal()

    await server.type(server.ann, "fish pause")
    assert server.ping is None and "<t:" not in server.news
    await server.di.click(server.board, label="Resume")

    assert server.pings() == [[server.ann.id]]
    assert "**Ann**, your turn" in server.ping.content


async def test_when_the_channels_are_busy_a_typist_is_pinged_by_their_own_token(
    server, monkeypatch
):
    await server.deal()
    await server.type(server.cy, "hand")
    monkeypatch.setattr(Pacer, "is_busy", True)
    before = len(server.env.http_requests)

    await server.ask(server.ann, "Cy 1 two")

    assert server.cy.mention in server.ping.content and not server.ping.flags.ephemeral
    posts = [each.path for each in server.env.http_requests[before:] if each.method == "POST"]
    assert not [path for path in posts if "/channels/" in path]
    await server.ask(server.cy, "Ben 1 six")
    assert server.ben.mention in server.ping.content

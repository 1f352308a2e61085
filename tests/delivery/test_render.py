"""What is handed to discord.py."""

import discord
import pytest

from bot.delivery.transport.render import Rendering, marker_of
from bot.delivery.transport.sender import Sender
from bot.display.layout import Beside, Button, Public, Row, Tone
from bot.display.taps import Action, Tap
from tests.support.bodies import body_of
from tests.support.screens import controls
from tests.wire import payloads


def button(number):
    return Button(str(number), Tap(Action.PLAY, number))


def test_in_plain_text_buttons_that_stood_beside_lines_share_rows_and_none_is_lost():
    players = [part for n in range(9) for part in (Beside("A player", button(n)), "Their sets")]
    message = Public([*players, Row([button(9)]), Row([button(10)])], Tone.TABLE)

    body = body_of(Rendering(message, plain=True))

    assert [len(row["components"]) for row in body["components"]] == [5, 4, 1, 1]
    assert [each["label"] for each in controls(body)] == list(map(str, range(11)))


async def test_discord_py_is_given_no_view_to_keep():
    for tone in (None, Tone.TABLE):
        assert Rendering(Public(["Hi", Row([button(1)])], tone)).for_sending()["view"].is_finished()


async def test_a_layout_with_too_many_components_is_sent_as_plain_text(server):
    message = Public([Beside("A player", button(n)) for n in range(14)], Tone.TABLE)

    async def request(rendering):
        return body_of(rendering)

    body = await Sender(server.env.bot.services.sender.emojis, None).send(message, request)

    assert (body["content"].count("A player"), len(controls(body))) == (14, 14)


@pytest.mark.parametrize("tone", [None, Tone.TABLE])
@pytest.mark.parametrize("rows", [[], [Beside("Ann", button(1)), Row([button(2)])]])
def test_a_posted_message_has_the_marker_that_was_saved_for_it(tone, rows):
    rendering = Rendering(Public(["Hi", *rows], tone))
    client = discord.Client(intents=discord.Intents.none())
    data = payloads.message(1, 1, payloads.BOT) | body_of(rendering)

    posted = discord.Message(
        state=client._connection, channel=client.get_partial_messageable(1), data=data
    )

    assert marker_of(posted) == rendering.marker()
    assert rendering.marker() != Rendering(Public(["Bye", Row([button(3)])], tone)).marker()

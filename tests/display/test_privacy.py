"""What the channel is shown does not depend on where any hidden card lies."""

from dataclasses import replace
from random import Random

from bot.display import channel
from bot.display.panel import panel
from bot.tables import turns
from tests.positions import reshuffled
from tests.wire.seeding import whole_game


def shown(message):
    controls = [control.to_component_dict() for row in message.rows for control in row]
    return message.text, controls, message.picture and (message.picture.alt, message.picture.draw())


def test_messages_and_pictures_are_the_same_wherever_unseen_cards_lie():
    rng = Random(0)
    for before, ask in whole_game(1)[:-1:12]:
        table = turns.ask(before, before.awaiting.id, before.step, ask, "ask")
        other = replace(table, dealt=reshuffled(table.state, rng))
        but_mine = replace(table, dealt=reshuffled(table.state, rng, but=0))

        assert other.state.hands != table.state.hands or not table.state.pile
        assert shown(channel.next_news(other, {})[0]) == shown(channel.next_news(table, {})[0])
        assert shown(channel.overview(other)) == shown(channel.overview(table))
        assert shown(panel(but_mine, table.host)) == shown(panel(table, table.host))


def test_a_table_in_a_log_line_shows_no_card():
    table, _ = whole_game(1)[0]

    text = repr((table, table.state, table.view_for(table.host)))

    assert not [card for card in table.state.deck if repr(card) in text]

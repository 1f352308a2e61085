"""A table's menu has a button for what its reader may do, and for nothing else."""

from dataclasses import replace

import pytest

from bot.config.timings import HOUR
from bot.display.layout import Row
from bot.display.table.pages import menu
from bot.display.taps import Action
from bot.tables import deadlines, seating, stopping
from bot.tables.modes import NIGHT
from bot.tables.refusals import Refused
from bot.tables.views import table_view
from tests.standings.test_verdicts import nearly_over
from tests.support.screens import text
from tests.support.tables import ANN, BEN, CY, ENGLISH, EVE, MODERATOR, after, game

CHANGES = {
    Action.PAUSE: stopping.pause,
    Action.NOTES: lambda table, caller: stopping.switch_notes(table, caller, on=False),
    Action.SKIP: deadlines.skip,
    Action.OFFER_LEAVE: seating.leave,
    Action.OFFER_STOP: stopping.stop,
}
BY_POST = {"by_post": True, "turn_seconds": 2 * HOUR}
TABLES = {
    "plain": game,
    "paused": lambda: stopping.pause(game(), ANN),
    "clock off": lambda: game(turn_seconds=None),
    "held up": lambda: after(game(turn_seconds=None), 600),
    "voted": lambda: stopping.stop(game(), BEN),
    "left": lambda: seating.leave(game(), CY),
    "gone home": lambda: seating.leave(nearly_over(4, lambda now, _: not now.state.hands[1]), BEN),
    "by post": lambda: game(**BY_POST),
    "paused lately": lambda: stopping.resume(stopping.pause(game(**BY_POST), BEN), ANN),
    "night": lambda: game()._replace(mode=NIGHT, night_id=1, host=0),
}


def is_allowed(change, table, caller):
    try:
        change(table, caller)
    except Refused:
        return False
    return True


@pytest.mark.parametrize("name", TABLES)
def test_it_offers_just_what_would_be_allowed(name):
    table = TABLES[name]()
    for caller in (ANN, BEN, replace(CY, moderator=True), EVE, MODERATOR):
        hosting = (caller.id == table.host or caller.moderator) and not table.departure(caller.id)

        page = menu(ENGLISH, table_view(table), caller.id, hosting=hosting)

        rows = (part for part in page.parts if isinstance(part, Row))
        offered = {button.tap.action for row in rows for button in row.buttons} & CHANGES.keys()
        allowed = {each for each, change in CHANGES.items() if is_allowed(change, table, caller)}
        # A night's table keeps its menu short.
        assert offered == allowed - ({Action.NOTES} if table.night_id else set()), caller.name


async def test_a_moderator_with_no_seat_has_a_way_on_after_pausing(server):
    moderator = server.member("Mo", manage_messages=True)
    await server.deal()

    page = await server.tap(moderator, server.board, "Menu", "Pause", "Back to the game")

    assert "The game is paused" in text(page)

"""The fullest help card, set-up pages and sign-up still fit Discord's limits."""

import pytest

from bot.commands import zones
from bot.config.timings import DAY, HOUR
from bot.display import server_setup
from bot.display.help import help_card
from bot.display.nights.pages import night_page
from bot.tables.choices import Setup
from bot.tables.views import table_view
from tests.display.test_limits import LANGUAGES, check
from tests.nights.test_rules import signed_up
from tests.support.tables import new_table


@pytest.mark.parametrize("words", LANGUAGES)
def test_the_set_up_pages(words):
    times, channels = zones.local_times(0, "fr"), {10**18 + n: "w" * 100 for n in range(30)}
    posts = server_setup.Posts({"daily": 5}, channels)

    check(server_setup.server_setup(words, Setup(), times[0].places[0], {"de": "Deutsch"}, posts))
    check(server_setup.server_rules(words, Setup()))
    check(server_setup.what_time(words, times, unknown=True))
    for time in times:
        check(server_setup.which_zone(words, time.places, unsure=True))


@pytest.mark.parametrize("words", LANGUAGES)
def test_an_admins_help_card_with_many_games_waiting(words):
    views = [table_view(new_table()._replace(id=number)) for number in range(1, 6)]
    everything = {"in_a_server": True, "nights": True, "admin": True}

    card = help_card(words, views, views[0].person_to_move, within_reach=range(6), **everything)

    check(card)
    assert str(card.blocks).count("Action.PLAY") == 3


@pytest.mark.parametrize("words", LANGUAGES)
def test_a_full_night_that_is_well_past_its_time(words):
    night = signed_up(100, name="_" * 32, starts_at=HOUR).at(DAY, DAY)

    check(night_page(words, night, 1, None, organiser=True))

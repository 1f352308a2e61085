"""Who may be pinged, on both kinds of database."""

from bot.config.timings import DAY
from bot.storage.queries import admin, erasure
from bot.storage.queries.invitations import (
    Consent,
    load_consent,
    save_consent,
    wanting_alerts,
    willing_guests,
)
from bot.storage.queries.preferences import load_languages, note_locale, save_preferences
from bot.tables.choices import Preferences

GUILD, NOW = 1 << 22, 100 * DAY


async def test_a_choice_or_a_ban_holds_on_its_own_server(database):
    await save_consent(database, GUILD, 1, Consent(alerts=True, invitations=False))
    await save_consent(database, GUILD, 2, Consent(alerts=True))
    await admin.ban(database, admin.Order(1, GUILD, 9, 0), 2)
    await save_preferences(database, 3, Preferences(pings="never"))

    assert await willing_guests(database, GUILD, [1, 2, 3, 4]) == [4]
    assert await willing_guests(database, 2 * GUILD, [1, 2, 3, 4]) == [1, 2, 4]
    assert [await wanting_alerts(database, each) for each in (GUILD, 2 * GUILD)] == [[1], []]


async def test_a_chosen_language_and_a_noted_one_leave_each_other_alone(database):
    await note_locale(database, 1, "de")
    for user_id in 1, 2:
        await save_preferences(database, user_id, Preferences(language="fr"))
    await note_locale(database, 2, "es-ES")

    assert await load_languages(database, [1, 2, 3]) == {1: ("fr", "de"), 2: ("fr", "es-ES")}


async def test_a_choice_is_kept_until_its_server_is_erased(database):
    refusing = Consent(invitations=False)
    await save_consent(database, GUILD, 1, refusing)

    await erasure.sweep_servers(database, [], NOW)
    assert await load_consent(database, GUILD, 1) == refusing
    await erasure.sweep_servers(database, [], NOW + 31 * DAY)

    assert await load_consent(database, GUILD, 1) == Consent()

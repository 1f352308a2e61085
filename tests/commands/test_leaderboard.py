from tests.storage.results import result, store
from tests.support.night import said
from tests.support.screens import buttons


async def test_an_empty_board_says_how_to_get_on_it(night):
    assert "/fish start" in said(await night.type(night.ann, "fish leaderboard"))


async def test_each_reader_pages_privately_with_their_own_row(night):
    games = (result({user: 1, night.ben.id: 2}, night.guild.id) for user in range(1, 13))
    await store(night.database, *games)
    shared = (await night.type(night.ann, "fish leaderboard")).response
    assert (shared.ephemeral, shared.content.count("**P")) == (False, 10)

    own = (await night.ben.click(shared, label="Next")).response
    assert (own.ephemeral, own.content.count("**P"), "← you" in own.content) == (True, 3, True)
    back = (await night.ben.click(own, label="Previous")).response
    assert (back.id, "**You**\n`13`" in back.content) == (own.id, True)
    month = (await night.ben.click(own, label="This month")).response

    assert month.content.startswith("### 🏆 This month\nNo results")
    assert "Next" not in buttons(month)

"""What players are told while the database hangs."""

from tests.wire.crowd import Crowd, Stored
from tests.wire.process import HURRIED, Bot, until


async def test_everyone_is_answered_and_nobody_is_misled(discord, address, wire, tmp_path):
    tuning = HURRIED | {"self_check": 0.1, "queue": 0.5, "say_it_is_slow": 1.5}
    bot = Bot(discord, tmp_path, tuning, DATABASE_URL=str(wire.address))
    async with bot, Stored(address.url) as stored:
        unsure, refused = [await Crowd(discord, stored, n, people=1).deal() for n in (1, 2)]
        before = [await crowd.settled() for crowd in (unsure, refused)]
        wire.lose("reply", then_down=True)

        moves = [await unsure.move()]
        await until(lambda: wire.down)
        moves.append(await refused.move())

        answers = [await move.answer() for move in moves]
        assert all(answer.private for answer in answers)
        assert "can't tell yet" in answers[0].content
        assert "no move was made" in answers[1].content
        wire.mend()
        assert "no move was made" not in (await moves[0].answer()).content
        assert (await unsure.settled()).moves > before[0].moves
        assert (await refused.settled()).moves == before[1].moves

"""What a panel says is true, and where its buttons are is safe."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from bot.display.layout import Menu, Row, Style, text_of
from bot.display.table.panel import panel
from bot.display.taps import Action, Draft
from bot.tables import seating, turns
from bot.tables.choices import Preferences
from bot.tables.views import player_view
from game.cards import held, rank_counts
from game.events import Asked, Laid
from game.moves import Ask
from game.phrases import PartialAsk
from tests.support.positions import position
from tests.support.tables import ANN, BEN, ENGLISH, computers_play, game, take_turn


def turns_of_a_game(people, seed):
    table = computers_play(game(people, seed=seed))
    while table.person_to_move:
        yield table
        table = take_turn(table)


def rows(message):
    controls = [block for block in message.blocks if isinstance(block, Row | Menu)]
    return [list(row.buttons) if isinstance(row, Row) else [] for row in controls]


def sends(row):
    return any(button.enabled and button.tap.action is Action.ASK for button in row)


def assert_safe(before, tapped_row, after):
    """Whether the message is held by its top or by its bottom."""
    for place in (tapped_row, tapped_row - len(before)):
        assert not (-len(after) <= place < len(after) and sends(after[place]))


@pytest.mark.parametrize(("people", "confirm"), [*product((4, 10), (False, True))])
def test_no_tap_puts_a_button_that_sends_an_ask_under_the_finger(people, confirm):
    for table in list(turns_of_a_game(people, seed=people))[::9]:
        user_id = table.person_to_move.id
        player = player_view(seating.prefer(table, user_id, Preferences(confirm=confirm)), user_id)
        away = table.updating(table.person_to_move, timeouts=9)
        waiting = rows(panel(ENGLISH, player_view(away, user_id)))
        assert_safe(waiting, 0, rows(panel(ENGLISH, player)))

        drafts, seen = [Draft()], set()
        while drafts and len(seen) < 40:
            before = rows(
                panel(ENGLISH, player, drafts.pop(Random(len(seen)).randrange(len(drafts))))
            )
            for place, row in enumerate(before):
                for button in (b for b in row if b.enabled and b.tap.action is Action.CHOOSE):
                    draft = Draft.read(button.tap.detail)
                    if (draft, place) not in seen and button.label != "Back":
                        seen.add((draft, place))
                        drafts.append(draft)
                        assert_safe(before, place, rows(panel(ENGLISH, player, draft)))


@pytest.mark.parametrize(
    ("hand", "laid", "counts"),
    [("K 2", (), "×1 ×2 ×3"), ("K K 2", ("K",), "×1 ×2"), ("K K K 2", ("K",), "×1")],
)
def test_counts_that_cannot_succeed_are_tucked_away(hand, laid, counts):
    state = position([hand, "3", "4", "5"])._replace(sets=((), laid, (), ()))
    player = player_view(game()._replace(dealt=state), ANN.id)

    _, offered, _ = rows(panel(ENGLISH, player, Draft.read(".1.K")))

    assert " ".join(button.label for button in offered) == f"{counts} More"


def test_the_only_rank_in_a_hand_is_chosen_already():
    player = player_view(game()._replace(dealt=position(["K K", "3", "4", "5"])), ANN.id)

    labels = [[button.label for button in row] for row in rows(panel(ENGLISH, player))]

    assert "1 king from…" in text_of(panel(ENGLISH, player))
    assert labels == [["×1", "×2", "×3", "More"], ["Ben", "Cy", "Di"], ["History"]]


def test_a_kept_set_that_the_asks_have_shown_is_one_tap_away():
    table = turns.ask(game(), ANN.id, 0, Ask(2, 1, "2"))
    table = turns.ask(table, 3, table.moves, Ask(0, 1, "6"))
    table = turns.ask(table, ANN.id, table.moves, Ask(1, 3, "A"), "keep")
    table = table._replace(
        dealt=table.state._replace(hands=(table.state.hands[0], ("AS",), *table.state.hands[2:])),
    )

    labels = [b.label for row in rows(panel(ENGLISH, player_view(table, BEN.id))) for b in row]

    assert "×4" in labels


@pytest.mark.parametrize("people", [4, 10])
def test_a_player_is_green_exactly_when_their_face_up_cards_cover_the_ask(people):
    seen = Counter()
    for table in list(turns_of_a_game(people, seed=2))[::3]:
        player = player_view(table, table.person_to_move.id)
        for rank in player.legal.ranks:
            offered = rows(panel(ENGLISH, player, Draft(PartialAsk(rank=rank))))
            asks = {
                Draft.read(button.tap.detail).ask.ask: button.style is Style.GO
                for row in offered
                for button in row
                if button.tap.action is Action.ASK
            }
            most = max(player.table.proven[seat][rank] for seat in player.legal.targets)
            assert {ask.count for ask in asks} == {max(1, most)}
            assert any(asks.values()) == bool(most)
            for ask, green in asks.items():
                assert green == (player.table.proven[ask.target][rank] >= ask.count)
                assert not green or held(table.state.hands[ask.target], rank) >= ask.count
                seen[green] += 1

    assert min(seen[True], seen[False]) > 10


def test_the_recap_accounts_for_every_card_since_ones_own_last_ask():
    before, long_recaps = {}, 0
    table = computers_play(game(3, seed=4))
    for turn in range(40):
        if turn == 10:
            table = computers_play(table.updating(table.person(BEN.id), timeouts=2))
        for person in table.people:
            player = player_view(table, person.id)
            hand = Counter(
                before.get(person.id) or rank_counts(game(3, seed=4).view_for(person.id).hand)
            )
            for incident in player.recap:
                hand.update(rank_counts(incident.drawn))
                if isinstance(event := incident.event, Laid):
                    hand[event.rank] -= 4
                elif isinstance(event, Asked) and event.got:
                    hand[event.rank] += (
                        event.count if event.seat == player.own.seat else -event.count
                    )
            assert +hand == rank_counts(player.own.hand)
            long_recaps += "Taken from you" in text_of(panel(ENGLISH, player))
        mover = table.person_to_move
        before[mover.id] = rank_counts(table.view_for(mover.id).hand)
        table = take_turn(table)

    assert long_recaps

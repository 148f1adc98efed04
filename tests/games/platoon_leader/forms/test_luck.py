"""The debrief's word on each side's dice. Low is good."""

import pytest

from plcompanion.games.platoon_leader.forms.luck import Luck, luck, luck_table
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.registry.samples import tiny


# The standard deviation is 1.708 for a dr and 2.415 for a DR. Over 100 rolls, two standard errors are 0.342 and 0.483.
@pytest.mark.parametrize(
    ("dice", "rolled", "verdict"),
    [
        (2, {6: 49, 7: 51}, "lucky"),
        (2, {6: 48, 7: 52}, "as expected"),
        (2, {7: 52, 8: 48}, "as expected"),
        (2, {7: 51, 8: 49}, "unlucky"),
        (1, {3: 85, 4: 15}, "lucky"),
        (1, {3: 84, 4: 16}, "as expected"),
        (1, {3: 16, 4: 84}, "as expected"),
        (1, {3: 15, 4: 85}, "unlucky"),
    ],
)
def test_a_mean_more_than_two_standard_errors_low_is_lucky_and_high_is_unlucky(dice, rolled, verdict):
    assert Luck(dice, rolled, {}).verdict == verdict


def test_a_sides_public_and_secret_rolls_are_counted_apart_from_the_enemys():
    """The Germans roll a leader for their one platoon, a dr for promotions, then CP and ELR."""
    players = Players(tiny())
    players.roll("2.23", 6, 6)
    players.sit(AXIS).roll("3.5", 2)
    players.roll("3.6", 3)
    view = players.seat.view
    two, one = luck(view, AXIS, [view])
    assert (two.dice, two.count, two.mean, one.dice, one.count, one.mean) == (2, 3, 4, 1, 1, 6)
    table = luck_table("German", two)
    assert (table.title, table.notes) == ("German DR", ["3 rolls, mean 4.00 against 7: lucky"])
    assert (table.rows[0], table.rows[5], table.rows[-1]) == ((2, 1, "0.1"), (7, 1, "0.5"), (12, 0, "0.1"))
    assert [(each.dice, each.count) for each in luck(view, ALLIED, [view])] == [(1, 1)]

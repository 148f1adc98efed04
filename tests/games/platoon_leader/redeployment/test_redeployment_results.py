"""What a redeployment roll says, and what it leaves for 2.16."""

import pytest

from plcompanion.games.platoon_leader.state.marks import Mark
from tests.games.platoon_leader.players import AXIS, Players


@pytest.mark.parametrize(
    ("stack", "total", "reading"),
    [
        ("4-6-8", 6, "Redeploys, Replaced by 4-6-7"),
        ("4-6-8", 7, "Redeploys, Reduced to 2-4-8"),
        ("2-4-8", 8, "Eliminated"),
        ("8-0", 8, "Redeploys, wounded or killed"),
        ("2-4-8, 8-0", 7, "Redeploys, Replaced"),
        ("2-3-6, 8-0", 7, "Redeploys, Reduced or Replaced"),
    ],
)
def test_a_redeployment_roll_says_what_it_does_to_that_stack(stack, total, reading):
    assert Players().redeploy(AXIS, stack).roll("2.14", total)[0].partition(" ")[2] == reading


@pytest.mark.parametrize(("answer", "marked"), [("stays", ["German PSW 232"]), ("gone", [])])
def test_an_abandoned_vehicle_that_stays_is_remembered(answer, marked):
    players = Players().redeploy(AXIS, "PSW 232", "In No Man's Land")
    players.roll("2.14", 12)
    assert players.answer("2.16", answer).state.marked(AXIS, Mark.ABANDONED) == marked

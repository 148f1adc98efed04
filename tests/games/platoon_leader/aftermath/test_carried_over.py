"""What one RePh leaves for the next."""

import pytest

from plcompanion.games.platoon_leader.state.marks import Mark
from tests.games.platoon_leader.players import ALLIED, AXIS, Players


def test_an_encircled_unit_that_dies_redeploying_is_not_recalled():
    players = Players().answer("2.7", AXIS, "next").say({"units": "4-6-8"})
    players.roll("2.7", 2)
    players.redeploy(AXIS, "4-6-8").say("yes").roll("2.14", 12)
    assert players.state.marked(AXIS, Mark.ENCIRCLED) == []


@pytest.mark.parametrize(("tries", "left"), [("stays, or has nowhere in range", 1), ("tries to redeploy", 0)])
def test_an_isolated_unit_is_marked_once_over_an_idle_and_not_at_all_once_it_escapes(tries, left):
    players = Players().redeploy(AXIS, "4-6-8", tries="stays, or has nowhere in range").to("3.17", "read")
    players.redeploy(AXIS, "4-6-8", tries=tries).say("yes")
    if not left:
        players.roll("2.14", 3)
    assert players.state.marked(AXIS, Mark.SHORT_OF_AMMUNITION) == ["German 4-6-8"] * left


def test_a_beachhead_can_be_lost_again():
    players = Players("decision-at-safi").to("2.2").answer("3.1", "yes").sit(ALLIED)
    assert players.prices("I1")["map"] == 2
    players.to("3.17", "read").answer("3.1", "no").sit(ALLIED)
    assert "map" not in players.prices("I1")

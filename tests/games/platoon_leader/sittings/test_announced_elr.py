"""The limits of 3.6 hold at the announcement, even when a revised roll and a new one both change the ELR."""

import pytest

from plcompanion.games.registry.card_file import CardFile
from tests.games.platoon_leader.players import AXIS, Players
from tests.games.registry.samples import edited


def germans_with(elr):
    """Their ELR roll of scenario 2 has a DRM of +2, or +1 after a win."""
    text = edited("DRM -1", "DRM +1", edited("ELR: 3", f"ELR: {elr}"))
    return Players(CardFile.parse(text, "tiny.yaml").build())


@pytest.mark.parametrize(
    ("start", "total", "elr"),
    [(3, 2, 4), (4, 2, 4), (5, 2, 5), (3, 3, 3), (3, 11, 3), (5, 12, 4), (1, 12, 0), (0, 12, 0)],
)
def test_elr_rises_to_four_at_most_and_falls_to_nothing_at_least(start, total, elr):
    players = germans_with(start).answer("victory", AXIS)
    players.sit(AXIS).roll("3.6", total)
    assert players.announced(AXIS)[0] == elr


@pytest.mark.parametrize(("start", "elr"), [(1, 3), (3, 4)])
def test_two_gains_stop_at_four(start, elr):
    players = germans_with(start)
    assert players.sit(AXIS, 2).roll("3.6", 2) == ["2+2=4 no change"]
    assert players.sit(AXIS, 3).roll("3.6", 3) == ["3+0=3 up one"]
    players.correct(1, {"winner": "German"}).unlock(AXIS).answer("review-own", "new")
    assert players.announced(AXIS)[0] == elr


@pytest.mark.parametrize(("start", "elr"), [(3, 1), (1, 0)])
def test_two_losses_stop_at_nothing(start, elr):
    players = germans_with(start).answer("victory", AXIS)
    assert players.sit(AXIS).roll("3.6", 11) == ["11+1=12 no change"]
    players.buy("M3")
    assert players.sit(AXIS, 3).roll("3.6", 9) == ["9+4=13 down one"]
    players.correct(1, {"winner": "nobody"}).unlock(AXIS).answer("review-own", "new")
    assert players.announced(AXIS)[0] == elr

"""Where the campaign stands, as the table and a side see it."""

import pytest

from plcompanion.engine.basics.errors import BadInput
from plcompanion.games.platoon_leader.checklist import StepProgress, checklist
from plcompanion.games.platoon_leader.sittings.moves import reopen_sitting
from tests.games.platoon_leader.players import ALLIED, AXIS, Players


def items(players):
    prompt = players.seat.prompt
    return {item.step.id: item for item in checklist(players.seat.view, prompt and prompt.step)}


def test_a_step_is_done_passed_open_or_ahead():
    listed = items(Players(quiet=True).answer("2.2", {AXIS: "3"}).to("2.23"))
    assert [(listed[step].progress, listed[step].visitable) for step in ("2.2", "2.9", "2.23", "3.8")] == [
        (StepProgress.DONE, False),
        (StepProgress.PASSED, True),
        (StepProgress.OPEN, False),
        (StepProgress.AHEAD, False),
    ]
    assert "2.20" not in listed


def test_the_table_sees_nothing_of_a_sides_private_steps():
    players = Players().sit(AXIS).to("3.8")
    assert (items(players)["3.5"].outcome, "2.2" in items(players)) == ("16", False)
    for later in (Players.hide, lambda players: players.to("3.18")):
        listed = items(later(players))["3.5"]
        assert (listed.progress, listed.outcome) == (StepProgress.SEALED, "")


def test_the_elr_roll_is_listed_once_the_initial_scenario_is_over():
    assert "3.6" not in items(Players())
    assert "3.6" in items(Players().to("2.2"))


def test_the_recap_gives_the_last_result_once_it_is_judged_and_who_has_locked_in():
    players = Players().answer("2.2", {ALLIED: "4", AXIS: "3"})
    assert players.campaign.recap() == "After scenario 1 of 6. Next: On the table."
    players.answer("victory", AXIS).sit(ALLIED).answer("3.14")
    assert players.campaign.recap() == (
        "Before scenario 2 of 6. Scenario 1 was won by the German side (CVP suffered: Allied 4, German 3). "
        "Locked in: Allied. Next: German to buy."
    )


def test_a_sitting_can_be_reopened_only_between_its_lock_in_and_the_announcement():
    players = Players().sit(AXIS)
    for moment in (lambda: players.to("3.8"), lambda: players.to("3.18").unlock(AXIS)):
        with pytest.raises(BadInput, match="A side that has locked in"):
            reopen_sitting(moment().seat)

import pytest

from plcompanion.engine.basics.errors import BadInput, Refusal
from plcompanion.games.primosole.status import Hold, board_status
from plcompanion.games.primosole.victory_points import result
from tests.games.small_game.opponents import ALLIED, AXIS, Opponents
from tests.laptop import at_keyboard


@pytest.mark.parametrize(
    ("more", "fewer", "hold"),
    [
        (1, 0, Hold.CONTROLLED),
        (21, 5, Hold.DOMINATED),
        (20, 5, Hold.DOMINATED),
        (19, 5, Hold.INFLUENCED),
        (15, 7, Hold.INFLUENCED),
        (14, 7, Hold.INFLUENCED),
        (13, 7, Hold.CONTESTED),
        (24, 19, Hold.CONTESTED),
        (0, 0, Hold.UNCONTESTED),
        (0.5, 0, Hold.UNCONTESTED),
    ],
)
@pytest.mark.parametrize("side", [ALLIED, AXIS])
def test_a_boards_status(more, fewer, hold, side):
    status = board_status({side: more, side.enemy: fewer})
    assert (status.hold, status.side) == (hold, None if hold in (Hold.CONTESTED, Hold.UNCONTESTED) else side)


@pytest.mark.parametrize(
    ("lowest", "highest", "side", "level"),
    [
        (-999, -111, AXIS, "decisive"),
        (-110, -61, AXIS, "strategic"),
        (-60, -31, AXIS, "tactical"),
        (-30, -1, AXIS, "marginal"),
        (0, 0, None, ""),
        (1, 55, ALLIED, "marginal"),
        (56, 120, ALLIED, "tactical"),
        (121, 165, ALLIED, "strategic"),
        (166, 999, ALLIED, "decisive"),
    ],
)
def test_the_victory_chart(lowest, highest, side, level):
    assert result(lowest) == result(highest) == (side, level)


def go_to(players, stage, step):
    """By the dullest answers. Returns the steps that asked something."""
    asked = []
    while (players.view.scenario, players.step) != (stage, step):
        asked.append(players.step)
        if players.step == "wind":
            players.roll(1)
        else:
            answers = {"turn": "over", "1005.2": "no", "1026": "none", "1001.11": {}, "1001.6": {}}
            players.say(answers.get(players.step))
    return asked


def battle_at(stage, step):
    go_to(players := Opponents("primosole-bridge"), stage, step)
    return players


@pytest.mark.parametrize(
    ("stage", "turns", "moves", "redeploys"),
    [(1, 12, "British", "Axis"), (2, 15, "Axis", "British"), (3, 25, "British", "Axis")],
)
def test_each_stages_length_and_order(stage, turns, moves, redeploys):
    players = battle_at(stage, "turn")
    assert players.question.text.startswith(f"Turn 1, {moves} RPh")
    assert players.say(*["turn"] * (2 * turns - 1)).step == "turn"
    assert players.say("turn", {}).question.text.startswith(f"The {redeploys} side redeploys first")


def test_the_last_stage_has_twelve_turns_and_no_redeployment():
    assert battle_at(4, "turn").say(*["turn"] * 24).step == "1002"


def test_the_steps_between_stages():
    players, usual = battle_at(1, "1001.11"), ["1001.2", "1001.3", "1001.4", "1001.5", "1001.6"]
    assert go_to(players, 2, "wind") == ["1001.11", "1001.17", *usual, "1026"]
    go_to(players, 2, "1001.11")
    assert go_to(players, 3, "wind") == ["1001.11", "1001.17", "1005.3", *usual]


def test_each_board_gets_its_status_and_what_may_be_done_there():
    players = battle_at(1, "1001.11").say({"1NW": "0 v 1", "4NE": "21/5", "7C": "7, 15", "14N": "19 vs 24"})
    lines = {line[2:].partition(":")[0]: line for line in players.question.text.splitlines()[1:]}
    assert "Axis controlled" in lines["1NW"] and "Mobile British vehicles must leave" in lines["1NW"]
    assert "British dominated" in lines["4NE"] and "No Axis unit redeploys here" in lines["4NE"]
    assert "Axis influenced" in lines["7C"] and "British units here may only join each other" in lines["7C"]
    assert "contested. Nobody comes in" in lines["14N"]


def test_the_counts_come_from_a_position_that_is_up_to_date_and_the_broken_rally():
    players = battle_at(1, "1001.11")
    stacks = "British\n7cQ2: 2x 638, broken 638, 9-1, LMG, hero\nAxis\n7CQ4: German 468, German 248\n4NEE5: German 838"
    players.do("take-down", {"stacks": stacks})
    assert {each.key: each.default for each in players.question.fields if each.default} == {
        "7C": "3 v 1.5",
        "4NE": "0 v 1",
    }
    go_to(players, 1, "1001.4")
    assert not any(piece.states for piece in players.public.position.pieces.values())


def test_snipers_and_the_battles_own_vehicles_count_and_the_position_follows_each_step():
    players = battle_at(2, "1001.11")
    stacks = "British\n2CB2: 638, sniper, AEC I, jeep\n7CQ3: 2x 638\nAxis\n14NI9: PzKw IIIE, Stug IIIF, 2 German 468"
    players.do("take-down", {"stacks": stacks})
    counts = {each.key: each.default for each in players.question.fields if each.default}
    assert counts == {"2C": "3 v 0", "7C": "2 v 0", "14N": "0 v 4"}
    go_to(players, 2, "1001.6")
    assert len(players.public.position.of(AXIS)) == 2
    players.say({"allied": "2x 638 in 7c q3"}).roll((6, 6), (1, 1))
    assert [each.location.hex for each in players.public.position.of(ALLIED) if each.states] == ["7CQ3"]


def test_morale_checks_name_those_that_start_broken():
    players = battle_at(1, "1001.6")
    with pytest.raises(BadInput, match="no squad"):
        players.say({"allied": "9-1"})
    players.say({"allied": "2 457 in 7CQ2", "axis": "8"}).roll((4, 5), (5, 5), (5, 5))
    assert "Start the next stage broken: British 457 in 7CQ2." in players.log


def test_stragglers_come_only_to_southern_boards_that_are_their_sides_or_nobodys():
    players = battle_at(1, "1001.11").say(
        {"13SW": "1 v 0", "6SW": "1 v 2", "4C": "1 v 4", "2S": "1 v 1", "5SE": "0 v 1"}
    )
    go_to(players, 1, "1026")
    assert "places 9x Axis 4-6-8 on 4C, 5SE, 12SE," in players.say("roll").roll((4, 5)).question.text
    players = battle_at(3, "1001.11").say(dict.fromkeys(("13SW", "6SW", "4C", "2S", "5SE", "12SE"), "1 v 1"))
    assert "1026" not in go_to(players, 4, "wind")


def test_drop_boards_are_two_sealed_and_cannot_be_rewritten():
    players = battle_at(1, "set-up").unlock(ALLIED)
    with pytest.raises(BadInput, match="two different"):
        players.say({"drop 1": "7c", "drop 2": "Bd. 7C"})
    players.say({"drop 1": "7c", "drop 2": "2 c"})
    assert "Drop" not in players.question.fields[0].default
    players.seal().begin_play()
    proof = f"sealed before Stage I, code {players.code(ALLIED)}, the side's one record under SSR 1005.1"
    assert players.reveal(ALLIED, 1) == f"({proof}) Drop on boards 7C and 2C"


@pytest.mark.parametrize(("stage", "side", "latest"), [(2, AXIS, 14), (3, ALLIED, 24), (4, ALLIED, 11)])
def test_with_radio_contact_an_entry_is_delayed_or_shifted_in_secret(stage, side, latest):
    players = battle_at(stage, "1005.2").say("yes")
    assert at_keyboard(players.unlock(side.enemy).game).prompt is None
    with pytest.raises(BadInput, match=f"from 1 to {latest}"):
        players.unlock(side).say({"turn": str(latest + 1), "hex": "14NA6"})
    near, far = ("14n a6", "2S Q1") if side is AXIS else ("2s a6", "14NI1")
    with pytest.raises(Refusal, match="other end"):
        players.say({"turn": "1", "hex": far})
    at_keyboard(players.say({"turn": "1", "hex": near}).game).undo()
    players.say({"turn": str(latest), "hex": near}).seal()
    hex_name = "14NA6" if side is AXIS else "2SA6"
    assert players.step == "turn"
    assert hex_name not in players.briefing + players.question.text
    assert players.reveal(side, 1).endswith(f") Entry in turn {latest} at {hex_name}")


@pytest.mark.parametrize(
    ("blown", "allied", "axis", "verdict"),
    [(0, 173, 117, "A tactical British victory"), (1, 73, 132, "A tactical Axis victory")],
)
def test_the_victory_points_of_ssr_1002(blown, allied, axis, verdict):
    # British: one board 10, two hexes 10, 5 squads 10, 3 tanks 30, 3 HS 3, 2 leaders 10; the road 100, with the bridge.
    # Axis: three boards 30, 30 hexes 30, a squad 2, a leader 5, 3 vehicles 15; and 20 + 15, or 50 for the bridge.
    players = battle_at(4, "1002").say({"1NW": "8 v 2", "14N": "1 v 4", "15NE": "0 v 1", "3NW": "1 v 2", "2C": "5 v 5"})
    british = {"1NW stone hexes held": 2, "Road": 1, "Squads exited": 5, "Tanks": 3, "Squads, crews": 1.5, "Leaders": 2}
    own = {"1NW stone hexes left": 30, "Bridge blown": blown, "Bridge counters": 2, "Approach": 3, "Vehicles": 3}
    players.fill(british | own | {"Axis: Squads, crews": 1, "Axis: Leaders": 1})
    assert (
        players.question.text
        == f"British {allied} VP, Axis {axis} VP: a differential of {allied - axis:+}.\n{verdict}."
    )
    assert players.say(None).public.victor is (AXIS if blown else ALLIED)

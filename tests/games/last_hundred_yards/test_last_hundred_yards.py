from collections import Counter
from itertools import product

import pytest

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.steps.dice_cup import thrown
from plcompanion.games.last_hundred_yards.charts import time_lapse
from plcompanion.games.last_hundred_yards.rolls import COORDINATION
from tests.games.small_game.opponents import ALLIED, AXIS, Opponents
from tests.laptop import at_keyboard


def mission(number=1):
    return Opponents(f"lhy-{number}").begin_play()


def to_clean_up(players, die=1):
    while players.step != "time":
        players.say("on")
    return players.roll(die)


def at_minute(minutes, number=1):
    """In Clean Up."""
    players = mission(number).do("correct", {"minutes": str(minutes - 1), "reason": "test"})
    return to_clean_up(players)


def test_a_turn_has_seven_phases_and_the_first_has_no_initiative_roll():
    players = to_clean_up(mission()).say("on")
    seen = []
    for answer in (
        lambda: players.roll(1, 1),
        *[lambda: players.say("on")] * 4,
        lambda: players.roll(1),
        lambda: players.say("on"),
    ):
        seen.append(at_keyboard(players.game).prompt.step.title)
        answer()
    assert seen == [
        "Initiative",
        "Activation",
        "Fire Resolution",
        "Assault Resolution",
        "Mortar Fire Adjustment",
        "Time Lapse",
        "Clean Up",
    ]
    assert (players.public.turn, mission().step, mission().public.initiative, mission(5).public.initiative) == (
        3,
        "activation",
        AXIS,
        ALLIED,
    )


@pytest.mark.parametrize(
    ("american", "german", "winner"), [(6, 5, AXIS), (8, 5, ALLIED), (7, 5, AXIS), (8, 6, ALLIED), (10, 8, ALLIED)]
)
def test_the_holder_adds_its_drm_and_an_odd_tie_goes_to_the_axis(american, german, winner):
    assert to_clean_up(mission()).say("on").roll(american, german).public.initiative is winner


def test_a_side_that_lost_the_initiative_gets_no_drm():
    players = to_clean_up(to_clean_up(mission()).say("on").roll(10, 1)).say("on")
    assert players.roll(6, 5).public.initiative is ALLIED


@pytest.mark.parametrize(
    ("number", "die", "together"), [(1, 7, False), (1, 8, True), (1, 10, True), (5, 6, False), (5, 7, True)]
)
def test_coordination_succeeds_on_eight_and_is_tried_once_a_turn(number, die, together):
    players = mission(number).say("coordinate").roll(die)
    assert ("activate together" in players.log[-1]) is together
    assert "coordinate" not in [each.key for each in players.question.options]


def test_the_die_has_ten_equally_likely_faces():
    faces = Counter(thrown(COORDINATION, iter(pair).__next__) for pair in product(range(1, 6), range(1, 7)))
    assert faces == dict.fromkeys(((face,) for face in range(1, 11)), 3)
    assert thrown(COORDINATION, iter((6, 6, 6, 1, 1, 2)).__next__) == (2,)
    with pytest.raises(BadInput, match="1 to 10"):
        mission().say("coordinate").roll(11)


def test_a_lost_leader_returns_seven_minutes_later_and_moves_no_marker():
    players = to_clean_up(mission()).say("on").roll(1, 9).do("leader", {"side": "American", "name": "2nd"})
    assert "(2nd) returns at minute 8" in players.briefing
    assert "returns" not in to_clean_up(players, 1).question.text
    assert "The American leader (2nd) returns." in to_clean_up(players.say("on").roll(1, 9), 6).question.text
    assert (players.say("on").public.absent, players.public.differential(ALLIED)) == ([], 0)


@pytest.mark.parametrize(
    ("number", "side", "limit"),
    [(1, AXIS, 4), (1, ALLIED, 2), (3, AXIS, 3), (3, ALLIED, 1), (5, ALLIED, 4), (5, AXIS, 2)],
)
def test_a_side_loses_only_when_the_differential_passes_its_limit(number, side, limit):
    players = mission(number).say(side.enemy, *[side] * (limit + 1))
    assert [each.key for each in to_clean_up(players).question.options][:2] == ["on", "met"]
    to_clean_up(players.say("on").roll(1, 9).say(side))
    assert "on" not in [each.key for each in players.question.options]
    assert players.say("met").public.victor is side.enemy


@pytest.mark.parametrize(
    ("number", "score", "victor"),
    [
        (1, 35, AXIS),
        (1, 36, None),
        (1, 45, None),
        (3, 35, AXIS),
        (3, 45, None),
        (5, 25, ALLIED),
        (5, 26, None),
        (5, 35, None),
    ],
)
def test_the_final_score_decides_a_mission_whose_objective_is_met(number, score, victor):
    players = at_minute(score, number)
    assert players.question.options[0].key == "on"
    assert (players.say("met").public.over, players.public.victor) == (True, victor)


@pytest.mark.parametrize(("number", "score", "victor"), [(1, 46, ALLIED), (3, 46, ALLIED), (5, 36, AXIS)])
def test_too_high_a_score_ends_it_for_the_defender(number, score, victor):
    players = at_minute(score, number)
    with pytest.raises(BadInput):
        players.say("on")
    assert players.say("met").public.victor is victor


def test_the_running_score_adds_the_attackers_losses_and_takes_off_the_defenders_and_objectives():
    players = to_clean_up(mission(3), 10).say("on").roll(1, 9)
    assert players.say(AXIS, AXIS).view.final_score == 30 + 4
    assert players.say(ALLIED, ALLIED, ALLIED).view.final_score == 30 - 1
    assert players.do("objective-points", {"axis": "2"}).reopen().view.final_score == 30 - 1 - 2


@pytest.mark.parametrize(
    "text", ["1-3 2, 4-9 3, 10 5", "1–3: 2 min; 4 to 9 = 3 minutes; 0 5", "2 2 2 3 3 3 3 3 3 5", "10 5, 4-9 3, 1-3 2"]
)
def test_the_time_lapse_table_as_people_type_it(text):
    assert time_lapse(text) == (2, 2, 2, 3, 3, 3, 3, 3, 3, 5)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [("1-3 2, 5-10 3", "roll of 4"), ("1-5 2, 5-10 3", "5 is in two rows"), ("quick", "not a row")],
)
def test_a_time_lapse_table_must_give_each_roll_one_result(text, complaint):
    with pytest.raises(BadInput, match=complaint):
        time_lapse(text)

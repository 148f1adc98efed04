from fractions import Fraction

import pytest

from plcompanion.asl.squad_leader import INFANTRY_FIRE
from plcompanion.engine.basics.errors import BadInput
from tests.games.small_game.opponents import Opponents
from tests.laptop import at_keyboard

PRINTED = """
K K K K K K K K K K K
1 K K K K K K K K K K
1 1 2 K K K K K K K K
M 1 1 2 2 3 K K K K K
- M 1 1 2 2 3 4 K K K
- - M 1 1 2 2 3 4 K K
- - - M 1 1 2 2 3 4 K
- - - - M 1 1 2 2 3 4
- - - - - M 1 1 2 2 3
- - - - - - M 1 1 2 2
- - - - - - - M 1 1 2
- - - - - - - - M 1 1
- - - - - - - - - M 1
- - - - - - - - - - M
- - - - - - - - - - -
""".replace("K", "KIA")


def test_every_cell_of_the_infantry_fire_table():
    assert list(INFANTRY_FIRE) == [1, 2, 4, 6, 8, 12, 16, 20, 24, 30, 36]
    for roll, row in enumerate(PRINTED.strip().splitlines(), start=1):
        assert [table.result(roll) for table in INFANTRY_FIRE.values()] == row.replace("-", "none").split()


def test_the_table_command_gives_its_odds(run):
    lines = run("table", "ift", "--column", "8", "--drm", "-2", "--json").json
    assert sum(each["chance"] for each in lines if each["result"] == "KIA") == pytest.approx(Fraction(10, 36))


def in_play(step):
    players = Opponents("king-of-the-hills", choose_sides=False).begin_play()
    at_keyboard(players.game).begin(step)
    return players


@pytest.mark.parametrize(
    ("attack", "column", "drm"),
    [
        ({"Firepower": 11}, 8, 0),
        ({"Firepower": 8, "Point blank": "yes", "Target": "stone building", "Leadership": -2}, 16, 1),
        ({"Firepower": 12, "Long range": "yes", "Firer moved": "yes", "Target": "moving in the open"}, 2, -2),
        ({"Firepower": 90, "Area": "yes", "Hexside": "stone wall", "Bore": "yes"}, 36, 0),
    ],
)
def test_an_attack_finds_its_column_and_drm(attack, column, drm):
    (roll,) = in_play("fire").fill(attack).question.rolls
    assert (roll.table, sum(each.value for each in roll.modifiers)) == (INFANTRY_FIRE[column], drm)


def test_less_than_one_firepower_has_no_column():
    with pytest.raises(BadInput, match="less than 1 FP"):
        in_play("fire").fill({"Firepower": 1, "Long range": "yes"})


def test_the_close_combat_table_is_typed_once_and_odds_round_down():
    players = in_play("close-combat")
    with pytest.raises(BadInput, match="must rise"):
        players.say({"table": "1-2 5, 1-1 3"})
    players.say({"table": "1-2 3; 1-1: 5, 3-2 6, 4+-1 9"}).fill({"Attacker's": 11, "Defender's": 4}).roll((3, 3))
    assert "CC at 3-2, kill number 6" in players.log[-1]
    assert "→ eliminated" in players.log[-1]
    at_keyboard(players.game).begin("close-combat")
    assert "CC at 1-2" in players.fill({"Attacker's": 1, "Defender's": 9}).roll((2, 2)).log[-1]
    assert "no effect" in players.log[-1]


def test_an_asl_scenario_is_offered_neither_table():
    players = Opponents("cassino-6").begin_play()
    assert not {"Fire attack", "Close Combat"} & {each.label for each in players.question.options}
    assert "ift" not in players.game.tables()

from fractions import Fraction

from plcompanion.engine.basics.dice import DiceTable
from plcompanion.engine.basics.odds import odds, row_chances
from plcompanion.engine.questions.rolls import Roll

MORALE_CHECK = DiceTable("MC", "A10.1", 2, ((6, "passes"), (7, "pinned"), (8, "breaks")))


def in_36ths(outcomes):
    return [(each.outcome, each.totals_text(), each.chance * 36) for each in outcomes]


def test_a_drm_shifts_the_totals_that_give_each_outcome():
    assert in_36ths(odds(MORALE_CHECK, 0)) == [("passes", "2-6", 15), ("pinned", "7", 6), ("breaks", "8-12", 15)]
    assert in_36ths(odds(MORALE_CHECK, 2)) == [("passes", "2-4", 6), ("pinned", "5", 4), ("breaks", "6-12", 26)]


def test_an_original_2_keeps_its_result_under_any_drm():
    roll = Roll("mc", "A squad", MORALE_CHECK, on_two="passes")
    assert in_36ths(odds(MORALE_CHECK, 9)) == [("breaks", "2-12", 36)]
    assert in_36ths(odds(MORALE_CHECK, 9, roll.reading)) == [("passes", "2", 1), ("breaks", "3-12", 35)]


def test_rows_with_one_result_are_one_outcome_but_each_has_its_own_chance():
    wind = DiceTable("Wind", "", 1, ((1, "calm"), (3, "mild"), (4, "calm")))
    calm, mild = odds(wind, 0)
    assert (calm.totals_text(), calm.totals_text(-1, roomy=True)) == ("1,4-6", "0, 3 to 5")
    assert (calm.chance, mild.chance) == (Fraction(4, 6), Fraction(2, 6))
    assert row_chances(wind, 1) == {"2-3": Fraction(2, 6), "≥4": Fraction(4, 6)}

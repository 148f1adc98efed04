"""Dice are kept once seen, and the players may change a DRM with a reason."""

from dataclasses import replace

import pytest

from plcompanion.engine.basics.dice import DiceTable, Modifier, at_most, in_force
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.journal.common_facts import RollReviewed, RollsWithdrawn, Stake
from plcompanion.engine.journal.entries import Role
from plcompanion.engine.questions.base import Notice
from plcompanion.engine.questions.rolls import Roll, Throw, made_for
from plcompanion.engine.steps.step import roll_all, roll_one
from tests.engine.orchard import ALLIED, AXIS, CROP, Said, Table, ask, rest, step
from tests.laptop import at_keyboard

FROST, DUNG, BEES = Modifier(-2, "frost", "frost"), Modifier(1, "dung", "dung"), Modifier(3, "bees")
HARVEST = Roll("crop", "Figs", CROP, (FROST, DUNG), AXIS)


def rolling(roll=HARVEST, **traits):
    @step("roll", "Roll", **traits)
    def script(view):
        outcome = yield from roll_one("Roll it.", roll)
        yield Notice("result", (outcome.original, outcome.result, outcome.reading))
        return ""

    return script


def trees(key="trees", **traits):
    """The players name some trees, such as "fig" or "fig+pear sloe", and each word has one roll."""

    @step("trees", "Trees", **traits)
    def script(view):
        for turn in range(9):
            groups = enumerate((yield from ask(key)).split())
            rolls = [Roll(str(n), each, CROP, made_for=made_for("crop", AXIS, *each.split("+"))) for n, each in groups]
            yield from roll_all(f"turn {turn}", "", rolls)

    return script


def draw(table):
    return at_keyboard(table.game).draw(table.question.rolls)


def throw(table):
    dice = draw(table)
    table.answer([Throw(each) for each in dice])
    return dice


def test_the_apps_dice_are_saved_once_and_met_again_after_a_restart_or_an_undo():
    table = Table(rolling())
    assert (table.question.key, table.question.text) == ("crop", "Roll it.")
    assert draw(table) == draw(table.restart()) == throw(table) == draw(table.undo()) == [(1, 2)]
    assert [entry.role for entry in table.entries()].count(Role.DICE) == 1


def test_dice_that_could_not_be_saved_are_not_shown():
    table = Table(rolling())
    before, table.disk_full = table.picture(), True
    with pytest.raises(OSError, match="full"):
        draw(table)
    assert table.picture() == before


def test_the_record_says_whose_dice_they_were_whatever_the_answer_claims():
    table = Table(rolling())
    throw(table)
    assert table.public.rolls[0].words(None) == "Figs: [1][2] 3-1 = 2 → 1 baskets (-2 frost; +1 dung; the app's dice)"
    table = Table(rolling()).answer([Throw((6, 5), by_app=True)])
    assert table.public.rolls[0].words(None) == "Figs: [6][5] 11-1 = 10 → 3 baskets (-2 frost; +1 dung; own dice)"
    assert throw(table.undo()) == [(6, 5)]
    assert (table.public.rolls[0].by_app, table.public.amendments) == (False, [])


def test_typing_over_dice_is_an_amendment_that_names_the_first_ones():
    table = Table(rolling())
    draw(table)
    table.answer([Throw((3, 3))]).undo().answer([Throw((6, 6))])
    assert table.public.amendments == [(1, "Retyped Figs: 1 2 became 6 6.")]
    assert (table.public.rolls[0].by_app, table.public.rolls[0].words(None)[-21:]) == (False, "retyped, from [1][2])")
    assert draw(table.undo()) == [(6, 6)]
    assert table.answer([Throw((1, 2))]).public.amendments == []


def test_a_sides_dice_and_its_retyping_stay_in_its_own_journal():
    table = Table(rest, rolling(private=True))
    public = table.entries()
    draw(table.unlock(AXIS))
    table.answer([Throw((6, 6))])
    assert (table.entries(), at_keyboard(table.game).view.public.amendments, table.secrets.amendments) == (
        public,
        [],
        [],
    )
    assert draw(table.unlock(ALLIED)) == [(3, 4)]


def test_an_on_demand_step_has_new_dice_each_time_that_it_is_finished():
    table = Table(rest, rolling(on_demand=True))
    assert draw(table.begin("roll")) == throw(table.begin("roll")) == [(1, 2)]
    assert draw(table.answer().begin("roll")) == [(3, 4)]


def test_an_on_demand_step_brings_no_new_dice_to_the_step_beneath():
    table = Table(rolling(), step("aside", "Aside", on_demand=True)(lambda view: ask()))
    assert draw(table) == draw(table.begin("aside").type("a"))


def test_a_roll_that_changes_its_number_of_dice_has_new_ones():
    table = Table(rolling())
    draw(table)
    assert draw(table.restart(rolling(replace(HARVEST, table=replace(CROP, dice=1))))) == [(3,)]


def test_naming_another_unit_in_the_same_place_brings_no_new_dice():
    table = Table(trees())
    assert draw(table.type("fig")) == draw(table.undo().type("pear")) == [(1, 2)]


def test_naming_the_same_unit_in_another_place_brings_no_new_dice():
    table = Table(trees())
    assert draw(table.type("fig pear")) == [(1, 2), (3, 4)]
    assert draw(table.undo().type("pear fig")) == [(3, 4), (1, 2)]
    assert draw(table.undo().type("", "pear")) == [(3, 4)]


def test_each_unit_of_one_name_has_its_own_dice_in_one_batch_or_in_two():
    table = Table(trees())
    assert throw(table.type("fig fig")) == [(1, 2), (3, 4)]
    assert throw(table.type("fig")) == [(5, 6)]
    table.undo().undo().undo().undo()
    assert [*throw(table.type("fig")), *throw(table.type("fig fig"))] == [(1, 2), (3, 4), (5, 6)]


def test_a_unit_that_joins_a_group_keeps_the_dice_that_it_met_alone():
    table = Table(trees())
    draw(table.type("fig pear"))
    assert draw(table.undo().type("pear+fig+sloe")) == [(1, 2)]
    assert draw(table.undo().type("", "pear sloe")) == [(3, 4), (1, 2)]


def test_a_withdrawn_roll_that_comes_back_meets_its_old_dice():
    table = Table(trees())
    throw(table.type("fig fig"))
    (fig,) = made_for("crop", AXIS, "fig")
    assert draw(table.record(RollsWithdrawn(fig, 1), RollsWithdrawn(fig, 2)).type("fig")) == [(3, 4)]


def test_a_step_that_is_taken_up_again_does_not_give_old_dice_to_a_new_unit():
    table = Table(trees(in_rounds=True))
    throw(table.type("fig"))
    assert throw(table.restart(trees("second", in_rounds=True)).type("pear")) == [(3, 4)]
    assert throw(table.restart(trees("third", in_rounds=True)).type("sloe")) == [(5, 6)]


def test_a_step_that_starts_again_keeps_its_dice():
    table = Table(trees())
    throw(table.type("fig"))
    assert draw(table.restart(trees("second")).type("pear")) == [(1, 2)]


def test_dice_are_kept_again_with_each_new_stake():
    @step("bet", "Bet")
    def bet(view):
        yield from roll_all("bet", "", [HARVEST], Stake(tuple(view.public.said), f"{len(view.journal.entries)}"))

    table = Table(bet)
    assert draw(table) == draw(table.restart()) == draw(table.record(Said("fig")))
    seen = [entry.facts[0] for entry in table.entries() if entry.role is Role.DICE]
    assert [(each.subject, each.stake.keys, each.by_app) for each in seen] == [
        ("Figs", (), True),
        ("Figs", ("fig",), True),
    ]


def test_a_drm_can_be_added_or_struck_with_a_reason():
    table = Table(rolling()).answer([Throw((2, 2), (BEES,), (FROST,), "mild night")])
    assert table.question.text == table.restart().question.text == (4, 2, "2 baskets")
    (roll,) = table.public.rolls
    assert (roll.key, roll.table, roll.side, roll.drm, roll.final, roll.result) == ("crop", "Crop", AXIS, 4, 8, None)
    assert roll.words(None).endswith("(+1 dung; +3 agreed: bees; struck -2 frost; own dice)")
    assert [text for _, text in table.public.amendments] == [
        "Figs: added +3. Reason: bees",
        "Figs: struck -2 frost. Reason: mild night",
    ]


def test_a_struck_drm_stays_struck_when_it_is_reworded():
    table = Table(rolling()).answer([Throw((2, 2), struck=(FROST,), reason="mild")])
    table.restart(rolling(replace(HARVEST, modifiers=(replace(FROST, reason="cold"), DUNG))))
    assert table.question.text == (4, 2, "2 baskets")


@pytest.mark.parametrize(
    ("throws", "complaint"),
    [
        ([], "Every roll"),
        ([Throw((1, 2))] * 2, "Every roll"),
        ([Throw((3,))], "a DR"),
        ([Throw((0, 1))], "1 to 6"),
        ([Throw((7, 1))], "1 to 6"),
        ([Throw((1, 2), struck=(BEES,), reason="none here")], "Only a DRM of this roll"),
        ([Throw((1, 2), struck=(FROST,))], "Give a reason"),
        ([Throw((1, 2), agreed=(Modifier(1, " "),))], "Give a reason"),
    ],
)
def test_a_bad_throw_is_refused_and_its_dice_are_not_kept(throws, complaint):
    table = Table(rolling())
    before = table.picture()
    with pytest.raises(BadInput, match=complaint):
        table.answer(throws)
    assert table.picture() == before


@pytest.mark.parametrize(("frost", "drm"), [(-2, 3), (-3, 0)])
def test_a_roll_read_again_keeps_a_struck_drm_only_at_the_same_value(frost, drm):
    table = Table(rolling(replace(HARVEST, revisable_in=4))).answer([Throw((2, 2), struck=(FROST,), reason="mild")])
    assert table.public.revisable[4, "crop"].result == 2
    table.record(RollReviewed(4, "crop", (Modifier(frost, "cold", "frost"), BEES), "plenty", 9, "It stands."))
    roll = table.public.revisable[4, "crop"]
    assert (roll.drm, roll.reading, roll.result, table.public.reviewed) == (drm, "plenty", 9, {4})


def test_an_original_roll_can_bring_more_than_its_row():
    roll = replace(HARVEST, on_two=0, aside=(12, " and a wasp"))
    assert [roll.reading(total, 2) for total in (2, 3, 10, 12)] == [
        "0 baskets",
        "2 baskets",
        "3 baskets",
        "3 baskets and a wasp",
    ]


def test_a_table_is_open_at_both_ends_and_labels_each_row():
    table = DiceTable("Wind", "", 1, ((1, "calm"), (2, "light"), (5, "fresh"), (6, "gale")))
    assert [(table.result(final), table.span(final)) for final in (-3, 1, 2, 3, 5, 6, 9)] == [
        *[("calm", "≤1")] * 2,
        ("light", "2"),
        *[("fresh", "3-5")] * 2,
        *[("gale", "≥6")] * 2,
    ]
    assert [(line.roll, line.final, line.result) for line in table.lines(-2)[2:4]] == [(3, 1, "calm"), (4, 2, "light")]


def test_a_check_passes_at_its_number_and_fails_above_it():
    check = at_most("Climb", "R2", 2, 7, "up", "down")
    assert [(check.reading(final), check.span(final)) for final in (7, 8)] == [("up", "≤7"), ("down", "≥8")]
    assert (check.title, check.rule, sum(line.chance for line in check.lines() if line.result) * 36) == (
        "Climb",
        "R2",
        21,
    )


def test_a_modifier_of_nothing_is_not_listed():
    assert in_force(FROST, Modifier(0, "calm")) == (FROST,)

"""The table names only a kind of counter. Which of its own does the side's list take?"""

from itertools import combinations

import pytest

from plcompanion.asl.counters import Whereabouts
from plcompanion.battle.casualties.model import Loss
from plcompanion.games.platoon_leader.facts.counters import Exchanged, Lost, Marked, Unmarked
from plcompanion.games.platoon_leader.own_list.choosing import stock_of
from plcompanion.games.platoon_leader.state.forces import Box, Unit
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.platoon_leader.state.public import PublicState
from plcompanion.games.platoon_leader.state.side import SideState
from tests.games.platoon_leader.players import AXIS, Players

SQUAD, HALF = "German 4-6-7", "German 2-4-7"
NEAREST_THE_FIGHTING_FIRST = (Box.ON_MAP, Box.SET_UP, Box.ENTERING)


def unit(name, *marks, box=Box.ON_MAP, label=SQUAD, place=""):
    return Unit(name, label, "1:I1#1", box, where=Whereabouts(hex=place), marks=set(marks))


def after(event, *units):
    secrets = SideState(side=AXIS)
    for each in units:
        secrets.forces.add(each)
    for fact in event.settle(secrets):
        fact.apply(secrets, PublicState())
    return secrets.forces


def taken(loss, *units):
    return [each.id for each in after(Lost(AXIS, loss), *units).in_boxes(Box.ELIMINATED)]


@pytest.mark.parametrize(("nearer", "further"), list(combinations(NEAREST_THE_FIGHTING_FIRST, 2)))
def test_a_loss_takes_the_counter_nearest_the_fighting(nearer, further):
    assert taken(Loss(2, (SQUAD,)), unit("further", Mark.WOUNDED, box=further), unit("nearer", box=nearer)) == [
        "nearer"
    ]


@pytest.mark.parametrize("box", [Box.HIP, Box.CLOAKED, Box.OFF_MAP, Box.EXITED])
@pytest.mark.parametrize(
    "event",
    [
        Lost(AXIS, Loss(2, (SQUAD,))),
        Exchanged(AXIS, (SQUAD,), (HALF,), "Reduced"),
        Marked(AXIS, (SQUAD,), Mark.FANATIC),
    ],
)
def test_no_public_event_changes_a_counter_that_is_out_of_sight(event, box):
    forces = after(event, unit("unseen", box=box, place="2F4"))
    assert (forces.units["unseen"], len(forces.strangers)) == (unit("unseen", box=box, place="2F4"), 1)


def test_a_loss_never_takes_a_counter_already_lost_or_of_another_kind():
    units = unit("dead", box=Box.ELIMINATED), unit("half", label=HALF)
    forces = after(Lost(AXIS, Loss(2, (SQUAD,))), *units)
    assert ([each.box for each in units], forces.unmatched) == ([Box.ELIMINATED, Box.ON_MAP], [SQUAD])


@pytest.mark.parametrize("mark", [Mark.WOUNDED, Mark.HEROIC, Mark.IMMOBILE, Mark.REVEALED, Mark.EMPLACED])
def test_a_loss_takes_the_counter_that_the_table_has_noted(mark):
    assert taken(Loss(2, (SQUAD,)), unit("plain"), unit("noted", mark)) == ["noted"]


def test_a_loss_that_is_called_other_spares_the_noted_counter_if_the_list_has_another():
    other = Loss(2, (SQUAD,), others=(SQUAD,))
    assert taken(other, unit("noted", Mark.WOUNDED), unit("plain", box=Box.ENTERING)) == ["plain"]
    assert taken(other, unit("noted", Mark.WOUNDED)) == ["noted"]


def test_of_two_lost_only_the_one_called_other_is_another():
    units = unit("noted", Mark.WOUNDED), unit("also noted", Mark.WOUNDED), unit("plain"), unit("also plain")
    assert taken(Loss(2, (SQUAD, SQUAD), others=(SQUAD,)), *units) == ["noted", "plain"]


@pytest.mark.parametrize("mark", [Mark.FANATIC, Mark.ENGINEERS, Mark.ENCIRCLED, Mark.ABANDONED])
def test_a_loss_spares_a_counter_with_any_other_mark_while_it_can(mark):
    assert taken(Loss(2, (SQUAD,)), unit("marked", mark), unit("plain")) == ["plain"]
    assert taken(Loss(4, (SQUAD, SQUAD)), unit("marked", mark), unit("plain")) == ["marked", "plain"]


def test_only_as_many_hulks_go_as_were_called_abandoned():
    def fleet():
        return unit("manned"), unit("hulk", Mark.ABANDONED), unit("second hulk", Mark.ABANDONED)

    assert taken(Loss(3, (SQUAD,), abandoned=(SQUAD,)), *fleet()) == ["hulk"]
    assert taken(Loss(8, (SQUAD, SQUAD), abandoned=(SQUAD,)), *fleet()) == ["manned", "hulk"]


@pytest.mark.parametrize(("other", "changed"), [(False, "noted"), (True, "plain")])
def test_an_exchange_follows_the_same_order(other, changed):
    units = unit("hidden", box=Box.HIP), unit("plain"), unit("noted", Mark.WOUNDED)
    forces = after(Exchanged(AXIS, (SQUAD,), (HALF,), "Reduced", other), *units)
    assert [each.id for each in forces.called(HALF)] == [changed]


def test_what_comes_in_exchange_keeps_the_place_and_marks_of_what_went():
    forces = after(Exchanged(AXIS, (SQUAD,), (HALF, HALF), "Replaced"), unit("a", Mark.FANATIC, place="11F4"))
    assert [(each.label, each.hex, each.marks) for each in forces.units.values()] == [
        (HALF, "11F4", {Mark.FANATIC})
    ] * 2


def test_an_exchange_takes_each_counter_once_and_notes_any_that_the_list_lacks():
    forces = after(Exchanged(AXIS, (HALF, HALF), (SQUAD,), "Recombined"), unit("a", label=HALF))
    assert ([each.label for each in forces.units.values()], forces.unmatched) == ([SQUAD], [HALF])


def test_a_mark_goes_on_a_counter_that_lacks_it_and_comes_off_one_that_has_it():
    units = unit("a", Mark.WOUNDED), unit("b", Mark.FANATIC), unit("c", box=Box.HIP)
    after(Marked(AXIS, (SQUAD,), Mark.WOUNDED), *units)
    assert [each.marks for each in units] == [{Mark.WOUNDED}, {Mark.WOUNDED, Mark.FANATIC}, set()]
    after(Unmarked(AXIS, SQUAD, Mark.FANATIC), *units)
    assert [each.marks for each in units] == [{Mark.WOUNDED}, {Mark.WOUNDED}, set()]


@pytest.mark.parametrize("noted", [unit("noted", Mark.FANATIC), unit("noted", place="11F4")])
def test_a_stock_take_that_finds_too_few_keeps_the_counter_with_a_note(noted):
    forces = after(Lost(AXIS, Loss()), unit("plain"), noted)
    assert stock_of(forces, {SQUAD: 1}) == {"noted": SQUAD}


def test_a_stock_take_leaves_hidden_counters_alone():
    forces = after(Lost(AXIS, Loss()), unit("plain"), unit("hidden", box=Box.HIP))
    assert stock_of(forces, {SQUAD: 0}) == {"hidden": SQUAD}


@pytest.mark.parametrize(("loss", "marks"), [("wounded 8-1", []), ("other 8-1", ["German 8-1"])])
def test_the_table_and_the_side_agree_on_whether_the_wounded_leader_was_lost(loss, marks):
    players = Players().answer("2.201", {AXIS: "8-1"})
    players.roll("2.201", 1)
    players.attack(AXIS).answer("2.2", {AXIS: loss})
    assert players.state.marked(AXIS, Mark.WOUNDED) == marks
    if marks:
        players.roll("2.201", 1)
    standing = players.sit(AXIS).secrets.forces.in_boxes(Box.ON_MAP)
    assert [each.label for each in standing if Mark.WOUNDED in each.marks] == marks

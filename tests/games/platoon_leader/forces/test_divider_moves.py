"""Where the Divider lets a counter go, by what was paid for it (3.9 to 3.92, 3.18)."""

import pytest

from plcompanion.engine.basics.errors import Refusal
from plcompanion.games.platoon_leader.state.forces import LOST, Box
from plcompanion.games.platoon_leader.state.marks import Mark
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.registry.samples import tiny


def unit_of(players, label):
    return [unit for unit in players.secrets.forces.units.values() if unit.label == label][-1]


def allowed(players, label):
    """The other boxes that a counter may be moved to. HIP has its own price."""
    unit, boxes = unit_of(players, label), set()
    for box in set(Box) - {unit.box, Box.HIP}:
        try:
            players.do("move", {"box": box}, unit.id)
        except Refusal:
            continue
        boxes.add(box)
        players.seat.undo()
    players.seat.abandon()
    return boxes


def bought(order, side=AXIS):
    players = Players(tiny()).sit(side)
    players.buy(order)
    return players.to("3.14")


@pytest.mark.parametrize(
    ("order", "starts_in", "boxes"),
    [
        ("I2", Box.ENTERING, set()),
        ("I2 map", Box.SET_UP, {Box.ENTERING}),
        ("I2 near", Box.SET_UP, {Box.ENTERING}),
        ("I2 reserve", Box.CLOAKED, {Box.OFF_MAP}),
    ],
)
def test_a_new_rg_goes_only_where_its_price_allows(order, starts_in, boxes):
    players = bought(order)
    assert (unit_of(players, "German PSK").box, allowed(players, "German PSK")) == (starts_in, {*boxes, *LOST})


@pytest.mark.parametrize("box", [Box.CLOAKED, Box.OFF_MAP])
@pytest.mark.parametrize("label", ["German PSK", "German HMG"])
def test_only_a_reserve_is_cloaked_or_held_off_map_even_in_play(label, box):
    players = bought("I2").to("battle").unlock(AXIS)
    with pytest.raises(Refusal, match="Only an RG bought In Reserve"):
        players.do("move", {"box": box}, unit_of(players, label).id)


def test_a_reserve_cannot_be_cloaked_by_a_side_with_no_set_up_area():
    players = bought("I1 reserve", ALLIED)
    unit = unit_of(players, "American MMG")
    assert unit.box is Box.OFF_MAP
    with pytest.raises(Refusal, match="hold it off map"):
        players.do("move", {"box": Box.CLOAKED}, unit.id)


def test_a_reserve_that_was_held_off_map_may_be_cloaked_again_under_a_letter():
    players = bought("I2 reserve")
    unit = unit_of(players, "German PSK").id
    assert players.do("move", {"box": Box.OFF_MAP}, unit).secrets.forces.units[unit].letter == ""
    moved = players.do("move", {"box": Box.CLOAKED, "letter": "C"}, unit).secrets.forces.units[unit]
    assert (moved.box, moved.letter) == (Box.CLOAKED, "C")


def test_in_play_a_reserve_may_be_put_on_the_map():
    assert Box.ON_MAP in allowed(bought("I2 reserve").to("battle").unlock(AXIS), "German PSK")


def test_a_survivor_stays_on_the_map_unless_it_left_by_a_friendly_edge():
    players = Players(tiny()).sit(AXIS, 2).to("3.8")
    assert allowed(players, "German HMG") == {Box.EXITED, *LOST}
    players.do("move", {"box": Box.EXITED}, unit_of(players, "German HMG").id)
    assert allowed(players, "German HMG") == {Box.ENTERING, Box.ON_MAP, *LOST}


def test_a_hex_is_kept_on_the_map_and_forgotten_off_it():
    players = Players().sit(ALLIED, 2).to("3.8")
    gun, squad = unit_of(players, "N.Z. MMG").id, unit_of(players, "N.Z. 4-5-7").id

    def hexes():
        return [players.secrets.forces.units[each].hex for each in (gun, squad)]

    players.do("move", {"hex": "11F4"}, gun).do("move", {}, gun, squad)
    assert hexes() == ["11F4", ""]
    players.do("move", {"hex": "11G5"}, gun, squad).do("move", {"box": Box.EXITED}, gun)
    assert hexes() == ["", "11G5"]


def test_a_mark_is_offered_only_to_one_counter_that_can_bear_it():
    players = Players(tiny()).sit(AXIS, 2).to("3.8")

    def offered(*labels):
        players.seat.begin("move", *(unit_of(players, f"German {each}").id for each in labels))
        return {field.key for field in players.question.fields} & set(Mark)

    infantry = {Mark.SHORT_OF_AMMUNITION, Mark.ENCIRCLED, Mark.FANATIC}
    assert (offered("4-6-7"), offered("8-1")) == ({*infantry, Mark.ENGINEERS}, {*infantry, Mark.WOUNDED})
    assert offered("HMG") == offered("4-6-7", "8-1") == set()
    leader = unit_of(players, "German 8-1").id
    players.do("move", {Mark.WOUNDED: "yes"}, leader).do("move", {}, leader)
    assert unit_of(players.do("move", {}, leader, unit_of(players, "German HMG").id), "German 8-1").marks == {
        Mark.WOUNDED
    }

"""After any battle, the owner's editor has what he told the app, and his list ends with what he has."""

import os
from collections import Counter as Tally
from dataclasses import dataclass
from random import Random

import pytest

from plcompanion.battle.hidden.own_text import OwnReader
from plcompanion.games.platoon_leader.state.forces import Box
from tests.games.platoon_leader.players import ALLIED, Players
from tests.games.platoon_leader.position.scene import tally

BATTLES = int(os.environ.get("PLCOMPANION_BATTLES", "30"))
HALVES = {"6-4-8": "2-4-8", "5-3-8": "2-3-8"}
FORCE = ["6-4-8"] * 8 + ["5-3-8"] * 4 + ["2-4-8"] * 3 + ["9-0"] * 3


@dataclass
class Unit:
    hex: str
    level: str
    cover: str
    names: list
    """What it is now: nothing, a counter, or two HS."""
    is_out: bool = False
    was_hit: bool = False
    has_moved: bool = False

    @property
    def line(self):
        return f"{self.hex}{self.level}: {'' if self.is_out else self.cover}{', '.join(self.names)}"


def set_up(chance):
    """One or two to a hex. The first two stand in the open, so that there is always a position."""
    hexes = chance.sample([f"32{row}{number}" for row in "BDFHJLNPRTVXZ" for number in range(1, 10)], len(FORCE))
    names, force = chance.sample(FORCE, len(FORCE)), []
    while names:
        place = hexes.pop(), chance.choice(("", " level 1")), chance.choice(("", "?: ", "HIP: ")) if force else ""
        force += [Unit(*place, [names.pop()]) for _ in range(min(len(names), chance.randint(1, 2) if force else 2))]
    return force


def fates_of(name):
    fates = {"": []}
    if name in HALVES:
        fates |= {"reduced": [HALVES[name]], "deployed": [HALVES[name]] * 2}
    if name == "5-3-8":
        fates["hardened"] = ["6-4-8"]
    return list(fates.items())


def fought(chance, *, with_hexes, moving=False):
    """The Finns have also bought an Anti-Tank Section, whose two HS never enter."""
    force, elsewhere = set_up(chance), [f"10{row}5" for row in "BDFHJLNPRTVX"]
    players = Players("frozen-hell", quiet=True).sit(ALLIED)
    players.buy("I4")
    players.to("3.18").unlock(ALLIED).seat.begin("lay-out")
    players.say({"stacks": "\n".join(unit.line for unit in force)}, overrule="Leaders stand with any RG.")
    players.say("seal").hide().to("battle")
    hit = chance.sample(force[2:], 8)
    for unit in (unit for unit in (*hit, *chance.sample(hit, 4)) if len(unit.names) == 1):
        if unit.cover and not unit.is_out and chance.random() < 0.4:
            players.unlock(ALLIED)
            number = next(record.number for record in players.secrets.hidden.values() if record.hex == unit.hex)
            players.do("reveal", None, str(number)).hide()
        for other in force:
            other.is_out |= other.hex == unit.hex
        (name,), unit.was_hit = unit.names, True
        event, unit.names = chance.choice(fates_of(name))
        unit.has_moved |= moving and chance.random() < 0.5
        place = elsewhere.pop() if unit.has_moved else unit.hex
        tally(players, ALLIED, f"{name} in {place} {event}" if with_hexes else f"{name} {event}")
    for unit in force:
        unit.is_out |= unit.cover == "?: "
    players.answer("2.2", {}).unlock(ALLIED).seat.begin("account")
    if players.question.key == "came out":
        tick_what_came_out(players, force, chance, marks_losses=moving)
    else:
        players.say()
    return players, [unit for unit in force if unit.names]


def tick_what_came_out(players, force, chance, *, marks_losses):
    out, alive = {unit.hex for unit in force if unit.is_out}, {unit.hex for unit in force if unit.names}
    lines = (option for option in players.question.options if option.key in players.question.further)
    keys = {option.label.split(":")[0].split(",")[0]: option.key for option in lines}
    lost = {place for place in keys if marks_losses and place not in alive and chance.random() < 0.5}
    players.say([key + " lost" * (place in lost) for place, key in keys.items() if place in out])
    while players.question.key.startswith("counted"):
        players.say("yes")


def placed(force):
    return Tally((unit.hex, bool(unit.level), name) for unit in force for name in unit.names)


def listed(players):
    placings = OwnReader(players.seat.view).read(players.editor_text())
    pieces = ((line.place.location, piece.counter) for line in placings if line.place for piece in line.stack.pieces)
    return Tally((at.hex, bool(at.level), counter.label.split()[1]) for at, counter in pieces)


def in_halves(names):
    """Since HS Recombine at 2.21."""
    return sum(2 if name in HALVES else name in HALVES.values() for name in names)


def check_the_list(players, force):
    pieces = players.hide().state.position.of(ALLIED)
    shown = Tally((piece.location.hex, bool(piece.location.level), piece.label.split()[1]) for piece in pieces)
    assert shown == placed(unit for unit in force if unit.is_out or not unit.cover)
    players.sit(ALLIED)
    while players.step != "3.5":
        question = players.question
        if question.key == "absent":
            players.say([option.key for option in question.options if "Anti-Tank" in option.label])
        elif players.step == "which-counter":  # Of two that have Recombined since.
            players.go_on()
        else:
            assert question.key in ("unplaced", "on map"), question.text
            players.say("there") if question.key == "unplaced" else players.go_on()
    on_the_list = (unit.label.split()[1] for unit in players.secrets.forces.in_boxes(Box.ON_MAP, Box.HIP))
    assert in_halves(on_the_list) == in_halves(name for unit in force for name in unit.names)
    assert players.units(Box.ENTERING).count("Finnish 2-4-8") == 2


def retyped(players, force):
    never_entered = ["# I4#1 Anti-Tank Section", *[": 2-4-8 with 20L ATR"] * 2]
    players.say({"stacks": "\n".join([*(unit.line for unit in force), *never_entered])})
    assert players.seat.prompt is None or players.question.key != "scored"
    return players


@pytest.mark.parametrize("seed", range(BATTLES))
def test_losses_with_their_hexes_leave_nothing_to_type(seed):
    players, force = fought(Random(seed), with_hexes=True)
    check_the_list(players.write(), force)


@pytest.mark.parametrize("seed", range(BATTLES))
def test_losses_with_no_hex_are_settled_by_the_take_down(seed):
    players, force = fought(Random(seed), with_hexes=False)
    check_the_list(retyped(players, force), force)


@pytest.mark.parametrize("seed", range(BATTLES))
def test_a_loss_after_a_move_is_never_put_down_to_another_counter(seed):
    players, force = fought(Random(seed), with_hexes=True, moving=True)
    assert not placed(unit for unit in force if not unit.was_hit) - listed(players)
    check_the_list(retyped(players, force), force)

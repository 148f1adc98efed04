"""After any battle, the owner's editor has what he told the app, and his list ends with what he has."""

import os
from dataclasses import dataclass
from random import Random

import pytest

from plcompanion.games.platoon_leader.state.forces import Box
from tests.games.platoon_leader.players import ALLIED, Players
from tests.games.platoon_leader.position.scene import stacks, tally

BATTLES = int(os.environ.get("PLCOMPANION_BATTLES", "30"))
HALVES = {"6-4-8": "2-4-8", "5-3-8": "2-3-8"}
FORCE = ["6-4-8"] * 8 + ["5-3-8"] * 4 + ["2-4-8"] * 3


@dataclass
class Stack:
    """One to a hex."""

    hex: str
    level: str
    names: list
    cover: str
    is_out: bool = False
    was_hit: bool = False

    @property
    def line(self):
        return f"{self.hex}{self.level}: {'' if self.is_out else self.cover}{', '.join(self.names)}"


def fought(chance, *, with_hexes, moving=False):
    """The Finns have also bought an Anti-Tank Section, whose two HS never enter."""
    hexes = chance.sample([f"32{row}{number}" for row in "BDFHJLNPRTVXZ" for number in range(1, 10)], len(FORCE))
    hit_in = [f"10{row}5" for row in "BDFHJLNPRTVX"]
    covers = ("", "?: ", "HIP: ")
    force = [Stack(hexes.pop(), chance.choice(("", " level 1")), [name], chance.choice(covers)) for name in FORCE]
    force[0].cover = ""
    players = Players("frozen-hell", quiet=True).sit(ALLIED)
    players.buy("I4")
    players.to("3.18").unlock(ALLIED).seal(*(stack.line for stack in force)).hide().to("battle")
    hit = chance.sample(force[1:], 8)
    for stack in (stack for stack in (*hit, *chance.sample(hit, 4)) if len(stack.names) == 1):
        if stack.cover and not stack.was_hit and chance.random() < 0.4:
            players.unlock(ALLIED)
            number = next(record.number for record in players.secrets.hidden.values() if record.hex == stack.hex)
            players.do("reveal", None, str(number)).hide()
        (name,), stack.is_out, stack.was_hit = stack.names, True, True
        fates = {"": []}
        if name in HALVES:
            fates |= {"reduced": [HALVES[name]], "deployed": [HALVES[name]] * 2}
        if name == "5-3-8":
            fates["hardened"] = ["6-4-8"]
        event, stack.names = chance.choice(list(fates.items()))
        place = hit_in.pop() if moving and chance.random() < 0.5 else stack.hex
        tally(players, ALLIED, f"{name} in {place} {event}" if with_hexes else f"{name} {event}")
    players.answer("2.2", {}).unlock(ALLIED).seat.begin("account")
    if players.question.key == "came out":
        out = {stack.hex for stack in force if stack.is_out or stack.cover == "?: "}
        lines = (option for option in players.question.options if option.key in players.question.further)
        dead = {stack.hex for stack in force if not stack.names and moving and chance.random() < 0.5}
        keys = {option.label.split(":")[0].split(",")[0]: option.key for option in lines}
        players.say([key + " lost" * (place in dead) for place, key in keys.items() if place in out])
        while players.question.key.startswith("counted"):
            players.say("yes")
    else:
        players.say()
    for stack in force:
        stack.is_out |= stack.cover == "?: "
    return players, [stack for stack in force if stack.names]


def in_halves(names):
    """Since HS Recombine at 2.21."""
    return sum(2 if name in HALVES else name in HALVES.values() for name in names)


def check_the_list(players, force):
    shown = sorted((stack.line for stack in force if stack.is_out or not stack.cover), key=str)
    assert (
        sorted(
            stacks(players.hide(), ALLIED)
            .replace("2x 2-4-8", "2-4-8, 2-4-8")
            .replace("2x 2-3-8", "2-3-8, 2-3-8")
            .split(" / ")
        )
        == shown
    )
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
    listed = (unit.label.split()[1] for unit in players.secrets.forces.in_boxes(Box.ON_MAP, Box.HIP))
    assert in_halves(listed) == in_halves(name for stack in force for name in stack.names)
    assert players.units(Box.ENTERING).count("Finnish 2-4-8") == 2


@pytest.mark.parametrize("seed", range(BATTLES))
def test_losses_with_their_hexes_leave_nothing_to_type(seed):
    players, force = fought(Random(seed), with_hexes=True)
    check_the_list(players.write(), force)


@pytest.mark.parametrize("seed", range(BATTLES))
def test_losses_with_no_hex_are_settled_by_the_take_down(seed):
    players, force = fought(Random(seed), with_hexes=False)
    check_the_list(players.say({"stacks": "\n".join(stack.line for stack in force)}), force)


@pytest.mark.parametrize("seed", range(BATTLES))
def test_a_loss_after_a_move_is_never_put_down_to_another_counter(seed):
    players, force = fought(Random(seed), with_hexes=True, moving=True)
    listed = set(players.editor_text().replace(", level", " level").splitlines())
    assert not {stack.line for stack in force if not stack.was_hit} - listed
    check_the_list(players.say({"stacks": "\n".join(stack.line for stack in force)}), force)

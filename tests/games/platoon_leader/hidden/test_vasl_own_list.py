"""Whatever happens in VASL, and however little of it was seen, a side's own list ends with the counters that it has."""

import os
from collections import Counter as Tally
from random import Random

import pytest

from plcompanion.engine.questions.base import Ticks
from plcompanion.games.platoon_leader.state.forces import Box
from tests.battle.vasl_import.test_importing import proposed
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.platoon_leader.position.scene import all_but
from tests.vasl.crete import crete, german, greek, kiwi, take, those_of
from tests.vasl.files import PASSWORD, Piece

BATTLES = int(os.environ.get("PLCOMPANION_BATTLES", "30"))
IN_VASL = {
    "N.Z. 4-5-7": (kiwi, "4-5-7 1sq"),
    "N.Z. 4-4-7": (kiwi, "4-4-7 2sq"),
    "N.Z. 2-4-7": (kiwi, "2-4-7 1hs"),
    "N.Z. 2-3-7": (kiwi, "2-3-7 2hs"),
    "Greek 4-5-8": (greek, "4-5-8 Esq"),
    "Greek 2-4-8": (greek, "2-4-8 Ehs"),
    "Greek 4-3-7": (greek, "4-3-7 Gsq"),
    "Greek 2-2-7": (greek, "2-2-7 Ghs"),
}
HALVES = {
    "N.Z. 4-5-7": "N.Z. 2-4-7",
    "N.Z. 4-4-7": "N.Z. 2-3-7",
    "Greek 4-5-8": "Greek 2-4-8",
    "Greek 4-3-7": "Greek 2-2-7",
}
SQUADS = {half: squad for squad, half in HALVES.items()}
HEXES = [f"11{hexrow}{number}" for hexrow in "CDEFGHIJ" for number in range(2, 9)]


class Infantry:
    def __init__(self, label, place):
        make, name = IN_VASL[label]
        (self.piece,), self.label, self.hex, self.concealed = make(name), label, place, False

    def become(self, label):
        self.label, self.piece.name = label, IN_VASL[label][1]

    def show(self):
        self.piece.hidden, self.concealed = "", False


class Defence:
    """The Allied MMC of scenario 1, one to a hex. Two are HIP, and the side has noted those and the concealed."""

    def __init__(self, folder, chance=None):
        self.folder, self.bin, self.anchor = folder, [], german("Radio")
        self.dead, self.reduced, self.twins = set(), set(), {}
        self.players = players = Players(quiet=True).sit(ALLIED)
        players.buy("I2 map")
        players.fortify("2x HIP squad")
        players.to("3.14").say().hide().to("battle").unlock(ALLIED)
        labels = [each.label for each in players.secrets.forces.in_boxes(Box.ON_MAP) if each.label in IN_VASL]
        self.free = list(HEXES)
        self.units = [Infantry(label, self.free.pop()) for label in labels]
        hidden = [self.called("N.Z. 4-5-7")[-1], self.called("N.Z. 4-4-7")[-1]]
        for unit in self.units:
            unit.piece.hidden = PASSWORD * (unit in hidden)
            unit.concealed = unit not in hidden and (chance.random() < 0.3 if chance else unit.label == "Greek 4-5-8")
        players.hide()
        self.read()
        lists = ([each for each in self.units if each.concealed], hidden)
        players.unlock(ALLIED).seat.begin(
            "own-stacks", *("\n".join(f"{each.hex}: {each.label}" for each in units) for units in lists)
        )
        players.say().hide()

    def called(self, label):
        return [each for each in self.units if each.label == label]

    def read(self):
        game = crete().put("bin", *self.bin).put("6C4", *self.anchor)
        for each in self.units:
            game.put(each.hex, each.piece, *[Piece("?", "al")] * each.concealed)
        return take(self.players, game, self.folder, truth=self.answer)

    def answer(self, question):
        if "bins halves" in question.key:
            return "no"
        if not question.key.startswith("new "):
            return those_of(question, self.reduced if "reduced" in question.key else self.dead)
        new = question.key.removeprefix("new ")
        if (twin := f"twin {self.twins.get(new)}") in (option.key for option in question.options):
            return twin
        return "reduced" if new in self.reduced else "other"

    def kill(self, unit, *, binned=True):
        unit.show()
        self.units.remove(unit)
        self.bin += [unit.piece] * binned
        self.dead.add(unit.piece.id)

    def reduce(self, unit):
        unit.become(HALVES[unit.label])
        self.reduced.add(unit.piece.id)

    def deploy(self, unit):
        unit.become(HALVES[unit.label])
        self.units.append(Infantry(unit.label, unit.hex))
        self.twins[self.units[-1].piece.id] = unit.piece.id

    def recombine(self, one, other):
        self.units.remove(other)
        one.become(SQUADS[one.label])

    def fight(self, chance):
        unit, event = chance.choice(self.units), chance.random()
        twins = [each for each in self.called(unit.label) if each is not unit and each.hex == unit.hex]
        unit.show()
        if twins:
            self.recombine(unit, twins[0])
        elif event < 0.2:
            unit.hex = self.free.pop()
        elif event < 0.4 and unit.label == "N.Z. 4-5-7":
            unit.become("N.Z. 4-4-7")
        elif event < 0.55 and unit.label in HALVES:
            self.reduce(unit)
        elif event < 0.7 and unit.label in HALVES:
            self.deploy(unit)
        else:
            self.kill(unit)

    def list_at_the_sitting(self):
        """The player answers truly. Returns his MMC on the map, and the hexes of the hidden ones."""
        for unit in self.units:
            unit.concealed = False
        players = self.players.to("2.2")
        self.read()
        players.answer("2.2", {})
        while players.step != "sittings":
            players.say("stays", "To keep the HS as VASL has them") if players.step == "2.21" else players.go_on()
        players.unlock(ALLIED)
        hidden = {each.hex for each in self.units if each.piece.hidden}
        while players.step != "3.5":
            question = players.question
            if isinstance(question, Ticks) and question.key == "came out":
                players.say(all_but(question, hidden))
            elif question.key == "unplaced":
                players.say("lost")
            elif question.key.startswith(("piece ", "seen.")):  # He has ticked all that came out.
                players.say("none")
            else:
                players.go_on()
        own = [each for each in players.secrets.forces.in_boxes(Box.ON_MAP, Box.HIP) if each.label in IN_VASL]
        return Tally(each.label for each in own), {each.hex for each in own if each.box is Box.HIP}

    @property
    def truth(self):
        return Tally(each.label for each in self.units), {each.hex for each in self.units if each.piece.hidden}

    def hidden_on_the_list(self):
        hidden = {each.label for each in self.players.unlock(ALLIED).secrets.forces.in_boxes(Box.HIP)}
        self.players.hide()
        return hidden


def test_a_replaced_squad_is_not_taken_for_a_hidden_one_of_its_new_kind(tmp_path):
    defence = Defence(tmp_path)
    defence.called("N.Z. 4-5-7")[0].become("N.Z. 4-4-7")
    defence.read()
    assert defence.hidden_on_the_list() == {"N.Z. 4-5-7", "N.Z. 4-4-7"}
    assert defence.list_at_the_sitting() == defence.truth


def test_a_hidden_squad_that_dies_unseen_is_lost_at_its_owners_word(tmp_path):
    defence = Defence(tmp_path)
    defence.kill(defence.called("N.Z. 4-5-7")[-1])
    defence.read()
    assert defence.hidden_on_the_list() == {"N.Z. 4-5-7", "N.Z. 4-4-7"}
    assert defence.list_at_the_sitting() == defence.truth


def test_what_happened_under_a_question_mark_is_asked_about_and_reaches_the_list(tmp_path):
    defence = Defence(tmp_path)
    reduced, deleted = defence.called("Greek 4-5-8")[:2]
    defence.reduce(reduced)
    reduced.show()
    defence.kill(deleted, binned=False)
    assert "Changed: Greek 4-5-8 to Greek 2-4-8." in defence.read()
    assert defence.list_at_the_sitting() == defence.truth


def test_a_hidden_squad_that_comes_out_replaced_is_not_taken_for_another_hidden_one(tmp_path):
    defence = Defence(tmp_path)
    stranger = defence.called("N.Z. 4-5-7")[-1]
    stranger.show()
    stranger.become("N.Z. 4-4-7")
    stranger.hex = defence.free.pop()
    defence.read()
    assert defence.hidden_on_the_list() == {"N.Z. 4-5-7", "N.Z. 4-4-7"}
    assert defence.list_at_the_sitting() == defence.truth


def test_recombining_cancels_a_deployment(tmp_path):
    defence = Defence(tmp_path)
    defence.deploy(squad := defence.called("Greek 4-3-7")[0])
    assert "Greek 4-3-7 to 2x Greek 2-2-7" in defence.read()
    defence.recombine(squad, defence.units[-1])
    assert "Changed" not in defence.read() and proposed(defence.players, ALLIED) == ("0", 0)


def test_like_changes_are_counted_together(tmp_path):
    defence = Defence(tmp_path)
    for unit in defence.called("Greek 4-3-7")[:3]:
        unit.become("Greek 2-2-7")
    defence.read()
    assert proposed(defence.players, ALLIED) == ("3x Greek 4-3-7 to Greek 2-2-7", 3)


def test_squads_that_stayed_beside_the_boards_are_kept_without_being_named(tmp_path):
    players = Players(quiet=True).to("2.2")
    enter, wait = german(*["4-6-8 Esq"] * 6), german(*["4-6-8 Esq"] * 2)
    take(players, crete().put("6C4", *enter[:3]).put("6K8", *enter[3:]).put("margin", *wait), tmp_path, "Yet to enter")
    players.answer("2.2", {}).to("sittings").unlock(AXIS).to("3.5")
    boxes = Tally(unit.box for unit in players.secrets.forces.called("German 4-6-8"))
    assert boxes == {Box.ON_MAP: 6, Box.ENTERING: 2}


@pytest.mark.parametrize("seed", range(BATTLES))
def test_after_a_random_battle(tmp_path, seed):
    chance = Random(seed)
    defence = Defence(tmp_path, chance)
    for _ in range(12):
        defence.fight(chance)
        if chance.random() < (0, 0.3, 1)[seed % 3]:
            defence.read()
    assert defence.list_at_the_sitting() == defence.truth

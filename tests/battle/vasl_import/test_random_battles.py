"""Random battles in VASL, read at random moments. The proposal must come to the CVP that were really lost."""

import os
from random import Random

import pytest

from tests.battle.vasl_import.test_importing import proposed
from tests.games.platoon_leader.players import AXIS, Players
from tests.games.platoon_leader.position.scene import tally
from tests.vasl.crete import crete, german, take, those_of
from tests.vasl.files import Piece

BATTLES = int(os.environ.get("PLCOMPANION_BATTLES", "30"))
HALVES = {"4-6-8 Esq": "2-4-8 Ehs", "4-6-7 1sq": "2-4-7 1hs", "5-4-8 Esq": "2-3-8 Ehs", "4-4-7 2sq": "2-3-7 2hs"}
REPLACEMENTS = {"4-6-8 Esq": "4-6-7 1sq", "4-6-7 1sq": "4-4-7 2sq", "5-4-8 Esq": "4-4-7 2sq", "2-4-8 Ehs": "2-4-7 1hs"}
CVP = {**dict.fromkeys(HALVES, 2), **dict.fromkeys(HALVES.values(), 1), "9-1": 2, "8-0": 1, "LMG": 0}  # A26.211
HEXES = [f"6{hexrow}{number}" for hexrow in "CDEFGH" for number in range(2, 9)]


class Battle:
    def __init__(self, chance, habit):
        self.chance, self.habit, self.lost, self.bin = chance, habit, 0, []
        names = chance.choices([*["4-6-8 Esq", "5-4-8 Esq"] * 3, "2-4-8 Ehs", "2-3-8 Ehs", "9-1", "8-0", "LMG"], k=12)
        self.counters = german(*names)
        self.places = dict(zip((each.id for each in self.counters), chance.sample(HEXES, 12), strict=True))
        self.squads = {counter.id for counter in self.counters if counter.name in HALVES}
        # A player who deletes his dead leaves no trace of what was never seen.
        self.concealed = {each.id for each in self.counters if habit != "deletes" and chance.random() < 0.5}

    def truth(self, question):
        keys = [option.key for option in question.options]
        if "bins halves" in question.key:
            return "yes" if self.habit == "bins copies" else "no"
        if question.key.startswith("new "):
            return "reduced" if question.key.removeprefix("new ") in self.squads else "other"
        if "reduced" in question.key:
            return those_of(question, self.squads)
        assert "gone" in question.key and self.habit == "deletes"
        return keys[0]

    def game(self):
        game = crete().put("bin", *self.bin).put("12Q4", *self.anchor)
        for each in self.counters:
            game.put(self.places[each.id], each, *[Piece("?", "ge")] * (each.id in self.concealed))
        return game

    anchor = german("Radio")
    """It stays in sight, and so shows that it is the same game."""

    def fight(self):
        """Returns what a player would tally, if anything."""
        counter, event = self.chance.choice(self.counters), self.chance.random()
        self.concealed.discard(counter.id)
        if event < 0.25:
            self.places[counter.id] = self.chance.choice([each for each in HEXES if each not in self.places.values()])
            self.concealed.update([counter.id] * (self.habit != "deletes"))
        elif event < 0.45:
            counter.name = REPLACEMENTS.get(counter.name, counter.name)
        elif event < 0.7 and counter.name in HALVES:
            was, counter.name = counter.name, HALVES[counter.name]
            self.lost += 1
            self.bin += german(counter.name) * (self.habit == "bins copies")
            return f"{was.split()[0]} reduced"
        elif len(self.counters) > 1:
            self.counters.remove(counter)
            self.lost += CVP[counter.name]
            self.bin += [counter] * (self.habit != "deletes")
            return counter.name.split()[0]
        return ""


@pytest.mark.parametrize("seed", range(BATTLES))
def test_the_proposal_comes_to_what_was_lost(tmp_path, seed):
    chance, players = Random(seed), Players().to("battle")
    battle = Battle(chance, ("bins copies", "bins", "deletes")[seed % 3])
    if battle.habit == "deletes" or chance.random() < 0.5:
        take(players, battle.game(), tmp_path, truth=battle.truth)
    tallying = (0, 0, 0.4, 1)[seed % 4]
    for _ in range(16):
        if (loss := battle.fight()) and chance.random() < tallying:
            tally(players, AXIS, loss)
        if chance.random() < 0.2:
            take(players, battle.game(), tmp_path, truth=battle.truth)
    battle.concealed.clear()
    take(players.to("2.2"), battle.game(), tmp_path, truth=battle.truth)
    assert proposed(players, AXIS)[1] == battle.lost

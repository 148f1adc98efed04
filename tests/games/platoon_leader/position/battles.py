"""Random campaigns in which the players keep the position: a made-up battle is typed in after each scenario."""

from collections import defaultdict
from contextlib import suppress
from random import Random

from plcompanion.asl.counters import BEARERS, VEHICLES, Kind, State
from plcompanion.asl.reader.matching import spelled
from plcompanion.engine.basics.errors import BadInput, Refusal
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.questions.base import Choice, Ticks
from plcompanion.games.platoon_leader.state.forces import Box
from tests.games.platoon_leader.players import ALLIED, AXIS, Players

ROWS = {ALLIED: "BCDEFGHIJKLMNOPQRST", AXIS: "NOPQRSTUVWXYZ"}
STATES = (
    *(State.BROKEN, State.WOUNDED, State.HEROIC, State.ENCIRCLED, State.FANATIC, State.CX, State.PASSENGER),
    *(State.MALFUNCTIONED, State.IMMOBILE, State.ABANDONED, State.SHOCKED),
)
MARKERS = ("wire", "6 mines", "rubble", "flame", "blaze", "burning wreck", "smoke", "trench", "panji")


class Battles:
    def __init__(self, card, seed, *, mapped=True):
        self.players, self.chance, self.mapped = Players(card, seed=seed), Random(seed), mapped
        self.auto = self.players.autoplayer(seed, thorough=True)
        if mapped:
            self.players.do("lay-map", {"boards": "2", ALLIED: "left", AXIS: "right"})
            self.players.do("mark-control", {ALLIED: "2E5, 2K3, 2K8, 2Y2", AXIS: "2R5, 2X7, 2CC4"})

    def play(self, after_each=lambda: None):
        players = self.players
        while not players.state.over:
            self._step()
            after_each()
        players.hide()

    def _step(self):
        players, chance = self.players, self.chance
        step = players.step
        if step == "3.14" and chance.random() < 0.7:
            self._hide_something()
        elif step == "battle":
            self._reveal_some()
            players.say("over")
        elif step == "2.2":
            losses, text = self._fight()
            players.answer("2.2", losses)
            if players.step == "position":
                players.say({"stacks": text})
            else:
                players.do("take-down", {"stacks": text})
        elif step is None or players.question.key in ("hand-over", "announce"):
            self.auto.step()
        elif players.question.key == "destination" or players.question.key.endswith(" to"):
            players.say({"to": players.question.fields[0].default or f"2H{chance.randint(1, 9)}"}, "agreed")
        elif isinstance(players.question, Ticks) and step not in ("ticks", "carry-overs"):
            keys = [each.key for each in players.question.options]
            players.say([key for key in keys if (key in players.question.ticked) != (chance.random() < 0.1)], "agreed")
        elif step == "ticks":
            players.say([key for key in players.question.ticked if key != "walk"])
        elif players.question.key in ("absent", "hidden"):
            players.say(players.question.ticked)
        elif players.question.key == "unplaced":
            players.say("lost")
        elif isinstance(players.question, Choice) and "done" in (each.key for each in players.question.options):
            found = [each.key for each in players.question.options if each.key not in (*SIDES, "losses")]
            players.say("done" if chance.random() < 0.25 else chance.choice(found))
        else:
            self._anything()

    def _hide_something(self):
        players, chance = self.players, self.chance
        view = players.seat.view
        units = [each for each in view.secrets.forces.in_boxes(Box.SET_UP, Box.ON_MAP) if not each.on_position]
        if units:
            players.seat.begin("move", chance.choice(units).id)
            players.say({"box": Box.HIP, "hex": f"2{chance.choice(ROWS[view.side])}{chance.randint(2, 8)}"}, "agreed")

    def _reveal_some(self):
        for side in SIDES:
            players = self.players.unlock(side)
            for number in list(players.secrets.hidden):
                if players.step is None and self.chance.random() < 0.4:
                    players.do("reveal", None, str(number))
            players.hide()

    def _anything(self):
        with suppress(BadInput, Refusal):
            return self.auto.step()
        return self.players.say(self.players._default(), "agreed")

    def _fight(self):
        players, chance = self.players, self.chance
        losses, lines = {}, []
        for side in SIDES:
            view = players.campaign.read(side, players.entries(side))
            catalogue, lost, stacks = view.own.catalogue, [], defaultdict(list)
            for unit in view.secrets.forces.in_boxes(Box.ON_MAP, Box.ENTERING, Box.SET_UP):
                counter = catalogue[unit.label]
                if counter.kind is Kind.AIRCRAFT:
                    continue
                name = spelled(catalogue, counter, beside=catalogue.counters)
                if chance.random() < 0.15:
                    lost.append(f"{chance.choice(['', '', 'captured '])}other {name}")
                    continue
                state = chance.choice([each for each in STATES if counter.kind in BEARERS[each]] or [""])
                place = f"2{chance.choice(ROWS[side])}{chance.randint(2, 3 if counter.kind in VEHICLES else 6)}"
                stacks[place].append(f"{state if chance.random() < 0.2 else ''} {name}")
            losses[side] = ", ".join(lost) or "0"
            lines += [side, *(f"{place}: {', '.join(stack)}" for place, stack in stacks.items())]
        lines += [
            "neither",
            *(f"2{chance.choice('EKRX')}{chance.randint(2, 8)}: {each}" for each in chance.sample(MARKERS, 4)),
        ]
        return losses, "\n".join(lines)

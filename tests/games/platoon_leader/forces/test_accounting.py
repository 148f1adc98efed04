"""Random campaigns with positions account for every counter and every CVP."""

import os
from collections import Counter as Tally
from random import Random

import pytest

from plcompanion.asl.counters import total_cvp
from plcompanion.asl.reader.lists import read_counters
from plcompanion.engine.basics.sides import SIDES
from plcompanion.games.platoon_leader.facts.counters import Freed, Lost
from plcompanion.games.platoon_leader.facts.hidden import LostUnscored
from plcompanion.games.platoon_leader.forms.order_of_battle import current_force
from plcompanion.games.platoon_leader.state.forces import Box
from tests.games.platoon_leader.players import ALLIED, plain
from tests.games.platoon_leader.position.battles import Battles

CARDS = (
    "koromokina-lagoon",
    "cemetery-hill",
    "sunrise-bridge",
    "frozen-hell",
    "hills-of-the-arakan",
    "decision-at-safi",
)
GAMES = int(os.environ.get("PLCOMPANION_POSITIONS", "6"))


def check_counters(view):
    """Each counter that came is in one place, and those on the map are exactly those of the position."""
    forces, position = view.secrets.forces, view.public.position
    received = {
        f"{purchase.id}.{place}"
        for purchase in view.secrets.purchases.values()
        for place in (*range(1, len(purchase.counters) + 1), *["leader"] * bool(purchase.leader))
    }
    assert received <= forces.units.keys() | forces.departed.keys()
    assert not forces.units.keys() & forces.departed.keys()
    on_map = [unit for unit in forces.in_boxes(Box.ON_MAP) if not unit.left_out]
    shown = {piece.id: piece.label for piece in position.of(view.side) if not piece.is_captive}
    if shown:
        assert sorted((unit.piece, unit.label) for unit in on_map) == sorted(shown.items())


def check_order_of_battle(view):
    """Its totals balance, its lines add up to them, and each hidden counter is in just one record."""
    force, secrets = current_force(view), view.secrets
    totals, where = force.totals, Tally()
    for each in force.counters:
        where[each.where] += each.count
    had = totals.on_map + totals.off_map + totals.hidden + totals.lost + sum(totals.departed.values())
    assert totals.received + totals.added == had == where.total()
    assert where["lost"] + where["captured"] == totals.lost
    recorded = sorted(unit for record in secrets.hidden.values() for unit in record.units)
    assert recorded == sorted(unit.id for unit in secrets.forces.in_boxes(Box.HIP))
    assert where["hidden"] == len(recorded)
    tags = [each.label for each in secrets.purchases.values()]
    assert len(set(tags)) == len(tags)


def check_cvp(players):
    """What the Roster says was suffered is what the counters named in the log are worth."""
    worth = Tally()
    for entry in players.campaign.public_view.journal.standing.values():
        for fact in entry.facts:
            if isinstance(fact, Lost):
                catalogue = players.card.sides[fact.side].catalogue
                hulks = sum(catalogue[label].crew_cvp for label in fact.loss.abandoned)
                assert (
                    not fact.loss.counters
                    or fact.loss.cvp == sum(catalogue[each].cvp for each in fact.loss.counters) - hulks
                )
                worth[fact.side] += fact.loss.cvp
            elif isinstance(fact, LostUnscored):
                assert 0 < fact.cvp <= total_cvp(read_counters(players.card.sides[fact.side].catalogue, fact.counters))
                worth[fact.side] += fact.cvp
            elif isinstance(fact, Freed):
                worth[fact.heir.side] -= fact.cvp
    assert {side: players.state.suffered_in_all(side) for side in SIDES} == {side: worth[side] for side in SIDES}


@pytest.mark.parametrize("seed", range(GAMES))
def test_every_counter_and_every_cvp_is_accounted_for(seed):
    battles = Battles(CARDS[seed % len(CARDS)], seed, mapped=seed % 5 != 4)
    players, checked = battles.players, []

    def check():
        if players.step == "3.5" and players.state.ended and not players.state.last.idle:
            check_counters(players.seat.view)
            check_order_of_battle(players.seat.view)
            checked.append(players.state.scenario)

    battles.play(check)
    check_cvp(players)
    assert checked or players.state.scenario == 1 or not players.card.sides[ALLIED].intensity
    played = plain(players.state)
    players.restart()
    assert plain(players.state) == played


@pytest.mark.parametrize("seed", range(GAMES // 3))
def test_it_reopens_at_the_same_prompt_and_survives_undo_and_edits_in_mid_step(seed):
    battles = Battles(CARDS[seed % len(CARDS)], 100 + seed, mapped=seed % 5 != 4)
    players, chance, restarts = battles.players, Random(seed), []

    def meddle():
        public, roll = players.seat.side is None and not players.state.sitting, chance.random()
        if public and players.state.position and roll < 0.1:
            before = players.picture()
            players.restart()
            battles.auto.game = players.campaign
            restarts.append(players.step)
            assert players.picture() == before
        elif public and players.state.position.pieces and roll < 0.14:
            place = chance.choice(list(players.state.position.pieces.values())).location.hex
            players.do("edit-hex", {chance.choice(["allied 0", "axis 0"]): ""}, place)
        elif players.seat.undo_label and roll < 0.2 and players.step != "ticks":
            players.seat.undo()

    battles.play(meddle)
    assert restarts
    check_cvp(players)

"""Change one side's secrets, and everything that the table or the other side sees is the same."""

from random import Random

import pytest

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.journal.entries import PUBLIC
from plcompanion.engine.questions.base import Ticks
from plcompanion.engine.questions.rolls import Rolls, Throw
from plcompanion.games.platoon_leader.campaign import Campaign
from plcompanion.games.platoon_leader.checklist import checklist
from plcompanion.games.platoon_leader.facts.buying import PointsReceived
from plcompanion.games.platoon_leader.forms.roster import roster
from plcompanion.games.platoon_leader.shops.shop import Order, Shop
from plcompanion.games.platoon_leader.tables.prices import SetUp
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.platoon_leader.position.scene import retype, stacks
from tests.laptop import at_keyboard


def sit_secretly(players, side, chance):
    """Play out a sitting at random, changing nothing that is announced: ELR, SAN, the attack or the amendments."""
    own, undos = players.card.sides[side], 2
    announced = {group.id for group in own.groups if group.san or group.attack_option}
    players.write(f"[note {chance.random()}]")
    while players.step:
        answer = None
        match question := players.question:
            case Shop() if chance.random() < 0.85:
                ware = question.find(chance.choice(question.ids))
                order = Order(ware.id, chance.choice(list(ware.prices)))
                if ware.id in announced or ware.asks or question.objection(order):
                    continue
                players.say(order)
                if undos := max(0, undos - 1):
                    players.seat.undo()
                continue
            case Rolls() if players.step == "3.6":
                answer = tuple(Throw((4, 4)) for _ in question.rolls)
            case Rolls():
                answer = tuple(Throw(tuple(chance.randint(1, 6) for _ in range(r.table.dice))) for r in question.rolls)
            case Ticks():
                answer = tuple(option.key for option in question.options if chance.random() < 0.5)
        players.go_on() if answer is None else players.say(answer)
    players.hide()


def all_that_is_seen(card, secretive, secrets_seed):
    players, chance, seen = Players(card, historical=True), Random(secrets_seed), []
    player = players.autoplayer(7, thorough=True)
    while players.state.scenario < 3:
        seated = players.seat.side and players.seat.view
        if seated and seated.side is secretive:
            sit_secretly(players, secretive, chance)
        else:
            player.step()
            if players.seat.side and players.seat.view.side is secretive:
                continue
        campaign = players.campaign
        with pytest.raises(BadInput) as error:
            at_keyboard(campaign).begin("concede" if not campaign.seats else "correct")
        view = at_keyboard(campaign).view
        seen.append((players.picture(), str(error.value), checklist(view, None), campaign.recap()))
    return players, [*seen, players.log(), roster(players.campaign.public_view)]


@pytest.mark.parametrize("card", ["cemetery-hill", "sunrise-bridge"])
@pytest.mark.parametrize("secretive", SIDES)
def test_pairs_of_campaigns_that_differ_in_one_sides_secrets(card, secretive):
    (first, seen_first), (second, seen_second) = (all_that_is_seen(card, secretive, seed) for seed in (1, 2))
    assert first.saved[secretive] != second.saved[secretive]
    assert first.saved[PUBLIC] == second.saved[PUBLIC]
    assert first.saved[secretive.enemy] == second.saved[secretive.enemy]
    assert seen_first == seen_second


def all_that_a_battle_shows(secrets_seed):
    """The Allies reveal the same Gun and mines each time. All else that they hide, buy or draw is by chance."""
    players, chance, seen = Players(seed=secrets_seed, historical=True), Random(secrets_seed), []
    players.do("lay-map", {"boards": "2", ALLIED: "left", AXIS: "right"})
    players.do("mark-control", {ALLIED: "2E5", AXIS: "2R5, 2X5"})
    players.sit(ALLIED).buy("G1 map", "3x M1")
    players.say(Order("O1", SetUp.BUY), overrule="agreed")
    players.fortify("HIP squad", f"{chance.randint(12, 16)}x A-P mine factor")
    shown = ["2F4: HIP: 20mm AA, NZ 228", "2G4: 6 mines"]
    kept = chance.sample(["HIP: 20mm AA", "HIP: NZ 457", "Observer"], 2)
    records = [*shown, *(f"2{row}{chance.randint(4, 6)}: {what}" for row, what in zip("DE", kept, strict=True))]
    chance.shuffle(records)
    players.write(*records)
    retype(players.to("battle"), "2E5: 2x NZ 457, wire", "2R5: 548").unlock(ALLIED)
    for _ in range(chance.randint(1, 2)):
        players.draw_chit("1:O1#1")
    if secrets_seed % 2:
        players.do("oba", "fired", "1:O1#1")
    for record in shown:
        players.do("reveal", None, str(records.index(record) + 1))
    players.hide().answer("2.2", {ALLIED: "20mm AA, NZ 457"})
    while players.state.began < 2:
        seated = players.seat.side and players.seat.view
        if seated is None or seated.side is AXIS:
            seen.append((players.picture(), players.log()))
        if seated and players.step and players.question.key == "unplaced":
            players.say(chance.choice(["lost", "there"]) if seated.side is ALLIED else "there")
        else:
            players.go_on()
    return players, seen


@pytest.mark.parametrize("seed", [2, 3])
def test_pairs_of_battles_that_differ_in_hidden_counters_and_oba_look_the_same(seed):
    (first, seen_first), (second, seen_second) = map(all_that_a_battle_shows, (1, seed))
    assert first.saved[ALLIED] != second.saved[ALLIED]
    assert "2G4: A-P mines (6)" in stacks(first, ALLIED)
    assert (first.saved[PUBLIC], first.saved[AXIS]) == (second.saved[PUBLIC], second.saved[AXIS])
    assert seen_first == seen_second


def test_a_private_look_between_sittings_leaves_no_public_trace():
    players = Players().to("battle")
    before = list(players.saved[PUBLIC]), players.picture()
    players.unlock(AXIS).write("11F4: [HMG]").hide()
    assert (players.saved[PUBLIC], players.picture()) == before


def test_a_public_loss_is_not_checked_against_a_secret_list_but_settled_in_private():
    players = Players().answer("2.2", {AXIS: "8-3-8"})
    assert players.state.last.suffered[AXIS] == 2
    assert "The public steps named 8-3-8" in players.sit(AXIS).to("carry-overs", "stock").question.text
    assert not players.say({}).secrets.forces.unmatched


def test_a_secret_cannot_be_folded_into_the_public_view_or_filed_with_another_audience():
    players = Players().sit(AXIS).hide()
    with pytest.raises(TypeError):
        players.campaign.public_view.apply(PointsReceived("a leak", 5))
    with pytest.raises(ValueError, match="another audience"):
        players.campaign.read(ALLIED, players.entries(AXIS))
    with pytest.raises(ValueError, match="another audience"):
        Campaign(players.card, players.agreement, lambda: 1, players.entries(AXIS))


def test_records_are_opened_only_at_the_end_and_each_by_its_own_side():
    players = Players().sit(AXIS)
    players.buy("I3")
    assert players.hide().campaign.records_for(players.hide().seat) == []
    players.unlock(ALLIED).do("concede").hide()
    assert players.campaign.records_for(players.seat) == []
    assert [
        view.side
        for view in players.unlock(AXIS).hide().campaign.records_for(at_keyboard(players.unlock(AXIS).hide().campaign))
    ] == [AXIS]
    assert any("Glider Engineer" in line for line in players.log())
    assert not players.seat.undo_label

"""What a side still owns, on its forms and in its exports."""

import json

from plcompanion.games.platoon_leader.forms.order_of_battle import current_force
from plcompanion.games.platoon_leader.forms.pull_list import pull_list
from plcompanion.games.platoon_leader.forms.record import STATUS, purchase_lines, purchase_table
from plcompanion.reports.formats.rendering import FORMATS
from plcompanion.reports.platoon_leader.export import render
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.platoon_leader.position.scene import after_play
from tests.games.registry.samples import tiny
from tests.laptop import at_keyboard


def test_it_gives_each_counter_its_place_and_states_and_the_enemy_weapons_that_are_held():
    players = after_play(
        german="2R5 level 1: broken 548, captured NZ MMG / 2X5: 548", losses={AXIS: "2x 548, captured 468"}
    )
    view = players.unlock(AXIS).seat.view
    force = current_force(view)
    lines = [(each.count, each.counter, each.where, each.location, each.states) for each in force.holdings]
    for line in (
        (1, "5-4-8", "on map", "2R5 level 1", "broken"),
        (1, "5-4-8", "on map", "2X5", ""),
        (2, "5-4-8", "lost", "", ""),
        (1, "4-6-8", "captured", "", ""),
        (1, "N.Z. MMG", "on map", "2R5 level 1", ""),
    ):
        assert line in lines
    assert force.totals.lost == 3
    assert "Broken: 5-4-8 in 2R5 level 1." in pull_list(view).notes
    exports = {each: render(each, "trial", view, [view]) for each in FORMATS}
    assert json.loads(exports["json"])["order_of_battle"]["axis"]["totals"]["lost"] == 3
    assert all("Order of battle" in exports[each] and force.totals.words in exports[each] for each in ("html", "csv"))
    assert "rder of battle" not in render("html", "trial", players.campaign.public_view, [])


def test_two_platoons_of_different_scenarios_have_different_labels_and_a_return_frees_one():
    players = Players().sit(AXIS)
    players.buy("I2")
    players.sit(AXIS).buy("2x I2", "-1x I2", "I2")
    bought = [line.tag for line in purchase_lines(players.seat.view) if not line.given]
    assert bought == ["I2#1", "I2#2", "I2#3"]
    rolls = players.to("3.12").question.rolls
    assert [(roll.key, roll.subject.split()[0]) for roll in rolls] == [("I2#1", "I2#2"), ("I2#2", "I2#3")]


def test_the_purchase_record_calls_nothing_that_is_dead_in_play():
    def status(losses):
        players = Players(tiny()).sit(AXIS)
        players.buy("I2 map")
        form = purchase_table(at_keyboard(players.answer("2.2", {AXIS: losses}).unlock(AXIS).campaign).view)
        return form.pick(form.rows[-1], STATUS)[0]

    assert [status(each) for each in ("0", "PSK", "PSK, 2x 247")] == ["in play", "2-4-7 left; lost PSK", "none left"]


def test_the_pull_list_adds_up_the_counters_of_all_its_rgs():
    players = Players().sit(ALLIED, 2)
    players.buy("2x I2")
    assert {"8x N.Z. 4-4-7", "2x N.Z. LMG"} <= set(pull_list(players.to("3.14").seat.view).tray.split(", "))

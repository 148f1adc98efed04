"""Every rule that can apply is recalled where it acts, and none that cannot."""

import re

import pytest

from plcompanion.asl.equipment import equipment
from plcompanion.asl.nations import Nation
from plcompanion.engine.questions.forms import Form
from plcompanion.games.platoon_leader.battle.briefing import special_rules
from plcompanion.games.platoon_leader.forms.pull_list import pull_list
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.registry.samples import campaign_cards, tiny

BRIDGE, LUZON, LAGOON, SAFI = "sunrise-bridge", "armored-stand", "koromokina-lagoon", "decision-at-safi"


def shown(players):
    return " ".join((players.question.text, *players.seat.prompt.reminders))


def steps_until(players, step):
    return {asked for asked, _ in players.to(step).asked}


def notes(players):
    return " ".join(pull_list(players.to("3.14").seat.view).notes)


def test_strategic_terrain_is_explained_wherever_it_is_asked_for():
    assert "building" in Players().to("2.10").question.text
    for step in ("2.10", "2.14", "mark-control"):
        assert all(words in Players().seat.view.steps[step].help for words in ("building", "bridge", "(1.2)"))


@pytest.mark.parametrize(
    ("card", "step", "words"),
    [
        ("cemetery-hill", "3.18", ("CG11", "2.11", "Olive Groves", "Cemetery, Hill and Gully overlays")),
        ("cemetery-hill", "2.4", ("CG6",)),
        (BRIDGE, "3.18", ("British side may Cloak", "defender's HIP")),
        (LUZON, "3.18", ("PTO terrain",)),
        (LUZON, "3.20", ("CG5a",)),
        (LAGOON, "3.18", ("Light Jungle", "Overlays")),
        (SAFI, "3.18", ("overlays", "out of play")),
        ("frozen-hell", "3.18", ("The Finnish OB sets up first, then the Russian side, and then Finnish purchases.",)),
    ],
)
def test_a_step_recalls(card, step, words):
    text = shown(Players(card).to(step))
    assert [each for each in words if each not in text] == []


@pytest.mark.parametrize(
    ("card", "rules", "absent"),
    [("cemetery-hill", ("CG12", "CG19"), ("CG13", "CG18")), (LAGOON, ("CG13", "CG16", "CG18"), ("barrage", "Booby"))],
)
def test_the_first_battle_recalls(card, rules, absent):
    text = " ".join(special_rules(Players(card).to("battle").campaign.public_view))
    assert [each for each in (*rules, *absent) if each in text] == list(rules)


def test_the_pull_list_recalls_the_rules_for_what_is_on_it():
    players = Players().sit(ALLIED)
    players.buy("O1")
    assert "bore-sight" in notes(players) and "Security Area" in notes(players)
    assert "bore-sight" not in notes(players.sit(AXIS)) and "CG5" not in notes(players)


def test_a_unit_that_redeploys_may_pick_up_weapons():
    players = Players().redeploy(AXIS, "4-6-8", "In its own MLR")
    players.roll("2.14", 5)
    assert "pick up any SW or Gun" in players.seat.prompt.news


def test_sunrise_bridges_shermans_enter_only_from_the_south():
    players = Players(BRIDGE, quiet=True)
    for scenario in (2, 3, 4, 5):
        players.sit(ALLIED, scenario)
    players.buy("A1")
    assert [pull.where for pull in pull_list(players.to("3.14").seat.view).groups] == ["Enters: the south edge"]


def test_olive_groves_are_strategic_when_three_are_adjacent():
    assert "Three adjacent Olive Grove hexes" in shown(Players("cemetery-hill", "2.5 set-up").to("2.10"))


def test_a_card_can_remind_at_2_71():
    players = Players(tiny("step 3.15: The river is deep.", "step 2.71: Freed men are Green."))
    assert "Freed men are Green." in shown(players.to("2.71"))


def test_the_lock_in_lists_leaders_and_fortifications():
    players = Players().sit(ALLIED)
    players.buy("I4 map")
    players.fortify("Wire")
    rows = dict(players.to("3.14").question.columns)
    assert "9-1 (I4#1)" in rows["Leaders"] and rows["Fortified"] == "1x Wire"


def test_nothing_is_shown_that_cannot_apply():
    assert not steps_until(Players(), "battle") & {"3.9", "3.15", "3.16"}
    sicily = Players(BRIDGE)
    assert "Camouflage" not in sicily.to("3.18").question.text and "Jungle" not in shown(sicily)
    assert "Winter Camouflage" in Players("frozen-hell").to("3.18").question.text
    players = Players()
    assert not any(isinstance(players.to(step).question, Form) for step in ("2.4", "2.5", "2.10"))


def test_no_doubt_is_worded_for_developers():
    doubts = [each.doubt for nation in Nation for each in equipment(nation).values()]
    doubts += [path.read_text(encoding="utf-8") for path in campaign_cards()]
    assert [each for each in doubts if re.search("VASL|not checked|unverified|OCR", each)] == []

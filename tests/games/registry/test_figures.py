"""Changing figures at the start of a campaign, and the text that a save then carries."""

from random import Random

import pytest

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import Side
from plcompanion.games.registry.card_file import CardFile
from plcompanion.games.registry.library import find_card
from plcompanion.tabletop.card.figures import Certainty, Figure
from plcompanion.tabletop.card.problems import CardError
from tests.games.registry.samples import TINY, campaign_cards

FILES = [CardFile.read(path) for path in campaign_cards()]
EVERY_VARIANT = pytest.mark.parametrize(
    ("file", "variant"), [pytest.param(file, name, id=f"{file.id} {name}") for file in FILES for name in file.variants]
)


@EVERY_VARIANT
def test_the_settled_text_gives_the_same_card(file, variant):
    for seed in range(3):
        answers = file.plausible(variant, Random(seed))
        again = CardFile.parse(file.settled(variant, answers), "save")
        assert again.variants == (variant,)
        assert again.build() == file.build(variant, answers)


@EVERY_VARIANT
def test_figures_fit_a_list_and_can_be_typed_back_unchanged(file, variant):
    figures, answers = file.figures(variant), file.plausible(variant, Random(0))
    assert max(len(figure.label) for figure in figures) <= 34
    retyped = {figure.path: figure.text for figure in figures} | answers
    assert file.build(variant, retyped) == file.build(variant, answers)


def test_changes_reach_the_card_and_its_settled_text():
    file = CardFile.parse(TINY, "tiny.yaml")
    changes = {
        "allied.fp": "12",
        "axis.groups.i2.cg max": "3",
        "axis.groups.m1.notes": "none",
        "allied.groups.a1.contents": "3×  M3A1",
        "victory.campaign": "Hold: [it] # 'all' \"day\"",
    }
    for card in (file.build("", changes), CardFile.parse(file.settled("", changes), "save").build()):
        hunters = card.sides[Side.AXIS].group("I2")
        assert (card.sides[Side.ALLIED].fp, hunters.cg_max, hunters.doubt) == (12, 3, "")
        assert len(card.sides[Side.ALLIED].group("A1").counters) == 3
        assert card.victory.campaign == changes["victory.campaign"]
    assert file.build().sides[Side.ALLIED].fp == 0


def test_a_doubtful_figure_says_why():
    figure = Figure("axis.groups.i1.cg max", "French I1 CG max", "6", Certainty.DOUBTFUL, "check your card")
    assert figure in find_card("decision-at-safi").figures()


def test_a_missing_figure_must_be_answered_even_if_one_is_offered():
    file = find_card("armored-stand")
    (missing,) = (figure for figure in file.figures() if figure.status is Certainty.MISSING)
    assert missing.suggestion == "1, 2, 3, 4, 5, 6 (2), 7 (4), 8 (6)"
    with pytest.raises(CardError) as caught:
        file.build()
    assert [problem.path for problem in caught.value.problems] == ["turns"]
    for card, status in ((find_card("tobruk"), Certainty.MISSING), (file, Certainty.PRINTED)):
        assert {figure.path: figure.status for figure in card.figures()}["axis.cp"] is status


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("axis.cp", "-1"),
        ("axis.cp", ""),
        ("axis.cp", "missing"),
        ("axis.nothing", "1"),
        ("allied.groups.o1.contents", "81mm | 1"),
        ("victory.campaign", "\x1b[2J"),
        ("scenarios.2", "PM 1/2/45"),
    ],
)
def test_a_bad_change_names_its_figure(path, text):
    with pytest.raises(CardError) as caught:
        CardFile.parse(TINY, "tiny.yaml").settled("", {path: text})
    assert [problem.path for problem in caught.value.problems] == [path]


def test_an_unknown_variant():
    with pytest.raises(BadInput, match="no variant 'Long'"):
        find_card("armored-stand").build("Long")

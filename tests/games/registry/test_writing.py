"""What an author may write, and the many ways of writing the same thing."""

import re

import pytest

from plcompanion.asl.counters import Kind, Quality
from plcompanion.engine.basics.sides import Side
from plcompanion.games.platoon_leader.card.reader.special_rules import WORDINGS
from plcompanion.games.platoon_leader.card.terms import When
from plcompanion.games.platoon_leader.tables.prices import SetUp
from plcompanion.games.registry.card_file import CardFile
from tests.games.registry.samples import MANUAL, TINY, bundled, edited, text_of, tiny

SAVED_AS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "tabs between columns": lambda text: re.sub(r"(?<=\S) +\| +", "\t|\t", text),
    "no-break spaces": lambda text: text.replace("x ", "x\xa0"),
    "document marks": lambda text: f"---\n{text}...\n",
    "times sign": lambda text: re.sub(r"(?<=\d)x ", "× ", text),
    "tight counts": lambda text: re.sub(r"(?<=\d)x ", "X", text),
    "typographic minus": lambda text: re.sub(r"(?<= )-(?=\d)", "−", text),
    "dashes in strengths": lambda text: re.sub(r"x (\d)-(\d)-(\d)", r"x \1–\2–\3", text),
    "dashes in ranges": lambda text: text.replace("scenarios 1-3", "scenarios 1–3"),
    "curly quotes": lambda text: text.replace('"?"', "“?”").replace("'42", "’42"),
    "lower-case ids": lambda text: re.sub(r"(?m)(?<=^    )[A-Z]\d(?=:)|(?<=\dx )I\d", lambda id_: id_[0].lower(), text),
    "upper-case keys": lambda text: re.sub(r"(?m)^(  )?[a-zA-Z][a-zA-Z ]+:", lambda key: key[0].upper(), text),
    "upper-case words": lambda text: re.sub(
        r"cemetery-hill|leader|attack|weather Clear|(?<=[:-] )in scenario|be bought|British$|low$|Dawn|May",
        lambda word: word[0].upper(),
        text,
        flags=re.MULTILINE,
    ),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_card_as_people_save_it_reads_like_a_clean_one(way):
    clean = text_of("cemetery-hill")
    saved = SAVED_AS[way](clean)
    assert saved != clean
    assert CardFile.parse(saved, "saved.yaml").build() == bundled("cemetery-hill")


@pytest.mark.parametrize(
    ("written", "label"),
    [
        ("0600 7-Nov-43", "0600 7 Nov 1943"),
        ("6:00 hrs, Nov. 7, 1943", "0600 7 Nov 1943"),
        ("dawn 5/20/41", "Dawn 20 May 1941"),
        ("am 20.5.1941", "AM 20 May 1941"),
        ("1941-05-02", "2 May 1941"),
        ("Late PM 4/4/41", "Late PM 4 Apr 1941"),
        ("20th September 1943", "20 Sep 1943"),
    ],
)
def test_times_and_dates(written, label):
    assert tiny("Dawn 9 Sep 1944", written).row(1).label == label


def test_the_manuals_card():
    card = tiny()
    germans = card.sides[Side.AXIS]
    assert (card.id, len(card.scenarios), card.turns) == ("tiny-bridge", 3, (None, None, None, None, 1, 3, 6))
    assert [counter.label for counter in germans.group("I2").counters] == ["German 2-4-7", "German PSK"]
    assert germans.group("I2").doubt == "the print is smudged"
    assert germans.ob[0].fortifications == ("Trench", "Trench")
    assert card.reminders[1].when == When(night=True)


def test_the_manuals_variants():
    example = re.sub(r"(?m)^    ", "", MANUAL[MANUAL.index("    variants:") :])
    file = CardFile.parse(TINY + example, "tiny.yaml")
    short, long = (file.build(name).sides[Side.ALLIED] for name in ("Short", "long"))
    assert file.variants == ("Short", "Long")
    assert (short.cp, len(short.terms), long.cp, len(long.terms)) == (14, 2, 20, 1)
    assert len(file.build("Long").scenarios) == 4


def rule(sentence):
    return tiny("in scenario 1, A1 cannot be bought", sentence).sides[Side.ALLIED].terms[-1]


@pytest.mark.parametrize("example", [wording.example for wording in WORDINGS])
def test_every_sentence_is_in_the_manual_and_does_something(example):
    assert f"`{example}`" in MANUAL
    assert rule(f"in scenario 1, {example.replace('LMG', 'MMG')}") != rule("in scenario 1, gain 0 CP")


@pytest.mark.parametrize(
    ("sentence", "field", "value"),
    [
        ("A1 costs 2 CP less.", "extra_cost", -2),
        ("I1, A1 and O rows are limited to 1 a scenario", "groups", ("I1", "A1", "O")),
        ("A1 is limited to 4 in all", "cg_max", 4),
        ("RGs must enter or wait in Reserve", "set_ups", (SetUp.ENTER, SetUp.RESERVE)),
        ("RGs cannot wait in reserve", "set_ups", (SetUp.ENTER, SetUp.MAP, SetUp.NEAR)),
        ("From scenario 2, by day, A1 costs 1", "when", When(range(2, 4), night=False)),
        ("in every scenario, gain 1 CP", "when", When(range(1, 4))),
        ("entry is 10A1–10A5", "entry", "10A1–10A5"),
    ],
)
def test_sentences(sentence, field, value):
    assert getattr(rule(sentence), field) == value


@pytest.mark.parametrize(
    ("line", "figures"),
    [
        ("Panther: AFV, 7 CVP, 15 MP", {"kind": Kind.AFV, "cvp": 7, "range": 7}),
        ("Opel Blitz: vehicle, 28 MP", {"kind": Kind.VEHICLE, "cvp": 1, "range": 14}),
        ("7.5cm PaK 40: small Gun", {"kind": Kind.GUN, "cvp": 2, "range": 3}),
        ("15cm sFH 18: Gun", {"kind": Kind.GUN, "cvp": 2, "range": 2}),
        ("5-3-7: squad, 2nd line", {"kind": Kind.SQUAD, "cvp": 2, "morale": 7, "quality": Quality.SECOND}),
    ],
)
def test_a_counter_that_the_card_describes(line, figures):
    assert f"`{line}`" in MANUAL
    (counter,) = tiny("    PSK:", f"    {line}\n    PSK:").sides[Side.AXIS].catalogue.named(line.partition(":")[0])
    assert {name: getattr(counter, name) for name in figures} == figures


def test_several_doubts_on_one_line_lose_nothing():
    text = edited("Trenches, Wire, A-T", "Trenches (doubtful, faint), Wire, Tunnels (doubtful), A-T")
    offers = CardFile.parse(text, "tiny.yaml").build().sides[Side.AXIS].fortifications
    assert [offer.doubt for offer in offers[3:]] == ["faint", "", "not confirmed", ""]

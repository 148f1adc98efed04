"""Counters as players, after-action reports and scenario cards write them. CVP are from A26.21."""

from dataclasses import replace

import pytest

from plcompanion.asl.counters import tally
from plcompanion.asl.equipment import equipment
from plcompanion.asl.infantry import personnel
from plcompanion.asl.nations import Nation
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.asl.reader.doubts import Unclear
from plcompanion.asl.reader.lists import read_counters
from plcompanion.asl.reader.losses import read_losses
from plcompanion.asl.reader.matching import spelled
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.text import clean_list

MIXED = CounterCatalogue({"N.Z.": Nation.BRITISH, "Greek": Nation.ALLIED_MINOR})


def catalogue_of(nation):
    return CounterCatalogue({Nation(nation).adjective: Nation(nation)})


def lost(nation, text):
    read = read_losses(catalogue_of(nation), clean_list(text, 2000))
    return tally(each.with_states(each.name) for each in (*read.counters, *read.nameless)), read.cvp


@pytest.mark.parametrize(
    ("found", "cvp", "spellings"),
    [
        ("4-6-7", 2, "467|4-6-7|4–6–7|4 6 7|4/6/7|4.6.7|467 1sq|467's|broken 467|DM 467|German 467|467 in K5"),
        ("4-6-7", 2, "Turn 3: 467|467 on turn 3|467 (2 CVP)|467 = 2 VP|467 in 11K5 level 1|11K5 (cellar): 467"),
        ("4-6-8", 2, "468Esq|SS 468|4-6-8 squad|an elite 468"),
        ("5-4-8", 2, "5²-4-8|548 AE"),
        ("8-1", 2, "8-1 ldr|8-1 leader|8 -1|8 neg 1|81 ldr|Sgt. Steiner 8-1|Sgt 8-1"),
        ("9-1 armor leader", 2, "9-1 AL|armour leader 9-1"),
        ("wounded 9-1", 2, "9-1 (wounded)|wounded 9-1|9-1, wounded|9-1(w)"),
        ("dm MMG", 0, "dmMMG|dm MMG|MMG (dm)"),
        ("50mm MTR", 0, "50* MTR|50mm mortar|50 MTR"),
        ("2x 50mm MTR", 0, "50* MTR x2|2 50 MTRs"),
        ("4-6-7, 9-1", 4, "467 (2 CVP), 9-1 (2 CVP)|467 (2 CVP) 9-1 (2 CVP)|467 + 9-1 = 4 CVP"),
        ("PzKpfw IIIH", 6, "PzIIIH|Pz III Ausf. H|Panzer IIIH|PzIIIH and crew"),
        ("2x PzKpfw IIIH", 12, "2 PzIIIHs|two Pz IIIHs"),
        ("abandoned PzKpfw IIIH", 4, "abandoned PzIIIH"),
        ("PzKpfw IIIH, 9-2 armor leader", 9, "PzIIIH w/ 9-2|PzIIIH, 9-2 AL"),
        ("3.7cm PaK 35/36", 2, "37L AT|3,7cm PaK|PaK 35/36"),
        ("SPW 251/1", 5, "SPW 251/1|251/1"),
        ("ATR", 0, "ATR"),
        (
            "4-6-8, LMG",
            2,
            "4-6-8 + LMG|4-6-8 w/ LMG|468 w LMG|468/LMG|468 and an LMG|468 & LMG|468\nLMG|468\tLMG|468\r\nLMG\r\n",
        ),
        ("2x 4-6-8", 4, "4-6-8 (x2)|two 468s|2×4–6–8|468x2|2*468|2\t468|a pair of 468s|468 (2)"),
        ("12x 4-6-7", 24, "12 4-6-7"),
        ("2x 4-6-7, 2x LMG", 4, "2x (467 + LMG)|(467, LMG) x2|2 x 4-6-7 squads with 2 LMGs"),
        ("2x 4-6-7, 3x 2-4-7", 7, "2 467 3 247|467 x2 247 x3|1. 2x 467\n2. 3x 247|- 2 467\n- 3 247"),
        ("8x 4-6-7, 8-1, 7-0, MMG, 2x LMG", 19, "8x4-6-7 8-1 7-0 MMG 2xLMG"),
        ("4-6-7, 6+1", 3, "467+6+1"),
        ("4-6-7, 2-4-7", 3, "467/247|1½ x 467"),
        ("3x squad, HS", 7, "3 squads and a HS|3.5 squads|3 squads (6 CVP), a HS|3.5 squads = 7 CVP"),
        ("4-6-7", 19, "17 cvp, 467|467, 17"),
        ("", 120, "120 CVP|CVP 120"),
        ("", 0, "|0|none"),
    ],
)
def test_german_losses(found, cvp, spellings):
    for text in spellings.split("|"):
        assert (text, lost("german", text)) == (text, (found, cvp))


@pytest.mark.parametrize(
    ("nation", "text", "found"),
    [
        ("american", "666 & BAZ44", "6-6-6, BAZ 44"),
        ("american", "2 1/2 ton truck, 2 jeeps", "2 1/2-ton Truck, 2x Jeep"),
        ("american", "60* mtr x3, .50 cal", "3x 60mm MTR, .50-cal HMG"),
        ("american", "M4A3 105", "M4A3(105)"),
        ("british", "2 pdr", "2-pdr AT"),
        ("british", "2 2 pdr", "2x 2-pdr AT"),
        ("british", '3" mortar, Firefly, 3 3-ton lorries', "76mm MTR, Sherman VC(a), 3x 3-ton Lorry"),
        ("british", "Vickers MMG, Vickers VIB", "MMG, Mark VIB"),
        ("japanese", "8+1, T-H hero", "8+1, hero"),
        ("japanese", "knee mortar, 2 Ha-Gos", "50mm MTR, 2x Type 95 HA-GO"),
        ("japanese", "2-3-7, 2-3-7 squad, 3-4-8, 3-4-7 squad", "2-3-7, 2-3-7 striped, 3-4-8 striped, 3-4-7"),
        ("japanese", "two 47Ls", "2x 47L AT"),
        ("russian", "3 BT5s, 2 82mms", "3x BT-5 M34, 2x 82mm MTR"),
        ("german", "467 MMG, 248 MMG, 237 MMG", "4-6-7, 3x MMG, 2-4-8, 2-3-7"),
        ("finnish", "548, 447, 437", "5-4-8, 4-4-7, 4-3-7"),
        ("american", "447", "4-4-7"),
        ("russian", "9-0, ATR", "9-0 commissar, ATR"),
    ],
)
def test_other_nations(nation, text, found):
    assert lost(nation, text)[0] == found


@pytest.mark.parametrize(
    ("nation", "text", "meanings"),
    [
        ("german", "102", ["10-2", "102 CVP"]),
        ("german", "666", ["666 CVP"]),
        ("german", "120", ["120 CVP"]),
        ("german", "467 2", ["2x 4-6-7", "4-6-7 and 2 CVP"]),
        ("german", "2x 467, lgm", ["LMG"]),
        ("german", "two MGs and a 9-1", ["LMG", "MMG", "HMG"]),
        ("german", "50 x2", ["50mm MTR", "5cm PaK 38"]),
        ("german", "9-1 wounded 8-1", ["The 9-1 before it", "The 8-1 after it"]),
        ("british", "248 w/ Vickers", ["MMG", "HMG", "Mark VIB"]),
        ("american", "bazooka", ["BAZ 43", "BAZ 44", "BAZ 45"]),
        ("american", "2 Shermans", ["M4A3", "M4A3(75)W", "M4A3(105)", "POA-CWS-H1"]),
        ("german", "4-6-7 X5", ["5 of them", "In hex X5"]),
        ("german", "467 2X5", ["In hex 2X5"]),
        ("german", "467 K5", ["In hex K5"]),
        ("american", "Jeep .50 cal", ["One Jeep HMG", "Jeep and .50 cal"]),
        ("american", ".50 cal Jeep", ["One Jeep HMG", ".50 cal and Jeep"]),
        ("american", "Jeep MMG", ["One Jeep MMG", "Jeep and MMG"]),
        ("american", "M4(105)", ["M4A3(105)"]),
        ("british", "Matilda", ["Matilda II"]),
        ("japanese", "Type 91", ["105 ART"]),
        ("japanese", "237", ["2-3-7 HS", "2-3-7 striped"]),
    ],
)
def test_two_readings_are_asked_about_and_each_answer_then_reads(nation, text, meanings):
    with pytest.raises(Unclear) as unclear:
        lost(nation, text)
    assert [each.meaning for each in unclear.value.rewordings] == meanings
    assert len({lost(nation, each.text) for each in unclear.value.rewordings}) == len(meanings)


@pytest.mark.parametrize("text", ["BT-5 crew survived", "BT-5, crew survived", "BT-5 (crew bailed out)"])
def test_a_vehicle_whose_crew_survived_scores_without_it(text):
    assert lost("russian", text) == ("abandoned BT-5 M34", 3)


def test_a_short_name_is_enough_for_the_one_counter_that_the_card_has_but_another_model_is_not():
    catalogue = CounterCatalogue({"British": Nation.BRITISH}, usual=["British Matilda II", "British Sherman VC(a)"])
    assert tally(each.name for each in read_counters(catalogue, "Matilda, Sherman")) == "Matilda II, Sherman VC(a)"
    for name in ("Matilda I", "Sherman V", "Sherman IIA"):
        for printed in (False, True):
            with pytest.raises(BadInput):
                read_counters(catalogue, name, printed=printed)


@pytest.mark.parametrize("text", ["PzKpfw IVH", "T-34/85", "PaK 40", "Tiger"])
def test_a_vehicle_or_gun_that_the_app_lacks_is_not_taken_for_another(text):
    with pytest.raises(Unclear) as unclear:
        lost("german", f"2x 467, 2 {text}")
    assert (unclear.value.unknown, list(unclear.value.rewordings)) == (text, [])


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("-5", "whole number"),
        ("1.5", "whole number"),
        ("1000", "from 0 to 999"),
        ("467, 9-", "not a whole counter"),
        ("2 vehicles", "does not say which counter"),
        ("3 paras", "does not say which counter"),
        ("467, vehicle", "does not say which counter"),
        ("2x", "neither a counter nor"),
        ("19x (19x (19x (467)))", "too many counters"),
        ("0x LMG", "from 1 to 99"),
        ("Russian 447", "These are German counters"),
        ("PzIIIH crew", "For the crew alone write 2 CVP"),
        ("3 squads 6", "write each count first"),
        ("467 2 247 3", "write each count first"),
        ("PzIIIH (5 CVP)", "makes that 6 CVP, not 5"),
        ("wounded LMG", "cannot be wounded"),
    ],
)
def test_what_is_no_loss_is_explained(text, advice):
    with pytest.raises(BadInput, match=advice):
        lost("german", text)


@pytest.mark.parametrize("nation", Nation)
def test_every_counter_can_be_named_and_every_nation_has_its_machine_guns(nation):
    catalogue = catalogue_of(nation)
    assert len(catalogue.counters) == len(personnel(nation)) + len(equipment(nation))
    assert {"MMG", "HMG"} <= set(equipment(nation))
    for counter in catalogue.counters:
        name = spelled(catalogue, counter)
        assert (
            read_counters(catalogue, f"2x {name}, {name}")
            == read_losses(catalogue, f"3x {name}").counters
            == (counter,) * 3
        )
        assert read_counters(catalogue, counter.label, printed=True) == (counter,)


def test_a_nationality_holds_for_the_rest_of_the_list():
    labels = [counter.label for counter in read_counters(MIXED, "2x greek 4-5-7, LMG, NZ MMG, 8-0")]
    assert labels == ["Greek 4-5-7", "Greek 4-5-7", "Greek LMG", "N.Z. MMG", "N.Z. 8-0"]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("4-5-7", "could be N.Z. 4-5-7 or Greek 4-5-7"),
        ("Greek PIAT", "no Greek counter 'PIAT'"),
        ("NZ 4-5-8 HS", "no N.Z. counter"),
        ("zork, grue", "'zork'.*'grue'"),
    ],
)
def test_a_mixed_side_is_told_what_cannot_be_found(text, advice):
    with pytest.raises(BadInput, match=advice):
        read_counters(MIXED, text, printed=text.startswith("zork"))


def test_a_described_counter_changes_no_other_reading():
    own = replace(catalogue_of("german")["German PzKpfw IIIH"], name="Tiger")
    catalogue = CounterCatalogue({"German": Nation.GERMAN}, (own,))
    assert tally(each.name for each in read_counters(catalogue, "467 x3, Tiger x2")) == "3x 4-6-7, 2x Tiger"
    assert len(read_counters(catalogue_of("german"), "467 x3", printed=True)) == 3

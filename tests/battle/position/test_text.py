"""The position as players write it: one stack a line."""

from collections import Counter as Tally

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plcompanion.asl.counters import BEARERS, State
from plcompanion.battle.position.markers import MarkerKind
from plcompanion.battle.position.model import Location, Marker, Piece, Position
from plcompanion.battle.position.text import StackSetting, position_text, read_position, rewritten
from plcompanion.engine.basics.errors import BadLines
from tests.games.platoon_leader.players import ALLIED, AXIS
from tests.games.registry.samples import bundled


def setting_of(card):
    sides = bundled(card, "").sides
    return StackSetting(
        {side: each.catalogue for side, each in sides.items()}, {side: each.name for side, each in sides.items()}
    )


LAGOON = setting_of("koromokina-lagoon")


def read(text, old=None, setting=LAGOON):
    return rewritten(old or Position(), read_position(text, setting))


def line(text):
    return position_text(read(f"American\n{text}"), LAGOON).splitlines()[1]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("37O3: 668, wounded 8-0, malf MMG", "37O3: 6-6-8, wounded 8-0, malf MMG"),
        ("37N4: 37mm AT CA N5/O5, 228, trench", "37N4: 37mm AT CA N5/O5, 2-2-8, trench"),
        ("37O4 level 1: broken 348, captured 50* MTR", "37O4 level 1: broken 3-4-8, captured 50mm MTR"),
        ("37Q2: wreck, rubble", "37Q2: wreck, rubble"),
        ("37Q2: 668 with MMG, broken, DM", "37Q2: broken DM 6-6-8 with MMG"),
        ("37Q2: 668 with MMG broken DM", "37Q2: broken DM 6-6-8 with MMG"),
        ("37Q2: broken 668 with MMG dm", "37Q2: broken 6-6-8 with dm MMG"),
        ("37Q2: 8-0 668 w/ MMG", "37Q2: 8-0, 6-6-8 with MMG"),
        ("37Q2: 348 and 668 with MMG", "37Q2: 3-4-8, 6-6-8 with MMG"),
        ("37Q2: 668 w/ MMG 348 w/ FT + DC", "37Q2: 6-6-8 with MMG, 3-4-8 with FT + DC"),
        ("37Q2: 228 9-1 with 37mm AT", "37Q2: 2-2-8 with 37mm AT, 9-1"),
        ("37o5 668 w/ mmg in foxhole", "37O5: 6-6-8 with MMG, foxhole"),
        ("- 37 O6:\t668 broken; 9-1 wnd, dm MMG.", "37O6: broken 6-6-8, wounded 9-1, dm MMG"),
        ("37O7 L2 - 668 9-1", "37O7 level 2: 6-6-8, 9-1"),
        ("37AA3 (cellar): DM 348", "37AA3 cellar: broken DM 3-4-8"),
        ("37P1: 668 trench", "37P1: 6-6-8, trench"),
        ("37P2: 2x (668 + MMG)", "37P2: 6-6-8 with MMG, 6-6-8 with MMG"),
        ("37P3: 668, pow 447", "37P3: 6-6-8, prisoner 4-4-7"),
        ("37P4: 37 AT, ca o5-p5", "37P4: 37mm AT CA O5/P5"),
        ("37P5: 228 manning 37mm AT in a pillbox", "37P5: 2-2-8 with fortified 37mm AT, pillbox"),
        ("37P6: 2 wire, 6 AP mines, 1+3+5 bunker", "37P6: 2x wire, A-P mines (6), pillbox (1+3+5)"),
        (
            "37P7: 3x ?, FFE:1, [radio contact, battery access]",
            "37P7: 3x ?, OBA (FFE:1), [radio contact, battery access]",
        ),
        ("37 p 8; 668", "37P8: 6-6-8"),
        ("37P8: burning truck wreck", "37P8: burning wreck (truck)"),
        ("37Q1: 668, prep fire, TI, wall advantage", "37Q1: 6-6-8, Prep Fire, TI, Wall Advantage"),
        ("37Q1: 668 w/ MMG first fire, 348 (final fire)", "37Q1: 6-6-8 with MMG, 3-4-8, First Fire, Final Fire"),
        ("37Q1: 668 [prep fire], TI 348 [has the radio]", "37Q1: 6-6-8, 3-4-8, Prep Fire, TI, [has the radio]"),
        ("37Q2 rooftop: 668", "37Q2 rooftop: 6-6-8"),
        ("37Q2 roof 668", "37Q2 rooftop: 6-6-8"),
        ("37 L7: 668 w MMG", "37L7: 6-6-8 with MMG"),
        ("37 H3 L1: 37mm AT CA W with 228", "37H3 level 1: 2-2-8 with 37mm AT CA W"),
        ("37Q3: 348, 9-2, MMG, glider", "37Q3: 3-4-8, 9-2, MMG, glider"),
        ("37Q4: 668 w/ MMG, 6+1, encircled", "37Q4: encircled 6-6-8 with MMG, encircled 6+1"),
        ("37Q4: 8-0, 2x 668, MMG, broken", "37Q4: 8-0, 2x broken 6-6-8, MMG"),
        ("37Q4: 8-0 w/ MMG wounded, malf", "37Q4: wounded 8-0 with malf MMG"),
        ("37R1: 668 MMG", "37R1: 6-6-8, MMG"),
        ("37R1: 1-3-5 PB", "37R1: pillbox (1+3+5)"),
        ("37R1: 248, MMG in 1-5-7 pillbox", "37R1: 2-4-8, MMG, pillbox (1+5+7)"),
        ("37R1: 228 157 pb", "37R1: 2-2-8, pillbox (1+5+7)"),
        ("37R1: 248 pillbox", "37R1: 2-4-8, pillbox"),
        ("37R2: cloak A", "37R2: ? (cloak A)"),
        ("37O3: 668 level 1", "37O3 level 1: 6-6-8"),
        ("37O3: 668 w/ MMG (on level 2)", "37O3 level 2: 6-6-8 with MMG"),
        ("37O3: 668, 8-0, cellar", "37O3 cellar: 6-6-8, 8-0"),
        ("37O3: L1: 668, 8-0", "37O3 level 1: 6-6-8, 8-0"),
        ("37M3: 37mm AT CA M2/L2", "37M3: 37mm AT CA M2/L2"),
        ("37M3: 37mm AT CA L3/L4", "37M3: 37mm AT CA L3/L4"),
        ("37M3: roadblock L2", "37M3: roadblock (L2)"),
        ("37M3: M3A1 w/ 9-1 VCA H3/I4 TCA I4/J3", "37M3: M3A1 VCA H3/I4 TCA I4/J3 with 9-1 armor leader"),
        ("37M3: 668 w/ MMG w/ DC", "37M3: 6-6-8 with MMG + DC"),
        ("37O3: POA-CWS-H1, [saw level 2]", "37O3: POA-CWS-H1, [saw level 2]"),
        ('37O3: "Jeep MMG"', '37O3: "Jeep MMG"'),
        *(
            (typed, "37S1: 6-6-8, 8-0")
            for typed in (
                *("•37S1: 668, 8-0", "1. 37S1: 668, 8-0", "* 37S1 – 668, 8-0", "37S1—668, 8-0", "37S1 -668, 8-0"),
                *('37S1: "668, 8-0"', '"37S1: 668, 8-0"', '"37S1","668, 8-0"', "37S1,668, 8-0", "37S1 | 668 | 8-0"),
                *("\ufeff37S1: 6\u200b68, 8-0", "'37S1;'668, 8-0;Marine;;", "37S1\t668, 8-0\tMarine"),
            )
        ),
    ],
)
def test_a_stack_is_read_as_it_was_meant_and_reads_back(typed, meant):
    assert line(typed) == meant == line(meant)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("668, 8-0", "not a hex"),
        ("37O3: 467", "no Marine counter"),
        ("37O3: 668 pinned 348", "Which is pinned"),
        ("37O3: malf 668", "cannot be malf"),
        ("37O3: HIP 668", "hidden records"),
        ("37O3: 668 kia", "what is gone"),
        ("37O3: 668 in 37O4", "a line of its own"),
        ("37O3: trench (668)", "no Marine counter"),
        ("37O3: 668 CA N5/O5", "has a facing"),
        ("37O3: 668, para", "names no counter.*square brackets"),
        ("37O3: 668, US", "names no counter"),
        ("37O3: 668, prisoner", "straight before"),
        ("37O3: 668, sleepy", "square brackets"),
        ("37O3: 668, bogged", "cannot be bogged: write that before"),
    ],
)
def test_what_cannot_be_read_is_never_dropped(typed, reason):
    with pytest.raises(BadLines, match=reason):
        line(typed)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("PzIIIH CE, bogged", "bogged CE German PzKpfw IIIH"),
        ("PzIIIH w/ 9-1 AL BU", "BU German PzKpfw IIIH with German 9-1 armor leader"),
    ],
)
def test_a_state_that_comes_last_goes_to_the_vehicle(typed, meant):
    setting = setting_of("sunrise-bridge")
    assert f"2A1: {meant}\n" in position_text(read(f"axis\n2A1: {typed}", setting=setting), setting)


@pytest.mark.parametrize(
    ("typed", "readings"),
    [
        ("37O3: 668, baz", ["37O3: 6-6-8, BAZ 43", "37O3: 6-6-8, BAZ 44"]),
        ("37O3: 668, 8-0 level 1", ["37O3 level 1: 6-6-8, 8-0", "37O3: 6-6-8 / 37O3 level 1: 8-0"]),
        (
            "10A1: 668 / y9: 8-0 / 37A1: 348",
            ["10A1: 6-6-8 / 10Y9: 8-0 / 37A1: 3-4-8", "10A1: 6-6-8 / 37A1: 3-4-8 / 37Y9: 8-0"],
        ),
    ],
)
def test_a_line_with_two_readings_is_asked_about_and_each_answer_then_reads(typed, readings):
    with pytest.raises(BadLines) as raised:
        read(f"American\n{typed}".replace(" / ", "\n"))
    texts = (position_text(read(each.text), LAGOON) for each in raised.value.__cause__.rewordings)
    assert [" / ".join(text.split("\n\n")[0].splitlines()[1:]) for text in texts][:2] == readings


def test_a_hex_without_its_board_is_on_that_of_the_lines_around_it():
    position = read("American\n10X2: 668\nY9 level 1: 8-0\n10Z1: 348\nJapanese\nA2: 447\n37A1: 447")
    assert [str(piece.location) for piece in position.pieces.values()] == [
        "10X2",
        "10Y9 level 1",
        "10Z1",
        "37A2",
        "37A1",
    ]


@pytest.mark.parametrize("heading", ["# Markers", "Markers:", "## Wrecks", "Neither side"])
def test_a_heading_for_markers_ends_the_side_above_it(heading):
    position = read(f"Japanese\n37Q1: 447\n{heading}\n37Q2: wreck, LMG")
    assert [(marker.side, marker.kind, marker.detail) for marker in position.markers] == [
        (None, MarkerKind.WRECK, ""),
        (None, MarkerKind.LOOSE_WEAPON, "LMG"),
    ]


def test_a_bare_mortar_is_the_cards_own_or_is_asked_about():
    assert line("37O3: mtr") == "37O3: 60mm MTR"
    with pytest.raises(BadLines) as raised:
        read("Russian\n10A1: 237, mtr", setting=setting_of("frozen-hell"))
    assert [each.meaning for each in raised.value.__cause__.rewordings] == ["50mm MTR", "82mm MTR"]


def test_a_gun_cannot_be_nobodys_since_it_scores():
    with pytest.raises(BadLines, match="goes under its side"):
        read("Neither side\n37Q2: 37mm AT")


def test_every_faulty_line_gets_its_own_reason():
    with pytest.raises(BadLines) as raised:
        read("American\n37O3: 668\nO: 668\n\nJapanese:\n37O5: 668\n37O6: 447")
    assert list(raised.value.reasons) == [2, 5]


def test_a_doubt_comes_with_the_whole_text_reworded():
    with pytest.raises(BadLines) as raised:
        read("American\n37O3: 668\n37O4: 8-0, 669, trench")
    doubt = raised.value.__cause__
    assert (doubt.side, doubt.rewordings[0].text) == (ALLIED, "American\n37O3: 668\n37O4: 8-0, 6-6-8, trench")


def test_without_headings_the_counters_say_whose_they_are():
    assert [piece.side for piece in read("37O3: 668, 8-0\n37O5: 447, 8-0").pieces.values()] == [ALLIED] * 2 + [AXIS] * 2
    with pytest.raises(BadLines, match="Whose stack"):
        read("37O3: 8-0")


def test_a_counter_keeps_its_id_where_it_stood_and_when_it_moves():
    old = read("American\n37A1: 668\n37B1: 668\n37C1: 668, 8-0")
    new = read("American\n37H5: 8-0, 668\n37B1: broken 668\n37D1: 348", old)
    ids = {(piece.location.hex, piece.label[-5:]): piece.id for piece in old.pieces.values()}
    now = {piece.id: piece.location.hex for piece in new.pieces.values()}
    assert (now[ids["37B1", "6-6-8"]], now[ids["37C1", "e 8-0"]]) == ("37B1", "37H5")
    assert len(now.keys() - ids.values()) == 1


@st.composite
def positions(draw, setting):
    position, places = Position(), st.builds(Location, st.sampled_from(["2A1", "2GG10", "11F4"]), st.integers(-1, 2))
    for number in range(draw(st.integers(0, 6))):
        side, captive = draw(st.sampled_from([ALLIED, AXIS])), draw(st.booleans())
        counter = draw(st.sampled_from(setting.catalogues[side.enemy if captive else side].counters))
        possible = [each for each in State if counter.kind in BEARERS[each] and each is not State.BURNING]
        taken = {State.CAPTURED, State.PRISONER}
        states = draw(
            st.sets(st.sampled_from([each for each in possible if each not in {*taken, State.OTHER}]), max_size=3)
        )
        states |= {State.BROKEN} if State.DESPERATE in states else set()
        if not captive or taken.intersection(possible):
            states |= taken.intersection(possible) if captive else set()
            position.put([Piece(str(number), side, counter.label, draw(places), frozenset(states))])
    kinds = st.sampled_from([each for each in MarkerKind if each is not MarkerKind.NOTE])
    markers = st.builds(
        Marker, kinds, places, st.sampled_from([ALLIED, AXIS, None]), st.sampled_from(["", "6", "to P5"])
    )
    position.markers = tuple(draw(st.lists(markers, max_size=3)))
    return position


@pytest.mark.parametrize("card", ["koromokina-lagoon", "cemetery-hill", "sunrise-bridge"])
@settings(max_examples=60, deadline=None, derandomize=True)
@given(data=st.data())
def test_whatever_is_printed_reads_back_the_same(card, data):
    setting = setting_of(card)
    position = data.draw(positions(setting))
    again = read(position_text(position, setting), position, setting)
    assert (again.pieces, Tally(again.markers)) == (position.pieces, Tally(position.markers))


def test_a_nationality_holds_for_its_line_or_under_its_heading():
    position = read("Greek\n2A1: 457, 8-0\nAllied\n2B1: NZ 457, 8-0", setting=setting_of("cemetery-hill"))
    assert [each.label for each in position.pieces.values()] == ["Greek 4-5-7", "Greek 8-0", "N.Z. 4-5-7", "N.Z. 8-0"]


def test_a_dm_that_may_be_either_is_not_guessed():
    with pytest.raises(BadLines, match="Desperation Morale or dismantled"):
        line("37Q2: 668 with MMG, DM")

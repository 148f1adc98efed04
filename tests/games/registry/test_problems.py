"""Each kind of fault is reported once, on its line, with the way to mend it."""

import pytest

from plcompanion.tabletop.card.document import parse_document
from plcompanion.tabletop.card.problems import CardError
from tests.games.registry.samples import TINY, edited, line_of, problems_in

FAULTS = [
    ("id: tiny-bridge", "id: ../tiny", "letters, digits and hyphens"),
    ("  leader DRM: -1", "  leeder DRM: -1", "did you mean 'leader DRM'?"),
    ("  FP: 20", "  san: 20", "given twice, first on line"),
    ("  CP: 14", "  CP: lots", "not a whole number"),
    ("  ELR: 3", "  ELR: 9", "from 0 to 5"),
    ("intensity: mid", "intensity: midd", "did you mean 'mid'?"),
    ("intensity: mid", "intensity: fixed", "scenario 2 has none"),
    ("5 (1), 6 (3)", "6 (3)", "is not turn 5"),
    ("PM 9 Sep 1944", "PM 1/2/45", "could be 2 January or 1 February"),
    ("PM 9 Sep 1944", "PM 31 Sep 1944", "not in the calendar"),
    ("PM 9 Sep 1944", "PM 8 Sep 1944", "dated before scenario 1"),
    ("PM 9 Sep 1944", "2790 9 Sep 1944", "not a time of day"),
    ("  3: Night", "  4: Night", "is scenario 3"),
    ("| American attack ", "| weather Mud ", "needs an attacker"),
    ("German attack", "Gurman attack", "did you mean 'German'?"),
    ("| DRM -1", "| DRM -1 | DRM 0", "repeats an earlier column"),
    ("| DRM -1", "| DRM -1 | moon Full", "add '| night'"),
    ("EC Moderate", "EC Moderat", "did you mean 'Moderate'?"),
    ("2x I1, 9-1", "2x I7, 9-1", "has no RG I7"),
    ("2x I1, 9-1", "2x I1, M1", "cannot be given in an OB"),
    ("Enter on turn 1", "Arrive on turn 1", "begin with Set up"),
    ("3x 6-6-6", "3x 6-6-5", "did you mean 6-6-"),
    ("3x 6-6-6", "Greek 3x 6-6-6", "These are American counters"),
    ("BAZ 44", "BAZ", "could be BAZ 43, BAZ 44 or BAZ 45"),
    ("    O1: Mortars", "    Q1: Mortars", "not an RG id"),
    ("    O1: Mortars", "    A01: Mortars", "A1 is given twice"),
    ("|  9 | 1 | 2 | leader", "|  9 | 1", "has 4 columns"),
    ("| 5 | leader", "| 5 | lrw", "spell out the card's letters"),
    ("| 2 hexes", "| barrage", "needs a Pre-Registered hex"),
    ("| 2 | leader", "| 2 | may swap Jeep for M3A1", "holds no Jeep"),
    ("| 15 FP ", "| 15 mines ", "write '15 FP'"),
    ("A1 cannot be bought", "A2 cannot be bought", "has no RG A2"),
    ("1, A1 cannot", "7, A1 cannot", "no scenario 7: the card has 1 to 3"),
    ("in scenario 1, A1", "once landing, A1", "listed under 'events'"),
    ("A1 cannot be bought", "A1 canot be bought", "did you mean 'A1 cannot be bought'?"),
    ("in scenario 1, gain 3 CP", "gain 3 CP", "does not say when"),
    ("Wire, A-T", "Wyre, A-T", "did you mean 'Wire'?"),
    ("Wire, A-T", "HIP, A-T", "listed twice"),
    ("PSK: SW, 1 PP", "PSK: SW", "PP must be given"),
    ("2x I1, 9-1", "99x I1, 99x A1, 99x Wire", "check the counts"),
    ("title: Tiny Bridge", "title:", "This is empty"),
    ("step 3.15", "step 3.53", "no step '3.53'"),
    ("battle, at night", "battle, after dark", "does not say when"),
    ("title: Tiny Bridge", 'title: "Tiny \\e[2J"', "U+001B"),
    ("title: Tiny Bridge", "title: Tiny \x1b[2J", "control character"),
    ("title: Tiny Bridge", "title: Tiny \u202eBridge", "U+202E"),
    ("title: Tiny Bridge", "title: &name Tiny", "Aliases"),
    ("title: Tiny Bridge", "title: !!python/name:os.system", "tags"),
    ("title: Tiny Bridge", "title: Tiny: Bridge", "double quotes"),
    ("The river is deep.", '"The river is deep.', "Close the quotation marks"),
    ("  SAN: 2", "  SAN:2", "space after"),
    ("  SAN: 2", "\tSAN: 2", "not tabs"),
    ("title: Tiny Bridge", "title: " + "[" * 21 + "]" * 21, "more than 20 deep"),
]


@pytest.mark.parametrize(("old", "new", "advice"), FAULTS)
def test_a_fault_is_reported_on_its_line(old, new, advice):
    (problem,) = problems_in(edited(old, new))
    assert advice in problem.message
    assert str(problem).startswith(f"tiny.yaml:{line_of(TINY, old)}: ")


def test_every_fault_is_reported_at_once():
    faults = [FAULTS[at] for at in (1, 2, 3, 8, 18, 21, 31, 36, 41)]
    text = TINY
    for old, new, _ in faults:
        text = edited(old, new, text)
    assert [problem.line for problem in problems_in(text)] == sorted(line_of(TINY, old) for old, _, _ in faults)


def test_a_missing_key_is_named():
    (problem,) = problems_in(edited("  SAN: 3\n", ""))
    assert (problem.line, problem.message) == (line_of(TINY, "axis:"), "'SAN' is not given: add a line 'SAN: ...'.")


def test_an_unknown_nation_does_not_bury_the_author_in_unknown_counters():
    (problem,) = problems_in(edited("name: German", "name: German\n  counters: Prussian"))
    assert "not a set of counters" in problem.message


def test_a_variants_fault_is_on_the_variants_line_and_a_shared_fault_is_told_once():
    text = edited("CP: 14", "CP: x") + "variants:\n  A:\n  B:\n    axis:\n      SAN: 12\n      edge: removed\n"
    lines = [line_of(text, piece) for piece in ("CP: x", "SAN: 12", "edge: removed")]
    assert [problem.line for problem in problems_in(text)] == lines


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (b"", "not a card"),
        (b"- a\n- b\n", "not a card"),
        (b"#" * 1_000_001, "over 1 MB"),
        (b"a: " + b"[" * 900_000, "more than 20 deep"),
        ("title: Café".encode("cp1252") + b"\n", "save as UTF-8"),
        (rb"{\rtf1\ansi\ansicpg1252" + b"\n{\\fonttbl}\nid: tiny-bridge\\\n}", "rich text (RTF)"),
        (b"PK\x03\x04\x14\x00word/document.xml", "not Unicode text"),
        (TINY + "---\nid: other\n", "second document"),
        (TINY + "doubts:\n" + "  - one more\n" * 3000, "3000 entries"),
    ],
    ids=["empty", "list", "large", "deep", "cp1252", "rtf", "docx", "two", "long"],
)
def test_a_file_that_is_no_card(data, advice):
    (problem,) = problems_in(data)
    assert advice in problem.message


def test_a_document_keeps_every_value_as_text_with_its_line():
    document = parse_document(b"a: 0600\nb:\n  - NO\n  - 2.10\n", "any.yaml")
    assert document.root == {"a": "0600", "b": ["NO", "2.10"]}
    assert document.line(("b", 1)) == 4
    with pytest.raises(CardError, match=r"any\.yaml:2: 'A' is given twice"):
        parse_document("a: 1\nA: 2\n", "any.yaml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_number_sign_does_not_cut_a_text_short_unnoticed(encoding):
    with pytest.raises(CardError, match=r"any\.yaml:1: Everything after the # is taken for a comment"):
        parse_document("title: Stützpunkt #2\n".encode(encoding), "any.yaml")
    text = 'a: "Hill #2"\nb: Hill # 2\nc: 14 #3.5\nd: Hill #check\n'
    assert parse_document(text.encode(encoding), "any.yaml").root == {
        "a": "Hill #2",
        "b": "Hill",
        "c": "14",
        "d": "Hill",
    }

"""The position in a map file."""

import os
import re
from random import Random

import pytest

from plcompanion.asl.nations import Nation
from plcompanion.battle.position.model import Location, Piece, Position
from plcompanion.battle.position.text import stack_lines
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES
from plcompanion.games.registry.card_file import CardFile
from plcompanion.store.map_files.file import map_text, read_map
from plcompanion.store.map_files.transfer import read_into, write_from
from plcompanion.tabletop.own_figures.counters import own_counters_file
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.registry.samples import campaign_cards

BOARD = 'boards: [["11"]]\nedges: {allied: [left], axis: [right]}\n'
CLEAN = f"""\
{BOARD}control: {{allied: [11F4], axis: [11R5]}}
nations: {{allied: British, axis: German}}
units:
  allied:
    11F4: 4-5-7, wounded 8-1, LMG
    11Q5: 2-4-7
  axis:
    11R5 level 1: 4-6-7 with MMG, captured 8-0
    11Z8: abandoned PzKpfw IIIH CA Z7/AA8
markers:
  11K3: wreck, rubble
"""
STACKS = {
    (ALLIED, "11F4"): "4-5-7, wounded 8-1, LMG",
    (ALLIED, "11Q5"): "2-4-7",
    (AXIS, "11R5 level 1"): "4-6-7 with MMG, prisoner 8-0",
    (AXIS, "11Z8"): "abandoned PzKpfw IIIH CA Z7/AA8",
    (None, "11K3"): "wreck, rubble",
}
FIRST = "4-5-7, wounded 8-1, LMG"
ALLIES = f"\n    11F4: {FIRST}\n    11Q5: 2-4-7"


@pytest.fixture
def file(tmp_path):
    def file(text):
        (tmp_path / "m.yaml").write_bytes(text.encode())
        return tmp_path / "m.yaml"

    return file


def stacks(position, catalogue):
    return {(side, str(at)): words for side in (*SIDES, None) for at, words in stack_lines(position, side, catalogue)}


def stacks_in(path):
    units = read_map(path).units
    return stacks(units.position, units.catalogues) if units else {}


def written_again(path):
    *front, units, _ = read_map(path)
    return map_text(*front, *((units.position, units.catalogues) if units else ()))


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("", ""),
        ("\n", " \r\n"),
        (FIRST, f"[{FIRST}]"),
        (FIRST, "\n      - 457\n      - wounded 8-1\n      - LMG"),
        (FIRST, "457,\n      wounded 8-1, lmg  # by the church"),
        (FIRST, "“4–5–7, wounded 8–1, LMG”"),
        (ALLIES, f" {{11F4: {FIRST}, 11Q5: 247}}"),
        (ALLIES, f"\n    - 11F4: {FIRST}\n    - 11Q5: 247"),
        (ALLIES, f'\n    - "11F4: {FIRST}"\n    - 11Q5 247'),
        ("11Q5:", "q5:"),
        ("11R5 level 1", "bd 11 R5, L1"),
        ("allied: British", "Allied: [british]"),
        ("axis: German", "axis: Germans"),
        ("axis: German", "axis: Wehrmacht"),
        ("allied: British", "allied: N.Z."),
        ("allied: British", "allied: {Maori: British}"),
    ],
)
def test_units_as_people_type_them_read_the_same(file, clean, typed):
    assert stacks_in(file(CLEAN.replace(clean, typed))) == STACKS


@pytest.mark.parametrize(
    ("clean", "typed", "line", "said"),
    [
        ("allied: British, ", "", 6, "nations: {allied: British}"),
        ("British", "Britsh", 4, "did you mean 'British'"),
        ("British", "Martian", 4, "whose counters it uses"),
        ("British", "British and Greek", 7, "British.*Greek"),
        ("  axis:\n", "  german:\n", 9, "allied, axis"),
        ("11Q5", "12Q5", 8, "no board"),
        ("11Q5", "11F4", 8, "twice"),
        ("2-4-7", "Landship Mk IX", 8, "new counters"),
        ("2-4-7", "2-4-7 #1, LMG", 8, "after the # is taken for a comment"),
        ("2-4-7", "2-4-7, [platoon # 1]", 8, "after the # is taken for a comment"),
        ("2-4-7", "2-4-7, [dug in", 8, "not closed"),
        ("2-4-7", "2-4-7, [orders: hold]", 8, "double quotes"),
        ("2-4-7", "{squad: 2-4-7}", 8, "one line of text"),
        ("  allied:\n", "  allied: |\n", 6, "run together"),
        (ALLIES, "\n    11F4:457\n    11Q5:247", 6, "run together"),
        ("wreck, rubble", "4-6-7", 13, "goes under its side"),
        ("markers:", "new counters: {German: {Maus: AFV}}\nmarkers:", 12, "CVP and MP must be given"),
    ],
)
def test_a_fault_is_laid_at_its_line(file, clean, typed, line, said):
    with pytest.raises(BadInput, match=rf"m\.yaml:{line}: .*{said}"):
        read_map(file(CLEAN.replace(clean, typed)))


@pytest.mark.parametrize("note", ["[orders: hold #2, at all costs]", "[it's \\ {here}]", f"[{'a, b' * 100}]"])
def test_the_players_own_words_are_written_so_that_they_read_back(file, note):
    quoted = note.replace("\\", "\\\\")
    path = file(CLEAN.replace("2-4-7", f'["2-4-7", "{quoted}", "{quoted[:-1]}!]", "{quoted[:-1]}?]", "?"]'))
    first = stacks_in(path)
    assert first[ALLIED, "11Q5"].startswith(f"2-4-7, {note}, ")
    assert stacks_in(file(written_again(path))) == first


def test_a_side_may_have_two_nationalities(file):
    path = file(
        CLEAN.replace("British", "[N.Z., Greek]")
        .replace(FIRST, "NZ 457, Greek 457")
        .replace("2-4-7", "wire")
        .replace(", captured 8-0", "")
    )
    assert stacks_in(file(written_again(path)))[ALLIED, "11F4"] == "N.Z. 4-5-7, Greek 4-5-7"


def test_a_counter_that_the_player_described_travels_with_the_file(file):
    own_counters_file().parent.mkdir(parents=True, exist_ok=True)
    own_counters_file().write_text("German:\n  Maus: AFV, 12 CVP, 6 MP\n")
    path = file(written_again(file(CLEAN.replace("PzKpfw IIIH", "Maus"))))
    own_counters_file().unlink()
    assert read_map(path).units.catalogues[AXIS]["German Maus"].cvp == 12


@pytest.mark.parametrize("path", campaign_cards(), ids=lambda path: path.stem)
def test_every_counter_of_every_card_reads_back(file, path):
    card_file = CardFile.read(path)
    catalogue = {
        side: each.catalogue for side, each in card_file.build("", card_file.plausible("", Random(1))).sides.items()
    }
    position = Position()
    for side in SIDES:
        for at, counter in enumerate(catalogue[side].counters):
            place = Location(f"11{'BCDEFGHIJKLMNOPQRSTUVWXYZ'[at % 25]}{at // 25 % 9 + 1}")
            position.put([Piece(f"{side}{at}", side, counter.label, place)])
    written = file(map_text(read_map(file(BOARD)).plan, {}, (), position, catalogue))

    def counters(of):
        return sorted((each.side, each.location.hex, each.label) for each in of.pieces.values())

    assert counters(read_map(written).units.position) == counters(position)
    assert counters(read_map(written, catalogue).units.position) == counters(position)


def test_no_mangling_gets_past_a_plain_error(file):
    chance, pieces = Random(1), re.findall(r"\w+|.", CLEAN, re.DOTALL)
    start = pieces.index("nations")
    extras = [*pieces[start:], *"'\"*&?/\t\0é–{}[]#|()", " #", ": ", "\n    - ", "cellar", "2x ", "Greek", "9" * 40]
    for _ in range(int(os.environ.get("PLCOMPANION_FUZZ", 300))):
        mangled = list(pieces)
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(start, len(mangled))
            mangled[at : at + chance.randint(0, 2)] = chance.choices(extras, k=chance.randint(0, 2))
        try:
            read = stacks_in(path := file("".join(mangled)))
        except BadInput as error:
            assert re.fullmatch(r".*m\.yaml:\d+: .+", str(error))
        else:
            assert stacks_in(file(written_again(path))) == read


TYPED = "allied\n11F4: NZ 457 with NZ LMG, trench\naxis\n11R5 level 1: broken 548, 9-1\nneither\n11K3: rubble"


@pytest.fixture
def players():
    players = Players()
    players.do("lay-map", {"boards": "11", ALLIED: "left", AXIS: "right"})
    players.do("take-down", {"stacks": TYPED})
    return players


def stacks_of(players):
    return stacks(players.state.position, players.campaign.public_view.catalogues)


def test_a_campaigns_position_goes_through_a_file_into_another(players, tmp_path):
    write_from(players.campaign.public_view, tmp_path / "out.yaml")
    other = Players()
    read_into(other.campaign, tmp_path / "out.yaml")
    other.restart()
    assert stacks_of(other) == stacks_of(players)
    assert len(stacks_of(other)) == 3


def test_one_undo_takes_back_the_boards_and_the_units(players, file):
    before = stacks_of(players), players.state.plan
    read_into(players.campaign, file(BOARD.replace('"11"', '"11", "2"') + "units: {allied: {}, axis: {2C5: 548}}"))
    assert stacks_of(players) == {(AXIS, "2C5"): "5-4-8", (None, "11K3"): "rubble"}
    players.seat.undo()
    assert (stacks_of(players), players.state.plan) == before


@pytest.mark.parametrize("rest", ["", "units:\n  allied:\n  axis:\nmarkers:\n"])
def test_a_file_without_units_leaves_the_position_alone(players, file, rest):
    before = players.state.position.copy()
    assert read_into(players.campaign, file(BOARD + rest)) == ""
    assert players.state.position == before


def test_stacks_that_are_off_the_new_boards_are_named(players, file, tmp_path):
    assert "11F4, 11R5, 11K3" in read_into(players.campaign, file(BOARD.replace("11", "2")))
    assert "11F4, 11R5, 11K3" in write_from(players.campaign.public_view, tmp_path / "out.yaml")
    assert stacks_in(tmp_path / "out.yaml") == {}


def test_a_file_of_other_nations_is_refused(players, file):
    with pytest.raises(BadInput, match=r"m\.yaml:3: .*German, not Japanese"):
        read_into(players.campaign, file(BOARD + "nations: {axis: Japanese}\nunits: {axis: {11R5: 447}}"))


def test_a_campaign_learns_the_counters_that_a_file_describes(players, file):
    described = "new counters: {German: {Maus: 'AFV, 12 CVP, 6 MP', Ratte: 'AFV, 99 CVP, 1 MP'}}\n"
    read_into(players.campaign, file(BOARD + described + "units: {axis: {11R5: Maus}}"))
    players.restart()
    assert [(each.nation, each.name) for each in players.state.described] == [(Nation.GERMAN, "Maus")]
    assert stacks_of(players)[AXIS, "11R5"] == "Maus"

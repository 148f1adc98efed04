import io
import json
import re
import tempfile
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from xlsxwriter import Workbook

from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.reports.export import exported
from plcompanion.reports.formats.sheet_names import sheet_names
from plcompanion.reports.formats.sheet_sizes import LANDSCAPE, column_widths, row_height
from plcompanion.reports.formats.spreadsheet import guarded
from plcompanion.reports.platoon_leader.export import render
from tests.games.small_game.opponents import Opponents
from tests.laptop import at_keyboard
from tests.reports.campaigns import CARD_TEXT, SeededCampaign, card_of
from tests.reports.test_export import HOSTILE, named, rows_of, with_german_secrets
from tests.reports.workbooks import all_cells, opened

LOOK_LIKE_VALUES = ["{=1+1}", "8-1", "007", "2.20", "May 20", "TRUE", "#N/A", "'42 FB", "https://example.com/a"]


@pytest.fixture(scope="module")
def german():
    return with_german_secrets("I1", "by the church")


def test_each_form_has_a_sheet(german):
    own = ["CP and FP", "RG Purchase Record", "Order of battle", "Pull list", "Hidden records"]
    book = opened(render("xlsx", "Crete", *german.seen()))
    assert book.sheetnames == ["CG Roster", *(f"German {title}" for title in own), "Log", "About"]
    assert list(book["German CP and FP"].values)[1][:5] == (1, 0, 16, 5, 11)
    assert {("Campaign", "Crete"), ("Secrecy", "German eyes only")} <= set(book["About"].values)
    assert opened(render("xlsx", "Crete", german.campaign.public_view, [])).sheetnames == ["CG Roster", "Log", "About"]


def test_a_small_game_has_its_briefing_first():
    game = Opponents("lhy-1").unlock(Side.ALLIED).hide("=1+1", "e4").game
    book = opened(exported("xlsx", "Patrol", game, game.records_for(at_keyboard(game))))
    hidden = f"{game.public_view.name(Side.ALLIED)} Hidden records"
    assert book.sheetnames == ["Briefing", hidden, "Log", "About"]
    assert (book[hidden]["A2"].value, book[hidden]["A2"].data_type) == ("=1+1", "s")


def test_the_workbook_has_the_rows_of_the_csv_with_their_types():
    exports = named("plain")
    *sheets, _about = opened(exports["xlsx"])
    in_csv = [row for row in rows_of(exports["csv"]) if any(row)]
    rows = [row for sheet in sheets for row in sheet.values if any(cell is not None for cell in row)]
    # A figure that was written as text would gain an apostrophe here, and text written as a figure would lack one.
    written = [["" if cell is None else str(guarded(cell)) for cell in row] for row in rows]
    written = [row + [""] * (len(in_csv[0]) - len(row)) for row in written]
    assert [row for row in in_csv if row in written] == written
    assert len(in_csv) - len(written) == len(sheets) - 1 + 3  # The titles; and the name, the card and a player.


@pytest.mark.parametrize("text", [*HOSTILE, *LOOK_LIKE_VALUES, "<r><t>a</t></r>"])
def test_what_players_type_stays_as_they_typed_it(text):
    game = SeededCampaign(players={Side.AXIS: text})
    game.play_to_battle()
    game.do("note", text=text)
    cells = all_cells(render("xlsx", text, *game.seen()))
    assert [cell.data_type for cell in cells if cell.value == text] == ["s"] * 3
    assert {cell.data_type for cell in cells} == {"s", "n"}
    assert not any(cell.hyperlink for cell in cells)


def test_every_sheet_is_ready_to_read_and_print(german):
    book = opened(render("xlsx", "Crete", *german.seen()))
    for sheet in book:
        assert all(cell.font.b for cell in sheet[1])
        assert (sheet.freeze_panes, sheet.print_title_rows) == ("A2", "$1:$1")
        assert (sheet.sheet_properties.pageSetUpPr.fitToPage, sheet.page_setup.fitToHeight) == (True, 0)
        assert sheet.oddHeader.right.text == "German eyes only"
    assert book["CG Roster"].page_setup.orientation == "landscape"
    assert book["German Pull list"].oddHeader.left.text.endswith("German: Pull list for scenario 1")


def test_wide_text_is_wrapped_in_a_taller_row():
    rows = [(1, "4-6-7", "word " * 60, "word " * 40)]
    widths = column_widths(["Scenario", "RG", "What", "Why"], rows)
    assert widths[:2] == [10, 7] and sum(widths) == LANDSCAPE
    assert row_height(rows[0], widths) == 6 * row_height((1, "4-6-7", None, ""), widths)
    assert row_height(["word " * 2000], [70]) == 409


def test_a_workbook_holds_no_time_and_uses_no_temporary_file(german, monkeypatch):
    monkeypatch.delattr(tempfile, "mkstemp")
    with ZipFile(io.BytesIO(render("xlsx", "Crete", *german.seen()))) as file:
        assert {part.date_time for part in file.infolist()} == {(1980, 1, 1, 0, 0, 0)}
        assert set(re.findall(rb"\d{4}-\d\d-\d\dT[\d:]+", file.read("docProps/core.xml"))) == {b"2000-01-01T00:00:00"}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["'King's [1]: R&G/2?!", "Panzergrenadiere GD", "戦車🪖" * 6])
def test_a_side_may_be_called_anything(name):
    text = CARD_TEXT.replace("German attack", "Axis attack")
    game = SeededCampaign(
        card_of(text.replace("name: German", f"name: {json.dumps(name, ensure_ascii=False)}\n  counters: German"))
    )
    game.finish(*SIDES)
    book = opened(render("xlsx", "Crete", *game.seen()))
    _allied, axis = (sheet for sheet in book if sheet.title.endswith(" RG Purchase Record"))
    assert axis.oddHeader.left.text.endswith(": RG Purchase Record")
    assert book["CG Roster"]["I1"].value == f"{name} ELR"


def test_sides_whose_names_begin_alike_are_told_apart():
    forms = [(f"Panzergrenadier {colour}", "RG Purchase Record") for colour in ("Red", "Blue")]
    assert sheet_names(forms) == ["Panzergrenad RG Purchase Record", "Panzergren RG Purchase Record 2"]


@given(st.lists(st.text() | st.text("'aAßİ🪖:[ ", min_size=10), min_size=2, max_size=3))
def test_sheet_names_are_always_legal_and_distinct(sides):
    names = sheet_names((side, title) for side in (*sides, "") for title in ("RG Purchase Record", "Set-up sheet"))
    with Workbook(io.BytesIO(), {"in_memory": True}) as book:
        assert [book.add_worksheet(name).name for name in names] == names  # It refuses what Excel would.

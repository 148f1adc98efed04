import os
import subprocess
import sys
from pathlib import Path

import click
import pytest

from plcompanion.cli import exporting
from plcompanion.engine.basics.sides import Side
from plcompanion.games.platoon_leader.state.agreement import Agreement
from plcompanion.games.registry.card_file import CardFile
from plcompanion.games.registry.library import bundled_cards
from plcompanion.store.demo import create_demo
from plcompanion.store.file.session import Session
from tests.reports.workbooks import text_of


@pytest.fixture
def save(tmp_path):
    return create_demo(tmp_path / "saves")


def test_the_public_record_has_no_purchases_and_works_while_the_app_has_the_file(run, save):
    with Session.open(save):
        before = save.read_bytes()
        data = run("export", "Demo", "--saves", "saves", "--format", "json").json
        assert save.read_bytes() == before
    assert len(data["roster"]) == 6
    assert data["roster"][0]["sides"]["allied"]["suffered"] == 24
    assert data["roster"][0]["sides"]["allied"]["cp"] is None
    assert "purchases" not in data


@pytest.mark.parametrize(
    "piped",
    [
        b"axis",
        b" axis \n",
        b"axis \r\n",
        "axis\r\nmore".encode("utf-8-sig"),
    ],
)
def test_a_piped_passphrase_gives_that_side_alone(run, save, piped):
    data = run("export", save, "--format", "json", "--side", "axis", stdin=piped).json
    assert {purchase["side"] for purchase in data["purchases"]} == {"axis"}


@pytest.mark.parametrize("piped", [b"allied\n", b"", b"\n", b"\xff\xfe"])
def test_a_wrong_passphrase_writes_nothing(run, save, piped):
    assert "passphrase" in run("export", save, "--format", "csv", "--side", "axis", "--out", "a.csv", stdin=piped).error
    assert not Path("a.csv").exists()


def test_an_accented_passphrase_is_read_from_utf_8_and_a_pipe_that_spoils_it_is_blamed(run, save):
    passphrase = "Jäger 上"
    with Session.open(save) as session:
        session.enrol(session.make_lock(Side.AXIS, passphrase))
    export = ("export", save, "--format", "json", "--side", "axis")
    assert run(*export, stdin=f"{passphrase}\r\n".encode()).json["records"] == ["axis"]
    for encoding in ("ascii", "cp850", "utf-16"):
        assert "not piped as UTF-8" in run(*export, stdin=f"{passphrase}\r\n".encode(encoding, "replace")).error


def test_a_terminal_is_asked_without_echo(save, monkeypatch, capsys):
    asked = []
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr(click, "prompt", lambda text, **how: asked.append((text, how["hide_input"])) or "axis")
    exporting.export_save(save, "html", "axis", None, force=False)
    assert asked == [("German passphrase", True)]
    assert "German eyes only" in capsys.readouterr().out


def test_a_retired_passphrase_gives_the_old_record(run, save):
    with Session.open(save) as session:
        session.enrol(session.make_lock(Side.AXIS, "new"))
    old, new = (run("export", save, "--format", "json", "--side", "axis", stdin=word) for word in (b"axis", b"new"))
    assert old.json["purchases"]
    assert "old German record" in old.err
    assert new.json["purchases"] == []


def test_open_play_needs_no_passphrase(run):
    card = CardFile.read(bundled_cards()[0]).settled()
    with Session.create(Path("solo.plsave"), "Solo", card, Agreement(open_play=True)) as session:
        session.unlock_with(Side.AXIS, None)
    assert run("export", "solo", "--format", "json", "--side", "axis").json["records"] == ["axis"]
    assert "purchases" not in run("export", "solo", "--format", "json").json
    assert "no records yet" in run("export", "solo", "--format", "json", "--side", "allied").error


def test_a_file_is_replaced_only_by_force_and_a_save_never(run, save):
    Path("a.csv").write_text("mine")
    export = ("export", save, "--format", "csv", "--out")
    assert "already exists" in run(*export, "a.csv").error
    assert Path("a.csv").read_text() == "mine"
    assert run(*export, "a.csv", "--force").status == 0
    assert Path("a.csv").read_bytes() == run(*export[:-1]).out.encode()
    Path("renamed").write_bytes(before := save.read_bytes())
    assert all("is a save" in run(*export, target, "--force").error for target in (save, "renamed"))
    assert save.read_bytes() == before
    assert "Nothing was written" in run(*export, "gone/a.csv").error


def test_a_workbook_is_refused_to_a_terminal_before_the_passphrase_is_asked(run, save, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "--out" in run("export", save, "--format", "xlsx", "--side", "axis").error
    assert run("export", save, "--format", "XLSX", "--out", "a.xlsx").status == 0


def test_a_workbook_is_the_same_in_a_pipe_as_in_a_file(save, tmp_path, capsysbinary):
    exporting.export_save(save, "xlsx", None, None, force=False)
    exporting.export_save(save, "xlsx", None, tmp_path / "a.xlsx", force=False)
    assert capsysbinary.readouterr().out == (tmp_path / "a.xlsx").read_bytes()


def test_a_sides_workbook_is_for_its_owner_alone(run, save):
    assert run("export", save, "--format", "xlsx", "--side", "axis", "--out", "a.xlsx", stdin=b"axis").status == 0
    assert "Glider Infantry Platoon" in text_of(Path("a.xlsx").read_bytes())
    assert os.name == "nt" or Path("a.xlsx").stat().st_mode & 0o077 == 0


def test_no_other_format_waits_for_the_workbooks_library(save):
    code = "import sys; from plcompanion.cli import main; main(sys.argv[1:]); print(*sys.modules)"
    words = subprocess.check_output([sys.executable, "-c", code, "export", save, "--format", "csv"], timeout=60).split()
    assert b"plcompanion.reports.formats.spreadsheet" in words and b"xlsxwriter" not in words


def test_a_foreign_file_gets_one_sentence(run):
    Path("a.plsave").write_text("not a save")
    assert "a.plsave" in run("export", "a.plsave", "--format", "html").error

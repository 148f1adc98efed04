"""The other copy may have been made by any program. Its text stays text, and its sizes have limits."""

import csv
import io
import json
import zlib
from dataclasses import replace

import pytest
from nacl.secret import Aead

from plcompanion.cli.running import run
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.journal.saved_text import LONGEST_SAVED_TEXT
from plcompanion.reports.export import exported
from plcompanion.reports.letter import public_summary
from plcompanion.store.database import changes
from plcompanion.store.database.connection import writable
from plcompanion.store.disk.errors import Damaged
from plcompanion.store.file.save_file import SaveFile
from plcompanion.store.file.session import Session
from plcompanion.store.keys import blocks
from plcompanion.store.opening import bring_in
from plcompanion.tabletop.notes.facts import NoteWritten
from tests.games.platoon_leader.players import AXIS
from tests.store.sync.computers import AtHome
from tests.ui.player import play

HOSTILE = "a\x1b]0;b\x07c\x9bd\u202ee\u2066f"
HARMLESS = "a?]0;b?c?d?e?f"


@pytest.fixture
def saves(tmp_path):
    """In open play, so that the other copy's sealed rows can be read here. It has a note and a German record."""
    (tmp_path / "mine").mkdir()
    with AtHome.create(tmp_path / "mine" / "Crete.plsave", quiet=True, open_play=True) as mine:
        with mine.to("sittings").copied("theirs") as theirs:
            theirs.do("note", {"text": "MARK"}).unlock(AXIS).buy("I1")
        return mine.path, theirs.path


def forge_note(path, text):
    with SaveFile.open(path) as file:
        old = file.contents()
        lines = [line.replace('"MARK"', json.dumps(text)) for line in old.lines]
        file.replace_contents(old, replace(old, lines=lines), ("", ""))


def forge_row(path, row_in, **values):
    with writable(path, known_as=path) as database, database.writing() as session:
        row = row_in(session)
        for column, value in values.items():
            setattr(row, column, value)


def forge_lock(path, **values):
    forge_row(path, lambda session: changes.lock_rows(session, AXIS)[0], **values)


def forge_sealed_row(path):
    with Session.open(path, read_only=True) as session:
        key = session.clear_key(AXIS)
    packed = zlib.compress(b'["' + b" " * blocks.LARGEST_RECORD + b'"]', 1)
    sealed = bytes(Aead(key.ring[-1]).encrypt(packed, blocks._label(key, 1)))
    forge_row(path, lambda session: changes.sealed_rows(session, key)[0], blocks=sealed)


def test_a_hostile_note_is_harmless_on_stdout_and_in_every_export(saves, capsys):
    forge_note(saves[1], HOSTILE)
    assert run(["merge", *map(str, saves)]) == 0
    assert f"Note: {HARMLESS}" in capsys.readouterr().out
    with Session.open(saves[0]) as session:
        html, table, data = (exported(form, session.name, session.game, []) for form in ("html", "csv", "json"))
        assert HARMLESS in html and HARMLESS in public_summary(session.name, session.game)
    assert any(HARMLESS in row for row in csv.reader(io.StringIO(table)))
    assert json.loads(data)["notes"][0]["text"] == HARMLESS


def test_hostile_names_are_harmless_on_the_screen_and_in_an_export(saves, capsys):
    path = saves[1]
    forge_note(path, HOSTILE)
    with Session.open(path, read_only=True) as session:
        terms = json.loads(session.file.header.terms) | {"players": {"allied": HOSTILE, "axis": ""}}
    forge_row(path, changes.header_row, name=HOSTILE, title=HOSTILE, terms=json.dumps(terms))

    async def script(player):
        for keys in ("", "enter", "l"):
            await player.press(keys)
            assert HARMLESS in player.text and not set(player.text) & set("\x1b\x07\x9b\u202e\u2066")

    play(script, path.parent)
    assert run(["export", str(path), "--format", "json"]) == 0
    data = json.loads(capsys.readouterr().out)
    assert data["name"] == data["sides"]["allied"]["player"] == HARMLESS


def test_a_files_name_cannot_turn_an_error_round(capsys):
    assert run(["export", "a\u202eb\u200fc.plsave", "--format", "csv"]) == 1
    assert capsys.readouterr().err == "There is no save at a?b?c.plsave.\n"


def test_real_text_comes_back_as_it_was_written(saves):
    text = 'Jäger\xa0高地 "C:\\top"\nمی\u200cرود 👨\u200d👩'
    with AtHome(saves[0]) as players:
        players.do("note", {"text": text}).restart()
        assert [note.text for note in players.state.notes.values()] == [text]


BEYOND_A_LIMIT = {
    "at most 200,000": lambda path: forge_note(path, "x" * 10_000_000),
    "over 4 passes": lambda path: forge_lock(path, passes=2_000_000_000),
    "1 GiB": lambda path: forge_lock(path, memory=2**40),
    "over 2,000 characters": lambda path: forge_row(path, changes.header_row, name="x" * 10_000_000),
    "over 100 MB": forge_sealed_row,
}


@pytest.mark.parametrize("limit", BEYOND_A_LIMIT)
def test_a_copy_that_is_beyond_a_limit_is_refused_by_that_limit_and_changes_nothing(saves, capsys, limit):
    BEYOND_A_LIMIT[limit](saves[1])
    before = saves[0].read_bytes()
    assert run(["merge", *map(str, saves)]) == 1
    assert limit in capsys.readouterr().err
    assert saves[0].read_bytes() == before


def test_such_a_copy_does_not_get_onto_home(saves, tmp_path):
    forge_note(saves[1], "x" * 10_000_000)
    with pytest.raises(Damaged, match="at most 200,000"):
        bring_in(saves[1], tmp_path / "new computer")
    assert not (tmp_path / "new computer").exists()


def test_the_app_never_saves_a_text_that_it_would_refuse_to_read(saves):
    with AtHome(saves[0]) as players:
        with pytest.raises(BadInput, match="at most 200,000"):
            players.seat.record(NoteWritten("note", 1, "x" * (LONGEST_SAVED_TEXT + 1)))
        players.restart()
        assert not players.state.notes

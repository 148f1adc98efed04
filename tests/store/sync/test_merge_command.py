import multiprocessing
import os
import shutil
import time
from dataclasses import replace
from random import Random

import pytest

from plcompanion.cli.running import run
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.journal.common_facts import Noted
from plcompanion.engine.journal.entries import PUBLIC, Entry, Role
from plcompanion.games.platoon_leader.ruleset import CODEC
from plcompanion.store.database import connection as database
from plcompanion.store.file.save_file import HomeLine
from plcompanion.store.file.session import Session
from plcompanion.store.sync.sending import play_apart
from tests.fixtures.old_saves import figures, unpack
from tests.games.platoon_leader.players import ALLIED, AXIS
from tests.games.platoon_leader.saved_players import SavedPlayers
from tests.games.registry.samples import campaign_cards
from tests.laptop import at_keyboard
from tests.store.saves import run_sql
from tests.store.sync.computers import AtHome, computers

KILLS = int(os.environ.get("PLCOMPANION_KILLS", "4"))


def merge(*arguments):
    return run(["merge", *map(str, arguments)])


def held(path):
    with Session.open(path, read_only=True) as session:
        contents = session.file.contents()
        return session.game.public_view.journal.entries, contents.records


@pytest.fixture
def saves(tmp_path):
    with computers(tmp_path) as (allied, axis):
        return allied.lock_in(ALLIED).path, axis.lock_in(AXIS).path


def test_it_says_what_came_and_whose_move_it_is(saves, capsys):
    assert merge(*saves) == 0
    lines = capsys.readouterr().out.splitlines()
    assert "The German side locked in." in lines
    assert lines[-1] == "Crete.plsave is merged. Before scenario 1 of 6: both to reveal."


def test_a_parting_is_shown_and_changes_nothing_until_one_is_kept(tmp_path, capsys):
    with computers(tmp_path, lambda players: players.to("2.2")) as (allied, axis):
        saves = allied.answer("2.2", {AXIS: "12"}).path, axis.answer("2.2", {AXIS: "21"}).path
    before = [path.read_bytes() for path in saves]
    assert merge(*saves) == 1
    said = capsys.readouterr()
    assert "12 CVP" in said.out and "21 CVP" in said.out and "--keep" in said.err
    assert [path.read_bytes() for path in saves] == before
    assert merge(*saves, "--keep", "other") == 0
    assert "Crete (set aside).plsave" in capsys.readouterr().out


def another_campaign(path):
    path.unlink()
    SavedPlayers.create(path).session.close()


def damage(path):
    data = bytearray(path.read_bytes())
    data[data.index(b"locked_in")] ^= 1
    path.write_bytes(data)


SPOILED = {
    "is not a plcompanion save": lambda path: path.write_text("Dear Sam, here is my move.\n" * 99),
    "it is empty": lambda path: path.write_bytes(b""),
    "is damaged": lambda path: path.write_bytes(path.read_bytes()[:-5000]),
    "has changed since": damage,
    "newer plcompanion": lambda path: run_sql(path, "PRAGMA user_version = 99"),
    "another campaign": another_campaign,
    "cannot be read": lambda path: run_sql(path, "CREATE VIEW extra AS SELECT 1"),
    "no game comes near": lambda path: os.truncate(path, database.LARGEST_COPY + 1),
}


@pytest.mark.parametrize("words", SPOILED)
def test_a_bad_file_gets_a_plain_message_and_neither_changes(saves, capsys, words):
    SPOILED[words](saves[1])
    before = [path.read_bytes() for path in saves]
    assert merge(*saves) == 1
    assert words in capsys.readouterr().err
    assert [path.read_bytes() for path in saves] == before


def test_a_name_that_fits_two_saves_is_refused(saves, capsys):
    shutil.copy(saves[1], saves[0].with_name("Crete (1).plsave"))
    assert merge("Crete", saves[1], "--saves", saves[0].parent) == 1
    assert "2 saves are called 'Crete'" in capsys.readouterr().err
    assert merge("Crete.plsave", "Crete (1)", "--saves", saves[0].parent) == 0


def test_two_copies_of_format_1_know_each_other_and_play_on(tmp_path):
    one, other = (unpack("crete", tmp_path / side) for side in SIDES)
    before = other.read_bytes()
    assert merge(one, other) == 0
    assert other.read_bytes() == before
    with AtHome(one) as allied, AtHome(other) as axis:
        for side, players in zip(SIDES, (allied, axis), strict=True):
            players.autoplayer(0, sides=(side,)).play()
        allied.merge(axis).autoplayer(0).play()
        assert allied.state.over


def test_a_record_of_format_1_migrates_the_same_after_a_merge_has_put_entries_before_it(tmp_path):
    plain, merged = (unpack("crete", tmp_path / name) for name in ("plain", "merged"))
    with Session.open(merged) as session:
        old = session.file.contents()
        notes = [Entry(f"note {n}", PUBLIC, Role.REFERENCE, 1, (Noted("Hello."),), order=2) for n in range(9)]
        lines = [old.lines[0], *map(CODEC.encode, notes), *old.lines[1:]]
        session.file.replace_contents(old, replace(old, lines=lines), HomeLine(""))
    assert figures(merged) == figures(plain)


def test_a_refusal_leaves_a_save_of_format_1_as_it_is(tmp_path, saves):
    old = unpack("crete", tmp_path / "old")
    before = old.read_bytes()
    assert merge(old, saves[1]) == 1
    assert old.read_bytes() == before


@pytest.mark.parametrize("card", [path.stem for path in campaign_cards()])
def test_simulate_apart_finishes_every_card_with_two_equal_copies(tmp_path, card, monkeypatch):
    given = set()
    enrol = Session.enrol
    monkeypatch.setattr(
        Session, "enrol", lambda self, new: given.add((self.file.path.stem, new.key.side)) or enrol(self, new)
    )
    assert run(["simulate", card, "--apart", "--save", str(tmp_path / "new")]) == 0
    assert given == {(side, side) for side in SIDES}
    allied, axis = (tmp_path / "new" / f"{side}.plsave" for side in SIDES)
    assert held(allied) == held(axis)
    with Session.open(axis) as session:
        assert (session.game.public.over, len(session.game.records_for(at_keyboard(session.game)))) == (True, 2)


def merge_and_tell(saves, started):
    write = database.Database.writing

    def writing(self):
        started.set()
        return write(self)

    database.Database.writing = writing
    merge(*saves)


@pytest.mark.parametrize("seed", range(KILLS))
def test_a_kill_leaves_the_save_as_it_was_before_or_after(tmp_path, seed, record_property):
    with computers(tmp_path) as (allied, axis):
        axis.autoplayer(seed).play(lambda campaign: campaign.public.scenario == 3)
        saves = allied.path, axis.path
    before, after, started = held(saves[0]), held(saves[1]), multiprocessing.Event()
    child = multiprocessing.Process(target=merge_and_tell, args=(saves, started))
    child.start()
    assert started.wait(60)
    time.sleep(Random(seed).random() * 0.03)
    child.kill()
    child.join()
    assert held(saves[0]) in (before, after)
    record_property("merged", held(saves[0]) == after)
    assert merge(*saves) == 0
    assert held(saves[0]) == after


def test_own_work_is_kept_when_an_attachment_was_saved_over_the_save(tmp_path, capsys):
    with computers(tmp_path) as (allied, axis):
        play_apart(allied.session)
        letter = shutil.copy(axis.path, tmp_path / "first letter.plsave")
        mine, theirs = allied.lock_in(ALLIED).path, axis.lock_in(AXIS).path
    shutil.copyfile(letter, mine)
    assert merge(mine, theirs) == 0
    said = capsys.readouterr().out
    assert "has been merged back in" in said and said.endswith("both to reveal.\n")

"""A folder that both players sync passes every move, whatever happens to the files in it or to the save's name."""

import os
import shutil
from pathlib import Path

import pytest

from plcompanion.cli.running import run
from plcompanion.engine.basics.errors import BadInput
from plcompanion.store.backups.saves_folder import kept_copies
from plcompanion.store.disk.errors import WriteFailed
from plcompanion.store.file.save_file import SaveFile
from plcompanion.store.file.spare_saves import restore, set_aside
from plcompanion.store.opening import open_with_its_copy
from plcompanion.store.sync.sending import SharedFolder, share_folder
from plcompanion.ui import app as app_module
from tests.store.sync.computers import computers
from tests.ui.player import play


@pytest.fixture
def shared(tmp_path):
    (tmp_path / "shared").mkdir()
    return tmp_path / "shared"


@pytest.fixture
def both(tmp_path, shared):
    """The Allied save, closed, and the German player with his open."""
    with computers(tmp_path) as (allied, axis):
        for players in (allied, axis):
            share_folder(players.session, shared)
        SharedFolder(allied.session).send()
        allied.session.close()
        yield allied.path, axis


async def look(player, times=1):
    for _ in range(times):
        player.app.look_at_folder()
        await player.app.workers.wait_for_complete()
        await player.settle()


def notes(player):
    return [note.text for note in player.app.session.game.public.notes.values()]


@pytest.fixture(autouse=True)
def only_when_told_to_look(monkeypatch):
    monkeypatch.setattr(app_module, "FOLDER_CHECK", 600)


def test_a_move_that_waits_behind_a_dialog_outlasts_a_conflict_file(both, shared):
    save, axis = both
    [own] = shared.iterdir()

    async def script(player):
        await player.press("x")
        SharedFolder(axis.do("note", {"text": "Your move."}).session).send()
        await look(player)
        shutil.copy(own, own.with_stem(f"{own.stem}.sync-conflict-20240102-030405-ABCDEFG"))
        await look(player, 2)
        assert notes(player) == []
        await player.press("escape")
        await look(player, 2)
        assert notes(player) == ["Your move."]

    play(script, save.parent, save)


def test_a_move_that_could_not_be_saved_is_merged_once_it_can_be(both, monkeypatch):
    save, axis = both

    def fail(*_):
        raise WriteFailed("Nothing was saved, because the disk is full.")

    async def script(player):
        SharedFolder(axis.do("note", {"text": "Your move."}).session).send()
        with monkeypatch.context() as full_disk:
            full_disk.setattr(SaveFile, "replace_contents", fail)
            await look(player)
            player.sees("the disk is full")
        await look(player)
        assert notes(player) == ["Your move."]

    play(script, save.parent, save)


@pytest.mark.parametrize("names", [["Renamed.plsave"], ["Renamed.plsave", "Crete.plsave"], ["../moved/Crete.plsave"]])
def test_it_follows_the_save_and_keeps_writing_the_same_file(both, shared, tmp_path, names):
    save, _ = both
    [own] = shared.iterdir()
    (tmp_path / "moved").mkdir()
    for name in names:
        before, save = save, save.rename((save.parent / name).resolve())
        with open_with_its_copy(save, save.parent)[0] as session:
            assert session.sync_status.folder == str(shared)
            SharedFolder(session).send()
        assert list(shared.iterdir()) == [own]
        assert len(kept_copies(save)) == 1
        assert not Path(f"{before}.copies").exists()


def test_a_renamed_save_is_not_taken_for_a_letter_to_the_copy_that_was_set_aside(both, shared):
    save, _ = both
    with SaveFile.open(save) as file:
        set_aside(file)
    save = save.rename(save.with_name("Renamed.plsave"))
    session, to_merge = open_with_its_copy(save, save.parent)
    with session:
        assert (session.file.path, session.sync_status.folder, to_merge) == (save, str(shared), None)


def test_a_duplicate_or_a_restored_copy_does_not_take_it(both, tmp_path):
    save, _ = both
    (tmp_path / "spare").mkdir()
    duplicate = Path(shutil.copy(save, tmp_path / "spare"))
    with open_with_its_copy(duplicate, duplicate.parent)[0] as session:
        assert session.sync_status.folder == ""
    [copy] = kept_copies(save)
    save.unlink()
    with open_with_its_copy(restore(copy, save.parent, "Crete"), save.parent)[0] as session:
        assert (session.sync_status.folder, session.warning) == ("", "")


def test_a_folder_with_the_save_anywhere_inside_it_is_refused(both, tmp_path):
    _, axis = both
    for folder in (axis.path.parent, tmp_path):
        with pytest.raises(BadInput, match="The save itself is inside"):
            share_folder(axis.session, folder)


def test_its_own_file_is_written_again_if_it_is_changed_but_not_if_it_is_only_touched(both, shared):
    _, axis = both
    before, folder = set(shared.iterdir()), SharedFolder(axis.session)
    folder.send()
    [own] = set(shared.iterdir()) - before
    sent = own.read_bytes()
    os.utime(own, (1, 1))
    folder.send()
    assert own.stat().st_mtime == 1
    own.write_bytes(sent[::-1])
    folder.send()
    assert own.read_bytes() == sent


def test_the_merge_command_never_writes_to_a_file_in_it(both, shared, capsys):
    save, _ = both
    [own] = shared.iterdir()
    assert run(["merge", str(own), str(save)]) == 1
    assert "only passes through a shared folder" in capsys.readouterr().err
    assert list(shared.iterdir()) == [own]

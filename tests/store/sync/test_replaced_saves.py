"""Whatever is put in a save's place, and whenever, every answer that was accepted is still to be had."""

import shutil

import pytest

from plcompanion.store.backups import latest
from plcompanion.store.backups.saves_folder import list_saves
from plcompanion.store.disk.errors import SaveError
from plcompanion.store.file.save_file import SaveFile
from plcompanion.store.file.session import Session
from plcompanion.store.opening import open_with_its_copy
from plcompanion.store.sync.sending import write_copy_to_send
from tests.fixtures.old_saves import unpack
from tests.games.platoon_leader.players import AXIS
from tests.laptop import at_keyboard
from tests.store.saves import other_process, posix_only, run_sql
from tests.store.sync.computers import AtHome, computers
from tests.ui.player import play

NOTE = "Bring the dice tower."


def copied_over(letter, save):
    shutil.copyfile(letter, save)


def moved_over(letter, save):
    letter.replace(save)


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "saves").mkdir()
    with AtHome.create(tmp_path / "saves" / "Crete.plsave", quiet=True) as players:
        yield players.to("sittings")


@pytest.fixture
def letter(mine, tmp_path):
    write_copy_to_send(mine.session, tmp_path / "letter.plsave")
    return tmp_path / "letter.plsave"


def reopened(path):
    return open_with_its_copy(path, path.parent)[0]


def notes(session):
    return [note.text for note in session.game.public.notes.values()]


def notes_on_home(folder):
    found = {}
    for save in list_saves(folder):
        with Session.open(save.path, read_only=True) as session:
            found[save.name] = notes(session)
    return found


@pytest.mark.parametrize("put_over", [copied_over, pytest.param(moved_over, marks=posix_only)])
def test_the_sent_file_is_put_over_the_open_save(mine, letter, put_over):
    mine.do("note", {"text": NOTE})
    put_over(letter, mine.path)
    with pytest.raises(SaveError, match="open"):
        mine.do("note", {"text": "Never accepted."})
    mine.session.close()
    with reopened(mine.path) as session:
        assert notes(session) == [NOTE]
        assert "merged back in" in session.warning
        assert session.sync_status.unsent
    with reopened(mine.path) as session:
        assert (notes(session), session.warning) == ([NOTE], "")


def test_it_is_put_over_the_save_in_the_middle_of_a_sitting(mine, letter):
    mine.unlock(AXIS).buy("I1")
    secrets = mine.seat.view.secrets
    copied_over(letter, mine.path)
    mine.session.close()
    with reopened(mine.path) as session:
        session.unlock_with(AXIS, "axis")
        assert at_keyboard(session.game).view.secrets.bought_for(1) == secrets.bought_for(1) != []


def test_it_is_put_over_the_save_after_a_crash(mine, letter):
    mine.session.close()
    code = f"""
        from plcompanion.store.file.session import Session
        game = Session.open(path).game
        game.public_seat.begin("note")
        game.public_seat.answer(game.public_seat.prompt.id, {{"text": {NOTE!r}}})
        print("ready")
        input()
    """
    with other_process(code, mine.path):
        pass
    copied_over(letter, mine.path)
    with reopened(mine.path) as session:
        assert notes(session) == [NOTE]


def test_an_answer_is_not_accepted_if_the_save_is_replaced_just_as_it_is_written(mine, letter, monkeypatch):
    catch_up = latest.catch_up

    def just_after_the_commit(*arguments):
        copied_over(letter, mine.path)
        return catch_up(*arguments)

    monkeypatch.setattr(latest, "catch_up", just_after_the_commit)
    with pytest.raises(SaveError, match="replaced by another file"):
        mine.do("note", {"text": NOTE})


def test_the_twin_holds_what_the_save_does_after_every_kind_of_write(mine):
    def assert_the_same():
        [twin] = mine.path.parent.glob("*.copies/*/latest.plcopy")
        with SaveFile.open(twin, read_only=True) as kept:
            assert kept.contents() == mine.session.file.contents()
        return twin

    with mine.copied("elsewhere") as elsewhere:
        mine.merge(elsewhere.do("note", {"text": NOTE}))
    assert_the_same()
    mine.unlock(AXIS).buy("I1")
    assert_the_same()
    old_lock = mine.session.file.locks(AXIS)[0]
    mine.change_passphrase(AXIS, "new")
    assert old_lock.by_passphrase.box not in assert_the_same().read_bytes()
    mine.hide().lose_passphrase(AXIS).hide()
    assert_the_same().unlink()
    mine.autoplayer(0).play()
    assert_the_same()


def test_the_work_waits_until_it_has_been_brought_back(mine, letter):
    mine.do("note", {"text": NOTE}).session.close()
    copied_over(letter, mine.path)
    with AtHome(mine.path) as players:  # As if the app had stopped before it could.
        players.do("note", {"text": "Later."})
    with reopened(mine.path) as session:
        assert sorted(notes(session)) == [NOTE, "Later."]


def test_on_one_laptop_an_old_copy_may_be_wanted_so_both_are_kept(mine, tmp_path):
    backup = shutil.copy(mine.path, tmp_path)
    mine.do("note", {"text": NOTE}).session.close()
    copied_over(backup, mine.path)
    with reopened(mine.path) as session:
        assert "on Home as Crete (set aside)" in session.warning
        assert not session.file.progress.apart
    assert notes_on_home(mine.path.parent) == {"Crete": [], "Crete (set aside)": [NOTE]}


def test_a_later_copy_takes_its_place_without_a_word(mine):
    with mine.copied("elsewhere") as elsewhere:
        elsewhere.do("note", {"text": NOTE})
    mine.session.close()
    copied_over(elsewhere.path, mine.path)
    with reopened(mine.path) as session:
        assert session.warning == ""
    assert notes_on_home(mine.path.parent) == {"Crete": [NOTE]}
    assert not list(mine.path.parent.rglob("displaced-*"))


@pytest.mark.parametrize("he_has_chosen", [False, True])
def test_a_copy_that_has_parted_from_it_is_put_over_the_save(tmp_path, he_has_chosen):
    with computers(tmp_path, lambda players: players.to("2.2")) as (allied, axis):
        write_copy_to_send(allied.session, tmp_path / "letter.plsave")
        allied.answer("2.2", {AXIS: "12"})
        axis.answer("2.2", {AXIS: "21"})
        if he_has_chosen:
            axis.merge(allied, "this")
    copied_over(axis.path, allied.path)
    with reopened(allied.path) as session:
        assert session.game.public.last.suffered[AXIS] == 21
    with Session.open(allied.path.with_name("Crete (set aside).plsave")) as session:
        assert session.game.public.last.suffered[AXIS] == 12


def test_another_campaign_is_put_over_the_save(mine, tmp_path):
    mine.do("note", {"text": NOTE}).session.close()
    AtHome.create(tmp_path / "Other.plsave").session.close()
    copied_over(tmp_path / "Other.plsave", mine.path)
    with reopened(mine.path) as session:
        assert "on Home as Crete 2" in session.warning
    assert notes_on_home(mine.path.parent) == {"Other": [], "Crete": [NOTE]}
    assert list(mine.path.parent.glob("Crete 2.plsave.copies/*/scenario-1.*"))


def test_two_saves_that_swap_names_make_no_third(mine):
    mine.do("note", {"text": NOTE}).session.close()
    AtHome.create(other := mine.path.with_name("Other.plsave")).session.close()
    spare = other.rename(other.with_name("spare"))
    mine.path.rename(other)
    spare.rename(mine.path)
    for path in (mine.path, other):
        with reopened(path) as session:
            assert session.warning == ""
    assert notes_on_home(mine.path.parent) == {"Other": [], "Crete": [NOTE]}


def test_the_file_of_format_1_is_put_back_over_a_save_that_has_been_played_on(tmp_path):
    save = unpack("crete", tmp_path)
    as_it_was = save.read_bytes()
    with AtHome(save) as players:
        players.do("note", {"text": NOTE})
    save.write_bytes(as_it_was)
    reopened(save).close()
    assert sorted(notes_on_home(save.parent).values()) == [[], [NOTE]]


SPOILED = {
    "empty": lambda path: path.write_bytes(b""),
    "another kind of file": lambda path: path.write_text("Dear Sam,\n" * 99),
    "half copied": lambda path: path.write_bytes(path.read_bytes()[:-5000]),
    "a newer format": lambda path: run_sql(path, "PRAGMA user_version = 99"),
}


@pytest.mark.parametrize("how", SPOILED)
def test_a_file_that_cannot_be_opened_is_put_over_the_save(mine, how):
    mine.do("note", {"text": NOTE}).session.close()
    SPOILED[how](mine.path)

    async def script(player):
        await player.pick("as you last left it")
        assert notes(player.app.session) == [NOTE]

    play(script, mine.path.parent, mine.path)

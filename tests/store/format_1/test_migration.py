"""What migrating a save of format 1 does to its files. tests/fixtures/ checks the figures."""

import io
import os
import stat

import pytest

from plcompanion.cli.exporting import export_save
from plcompanion.engine.journal.entries import PUBLIC
from plcompanion.store.backups.backup_folder import BackupFolder
from plcompanion.store.backups.saves_folder import kept_copies, list_saves
from plcompanion.store.database.checks import FORMAT_VERSION, checksum, verify
from plcompanion.store.disk.errors import Damaged, InUse, WrongPassphrase
from plcompanion.store.file import copies
from plcompanion.store.file.session import Session
from plcompanion.store.file.spare_saves import restore
from plcompanion.store.format_1 import sealed
from plcompanion.store.keys.blocks import BLOCK
from tests.fixtures.old_saves import figures, side_figures, unpack
from tests.games.platoon_leader.players import ALLIED, AXIS
from tests.games.platoon_leader.saved_players import SavedPlayers
from tests.laptop import at_keyboard
from tests.store.file.test_damage import DAMAGE
from tests.store.saves import every_byte, posix_only, query, run_sql

NOW = FORMAT_VERSION


@pytest.fixture
def path(tmp_path):
    return unpack("crete", tmp_path / "saves", copies=2)


@pytest.fixture
def expected(tmp_path):
    return figures(unpack("crete", tmp_path / "undisturbed"))


def sealed_formats(path):
    return set(query(path, "SELECT side, format FROM sealed_row"))


def copy_formats(path):
    return [verify(copy.path).format for copy in kept_copies(path)]


def test_the_file_and_its_copies_migrate_at_opening_and_each_record_at_its_unlock(path):
    with SavedPlayers(path) as players:
        assert (verify(path).format, copy_formats(path)) == (NOW, [NOW, NOW])
        assert sealed_formats(path) == {(ALLIED, 1), (AXIS, 1)}
        players.unlock(AXIS)
        assert sealed_formats(path) == {(ALLIED, 1), (AXIS, NOW)}
        players.unlock(ALLIED)
        assert sealed_formats(path) == {(ALLIED, NOW), (AXIS, NOW)}


def test_a_long_campaigns_copies_are_spread_over_several_openings(path, monkeypatch):
    monkeypatch.setattr(copies, "MIGRATED_AT_ONCE", 1)
    for formats in ([NOW, 1], [NOW, NOW]):
        Session.open(path).close()
        assert copy_formats(path) == formats


def test_a_copy_of_format_1_is_restored_and_left_as_it_was(path, expected):
    copy = kept_copies(path)[0]
    before = copy.path.read_bytes()
    assert figures(restore(copy, path.parent, "Again")) == expected
    assert copy.path.read_bytes() == before


def test_exporting_and_listing_change_no_byte(path, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"axis\n" * 9)))
    before = every_byte(path.parent), sorted(path.parent.rglob("*"))
    assert [listing.problem for listing in list_saves(path.parent)] == [None]
    assert len(kept_copies(path)) == 2
    export_save(path, "json", "axis", tmp_path / "before.json", force=False)
    assert (every_byte(path.parent), sorted(path.parent.rglob("*"))) == before

    Session.open(path).close()
    before = every_byte(path.parent)
    export_save(path, "json", "axis", tmp_path / "between.json", force=False)
    assert every_byte(path.parent) == before

    figures(path)
    export_save(path, "json", "axis", tmp_path / "after.json", force=False)
    assert len({(tmp_path / f"{when}.json").read_text() for when in ("before", "between", "after")}) == 1


def test_two_copies_of_a_save_give_the_same_ids_to_the_entries_that_they_share(tmp_path):
    with SavedPlayers(unpack("lettered", tmp_path / "a")) as early, SavedPlayers(unpack("lettered", tmp_path)) as late:
        early.unlock(AXIS)
        late.roll("2.14", 12)
        late.unlock(AXIS)
        for audience in (PUBLIC, AXIS):
            assert set(early.lines(audience)) < set(late.lines(audience))


def test_a_side_may_migrate_after_undo_has_gone_back_past_the_other_sides_migration(tmp_path):
    with SavedPlayers(unpack("lettered", tmp_path / "a")) as first, SavedPlayers(unpack("lettered", tmp_path)) as last:
        first.unlock(AXIS).hide()
        for players in (first, last):
            players.roll("2.14", 12)
            players.unlock(AXIS if players is first else ALLIED).hide()
            while players.step != "2.2":
                players.seat.undo()
            players.say({ALLIED: "N.Z. 4-5-7", AXIS: "2x 4-6-8"})
        for side in (ALLIED, AXIS):
            assert first.unlock(side).picture() == last.unlock(side).picture()
            assert any("eliminated" in counter for counter in side_figures(last.seat.view)["counters"])


def test_migrating_shows_no_secret_and_changes_no_sealed_rows_size(path):
    sizes = "SELECT side, generation, scenario, length(blocks) FROM sealed_row ORDER BY 1, 2, 3"
    before = query(path, sizes)
    with SavedPlayers(path) as players:
        public = players.lines(PUBLIC)
        ids = [entry.id for side in (ALLIED, AXIS) for entry in players.unlock(side).entries(side)]
        assert [line for line in players.lines(PUBLIC) if '"Committed"' not in line] == public
    assert query(path, sizes) == before
    assert {size for *_, size in before} == {BLOCK}
    written = every_byte(path.parent)
    assert [secret for secret in ("高地", "Acquired", "CounterEliminated", *ids) if secret.encode() in written] == []


def test_a_new_passphrase_opens_the_copies_of_either_format(path, expected, monkeypatch):
    monkeypatch.setattr(copies, "MIGRATED_AT_ONCE", 1)
    with SavedPlayers(path) as players:
        players.change_passphrase(AXIS, "new")
    assert copy_formats(path) == [NOW, NOW]
    for copy in kept_copies(path):
        with Session.open(restore(copy, path.parent, "Again")) as session:
            with pytest.raises(WrongPassphrase):
                session.unlock_with(AXIS, "axis")
            session.unlock_with(AXIS, "new")
            assert side_figures(at_keyboard(session.game).view).items() <= expected["axis"].items()


@posix_only
def test_a_link_stays_a_link_and_the_file_keeps_its_permissions(path, tmp_path, expected):
    path.chmod(0o600)
    (link := tmp_path / "link.plsave").symlink_to(path)
    assert figures(link) == expected
    assert (link.is_symlink(), verify(path).format, copy_formats(path)) == (True, NOW, [NOW, NOW])
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


@posix_only
def test_the_longest_name_that_can_have_copies_migrates(path, expected):
    longest = os.pathconf(path.parent, "PC_NAME_MAX") - len(".plsave-journal")
    assert figures(path.rename(path.with_stem("a" * longest))) == expected


def test_a_save_that_another_app_holds_is_not_migrated(path):
    with BackupFolder(path).claim(), pytest.raises(InUse):
        Session.open(path)
    assert verify(path).format == 1


def with_line(line):
    """Its checksum is right, so only the migration can find the fault."""
    sql = f"UPDATE public_line SET line = '{line}', checksum = {checksum((9, line))} WHERE number = 9"
    return lambda path: run_sql(path, sql)


FAULTS = {
    **{kind: DAMAGE[kind] for kind in ("cut in half", "card", "gap", "lock", "sealed row", "sealed row missing")},
    "not JSON": with_line("{"),
    "not an entry": with_line("[]"),
    "unknown fact": with_line('{"audience": "table", "role": "action", "scenario": 1, "facts": [["Mutiny", {}]]}'),
    "bare fact": with_line('{"audience": "table", "role": "action", "scenario": 1, "facts": [["Lost", 1]]}'),
    "nothing to restart": with_line('{"audience": "table", "role": "restart", "step": "x", "facts": []}'),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_damaged_save_is_refused_and_untouched(path, fault):
    FAULTS[fault](path)
    before = every_byte(path.parent)
    for read_only in (False, True):
        with pytest.raises(Damaged, match=r"^crete\.plsave is damaged"):
            Session.open(path, read_only=read_only)
    assert every_byte(path.parent) == before


@pytest.mark.parametrize("fault", ["cut in half", "gap", "unknown fact"])
def test_a_damaged_copy_is_left_alone_and_holds_nothing_up(path, expected, fault):
    newest, oldest = (copy.path for copy in kept_copies(path))
    FAULTS[fault](newest)
    before = newest.read_bytes()
    assert figures(path) == expected
    assert (newest.read_bytes(), verify(oldest).format) == (before, NOW)


def test_a_record_whose_new_form_does_not_open_keeps_its_old_one(path, monkeypatch):
    with SavedPlayers(path) as players:
        monkeypatch.setattr(sealed, "migrated_rows", lambda *_: {1: ["{}"]})
        before = path.read_bytes()
        with pytest.raises(Damaged):
            players.unlock(AXIS)
        assert path.read_bytes() == before

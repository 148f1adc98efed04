import random

import pytest

from plcompanion.engine.basics.sides import Side
from plcompanion.store.backups.saves_folder import kept_copies, list_saves
from plcompanion.store.disk.errors import Damaged, SaveError, TooNew
from plcompanion.store.file.save_file import SaveFile
from plcompanion.store.keys.sealing import open_locks
from tests.store.saves import HEADER, PASSPHRASE, PUBLIC, SEALED, other_process, played_save, run_sql


def rewritten(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


def edited(script):
    return lambda path: run_sql(path, script)


DAMAGE = {
    "empty": rewritten(lambda data: b""),
    "one byte": rewritten(lambda data: data[:1]),
    "cut in the first page": rewritten(lambda data: data[:200]),
    "cut in half": rewritten(lambda data: data[: len(data) // 2]),
    "last byte missing": rewritten(lambda data: data[:-1]),
    "text": rewritten(lambda data: b"Dear diary\n" * 500),
    "zeroed": rewritten(lambda data: bytes(len(data))),
    "not UTF-8": rewritten(lambda data: data.replace(b"Clear", b"Cl\xffar")),
    "another program's": edited("PRAGMA application_id = 7"),
    "no version": edited("PRAGMA user_version = 0"),
    "card": edited("UPDATE header SET card = 'id: other'"),
    "id": edited("UPDATE header SET campaign_id = 'abc'"),
    "no header": edited("DELETE FROM header"),
    "standing": edited("UPDATE progress SET standing = 'won'"),
    "public line": edited("UPDATE public_line SET line = '{}' WHERE number = 2"),
    "gap": edited("DELETE FROM public_line WHERE number = 2"),
    "last line missing": edited("DELETE FROM public_line WHERE number = 3"),
    "lock": edited("UPDATE side_lock SET salt = zeroblob(16)"),
    "lock missing": edited("DELETE FROM side_lock"),
    "sealed row": edited("UPDATE sealed_row SET blocks = zeroblob(32768) WHERE scenario = 2"),
    "sealed row moved": edited("UPDATE sealed_row SET scenario = 3 WHERE scenario = 2"),
    "sealed row missing": edited("DELETE FROM sealed_row WHERE scenario = 2"),
    "table missing": edited("DROP TABLE sealed_row"),
    "column renamed": edited("ALTER TABLE side_lock RENAME salt TO malt"),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_damage_is_found_at_open_and_the_copy_is_offered(tmp_path, kind):
    path = played_save(tmp_path)
    DAMAGE[kind](path)
    before = path.read_bytes()
    for read_only in (False, True, False):  # A refusal lets go of the file.
        with pytest.raises(Damaged, match=r"^Crete\.plsave is [a-z :,]+\.$"):
            SaveFile.open(path, read_only=read_only)
    assert [copy.scenario for copy in kept_copies(path)] == [1]
    assert len(list_saves(tmp_path)) == 1
    assert path.read_bytes() == before


def test_a_newer_format_is_refused_untouched(tmp_path):
    path = played_save(tmp_path)
    run_sql(path, "PRAGMA user_version = 3; DROP TABLE progress")
    before = path.read_bytes()
    with pytest.raises(TooNew):
        SaveFile.open(path)
    assert "newer" in list_saves(tmp_path)[0].problem
    assert path.read_bytes() == before


def test_another_programs_unfinished_database_is_not_recovered_for_it(tmp_path):
    path = tmp_path / "theirs.plsave"
    code = """
        import sqlite3
        connection = sqlite3.connect(path)
        connection.executescript("PRAGMA journal_mode = WAL; CREATE TABLE recipe (name)")
        print("ready")
        input()
    """
    with other_process(code, path):
        pass
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(Damaged, match="not a plcompanion save"):
        SaveFile.open(path)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_a_missing_file_or_a_folder_is_refused_and_nothing_is_made(tmp_path):
    with pytest.raises(SaveError, match="There is no save"):
        SaveFile.open(tmp_path / "nothing.plsave")
    with pytest.raises(Damaged):
        SaveFile.open(tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_a_flipped_bit_is_refused_or_harmless(tmp_path):
    path = played_save(tmp_path)
    sound = path.read_bytes()
    chance = random.Random(1941)
    structure = [place for place in range(8 * 4096) if sound[place]]
    refused = 0
    for place in [*range(100), *chance.sample(structure, 100), *chance.sample(range(len(sound)), 50)]:
        flipped = bytearray(sound)
        flipped[place] ^= 1 << chance.randrange(8)
        path.write_bytes(flipped)
        try:
            save = SaveFile.open(path)
        except SaveError:
            refused += 1
            assert path.read_bytes() == flipped
            continue
        with save:
            assert (save.header, save.public_lines()) == (HEADER, PUBLIC)
            assert save.sealed_lines(open_locks(save.locks(Side.AXIS), PASSPHRASE)) == SEALED
    assert refused > 100

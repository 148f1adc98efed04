"""What the store's tests share."""

import os
import sqlite3
import subprocess
import sys
import textwrap
from contextlib import closing, contextmanager

import pytest

from plcompanion.engine.basics.sides import Side
from plcompanion.store.file.save_file import SaveFile, SaveHeader
from plcompanion.store.keys.sealing import make_lock

HEADER = SaveHeader("platoon-leader", "Crete", "Cemetery Hill", "id: cemetery-hill\n", '{"balance": null}')
PUBLIC = ['{"began": 1}', '{"weather": "Clear"}', '{"note": "[HIP] 高地"}']
SEALED = {1: ['{"bought": "Fallschirmjaeger platoon"}'], 2: ['{"hip": "in the olive grove"}', '{"cp": 13}']}
PASSPHRASE = "correct horse"
KILLS = int(os.environ.get("PLCOMPANION_KILLS", "5"))

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits or file semantics")


def new_save(path):
    return SaveFile.create(path, HEADER, PUBLIC, "before scenario 1")


def lock_axis(save):
    """Give the Axis a lock and two scenarios of sealed lines. Returns the lock, the key and the recovery code."""
    lock, key, code = make_lock(Side.AXIS, 1, PASSPHRASE)
    save.write(lock=lock, sealed={key: SEALED})
    return lock, key, code


def played_save(folder, name="Crete.plsave"):
    """A closed save with something in every table, and a copy kept for scenario 1."""
    with new_save(folder / name) as save:
        lock_axis(save)
        save.keep_copy(1)
    return save.path


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def query(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


def every_byte(folder):
    return b"".join(path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file())


@contextmanager
def files_limited_to(size):
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def other_process(code, path):
    """Run code with `path` set until its first line of output. It is killed at the end of the block."""
    script = "import pathlib, sys; path = pathlib.Path(sys.argv[1])\n" + textwrap.dedent(code)
    command = [sys.executable, "-u", "-c", script, str(path)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline() == "ready\n"
            yield process
        finally:
            process.kill()


def leave_hot_journal(path):
    """Kill a writer after its unfinished changes have reached the file."""
    code = """
        import sqlite3
        connection = sqlite3.connect(path, isolation_level=None)
        connection.executescript('''
            PRAGMA cache_size = 1; BEGIN; UPDATE progress SET standing = 'half written';
            INSERT INTO public_line VALUES (9999, zeroblob(500000), 0)''')
        print("ready")
        input()
    """
    with other_process(code, path):
        pass
    assert b"half written" in path.read_bytes()

import os
import tempfile
from pathlib import Path

import pytest

from tests.fixtures.old_saves import figures, unpack
from tests.store.saves import played_save

NOBODY = 65534


@pytest.fixture
def own_folder(tmp_path):
    """A folder of an ordinary user's, since permission bits do not bind root."""
    if os.geteuid() != 0:
        yield tmp_path
        return
    played_save(tmp_path)  # Finish the lazy imports while Python's own files can still be read.
    figures(unpack("crete", tmp_path / "old"))
    os.setresuid(NOBODY, NOBODY, 0)
    try:
        with tempfile.TemporaryDirectory(dir="/tmp") as folder:
            yield Path(folder)
    finally:
        os.setresuid(0, 0, 0)

import io
import json
import sys
from dataclasses import dataclass

import pytest

from plcompanion.cli import main
from plcompanion.games.registry import library


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    @property
    def error(self):
        """The one sentence of a failure."""
        assert self.status != 0
        assert self.out == ""
        assert self.err.count("\n") == 1
        assert "fault of its own" not in self.err
        return self.err


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(library, "own_cards_folder", lambda: tmp_path / "own cards")

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        return Result(main([str(argument) for argument in arguments]), *capsys.readouterr())

    return run

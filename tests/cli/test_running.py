import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from plcompanion.cli import tables
from plcompanion.store.demo import create_demo

COMMAND = [sys.executable, "-m", "plcompanion"]


@pytest.fixture
def opened(monkeypatch):
    """What the app was asked to open, without opening it."""
    calls = []
    launch = SimpleNamespace(run_app=lambda *arguments: calls.append(arguments) or 0, run_demo=lambda: 7)
    monkeypatch.setitem(sys.modules, "plcompanion.ui.launch", launch)
    return calls


def test_no_command_opens_home(run, opened):
    assert run("--saves", "mine").status == 0
    assert opened == [(Path("mine"), None)]


@pytest.mark.parametrize("typed", ["mine/Other.plsave", "mine/Other", "Other.plsave", "Other", "other", "demo "])
def test_a_save_is_found_by_path_file_or_name(run, opened, typed):
    create_demo(Path("mine")).rename("mine/Other.plsave")
    assert run(typed, "--saves", "mine").status == run("--saves=mine", typed).status == 0
    assert [save.samefile("mine/Other.plsave") for _, save in opened] == [True, True]


def test_two_campaigns_of_one_name_are_not_guessed_between(run, opened):
    for name in "ab":
        create_demo(Path("mine")).rename(f"mine/{name}.plsave")
    assert "2 saves are called" in run("Demo", "--saves", "mine").error


def test_the_demo_gives_its_passphrases_and_the_status_of_the_app(run, opened):
    result = run("demo")
    assert result.status == 7
    assert "allied and axis" in result.out


@pytest.mark.parametrize(
    ("line", "said"),
    [
        (["simulat"], "did you mean 'simulate'"),
        (["gone.plsave"], "no save at gone.plsave"),
        (["."], "is a folder"),
        (["x" * 5000], "x"),
        (["a\x1b[2J\nb.plsave"], "a?[2J?b"),
        (["--nonsense"], "--nonsense"),
        (["cards"], "Missing command"),
        (["table", "cp", "--drm", "two"], "--drm"),
        (["table", "--drm", "1"], "NAME"),
        (["export", "x"], "--format"),
        (["simulate", "tobruk", "--save", "."], "not a folder"),
        (["map", "a", "b"], "--at"),
        (["map", "."], "cannot be read"),
    ],
)
def test_a_mistake_gets_one_sentence(run, line, said):
    assert said in run(*line).error


@pytest.mark.parametrize(("raised", "status"), [(KeyboardInterrupt(), 130), (KeyError("a secret"), 1)])
def test_an_interruption_or_a_fault_shows_no_traceback(run, monkeypatch, raised, status):
    def stop(**_):
        raise raised

    monkeypatch.setattr(tables, "list_tables", stop)
    result = run("table")
    assert (result.status, len(result.err.strip().splitlines())) == (status, 1)
    assert "secret" not in result.err


def test_a_closed_pipe_gets_one_sentence():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*COMMAND, "table"], stdout=writing, stderr=subprocess.PIPE, text=True, timeout=60)
    os.close(writing)
    assert done.returncode == 1
    assert done.stderr.startswith("The output could not all be written")
    assert done.stderr.count("\n") == 1


def test_output_is_utf_8_whatever_the_system_would_choose(tmp_path):
    (tmp_path / "m.yaml").write_text("boards: 2\nedges: {allied: left, axis: right}\ncontrol: {axis: X3}")
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    out = subprocess.check_output([*COMMAND, "map", tmp_path / "m.yaml"], env=ascii_only, timeout=60).decode()
    assert "▲ Axis Strategic" in out
    assert "?" not in out


def test_reading_the_command_line_imports_nothing_slow():
    code = "import sys; from plcompanion.cli import main; main(['--version']); print(*sys.modules)"
    words = subprocess.check_output([sys.executable, "-c", code], text=True, timeout=60).split()
    assert words[0] == "plcompanion"
    assert not {"textual", "rich", "yaml", "pydantic", "sqlmodel", "nacl", "plcompanion.games.platoon_leader"} & set(
        words
    )


def test_json_does_not_wait_for_rich():
    code = "import sys; from plcompanion.cli import main; main(['table', 'cp', '--json']); print(*sys.modules)"
    assert "rich" not in subprocess.check_output([sys.executable, "-c", code], text=True, timeout=60).split()

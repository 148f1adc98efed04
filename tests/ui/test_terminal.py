"""The real program in a real terminal: what it writes there, and what it leaves behind."""

import os
import re
import select
import signal
import subprocess
import sys
import time
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.ui.scenes import Scene, stage

pty = pytest.importorskip("pty", reason="Windows has no pseudo-terminals.")

ENTER_SCREEN, LEAVE_SCREEN = "\x1b[?1049h", "\x1b[?1049l"
SECRET, PASSPHRASE = "olivegrove", "allied"
FAULT = """
from plcompanion.ui.kit.text_editor import TextEditor
def fail(self): raise ValueError(self.text)
TextEditor.action_delete_left = fail
"""


class Terminal:
    def __init__(self, home, arguments, prelude, variables):
        self.keyboard, line = pty.openpty()
        self.output = ""
        places = dict.fromkeys(("HOME", "TMPDIR", "XDG_DATA_HOME"), str(home))
        places["PYTHONPATH"] = str(Path(__file__).parents[2])  # This checkout, whichever copy is installed.
        script = "from plcompanion.store.backups import saves_folder as folder\n"
        script += f"folder.CHECKOUT = folder.Path()\n{prelude}\n"
        script += "from plcompanion.cli import main\nraise SystemExit(main())"
        self.process = subprocess.Popen(
            [sys.executable, "-c", script, *map(str, arguments)],
            **dict.fromkeys(("stdin", "stdout", "stderr"), line),
            cwd=home,
            env=os.environ | places | {"TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"} | variables,
        )
        os.close(line)

    def send(self, keys, until):
        """Returns the words that were written from the keys onward."""
        start, deadline = len(self.output), time.monotonic() + 20
        os.write(self.keyboard, keys.encode(errors="surrogateescape"))
        while until not in (words := re.sub(r"\x1b\[[^@-~]*[@-~]", "", self.output[start:])):
            assert self._read() and time.monotonic() < deadline, words
        return words

    def finish(self, keys=""):
        """Returns the exit status, and what was written outside the alternate screen."""
        os.write(self.keyboard, keys.encode(errors="surrogateescape"))
        deadline = time.monotonic() + 20
        while self._read():
            assert time.monotonic() < deadline, self.output[-500:]
        assert self.output.count(ENTER_SCREEN) == self.output.count(LEAVE_SCREEN)
        normal = self.output.partition(ENTER_SCREEN)[0] + self.output.partition(LEAVE_SCREEN)[2]
        return self.process.wait(10), re.sub(r"\x1b\[[^@-~]*[@-~]", "", normal).strip()

    def close_window(self):
        with open(os.devnull, "rb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), self.keyboard)  # This closes the terminal's end of the line.

    def wait_for_quiet(self):
        while select.select([self.keyboard], [], [], 0.3)[0]:
            self._read()

    def _read(self):
        try:
            if select.select([self.keyboard], [], [], 0.05)[0]:
                self.output += (data := os.read(self.keyboard, 65536)).decode(errors="replace")
                return bool(data)
        except OSError:
            return False
        return True


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.fixture
def start(home):
    terminals = []

    def start(*arguments, prelude="", **variables):
        terminals.append(Terminal(home, arguments, prelude, variables))
        return terminals[-1]

    yield start
    for terminal in terminals:
        terminal.process.kill()
        terminal.process.wait()
        os.close(terminal.keyboard)


@pytest.fixture
def in_private(start, tmp_path):
    """The Allied side has unlocked, and has typed a secret into its editor."""

    def open_app(**more):
        save = stage(Scene((1, "3.18"), "@allied"), tmp_path / "saves")
        terminal = start(save, "--saves", save.parent, **more)
        terminal.send("", "Cemetery Hill")
        terminal.send(f"k\r{PASSPHRASE}\r", "· private")
        terminal.send(f"w\x1b[1;5F[{SECRET}]", SECRET)
        return terminal

    return open_app


def test_home_starts_and_quits(start, home):
    terminal = start("--saves", home / "saves")
    terminal.send("", "Platoon Leader")
    assert terminal.finish("q") == (0, "")
    assert not list(home.iterdir())


def test_closing_the_window_ends_the_demo_and_leaves_nothing_behind(start, home):
    terminal = start("demo")
    terminal.send("", "Cemetery Hill")
    terminal.close_window()
    terminal.process.send_signal(signal.SIGHUP)
    terminal.process.wait(10)
    assert not list(home.iterdir())


def test_the_demo_leaves_nothing_behind(start, home):
    terminal = start("demo")
    terminal.send("", "Cemetery Hill")
    assert list(home.iterdir())
    assert terminal.finish("\x03")[0] == 0
    assert not list(home.iterdir())


def test_a_campaign_begun_from_the_demos_home_outlives_the_demo(start, home):
    terminal = start("demo")
    terminal.send("", "Cemetery Hill")
    terminal.send("x\x1b[F\x1b[A\r", "Platoon Leader")
    terminal.send("n\r\r\r", "public")
    assert terminal.finish("\x03")[0] == 0
    assert [path.name for path in home.rglob("*.plsave") if path.parent.name == "saves"] == ["Cemetery Hill.plsave"]


def test_nothing_secret_is_written_after_hiding_or_recorded_whatever_the_environment(in_private, home):
    recording = {"TEXTUAL_LOG": "log.txt", "TEXTUAL_DEBUG": "1", "TEXTUAL": "debug", "TEXTUAL_SCREENSHOT": "0"}
    terminal = in_private(**recording, TEXTUAL_SHOW_RETURN="1")
    terminal.send("\x13", "Seal it")
    terminal.send("p", "RG Purchase Record")
    terminal.send("\x1b", "public")
    hidden = len(terminal.output)
    terminal.send("l", "╭─ Log")
    terminal.send("\x1b[Ak2axis\r", "GERMAN · private")
    terminal.send("p", "German, scenario 1")
    assert terminal.finish("\x03") == (0, "")
    assert SECRET not in terminal.output[hidden:] and "ALLIED · private" not in terminal.output[hidden:]
    assert PASSPHRASE not in terminal.output
    assert "\x1b]52" not in terminal.output  # The clipboard.
    assert not list(home.iterdir())


def test_the_idle_timeout_hides(in_private):
    terminal = in_private(prelude="from plcompanion.ui import app\napp.IDLE_SECONDS, app.IDLE_CHECK = 2, 0.1")
    terminal.send("", "public")
    hidden = len(terminal.output)
    assert terminal.finish("\x03") == (0, "")
    assert SECRET not in terminal.output[hidden:]


@pytest.mark.parametrize(
    ("keys", "status", "last_words"),
    [("\x03", 0, ""), ("", 0, ""), ("\x7f", 1, "a fault of its own (ValueError at "), ("\udce9x", 1, "UTF-8")],
    ids=["quit", "kill", "crash", "not UTF-8"],
)
def test_ending_in_private_wipes_the_screen_and_tells_nothing(in_private, home, keys, status, last_words):
    terminal = in_private(prelude=FAULT)
    if not keys:
        terminal.process.terminate()
    code, normal = terminal.finish(keys)
    assert code == status and last_words in normal and len(normal.splitlines()) == bool(last_words)
    _, wipe, rest = terminal.output.rpartition("".join(f"\x1b[{line}H\x1b[2K" for line in range(24, 0, -1)))
    assert wipe and SECRET not in rest and "private" not in rest and PASSPHRASE not in terminal.output
    assert not list(home.iterdir())


def test_a_save_that_is_no_save_is_one_sentence(start, home):
    (save := home / "Letter.plsave").write_text("Dear Sir")
    status, normal = start(save).finish()
    assert status == 1 and normal.startswith("Letter.plsave") and len(normal.splitlines()) == 1
    assert list(home.iterdir()) == [save] and save.read_text() == "Dear Sir"


@pytest.mark.parametrize("signalled", [True, False], ids=["with SIGHUP", "with no signal"])
def test_closing_the_window_ends_the_process_even_while_it_paints(in_private, home, signalled):
    terminal = in_private()
    os.write(terminal.keyboard, b"\x1b[D\x1b[C" * 200)
    terminal.close_window()
    if signalled:
        terminal.process.send_signal(signal.SIGHUP)
    assert terminal.process.wait(4) in (0, 1)  # Sooner than the app would give up waiting. A failed read is a 1.
    assert not list(home.iterdir())


def test_being_killed_ends_the_process_although_the_terminal_has_stopped_reading(start):
    terminal = start("demo", prelude="from plcompanion.ui.terminal import posix\nposix.GRACE_SECONDS = 0.5")
    terminal.send("", "Cemetery Hill")
    for _ in range(60):
        os.write(terminal.keyboard, b"\x14")
        time.sleep(0.02)
    terminal.process.terminate()
    assert terminal.process.wait(10) == 1


def test_text_is_asked_for_as_text_and_stray_kitty_codes_do_no_harm(start, tmp_path):
    save = stage(Scene((1, "3.18"), "@allied"), tmp_path / "saves")
    terminal = start(save)
    terminal.send("", "Cemetery Hill")
    assert re.findall(r"\x1b\[>\d+u", terminal.output) == ["\x1b[>1u"]
    # Textual reads a code's text only from the version that first asked for it.
    with_text = ";65" * (tuple(map(int, version("textual").split(".")[:3])) >= (8, 2, 7))
    caps_lock, shift, plus, minus, escape = (
        f"\x1b[{code}u" for code in (f"57358;65{with_text}", "57441;2", 57413, 57412, 27)
    )
    terminal.send(f"k\rall{caps_lock}{shift}ied\r", "· private")
    terminal.send(f"x\r\x1b[D\r1{plus}2{minus}高地の東側です", "1+2-高地の東側です")
    terminal.send(escape * 2, "public")


def test_the_terminals_cursor_is_at_the_caret(start, home):
    terminal = start("--saves", home / "saves")
    terminal.send("", "Platoon Leader")
    terminal.send("n\rCrete", "Crete")
    places = []
    for key in ("!", "\x01"):
        terminal.send(key, "")
        terminal.wait_for_quiet()
        places.append(tuple(map(int, re.findall(r"\x1b\[(\d+);(\d+)H", terminal.output)[-1])))
    (line, end), home_place = places
    assert line == 2 and home_place == (line, end - len("Crete!"))

"""A program in a real pty, with a stopwatch and an emulated screen. POSIX only."""

import fcntl
import os
import re
import struct
import subprocess
import termios
from collections.abc import Mapping, Sequence
from pathlib import Path
from select import select
from time import perf_counter

import pyte

COLUMNS, ROWS = 120, 36
QUIET = 0.06
"""Seconds of silence after which a paint counts as over."""
KEYS = {"enter": "\r", "space": " ", "up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D"}
KEYS |= {
    "end": "\x1b[F",
    "escape": "\x1b[27u",
    "tab": "\t",
    "ctrl+o": "\x0f",
    "ctrl+p": "\x10",
    "ctrl+s": "\x13",
    "ctrl+t": "\x14",
}


class Terminal:
    def __init__(self, command: Sequence[str], env: Mapping[str, str]) -> None:
        self._fd, inner = os.openpty()
        fcntl.ioctl(inner, termios.TIOCSWINSZ, struct.pack("4H", ROWS, COLUMNS, 0, 0))
        self._screen = pyte.Screen(COLUMNS, ROWS)
        self._stream, self._unread = pyte.ByteStream(self._screen), b""
        env = {**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor", **env}
        self._started = perf_counter()
        self._process = subprocess.Popen(
            command, stdin=inner, stdout=inner, stderr=inner, env=env, start_new_session=True
        )
        os.close(inner)

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.wait()
        os.close(self._fd)

    def started(self, marker: str, key: str = "") -> float:
        """Milliseconds from the launch until the marker is written, after a key if one is given."""
        if key:
            while self._read(0):
                pass
            self._unread = b""
            os.write(self._fd, KEYS[key].encode())
        while marker.encode() not in self._unread:
            if not self._read(60):
                raise TimeoutError(f"{marker!r} never came:\n{self.text}")
        return (perf_counter() - self._started) * 1000

    def press(self, key: str) -> float:
        """Milliseconds from a key until the last byte of what it paints."""
        pressed = perf_counter()
        os.write(self._fd, KEYS.get(key, key).encode())
        return (self.settle(patience=3) - pressed) * 1000

    def press_until(self, key: str, marker: str) -> float:
        """Milliseconds from a key until the marker is written, for work that paints its progress first."""
        self.settle()
        pressed, seen = perf_counter(), len(self._unread)
        os.write(self._fd, KEYS[key].encode())
        while marker.encode() not in self._unread[seen:]:
            if not self._read(60):
                raise TimeoutError(f"{marker!r} never came:\n{self.text}")
        return (perf_counter() - pressed) * 1000

    def paste(self, text: str) -> None:
        os.write(self._fd, f"\x1b[200~{text}\x1b[201~".encode())
        self.settle(patience=0.15)

    def settle(self, patience: float = QUIET) -> float:
        """Read until the program falls silent. Returns when it last wrote."""
        last = perf_counter()
        while self._read(patience):
            last, patience = perf_counter(), QUIET
        return last

    def send(self, keys: str) -> None:
        """Press keys that are not being timed."""
        for key in keys.split():
            os.write(self._fd, KEYS.get(key, key).encode())
            self.settle(patience=0.15)

    @property
    def text(self) -> str:
        # The emulator is slow, so it runs only between timings. It does not know the keyboard-protocol requests.
        self._stream.feed(re.sub(rb"\x1b\[[<>?][0-9;]*(u|\$p)", b"", self._unread))
        self._unread = b""
        return "\n".join(self._screen.display)

    @property
    def peak_mib(self) -> float:
        """Linux only."""
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024

    def _read(self, seconds: float) -> bool:
        if not select([self._fd], [], [], seconds)[0]:
            return False
        self._unread += os.read(self._fd, 1 << 16)
        return True

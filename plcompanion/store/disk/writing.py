"""The two things about files that macOS and Windows do differently."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")

SECONDS_HELD = 2.0 if sys.platform == "win32" else 0.0
"""How long a virus scanner or a sync program may keep a file to itself. Only Windows lets it."""


def patiently(use_file: Callable[[], T]) -> T:
    """Windows reports a file that another program is holding as one that we have no permission for."""
    deadline = time.monotonic() + SECONDS_HELD
    while time.monotonic() < deadline:
        try:
            return use_file()
        except PermissionError:
            time.sleep(0.02)
    return use_file()


def sync(descriptor: int) -> None:
    """Make what has been written survive a power cut."""
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There, fsync leaves it in the drive's own cache.
        import fcntl

        with suppress(OSError):  # A network drive cannot do this.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)

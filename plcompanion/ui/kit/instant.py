"""A moment by two clocks. The wall clock can be set back, and the monotonic one stops while the laptop sleeps."""

import time
from typing import NamedTuple, Self


class Instant(NamedTuple):
    wall: float
    monotonic: float

    @classmethod
    def now(cls) -> Self:
        return cls(time.time(), time.monotonic())

    def seconds_ago(self) -> float:
        return max(time.time() - self.wall, time.monotonic() - self.monotonic)

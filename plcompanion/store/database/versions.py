"""Tells which of two copies of a sealed record is the later, without opening either."""

import time
from collections.abc import Mapping
from dataclasses import field, replace

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.journal.codec import adapter

FORMAT_1 = "format 1"
"""Stands for all the work done in that format, which is measured by what the side had done in public."""
UNDATED = 0
"""In place of a time, for the digest of a record as format 1 left it."""


@immutable
class RecordVersion:
    work: dict[str, int] = field(default_factory=dict)
    """For each opening of a save in which the side did anything, when it last did."""
    written: int = 0
    """When the record last changed, even if only by what the app works out again at any unlock."""
    format_1_follows: str = ""
    """The last public entry of the copy of format 1 that it came from."""

    def includes(self, work: Mapping[str, int]) -> bool:
        return all(self.work.get(writer, -1) >= when for writer, when in work.items())

    def has_gone_beyond(self, work: Mapping[str, int]) -> bool:
        """It includes that work, as far as can be told of format 1."""
        sat_since = self.work.get(FORMAT_1, 0) > work.get(FORMAT_1, 0)
        return self.includes({writer: when for writer, when in work.items() if not (sat_since and when == UNDATED)})

    def after_writing(self, worker: str) -> "RecordVersion":
        """`worker` is empty if the side itself did nothing."""
        now = max(int(time.time()), self.written + 1)
        return replace(self, work=self.work | {worker: now} if worker else self.work, written=now)


Versions = dict[Side, RecordVersion]


def read_versions(text: str) -> Versions:
    found: Versions = adapter(Versions).validate_json(text)
    return {side: found.get(side, RecordVersion()) for side in SIDES}


def versions_text(versions: Versions) -> str:
    return adapter(Versions).dump_json(versions).decode()

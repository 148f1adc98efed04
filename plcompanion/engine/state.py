"""What the table's state and a side's have in common."""

from __future__ import annotations

from collections import Counter as Tally
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from plcompanion.asl.counters import Counter
    from plcompanion.engine.common_facts import Rolled, StepDone


@dataclass
class AudienceState:
    progress: dict[str, StepDone] = field(default_factory=dict)
    """The finished steps of the current RePh."""
    rolls: list[Rolled] = field(default_factory=list)
    rolled_for: Tally[str] = field(default_factory=Tally)
    """How many of this RePh's rolls were made for each unit or item."""
    revisable: dict[tuple[int, str], Rolled] = field(default_factory=dict)
    """The rolls that a correction can bear on, by scenario and key."""
    reviewed: set[int] = field(default_factory=set)
    """The scenarios of those that have been read again."""
    amendments: list[tuple[int, str]] = field(default_factory=list)
    """Overrides and corrections, each with the scenario whose announcement counts it."""
    errands: int = 0
    described: list[Counter] = field(default_factory=list)

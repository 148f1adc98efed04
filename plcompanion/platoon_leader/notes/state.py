"""A note as it now stands."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Note:
    scenario: int
    """The one in which it was first written."""
    text: str

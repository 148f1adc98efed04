"""A turn track, as plain figures."""

from collections.abc import Mapping
from dataclasses import field

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side


@immutable
class TurnTrack:
    player_turns: int
    first: Side
    over: int
    """How many player turns are."""
    in_play: bool
    beneath: Mapping[str, Mapping[int, str]] = field(default_factory=dict)
    """Rows of marks by game turn, each under its label."""

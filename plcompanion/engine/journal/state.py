"""The part of a game's state that the engine keeps. A ruleset's own states extend these."""

from collections import Counter as Tally
from dataclasses import dataclass, field

from plcompanion.engine.basics.dice import Dice, Modifier, net
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side


@immutable
class FinishedStep:
    step: str
    outcome: str = ""
    passed: bool = False
    """Nothing was asked, because it did not apply or was not wanted."""


@immutable
class MadeRoll:
    key: str
    subject: str
    table: str
    side: Side | None
    dice: Dice
    by_app: bool
    modifiers: tuple[Modifier, ...]
    """As the rules give them, before the players' own changes."""
    reading: str
    agreed: tuple[Modifier, ...] = ()
    struck: tuple[Modifier, ...] = ()
    revisable_in: int = 0
    """The scenario under which to look it up again after a correction, or 0."""
    made_for: tuple[str, ...] = ()
    first: Dice = ()
    """The dice that this roll first met, if others were typed over them."""
    result: int | None = None
    """The figure that a revisable roll gave."""

    @property
    def drm(self) -> int:
        return net(self.modifiers) + net(self.agreed) - net(self.struck)

    @property
    def final(self) -> int:
        return sum(self.dice) + self.drm

    def struck_among(self, modifiers: tuple[Modifier, ...]) -> tuple[Modifier, ...]:
        """Those of a corrected list that the players had struck, at the same value."""
        struck = {(modifier.key, modifier.value) for modifier in self.struck}
        return tuple(modifier for modifier in modifiers if (modifier.key, modifier.value) in struck)


@dataclass
class AudienceState:
    """What the public state and a side's have in common."""

    side: Side | None = field(default=None, kw_only=True)
    """None for the public."""
    progress: dict[str, FinishedStep] = field(default_factory=dict)
    """The finished steps of the current round."""
    rolls: list[MadeRoll] = field(default_factory=list)
    rolled_for: Tally[str] = field(default_factory=Tally)
    """How many of this round's rolls were made for each unit or item."""
    revisable: dict[tuple[int, str], MadeRoll] = field(default_factory=dict)
    """The rolls that a correction can bear on, by scenario and key."""
    reviewed: set[int] = field(default_factory=set)
    """The scenarios of those that have been read again."""
    amendments: list[tuple[int, str]] = field(default_factory=list)
    """Overrides and corrections, each with the scenario that it counts for."""
    on_demand_steps_done: int = 0
    """How many on-demand steps have been finished. Not those outside undo, which must not bring new dice."""

    def finish(self, step: FinishedStep) -> None:
        self.progress[step.step] = step


@dataclass
class SharedState(AudienceState):
    """What the engine needs of a game's public state."""

    scenario: int = 1
    over: bool = False
    opened: set[Side] = field(default_factory=set)
    """The sides whose records anyone may read."""

    @property
    def round(self) -> int:
        """Numbers one pass through the steps, within which a unit's rolls are counted."""
        return self.scenario

    def amendments_count_for(self, state: AudienceState) -> int:
        """The scenario under which an amendment that this audience makes now is listed."""
        return self.scenario

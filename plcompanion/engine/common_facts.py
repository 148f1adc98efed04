"""Facts that public and private steps both yield."""

from dataclasses import dataclass, replace

from plcompanion.engine.dice import Dice, Modifier, net
from plcompanion.engine.facts import AudienceFact
from plcompanion.engine.sides import Side
from plcompanion.engine.state import AudienceState
from plcompanion.platoon_leader.card.model import Card
from plcompanion.platoon_leader.public_state import PublicState


@dataclass(frozen=True)
class StepDone(AudienceFact):
    step: str
    outcome: str = ""
    passed: bool = False
    """Nothing was asked, because it did not apply or was not ticked."""

    def apply(self, state: AudienceState, public: PublicState) -> None:
        if state is public and self.step in state.progress:  # A second visit may add losses that later rolls lacked.
            public.corrected.add(public.ended)
        if state is public:
            public.calls.pop(self.step, None)
        state.progress[self.step] = self


@dataclass(frozen=True)
class Rolled(AudienceFact):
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

    @property
    def drm(self) -> int:
        return net(self.modifiers) + net(self.agreed) - net(self.struck)

    @property
    def final(self) -> int:
        return sum(self.dice) + self.drm

    def apply(self, state: AudienceState, public: PublicState) -> None:
        state.rolls.append(self)
        state.rolled_for.update(self.made_for)
        if self.first and state is public:  # A side's own are counted from its journal, undone ones too.
            state.amendments.append((public.next_announcement, retyped_words(self.subject, self.first, self.dice)))
        if self.revisable_in:
            state.revisable[self.revisable_in, self.key] = self

    def words(self, card: Card) -> str:
        whose = "the app's dice" if self.by_app else "own dice"
        sum_ = f"{sum(self.dice)}{self.drm:+d} = {self.final}"
        workings = [
            *(f"{each.value:+d} {each.reason}" for each in self.modifiers if each not in self.struck),
            *(f"{each.value:+d} agreed: {each.reason}" for each in self.agreed),
            *(f"struck {each.value:+d} {each.reason}" for each in self.struck),
            f"retyped, from {_faces(self.first)}" if self.first else whose,
        ]
        return f"{self.subject}: {_faces(self.dice)} {sum_} → {self.reading} ({'; '.join(workings)})"


@dataclass(frozen=True)
class RollsWithdrawn(AudienceFact):
    """Only the first so many rolls made for something still stand. If the rest come back, so do their dice."""

    made_for: str
    standing: int

    def apply(self, state: AudienceState, public: PublicState) -> None:
        state.rolled_for[self.made_for] = min(state.rolled_for[self.made_for], self.standing)


@dataclass(frozen=True)
class RollReviewed(AudienceFact):
    """A roll was read again with corrected figures, and is not to be offered again."""

    scenario: int
    key: str
    modifiers: tuple[Modifier, ...]
    reading: str
    verdict: str

    def apply(self, state: AudienceState, public: PublicState) -> None:
        state.reviewed.add(self.scenario)
        roll = state.revisable[self.scenario, self.key]
        struck = tuple(each for each in roll.struck if each in self.modifiers)
        state.revisable[self.scenario, self.key] = replace(
            roll, modifiers=self.modifiers, struck=struck, reading=self.reading
        )

    def words(self, card: Card) -> str:
        return self.verdict


@dataclass(frozen=True)
class Amended(AudienceFact):
    """An override or a correction."""

    what: str
    reason: str

    def apply(self, state: AudienceState, public: PublicState) -> None:
        state.amendments.append((public.next_announcement, self.text))

    @property
    def text(self) -> str:
        return f"{self.what} Reason: {self.reason}"

    def words(self, card: Card) -> str:
        return self.text


@dataclass(frozen=True)
class Noted(AudienceFact):
    newsworthy = True
    text: str

    def words(self, card: Card) -> str:
        return self.text


@dataclass(frozen=True)
class DiceSeen(AudienceFact):
    """Dice that were shown or typed. Undo leaves these, so that a roll always meets the same dice."""

    scope: str
    subject: str
    dice: Dice
    by_app: bool
    stake: str = ""
    """The purchases that stood when they were seen."""
    made_for: tuple[str, ...] = ()
    first: Dice = ()


def retyped_words(subject: str, before: Dice, after: Dice) -> str:
    return f"Retyped {subject}: {' '.join(map(str, before))} became {' '.join(map(str, after))}."


def _faces(dice: Dice) -> str:
    return "".join(f"[{face}]" for face in dice)

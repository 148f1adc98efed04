"""Facts that public and private steps both yield."""

from dataclasses import field, replace

from plcompanion.engine.basics.dice import Dice, Modifier
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.facts import AudienceFact
from plcompanion.engine.journal.state import AudienceState, FinishedStep, MadeRoll, SharedState


@immutable
class StepDone(FinishedStep, AudienceFact):
    def apply(self, state: AudienceState, public: SharedState) -> None:
        state.finish(self)


@immutable
class Rolled(MadeRoll, AudienceFact):
    def apply(self, state: AudienceState, public: SharedState) -> None:
        state.rolls.append(self)
        state.rolled_for.update(self.made_for)
        if self.first and state is public:  # A side's own are counted from its journal, undone ones too.
            words = retyped_words(self.subject, self.first, self.dice)
            state.amendments.append((public.amendments_count_for(state), words))
        if self.revisable_in:
            state.revisable[self.revisable_in, self.key] = self

    def words(self, card: object) -> str:
        whose = "the app's dice" if self.by_app else "own dice"
        sum_ = f"{sum(self.dice)}{self.drm:+d} = {self.final}"
        workings = [
            *(f"{modifier.value:+d} {modifier.reason}" for modifier in self.modifiers if modifier not in self.struck),
            *(f"{modifier.value:+d} agreed: {modifier.reason}" for modifier in self.agreed),
            *(f"struck {modifier.value:+d} {modifier.reason}" for modifier in self.struck),
            f"retyped, from {_faces(self.first)}" if self.first else whose,
        ]
        return f"{self.subject}: {_faces(self.dice)} {sum_} → {self.reading} ({'; '.join(workings)})"


@immutable
class RollsWithdrawn(AudienceFact):
    """Only the first so many rolls made for something still stand. If the rest come back, so do their dice."""

    made_for: str
    standing: int

    def apply(self, state: AudienceState, public: SharedState) -> None:
        state.rolled_for[self.made_for] = min(state.rolled_for[self.made_for], self.standing)


@immutable
class RollReviewed(AudienceFact):
    """A roll was read again with corrected figures, and is not to be offered again."""

    scenario: int
    key: str
    modifiers: tuple[Modifier, ...]
    reading: str
    result: int
    verdict: str

    def apply(self, state: AudienceState, public: SharedState) -> None:
        state.reviewed.add(self.scenario)
        roll = state.revisable[self.scenario, self.key]
        struck = roll.struck_among(self.modifiers)
        state.revisable[self.scenario, self.key] = replace(
            roll, modifiers=self.modifiers, struck=struck, reading=self.reading, result=self.result
        )

    def words(self, card: object) -> str:
        return self.verdict


@immutable
class Amended(AudienceFact):
    """An override or a correction."""

    what: str
    reason: str

    def apply(self, state: AudienceState, public: SharedState) -> None:
        state.amendments.append((public.amendments_count_for(state), self.text))

    @property
    def text(self) -> str:
        return f"{self.what} Reason: {self.reason}"

    def words(self, card: object) -> str:
        return self.text


@immutable
class Noted(AudienceFact):
    newsworthy = True
    text: str

    def words(self, card: object) -> str:
        return self.text


@immutable
class Stake:
    """What a player is committed to when he sees some dice, such as his purchases."""

    keys: tuple[str, ...]
    words: str = field(compare=False)


@immutable
class DiceSeen(AudienceFact):
    """Dice that were shown or typed. Undo leaves these, so that a roll always meets the same dice."""

    independent = True
    scope: str
    subject: str = field(compare=False)
    dice: Dice
    by_app: bool
    stake: Stake | None = None
    made_for: tuple[str, ...] = ()
    first: Dice = ()


@immutable
class SeedDrawn(AudienceFact):
    """Until it is drawn, no copy of the game can tell what the app's dice will be in that round."""

    round: int
    seed: str

    def words(self, card: object) -> str:
        return "The app shuffled its dice."


@immutable
class LineChosen(AudienceFact):
    """Two copies had parted, and the players chose this one. Meeting the other again brings nothing."""

    entries: tuple[str, ...]
    """A digest of each public entry that was set aside."""
    records: dict[Side, dict[str, int]]
    """How far each side's sealed record had gone there."""

    def words(self, card: object) -> str:
        return "Two copies had parted, and the players chose this one."


def retyped_words(subject: str, before: Dice, after: Dice) -> str:
    return f"Retyped {subject}: {' '.join(map(str, before))} became {' '.join(map(str, after))}."


def _faces(dice: Dice) -> str:
    return "".join(f"[{face}]" for face in dice)

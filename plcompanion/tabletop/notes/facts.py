"""Writing, changing and striking a note. It belongs to whichever audience wrote it."""

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.journal.facts import AudienceFact
from plcompanion.tabletop.card.model import GameCard
from plcompanion.tabletop.state.common import CommonSecrets, CommonState, Note


@immutable
class NoteWritten(AudienceFact):
    note: str
    """Its id."""
    scenario: int
    text: str
    is_change: bool = False

    def apply(self, state: CommonState | CommonSecrets, public: CommonState) -> None:
        state.notes[self.note] = Note(self.scenario, self.text)

    def words(self, card: GameCard) -> str:
        return f"{'Note changed' if self.is_change else 'Note'}: {_run_on(self.text)}"


@immutable
class NoteStruck(AudienceFact):
    note: str
    text: str

    def apply(self, state: CommonState | CommonSecrets, public: CommonState) -> None:
        state.notes.pop(self.note, None)

    def words(self, card: GameCard) -> str:
        return f"Note struck: {_run_on(self.text)}"


def _run_on(text: str) -> str:
    return " / ".join(text.splitlines())

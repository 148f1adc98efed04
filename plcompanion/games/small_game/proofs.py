"""What can be proved of a hidden record."""

from plcompanion.games.small_game.facts import OccasionPassed, RecordRevealed
from plcompanion.games.small_game.state import SecretRecord
from plcompanion.games.small_game.view import AnySmallView
from plcompanion.tabletop.seals.facts import LATE, RecordsProved
from plcompanion.tabletop.seals.proving import OVERRULED, Proofs
from plcompanion.tabletop.state.seals import Claim, Occasion


def claim_of(record: SecretRecord) -> Claim:
    if record.rule:
        return Claim(record.text, f"the side's one record under {record.rule}")
    return Claim(record.text, OVERRULED if record.overruled else "")


def reveal_of(view: AnySmallView, record: SecretRecord, proofs: Proofs) -> RecordsProved | RecordRevealed:
    """A record that was sealed in a save of 2.0.0 has no code, and keeps the proof that it had."""
    claim, occasion = claim_of(record), record.sealed
    if occasion is None or any(seal.occasion == occasion for seal in view.secrets.seals):
        return proofs.of(record.number, claim, may_move=record.what.startswith("?"))
    sealed = LATE if _is_late(view, occasion) else f"sealed {view.occasion_words(occasion)}"
    return RecordRevealed(view.side, record.text, ", ".join(filter(None, (sealed, claim.remark))), occasion)


def proofs_of(view: AnySmallView) -> dict[int, str]:
    """In words, by the number of each record."""
    proofs = Proofs(view)
    return {
        number: reveal_of(view, record, proofs).proof_in(view.public) for number, record in view.secrets.hidden.items()
    }


def _is_late(view: AnySmallView, occasion: Occasion) -> bool:
    """Undone entries count too, since an undo must not hide that play went on without the side."""
    facts = (fact for entry in view.public_journal.entries for fact in entry.facts)
    passed = (fact for fact in facts if isinstance(fact, OccasionPassed) and fact.occasion == occasion)
    return (view.side, occasion) in view.public.sealed_late or any(view.side in fact.unsealed for fact in passed)

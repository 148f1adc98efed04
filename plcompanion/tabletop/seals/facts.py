"""The facts of sealing hidden records, and of proving one."""

import re
from collections import defaultdict
from dataclasses import replace

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.basics.text import counted
from plcompanion.engine.journal.facts import PublicFact, SideFact
from plcompanion.tabletop.card.model import GameCard
from plcompanion.tabletop.seals.tree import TreePath
from plcompanion.tabletop.state.common import CommonSecrets, CommonState, RevealedRecord, with_proof
from plcompanion.tabletop.state.facts import ByItsOwner, FromASitting
from plcompanion.tabletop.state.seals import Claim, Occasion, OwnSeal, Seal

NOT_SEALED = "NOT SEALED, so it proves nothing"
LATE = "sealed LATE, after play had first gone on"


@immutable
class SealKept(SideFact):
    seal: OwnSeal

    def apply(self, secrets: CommonSecrets, public: CommonState) -> None:
        secrets.seals.append(self.seal)


@immutable
class SealGiven(ByItsOwner):
    independent = newsworthy = True
    changes_questions = False
    seal: Seal

    def apply(self, public: CommonState) -> None:
        public.seals_given[self.seal.side, self.seal.occasion] = self.seal

    def words(self, card: GameCard) -> str:
        overruled = " It OVERRULED a refusal." if self.seal.overruled else ""
        return f"The {card.sides[self.seal.side].name} seal has the code {self.seal.code}.{overruled}"


@immutable
class SealPutOff(FromASitting):
    """The side keeps what it has written as a draft."""

    occasion: Occasion

    def apply(self, public: CommonState) -> None:
        public.seals_given[self.side, self.occasion] = None

    def words(self, card: GameCard) -> str:
        return f"The {card.sides[self.side].name} set-up is a draft, and not sealed."


@immutable
class SealsClosed(PublicFact):
    """Play goes on with these seals. It is on the main line, so no seal from an old copy can be merged in behind it."""

    occasion: Occasion
    seals: tuple[Seal, ...]
    when: str
    """Such as "before scenario 2"."""

    def apply(self, public: CommonState) -> None:
        public.occasions_closed[self.occasion] = self.when
        for seal in self.seals:
            is_late = seal.late or (seal.side, seal.occasion) in public.sealed_late
            public.seals[seal.side, seal.occasion] = replace(seal, late=is_late)


@immutable
class RecordProof:
    claim: Claim
    occasion: Occasion | None = None
    path: TreePath | None = None

    def verdict(self, side: Side, public: CommonState) -> str:
        seal = public.seals.get((side, self.occasion)) if self.occasion else None
        if not (seal and self.path and self.path.root_for(side, self.claim) == seal.digest):
            return NOT_SEALED
        sealed = LATE if seal.late else f"sealed {public.occasions_closed[seal.occasion]}"
        return ", ".join(filter(None, (sealed, f"code {seal.code}", self.claim.remark)))


@immutable
class RecordsProved(ByItsOwner):
    """Each copy checks the proofs for itself."""

    independent = newsworthy = True
    proofs: tuple[RecordProof, ...]

    def proof_in(self, public: CommonState) -> str:
        return self.proofs[0].verdict(self.side, public)

    def apply(self, public: CommonState) -> None:
        for proof in self.proofs:
            verdict = proof.verdict(self.side, public)
            public.reveals.append(RevealedRecord(public.scenario, self.side, proof.claim.text, verdict, proof.occasion))

    def words(self, card: GameCard) -> str:
        return f"The {card.sides[self.side].name} side revealed {counted(len(self.proofs), 'record')}."

    def words_given(self, card: GameCard, public: CommonState) -> str:
        by_verdict = defaultdict(list)
        for proof in self.proofs:
            verdict = proof.verdict(self.side, public)
            # Without its brackets, what is not sealed cannot pose as a verdict on what follows it.
            text = re.sub(r"[()]", "", proof.claim.text) if verdict == NOT_SEALED else proof.claim.text
            by_verdict[verdict].append(text)
        groups = (with_proof("; ".join(texts), verdict) for verdict, texts in by_verdict.items())
        return f"The {card.sides[self.side].name} side revealed: {'. It also revealed: '.join(groups)}."


@immutable
class SealedLate(PublicFact):
    """The side sealed on one copy, while on another, now set aside, play had gone on without that seal."""

    independent = newsworthy = True
    side: Side
    occasion: Occasion

    def apply(self, public: CommonState) -> None:
        public.sealed_late.add((self.side, self.occasion))
        if seal := public.seals.get((self.side, self.occasion)):
            public.seals[self.side, self.occasion] = replace(seal, late=True)
        public.reveals = [
            replace(reveal, proof=LATE) if (reveal.side, reveal.sealed) == (self.side, self.occasion) else reveal
            for reveal in public.reveals
        ]

    def words(self, card: GameCard) -> str:
        name = card.sides[self.side].name
        return f"The {name} side sealed LATE: play had gone on in another copy, so those records prove nothing."

"""Giving a seal, going on with those that were given, and finding the proof of a record."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.journal.entries import Entry, Role
from plcompanion.engine.journal.facts import PublicFact, Publish
from plcompanion.engine.steps.derived import salt_for
from plcompanion.engine.steps.step import Part
from plcompanion.tabletop.seals.facts import RecordProof, RecordsProved, SealedLate, SealGiven, SealKept, SealsClosed
from plcompanion.tabletop.seals.tree import SealTree
from plcompanion.tabletop.state.common import CommonSecrets
from plcompanion.tabletop.state.seals import Claim, Occasion, OwnSeal, Seal
from plcompanion.tabletop.state.view import AnyGameView

OVERRULED = "by OVERRULING a refusal"


def give_seal(view: AnyGameView, occasion: Occasion, claims: dict[int, Claim], *, overruled: bool) -> Part[None]:
    salt = salt_for(view.secret, f"seal {occasion.key} {occasion.scenario} {view.journal.next_id(Role.ANSWER)}")
    own = OwnSeal(occasion, salt, claims)
    seal = Seal(view.side, occasion, SealTree(view.side, own).root, overruled)
    yield SealKept(own)
    yield Publish(SealGiven(view.side, seal))


def close_seals(view: AnyGameView, occasion: Occasion, when: str) -> SealsClosed:
    """An undo must not hide that play once went on with another seal, or with none."""
    given = filter(None, (view.public.seals_given.get((side, occasion)) for side in SIDES))
    earlier = _closings(_of_this_scenario(view)).get(occasion)
    seals = tuple(replace(seal, late=earlier is not None and seal not in earlier.seals) for seal in given)
    return SealsClosed(occasion, seals, when)


def _of_this_scenario(view: AnyGameView) -> list[Entry]:
    newest_first = reversed(view.public_journal.entries)
    return list(takewhile(lambda entry: entry.scenario >= view.scenario, newest_first))[::-1]


def _closings(entries: Sequence[Entry]) -> dict[Occasion, SealsClosed]:
    """The first for each occasion, whether or not it stands."""
    facts = (fact for entry in reversed(entries) for fact in entry.facts)
    return {fact.occasion: fact for fact in facts if isinstance(fact, SealsClosed)}


def late_seals(kept: Sequence[Entry], set_aside: Sequence[Entry]) -> list[SealedLate]:
    """Of two copies that have parted: the seals that the first has, and that the second went on without."""
    closed, facts = _closings(set_aside), [fact for entry in kept for fact in entry.facts]
    latest = {(fact.seal.side, fact.seal.occasion): fact.seal for fact in facts if isinstance(fact, SealGiven)}
    late = (
        SealedLate(seal.side, seal.occasion)
        for seal in latest.values()
        if seal.occasion in closed and seal not in closed[seal.occasion].seals
    )
    return [sealed_late for sealed_late in late if sealed_late not in facts]


class Proofs:
    """What a side can prove of its records. Each tree is built only if it is needed, and once."""

    def __init__(self, view: AnyGameView) -> None:
        assert isinstance(view.state, CommonSecrets)
        self._view, self._seals = view, view.state.seals
        self._trees: dict[str, SealTree] = {}

    def of(self, number: int, claim: Claim, *, may_move: bool = False) -> RecordsProved:
        """Against the newest seal that holds it as it now stands, and that play went on with.

        What `may_move` is proved where it set up.
        """
        side = self._view.side
        for own in reversed(self._seals):
            seal = self._view.public.seals.get((side, own.occasion))
            sealed = own.claims.get(number)
            is_the_same = sealed and (sealed == claim or (may_move and _without_place(sealed) == _without_place(claim)))
            if seal and sealed and is_the_same and (tree := self._tree(own)).root == seal.digest:
                return RecordsProved(side, (RecordProof(sealed, own.occasion, tree.path_of(number)),))
        return RecordsProved(side, (RecordProof(claim),))

    def holds(self, number: int, claim: Claim) -> bool:
        """Whether any of the side's seals does, even one that play has yet to go on with."""
        return any(own.claims.get(number) == claim for own in self._seals)

    def _tree(self, own: OwnSeal) -> SealTree:
        if own.salt not in self._trees:
            self._trees[own.salt] = SealTree(self._view.side, own)
        return self._trees[own.salt]


def _without_place(claim: Claim) -> str:
    return claim.text.rpartition(" at ")[0]


def shown_together(reveals: Sequence[PublicFact]) -> Iterator[PublicFact]:
    """The proofs among them as one fact, so that the opponent reads each verdict once."""
    proved = [reveal for reveal in reveals if isinstance(reveal, RecordsProved)]
    if proved:
        yield RecordsProved(proved[0].side, tuple(proof for reveal in proved for proof in reveal.proofs))
    yield from (reveal for reveal in reveals if not isinstance(reveal, RecordsProved))

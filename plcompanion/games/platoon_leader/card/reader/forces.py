"""What a side's part of the card may refer to: its nationalities, counters and RGs. Also its OB."""

import re
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random

from plcompanion.asl.counters import Counter, Kind
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.asl.reader.counts import split_count
from plcompanion.asl.reader.lists import read_counters
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.spelling import fold, likely
from plcompanion.games.platoon_leader.card.reader.fortifications import given_fortification
from plcompanion.games.platoon_leader.card.terms import OrderOfBattle
from plcompanion.games.platoon_leader.tables.prices import GroupKind
from plcompanion.tabletop.card.entry import DocumentEntry, Reading
from plcompanion.tabletop.card.values import ValueForm, listed

LONGEST_LIST = 200
_ID = re.compile(rf"({'|'.join(GroupKind)}) ?([0-9]{{1,2}})")


def group_id(text: str) -> tuple[str, GroupKind] | None:
    found = _ID.fullmatch(text.strip().upper())
    return (f"{found[1]}{int(found[2])}", GroupKind(found[1])) if found else None


def _check_length(length: int) -> None:
    if length > LONGEST_LIST:
        raise BadInput(f"This lists {length} things, and the most on one line is {LONGEST_LIST}: check the counts.")


@dataclass
class ForcesReader:
    name: str
    nationalities: tuple[str, ...]
    catalogue: CounterCatalogue | None
    """None where the card's nation is in error, so that its counters cannot be checked."""
    reading: Reading
    kinds: dict[str, GroupKind] = field(default_factory=dict)
    """Every RG id, even of a row that is in error."""

    def counters(self, text: str, nationality: str = "") -> tuple[Counter, ...]:
        if self.catalogue is None:
            return ()
        read = partial(read_counters, self.catalogue, printed=True, settled=self.reading.saved)
        try:
            counters = read(text, nationality or self.nationalities[0])
        except BadInput:
            if not self.reading.saved or any(text in change for change in self.reading.changes.values()):
                raise
            # A save must open, though its card has a name that was once misread. That counter is left out.
            items = listed(text)
            counters = sum((self.counters(item, nationality) for item in items), ()) if len(items) > 1 else ()
        if said := next((counter for counter in counters if counter.states), None):
            raise BadInput(f"A card lists plain counters: write {said.name}, and put the rest in a remark.")
        _check_length(len(counters))
        return counters

    def any_squads(self) -> str:
        squads = (
            counter for counter in (self.catalogue.counters if self.catalogue else ()) if counter.kind is Kind.SQUAD
        )
        return next((f"3x {squad.name}" for squad in squads), "")

    def known(self, id_: str) -> str:
        if id_ not in self.kinds:
            raise BadInput(f"{self.name} has no RG {id_}: {likely(id_, self.kinds)}")
        return id_

    def given(self, text: str) -> OrderOfBattle:
        """A list of RGs, fortifications and loose counters."""
        groups, works, loose, faults = [], [], [], []
        for item in listed(text):
            try:
                count, name = split_count(fold(item))
                if found := group_id(name):
                    groups += [self.known(found[0])] * count
                elif work := given_fortification(name):
                    works += [work] * count
                else:
                    loose.append(item)
            except BadInput as error:
                faults.append(str(error))
        try:
            counters = self.counters(", ".join(loose))
        except BadInput as error:
            faults.append(str(error))
        if faults:
            raise BadInput(" ".join(faults))
        _check_length(len(groups) + len(works))
        if unplaced := [id_ for id_ in groups if self.kinds[id_] is GroupKind.MISCELLANEOUS]:
            raise BadInput(f"{unplaced[0]} cannot be given in an OB: raise the side's FP or SAN instead.")
        return OrderOfBattle(tuple(groups), counters, tuple(works))


def read_ob(section: DocumentEntry, forces: ForcesReader) -> tuple[OrderOfBattle, ...]:
    form = ValueForm(forces.given, OrderOfBattle(), partial(_guess, forces))
    entries = section.children()
    blocks = []
    for number, entry in enumerate(entries, start=1):
        heading = fold(entry.key)
        if not (verb := re.match(r"(enter|sets? up)(?:s\b|\b)( hidden)?", heading)):
            entry.complain(f"{entry.key!r} does not say how it arrives: begin with Set up, Set up hidden or Enter.")
        enters, hidden = heading.startswith("enter"), bool(verb and verb[2])
        label = f"{forces.name} OB{f' {number}' if len(entries) > 1 else ''}, {'entering' if enters else 'on map'}"
        block = replace(entry.figure(label, form), enters=enters, hidden=hidden)
        if block.groups or block.counters or block.fortifications:
            blocks.append(replace(block, where=entry.key))
    return tuple(blocks)


def _guess(forces: ForcesReader, rng: Random) -> str:
    infantry = [id_ for id_, kind in forces.kinds.items() if kind is GroupKind.INFANTRY]
    if not infantry:
        return forces.any_squads()
    return ", ".join([f"{rng.randint(1, 3)}x {infantry[0]}", *rng.sample(infantry[1:], len(infantry) // 2)])

"""Migrates one side's record, which can be done only with its key.

Format 1 chose which counter was meant each time that it folded the record. Here the record is folded once more, and
each choice is written down.
"""

from collections import Counter as Tally
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.entries import PUBLIC, Entry, Journal, Role
from plcompanion.engine.journal.facts import Fact, PublicFact
from plcompanion.engine.steps.fold import timeline
from plcompanion.games.platoon_leader.facts.buying import AmmunitionSet, OptionBought, OptionReturned, Returned
from plcompanion.games.platoon_leader.own_list.facts import HeldBack, Spared, StatusChanged, StockTaken
from plcompanion.games.platoon_leader.ruleset import CODEC, PlatoonLeader
from plcompanion.games.platoon_leader.state.forces import Forces, Unit
from plcompanion.games.platoon_leader.view.views import SideView, View
from plcompanion.store.format_1.choices import settled, stand_in_for, stock_of
from plcompanion.store.format_1.entries import id_from, migrated_records
from plcompanion.store.format_1.wording import Record

_NAMING_AN_RG = (AmmunitionSet, HeldBack, OptionBought, OptionReturned, Returned, StatusChanged)


class _NumberedForces(Forces):
    """Also knows each counter by the id that format 1 gave it: its RG, and how many counters that RG had had."""

    def __init__(self) -> None:
        super().__init__()
        self._new_ids: dict[str, str] = {}
        self._had: Tally[str] = Tally()
        self.taking_stock = False

    def add(self, unit: Unit) -> None:
        if self.taking_stock:
            unit.purchase = "stock"  # Format 1 had it for an RG, which any counter made from this one joined too.
        super().add(unit)
        self._had[unit.purchase] += 1
        self._new_ids[f"{unit.purchase}.{self._had[unit.purchase]}"] = unit.id

    def once_called(self, old_id: str) -> Unit | None:
        return self.units.get(self._new_ids.get(old_id, ""))


def migrated_rows(
    rows: Mapping[int, Sequence[str]], side: Side, public: View, last_public: str
) -> dict[int, list[str]]:
    """Each entry stays in its row, and the choices join the last."""
    public_ids = _journal_up_to(public.public_journal, last_public)
    lines = (line for row in rows.values() for line in row)
    records = {record["id"]: record for record in migrated_records(lines, public.agreement, public_ids)}
    bare = [CODEC.entry(record | {"facts": ()}) for record in records.values()]
    journal = Journal(side, bare)
    facts = _fold(public, journal, records, last_public)
    encoded = (CODEC.encode(replace(entry, facts=facts[entry.id])) for entry in bare)
    migrated = {scenario: [next(encoded) for _ in row] for scenario, row in rows.items()}
    migrated[max(migrated)] += (CODEC.encode(_named_by_content(entry)) for entry in journal.settlements.values())
    return migrated


def _journal_up_to(journal: Journal, last: str) -> list[str]:
    """The ids of the public journal as format 1 had it, without what has been merged in since."""
    ids = []
    while last:
        ids.append(last)
        last = journal.entries[journal.place(last)].follows
    return ids[::-1]


def _named_by_content(settlement: Entry) -> Entry:
    """So that two copies of a save agree on its id, however far each has been played when it migrates."""
    return replace(settlement, id=id_from(CODEC.encode(replace(settlement, id=""))))


def _fold(
    public: View, journal: Journal, records: Mapping[str, Record], last_public: str
) -> dict[str, tuple[Fact, ...]]:
    """Returns the facts of each record. The choices that public entries call for go into the journal."""
    view = PlatoonLeader(public.printed_card, public.agreement).side_view(public.public_journal, journal)
    view.secrets.forces = forces = _NumberedForces()
    facts: dict[str, tuple[Fact, ...]] = {}
    for entry in timeline(view):
        if entry.audience == PUBLIC:
            if public.public_journal.place(entry.id) > public.public_journal.place(last_public):
                break  # The record ends before this, and what has been played since is settled in the usual way.
            _hear(view, entry)
            continue
        facts[entry.id] = ()
        for fact in _facts_of(records[entry.id], forces):
            forces.taking_stock = isinstance(fact, StockTaken)
            if isinstance(fact, _NAMING_AN_RG):
                fact = replace(fact, label=view.secrets.purchases[fact.purchase].label)
            view.apply(fact)
            forces.taking_stock = False
            facts[entry.id] += (fact,)
    # Nothing is folded from the rest, so they need name no counter that exists.
    others = (record for record in records.values() if record["id"] not in facts)
    return facts | {record["id"]: tuple(_facts_of(record, _NumberedForces())) for record in others}


def _hear(view: SideView, entry: Entry) -> None:
    for fact in entry.facts:
        view.hear(fact)
    due = [fact for fact in entry.facts if isinstance(fact, PublicFact) and fact.is_settled_by(view.side)]
    chosen = []
    for choice in (other for fact in due for other in settled(fact, view.side, view.secrets.forces)):
        view.apply(choice)
        chosen.append(choice)
    if due:
        view.write(Role.SETTLEMENT, *chosen, follows=entry.id)


def _facts_of(record: Record, forces: _NumberedForces) -> Iterator[Fact]:
    """Each is made only when the one before has been applied."""
    for name, fact in record["facts"]:
        if name == "StockTaken":
            yield StockTaken(stock_of(forces, fact["counts"]))
        elif name == "Spared":
            for unit in filter(None, map(forces.once_called, fact["units"])):
                if other := stand_in_for(forces, unit):
                    yield Spared(unit.id, other.id)
        elif name in ("Placed", "HeldBack"):
            named = zip(map(forces.once_called, fact["units"]), fact["labels"], strict=True)
            yield CODEC.fact(name, fact | {"units": [unit.id for unit, label in named if unit and unit.label == label]})
        else:
            yield CODEC.fact(name, fact)

"""The rows of a side's Reinforcement Group chart."""

import re
from dataclasses import replace
from functools import partial

from plcompanion.asl.counters import Counter
from plcompanion.asl.rolls import Ammunition
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.spelling import fold, likely, squeeze
from plcompanion.games.platoon_leader.card.groups import Exchange, ExtraRoll, Module, ReinforcementGroup
from plcompanion.games.platoon_leader.card.reader.forces import ForcesReader, group_id
from plcompanion.games.platoon_leader.tables.prices import GroupKind
from plcompanion.tabletop.card.entry import DocumentEntry
from plcompanion.tabletop.card.values import NAME, REMARK, ValueForm, listed, number, whole

COLUMNS = ("name", "contents", "cost", "scenario max", "CG max", "notes", "remark")
_COST = number(1, 999, (2, 8))
_SCENARIO_MAX = number(0, 999, (1, 2))
_CG_MAX = number(0, 999, (2, 6))
_GROUP_NOTES = ("leader", "free on map", "engineers", "PIAT on a dr of 1-3", "may swap M4A3 for M4A3(105)")
_MODULE_NOTES = (
    *("2 hexes", "any hexes", "hexes cost 1", "later hexes cost 2", "observer costs 1"),
    *("barrage", "dedicated", "naval", "bombardment", *Ammunition),
)


def read_groups(section: DocumentEntry, forces: ForcesReader) -> tuple[ReinforcementGroup, ...]:
    groups = []
    for row in section.children():
        if not (found := group_id(row.key)):
            row.complain(f"{row.key!r} is not an RG id: write a number after one of {', '.join(GroupKind)}, like I1.")
        elif found[0] in forces.kinds:
            row.complain(f"{found[0]} is given twice: remove or rename one.")
        else:
            forces.kinds[found[0]] = found[1]
            if cells := row.cells(COLUMNS, least=5):
                groups.append(_group(*found, cells, forces))
    if not section.node:
        section.complain(f"{forces.name} has no RGs: under 'groups:' add rows like 'I1: {' | '.join(COLUMNS[:6])}'.")
    return tuple(groups)


def _group(id_: str, kind: GroupKind, cells: dict[str, DocumentEntry], forces: ForcesReader) -> ReinforcementGroup:
    label = f"{forces.name} {id_}"
    doubts: list[str] = []
    group = ReinforcementGroup(
        id=id_,
        name=cells["name"].value(NAME),
        kind=kind,
        nationality=forces.nationalities[0],
        cost=cells["cost"].figure(f"{label} cost", _COST, doubts=doubts),
        scenario_max=cells["scenario max"].figure(f"{label} scenario max", _SCENARIO_MAX, doubts=doubts),
        cg_max=cells["CG max"].figure(f"{label} CG max", _CG_MAX, doubts=doubts),
        module=Module("") if kind is GroupKind.OBA else None,
        note=cells["remark"].value(REMARK),
    )
    guess = {GroupKind.MISCELLANEOUS: "15 FP", GroupKind.OBA: "80mm OBA"}.get(kind) or forces.any_squads()
    contents = ValueForm(partial(_with_contents, group, forces), group, lambda rng: guess)
    group = cells["contents"].figure(f"{label} contents", contents, doubts=doubts)
    group = cells["notes"].figure(
        f"{label} notes", ValueForm(partial(_with_notes, group, forces), group), doubts=doubts
    )
    return replace(group, doubt="; ".join(doubts)) if doubts else group


def _with_contents(group: ReinforcementGroup, forces: ForcesReader, text: str) -> ReinforcementGroup:
    if group.kind is GroupKind.MISCELLANEOUS:
        if found := re.fullmatch(r"(\S+?) ?fpp?", fold(text)):
            return replace(group, fp=whole(found[1], 1, 999))
        if found := re.fullmatch(r"san ?(\+.+)|(\+.+?) ?san", fold(text)):
            return replace(group, san=whole(found[1] or found[2], 1, 5))
        if fold(text) in ("attack option", "attack chit"):
            return replace(group, attack_option=True)
        raise BadInput(f"{text!r} is not what an M row sells: write '15 FP', 'SAN +1' or 'Attack Option'.")
    if group.module and text:
        return replace(group, module=Module(text))
    counters = forces.counters(text)
    if not counters and forces.catalogue and not (text and forces.reading.saved):
        raise BadInput("The RG is empty: list what it holds, like '4x 4-6-8, LMG'.")
    return replace(group, counters=counters, nationality=counters[0].nationality) if counters else group


def _with_notes(group: ReinforcementGroup, forces: ForcesReader, text: str) -> ReinforcementGroup:
    faults = []
    for note in listed(fold(text)):
        try:
            if named := [name for name in forces.nationalities if squeeze(name) == squeeze(note)]:
                group = replace(group, nationality=named[0])
            elif group.module:
                group = replace(group, module=_module_note(group.module, note))
            else:
                group = _group_note(group, forces, note)
        except BadInput as error:
            faults.append(str(error))
    if faults:
        raise BadInput(" ".join(faults))
    if group.module and group.module.barrage and group.module.hex_limit == 0:
        raise BadInput("A barrage needs a Pre-Registered hex: add a note like '2 hexes'.")
    return group


def _group_note(group: ReinforcementGroup, forces: ForcesReader, note: str) -> ReinforcementGroup:
    if note in ("leader", "leaders"):
        return replace(group, leader_roll=True)
    if note == "free on map":
        return replace(group, free_on_map=True)
    if note == "engineers":
        return replace(group, engineers=True)
    if found := re.fullmatch(r"(.+) on a dr of (?:1 ?- ?)?(\S+)", note):
        return replace(group, extra_roll=ExtraRoll(forces.counters(found[1], group.nationality), whole(found[2], 1, 6)))
    if found := re.fullmatch(r"may swap (.+) for (.+)", note):
        if not forces.catalogue:
            return group
        give, take = (_one(forces, name, group.nationality) for name in found.groups())
        if group.counters and give not in group.counters:
            raise BadInput(f"The RG holds no {give.name} to swap: name one of its own counters.")
        return replace(group, exchange=Exchange(give, take))
    raise BadInput(f"{note!r} is not a note for this row (spell out the card's letters): {likely(note, _GROUP_NOTES)}")


def _one(forces: ForcesReader, name: str, nationality: str) -> Counter:
    counters = forces.counters(name, nationality)
    if len(counters) != 1:
        raise BadInput(f"{name!r} is not one counter: a swap is one for one.")
    return counters[0]


def _module_note(module: Module, note: str) -> Module:
    if note in ("barrage", "dedicated", "naval", "bombardment"):
        return replace(module, **{note: True})  # type: ignore[arg-type]
    if note in tuple(Ammunition):
        return replace(module, ammunition=Ammunition(note))
    if found := re.fullmatch(r"(any|[0-9]+) hex(?:es)?", note):
        return replace(module, hex_limit=None if found[1] == "any" else whole(found[1], 0, 99))
    if found := re.fullmatch(r"(hexes|later hexes|observer) costs? (.+)", note):
        field = {"hexes": "hex_cost", "later hexes": "retained_hex_cost", "observer": "observer_cost"}[found[1]]
        return replace(module, **{field: whole(found[2], 0, 99)})  # type: ignore[arg-type]
    raise BadInput(f"{note!r} is not a note for OBA (spell out the card's letters): {likely(note, _MODULE_NOTES)}")

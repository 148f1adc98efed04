"""The weapons and vehicles that the player has described, kept for his later games."""

from collections.abc import Sequence
from pathlib import Path

from plcompanion.asl.counters import PERSONNEL, Counter
from plcompanion.asl.nations import Nation
from plcompanion.tabletop.card.document import Node
from plcompanion.tabletop.card.entry import DocumentEntry
from plcompanion.tabletop.card.new_counters import description, read_new_counters
from plcompanion.tabletop.card.values import pick
from plcompanion.tabletop.own_figures.own_file import data_folder, read_own_file


def own_counters_file() -> Path:
    return data_folder() / "counters.yaml"


def own_counters() -> tuple[Counter, ...]:
    return read_own_file(own_counters_file(), _read)


def counters_document(counters: Sequence[Counter]) -> Node:
    return {
        nation.adjective: {counter.name: description(counter) for counter in counters if counter.nation is nation}
        for nation in dict.fromkeys(counter.nation for counter in counters)
    }


def _read(file: DocumentEntry) -> tuple[Counter, ...]:
    counters: list[Counter] = []
    for section in file.children():
        with section.checking():
            nation = pick(section.key, {nation.adjective: nation for nation in Nation}, "a set of counters")
            described = read_new_counters(section, {nation.adjective: nation})
            for entry, counter in zip(section.children(), described, strict=True):
                if counter.kind in PERSONNEL:
                    entry.complain("Only weapons and vehicles belong here: put a squad under a card's 'new counters'.")
            counters += described
    return tuple(counters)

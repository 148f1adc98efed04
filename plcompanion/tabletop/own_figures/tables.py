"""The ASL tables that the player has typed in, kept for his later games."""

import re
from collections.abc import Sequence
from pathlib import Path

from plcompanion.asl.months import ALL_YEAR, read_months
from plcompanion.asl.own_tables import OwnTable, drm_words, read_drm, read_rows, rows_words
from plcompanion.engine.basics.dice import ROLL_NAMES
from plcompanion.engine.basics.errors import BadInput
from plcompanion.tabletop.card.document import Node
from plcompanion.tabletop.card.entry import DocumentEntry
from plcompanion.tabletop.card.values import TEXT, ValueForm
from plcompanion.tabletop.own_figures.own_file import data_folder, read_own_file

_NAME = re.compile(r"(?P<rule>[a-z][0-9]{1,2}(?:\.[0-9]{1,3})?)\.?(?:[, ]+(?P<months>.+))?", re.IGNORECASE)


def own_tables_file() -> Path:
    return data_folder() / "tables.yaml"


def own_tables() -> tuple[OwnTable, ...]:
    return read_own_file(own_tables_file(), _read)


def tables_document(tables: Sequence[OwnTable]) -> Node:
    return {
        table.name: {"roll": ROLL_NAMES[table.dice], "DRM": drm_words(table), "rows": [*rows_words(table)]}
        for table in tables
    }


def _read(file: DocumentEntry) -> tuple[OwnTable, ...]:
    tables = []
    for entry in file.children():
        entry.allow("roll", "DRM", "rows")
        dice = entry["roll"].value(ValueForm(_dice, 0))
        drm = entry["DRM"].value(ValueForm(read_drm, read_drm("0")), "0")
        with entry.checking():
            if not (name := _NAME.fullmatch(entry.key)):
                raise BadInput(f"{entry.key!r} is not a table's name: write its rule and months, like G16.2, Jan-Mar.")
            months = read_months(name["months"]) if name["months"] else ALL_YEAR
            with entry["rows"].checking():
                if dice:
                    rows = read_rows("; ".join(line.value(TEXT) for line in entry["rows"].lines()), dice)
                    tables.append(OwnTable(name["rule"].upper(), months, dice, rows, drm))
    return tuple(tables)


def _dice(text: str) -> int:
    """The capitals are the whole difference, as in the rulebook."""
    for dice, name in ROLL_NAMES.items():
        if text == name:
            return dice
    raise BadInput(f"{text!r} is not a roll: write dr for one die, or DR for two.")

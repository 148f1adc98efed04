"""Saves hold keys and not wording, so that a label can be reworded without breaking one."""

import json
from dataclasses import is_dataclass
from enum import Enum
from typing import get_args, get_type_hints

import pytest

from plcompanion.asl.nations import Nation
from plcompanion.battle.hidden.kinds import HIDDEN_KINDS
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.basics.wording import Worded
from plcompanion.engine.journal.entries import PUBLIC
from plcompanion.games.platoon_leader.ruleset import CODEC
from plcompanion.games.platoon_leader.state.aftermath import Topic
from plcompanion.games.platoon_leader.state.forces import Box
from plcompanion.games.platoon_leader.state.incidents import Incident
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.platoon_leader.state.purchases import ModuleOption, PurchaseStatus
from plcompanion.games.platoon_leader.state.scenario import Obstacle
from plcompanion.games.platoon_leader.tables.fp_table import FORTIFICATION_ITEMS
from plcompanion.games.platoon_leader.tables.prices import SetUp
from plcompanion.store.format_1 import keys
from tests.fixtures.old_saves import FORMAT_1, unpack
from tests.games.platoon_leader.players import ALLIED, AXIS, Players, plain
from tests.games.platoon_leader.saved_players import SavedPlayers

KEYED = {member: member.key for kind in Worded.__subclasses__() for member in kind}
KEYED |= {wording: key for key, wording in HIDDEN_KINDS.items()} | {item.name: item.key for item in FORTIFICATION_ITEMS}
LABELS = {wording for wording, key in KEYED.items() if wording.replace(" ", "_") != key} | {"yes", "no"}


def types_in(kind):
    yield kind
    for part in get_type_hints(kind).values() if is_dataclass(kind) else get_args(kind):
        yield from types_in(part)


def texts_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from texts_in(part)


def labels_in(lines):
    """Of what is read again to find a question, its answer or its dice."""
    texts = set()
    for entry in map(json.loads, lines):
        answer = entry.get("answer")
        texts |= {*texts_in(answer)} - ({"yes", "no"} if isinstance(answer, str) else set())  # A Choice's own keys.
        paths = [entry.get("question", ""), *([fact.get("scope"), fact.get("made_for")] for _, fact in entry["facts"])]
        texts |= {part for path in texts_in(paths) for part in path.split("/")}
    return texts & LABELS


def test_every_enum_in_a_fact_is_saved_by_key():
    kinds = {kind for fact in CODEC.facts.values() for kind in types_in(fact)}
    enums = {kind for kind in kinds if isinstance(kind, type) and issubclass(kind, Enum)}
    assert {kind for kind in enums if not issubclass(kind, Worded)} == {Side}
    assert {Mark, Box, Nation} <= enums


@pytest.mark.parametrize("card", ["armored-stand", "koromokina-lagoon"])
def test_no_saved_answer_holds_a_label(card, monkeypatch):
    written, encode = [], CODEC.encode
    monkeypatch.setattr(CODEC, "encode", lambda entry: written.append(entry) or encode(entry))
    players = Players(card)
    players.autoplayer(1, thorough=True).play()
    assert labels_in(line for lines in players.saved.values() for line in lines) == set()
    # JSON would take such a value by its wording, which may only happen to be the same as its key.
    answers = [plain(entry.answer) for entry in written]
    assert [text for text in texts_in(answers) if isinstance(text, Worded)] == []


@pytest.mark.parametrize("name", sorted(path.name.split(".")[0] for path in FORMAT_1.glob("*.plsave.gz")))
def test_no_migrated_answer_holds_a_label(tmp_path, name):
    with SavedPlayers(unpack(name, tmp_path)) as players:
        players.unlock(ALLIED).unlock(AXIS)
        assert labels_in(line for audience in (PUBLIC, ALLIED, AXIS) for line in players.lines(audience)) == set()


def test_every_key_that_format_1_migrates_to_still_exists():
    for kind, table in (
        (Mark, keys.MARKS),
        (Box, keys.BOXES),
        (PurchaseStatus, keys.STATUSES),
        (ModuleOption, keys.MODULE_OPTIONS),
        (SetUp, keys.SET_UPS),
        (Incident, keys.INCIDENTS),
        (Nation, keys.NATIONS),
        (Topic, keys.TOPICS),
        (Obstacle, keys.OBSTACLES),
    ):
        assert set(table.values()) <= {member.key for member in kind}
    assert set(keys.HIDDEN_KINDS.values()) <= HIDDEN_KINDS.keys()
    assert set(keys.FORTIFICATIONS.values()) <= {item.key for item in FORTIFICATION_ITEMS}

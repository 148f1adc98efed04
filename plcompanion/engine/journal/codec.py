"""Journal entries as lines of JSON. This is the save format: change it only with a migration."""

from collections.abc import Callable, Iterable
from dataclasses import fields
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json

from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.entries import PUBLIC, Entry, Role
from plcompanion.engine.journal.facts import Fact
from plcompanion.engine.journal.saved_text import LONGEST_SAVED_TEXT, read_saved_json

_DEFAULTS = {field.name: field.default for field in fields(Entry) if field.name != "facts"}

adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


class Codec:
    def __init__(self, facts: Iterable[type[Fact]]) -> None:
        self.facts = {kind.__name__: kind for kind in facts}

    def encode(self, entry: Entry) -> str:
        record = {name: value for name, default in _DEFAULTS.items() if (value := getattr(entry, name)) != default}
        line = to_json(record | {"facts": [self._fact_record(fact) for fact in entry.facts]}).decode()
        if len(line) > LONGEST_SAVED_TEXT:
            read_saved_json(line)  # What would be refused when the save is opened must not get into it.
        return line

    def _fact_record(self, fact: Fact) -> tuple[str, Any]:
        name = type(fact).__name__
        # A fact that the ruleset does not list fails here, and not when the save is next opened.
        return name, adapter(self.facts[name]).dump_python(fact, mode="json")

    def decode(self, line: str) -> Entry:
        return self.entry(read_saved_json(line))

    def entry(self, record: dict[str, Any]) -> Entry:
        record["audience"] = PUBLIC if record["audience"] == PUBLIC else Side(record["audience"])
        record["role"] = Role(record["role"])
        record["facts"] = tuple(self.fact(name, values) for name, values in record["facts"])
        if "by" in record:
            record["by"] = Side(record["by"])
        for name in record.keys() & {"subject", "cancels"}:
            record[name] = tuple(record[name])
        return Entry(**record)

    def fact(self, name: str, values: dict[str, Any]) -> Fact:
        fact: Fact = adapter(self.facts[name]).validate_python(values)
        return fact

"""Journal entries as lines of JSON. This is the save format: change it only with a migration."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from plcompanion.engine.facts import FACTS
from plcompanion.engine.journal import PUBLIC, Entry, Role
from plcompanion.engine.sides import Side
from plcompanion.platoon_leader.agreement import Agreement

_DEFAULTS = {field.name: field.default for field in fields(Entry) if field.name != "facts"}


adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def encode(entry: Entry) -> str:
    record = {name: value for name, default in _DEFAULTS.items() if (value := getattr(entry, name)) != default}
    return to_json(record | {"facts": [(type(fact).__name__, fact) for fact in entry.facts]}).decode()


def decode(line: str) -> Entry:
    record = from_json(line)
    record["audience"] = PUBLIC if record["audience"] == PUBLIC else Side(record["audience"])
    record["role"] = Role(record["role"])
    record["facts"] = tuple(adapter(FACTS[name]).validate_python(values) for name, values in record["facts"])
    return Entry(**record)


def encode_agreement(agreement: Agreement) -> str:
    return to_json(agreement).decode()


def decode_agreement(text: str) -> Agreement:
    agreement: Agreement = adapter(Agreement).validate_json(text)
    return agreement

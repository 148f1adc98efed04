"""Values that players read in words and saves hold by key, so that rewording one cannot break a save."""

from enum import StrEnum
from typing import Any, Self


class Worded(StrEnum):
    """A member's value is its wording, and may change. Its name is its key, and is part of the save format."""

    @property
    def key(self) -> str:
        return self.name.lower()

    @classmethod
    def from_key(cls, key: object) -> Self:
        if isinstance(key, cls):
            return key
        if (member := cls.__members__.get(str(key).upper())) is None:
            raise ValueError(f"{cls.__name__} has no key {key!r}.")
        return member

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> Any:
        from pydantic_core import core_schema  # Not at the top, since Home starts without it.

        as_key = core_schema.plain_serializer_function_ser_schema(key_of)
        return core_schema.no_info_plain_validator_function(cls.from_key, serialization=as_key)


def key_of(value: object) -> str:
    """How a save names an option, a field or a picked value."""
    if isinstance(value, Worded):
        return value.key
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)

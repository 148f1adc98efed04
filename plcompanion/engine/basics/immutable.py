"""A value that is never changed once it is made."""

from dataclasses import Field, dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field, Field))
def immutable(cls: type[T]) -> type[T]:
    """A dataclass that compares and hashes by its fields, and that mypy holds to be frozen.

    `dataclass(frozen=True)` compiles six methods for each class, and the app has hundreds to make as it starts. This
    compiles only `__init__`.
    """
    cls.__doc__ = cls.__doc__ or cls.__name__  # Or dataclass would work one out from the signature.
    made: Any = dataclass(cls, eq=False, repr=False)
    compared = attrgetter("__class__", *(member.name for member in fields(made) if member.compare))

    def equals(self: object, other: object) -> bool:
        return type(other) is type(self) and compared(self) == compared(other)

    methods = {"__eq__": equals, "__hash__": lambda self: hash(compared(self)), "__repr__": _shown}
    for name in methods.keys() - vars(cls).keys():
        setattr(cls, name, methods[name])
    return cls


def _shown(value: Any) -> str:
    shown = (f"{member.name}={getattr(value, member.name)!r}" for member in fields(value) if member.repr)
    return f"{type(value).__name__}({', '.join(shown)})"

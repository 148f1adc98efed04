"""The tables of a save. Each ends with a checksum of its other columns, which checks.py reads by position."""

from typing import Self

from sqlmodel import Field, SQLModel

from plcompanion.engine.basics.sides import Side
from plcompanion.store.database.checks import checksum
from plcompanion.store.keys.sealing import Cost, Lock, SideKey, Wrapping


class CheckedRow(SQLModel):
    def stamp(self) -> None:
        *columns, last = type(self).model_fields
        setattr(self, last, checksum(getattr(self, column) for column in columns))


class HeaderRow(CheckedRow, table=True):
    """The one row that never changes."""

    __tablename__ = "header"
    id: int = Field(default=1, primary_key=True)
    campaign_id: str  # Random: every copy of the campaign has it, restored or sent.
    ruleset: str
    name: str
    title: str
    card: str
    terms: str
    schema_checksum: int
    checksum: int = 0


class ProgressRow(CheckedRow, table=True):
    """The one row that every write changes. Its counts show up a row that has gone missing."""

    __tablename__ = "progress"
    id: int = Field(default=1, primary_key=True)
    standing: str
    move: str = ""  # Whose it is, in words.
    apart: bool = False  # It is played on two computers.
    versions: str = "{}"  # Of each side's sealed record, as JSON.
    last_write: str = ""  # Random: it tells this file from one that was played on elsewhere.
    public_lines: int = 0
    locks: int = 0
    sealed_rows: int = 0
    checksum: int = 0


class PublicLine(CheckedRow, table=True):
    __tablename__ = "public_line"
    number: int = Field(primary_key=True)  # From 1, without gaps.
    line: str
    checksum: int = 0


class SealedRow(CheckedRow, table=True):
    __tablename__ = "sealed_row"
    side: str = Field(primary_key=True)
    generation: int = Field(primary_key=True)
    scenario: int = Field(primary_key=True)
    format: int  # Of the lines inside, which only the side's key can migrate.
    blocks: bytes
    checksum: int = 0


class LockRow(CheckedRow, table=True):
    __tablename__ = "side_lock"
    side: str = Field(primary_key=True)
    generation: int = Field(primary_key=True)
    fingerprint: bytes
    by_code: bytes
    by_passphrase: bytes  # Empty in open play.
    salt: bytes
    passes: int
    memory: int
    clear_key: bytes | None = Field(repr=False)
    retired: bool = False
    checksum: int = 0

    @classmethod
    def of(cls, lock: Lock) -> Self:
        wrapping = lock.by_passphrase or Wrapping(Cost(0, 0), b"", b"")
        return cls(
            side=lock.side.value,
            generation=lock.generation,
            fingerprint=lock.fingerprint,
            by_code=lock.by_code,
            by_passphrase=wrapping.box,
            salt=wrapping.salt,
            passes=wrapping.cost.passes,
            memory=wrapping.cost.memory,
            clear_key=lock.clear_key.key if lock.clear_key else None,
            retired=lock.retired,
        )

    def lock(self) -> Lock:
        side = Side(self.side)
        wrapping = None
        if self.by_passphrase:
            wrapping = Wrapping(Cost(self.passes, self.memory), self.salt, self.by_passphrase)
        clear_key = SideKey(side, self.generation, self.clear_key, self.retired) if self.clear_key else None
        return Lock(side, self.generation, self.fingerprint, self.by_code, wrapping, clear_key, self.retired)

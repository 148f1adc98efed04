"""The rows that one write may change, and the guards that keep a key from being lost."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sqlmodel import Session, col, insert, select

from plcompanion.engine.basics.sides import Side
from plcompanion.store.database.checks import FORMAT_VERSION, checksum
from plcompanion.store.database.schema import HeaderRow, LockRow, ProgressRow, PublicLine, SealedRow
from plcompanion.store.database.versions import read_versions, versions_text
from plcompanion.store.disk.errors import SaveError
from plcompanion.store.keys.blocks import seal
from plcompanion.store.keys.sealing import Lock, SideKey


def header_row(session: Session) -> HeaderRow:
    return session.exec(select(HeaderRow)).one()


def progress_row(session: Session) -> ProgressRow:
    return session.exec(select(ProgressRow)).one()


def sealed_rows(session: Session, key: SideKey) -> Sequence[SealedRow]:
    lock_row_holding(session, key)
    query = select(SealedRow).where(SealedRow.side == key.side, SealedRow.generation == key.generation)
    return session.exec(query.order_by(col(SealedRow.scenario))).all()


def lock_rows(session: Session, side: Side) -> Sequence[LockRow]:
    """The one in force, and then the newest first."""
    query = select(LockRow).where(LockRow.side == side)
    return session.exec(query.order_by(col(LockRow.retired), col(LockRow.generation).desc())).all()


def lock_row_holding(session: Session, key: SideKey) -> LockRow:
    row = session.get(LockRow, (key.side.value, key.generation))
    if row is None or row.fingerprint != key.fingerprint:
        raise SaveError("That side's key does not belong to this save.")
    return row


def append_public(session: Session, progress: ProgressRow, lines: Sequence[str]) -> None:
    numbered = enumerate(lines, start=progress.public_lines + 1)
    rows = [{"number": number, "line": line, "checksum": checksum((number, line))} for number, line in numbered]
    if rows:
        session.connection().execute(insert(PublicLine), rows)
        progress.public_lines += len(rows)


def put_lock(session: Session, progress: ProgressRow, lock: Lock) -> None:
    """It becomes the side's lock in force."""
    existing = lock_rows(session, lock.side)
    row = LockRow.of(replace(lock, retired=False))
    replaced = next((old for old in existing if old.generation == lock.generation), None)
    if replaced and not lock.fingerprint.startswith(replaced.fingerprint):
        raise SaveError("That side already has a passphrase, and replacing its key would lose its records.")
    for old in existing:
        old.retired = True
    if replaced:
        row.clear_key = row.clear_key or replaced.clear_key
    session.merge(row)
    progress.locks += not replaced


def note_writing(progress: ProgressRow, side: Side, worker: str) -> None:
    versions = read_versions(progress.versions)
    progress.versions = versions_text(versions | {side: versions[side].after_writing(worker)})


def put_sealed(session: Session, progress: ProgressRow, key: SideKey, lines: Mapping[int, Sequence[str]]) -> None:
    if lock_row_holding(session, key).retired:
        raise SaveError("Records under an old passphrase can be read but not changed.")
    for scenario, scenario_lines in lines.items():
        blocks = seal(key, scenario, scenario_lines)
        if row := session.get(SealedRow, (key.side.value, key.generation, scenario)):
            row.format, row.blocks = FORMAT_VERSION, blocks
        else:
            side, generation = key.side.value, key.generation
            session.add(
                SealedRow(side=side, generation=generation, scenario=scenario, format=FORMAT_VERSION, blocks=blocks)
            )
            progress.sealed_rows += 1

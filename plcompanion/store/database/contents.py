"""All that a save holds, read out for merging and put back whole."""

from typing import Any

from sqlmodel import Session, col, delete, select

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.store.database.changes import append_public
from plcompanion.store.database.schema import HeaderRow, LockRow, ProgressRow, PublicLine, SealedRow
from plcompanion.store.database.versions import RecordVersion, read_versions, versions_text

Row = dict[str, Any]


@immutable
class SealedRecord:
    """One side's locks and rows. They merge as one piece, since only that side can look inside."""

    version: RecordVersion
    locks: list[Row]
    rows: list[Row]


@immutable
class SaveContents:
    campaign: tuple[str, ...]
    """Its id, ruleset, card and terms, which no copy ever changes."""
    lines: list[str]
    records: dict[Side, SealedRecord]
    apart: bool


def read_contents(session: Session) -> SaveContents:
    """Raises ValueError for a value of the wrong type."""
    header, progress = session.exec(select(HeaderRow)).one(), session.exec(select(ProgressRow)).one()
    versions = read_versions(progress.versions)
    locks = session.exec(select(LockRow).order_by(col(LockRow.generation))).all()
    rows = session.exec(select(SealedRow).order_by(col(SealedRow.generation), col(SealedRow.scenario))).all()
    records = {
        side: SealedRecord(
            versions[side],
            [LockRow.model_validate(lock_row).model_dump() for lock_row in locks if lock_row.side == side],
            [SealedRow.model_validate(sealed_row).model_dump() for sealed_row in rows if sealed_row.side == side],
        )
        for side in SIDES
    }
    lines = list(session.exec(select(PublicLine.line).order_by(col(PublicLine.number))))
    return SaveContents((header.campaign_id, header.ruleset, header.card, header.terms), lines, records, progress.apart)


def put_contents(session: Session, progress: ProgressRow, old: SaveContents, new: SaveContents) -> None:
    """Only what differs is written."""
    same = next((at for at, pair in enumerate(zip(old.lines, new.lines, strict=False)) if pair[0] != pair[1]), None)
    progress.public_lines = min(len(old.lines), len(new.lines)) if same is None else same
    session.connection().execute(delete(PublicLine).where(col(PublicLine.number) > progress.public_lines))
    append_public(session, progress, new.lines[progress.public_lines :])
    for side, record in new.records.items():
        if record != old.records[side]:
            session.connection().execute(delete(LockRow).where(col(LockRow.side) == side))
            session.connection().execute(delete(SealedRow).where(col(SealedRow.side) == side))
            session.add_all((*(LockRow(**row) for row in record.locks), *(SealedRow(**row) for row in record.rows)))
    progress.locks = sum(len(record.locks) for record in new.records.values())
    progress.sealed_rows = sum(len(record.rows) for record in new.records.values())
    progress.versions = versions_text({side: record.version for side, record in new.records.items()})
    progress.apart = new.apart

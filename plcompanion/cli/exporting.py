"""`export`."""

import sys
from pathlib import Path

import click

from plcompanion.cli.printing.output import print_as_it_is, print_error
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.reports.export import exported
from plcompanion.store.backups.saves_folder import SUFFIX
from plcompanion.store.disk.errors import WrongPassphrase
from plcompanion.store.disk.new_file import refuse_if_taken, write_new
from plcompanion.store.file.session import Session
from plcompanion.store.keys.sealing import SideKey
from plcompanion.tabletop.state.view import AnyGameView

_LONGEST_LINE = 10_000
_DATABASE = b"SQLite format 3\0"


def export_save(path: Path, form: str, side: str | None, out: Path | None, *, force: bool) -> None:
    if out is not None:
        _refuse_to_replace(out, force=force)
    elif form == "xlsx" and sys.stdout.isatty():
        raise BadInput("A workbook cannot be shown in a terminal: name a file for it, as in --out record.xlsx.")
    with Session.open(path, read_only=True) as session:
        records = {record.side: record for record in session.game.records_for(session.game.public_seat)}
        if side is not None and Side(side) not in records:
            records[Side(side)] = _record(session, Side(side))
        in_order = [records[owner] for owner in SIDES if owner in records]
        content = exported(form, session.name, session.game, in_order)
    if out is None:
        print_as_it_is(content if isinstance(content, bytes) else content.encode())
    else:
        write_new(out, content, replace=force, secret=side is not None)


def _refuse_to_replace(out: Path, *, force: bool) -> None:
    """Before the passphrase is asked for."""
    if not force:
        refuse_if_taken(out)
    elif out.is_file():
        with out.open("rb") as file:
            if out.suffix.lower() == SUFFIX or file.read(len(_DATABASE)) == _DATABASE:
                raise BadInput(f"{out} is a save, which an export never replaces.")
    elif out.exists():
        raise BadInput(f"{out} is not an ordinary file, so an export cannot replace it.")


def _record(session: Session, side: Side) -> AnyGameView:
    name = session.game.public_view.name(side)
    if not session.has_lock(side):
        raise BadInput(f"The {name} side has no records yet.")
    key = session.clear_key(side) or _ask_for_key(session, side, name)
    if key.retired:
        print_error(f"That passphrase has been replaced, so this is the old {name} record.")
    return session.read(key)


def _ask_for_key(session: Session, side: Side, name: str) -> SideKey:
    if sys.stdin.isatty():
        return session.find_key(side, click.prompt(f"{name} passphrase", hide_input=True, err=True))
    line = sys.stdin.buffer.readline(_LONGEST_LINE).decode("utf-8-sig", "replace").strip()
    if not line:
        raise BadInput(f"The {name} records need their passphrase: pipe it in, or run this in a terminal.")
    try:
        return session.find_key(side, line)
    except WrongPassphrase:
        raise WrongPassphrase(
            f"That is not the {name} passphrase or recovery code, or it was not piped as UTF-8: try typing it instead."
        ) from None

"""`merge`."""

from pathlib import Path

from plcompanion.cli.printing.output import print_line
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.text import capitalised
from plcompanion.flows.common.two_computers import carry_out
from plcompanion.reports import merge_text
from plcompanion.store.backups.saves_folder import is_in_a_shared_folder, is_played_here
from plcompanion.store.database.checks import FORMAT_VERSION, glance
from plcompanion.store.file.session import Session, standing_of
from plcompanion.store.sync.merging import Keep, Merge, Parted, read_other_copy
from plcompanion.store.sync.own_work import bring_back_own_work


def merge_saves(path: Path, other_path: Path, keep: Keep | None) -> None:
    other = read_other_copy(other_path)
    if path.samefile(other_path):
        raise BadInput("Those are the same file: give your save, and then the other copy.")
    if is_in_a_shared_folder(path) and not is_played_here(path):
        raise BadInput(f"{path.name} only passes through a shared folder: give your save, and then that file.")
    if glance(path).format < FORMAT_VERSION:  # Opening it would migrate it, and a refusal must change nothing.
        with Session.open(path, read_only=True) as session:
            _refuse_if_parted(Merge(session, other), keep)
    with Session.open(path) as session:
        merge = Merge(session, other)  # It refuses another campaign's copy before anything has changed.
        bring_back_own_work(session)
        if session.warning:
            _print([session.warning])
            merge = Merge(session, other)
        _refuse_if_parted(merge, keep)
        merged = carry_out(merge, keep)
        _print([*merged.warnings, *merged.news] or ["No public news."])
        if merged.set_aside:
            _print([f"What was set aside is kept in {merged.set_aside}."])
        standing = filter(None, standing_of(session.game))
        _print([f"{path.name} is merged. {capitalised(': '.join(standing))}."])


def _refuse_if_parted(merge: Merge, keep: Keep | None) -> None:
    if merge.has_parted and keep is None:
        _print([*merge.warnings, *merge_text.parting(merge)])
        raise Parted("The two copies have parted, so neither was changed: choose with --keep this or --keep other.")


def _print(lines: list[str]) -> None:
    for line in lines:
        print_line(line)

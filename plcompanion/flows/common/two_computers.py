"""Play on two computers: sending, merging, the shared folder and the summary for an e-mail."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.questions.forms import BadField, Form, Values
from plcompanion.flows.common.menu import MenuEntry, offer
from plcompanion.flows.common.paths import copy_form, path_field, typed_path
from plcompanion.flows.common.requests import Ask, CopyText, Flow, Refresh, Say, ShowMerged, Working, tell
from plcompanion.reports import merge_text
from plcompanion.reports.letter import public_summary
from plcompanion.store.backups.saves_folder import SUFFIX, file_stem, is_in_a_shared_folder
from plcompanion.store.disk.new_file import write_new
from plcompanion.store.file.session import Session
from plcompanion.store.sync import sending
from plcompanion.store.sync.merging import Keep, Merge, OtherCopy, read_other_copy

_TITLE = "Two computers"
_LATEST_NEWS = 3


def offer_menu(session: Session, saves: Path) -> Flow:
    status = session.sync_status
    sharing = f"{'Change the' if status.folder else 'Use a'} folder that you both sync"
    entries = [
        MenuEntry("Write a copy to send", partial(send_copy, session, saves)),
        MenuEntry("Merge a copy that has come", partial(ask_for_copy, session)),
        MenuEntry(sharing, partial(_share_folder, session)),
        MenuEntry(f"{session.game.summary_title} as text, for an e-mail", partial(show_summary, session)),
    ]
    if status.parted_from:
        choosing = partial(offer_merge, session, Path(status.parted_from))
        entries.insert(0, MenuEntry("Choose between the copies that have parted", choosing))
    if session.file.progress.apart:
        entries.append(MenuEntry("Go back to one laptop", partial(_stop_playing_apart, session)))
    text = "Each player keeps his own copy of the save. No passphrase is needed to merge, and none is ever sent."
    yield from offer(_TITLE, entries, f"Copies pass by themselves through {status.folder}" if status.folder else text)


def send_copy(session: Session, saves: Path) -> Flow:
    def write(values: Values) -> Path:
        path = typed_path(values["path"], SUFFIX)
        if path.parent.is_dir() and path.parent.samefile(saves):
            raise BadField("path", "That is the folder of saves, where it would be listed twice. Choose another.")
        sending.write_copy_to_send(session, path)
        return path

    name = f"{file_stem(session.name)} {datetime.now():%Y-%m-%d %H.%M.%S}{SUFFIX}"
    field = path_field("Give the file a name.", default=str(Path("~") / name))
    text = "It holds both sides' records, each sealed under its own passphrase, so it is safe to send."
    if session.game.agreement.open_play:
        text = "In open play it hides nothing."
    path = yield Ask("Write a copy to send", Form("send", text, (field,), "Write"), write)
    yield Refresh()
    yield tell(_TITLE, f"Attach this file to your e-mail:\n{path}\nYou can delete it once it is sent.")


def ask_for_copy(session: Session) -> Flow:
    def compare(values: Values) -> Merge:
        return Merge(session, read_other_copy(typed_path(values["path"], SUFFIX)))

    yield from _offer(session, (yield Ask("Merge a copy", copy_form(), compare)))


def offer_merge(session: Session, path: Path, more: Iterable[MenuEntry] = ()) -> Flow:
    yield from _offer(session, Merge(session, read_other_copy(path)), more)


def merge_unasked(session: Session, other: OtherCopy) -> Flow:
    """What came through the shared folder. The players are asked only if the copies have parted."""
    merge = Merge(session, other)
    yield from _offer(session, merge) if merge.has_parted else _show_merged(session, merge)


def _offer(session: Session, merge: Merge, more: Iterable[MenuEntry] = ()) -> Flow:
    def merging(keep: Keep | None) -> Flow:
        yield Working("Merging…")
        yield from _show_merged(session, merge, keep)

    def put_off() -> Flow:
        session.sync_status.has_met(merge.other.last_write)
        yield from ()

    name, lines = merge.other.path.name, merge.warnings
    if merge.has_parted:
        if session.sync_status.folder:  # Nothing more can pass until they choose.
            session.sync_status.note(parted_from=str(merge.other.path))
        lines += [f"This copy and {name} have parted. Agree with your opponent which of you keeps his."]
        lines += ["The copy that is not chosen is kept as a save of its own.", *merge_text.parting(merge)]
        entries = [
            MenuEntry("Go on with this copy", partial(merging, "this")),
            MenuEntry("Go on with the other copy", partial(merging, "other")),
        ]
    else:
        news = merge_text.news(merge)
        lines += [f"{name} brings:" if news else f"{name} has no public news, but may hold a side's sealed work."]
        lines += (f"• {line}" for line in news)
        entries = [MenuEntry("Merge it", partial(merging, None))]
    entries += [MenuEntry("Not now", put_off), *more]
    yield from offer("Merge", entries, "\n".join(lines), None if merge.has_parted else "")


@immutable
class Merged:
    warnings: list[str]
    news: list[str]
    set_aside: Path | None


def carry_out(merge: Merge, keep: Keep | None) -> Merged:
    """A copy that is set aside brings neither news nor warnings."""
    is_set_aside = merge.has_parted and keep == "this"
    warnings, news = ([], []) if is_set_aside else (merge.warnings, merge_text.news(merge))
    return Merged(warnings, news, merge.carry_out(keep))


def _show_merged(session: Session, merge: Merge, keep: Keep | None = None) -> Flow:
    merged, path = carry_out(merge, keep), merge.other.path
    yield ShowMerged("\n".join(merged.news[-_LATEST_NEWS:]))
    is_sharing = bool(session.sync_status.folder)
    if is_in_a_shared_folder(path) and not is_sharing and not sending.holds_the_save(session, path.parent):
        sending.share_folder(session, path.parent)
        yield Refresh()
        yield Say(f"From now on, copies pass by themselves through {path.parent}")
    elif not (merged.news or is_sharing):
        yield Say("Merged.")
    if merged.set_aside:
        yield Say(f"The copy that was set aside is on Home as {merged.set_aside.stem}.")
    if merged.warnings:
        yield tell("Merged", "\n".join(merged.warnings))


def _share_folder(session: Session) -> Flow:
    text = "Name a folder that Dropbox, Syncthing or the like keeps the same on both computers."
    field = path_field("Type the folder, or drop it here.", default=session.sync_status.folder)
    form = Form("folder", text, (replace(field, label="Folder"),), "Share")
    yield Ask("Shared folder", form, lambda values: sending.share_folder(session, typed_path(values["path"])))
    yield Refresh()
    yield tell(
        _TITLE,
        "Your copy is written there within a moment, and again after every move. The other player brings it in "
        "from his Home with m, or names the same folder if he has this game already.",
    )


def _stop_playing_apart(session: Session) -> Flow:
    sending.play_apart(session, apart=False)
    yield Refresh()


def show_summary(session: Session) -> Flow:
    text = public_summary(session.name, session.game)

    def copy() -> Flow:
        yield CopyText(text)
        yield Say("Copied. If it will not paste, your terminal does not allow that: write it to a file.")

    def write(values: Values) -> Path:
        write_new(path := typed_path(values["path"], ".txt"), text)
        return path

    def write_file() -> Flow:
        name = f"{file_stem(session.name)} {datetime.now():%Y-%m-%d %H.%M}.txt"
        field = path_field("Give the file a name.", default=str(Path("~") / name))
        path = yield Ask("Summary", Form("file", "", (field,), "Write"), write)
        yield tell("Summary", f"Written to {path}")

    title, *lines = text.splitlines()
    entries = MenuEntry("Copy it", copy), MenuEntry("Write it to a text file", write_file)
    yield from offer(session.game.summary_title, entries, "\n".join((title, *(f"• {line}" for line in lines if line))))

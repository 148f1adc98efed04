"""The dialogs of play on two computers: sending, merging, the shared folder and the summary for an e-mail."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path

from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.questions.forms import BadField, Form, Values
from plcompanion.reports import merge_text
from plcompanion.reports.letter import public_summary
from plcompanion.store.backups.saves_folder import SUFFIX, file_stem, is_in_a_shared_folder
from plcompanion.store.disk.new_file import write_new
from plcompanion.store.sync import sending
from plcompanion.store.sync.merging import Keep, Merge, OtherCopy, read_other_copy
from plcompanion.ui.prompts.paths import copy_form, path_field, typed_path
from plcompanion.ui.screens.game import GameScreen, Menu, menu_choice

TITLE = "Two computers"
_LATEST_NEWS = 3
_MERGE, _LATER, _BY_ITSELF = "merge", "later", "by itself"


def offer_menu(screen: GameScreen) -> None:
    session = screen.session
    menu: Menu = [
        ("Write a copy to send", partial(ask_where_to_send, screen)),
        ("Merge a copy that has come", partial(ask_for_copy, screen)),
        (
            f"{'Change the' if session.sync_status.folder else 'Use a'} folder that you both sync",
            partial(_ask_for_folder, screen),
        ),
        (f"{screen.game.summary_title} as text, for an e-mail", partial(show_summary, screen)),
    ]
    if parted := session.sync_status.parted_from:
        menu.insert(0, ("Choose between the copies that have parted", partial(offer_merge, screen, Path(parted))))
    if session.file.progress.apart:
        menu.append(("Go back to one laptop", partial(_stop_playing_apart, screen)))
    text = "Each player keeps his own copy of the save. No passphrase is needed to merge, and none is ever sent."
    if session.sync_status.folder:
        text = f"Copies pass by themselves through {session.sync_status.folder}"
    screen.choose(TITLE, menu_choice("menu", text, menu), lambda key: menu[int(key)][1]())


def ask_where_to_send(screen: GameScreen) -> None:
    session = screen.session

    def send(values: Values) -> None:
        path = typed_path(values["path"], SUFFIX)
        if path.parent.is_dir() and path.parent.samefile(screen.companion.folder):
            raise BadField("path", "That is the folder of saves, where it would be listed twice. Choose another.")
        sending.write_copy_to_send(session, path)
        screen.catch_up()
        screen.tell_next(TITLE, f"Attach this file to your e-mail:\n{path}\nYou can delete it once it is sent.")

    name = f"{file_stem(session.name)} {datetime.now():%Y-%m-%d %H.%M.%S}{SUFFIX}"
    field = path_field("Give the file a name.", default=str(Path("~") / name))
    text = "It holds both sides' records, each sealed under its own passphrase, so it is safe to send."
    if session.game.agreement.open_play:
        text = "In open play it hides nothing."
    screen.ask("Write a copy to send", Form("send", text, (field,), "Write"), send)


def ask_for_copy(screen: GameScreen) -> None:
    def read(values: Values) -> None:
        merge = Merge(screen.session, read_other_copy(typed_path(values["path"], SUFFIX)))
        screen.do_next(partial(_offer, screen, merge))

    screen.ask("Merge a copy", copy_form(), read)


def offer_merge(screen: GameScreen, path: Path, open_by_itself: Callable[[], object] | None = None) -> None:
    _offer(screen, Merge(screen.session, read_other_copy(path)), open_by_itself)


def merge_unasked(screen: GameScreen, other: OtherCopy) -> None:
    """What came through the shared folder. The players are asked only if the copies have parted."""
    merge = Merge(screen.session, other)
    if merge.has_parted:
        _offer(screen, merge)
    else:
        _carry_out(screen, merge)


def _offer(screen: GameScreen, merge: Merge, open_by_itself: Callable[[], object] | None = None) -> None:
    name, lines = merge.other.path.name, merge.warnings
    if merge.has_parted:
        if screen.session.sync_status.folder:  # Nothing more can pass until they choose.
            screen.session.sync_status.note(parted_from=str(merge.other.path))
        lines += [f"This copy and {name} have parted. Agree with your opponent which of you keeps his."]
        lines += ["The copy that is not chosen is kept as a save of its own."]
        lines += merge_text.parting(merge)
        options = [Option("this", "Go on with this copy"), Option("other", "Go on with the other copy")]
    else:
        news = merge_text.news(merge)
        lines += [f"{name} brings:" if news else f"{name} has no public news, but may hold a side's sealed work."]
        lines += (f"• {line}" for line in news)
        options = [Option(_MERGE, "Merge it")]
    options.append(Option(_LATER, "Not now"))
    if open_by_itself:
        options.append(Option(_BY_ITSELF, "Open that file by itself"))

    def act(key: str) -> None:
        if key == _BY_ITSELF and open_by_itself:
            open_by_itself()
        elif key == _LATER:
            screen.session.sync_status.has_met(merge.other.last_write)
        else:
            screen.work(merging("this" if key == "this" else "other" if key == "other" else None))

    def merging(keep: Keep | None) -> Iterator[str]:
        yield "Merging…"
        _carry_out(screen, merge, keep)

    screen.choose("Merge", Choice("merge", "\n".join(lines), tuple(options), None if merge.has_parted else _MERGE), act)


def _carry_out(screen: GameScreen, merge: Merge, keep: Keep | None = None) -> None:
    warnings, news = merge.warnings, [] if keep == "this" else merge_text.news(merge)
    set_aside = merge.carry_out(keep)
    screen.show_merged("\n".join(news[-_LATEST_NEWS:]))
    path, session = merge.other.path, screen.session
    if (
        is_in_a_shared_folder(path)
        and not session.sync_status.folder
        and not sending.holds_the_save(session, path.parent)
    ):
        sending.share_folder(session, path.parent)
        screen.catch_up()
        screen.message = f"From now on, copies pass by themselves through {path.parent}"
    elif not (news or session.sync_status.folder):
        screen.message = "Merged."
    if set_aside:
        screen.message = f"The copy that was set aside is on Home as {set_aside.stem}."
    if warnings and keep != "this":
        screen.tell("Merged", "\n".join(warnings))


def _ask_for_folder(screen: GameScreen) -> None:
    def share(values: Values) -> None:
        sending.share_folder(screen.session, typed_path(values["path"]))
        screen.catch_up()
        screen.tell_next(
            TITLE,
            "Your copy is written there within a moment, and again after every move. The other player brings it in "
            "from his Home with m, or names the same folder if he has this game already.",
        )

    text = "Name a folder that Dropbox, Syncthing or the like keeps the same on both computers."
    field = replace(
        path_field("Type the folder, or drop it here.", default=screen.session.sync_status.folder), label="Folder"
    )
    screen.ask("Shared folder", Form("folder", text, (field,), "Share"), share)


def _stop_playing_apart(screen: GameScreen) -> None:
    sending.play_apart(screen.session, apart=False)
    screen.catch_up()


def show_summary(screen: GameScreen) -> None:
    text = public_summary(screen.session.name, screen.game)

    def write(values: Values) -> None:
        path = typed_path(values["path"], ".txt")
        write_new(path, text)
        screen.tell_next("Summary", f"Written to {path}")

    def act(key: str) -> None:
        if key == "copy":
            screen.app.copy_to_clipboard(text)
            screen.message = "Copied. If it will not paste, your terminal does not allow that: write it to a file."
        else:
            name = f"{file_stem(screen.session.name)} {datetime.now():%Y-%m-%d %H.%M}.txt"
            field = path_field("Give the file a name.", default=str(Path("~") / name))
            screen.ask("Summary", Form("file", "", (field,), "Write"), write)

    title, *lines = text.splitlines()
    options = (Option("copy", "Copy it"), Option("file", "Write it to a text file"))
    screen.choose(
        screen.game.summary_title,
        Choice("summary", "\n".join((title, *(f"• {line}" for line in lines if line))), options),
        act,
    )

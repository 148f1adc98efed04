"""Home: the saved games. It reads them with sqlite3 alone, and loads the rest of the app once it is up."""

from collections import Counter
from collections.abc import Callable, Mapping
from datetime import datetime
from functools import partial
from importlib import import_module
from pathlib import Path

from textual.app import ComposeResult

from plcompanion.engine.basics.errors import PlainError
from plcompanion.store.backups.saves_folder import (
    SUFFIX,
    Listing,
    is_in_a_shared_folder,
    is_played_here,
    kept_copies,
    latest_copies,
    list_saves,
    saves_of,
)
from plcompanion.store.backups.sync_status import SyncStatus
from plcompanion.store.database.checks import glance
from plcompanion.store.disk.errors import Damaged, TooNew, plain_write_errors
from plcompanion.ui.kit.panel import Key, ListPanel, Page, Panel
from plcompanion.ui.kit.rows import BLANK, Columns, LazyRows, Span, TextRow, fit, heading, paragraph, row
from plcompanion.ui.kit.sheet import Sheet
from plcompanion.ui.screens.base import AppScreen
from plcompanion.ui.screens.companion import Companion

_HELP = (
    "plcompanion walks two players through the Reinforcement Phase of Platoon Leader 2.0, does the sums, and keeps "
    "each side's purchases secret. Every answer is saved at once, so you can stop at any prompt.\n"
    "It is unofficial. Platoon Leader is Critical Hit's, and you need your own copy to play."
)


class HomeScreen(AppScreen):
    def __init__(self, companion: Companion) -> None:
        super().__init__(companion, classes="page")
        self.campaigns = SaveList(self, list_saves(companion.folder))
        self.sheets.append(Sheet(self.campaigns, classes="pane"))

    @property
    def panels(self) -> list[Panel]:
        return [self.campaigns]

    def compose(self) -> ComposeResult:
        yield from reversed(self.sheets)

    def on_mount(self) -> None:
        # While the players read the list, so that opening a campaign need not wait for it.
        def load() -> None:
            import_module("plcompanion.ui.platoon_leader.public")
            import_module("plcompanion.store.database.changes")

        self.set_timer(0.6, lambda: self.app.run_worker(load, thread=True))

    def screen_keys(self) -> list[Key]:
        listing = self.campaigns.listing
        return [
            Key("n", self.new_campaign, "new"),
            Key("d", self.demo, "demo"),
            Key("o", self.other_games, "other games", footer=False),
            *([Key("r", partial(self.offer_copies, listing.path, listing.name), "restore a copy")] if listing else []),
            Key("m", self.ask_for_copy, "merge a copy"),
            Key("t", self.companion.switch_theme, "theme"),
            Key("q", self.companion.exit, "quit"),
            Key("question_mark", partial(self.show_help, "Home", _HELP), "help"),
        ]

    def new_campaign(self) -> None:
        from plcompanion.ui.screens.new_game import NewGameScreen

        self.companion.open_screen(NewGameScreen(self.companion))

    def other_games(self) -> None:
        from plcompanion.ui.screens.other_games import OtherGameScreen

        self.companion.open_screen(OtherGameScreen(self.companion))

    def demo(self) -> None:
        from tempfile import TemporaryDirectory

        from plcompanion.store.demo import DEMO_NOTICE, create_demo

        with plain_write_errors(Path("the temporary folder")):
            folder = self.companion.cleanup.enter_context(TemporaryDirectory(prefix="plcompanion-"))
        self.companion.open_save(create_demo(Path(folder)), DEMO_NOTICE)

    def paste(self, text: str) -> None:
        from plcompanion.flows.common.paths import dropped_file

        if path := dropped_file(text):
            self.perform(partial(self._take_copy, path))

    def ask_for_copy(self) -> None:
        from plcompanion.flows.common.paths import copy_form, typed_path

        def read(values: Mapping[str, str]) -> None:
            glance(path := typed_path(values["path"], SUFFIX))
            self.do_next(partial(self._take_copy, path))

        self.ask("Merge a copy", copy_form(), read)

    def _take_copy(self, path: Path) -> None:
        """Into the save of its game; or, if there is none, as a new save."""
        from plcompanion.engine.questions.base import Choice, Option
        from plcompanion.store.opening import bring_in

        folder, open_save = self.companion.folder, self.companion.open_save
        saves = saves_of(glance(path).campaign_id, folder)
        others = [save for save in saves if not save.path.samefile(path)]
        others = [save for save in others if is_played_here(save.path)] or others
        if is_in_a_shared_folder(path) or (saves and not others):
            open_save(path)
        elif not others:
            open_save(bring_in(path, folder), "This game is now on your Home. The file that you gave can go.")
        elif len(others) == 1:
            open_save(others[0].path, merging=path)
        else:
            options = tuple(Option(str(save.path), save.path.name, save.standing) for save in others)
            choice = Choice("save", "Into which of its saves?", options)
            self.choose("Merge a copy", choice, lambda key: open_save(Path(key), merging=path))

    def open(self, listing: Listing) -> None:
        try:
            self.companion.open_save(listing.path)
        except (Damaged, TooNew) as error:
            self.offer_copies(listing.path, listing.name, str(error))
        except PlainError as error:
            self.tell(listing.name, str(error))

    def offer_copies(self, path: Path, name: str, trouble: str = "") -> None:
        from plcompanion.engine.questions.base import Choice, Option
        from plcompanion.store.file.spare_saves import restore

        latest, kept = latest_copies(path) if trouble else [], kept_copies(path)
        copies = {copy.path.stem: copy for copy in (*latest, *kept)}
        if not copies:
            self.tell(name, f"{trouble}\nNo good copy of it is kept beside it.")
            return
        text = f"{trouble}\nA copy is restored as a new save, and its log says so. This file is left as it is."
        kept_for = Counter(copy.scenario for copy in kept)
        options = [Option(copy.path.stem, "Restore it as you last left it", copy.standing) for copy in latest]
        for copy in kept:
            length = f"{copy.public_lines} entries" if kept_for[copy.scenario] > 1 else ""
            options.append(Option(copy.path.stem, f"Restore the start of scenario {copy.scenario}", length))
        folder = self.companion.folder
        open_save = self.companion.open_save
        choice = Choice("copy", text, tuple(options))
        self.ask(name, choice, lambda key: open_save(restore(copies[key], folder, name)))


class SaveList(ListPanel):
    def __init__(self, home: HomeScreen, saves: list[Listing]) -> None:
        copies = Counter(save.summary.campaign_id for save in saves if save.summary)
        saves = sorted(saves, key=lambda save: _has_only_come(save, copies))
        self._home, self._saves = home, saves
        self._starts: list[tuple[str, str, Callable[[], None]]] = [
            ("New campaign", "choose a card and agree the terms", home.new_campaign),
            ("Demo", "look round a throw-away campaign in mid-RePh", home.demo),
            ("Other games", "one scenario, Primosole Bridge, The Last Hundred Yards", home.other_games),
        ]
        self._cells = [_cells(save) for save in saves]
        self._remarks = [_remark(save, copies) for save in saves]
        self._lines = [(at, second) for at, remark in enumerate(self._remarks) for second in range(1 + bool(remark))]
        """Each save takes a line, and a second if there is more to say of it."""

    @property
    def length(self) -> int:
        return len(self._saves) + len(self._starts)

    @property
    def listing(self) -> Listing | None:
        return self._saves[self.cursor] if self.cursor < len(self._saves) else None

    def keys(self) -> list[Key]:
        return [Key("enter", self.choose, "open"), *super().keys()]

    def choose(self) -> None:
        if self.listing:
            self._home.open(self.listing)
        else:
            _, _, start = self._starts[self.cursor - len(self._saves)]
            start()

    def draw(self, width: int) -> Page:
        top = [
            BLANK,
            row(Span("  ▐ ", "allied"), Span("Platoon Leader", "bold"), Span(" 2.0", "accent bold")),
            row(Span("  ▐ ", "axis"), Span("An unofficial campaign companion for Advanced Squad Leader", "dim")),
            BLANK,
            heading("Saved games", width, "dim"),
        ]
        columns = Columns(self._cells, width - 2)

        def save_row(line: int) -> TextRow:
            if not self._saves:
                return row(Span("  None yet.", "dim"))
            place, second = self._lines[line]
            if second:
                return row(Span(fit(f"    {self._remarks[place]}", width), "dim"), click=partial(self.click, place))
            inks = ("bold", "", "error" if self._saves[place].problem else "accent", "dim")
            return self.list_row(place, *columns.spans(self._cells[place], inks))

        starts = [
            self.list_row(len(self._saves) + place, Span(fit(label, 15), "bold"), Span(note, "dim"))
            for place, (label, note, _) in enumerate(self._starts)
        ]
        problem = paragraph((self.listing and self.listing.problem) or "", width, "error")
        folder = paragraph(str(self._home.companion.folder), width, "dim", Span("Saved in ", "dim"))
        bottom = [*problem, BLANK, heading("Start", width, "dim"), *starts, BLANK, *folder]
        lines = [line for line, (place, _) in enumerate(self._lines) if place == min(self.cursor, len(self._saves) - 1)]
        body = LazyRows(len(self._lines) or 1, save_row)
        return Page(body, top, bottom, lines[0] if lines else -1, focus_height=len(lines) or 1)


def _cells(save: Listing) -> tuple[str, ...]:
    if save.problem:
        return save.name, "", "✗ cannot be opened", ""
    return save.name, "" if save.title == save.name else save.title, save.standing, _day(save.modified)


def _has_only_come(save: Listing, copies: Mapping[str, int]) -> bool:
    return save.summary is not None and copies[save.summary.campaign_id] > 1 and not is_played_here(save.path)


def _remark(save: Listing, copies: Mapping[str, int]) -> str:
    if (summary := save.summary) is None:
        return ""
    parts = ["behind its kept copies"] if save.is_behind_its_copies else []
    if _has_only_come(save, copies):
        parts.append("a copy to merge")
    elif summary.apart:
        parts.append(SyncStatus.of(save.path, summary.campaign_id).status(summary.move))
    if copies[summary.campaign_id] > 1:
        when = f"{datetime.fromtimestamp(save.modified):%H:%M}"
        parts += [f"{summary.public_lines} entries", when, save.path.name]
    return " · ".join(parts)


def _day(timestamp: float) -> str:
    moment = datetime.fromtimestamp(timestamp)
    return f"{moment.day} {moment:%b %Y}"

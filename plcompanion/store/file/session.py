"""A game joined to its save file: every answer is on disk before the next prompt."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

from plcompanion.engine.basics.errors import BadInput, PlainError
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.text import NAME_LENGTH, clean_text, forget_texts, inert
from plcompanion.engine.journal.codec import adapter
from plcompanion.engine.journal.entries import PUBLIC, Entry, Role
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.engine.journal.saved_text import read_saved_json
from plcompanion.engine.seat import AnySeat
from plcompanion.engine.steps.derived import keyed_digest
from plcompanion.engine.steps.dice_cup import Die
from plcompanion.engine.writer import NewEntries
from plcompanion.games.registry.card_file import CardFile
from plcompanion.games.registry.games import RULESETS, game_class
from plcompanion.store.backups.sync_status import SyncStatus
from plcompanion.store.database.checks import FORMAT_VERSION
from plcompanion.store.database.versions import read_versions
from plcompanion.store.disk.errors import SaveError, TooNew, unreadable_as_damage
from plcompanion.store.disk.own_files import keep_own_charts, keep_own_counter, keep_own_table
from plcompanion.store.file.copies import new_id
from plcompanion.store.file.kept_typing import KeptTyping
from plcompanion.store.file.save_file import HomeLine, SaveFile, SaveHeader
from plcompanion.store.file.spare_saves import set_aside
from plcompanion.store.format_1.migration import current_rows
from plcompanion.store.keys import sealing
from plcompanion.store.keys.sealing import Lock, SideKey
from plcompanion.tabletop.card.problems import CardError
from plcompanion.tabletop.game import AnyGame
from plcompanion.tabletop.own_figures.counters import own_counters
from plcompanion.tabletop.own_figures.facts import CounterDescribed, TableTyped
from plcompanion.tabletop.own_figures.tables import own_tables
from plcompanion.tabletop.passphrases.facts import PassphraseLost, PassphraseSet, RecordTakenBack
from plcompanion.tabletop.passphrases.taking_back import Displacement, TakeBackScope, displacement_of
from plcompanion.tabletop.state.agreement import BasicAgreement
from plcompanion.tabletop.state.facts import CardCorrected
from plcompanion.tabletop.state.view import AnyGameView

_WORKED_OUT = (Role.SEQUEL, Role.SETTLEMENT, Role.RESTART)
"""The app writes these again at any unlock that finds them missing."""


def system_die() -> int:
    return secrets.randbelow(6) + 1


@immutable
class NewLock:
    """A lock that has been made but not yet saved, so that its code can be shown first."""

    lock: Lock
    key: SideKey
    code: str = field(repr=False)


@dataclass
class _OpenRecord:
    """Of a side that is unlocked."""

    key: SideKey
    rows: dict[int, list[str]] = field(default_factory=dict)

    def last_row_with(self, lines: Iterable[str], view: AnyGameView) -> dict[int, list[str]]:
        """Only a new lock or a sitting starts a row, so the rows cannot show that a side wrote something between."""
        row = max(self.rows, default=view.scenario)
        if view.public.sitting:
            row = max(row, view.scenario)
        return {row: [*self.rows.get(row, ()), *lines]}


class Session:
    def __init__(self, file: SaveFile, die: Die | None = None) -> None:
        """Given a `die`, as in a simulation, the app throws that. Otherwise every copy throws the same dice."""
        self.file = file
        self.sync_status = SyncStatus.of(file.path, file.campaign_id)
        self.warning = ""
        """Something that went wrong without losing an answer."""
        self._open: dict[Side, _OpenRecord] = {}
        self._new_lock: Lock | None = None
        self._writer = f"{new_id()}."
        header = file.header
        try:
            if header.ruleset not in RULESETS.values():
                raise TooNew(f"{file.path.name} is of a game that only a newer plcompanion knows.")
            kind = game_class(header.ruleset)
            self.codec = kind.codec
            card = CardFile.parse(header.card, header.title, saved=True).build()
            entries, seed = self._decode(file.public_lines()), b"" if die else keyed_digest(b"", file.campaign_id)
            with unreadable_as_damage(file.path):
                agreement = adapter(kind.agreement_class).validate_python(read_saved_json(header.terms))
            self.game: AnyGame = kind(card, agreement, die or system_die, entries, self._keep, self._writer, seed)
            self._take_up()
            file.keep_latest()
        except BaseException:
            file.close()
            raise

    def reload(self, entries: Sequence[Entry], *, main_line_changed: bool, is_other_line: bool) -> None:
        """After a merge has changed the file."""
        self._writer = f"{new_id()}."
        self.game.load(entries, self._writer, main_line_changed=main_line_changed)
        self._take_up()
        if is_other_line:  # The kept copies are of the line that was set aside.
            self._copied = 0
        self._keep_copy_if_due()

    def _take_up(self) -> None:
        scenario = self.game.public_view.scenario
        self._copied = scenario if self.file.has_copy(scenario) else 0  # A copy that was missed is made late.
        for side in self.game.public.opened:
            if key := self.clear_key(side):
                self.game.open_records(side, self._entries(self._unseal(key)))
        if not self.file.read_only:
            self.game.resume()

    @classmethod
    def create(cls, path: Path, name: str, card_text: str, agreement: BasicAgreement, die: Die | None = None) -> Self:
        file = CardFile.parse(card_text, name)
        agreement.check(file.build())
        terms = adapter(type(agreement)).dump_json(agreement).decode()
        header = SaveHeader(file.ruleset, clean_text(name, NAME_LENGTH), file.title, card_text, terms)
        return cls(SaveFile.create(path, header, (), "not begun"), die)

    @classmethod
    def open(cls, path: Path, *, read_only: bool = False, die: Die | None = None) -> Self:
        return cls(SaveFile.open(path, read_only=read_only), die)

    @property
    def name(self) -> str:
        return inert(self.file.header.name)

    def close(self) -> None:
        self.lock_both()
        if self.sync_status.folder and not self.file.read_only:
            self.file.note_place(self.sync_status.tag)
        self.file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def adopt_own_figures(self) -> None:
        """Bring in the tables and counters that this laptop's owner typed for earlier games."""
        found: dict[str, Any] = {"tables": (), "counters": ()}
        for kind, read in (("tables", own_tables), ("counters", own_counters)):
            try:
                found[kind] = read()
            except CardError as error:
                self.warning = f"Your own {kind} were not read. {error.problems[0]}"
        try:
            self.game.adopt(**found)
        except SaveError as error:
            self.warning = str(error)

    def has_lock(self, side: Side) -> bool:
        return bool(self.file.locks(side))

    def clear_key(self, side: Side) -> SideKey | None:
        """The key of a side that keeps no secrets: in open play, or once it has opened its records."""
        locks = self.file.locks(side)
        return locks[0].clear_key if locks else None

    def find_key(self, side: Side, secret: str) -> SideKey:
        """Slow, and safe in a thread. Takes the passphrase or the recovery code."""
        if not (locks := self.file.locks(side)):
            raise BadInput(f"The {self.game.public_view.name(side)} side has no records yet.")
        return sealing.open_locks(locks, secret)

    def make_lock(self, side: Side, passphrase: str | None) -> NewLock:
        """Slow, and safe in a thread. For a side's first hand-over, or when it has lost passphrase and code."""
        return NewLock(*sealing.make_lock(side, len(self.file.locks(side)) + 1, passphrase))

    def enrol(self, new: NewLock) -> AnySeat:
        """Save a new lock and seat its side."""
        side = new.key.side
        locks = self.file.locks(side)
        news = PassphraseLost(side, locks[0].generation, new.key.generation) if locks else PassphraseSet(side)
        self.lock(side)
        with self._opening(_OpenRecord(new.key)), self._putting_in_force(new.lock):
            return self._seat(new.key, (), [news] if new.lock.by_passphrase else [])

    def unlock(self, key: SideKey) -> AnySeat:
        """The other side stays as it is, locked or not."""
        if key.retired:
            raise BadInput("That passphrase opens only the old record, which can be read but not changed.")
        if key.side in self.game.seats:
            return self._seat(key, ())
        rows = self._unseal(key)
        entries = self._entries(rows)
        if self.file.sealed_format(key) < FORMAT_VERSION:
            self.game.read(key.side, entries)  # The old rows are replaced only by some that open.
            self.file.write(sealed={key: rows})
        with self._opening(_OpenRecord(key, rows)):
            return self._seat(key, entries)

    @contextmanager
    def _opening(self, record: _OpenRecord) -> Iterator[None]:
        self._open[record.key.side] = record
        try:
            yield
        except BaseException:
            self.lock(record.key.side)
            raise

    @contextmanager
    def _putting_in_force(self, lock: Lock) -> Iterator[None]:
        """It is saved in the same write as the move that announces it."""
        self._new_lock = lock
        try:
            yield
            if self._new_lock:
                self._keep({})
        finally:
            self._new_lock = None

    def _seat(self, key: SideKey, entries: Sequence[Entry], announce: Sequence[PublicFact] = ()) -> AnySeat:
        seat = self.game.unlock(key.side, entries, *announce, secret=key.secret)
        self.sync_status.note(side=key.side.value)
        self.typing_of(key.side).make_room()
        if self.file.progress.apart:  # Whether or not the side writes anything, since that is its own business.
            self.sync_status.note(unsent=True)
        return seat

    def displacement(self, key: SideKey) -> Displacement:
        """How a retired key's record lost its place."""
        return displacement_of(self.game.public_view, key.side, key.generation)

    def take_back(self, key: SideKey, standing: TakeBackScope) -> AnySeat:
        """Put a retired key's record in force again, and seat its side."""
        displacement, (in_force, *retired) = self.displacement(key), self.file.locks(key.side)
        if standing not in displacement.choices:
            raise BadInput("That record cannot be taken back in that way.")
        began_late = key.generation > 1 or self.game.began_on_paper
        if displacement.undone_by(standing):
            set_aside(self.file)
        self.lock(key.side)
        key = replace(key, retired=False)
        why = RecordTakenBack(key.side, in_force.generation, key.generation, began_late, standing.value)
        old_lock = next(lock for lock in retired if lock.generation == key.generation)
        with self._opening(_OpenRecord(key)), self._putting_in_force(old_lock):
            self.game.take_record_back(displacement, standing, why)
        self.lock(key.side)
        return self.unlock(key)

    def unlock_with(self, side: Side, passphrase: str | None) -> AnySeat:
        """Seat a side in one call, making its lock if it has none. None is for open play."""
        if not self.has_lock(side):
            return self.enrol(self.make_lock(side, passphrase))
        return self.unlock(self.clear_key(side) or self.find_key(side, passphrase or ""))

    def read(self, key: SideKey) -> AnyGameView:
        """A side's record, only to look at. Nothing is written, and a retired key will do."""
        view: AnyGameView = self.game.read(key.side, self._entries(self._unseal(key)))
        return view

    def lock(self, side: Side) -> None:
        """Drop its key and everything that it opened."""
        self.game.lock(side)
        if self._open.pop(side, None):
            forget_texts()

    def lock_both(self) -> None:
        for side in SIDES:
            self.lock(side)

    def typing_of(self, side: Side | None) -> KeptTyping:
        return KeptTyping(self.file, self._record_of(side).key if side else None)

    def _record_of(self, side: Side) -> _OpenRecord:
        if side not in self._open:
            raise BadInput("Unlock your side first.")
        return self._open[side]

    def renew_lock(self, side: Side, passphrase: str) -> NewLock:
        """Slow, and safe in a thread. For a seated side's change of passphrase."""
        key = self._record_of(side).key
        return NewLock(*sealing.renew_lock(self.file.locks(side)[0], key, passphrase))

    def change_passphrase(self, new: NewLock) -> None:
        record = self._record_of(side := new.key.side)
        old, record.key = record.key, new.key
        try:
            with self._putting_in_force(new.lock):
                self.game.seats[side].record(PassphraseSet(side, changed=True))
        except BaseException:
            record.key = old
            raise

    def _keep(self, new: NewEntries) -> None:
        public, lock, view = new.get(PUBLIC, ()), self._new_lock, self.game.public_view
        sealed, work = {}, {}
        for side, record in self._open.items():
            own, has_new_lock = new.get(side, ()), lock is not None and lock.side is side
            if own or (lock and has_new_lock and not (record.rows or lock.retired)):
                sealed[record.key] = record.last_row_with(map(self.codec.encode, own), view)
            is_work = any(entry.by is side for entry in public) or any(entry.role not in _WORKED_OUT for entry in own)
            if is_work or has_new_lock:
                work[side] = self._writer
        if self.file.progress.apart:
            self.sync_status.note(unsent=True)
        self.file.write(
            public=[self.codec.encode(entry) for entry in public],
            sealed=sealed,
            standing=standing_of(self.game) if public else None,
            lock=lock,
            publish=[record.key for side, record in self._open.items() if side in view.public.opened],
            work=work,
        )
        for key, rows in sealed.items():
            self._open[key.side].rows |= rows
        self._new_lock = None
        self._keep_own_figures(public)
        self._keep_copy_if_due()

    def _keep_copy_if_due(self) -> None:
        if (scenario := self.game.public_view.scenario) > self._copied:
            self._copied = scenario
            try:
                self.file.keep_copy(scenario)
            except SaveError as error:
                self.warning = f"Your answer is saved, but no spare copy could be kept. {error}"

    def _keep_own_figures(self, public: Sequence[Entry]) -> None:
        """Only what was typed in public, since the opponent can read the data folder too."""
        try:
            for fact in (fact for entry in public for fact in entry.facts):
                if isinstance(fact, TableTyped):
                    keep_own_table(fact.table)
                elif isinstance(fact, CounterDescribed):
                    keep_own_counter(fact.counter)
                elif isinstance(fact, CardCorrected):
                    figures = self.game.card.source.figures(self.game.public.card_changes)
                    keep_own_charts(
                        {
                            figure.path: figure.text
                            for figure in figures
                            if figure.is_chart and figure.path in fact.changes
                        }
                    )
        except PlainError as error:
            cause = error.problems[0] if isinstance(error, CardError) else error
            self.warning = f"It is saved in this {self.game.noun}, but could not be kept for later ones. {cause}"

    def _unseal(self, key: SideKey) -> dict[int, list[str]]:
        with unreadable_as_damage(self.file.path):
            rows, saved_format = self.file.sealed_lines(key), self.file.sealed_format(key)
            version = read_versions(self.file.progress.versions)[key.side]
            return current_rows(rows, saved_format, key.side, self.game.public_view, version)

    def _entries(self, rows: dict[int, list[str]]) -> list[Entry]:
        return self._decode([line for lines in rows.values() for line in lines])

    def _decode(self, lines: list[str]) -> list[Entry]:
        with unreadable_as_damage(self.file.path):
            return [self.codec.decode(line) for line in lines]


def standing_of(game: AnyGame) -> HomeLine:
    return HomeLine(game.public_view.moment, game.whose_move().words(game.public_view))

"""Merges another copy of a game into a save. It needs no passphrase, and only reads the other file."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import blake2b
from pathlib import Path
from typing import Literal

from plcompanion.engine.basics.errors import PlainError
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.journal.common_facts import LineChosen
from plcompanion.engine.journal.entries import PUBLIC, Entry, Role
from plcompanion.engine.journal.merging import main_line, merged_entries
from plcompanion.store.database.checks import FORMAT_VERSION
from plcompanion.store.database.contents import SaveContents, SealedRecord, read_contents
from plcompanion.store.database.schema import LockRow, ProgressRow
from plcompanion.store.database.versions import RecordVersion
from plcompanion.store.disk.errors import SaveError, unreadable_as_damage
from plcompanion.store.file.copies import new_id
from plcompanion.store.file.session import Session, standing_of, system_die
from plcompanion.store.file.spare_saves import set_aside
from plcompanion.store.format_1.migration import current_rows, current_snapshot
from plcompanion.store.keys.blocks import unseal
from plcompanion.tabletop.game import AnyGame, Difference
from plcompanion.tabletop.state.view import AnyGameView

Keep = Literal["this", "other"]


class Parted(PlainError):
    """The players must choose between two copies."""


@immutable
class OtherCopy:
    path: Path
    contents: SaveContents
    last_write: str
    data: bytes
    """The whole of it in this format, should it have to be kept as a save of its own."""


def read_other_copy(path: Path) -> OtherCopy:
    """Safe in a thread."""
    with current_snapshot(path, foreign=True) as database, unreadable_as_damage(path):
        with database.reading() as session:
            contents, last_write = read_contents(session), session.get_one(ProgressRow, 1).last_write
        with database.exclusively() as connection:
            return OtherCopy(path, contents, last_write, connection.serialize())


@immutable
class _CopyHistory:
    """One copy's course of play."""

    contents: SaveContents
    entries: list[Entry]

    def beyond(self, other: "_CopyHistory") -> list[tuple[Entry, str]]:
        """The public entries that the other lacks, each with its text."""
        known = {entry.id: entry for entry in other.entries}
        pairs = zip(self.entries, self.contents.lines, strict=True)
        return [
            (entry, text) for entry, text in pairs if (theirs := known.get(entry.id)) is not entry and theirs != entry
        ]

    def was_chosen_over(self, other: "_CopyHistory") -> bool:
        """Whether the players have already set aside all that the other would bring."""
        choices = [fact for entry in self.entries for fact in entry.facts if isinstance(fact, LineChosen)]
        if not choices:
            return False
        lost = {digest for choice in choices for digest in choice.entries}
        for side, record in other.contents.records.items():
            known = (
                self.contents.records[side].version,
                *(RecordVersion(line_chosen.records[side]) for line_chosen in choices),
            )
            if not any(version.includes(record.version.work) for version in known):
                return False
        return all(_digest(text) in lost for _, text in other.beyond(self))

    def chosen_over(self, other: "_CopyHistory", game: AnyGame) -> SaveContents:
        if self.was_chosen_over(other):
            return self.contents
        choice = LineChosen(
            tuple(_digest(text) for _, text in other.beyond(self)),
            {side: record.version.work for side, record in other.contents.records.items()},
        )
        scenario = self.entries[-1].scenario if self.entries else 1
        facts = (choice, *game.learned_from_parting(self.entries, other.entries))
        entry = Entry(new_id(), PUBLIC, Role.REFERENCE, scenario, facts, order=len(self.entries) + 1)
        return replace(self.contents, lines=[*self.contents.lines, game.codec.encode(entry)])


class Merge:
    """What merging would come to. Nothing is written until `carry_out`."""

    def __init__(self, session: Session, other: OtherCopy) -> None:
        self._session, self.other = session, other
        contents = session.file.contents()
        if other.contents.campaign != contents.campaign:
            raise SaveError(f"{other.path.name} is of another {session.game.noun} than {session.name}.")
        # What both copies hold is in memory already. The rest is compared as it reads from disk.
        shared, loaded = set(other.contents.lines), zip(contents.lines, self.view_before.journal.entries, strict=False)
        self._decoded = {text: entry for text, entry in loaded if text in shared}
        self._mine = mine = _CopyHistory(contents, self._entries(contents))
        with unreadable_as_damage(other.path):
            self._theirs = theirs = _CopyHistory(other.contents, self._entries(other.contents))
            self.only_here = [entry for entry, _ in mine.beyond(theirs)]
            self.only_there = [entry for entry, _ in theirs.beyond(mine)]
            later = {side: _later(contents.records[side], other.contents.records[side]) for side in SIDES}
            self.worked_in_both: list[Side] = [side for side in SIDES if later[side] is None]
            self.chosen_there = False
            """The other player has met this parting, and chose the other copy."""
            self._merged: SaveContents | None = None
            # A rewind undoes this player's own sittings, so it is never taken unasked.
            fits = not (self.worked_in_both or _rewinds(self.only_there))
            if mine.was_chosen_over(theirs):
                self._merged, self.only_there = contents, []
            elif fits and (entries := merged_entries(mine.entries, theirs.entries)) is not None:
                records = {side: record for side, record in later.items() if record}
                self._merged = self._contents_of(entries, records)
            else:
                self.chosen_there = theirs.was_chosen_over(mine)
            self._after = self._opened(self._merged or other.contents) if self._merged != contents else None

    @property
    def has_parted(self) -> bool:
        return self._merged is None

    @property
    def overrules_the_other(self) -> bool:
        """This copy has set aside or rewound play that the other still has."""
        mine, theirs = self._mine, self._theirs
        was_set_aside = mine.was_chosen_over(theirs) and _holds_more(theirs, mine)
        return was_set_aside or _rewinds(self.only_here)

    @property
    def changes_the_save(self) -> bool:
        return self._after is not None

    @property
    def view_before(self) -> AnyGameView:
        view: AnyGameView = self._session.game.public_view
        return view

    @property
    def brought(self) -> list[Entry]:
        """The public entries that merging adds, with what follows from them unasked."""
        return [*self.only_there, *(self._after[1] if self._after else ())]

    @property
    def warnings(self) -> list[str]:
        """What the other copy shows that a player must not miss."""
        game, difference = (
            self._session.game,
            Difference(self.only_here, self.only_there, self.brought, self.has_parted),
        )
        return game.merge_warnings(self._after[0] if self._after else game, difference)

    @property
    def view_after(self) -> AnyGameView:
        """Once merged; or, if they have parted, in the other copy."""
        return self._after[0].public_view if self._after else self.view_before

    def carry_out(self, keep: Keep | None = None) -> Path | None:
        """Returns the save in which a line was set aside, if one was."""
        session, mine, theirs = self._session, self._mine, self._theirs
        if session.file.contents() != mine.contents:
            raise SaveError("The save has changed since the two were compared; merge them again.")
        kept, new = None, self._merged
        if new is None:
            if keep is None:
                raise Parted("The two copies have parted, so one must be chosen.")
            kept = set_aside(session.file, self.other.data if keep == "this" else None)
            new = mine.chosen_over(theirs, session.game) if keep == "this" else theirs.chosen_over(mine, session.game)
        elif _has_more_work(mine.contents, new):
            kept = set_aside(session.file)  # Format 1 cannot prove that its later record holds all of the earlier.
        if new != mine.contents:
            game, sequels = self._after if self._after and not self.has_parted else self._opened(new)
            session.lock_both()
            whole = replace(new, lines=[*new.lines, *map(session.codec.encode, sequels)], apart=True)
            session.file.replace_contents(mine.contents, whole, standing_of(game))
            entries = game.public_view.journal.entries
            changed = main_line(entries) != main_line(mine.entries)
            session.reload(entries, main_line_changed=changed, is_other_line=self.has_parted and keep == "other")
        has_more = _brings_something(new, theirs.contents)
        if new != mine.contents or not has_more:  # Otherwise it is an old letter, and no reply.
            session.sync_status.note(unsent=has_more, awaiting_reply=False)
        session.sync_status.note(parted_from="")
        session.sync_status.has_met(self.other.last_write)
        return kept

    def _entries(self, contents: SaveContents) -> list[Entry]:
        known, decode = self._decoded, self._session.codec.decode
        known.update({text: decode(text) for text in contents.lines if text not in known})
        return [known[text] for text in contents.lines]

    def _contents_of(self, entries: Sequence[Entry], records: dict[Side, SealedRecord]) -> SaveContents:
        texts = {
            entry.id: text
            for line in (self._theirs, self._mine)
            for entry, text in zip(line.entries, line.contents.lines, strict=True)
        }
        return replace(self._mine.contents, lines=[texts[entry.id] for entry in entries], records=records)

    def _opened(self, contents: SaveContents) -> tuple[AnyGame, list[Entry]]:
        """It must open as a game before it may be saved. Also returns what follows from it unasked."""
        now, sequels = self._session.game, list[Entry]()
        with unreadable_as_damage(self.other.path):
            entries = self._entries(contents)
            card, writer = now.public_view.printed_card, f"{new_id()}."
            game = type(now)(card, now.agreement, system_die, entries, lambda new: sequels.extend(new[PUBLIC]), writer)
            game.resume()
            for side, record in contents.records.items():
                if record != self._mine.contents.records[side]:
                    _read_if_open(game, record)
        return game, sequels


def _read_if_open(game: AnyGame, record: SealedRecord) -> None:
    """A record that needs no passphrase is read whenever the save is opened, so a bad one would keep it shut."""
    in_force = (LockRow(**row).lock() for row in record.locks if not row["retired"])
    for key in filter(None, (lock.clear_key for lock in in_force)):
        rows = [row for row in record.rows if row["generation"] == key.generation]
        saved_format = min((row["format"] for row in rows), default=FORMAT_VERSION)
        unsealed = unseal(key, {row["scenario"]: row["blocks"] for row in rows})
        current = current_rows(unsealed, saved_format, key.side, game.public_view, record.version)
        game.read(key.side, [game.codec.decode(line) for lines in current.values() for line in lines])


def _later(one: SealedRecord, other: SealedRecord) -> SealedRecord | None:
    """None if each holds work that the other lacks."""
    fit = [new for new, old in ((one, other), (other, one)) if new.version.has_gone_beyond(old.version.work)]
    return max(fit, key=lambda record: (record.version.written, [row["checksum"] for row in record.rows]), default=None)


def _rewinds(entries: Sequence[Entry]) -> bool:
    return any(entry.role is Role.REWIND and entry.cancels for entry in entries)


def _holds_more(one: _CopyHistory, other: _CopyHistory) -> bool:
    return _has_more_work(one.contents, other.contents) or bool(one.beyond(other))


def _brings_something(mine: SaveContents, theirs: SaveContents) -> bool:
    return _has_more_work(mine, theirs) or len(mine.lines) != len(theirs.lines)


def _has_more_work(one: SaveContents, other: SaveContents) -> bool:
    return any(not other.records[side].version.includes(one.records[side].version.work) for side in SIDES)


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=8).hexdigest()

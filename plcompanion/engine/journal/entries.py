"""One audience's append-only record of answers, dice and the facts that they produced."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.common_facts import DiceSeen, SeedDrawn
from plcompanion.engine.journal.facts import Fact

PUBLIC: Literal["public"] = "public"
Audience = Side | Literal["public"]
Subject = tuple[str, ...]
"""What an on-demand step is about, such as the ids of some counters."""


class Role(StrEnum):
    ANSWER = "answer"
    ACTION = "action"
    """Something done outside any step, such as marking a hex."""
    SEQUEL = "sequel"
    """What followed without anyone being asked. It is undone with the answer before it."""
    REFERENCE = "reference"
    """A table, counter or note of the players' own. It is no move in the game, so undo leaves it."""
    SETTLEMENT = "settlement"
    """What a side made of the public entry that it follows. It stands or falls with that entry."""
    DICE = "dice"
    UNDO = "undo"
    RESTART = "restart"
    """One step's answers are set aside: they no longer fit its questions, or the step is to be done again."""
    REWIND = "rewind"
    """Public play goes back to the entry that it follows, and so does each side's."""


@dataclass(frozen=True, slots=True)
class Entry:
    id: str
    audience: Audience
    role: Role
    scenario: int
    facts: tuple[Fact, ...] = ()
    step: str = ""
    run: str = ""
    """The id of the entry that opened this pass through the step, which may be its own."""
    question: str = ""
    """The key of the question that it answers, within that run."""
    answer: object = None
    closes: bool = False
    subject: Subject | None = None
    """None for a step that came in its turn."""
    follows: str = ""
    """For a side's entry, the id of the newest public one."""
    cancels: tuple[str, ...] = ()
    by: Side | None = None
    """For a public entry, the side that put it on record from behind its passphrase."""
    order: int = 0
    """For an independent public entry, how long the journal was with it. Merging sorts such entries by it."""

    @property
    def opens(self) -> bool:
        return self.run == self.id


def is_independent(role: Role, facts: Sequence[Fact]) -> bool:
    """Whether a public entry may be written on one copy of a journal while the steps go on in another.

    All the others are the main line, which two copies can merge only if one has just gone further along it.
    """
    if role in (Role.ACTION, Role.DICE):
        return all(fact.independent for fact in facts)
    return role is Role.REFERENCE


class Journal:
    def __init__(self, audience: Audience, entries: Iterable[Entry] = (), writer: str = "") -> None:
        """`writer` begins the ids that are off the main line. No two that add to copies of a journal may share it."""
        self.audience, self._writer = audience, writer
        self._load(entries)

    def _load(self, entries: Iterable[Entry]) -> None:
        self.entries: list[Entry] = []
        self.standing: dict[str, Entry] = {}
        """The entries that the state is folded from, in order."""
        self.settlements: dict[str, Entry] = {}
        """By the id of the public entry that each settles."""
        self.dice: defaultdict[int, defaultdict[str, list[DiceSeen]]] = defaultdict(lambda: defaultdict(list))
        """Every throw ever seen, by scenario and scope."""
        self.dice_made_for: dict[str, DiceSeen] = {}
        """The last throw seen for each unit or item, by whatever route it came."""
        self.seeds: dict[int, str] = {}
        """For the app's dice, by round."""
        self.rewinds: list[Entry] = []
        self._places = {"": -1}
        self._main_line_length = 0
        for entry in entries:
            self.append(entry)

    def next_id(self, role: Role, facts: Sequence[Fact] = ()) -> str:
        """The main line is numbered, so that two copies which are given the same answer write the same entry."""
        if self.audience == PUBLIC and not is_independent(role, facts):
            return f"#{self._main_line_length + 1}"
        return f"{self._writer}{len(self.entries)}"

    @property
    def newest_id(self) -> str:
        return self.entries[-1].id if self.entries else ""

    def place(self, entry_id: str) -> int:
        """Where an entry stands among all of them. The empty id comes before the first."""
        return self._places[entry_id]

    def append(self, entry: Entry) -> None:
        if entry.audience != self.audience:
            raise ValueError("An entry was offered to another audience's journal.")
        if entry.id in self._places:
            raise ValueError("Two entries have the same id.")
        for cancelled in entry.cancels:
            self._cancel(self.entries[self._places[cancelled]])
        self._places[entry.id] = len(self.entries)
        self.entries.append(entry)
        self._main_line_length += not entry.order
        match entry.role:
            case Role.DICE:
                for fact in entry.facts:
                    self._keep_dice(entry, fact)
            case Role.REWIND:
                self.rewinds.append(entry)
            case Role.SETTLEMENT:
                self.settlements[entry.follows] = entry
            case Role.UNDO | Role.RESTART:
                pass
            case _:
                self.standing[entry.id] = entry

    def _keep_dice(self, entry: Entry, fact: Fact) -> None:
        if isinstance(fact, SeedDrawn):
            self.seeds[fact.round] = fact.seed
        else:
            assert isinstance(fact, DiceSeen)
            self.dice[entry.scenario][fact.scope].append(fact)
            self.dice_made_for |= dict.fromkeys(fact.made_for, fact)

    def _cancel(self, entry: Entry) -> None:
        if entry.role is Role.SETTLEMENT:
            del self.settlements[entry.follows]
        else:
            del self.standing[entry.id]

    def newest_first(self) -> Iterator[Entry]:
        """Of those that stand."""
        return reversed(self.standing.values())

    def last_act(self) -> list[Entry]:
        """What an undo would take back: the last answer or action, and its sequels."""
        act = []
        for entry in self.newest_first():
            if entry.role is not Role.REFERENCE:
                act.append(entry)
                if entry.role is not Role.SEQUEL:
                    return act[::-1]
        return []

    def last_run(self, step_id: str) -> list[Entry]:
        """The standing entries of a step's latest run."""
        run = next(entry.run for entry in self.newest_first() if entry.step == step_id)
        return [entry for entry in self.standing.values() if entry.run == run]

    def truncate(self, length: int) -> None:
        """Go back to how it was, when its newest entries could not be saved."""
        self._load(self.entries[:length])

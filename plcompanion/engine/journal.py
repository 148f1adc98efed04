"""One audience's append-only record of answers, dice and the facts that they produced."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from plcompanion.engine.common_facts import DiceSeen
from plcompanion.engine.facts import Fact
from plcompanion.engine.sides import Side

PUBLIC: Literal["table"] = "table"
Audience = Side | Literal["table"]


class Role(StrEnum):
    ANSWER = "answer"
    ACTION = "action"
    """Something done outside any step, such as marking control."""
    SEQUEL = "sequel"
    """What followed without anyone being asked. It is undone with the answer before it."""
    REFERENCE = "reference"
    """A table or counter of the players' own. It is no move in the game, so undo leaves it."""
    DICE = "dice"
    UNDO = "undo"
    RESTART = "restart"
    """One step's answers are set aside: they no longer fit its questions, or a lock-in is withdrawn."""


@dataclass(frozen=True, slots=True)
class Entry:
    audience: Audience
    role: Role
    scenario: int
    facts: tuple[Fact, ...] = ()
    step: str = ""
    key: str = ""
    answer: object = None
    opens: bool = False
    closes: bool = False
    errand: str | None = None
    """The subject of a step that the players began themselves; None for one that came in its turn."""
    follows: int = 0
    """For a side's entry, how many public entries there were."""


class Journal:
    def __init__(self, audience: Audience, entries: Iterable[Entry] = ()) -> None:
        self.audience = audience
        self.entries: list[Entry] = []
        self.live: list[int] = []
        """The positions of the entries that still stand."""
        self.dice: defaultdict[int, defaultdict[str, list[DiceSeen]]] = defaultdict(lambda: defaultdict(list))
        """Every throw ever seen, by scenario and scope."""
        self.dice_made_for: dict[str, DiceSeen] = {}
        """The last throw seen for each unit or item, by whatever route it came."""
        for entry in entries:
            self.append(entry)

    def append(self, entry: Entry) -> None:
        if entry.audience != self.audience:
            raise ValueError("An entry was offered to another audience's journal.")
        self.entries.append(entry)
        match entry.role:
            case Role.DICE:
                for fact in entry.facts:
                    assert isinstance(fact, DiceSeen)
                    self.dice[entry.scenario][fact.scope].append(fact)
                    self.dice_made_for |= dict.fromkeys(fact.made_for, fact)
            case Role.UNDO:
                start = self._last_act_start()
                self.live[start:] = [at for at in self.live[start:] if self.entries[at].role is Role.REFERENCE]
            case Role.RESTART:
                opening = max(at for at in self.live if self.entries[at].opens and self.entries[at].step == entry.step)
                self.live = [at for at in self.live if at < opening or self.entries[at].step != entry.step]
            case _:
                self.live.append(len(self.entries) - 1)

    def last_act(self) -> list[Entry]:
        """What an undo would take back: the last answer or action, and its sequels."""
        since = (self.entries[at] for at in self.live[self._last_act_start() :])
        return [entry for entry in since if entry.role is not Role.REFERENCE]

    def _last_act_start(self) -> int:
        for place in reversed(range(len(self.live))):
            if self.entries[self.live[place]].role not in (Role.SEQUEL, Role.REFERENCE):
                return place
        return len(self.live)

    def truncated(self, length: int) -> "Journal":
        """The journal as it was, for when its newest entries could not be saved."""
        return Journal(self.audience, self.entries[:length])

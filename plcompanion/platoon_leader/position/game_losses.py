"""One side's losses, proposed from what a saved game shows to both players."""

from collections import Counter as Tally
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from plcompanion.asl import infantry
from plcompanion.asl.counters import VEHICLES, Counter, Kind, State
from plcompanion.asl.trays.losses import Change
from plcompanion.engine.sides import Side
from plcompanion.platoon_leader.battle.state import CounterChange, Loss
from plcompanion.platoon_leader.forces.counter_fields import loss_of
from plcompanion.platoon_leader.view import View


@dataclass
class Evidence:
    gone: list[Counter] = field(default_factory=list)
    """They were on the position, and are nowhere on the boards."""
    perhaps_concealed: list[Counter] = field(default_factory=list)
    """So were these, but nothing says that they are not under a "?"."""
    out_of_sight: list[Counter] = field(default_factory=list)
    """And these are known to be still in play."""
    new: list[Counter] = field(default_factory=list)
    dead: list[Counter] = field(default_factory=list)
    """In the casualty bin."""
    wrecked: list[Counter] = field(default_factory=list)


class Reckoning:
    """A loss may show in several ways at once, and may have been tallied already. It is counted once."""

    def __init__(self, view: View, side: Side, evidence: Evidence) -> None:
        self._view, self._side = view, side
        self._tally = view.public.now.tally[side]
        self._new = Tally(each.label for each in evidence.new)
        self._lost: list[Counter] = []
        self._reduced: list[Change] = []
        self.unseen: list[Counter] = []
        """Those that are not proposed, since they may be under a "?"."""
        tallied = Tally(label for owner, label in view.public.still_on_position if owner is side)
        casualties = Tally(each.label for each in evidence.dead) | Tally(each.label for each in evidence.wrecked)
        casualties -= self._counted() - tallied
        missing = [(each, True) for each in evidence.gone] + [(each, False) for each in evidence.perhaps_concealed]
        unexplained = []
        for counter, is_certain in self._without_recombined(missing):
            if _take(tallied, counter.label):
                _take(casualties, counter.label)
            elif _take(casualties, counter.label):
                self._lost.append(counter)
            else:
                unexplained.append((counter, is_certain))
        for counter, is_certain in unexplained:
            if not self._has_changed(counter, casualties):
                is_lost = self._died_as_another(counter, casualties, is_certain=is_certain) or is_certain
                (self._lost if is_lost else self.unseen).append(counter)
        for counter in view.counters(side, casualties.elements()):
            self._add_casualty(counter)

    def losses(self) -> tuple[Loss, ...]:
        """The whole new tally. A bare total gives way to the counters that explain it."""
        changes = (CounterChange(each.before.label, (each.after[0].label,)) for each in self._reduced)
        found = loss_of(tuple(map(self._with_its_crew, self._lost)), sum(each.cvp for each in self._reduced))
        found = replace(found, changes=tuple(changes))
        named = [each for each in self._tally if each.counters or each.changes]
        bare = sum(each.cvp for each in self._tally if each not in named)
        return tuple(each for each in (*named, found, Loss(max(0, bare - found.cvp))) if each != Loss())

    def _counted(self) -> Tally[str]:
        """VASL players put a Reduced squad's lost HS in the bin."""
        halves = (change.after[0] for loss in self._tally for change in loss.changes if len(change.after) == 1)
        return Tally((*(label for loss in self._tally for label in loss.counters), *halves))

    def _without_recombined(self, missing: list[tuple[Counter, bool]]) -> list[tuple[Counter, bool]]:
        for counter, _ in list(missing):
            pair = [each for each in missing if each[0].label == counter.label][:2]
            is_half = counter.kind is Kind.HALF_SQUAD and infantry.on_ladders(counter)
            squad = infantry.recombine(counter) if is_half and len(pair) == 2 else None
            if squad and _take(self._new, squad.label):
                missing.remove(pair[0])
                missing.remove(pair[1])
        return missing

    def _has_changed(self, counter: Counter, casualties: Tally[str]) -> bool:
        """Whether a new counter on the boards is what this one has become."""
        wholes = self._could_become(counter)
        if any(_take(self._new, each.label) for each in wholes):
            return True
        for half in _halves((counter, *wholes)):
            if _take(self._new, half.label):
                has_deployed = not _take(casualties, half.label) and _take(self._new, half.label)
                self._reduced += [] if has_deployed else [Change(counter, (half,))]
                return True
        return False

    def _died_as_another(self, counter: Counter, casualties: Tally[str], *, is_certain: bool) -> bool:
        """Whether the bin has what it became. If it may be under a "?", one dead HS does not show that."""
        wholes = self._could_become(counter)
        if any(_take(casualties, each.label) for each in wholes):
            return True
        halves = [half.label for half in _halves((counter, *wholes)) for _ in range(casualties[half.label])][:2]
        if len(halves) < (1 if is_certain else 2):
            return False
        casualties.subtract(halves)
        return True

    def _could_become(self, counter: Counter) -> list[Counter]:
        """Of the same size, the likeliest first: by any Replacements and striping, or by one Battle Hardening."""
        if not infantry.on_ladders(counter):
            return []
        found = [counter]
        for each in found:
            lesser = (*(infantry.elr_replace(each) or ()), infantry.striped(each))
            found += [one for one in lesser if one and one.kind is counter.kind and one not in found]
        hardened = infantry.battle_harden(counter, self._view.row.date.year)
        return [*found[1:2], *([hardened] if hardened else []), *found[2:]]

    def _add_casualty(self, counter: Counter) -> None:
        """A dead HS with a live one that is new to the position was a squad, unless the card sells such HS."""
        printed = self._view.card.sides[self._side].printed_counters
        squads = [each for each in printed if each.kind is Kind.SQUAD and counter in _halves([each])]
        if squads and counter not in printed and _take(self._new, counter.label):
            self._reduced.append(Change(squads[0], (counter,)))
        else:
            self._lost.append(counter)

    def _with_its_crew(self, lost: Counter) -> Counter:
        """A crew that is new on the boards got out, so only the hull scores."""
        lost = replace(lost, states=lost.states & {State.ABANDONED} if lost.kind in VEHICLES else frozenset())
        if lost.crew_cvp and not lost.states and _take(self._new, infantry.vehicle_crew(lost).label):
            return lost.given(State.ABANDONED)
        return lost


def _halves(squads: Iterable[Counter]) -> list[Counter]:
    halves = (
        infantry.casualty_reduce(each) for each in squads if each.kind is Kind.SQUAD and infantry.on_ladders(each)
    )
    return list({each.label: each for each in halves if each and each.kind is Kind.HALF_SQUAD}.values())


def _take(pool: Tally[str], label: str) -> bool:
    had = pool[label] > 0
    pool[label] -= had
    return had

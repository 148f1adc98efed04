"""One side's losses, proposed from what a saved game shows to both players.

A loss may show in several ways at once. A vehicle is in the bin and is a wreck; a Reduced squad is a HS on the map and
a copy of it in the bin; and either may have been tallied by hand already. Each is counted once.
"""

from collections import Counter as Tally
from collections.abc import Iterable
from dataclasses import replace

from plcompanion.asl import infantry
from plcompanion.asl.counters import VEHICLES, Counter, Kind, State
from plcompanion.asl.trays.losses import Change
from plcompanion.engine.sides import Side
from plcompanion.platoon_leader.battle.state import CounterChange, Loss
from plcompanion.platoon_leader.forces.counter_fields import labels_of, loss_of
from plcompanion.platoon_leader.forces.loss_fields import changed_counters
from plcompanion.platoon_leader.position.game_tracing import Evidence
from plcompanion.platoon_leader.view import View


class Reckoning:
    def __init__(self, view: View, side: Side, evidence: Evidence) -> None:
        self._view, self._side, tally = view, side, view.public.now.tally[side]
        self._tally = [each for each in tally if not each.loose_halves]
        self._printed = {each.label for each in view.card.sides[side].printed_counters}
        self._lost: list[Counter] = []
        self._loose_before = sum(each.cvp for each in tally if each.loose_halves)
        self._loose: list[Counter] = []
        self._changes: list[Change] = []
        self.new = list(evidence.new)
        """Less those that turn out to be what another counter has become."""
        self.unseen: list[Counter] = []
        """Those that are not proposed, since they may be under a "?"."""
        self._grown: Tally[str] = Tally()
        self._still_listed = Tally(label for owner, label in view.public.still_on_position if owner is side)
        self._awaited = self._counted(self._tally) - Tally(view.public.now.matched_in_game.get(side, ()))
        """What has been counted, and has yet to show up in the bin."""
        self._bin = Tally(labels_of(evidence.dead)) - Tally(evidence.reduced_in_reph)
        self._bin.update(label for each in tally if each.loose_halves for label in each.counters)
        self._bin, self._awaited = self._bin - self._awaited, self._awaited - self._bin
        self._follow_ids(evidence)
        self._follow_kinds(evidence)
        for counter in view.counters(side, self._bin.elements()):
            self._add_casualty(counter)
        wrecks = Tally(labels_of(evidence.wrecked)) - Tally(labels_of(self._lost)) - self._awaited
        self._lost += view.counters(side, wrecks.elements())
        self._awaited += wrecks
        for vehicle in evidence.abandoned:
            self._take_crew(vehicle)
        self._lost = [self._as_scored(each) for each in self._lost]

    def losses(self) -> tuple[Loss, ...]:
        """The whole new tally. A bare total gives way to the counters that explain it."""
        changes = (CounterChange(each.before.label, labels_of(each.after)) for each in self._changes)
        found = replace(loss_of(tuple(self._lost), sum(each.cvp for each in self._changes)), changes=tuple(changes))
        named = [each for each in self._tally if each.counters or each.changes]
        bare = sum(each.cvp for each in self._tally if each not in named)
        loose = replace(loss_of(tuple(self._loose)), loose_halves=bool(self._loose))
        rest = Loss(max(0, bare - found.cvp - max(0, loose.cvp - self._loose_before)))
        return tuple(each for each in (*named, found, loose, rest) if each != Loss())

    def matched(self) -> tuple[str, ...]:
        return tuple(
            (self._counted(each for each in self.losses() if not each.loose_halves) - self._awaited).elements()
        )

    def _follow_ids(self, evidence: Evidence) -> None:
        for before, after in evidence.changed:
            self._change(before, after)
        for before, after in evidence.binned:
            if _take(self._still_listed, before.label):
                _take(self._awaited, before.label)
                continue
            self._lost.append(before)
            if _is_reduction(before, after):
                self._take_copy(before, after)
        for before in self._without_recombined(evidence.deleted):
            if not (_take(self._still_listed, before.label) or self._has_changed(before, is_traced=True)):
                self._lost.append(before)
                if before.kind in VEHICLES and not _take(self._bin, before.label):
                    self._awaited[before.label] += 1

    def _follow_kinds(self, evidence: Evidence) -> None:
        missing = [
            each for each in self._without_recombined(evidence.untraced) if not _take(self._still_listed, each.label)
        ]
        unexplained: list[Counter] = []
        for counter in missing:
            (self._lost if _take(self._bin, counter.label) else unexplained).append(counter)
        for counter in unexplained:
            if not self._has_changed(counter, is_traced=False):
                is_lost = self._died_as_another(counter, is_certain=not evidence.has_cover) or not evidence.has_cover
                (self._lost if is_lost else self.unseen).append(counter)

    def _change(self, before: Counter, after: Counter) -> None:
        if before.kind is Kind.HALF_SQUAD and after.kind is Kind.SQUAD:
            self._grown[after.label] += 1
        elif not _is_reduction(before, after):
            self._changes += [Change(before, (after,))] * (before.label != after.label)
        elif not _take(self._still_listed, before.label):
            is_copied = self._take_copy(before, after)
            other_half = None if is_copied else self._take_new([after], None)
            self._changes.append(Change(before, (after, other_half) if other_half else (after,)))
            self._awaited[after.label] += not (is_copied or other_half)

    def _take_copy(self, squad: Counter, half: Counter) -> bool:
        """The HS in the bin is as the squad was when it was Reduced. Either may have been Replaced since."""
        kinds = (half, *_halves((squad, *self._could_become(squad))))
        return any(_take(self._bin, label) for label in labels_of(kinds))

    def _has_changed(self, counter: Counter, *, is_traced: bool) -> bool:
        """Whether a new counter on the boards is what this one has become. Players may swap one for another."""
        wholes = self._could_become(counter)
        after = self._take_new([counter, *wholes, *_halves((counter, *wholes))], counter if is_traced else None)
        if after:
            self._change(counter, after)
        return after is not None

    def _take_new(self, kinds: list[Counter], in_place_of: Counter | None) -> Counter | None:
        """A kind that the card sells is likelier a reinforcement, unless it stands where the other did."""
        for label in labels_of(kinds):
            for place, each in enumerate(self.new):
                fits = (
                    in_place_of is None
                    or each.hex == in_place_of.hex
                    or label not in {*self._printed, in_place_of.label}
                )
                if each.label == label and fits:
                    return self.new.pop(place)
        return None

    def _without_recombined(self, missing: list[Counter]) -> list[Counter]:
        """Two HS are gone for a new squad, or one for a squad that the other has become."""
        left: list[Counter] = []
        for counter in missing:
            squad = (
                infantry.recombine(counter)
                if counter.kind is Kind.HALF_SQUAD and infantry.on_ladders(counter)
                else None
            )
            twin = next((each for each in left if each.label == counter.label), None)
            if squad and _take(self._grown, squad.label):
                continue
            if squad and twin and self._take_new([squad], None):
                left.remove(twin)
            else:
                left.append(counter)
        return left

    def _died_as_another(self, counter: Counter, *, is_certain: bool) -> bool:
        """Whether the bin has what it became. If it may be under a "?", one dead HS does not show that."""
        wholes = self._could_become(counter)
        if any(_take(self._bin, each.label) for each in wholes):
            return True
        halves = [half.label for half in _halves((counter, *wholes)) for _ in range(self._bin[half.label])][:2]
        if len(halves) < (1 if is_certain else 2):
            return False
        self._bin.subtract(halves)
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
        squads = [each for each in printed if counter.label in labels_of(_halves([each]))]
        if squads and counter.label not in self._printed and self._take_new([counter], None):
            self._changes.append(Change(squads[0], (counter,)))
        else:
            (self._loose if counter.kind is Kind.HALF_SQUAD else self._lost).append(counter)

    def _as_scored(self, lost: Counter) -> Counter:
        """A crew that is new on the boards got out, so only the hull scores."""
        is_empty = lost.kind in VEHICLES and (State.ABANDONED in lost.states or self._take_crew(lost))
        return replace(lost, states=frozenset({State.ABANDONED} if is_empty else ()), hex="")

    def _take_crew(self, vehicle: Counter) -> bool:
        return bool(vehicle.crew_cvp and self._take_new([infantry.vehicle_crew(vehicle)], None))

    def _counted(self, tally: Iterable[Loss]) -> Tally[str]:
        """As the bin would show them."""
        labels: Tally[str] = Tally()
        for loss in tally:
            labels.update(loss.counters)
            for before, change in changed_counters(self._view, self._side, loss):
                first, *others = self._view.counters(self._side, change.after) or (before,)
                labels[first.label] += _is_reduction(before, first) and not others
        return labels


def _is_reduction(before: Counter, after: Counter) -> bool:
    return before.kind is Kind.SQUAD and after.kind is Kind.HALF_SQUAD


def _halves(squads: Iterable[Counter]) -> list[Counter]:
    halves = (
        infantry.casualty_reduce(each) for each in squads if each.kind is Kind.SQUAD and infantry.on_ladders(each)
    )
    return list({each.label: each for each in halves if each and each.kind is Kind.HALF_SQUAD}.values())


def _take(pool: Tally[str], label: str) -> bool:
    had = pool[label] > 0
    pool[label] -= had
    return had

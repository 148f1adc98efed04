"""One side's losses in this scenario, proposed from what a saved game shows to both players and what they say of it.

It is worked out afresh from each game, so a mistake in VASL that is put right leaves no trace. A loss may show in
several ways at once: a Reduced squad is a HS with a spare in the bin, and may have been tallied by hand too. Each is
counted once.
"""

from collections import Counter as Tally
from collections.abc import Iterator
from dataclasses import replace

from plcompanion.asl.counters import LEADERS, MMC, PERSONNEL, Counter, Kind, State
from plcompanion.asl.lineage import may_become
from plcompanion.asl.reader.losses import Change
from plcompanion.battle.casualties.model import CounterChange, Loss, labels_of, loss_of
from plcompanion.battle.vasl_import.doubts import bins_lost_halves
from plcompanion.battle.vasl_import.fates import CounterFate, LossSign, leave_out_tallied, take_one
from plcompanion.battle.vasl_import.questions import Asking
from plcompanion.battle.vasl_import.tracing import Tracing
from plcompanion.battle.vasl_import.worth import settle_worth
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.questions.base import Option


class GameLosses:
    def __init__(self, tracing: Tracing, side: Side) -> None:
        self._tracing, self._side, self._catalogue = tracing, side, tracing.view.catalogue(side)
        self._by_hand = [loss for loss in tracing.view.public.now.tally[side] if not loss.from_game]
        self.fates: list[CounterFate] = []
        self._in_bare_totals = 0
        """How many of these CVP the players have tallied without naming the counters."""

    def work_out(self) -> Asking[None]:
        tracing = self._tracing
        spares = self._spare_halves() if (yield from bins_lost_halves(tracing, self._side)) else set()
        self.fates = [fate for key in tracing.of(self._side) if key not in spares for fate in self._fates_of(key)]
        unmatched = leave_out_tallied(self.fates, self._by_hand, self._catalogue)
        yield from self._ask_about_unknown(
            [counter for counter in unmatched if counter.cvp and counter.kind not in PERSONNEL]
        )
        for fate in self.fates:
            if fate.is_lost:
                yield from settle_worth(tracing, fate)
        yield from self._ask_about_bare_totals()

    @property
    def changes(self) -> list[Change]:
        deployed = (squad for squad in self._tracing.deployed if squad.side is self._side)
        tallied = Tally(change.before for loss in self._by_hand for change in loss.changes if len(change.after) == 2)
        changes = [
            Change(self._catalogue[squad.squad], (self._catalogue[squad.half],) * 2)
            for squad in deployed
            if not take_one(tallied, squad.squad)
        ]
        living = (fate for fate in self.fates if not fate.is_lost)
        return changes + [Change(fate.first, (fate.last,)) for fate in living if _is_a_change(fate.first, fate.last)]

    def loss(self) -> Loss:
        """Beyond the players' own tally. A counter that the app does not know adds only its CVP."""
        changes, lost = self.changes, [fate for fate in self.fates if fate.is_lost]
        counters = tuple(
            fate.first.given(State.CAPTURED) if fate.sign is LossSign.PRISONER else fate.first
            for fate in lost
            if fate.first.nationality
        )
        more = sum(change.cvp for change in changes) + sum(fate.extra_cvp for fate in lost) - self._in_bare_totals
        named = tuple(CounterChange(change.before.label, labels_of(change.after)) for change in changes)
        return replace(loss_of(counters, more), changes=named, from_game=True)

    def _fates_of(self, key: str) -> Iterator[CounterFate]:
        tracing = self._tracing
        was, last, sign = tracing.followed[key], tracing.last(key), self._sign(key)
        first = tracing.first(key)
        if sign is LossSign.PRISONER and first != last:  # Only what was left of it counts double.
            yield CounterFate(first, last, None, was.hex, was.tallies_before, key)
            first = last
        first = first.given(State.ABANDONED) if was.was_abandoned else first
        yield CounterFate(first, last, sign, was.hex, was.tallies_before, key)

    def _sign(self, key: str) -> LossSign | None:
        tracing = self._tracing
        if not tracing.is_lost(key):
            return None
        if tracing.has_stand_in(key):
            return LossSign.PRISONER if tracing.last(key).kind in PERSONNEL else LossSign.WRECK
        if key in tracing.sighted:
            return LossSign.BIN if tracing.is_in_bin(key) else LossSign.MARGIN
        return LossSign.GONE

    def _spare_halves(self) -> set[str]:
        """Those in the bin that only show a Reduction which is counted already."""
        tracing, spares = self._tracing, set()
        unseen: dict[str, list[str]] = {}
        for key in tracing.of(self._side):
            was = tracing.followed[key]
            if was.was_found_dead and not was.stand_in and tracing.first(key).kind is Kind.HALF_SQUAD:
                unseen.setdefault(was.last, []).append(key)
        waiting = []
        for key in filter(tracing.is_reduced, tracing.of(self._side)):
            if alike := unseen.get(tracing.followed[key].last):
                spares.add(alike.pop())
            else:
                waiting.append(key)
        for key in waiting:  # It may have been Replaced since.
            fitting = (keys for label, keys in unseen.items() if self._may_be_half_of(self._catalogue[label], key))
            if alike := next(filter(None, fitting), None):
                spares.add(alike.pop())
        return spares

    def _may_be_half_of(self, half: Counter, key: str) -> bool:
        return may_become(self._tracing.first(key), half) or may_become(half, self._tracing.last(key))

    def _ask_about_unknown(self, tallied: list[Counter]) -> Asking[None]:
        """The players may have tallied it under the card's name for it."""
        for fate in self.fates:
            if tallied and fate.is_lost and not fate.first.nationality:
                labels = dict.fromkeys(labels_of(tallied))
                options = [Option(label, f"Yes, as the {self._catalogue.short(label)}") for label in labels]
                text = f"Have you tallied the lost {self._tracing.words(fate.key)} already?"
                label = yield from self._tracing.answers.choose(
                    f"tallied {fate.key}", text, (*options, Option("no", "No"))
                )
                if label in labels:
                    tallied.remove(self._catalogue[label])
                    fate.sign = None

    def _ask_about_bare_totals(self) -> Asking[None]:
        bare = sum(loss.cvp for loss in self._by_hand if not (loss.counters or loss.changes))
        if not (bare > 0 and (found := self.loss().cvp)):
            return
        name, tallied = self._tracing.view.name(self._side), sum(loss.cvp for loss in self._by_hand)
        text = f"You tallied {bare} CVP of {name} losses without naming the counters. Does the game show those losses?"
        options = (
            Option("same", "Yes, count them once", f"{tallied + max(0, found - bare)} CVP in all"),
            Option("more", "No, they are other losses", f"{tallied + found} CVP in all"),
        )
        if (yield from self._tracing.answers.choose(f"{self._side} total {bare}", text, options)) == "same":
            self._in_bare_totals = min(bare, found)


def _is_a_change(before: Counter, after: Counter) -> bool:
    """One that can happen in play. Any other is a slip of the hand in VASL."""
    are_mmc = before.kind in MMC and after.kind in MMC and after.half_squads <= before.half_squads
    is_possible = are_mmc or (before.kind in LEADERS and after.kind in LEADERS)
    return is_possible and before.label != after.label and before.nationality == after.nationality

"""One side's losses in this scenario, proposed from what a saved game shows to both players.

It is worked out afresh from each game, so a mistake in VASL that is put right leaves no trace. A loss may show in
several ways at once: a vehicle is in the bin and is a wreck, a Reduced squad is a HS with a copy in the bin, and either
may have been tallied by hand. Each is counted once.
"""

from collections import Counter as Tally
from collections.abc import Iterable, Iterator
from dataclasses import replace

from plcompanion.asl import infantry
from plcompanion.asl.counters import LEADERS, MMC, VEHICLES, Counter, Kind, State
from plcompanion.asl.losses.model import CounterChange, Loss, labels_of, loss_of
from plcompanion.asl.position.markers import WRECKS, MarkerKind
from plcompanion.asl.position.model import Position
from plcompanion.asl.trays.losses import Change
from plcompanion.engine.sides import Side
from plcompanion.platoon_leader.position.game_fates import CounterFate, LossSign, leave_out_tallied
from plcompanion.platoon_leader.position.game_tracing import Tracing
from plcompanion.platoon_leader.position.lineage import halves_of, is_reduction, lesser_counters
from plcompanion.platoon_leader.view import View


class GameLosses:
    def __init__(self, view: View, side: Side, tracing: Tracing, position: Position) -> None:
        """`position` is the game's."""
        self._view, self._side, self._tracing, self._position = view, side, tracing, position
        self._trays = view.trays(side)
        self._by_hand = [each for each in view.public.now.tally[side] if not each.from_game]
        self._bin = tracing.nameless_dead(side)
        self._wrecks = self._new_wrecks()
        self.fates = list(self._followed_fates())
        self._new_halves = self._halves_first_seen()
        self._find_in_bin()
        self._add_the_nameless()
        leave_out_tallied(self.fates, self._by_hand, self._trays)
        self._score_hulls()

    @property
    def changes(self) -> list[Change]:
        deployed = (each for each in self._tracing.deployed if each.side is self._side)
        tallied = Tally(each.before for loss in self._by_hand for each in loss.changes if len(each.after) == 2)
        changes = [
            Change(self._trays[each.squad], (self._trays[each.half],) * 2)
            for each in deployed
            if not _take(tallied, each.squad)
        ]
        living = (each for each in self.fates if each.sign is None)
        return changes + [Change(each.first, (each.last,)) for each in living if _is_a_change(each.first, each.last)]

    @property
    def unexplained_halves(self) -> list[str]:
        """Each may be what is left of a squad that was Reduced before the app ever saw it."""
        tallied = Tally(label for loss in self._by_hand for each in loss.changes for label in each.after)
        public = self._view.public
        is_set_up = public.in_battle and not public.game.followed
        arrived = Tally(self._tracing.followed[key].first for key in self._tracing.arrived if not is_set_up)
        return list(((self._new_halves - tallied) & arrived).elements())

    def loss(self) -> Loss:
        """Beyond the players' own tally. A bare total of theirs is taken to be for these counters."""
        changes = self.changes
        found = loss_of(tuple(each.first for each in self.fates if each.is_lost), sum(each.cvp for each in changes))
        bare = sum(each.cvp for each in self._by_hand if not (each.counters or each.changes))
        named = tuple(CounterChange(each.before.label, labels_of(each.after)) for each in changes)
        return replace(found, cvp=max(0, found.cvp - bare), changes=named, from_game=True)

    def _followed_fates(self) -> Iterator[CounterFate]:
        tracing, markers = self._tracing, self._position.markers
        has_cover = any(each.kind is MarkerKind.CONCEALMENT and each.side is not self._side.enemy for each in markers)
        for key, each in tracing.followed.items():
            if each.side is not self._side:
                continue
            if key in tracing.sighted:
                in_bin = tracing.sighted[key].spot.in_casualty_bin
                sign = None if not tracing.is_dead(key) else LossSign.BIN if in_bin else LossSign.MARGIN
            else:
                unsure = has_cover and not each.has_vasl_id
                sign = None if key in tracing.out_of_sight else LossSign.PERHAPS if unsure else LossSign.GONE
            first = self._trays[each.first].given(*[State.ABANDONED] * each.was_abandoned)
            yield CounterFate(first, self._trays[each.last], sign, each.hex, each.has_vasl_id, each.tallies_before)

    def _find_in_bin(self) -> None:
        """Takes out of the bin, and off the wrecks, what only shows a fate that is known already."""
        for fate in self.fates:
            if is_reduction(fate.first, fate.last):
                self._take_from_bin((fate.last, *halves_of(fate.first)))
        missing = [each for each in self.fates if each.sign in (LossSign.GONE, LossSign.PERHAPS)]
        for fate in missing:
            if (not fate.is_traced or fate.last.kind in VEHICLES) and _take(self._bin, fate.last.label):
                fate.sign = LossSign.BIN
        for fate in missing:
            if fate.sign is not LossSign.BIN and not fate.is_traced and self._died_as_another(fate.last, fate.sign):
                fate.sign = LossSign.BIN
        for fate in self.fates:
            if fate.sign and _take(self._wrecks, fate.last.label):
                fate.sign = LossSign.WRECK

    def _died_as_another(self, counter: Counter, sign: LossSign | None) -> bool:
        """If it may be under a "?", one dead HS does not show that it died."""
        if self._take_from_bin(lesser_counters(counter)):
            return True
        halves = halves_of(counter)
        if sum(self._bin[each.label] for each in halves) < (2 if sign is LossSign.PERHAPS else 1):
            return False
        return any([self._take_from_bin(halves), self._take_from_bin(halves)])

    def _halves_first_seen(self) -> Tally[str]:
        tracing = self._tracing
        newcomers = (key for key, each in tracing.followed.items() if each.side is self._side and each.is_newcomer)
        labels = (
            tracing.followed[key].first for key in newcomers if key in tracing.sighted and tracing.is_from_a_squad(key)
        )
        return Tally(label for label in labels if self._trays[label].kind is Kind.HALF_SQUAD)

    def _add_the_nameless(self) -> None:
        """A dead HS beside a live one that is new was a squad, and so were two dead ones."""
        squads = {
            half.label: each
            for each in reversed(self._view.card.sides[self._side].printed_counters)
            for half in halves_of(each)[:1]
        }
        for label in list(self._bin.elements()):
            if not _take(self._bin, label):
                continue
            counter, squad = self._trays[label], squads.get(label)
            if squad and _take(self._new_halves, label):
                self.fates.append(CounterFate(squad, counter))
            else:
                counter = squad if squad and _take(self._bin, label) else counter
                self.fates.append(
                    CounterFate(counter, counter, LossSign.WRECK if _take(self._wrecks, label) else LossSign.BIN)
                )
        self.fates += (
            CounterFate(each, each, LossSign.WRECK) for each in self._view.counters(self._side, self._wrecks.elements())
        )

    def _score_hulls(self) -> None:
        """Each crew that has got out, alive or not, is that of an Abandoned vehicle or else of a lost one."""
        tracing = self._tracing
        own = {key: each for key, each in tracing.followed.items() if each.side is self._side}
        crews = Tally(each.first for each in own.values() if each.is_newcomer) + tracing.nameless_dead(self._side)
        for key, each in tracing.sighted.items():
            if (
                key in own
                and State.ABANDONED in each.counter.states
                and not own[key].was_abandoned
                and each.counter.crew_cvp
            ):
                _take(crews, infantry.vehicle_crew(each.counter).label)
        for fate in self.fates:
            has_crew = fate.is_lost and fate.first.crew_cvp and not fate.first.states
            if has_crew and _take(crews, infantry.vehicle_crew(fate.first).label):
                fate.first = fate.first.given(State.ABANDONED)

    def _new_wrecks(self) -> Tally[str]:
        shown = Tally(each.detail for each in self._position.markers if each.kind in WRECKS)
        new, enemy = shown - Tally(self._view.public.game.wrecks), self._view.trays(self._side.enemy)
        return Tally(
            self._trays.named(name)[0].label
            for name in new.elements()
            if self._trays.named(name) and not enemy.named(name)
        )

    def _take_from_bin(self, kinds: Iterable[Counter]) -> bool:
        return any(_take(self._bin, each.label) for each in kinds)


def _is_a_change(before: Counter, after: Counter) -> bool:
    """One that can happen in play. Any other is a slip of the hand in VASL."""
    are_mmc = before.kind in MMC and after.kind in MMC and after.half_squads <= before.half_squads
    is_possible = are_mmc or (before.kind in LEADERS and after.kind in LEADERS)
    return is_possible and before.label != after.label and before.nationality == after.nationality


def _take(pool: Tally[str], label: str) -> bool:
    had = pool[label] > 0
    pool[label] -= had
    return had

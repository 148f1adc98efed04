"""What a side still owns, and what became of the rest."""

from collections import Counter as Tally
from collections import defaultdict
from dataclasses import astuple

from plcompanion.asl.counters import State
from plcompanion.asl.reader.wording import written
from plcompanion.battle.casualties.model import CounterChange
from plcompanion.battle.hidden.works import work_name
from plcompanion.engine.basics.immutable import immutable
from plcompanion.games.platoon_leader.forces.fortification_stock import WorkState, located_works
from plcompanion.games.platoon_leader.forms.record import FORTIFICATIONS, NAME, RG, purchase_line
from plcompanion.games.platoon_leader.forms.whereabouts import location_of, states_of
from plcompanion.games.platoon_leader.own_list.choosing import meant
from plcompanion.games.platoon_leader.own_list.fortifications import work_of
from plcompanion.games.platoon_leader.shops.fortification_shop import booby_trap_level, unplaced_fortifications
from plcompanion.games.platoon_leader.shops.rg_shop import module_of
from plcompanion.games.platoon_leader.state.forces import LOST, Box, Unit
from plcompanion.games.platoon_leader.state.purchases import PurchaseStatus
from plcompanion.games.platoon_leader.view.views import SideView
from plcompanion.tabletop.forms.form_table import FormTable, columns_named

ORDER_OF_BATTLE = "Order of battle"
_TALLIED = "tallied as lost"
_WHERE = {
    Box.SET_UP: "to set up",
    Box.ENTERING: "entering",
    Box.OFF_MAP: "in Reserve, off map",
    Box.CLOAKED: "in Reserve, Cloaked",
    Box.HIP: "hidden",
    Box.ON_MAP: "on map",
    Box.EXITED: "off map",
    Box.ELIMINATED: "lost",
    Box.CAPTURED: "captured",
}


@immutable
class Holding:
    """Counters that are alike in every way."""

    tag: str
    name: str
    count: int
    counter: str
    where: str
    location: str = ""
    states: str = ""


@immutable
class Totals:
    """In counters. The first two come to the same as the rest."""

    received: int
    """With its RGs, bought or given."""
    added: int
    """Since then: new leaders and heroes, the second HS of a squad, and finds of a stock-take."""
    on_map: int
    off_map: int
    hidden: int
    lost: int
    departed: dict[str, int]
    """Those that left without being lost, by how."""
    tallied: int = 0
    """As lost or captured in this battle. They are not lost until 2.2 confirms it."""

    @property
    def words(self) -> str:
        came = f"{self.received} received" + (f" + {self.added} added since" if self.added else "")
        parts = {"on map": self.on_map, "off map": self.off_map, "hidden": self.hidden, "lost": self.lost}
        parts |= {_TALLIED: self.tallied} if self.tallied else {}
        return f"Counters: {came} = {' + '.join(f'{count} {how}' for how, count in (parts | self.departed).items())}."


@immutable
class CurrentForce:
    counters: tuple[Holding, ...]
    captives: tuple[Holding, ...]
    """The enemy's weapons and men that the position shows it holding."""
    fortifications: tuple[Holding, ...]
    oba: tuple[Holding, ...]
    totals: Totals

    @property
    def holdings(self) -> tuple[Holding, ...]:
        return (*self.counters, *self.captives, *self.fortifications, *self.oba)


def current_force(view: SideView) -> CurrentForce:
    return CurrentForce(_counters(view), _captives(view), fortifications_held(view), _modules(view), _totals(view))


def _counters(view: SideView) -> tuple[Holding, ...]:
    secrets = view.secrets
    groups: defaultdict[str, list[Unit]] = defaultdict(list)
    for unit in (*secrets.forces.units.values(), *secrets.forces.departed.values()):
        groups[unit.purchase if unit.purchase in secrets.purchases else ""].append(unit)
    named = {key: (purchase.label, purchase_line(view, purchase).name) for key, purchase in secrets.purchases.items()}
    holdings, tallied = [], _tallied(view)
    for key, (tag, name) in (named | {"": ("", "With no RG")}).items():
        units = sorted(groups[key], key=lambda unit: (bool(unit.departure), unit.box in LOST))
        alike = Tally(_facts_of(view, unit, tallied.get(unit.id)) for unit in units)
        holdings += [Holding(tag, name, count, *facts) for facts, count in alike.items()]
    return tuple(holdings)


def _tallied(view: SideView) -> dict[str, tuple[str, ...]]:
    """The counters that the battle's tally most likely means, by id, each with what is left of it."""
    public, fates = view.public, dict[str, tuple[str, ...]]()
    for loss in public.now.tally[view.side] if public.awaits_losses else ():
        lost = (CounterChange(named.label, (), named.where) for named in loss.named)
        for change in (*lost, *loss.changes):
            units = meant(view.secrets.forces, change.before, change.where, taken=fates)
            changed = [key for key, left in fates.items() if left == (change.before,)]
            if changed and not (units and units[0].missing):
                fates[changed[0]] = change.after
            elif units:
                fates[units[0].id] = change.after
    return fates


def _facts_of(view: SideView, unit: Unit, left: tuple[str, ...] | None) -> tuple[str, str, str, str]:
    """`left` is what the battle's tally leaves of it, if that names it."""
    counter = view.own.catalogue.short(unit.label)
    if left is not None:
        return counter, f"tallied: now {written(view.own.catalogue, left)}" if left else _TALLIED, "", ""
    if unit.departure or unit.box in LOST:
        return counter, str(unit.departure or _WHERE[unit.box]), "", ""
    where = "on map? not on the position" if unit.missing else f"{_WHERE[unit.box]} {unit.letter}".strip()
    return counter, where, location_of(view, unit), ", ".join(states_of(view, unit))


def _captives(view: SideView) -> tuple[Holding, ...]:
    catalogue = view.catalogue(view.side.enemy)
    held = Tally(
        (
            catalogue[piece.label].label,
            "on map",
            str(piece.location),
            ", ".join(sorted(piece.states - {State.CAPTURED})),
        )
        for piece in view.public.position.of(view.side)
        if piece.is_captive
    )
    return tuple(Holding("", "Taken from the enemy", count, *facts) for facts, count in held.items())


def fortifications_held(view: SideView) -> tuple[Holding, ...]:
    """With those that are gone."""
    held = Tally((work_name(work), str(state), place) for work, state, place in located_works(view))
    held.update(
        (built.name, f"for scenario {view.scenario}", "")
        for built in unplaced_fortifications(view)
        if work_of(built, 0) is None
    )
    if level := booby_trap_level(view):
        held[f"Booby Traps, Level {level}", str(WorkState.ON_MAP), ""] = 1
    in_order = sorted(held, key=lambda facts: facts[1] == WorkState.GONE)
    return tuple(Holding("", FORTIFICATIONS, held[facts], *facts) for facts in in_order)


def _modules(view: SideView) -> tuple[Holding, ...]:
    holdings = []
    for module in view.secrets.in_hand(PurchaseStatus.AVAILABLE):
        line = purchase_line(view, module)
        notes = ", ".join(filter(None, (line.ammunition, line.options)))
        where = "fired" if module.fired else "in hand"
        holdings.append(Holding(line.tag, line.name, 1, module_of(view, module).text, where, "", notes))
    return tuple(holdings)


def _totals(view: SideView) -> Totals:
    forces = view.secrets.forces
    received = sum(len(purchase.counters) + bool(purchase.leader) for purchase in view.secrets.purchases.values())
    tallied = {key for key, left in _tallied(view).items() if not left}
    boxes = Tally(unit.box for unit in forces.units.values() if unit.id not in tallied)
    return Totals(
        received,
        forces.added,
        on_map=boxes[Box.ON_MAP] + boxes[Box.SET_UP],
        off_map=boxes[Box.ENTERING] + boxes[Box.OFF_MAP] + boxes[Box.EXITED],
        hidden=boxes[Box.HIP] + boxes[Box.CLOAKED],
        lost=sum(boxes[box] for box in LOST),
        departed=dict(Tally(str(unit.departure) for unit in forces.departed.values())),
        tallied=len(tallied),
    )


def order_of_battle_table(view: SideView) -> FormTable:
    force = current_force(view)
    return FormTable(
        ORDER_OF_BATTLE,
        [RG, NAME, *columns_named("Count", "Counter", "Where", "Location", "States")],
        [astuple(holding) for holding in force.holdings],
        [force.totals.words] if force.counters else [],
    )

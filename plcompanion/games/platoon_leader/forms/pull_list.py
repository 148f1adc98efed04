"""What a side takes from the trays at set-up."""

from collections import defaultdict
from dataclasses import astuple

from plcompanion.asl.counters import Kind, tally
from plcompanion.asl.reader.wording import written
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.text import capitalised
from plcompanion.games.platoon_leader.battle.briefing import BOMBARDMENT, RESERVE_ACTIVATION, entry_area
from plcompanion.games.platoon_leader.buying.muster import too_much_oba
from plcompanion.games.platoon_leader.forms.record import FORTIFICATIONS, NAME, RG, purchase_line
from plcompanion.games.platoon_leader.forms.whereabouts import location_of, states_of
from plcompanion.games.platoon_leader.hidden.unplaced import still_to_place
from plcompanion.games.platoon_leader.oba.draw_piles import full_pile
from plcompanion.games.platoon_leader.shops.fortification_shop import (
    booby_trap_level,
    has_set_up_area,
    hip_allowance,
    is_japanese,
    unplaced_fortifications,
    unplaced_words,
)
from plcompanion.games.platoon_leader.shops.rg_shop import is_air_support, module_of
from plcompanion.games.platoon_leader.state.forces import LOST, Box, Unit
from plcompanion.games.platoon_leader.state.purchases import Purchase, PurchaseStatus
from plcompanion.games.platoon_leader.tables.prices import SetUp
from plcompanion.games.platoon_leader.view.modifiers import will_attack
from plcompanion.games.platoon_leader.view.views import SideView
from plcompanion.tabletop.forms.form_table import Column, FormTable, columns_named

COUNTERS, WHERE = columns_named("Counters", "Where")
TO_PLACE = "Still to place, if hidden"


@immutable
class Pull:
    tag: str
    name: str
    counters: str
    where: str


@immutable
class Battery:
    tag: str
    name: str
    text: str
    black: int | None
    """None for a Bombardment, which draws no chits."""
    red: int | None
    notes: str

    @property
    def chits(self) -> str:
        return "" if self.black is None else f"{self.black} black and {self.red} red chits"


@immutable
class PullList:
    groups: tuple[Pull, ...]
    batteries: tuple[Battery, ...]
    fortifications: str
    notes: tuple[str, ...]
    tray: str
    """All the counters of its RGs, added up."""
    to_place: str
    """What is in no hidden record yet."""

    @property
    def summaries(self) -> dict[str, str]:
        parts = {"From the tray, in all": self.tray, FORTIFICATIONS: self.fortifications, TO_PLACE: self.to_place}
        return {title: text for title, text in parts.items() if text}


def pull_list(view: SideView) -> PullList:
    secrets = view.secrets
    arriving = [*secrets.just_set_up, *secrets.in_hand(PurchaseStatus.WAITING)]
    pulls = [pull for purchase in arriving for pull in _pulls(view, purchase)]
    if exited := list(secrets.forces.in_boxes(Box.EXITED)):
        pulls.append(Pull("", "Retained off map", unit_words(view, exited), "May enter again (CG9)."))
    booby_traps = booby_trap_level(view)
    marks = defaultdict(list)
    for unit in secrets.forces.units.values():
        for mark in states_of(view, unit) if unit.box not in LOST else ():
            marks[mark].append(unit)
    notes = (
        too_much_oba(view),
        f"Out of hiding, so put on the map (2.17, 2.171): {'; '.join(out)}." if (out := secrets.brought_out) else "",
        hip_allowance(view) if is_japanese(view) else "",
        f"Booby Traps: Level {booby_traps}, in your set-up area or MLR only (CG15)." if booby_traps else "",
        *(f"{capitalised(mark)}: {unit_words(view, units)}." for mark, units in marks.items()),
        *_rules_for(view, arriving),
        *view.reminders("3.9"),
    )
    batteries = tuple(_battery(view, purchase) for purchase in secrets.in_hand(PurchaseStatus.AVAILABLE))
    pulled = {
        unit.id: unit for units in (*(_to_pull(view, purchase) for purchase in arriving), exited) for unit in units
    }
    tray = written(view.own.catalogue, view.own.catalogue.in_order(unit.label for unit in pulled.values()))
    return PullList(
        tuple(pulls), batteries, unplaced_words(view), tuple(filter(None, notes)), tray, still_to_place(view)
    )


def _rules_for(view: SideView, arriving: list[Purchase]) -> list[str]:
    """Those that bear on what this side is about to put on the map."""
    secrets = view.secrets
    placed = view.counters(view.side, (unit.label for unit in secrets.forces.in_boxes(Box.SET_UP, Box.HIP, Box.ON_MAP)))
    new_guns = any(view.own.catalogue[unit.label].kind is Kind.GUN for unit in secrets.forces.in_boxes(Box.SET_UP))
    sighted = any(counter.kind is Kind.GUN or counter.name.endswith(("MMG", "HMG", "MTR")) for counter in placed)
    modules = [module_of(view, purchase) for purchase in secrets.in_hand(PurchaseStatus.AVAILABLE)]
    waiting = unplaced_fortifications(view)
    no_area = not has_set_up_area(view, view.scenario)
    rules = {
        "You have no set-up area, so your fortifications wait until you have one (3.9).": waiting and no_area,
        "Only foxholes and sangars may go in an Isolated Location (3.13).": waiting
        and view.scenario > 1
        and not no_area,
        "Each leader and weapon starts with a unit of its own RG (3.10, 3.12).": any(
            purchase.group and purchase.scenario == view.scenario and purchase.arrives is not SetUp.BUY
            for purchase in arriving
        ),
        "Entering units may come on any turn from their first, or be kept (CG7, CG8).": any(
            secrets.forces.in_boxes(Box.ENTERING)
        ),
        f"A Reserve stays Cloaked. {RESERVE_ACTIVATION}": any(secrets.forces.in_boxes(Box.CLOAKED)),
        "Guns may set up hidden, and one put in a pillbox or Fortified Location never moves (CG4).": new_guns,
        "You may bore-sight as usual (CG4).": sighted and not will_attack(view),
        "Each module has a radio or a field phone, as you choose. A phone's Security Area must run to your edge "
        "through your own ground (CG5).": any(not (module.bombardment or module.naval) for module in modules),
        BOMBARDMENT: any(module.bombardment for module in modules),
    }
    return [rule for rule, applies in rules.items() if applies]


def unit_words(view: SideView, units: list[Unit]) -> str:
    return tally(_in_its_place(view, unit, view.own.catalogue.short(unit.label)) for unit in units)


def _in_its_place(view: SideView, unit: Unit, name: str) -> str:
    return f"{name} in {location}" if (location := location_of(view, unit)) else name


def _to_pull(view: SideView, purchase: Purchase) -> list[Unit]:
    return [unit for unit in view.secrets.yet_to_arrive(purchase) if unit.box not in (*LOST, Box.EXITED)]


def _pulls(view: SideView, purchase: Purchase) -> list[Pull]:
    boxes = defaultdict(list)
    for unit in _to_pull(view, purchase):
        boxes[unit.box, unit.letter].append(unit)
    name, pulls = purchase_line(view, purchase).name, []
    name += "" if purchase.scenario == view.scenario else " (held over)"
    for (box, letter), units in boxes.items():
        counters = view.counters(view.side, (unit.label for unit in units))
        names = (_in_its_place(view, unit, counter.name) for unit, counter in zip(units, counters, strict=True))
        listed = tally(names) if purchase.group else unit_words(view, units)
        flies = is_air_support(counters)
        pulls.append(
            Pull(
                purchase.label,
                name,
                listed,
                "Arrives as in E7.2; napalm as in G17.4 (CG14)." if flies else _where(view, purchase, box, letter),
            )
        )
    return pulls


def _where(view: SideView, purchase: Purchase, box: Box, letter: str) -> str:
    if box is Box.CLOAKED:
        return f"Cloaked{f' as {letter}' if letter else ''}, with one dummy, 7 or more hexes from the enemy."
    if box is Box.OFF_MAP:
        return "Held off map until a later scenario."
    if box is Box.HIP:
        return "Hidden, so keep these off the map."
    if purchase.where and purchase.scenario == view.scenario:
        return purchase.where
    if box is Box.ENTERING:
        group = view.own.group(purchase.group) if purchase.group else None
        return f"Enters: {entry_area(view, view.side, group) or 'by your board edge.'}"
    if view.scenario == 1:  # There are no survivors yet to keep away from.
        return "On map, in your set-up area."
    near = "even within two hexes of" if purchase.arrives is SetUp.NEAR else "more than two hexes from"
    return f"On map, {near} an enemy cluster."


def _battery(view: SideView, purchase: Purchase) -> Battery:
    group, module, line = view.own.group(purchase.group), module_of(view, purchase), purchase_line(view, purchase)
    if module.bombardment:
        return Battery(purchase.label, group.name, module.text, None, None, line.options)
    black, red = full_pile(view, purchase)
    notes = (
        line.ammunition,
        line.options,
        "dedicated" if module.dedicated else "",
        "naval (G14.63)" if module.naval else "",
    )
    return Battery(purchase.label, group.name, module.text, black, red, ", ".join(filter(None, notes)))


def pull_table(view: SideView, pulls: PullList) -> FormTable:
    return FormTable(
        f"Pull list for scenario {view.scenario}",
        [RG, NAME, COUNTERS, WHERE],
        [astuple(pull) for pull in pulls.groups],
        [*(f"{title}: {text}." for title, text in pulls.summaries.items()), *pulls.notes],
        checklist=True,
    )


def draw_pile_table(pulls: PullList) -> FormTable:
    return FormTable(
        "OBA draw piles",
        [RG, NAME, Column("Module"), *columns_named("black", "red", group="Chits"), Column("Notes")],
        [astuple(battery) for battery in pulls.batteries],
    )

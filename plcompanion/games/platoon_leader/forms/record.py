"""The RG Purchase Record, with the fortifications and hidden records that go with it."""

from collections import Counter as Tally

from plcompanion.asl.counters import tally
from plcompanion.asl.reader.wording import written
from plcompanion.engine.basics.immutable import immutable
from plcompanion.games.platoon_leader.shops.rg_shop import contents
from plcompanion.games.platoon_leader.state.forces import LOST, Box
from plcompanion.games.platoon_leader.state.purchases import Purchase, PurchaseStatus
from plcompanion.games.platoon_leader.tables.prices import SetUp
from plcompanion.games.platoon_leader.view.views import SideView
from plcompanion.tabletop.forms.form_table import SCENARIO, Abridgeable, FormTable, columns_named

PURCHASE_RECORD = "RG Purchase Record"
RG, NAME, CONTENTS, LEADER = columns_named("RG", "Name", "Contents", "Leader")
OPTIONS, SET_UP, CP, STATUS = columns_named("Ammo and options", "Set-up", "CP", "Status")
FORTIFICATIONS = "Fortifications"
ON_PAPER = "on paper"


@immutable
class PurchaseLine:
    scenario: int
    """0 for one bought on paper, in some earlier scenario."""
    tag: str
    group: str
    name: str
    given: bool
    set_up: SetUp
    cp: int
    """With its options, even those added later."""
    contents: str
    leader: str
    ammunition: str
    options: str
    status: PurchaseStatus
    left: str
    """The counters that it still has, as they are now."""
    lost: str


@immutable
class WorksLine:
    scenario: int
    name: str
    count: int
    fp: int
    given: bool

    @property
    def words(self) -> str:
        return f"{self.count}x {self.name} ({'given' if self.given else f'{self.fp} FP'})"


def purchase_lines(view: SideView) -> list[PurchaseLine]:
    return [
        purchase_line(view, bought)
        for bought in sorted(view.secrets.purchases.values(), key=lambda purchase: purchase.scenario)
    ]


def purchase_line(view: SideView, purchase: Purchase) -> PurchaseLine:
    group = view.own.group(purchase.group) if purchase.group else None
    counters = view.counters(view.side, purchase.counters)
    units = view.secrets.forces.of_purchase(purchase.id)
    return PurchaseLine(
        purchase.scenario,
        purchase.label,
        purchase.group,
        group.name if group else "Loose counters",
        purchase.given,
        purchase.set_up,
        purchase.total_price,
        written(view.own.catalogue, purchase.counters)
        if group is None
        else tally(counter.name for counter in counters) or contents(group),
        view.own.catalogue[purchase.leader].name if purchase.leader else "",
        purchase.ammunition.capitalize() if purchase.ammunition else "",
        tally(extra.option for extra in purchase.extras),
        _status(view, purchase),
        written(view.own.catalogue, (unit.label for unit in units if unit.box not in LOST)),
        written(view.own.catalogue, (unit.label for unit in units if unit.box in LOST)),
    )


def _status(view: SideView, purchase: Purchase) -> PurchaseStatus:
    """No sitting follows the last battle to ask what entered, so all that was not held off map is taken to have."""
    gone = all(unit.box in LOST for unit in view.secrets.forces.of_purchase(purchase.id))
    if purchase.counters and gone and purchase.status in (PurchaseStatus.WAITING, PurchaseStatus.IN_PLAY):
        return PurchaseStatus.NONE_LEFT
    if purchase.fired:
        return PurchaseStatus.USED
    if view.public.over and purchase.status is PurchaseStatus.WAITING and purchase.scenario <= view.public.began:
        held = any(unit.box is Box.OFF_MAP for unit in view.secrets.forces.of_purchase(purchase.id))
        return PurchaseStatus.WAITING if held else PurchaseStatus.IN_PLAY
    return purchase.status


def works_lines(view: SideView) -> list[WorksLine]:
    return [
        WorksLine(scenario, built.name, count, built.price * count, not built.item)
        for scenario, works in sorted(view.secrets.fortifications.items())
        for built, count in Tally(works).items()
    ]


def set_up_words(set_up: SetUp) -> str:
    return "" if set_up is SetUp.BUY else set_up.wording


def purchase_table(view: SideView) -> FormTable:
    rows = [
        (
            line.scenario or ON_PAPER,
            line.tag,
            line.name,
            line.contents,
            Abridgeable(line.leader, line.leader.replace("armor leader", "armor")),
            ", ".join(filter(None, (line.ammunition, line.options))),
            "given" if line.given else set_up_words(line.set_up),
            line.cp,
            _status_words(line),
        )
        for line in purchase_lines(view)
    ]
    return FormTable(PURCHASE_RECORD, [SCENARIO, RG, NAME, CONTENTS, LEADER, OPTIONS, SET_UP, CP, STATUS], rows)


def _status_words(line: PurchaseLine) -> str:
    if line.lost and line.left:
        return Abridgeable(f"{line.left} left; lost {line.lost}", "part lost")
    return str(line.status)


def fortification_table(view: SideView) -> FormTable:
    return FormTable(
        FORTIFICATIONS,
        [SCENARIO, *columns_named("FP", "Count", "Fortification")],
        [(line.scenario, line.fp, line.count, line.name) for line in works_lines(view)],
    )


def hidden_table(view: SideView) -> FormTable:
    return FormTable(
        "Hidden records",
        columns_named("No.", "Kind", "What", "Where", "Written", "Revealed"),
        [
            (
                *(record.number, record.kind_name, record.what, record.where),
                f"during scenario {record.changed_in_play}" if record.changed_in_play else "before play",
                "yes" if record.revealed else "no",
            )
            for record in view.secrets.hidden.values()
        ],
    )

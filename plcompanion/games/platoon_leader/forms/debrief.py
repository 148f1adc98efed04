"""The look back at a finished campaign, as the screen and the page both tell it."""

from collections import Counter as Tally
from collections.abc import Callable, Sequence
from itertools import zip_longest

from plcompanion.asl.counters import tally
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.games.platoon_leader.forms.luck import Luck, luck, luck_table
from plcompanion.games.platoon_leader.forms.record import purchase_line, set_up_words
from plcompanion.games.platoon_leader.forms.roster import CVP_SUFFERED, SideRow, roster
from plcompanion.games.platoon_leader.sittings.amendments import campaign_amendments
from plcompanion.games.platoon_leader.state.purchases import Purchase
from plcompanion.games.platoon_leader.view.views import SideView, View
from plcompanion.tabletop.forms.amendments import amendments_table
from plcompanion.tabletop.forms.form_table import SCENARIO, Cell, Column, FormTable
from plcompanion.tabletop.forms.notes import notes_table

DEBRIEF = "Debrief"
DICE_TITLE = "The dice"
DICE_NOTE = "These are the rolls on record, before any DRM. Low is lucky."
NO_AMENDMENTS = "None."
_SEALED = "sealed"


@immutable
class DiceRecord:
    side: Side
    luck: Luck
    form: FormTable


@immutable
class Debrief:
    result: str
    left_out: list[str]
    """A sentence for each side whose records the reader may not see."""
    purchases: FormTable
    trends: list[FormTable]
    """Each has one figure by scenario, in a column for each side or nationality."""
    dice: list[DiceRecord]
    amendments: FormTable
    notes: FormTable


def debrief(view: View, records: Sequence[SideView]) -> Debrief:
    """`records` are the sides that the reader may see. Nothing secret is taken from `view`."""
    seen = {record.side: record for record in records}
    return Debrief(
        f"{view.card.title} was {view.moment} {view.public.ending}.",
        [
            f"The {view.name(side)} side has not opened its records, so its private entries are left out."
            for side in SIDES
            if side not in seen
        ],
        _purchases(view, seen),
        _trends(view, seen),
        [
            DiceRecord(side, rolls, luck_table(view.name(side), rolls))
            for side in SIDES
            for rolls in luck(view, side, records)
        ],
        amendments_table(view, campaign_amendments(view, records)),
        notes_table(view, records),
    )


def _purchases(view: View, seen: dict[Side, SideView]) -> FormTable:
    """A row for each thing bought. A scenario's first row has all the CP that were spent on it."""
    rows: list[tuple[Cell, ...]] = []
    for scenario in range(1, view.scenario + 1):
        cells: list[Sequence[Cell]] = []
        for own in map(seen.get, SIDES):
            cells += [_bought(own, scenario), [own.secrets.cp.spent[scenario]]] if own else [[_SEALED], []]
        rows += [(scenario, *row) for row in zip_longest(*cells)]
    columns = (Column(name, view.name(side), side) for side in SIDES for name in ("Bought", "CP"))
    note = "CP are the side's total for the scenario."
    return FormTable("Purchases, side by side", [SCENARIO, *columns], rows, [note])


def _bought(view: SideView, scenario: int) -> list[str]:
    def options(purchase: Purchase) -> list[str]:
        return sorted(extra.option for extra in purchase.extras if extra.scenario == scenario)

    def described(purchase: Purchase) -> str:
        details = ", ".join(filter(None, (set_up_words(purchase.set_up), tally(options(purchase)))))
        return f"{purchase.group} {purchase_line(view, purchase).name}" + (f" ({details})" if details else "")

    bought = view.secrets.bought_for(scenario)
    # An option for a module that was given or kept costs CP too.
    others = (
        purchase for purchase in view.secrets.purchases.values() if purchase.given or purchase.scenario != scenario
    )
    added = (f"{option} for {purchase.group}" for purchase in others for option in options(purchase))
    counts = Tally([*sorted(map(described, bought)), *added])
    return [tally([item] * count) for item, count in counts.items()] or ["Nothing"]


def _trends(view: View, seen: dict[Side, SideView]) -> list[FormTable]:
    rows = roster(view, seen.values())[: view.scenario]
    sides = {side: Column(view.name(side), side=side) for side in SIDES}

    def trend(title: str, series: dict[Column, list[Cell]]) -> FormTable:
        scenarios = [row.scenario for row in rows]
        return FormTable(title, [SCENARIO, *series], list(zip(scenarios, *series.values(), strict=True)))

    def by_side(figure: Callable[[SideRow], Cell], *, secret: bool = False) -> dict[Column, list[Cell]]:
        return {
            column: [_SEALED if secret and side not in seen else figure(row.sides[side]) for row in rows]
            for side, column in sides.items()
        }

    elr: dict[Column, list[Cell]] = {
        Column(nationality, side=side): [(row.sides[side].elr or {}).get(nationality) for row in rows]
        for side in SIDES
        for nationality in view.card.sides[side].elr
    }
    return [
        trend("CP received", by_side(lambda row: row.cp.received if row.cp else None, secret=True)),
        trend("CP spent", by_side(lambda row: row.cp.spent if row.cp else None, secret=True)),
        trend(CVP_SUFFERED, by_side(lambda row: row.suffered)),
        trend("ELR", elr),
    ]

"""The CG Roster, and a side's CP and FP: one row for each scenario."""

from collections.abc import Iterable, Mapping
from dataclasses import astuple, fields

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.games.platoon_leader.state.purchases import Purse
from plcompanion.games.platoon_leader.state.scenario import Condition
from plcompanion.games.platoon_leader.state.sittings import SCENARIO_TYPES, elr_words
from plcompanion.games.platoon_leader.view.views import SideView, View
from plcompanion.tabletop.forms.form_table import SCENARIO, Abridgeable, Cell, Column, FormTable, columns_named

CVP_SUFFERED, CVP_AMASSED = Abridgeable("CVP suffered", "CVP"), "CVP amassed"
WINNER = Column("Winner")
_ON_PAPER = "On paper"


@immutable
class Account:
    carried: int
    received: int
    spent: int
    left: int


@immutable
class SideRow:
    """Each figure is None until it is known, or if the viewer may not see it."""

    elr: dict[str, int] | None
    san: int | None
    suffered: int | None
    amassed: int | None
    tvp: int | None
    tvp_total: int | None
    """With all the earlier scenarios' (1.2)."""
    amendments: int | None
    cp: Account | None
    fp: Account | None


@immutable
class RosterRow:
    scenario: int
    label: str
    conditions: dict[Condition, str]
    type: str
    winner: Side | None
    judged: bool
    sides: dict[Side, SideRow]

    @property
    def weather(self) -> str:
        return ", ".join(self.conditions[name] for name in (Condition.WEATHER, Condition.EC) if name in self.conditions)

    @property
    def caption(self) -> str:
        return ". ".join(filter(None, (self.label, self.type, conditions_text(self.conditions))))


def conditions_text(conditions: Mapping[Condition, str]) -> str:
    """Weather and wind need no label."""
    return ", ".join(
        f"{value}" if name in (Condition.WEATHER, Condition.WIND) else f"{name} {value}"
        for name, value in conditions.items()
    )


def roster(view: View, records: Iterable[SideView] = ()) -> list[RosterRow]:
    """`records` are the sides whose purses the viewer may see."""
    total = len(view.card.scenarios)
    accounts = {
        record.side: (
            _accounts(record.secrets.cp, total),
            _accounts(record.secrets.fp, total),
            max(record.secrets.cp.received, default=0),
        )
        for record in records
    }
    rows = []
    for scenario, printed in enumerate(view.card.scenarios, start=1):
        record, sides = view.public.records[scenario], {}
        fought = scenario <= view.public.ended and (
            not record.on_paper or any(record.suffered.values()) or record.judged
        )
        for side in SIDES:
            announced = record.announcements.get(side)
            cp, fp, last = accounts.get(side, ([], [], 0))
            sides[side] = SideRow(
                announced.elr if announced else None,
                announced.san if announced else None,
                record.suffered[side] if fought else None,
                record.amassed(side) if fought else None,
                record.tvp[side] if fought and view.card.victory.tvp else None,
                _tvp_total(view, side, scenario) if fought and view.card.victory.tvp else None,
                announced.amendments if announced else None,
                cp[scenario - 1] if scenario <= last else None,
                fp[scenario - 1] if scenario <= last else None,
            )
        kind = SCENARIO_TYPES[record.attack] if record.attack else _ON_PAPER if record.on_paper else ""
        rows.append(
            RosterRow(scenario, printed.label, dict(record.conditions), kind, record.winner, record.judged, sides)
        )
    return rows


def roster_table(view: View) -> FormTable:
    """It is public, whoever's view it is made from."""
    names = ["ELR", "SAN", CVP_SUFFERED, CVP_AMASSED]
    if view.card.victory.tvp:
        names += ["TVP", Abridgeable("TVP total", "Total")]

    def cells(row: RosterRow) -> list[Cell]:
        date = Abridgeable(row.label, row.label.removesuffix(f" {view.card.row(row.scenario).date.year}"))
        kind = Abridgeable(row.type, "Paper" if row.type == _ON_PAPER else row.type.partition(" ")[0])
        figures = (cell for side in SIDES for cell in _side_cells(row.sides[side])[: len(names)])
        winner = view.name(row.winner) if row.winner else "Nobody" if row.judged else ""
        return [row.scenario, date, row.weather, kind, *figures, winner]

    by_side = (column for side in SIDES for column in columns_named(*names, group=view.name(side), side=side))
    columns = [SCENARIO, *columns_named("Date", "Weather", "Type"), *by_side, WINNER]
    return FormTable("CG Roster", columns, [cells(row) for row in roster(view)])


def _side_cells(row: SideRow) -> list[Cell]:
    levels = row.elr or {}
    elr: Cell = next(iter(levels.values()), None)
    if len(levels) > 1:
        elr = Abridgeable(elr_words(levels), "/".join(map(str, levels.values())))
    return [elr, row.san, row.suffered, row.amassed, row.tvp, row.tvp_total]


def purse_table(view: SideView) -> FormTable:
    names = [field.name for field in fields(Account)]
    own = ((row.scenario, row.sides[view.side]) for row in roster(view, [view]))
    return FormTable(
        "CP and FP",
        [SCENARIO, *columns_named(*names, group="CP"), *columns_named(*names, group="FP")],
        [(scenario, *astuple(row.cp), *astuple(row.fp)) for scenario, row in own if row.cp and row.fp],
    )


def _tvp_total(view: View, side: Side, scenario: int) -> int:
    return sum(view.public.records[fought].tvp[side] for fought in range(1, scenario + 1))


def _accounts(purse: Purse, scenarios: int) -> list[Account]:
    accounts, left = [], 0
    for scenario in range(1, scenarios + 1):
        carried, left = left, left + purse.received[scenario] - purse.spent[scenario]
        accounts.append(Account(carried, purse.received[scenario], purse.spent[scenario], left))
    return accounts

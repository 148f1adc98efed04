"""The CG Roster: one row for each scenario."""

from collections.abc import Iterable
from dataclasses import dataclass

from plcompanion.engine.sides import SIDES, Side
from plcompanion.platoon_leader.buying.state import Purse
from plcompanion.platoon_leader.sittings.state import SCENARIO_TYPES
from plcompanion.platoon_leader.view import SideView, View


@dataclass(frozen=True)
class Account:
    carried: int
    received: int
    spent: int
    left: int


@dataclass(frozen=True)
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


@dataclass(frozen=True)
class RosterRow:
    scenario: int
    label: str
    conditions: dict[str, str]
    type: str
    winner: Side | None
    judged: bool
    sides: dict[Side, SideRow]

    @property
    def weather(self) -> str:
        return ", ".join(self.conditions[name] for name in ("Weather", "EC") if name in self.conditions)


def roster(view: View, records: Iterable[SideView] = ()) -> list[RosterRow]:
    """`records` are the sides whose purses the viewer may see."""
    total = len(view.card.scenarios)
    accounts = {
        each.side: (
            _accounts(each.secrets.cp, total),
            _accounts(each.secrets.fp, total),
            max(each.secrets.cp.received, default=0),
        )
        for each in records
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
        kind = SCENARIO_TYPES[record.attack] if record.attack else "On paper" if record.on_paper else ""
        rows.append(
            RosterRow(scenario, printed.label, dict(record.conditions), kind, record.winner, record.judged, sides)
        )
    return rows


def _tvp_total(view: View, side: Side, scenario: int) -> int:
    return sum(view.public.records[each].tvp[side] for each in range(1, scenario + 1))


def _accounts(purse: Purse, scenarios: int) -> list[Account]:
    accounts, left = [], 0
    for scenario in range(1, scenarios + 1):
        carried, left = left, left + purse.received[scenario] - purse.spent[scenario]
        accounts.append(Account(carried, purse.received[scenario], purse.spent[scenario], left))
    return accounts

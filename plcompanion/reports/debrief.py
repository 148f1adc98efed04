"""The page's look back at a finished campaign."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from plcompanion.asl.counters import tally
from plcompanion.engine.sides import SIDES, Side
from plcompanion.platoon_leader.forms.debrief import luck
from plcompanion.platoon_leader.forms.record import purchase_lines
from plcompanion.platoon_leader.forms.roster import roster
from plcompanion.platoon_leader.view import SideView, View
from plcompanion.reports.charts import Series, dice_chart, line_chart
from plcompanion.reports.grid import grid
from plcompanion.reports.markup import Markup, tag
from plcompanion.reports.sheets import Cell, Column, Sheet, amendments_sheet, set_up_words


def debrief(view: View, records: Sequence[SideView]) -> Iterator[Markup]:
    seen = {record.side for record in records}
    for side in SIDES:
        if side not in seen:
            sealed = f"The {view.name(side)} side has not opened its records, so its private entries are left out."
            yield tag("p", sealed, class_="note")
    yield tag("div", _trends(view, records), class_="charts")
    if records:
        yield tag("h3", "Purchases, side by side")
        yield grid(_purchases(view, records))
    if dice := [dice_chart(side, view.name(side), each) for side in SIDES for each in luck(view, side, records)]:
        note = "Bars count the rolls on record, before any DRM; the line is what fair dice give. Low is lucky."
        yield tag(
            "div",
            tag("h3", "The dice"),
            tag("p", note, class_="note"),
            tag("div", dice, class_="charts"),
            class_="whole",
        )
    amendments = amendments_sheet(view, records)
    yield tag("h3", amendments.title)
    yield grid(amendments) if amendments.rows else tag("p", "None.", class_="note")


def _trends(view: View, records: Sequence[SideView]) -> Iterator[Markup]:
    charts: dict[str, defaultdict[tuple[Side, str], dict[int, int]]] = {
        title: defaultdict(dict) for title in ("CP received", "CVP suffered", "ELR")
    }
    cp, cvp, elr = charts.values()
    for side in SIDES:
        for row in roster(view, records)[: view.scenario]:
            figures = row.sides[side]
            if figures.cp:
                cp[side, view.name(side)][row.scenario] = figures.cp.received
            if figures.suffered is not None:
                cvp[side, view.name(side)][row.scenario] = figures.suffered
            for nationality, level in (figures.elr or {}).items():
                elr[side, nationality][row.scenario] = level
    for title, lines in charts.items():
        if lines:
            series = [Series(side, name, values) for (side, name), values in lines.items()]
            yield line_chart(f"{title}, by scenario", view.scenario, series)


def _purchases(view: View, records: Sequence[SideView]) -> Sheet:
    rows: dict[int, list[Cell]] = {scenario: [scenario] for scenario in range(1, view.scenario + 1)}
    for record in records:
        bought = defaultdict(list)
        for line in purchase_lines(record):
            if not line.given:
                how = set_up_words(line)
                bought[line.scenario].append(f"{line.name} ({how})" if how else line.name)
        for scenario, row in rows.items():
            row += [tally(bought[scenario]) or "Nothing", record.secrets.cp.spent[scenario]]
    columns = (Column(name, record.own.name, record.side) for record in records for name in ("Bought", "CP"))
    return Sheet("Purchases", [Column("Scenario"), *columns], list(rows.values()))

"""The printed forms as plain tables, which the page and the spreadsheet both draw."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass

from plcompanion.engine.journal import PUBLIC
from plcompanion.engine.sides import SIDES, Side
from plcompanion.platoon_leader.buying.prices import SetUp
from plcompanion.platoon_leader.forms.debrief import all_amendments
from plcompanion.platoon_leader.forms.log import log_lines
from plcompanion.platoon_leader.forms.pull_list import pull_list, set_up_sheet
from plcompanion.platoon_leader.forms.record import PurchaseLine, purchase_lines, works_lines
from plcompanion.platoon_leader.forms.roster import RosterRow, SideRow, roster
from plcompanion.platoon_leader.sittings.state import elr_words
from plcompanion.platoon_leader.view import SideView, View

Cell = str | int | None


@dataclass(frozen=True)
class Column:
    name: str
    group: str = ""
    """A heading shared with its neighbours."""
    side: Side | None = None


@dataclass(frozen=True)
class Sheet:
    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    notes: Sequence[str] = ()
    checklist: bool = False
    """Its rows are to be ticked off, gathered under their last cell."""


def _columns(*names: str, group: str = "", side: Side | None = None) -> list[Column]:
    return [Column(name, group, side) for name in names]


def roster_sheet(view: View) -> Sheet:
    figures = ("ELR", "SAN", "CVP suffered", "CVP amassed", *(["TVP", "TVP total"] if view.card.victory.tvp else []))

    def side_cells(row: SideRow) -> Sequence[Cell]:
        levels = row.elr or {}
        elr: Cell = elr_words(levels) if len(levels) > 1 else next(iter(levels.values()), None)
        return (elr, row.san, row.suffered, row.amassed, row.tvp, row.tvp_total)[: len(figures)]

    def winner(row: RosterRow) -> str:
        if row.winner:
            return view.name(row.winner)
        return "Nobody" if row.judged else ""

    return Sheet(
        "CG Roster",
        [
            *_columns("Scenario", "Date", "Weather", "Type"),
            *(column for side in SIDES for column in _columns(*figures, group=view.name(side), side=side)),
            Column("Winner"),
        ],
        [
            (
                *(row.scenario, row.label, row.weather, row.type),
                *(cell for side in SIDES for cell in side_cells(row.sides[side])),
                winner(row),
            )
            for row in roster(view)
        ],
    )


def side_sheets(record: SideView) -> list[Sheet]:
    """One side's forms, without those that have nothing on them."""
    sheets = [
        _purse(record),
        _purchases(record),
        _fortifications(record),
        *_pulls(record),
        _positions(record),
        _hidden(record),
    ]
    return [sheet for sheet in sheets if sheet.rows or sheet.notes]


def _purse(record: SideView) -> Sheet:
    figures = ("carried", "received", "spent", "left")
    sides = ((row.scenario, row.sides[record.side]) for row in roster(record, [record]))
    return Sheet(
        "CP and FP",
        [Column("Scenario"), *_columns(*figures, group="CP"), *_columns(*figures, group="FP")],
        [(scenario, *astuple(row.cp), *astuple(row.fp)) for scenario, row in sides if row.cp and row.fp],
    )


def set_up_words(line: PurchaseLine) -> str:
    if line.given:
        return "given"
    return "" if line.set_up is SetUp.BUY else line.set_up.wording


def _purchases(record: SideView) -> Sheet:
    return Sheet(
        "RG Purchase Record",
        _columns("Scenario", "RG", "Name", "Contents", "Leader", "Ammo and options", "Set-up", "CP", "Status"),
        [
            (
                *(line.scenario or "on paper", line.tag, line.name, line.contents, line.leader),
                ", ".join(filter(None, (line.ammunition, line.options))),
                *(set_up_words(line), line.cp, str(line.status)),
            )
            for line in purchase_lines(record)
        ],
    )


def _fortifications(record: SideView) -> Sheet:
    return Sheet(
        "Fortifications",
        _columns("Scenario", "FP", "Count", "Fortification"),
        [(line.scenario, line.fp, line.count, line.name) for line in works_lines(record)],
    )


def _pulls(record: SideView) -> list[Sheet]:
    if record.public.over:
        return []
    pulls = pull_list(record)
    fortifications = [f"Fortifications: {pulls.fortifications}."] if pulls.fortifications else []
    return [
        Sheet(
            f"Pull list for scenario {record.scenario}",
            _columns("RG", "Name", "Counters", "Where"),
            [(pull.tag, pull.name, pull.counters, pull.where) for pull in pulls.groups],
            [*fortifications, *pulls.notes],
            checklist=True,
        ),
        Sheet(
            "OBA draw piles",
            [*_columns("RG", "Name", "Module"), *_columns("black", "red", group="Chits"), Column("Notes")],
            [(each.tag, each.name, each.text, each.black, each.red, each.notes) for each in pulls.batteries],
        ),
    ]


def _positions(record: SideView) -> Sheet:
    return Sheet("Set-up sheet", _columns("Hex", "Counters"), set_up_sheet(record))


def _hidden(record: SideView) -> Sheet:
    return Sheet(
        "Hidden records",
        _columns("No.", "Kind", "What", "Where", "Written", "Revealed"),
        [
            (
                *(each.number, each.kind, each.what, each.where),
                f"during scenario {each.changed_in_play}" if each.changed_in_play else "before play",
                "yes" if each.revealed else "no",
            )
            for each in record.secrets.hidden.values()
        ],
    )


def amendments_sheet(view: View, records: Iterable[SideView]) -> Sheet:
    return Sheet(
        "Amendments",
        _columns("Scenario", "By", "What"),
        [
            (each.scenario, view.name(each.side) if each.side else "The table", each.text)
            for each in all_amendments(view, records)
        ],
    )


def log_sheet(view: View, records: Iterable[SideView]) -> Sheet:
    return Sheet(
        "Log",
        _columns("Scenario", "Step", "Seen by", "Entry"),
        [
            (line.scenario, line.step, "Both" if line.audience == PUBLIC else view.name(Side(line.audience)), line.text)
            for line in log_lines(view, records)
        ],
    )

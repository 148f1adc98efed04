"""The RG Purchase Record."""

from itertools import groupby

from plcompanion.engine.sides import SIDES
from plcompanion.platoon_leader.buying.prices import SetUp
from plcompanion.platoon_leader.buying.rg_shop import contents
from plcompanion.platoon_leader.forces.facts import hidden_words
from plcompanion.platoon_leader.forms.record import PurchaseLine, purchase_lines, works_lines
from plcompanion.platoon_leader.view import SideView, View
from plcompanion.ui.kit.reading_panel import ReadingPanel
from plcompanion.ui.kit.rows import BLANK, Columns, Span, TextRow, bullets, heading, paragraph, prose, row
from plcompanion.ui.tabs.tab import Tab


class PurchasesTab(Tab):
    """Every RG that you have bought or been given, newest scenario first, with its leader, weapons, ammunition and
    status; then your fortifications and hidden records. You buy at step 3.8 of your sitting.

    The table sees only what the card offers each side.
    """

    key = "p"

    def load(self) -> None:
        records = self.campaign.records
        self.panel = PurchaseRecord(*records) if records else PriceList(self.campaign.public_view)


class PurchaseRecord(ReadingPanel):
    title = "RG Purchase Record"

    def __init__(self, *views: SideView) -> None:
        self._views = views
        if len(views) == 1:
            self.subtitle = f"{views[0].secrets.cp.left} CP, {views[0].secrets.fp.left} FP left"

    def rows(self, width: int) -> list[TextRow]:
        return [each for view in self._views for each in self._record(view, width)]

    def _record(self, view: SideView, width: int) -> list[TextRow]:
        lines, works = purchase_lines(view), works_lines(view)
        if not lines:
            return prose(f"The {view.own.name} side has bought nothing yet. RGs are bought at step 3.8.", width, "dim")
        headings = ("RG", "", "Set-up", "CP", "Leader, ammo", "Status")
        columns = Columns([headings, *map(_cells, lines)], width, right=(3,))
        bought = {scenario: list(group) for scenario, group in groupby(lines, lambda line: line.scenario)}
        built = {scenario: list(group) for scenario, group in groupby(works, lambda line: line.scenario)}
        rows = [row(*columns.spans(headings, "dim"))]
        indent = Span(" " * (columns.widths[0] + 2))
        for scenario in sorted(bought | built, reverse=True):
            title = f"{view.own.name}, scenario {scenario}" if scenario else f"{view.own.name}, on paper"
            rows.append(heading(title, width, f"{view.side} bold"))
            for line in bought.get(scenario, ()):
                rows.append(row(*columns.spans(_cells(line), ("accent", "bold", "", "", "bold", "dim"))))
                rows += paragraph(", ".join(filter(None, (line.contents, line.options))), width, "dim", indent)
            listed = (
                f"{each.count}x {each.name} ({'given' if each.given else f'{each.fp} FP'})"
                for each in built.get(scenario, ())
            )
            rows += [*paragraph("; ".join(listed), width, "", Span("FP".ljust(len(indent.text)), "accent")), BLANK]
        if view.secrets.hidden:
            rows.append(heading("Hidden records", width, f"{view.side} bold"))
            hidden = (hidden_words(each.kind, each.what, each.where) for each in view.secrets.hidden.values())
            rows += bullets(hidden, width)
        return [*rows, BLANK]


def _cells(line: PurchaseLine) -> tuple[str, ...]:
    set_up = "" if line.set_up is SetUp.BUY else line.set_up.wording
    leader = line.leader.replace("armor leader", "armor") or line.ammunition
    return line.tag, line.name, set_up, "" if line.given else str(line.cp), leader, line.status


class PriceList(ReadingPanel):
    title = "RG Purchase Record"

    def __init__(self, view: View) -> None:
        self._view = view

    def rows(self, width: int) -> list[TextRow]:
        rows = prose("Purchases are secret: press k to unlock your own. This is what the card offers.", width, "accent")
        headings = ("RG", "", "CP", "Scen", "CG", "Contents")
        for side in SIDES:
            card = self._view.card.sides[side]
            cells = [
                (each.id, each.name, str(each.cost), str(each.scenario_max), str(each.cg_max), contents(each))
                for each in card.groups
            ]
            columns = Columns([headings, *cells], width, right=(2, 3, 4))
            rows += [heading(card.name, width, f"{side} bold"), row(*columns.spans(headings, "dim"))]
            rows += [*(row(*columns.spans(each, ("accent", "", "bold", "", "", "dim"))) for each in cells), BLANK]
        return rows

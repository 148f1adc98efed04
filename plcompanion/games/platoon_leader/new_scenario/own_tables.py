"""Typing in an ASL table that the app does not hold, and mending it later."""

from plcompanion.asl.months import ALL_YEAR, MONTHS, month_words, read_months
from plcompanion.asl.own_tables import ROWS_EXAMPLE, OwnTable, drm_words, read_drm, read_rows, rows_words
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.questions.forms import BadField, Field, Form, Typing, Values, pick
from plcompanion.engine.steps.step import Part, Script
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import View
from plcompanion.tabletop.own_figures.facts import TableTyped

_DICE = {"dr, one die": 1, "DR, two dice": 2}
_LONGEST_TABLE = 1000


def type_table(view: View, rule: str, dice: int, *, seasonal: bool) -> Part[None]:
    """For this scenario's month. Another column of the same table is offered to start from."""
    month = view.row.date.month
    other = next((table for table in reversed(view.public.own_tables) if table.rule == rule), None)
    draft = OwnTable(
        rule, (month,) if seasonal else ALL_YEAR, other.dice if other else dice, other.rows if other else ()
    )
    yield from _ask_table(draft, month)


@step("retype-table", "Your own table", on_demand=True, applies=lambda view: bool(view.public.own_tables))
def retype_table(view: View, subject: str = "") -> Script:
    """Mends a table that you typed in. Rolls already made on it stand."""
    yield from _ask_table(view.public.own_tables[int(subject or -1)], None)
    return ""


def _ask_table(draft: OwnTable, month: int | None) -> Part[None]:
    def months(text: str) -> tuple[int, ...]:
        named = read_months(text)
        if month and month not in named:
            raise BadInput(f"This scenario is in {MONTHS[month - 1]}: type the column that holds it.")
        return named

    def table_of(values: Values) -> OwnTable | None:
        if not values["rows"]:
            return None
        try:
            rows = read_rows(values["rows"], values["dice"])
        except BadInput as error:
            raise BadField("rows", str(error)) from None
        return OwnTable(draft.rule, values["months"], values["dice"], rows, values["drm"])

    def preview(values: Values) -> str:
        table = table_of(values)
        return f"{table.name}: {'; '.join(rows_words(table))}." if table else ""

    fields = (
        pick("dice", "Roll", _DICE, draft.dice),
        Field(
            "rows",
            "Rows",
            typing=Typing.LIST,
            default=", ".join(rows_words(draft)),
            hint=f"Each Final roll and its result, like {ROWS_EXAMPLE}. Empty goes back.",
            longest=_LONGEST_TABLE,
        ),
        Field(
            "months", "Months", months, default=month_words(draft.months), hint="Of this column: Dec-Mar, or all year."
        ),
        Field("drm", "DRM", read_drm, default=drm_words(draft), hint="One figure, or by month: Jan +1, Mar-Nov -1."),
    )
    text = f"Copy {draft.rule} from your rulebook. It is kept in this campaign, and for your later ones."
    if table := table_of((yield Form(f"{draft.rule} table", text, fields, "Keep", preview))):
        yield TableTyped(table)

"""The form on which figures are corrected, with a reason for the log."""

from collections.abc import Callable, Sequence
from typing import Any

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.text import capitalised
from plcompanion.engine.journal.common_facts import Amended
from plcompanion.engine.questions.forms import BadField, Field, Form, Values, pick, reason
from plcompanion.engine.steps.step import Part
from plcompanion.tabletop.card.document import LONGEST_TEXT
from plcompanion.tabletop.card.figures import Certainty, Figure
from plcompanion.tabletop.card.problems import CardError
from plcompanion.tabletop.state.facts import CardCorrected
from plcompanion.tabletop.state.view import AnyGameView


def ask_corrections(
    text: str, fields: list[Field], where: str = "", check: Callable[[Values], object] = lambda values: None
) -> Part[tuple[Values, set[str]]]:
    """Returns every value, and the keys of those that changed."""

    def changes(values: Values) -> list[Field]:
        return [field for field in fields if values[field.key] != field.read(field.default)]

    def preview(values: Values) -> str:
        if not changes(values):
            raise BadInput("Nothing has been changed. Esc closes this form.")
        check(values)
        return ""

    def shown(field: Field, value: object) -> object:
        return next((option for option in field.options if field.read(option) == value), value)

    values = yield Form("figures", text, (*fields, reason()), "Correct", preview)
    for field in changes(values):
        what = f"Corrected {field.label}{where}: {field.default} → {shown(field, values[field.key])}."
        yield Amended(what, values["reason"])
    return values, {field.key for field in changes(values)}


def winner_field(view: AnyGameView, key: str, label: str, winner: Side | None) -> Field:
    return pick(key, label, {"nobody": None} | {view.name(side): side for side in SIDES}, winner)


def correct_figures_of_card(
    view: AnyGameView, figures: Sequence[Figure], text: str, check: Callable[[Any], None]
) -> Part[None]:
    """`check` is given the card as it would then be, and may raise BadInput."""

    def changes(values: Values) -> dict[str, str]:
        texts = {figure.path: " ".join(values[figure.path].split()) for figure in figures}
        return {figure.path: texts[figure.path] for figure in figures if texts[figure.path] != figure.text}

    fields = [
        Field(figure.path, figure.label, default=figure.text, longest=LONGEST_TEXT, hint=_doubt(figure))
        for figure in figures
    ]
    values, _ = yield from ask_corrections(
        text, fields, " on the card", lambda values: check(card_with(view, changes(values)))
    )
    yield CardCorrected(changes(values))


def card_with(view: AnyGameView, changes: dict[str, str]) -> Any:
    try:
        card = view.card.source.card(view.public.card_changes | changes)
    except CardError as error:
        problem = error.problems[0]
        raise BadField(
            problem.path if problem.path in changes else min(changes), capitalised(problem.message)
        ) from None
    view.agreement.check(card)
    return card


def _doubt(figure: Figure) -> str:
    return f"Doubtful: {figure.note.rstrip('.')}." if figure.status is Certainty.DOUBTFUL else ""

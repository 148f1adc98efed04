"""A roll's DRM and odds, as rows."""

from typing import Any

from rich.cells import cell_len

from plcompanion.engine.basics.odds import Odds, odds
from plcompanion.engine.questions.rolls import Roll, Throw
from plcompanion.ui.kit.rows import Span, TextRow, fit, paragraph, row

_BAR = 14
_DICE = "dice"


def drm_rows(roll: Roll[Any], throw: Throw, width: int) -> list[TextRow]:
    listed = [(modifier, modifier in throw.struck, modifier.reason) for modifier in roll.modifiers]
    listed += [(modifier, False, f"agreed: {modifier.reason}") for modifier in throw.agreed]
    rows = []
    for modifier, struck, reason in listed:
        lead = Span(f"{modifier.value:+4d}  ", "dim" if struck else "bold")
        rows += paragraph(f"struck: {reason}" if struck else reason, width, "dim" if struck else "", lead)
    if len(listed) != 1:
        drm = throw.drm(roll)
        rows.append(row(Span(f"{drm:+4d}  " if drm else "   0  ", "bold"), Span("net" if listed else "no DRM", "dim")))
    return rows


def odds_rows(roll: Roll[Any], drm: int, hit: str, width: int) -> list[TextRow]:
    """The chance of each outcome, across the pane if they fit and down it if not. `hit` is marked."""
    outcomes = odds(roll.table, drm, roll.reading)
    if all(outcome.outcome == outcome.totals_text(drm) for outcome in outcomes):
        return []  # The result is the roll itself.
    units = {outcome.outcome.partition(" ")[2] if outcome.outcome[0].isdigit() else "" for outcome in outcomes}
    unit = units.pop() if len(units) == 1 else ""
    cells = [
        (outcome.outcome.removesuffix(unit).strip(), outcome.totals_text(), _percent(outcome), outcome.outcome == hit)
        for outcome in outcomes
    ]
    widths = [max(cell_len(label) + 1, len(needs), len(percent)) for label, needs, percent, _ in cells]
    spare = width - 4 - sum(widths)
    if spare >= len(cells) and len(cells) > 2:
        gap = min(spare // len(cells), 3)
        lines = [[Span(fit(text, 4, right=True), "dim")] for text in (unit, _DICE, "%")]
        for (label, needs, percent, marked), cell in zip(cells, widths, strict=True):
            texts, inks = (f"▸{label}" if marked else label, needs, percent), ("bold", "dim", "")
            for spans, text, ink in zip(lines, texts, inks, strict=True):
                spans.append(Span(fit(text, cell + gap, right=True), "accent bold" if marked else ink))
        return [row(*spans) for spans in lines]
    return _odds_down(outcomes, hit, width)


def _odds_down(outcomes: list[Odds], hit: str, width: int) -> list[TextRow]:
    needs_width = max(len(_DICE), *(len(outcome.totals_text()) for outcome in outcomes))
    label_width = min(max(cell_len(outcome.outcome) for outcome in outcomes), width - needs_width - 10)
    bar = min(_BAR, width - needs_width - label_width - 11)
    rows = [row("  ", Span(f"{fit(_DICE, needs_width, right=True)} before DRM", "dim"))]
    for outcome in outcomes:
        marked = outcome.outcome == hit
        rows.append(
            row(
                Span("▸ " if marked else "  ", "accent bold"),
                Span(fit(outcome.totals_text(), needs_width, right=True) + "  ", "accent" if marked else "dim"),
                Span(fit(outcome.outcome, label_width), "accent bold" if marked else "bold"),
                Span(f"{_percent(outcome):>4}% ", "accent" if marked else ""),
                Span("━" * round(outcome.chance * bar), "accent" if marked else "faint"),
            )
        )
    return rows


def _percent(outcome: Odds) -> str:
    return f"{float(outcome.chance * 100):.0f}"

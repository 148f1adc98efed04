"""A roll's DRM and odds, as rows."""

from fractions import Fraction
from itertools import groupby
from typing import Any

from rich.cells import cell_len

from plcompanion.engine.questions.rolls import Roll, Throw
from plcompanion.ui.kit.rows import Span, TextRow, fit, paragraph, row

_BAR = 14


def drm_rows(roll: Roll[Any], throw: Throw, width: int) -> list[TextRow]:
    listed = [(each, each in throw.struck, each.reason) for each in roll.modifiers]
    listed += [(each, False, f"agreed: {each.reason}") for each in throw.agreed]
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
    odds: dict[str, Fraction] = {}
    totals: dict[str, list[int]] = {}
    for line in roll.table.lines(drm):
        outcome = roll.reading(line.roll, drm)
        odds[outcome] = odds.get(outcome, Fraction(0)) + line.chance
        totals.setdefault(outcome, []).append(line.roll)
    if all(outcome == str(each[0] + drm) and len(each) == 1 for outcome, each in totals.items()):
        return []  # The result is the roll itself.
    units = {outcome.partition(" ")[2] if outcome[0].isdigit() else "" for outcome in odds}
    unit = units.pop() if len(units) == 1 else ""
    cells = [
        (outcome.removesuffix(unit).strip(), _totals(totals[outcome]), f"{float(chance * 100):.0f}", outcome == hit)
        for outcome, chance in odds.items()
    ]
    widths = [max(cell_len(label) + 1, len(needs), len(percent)) for label, needs, percent, _ in cells]
    spare = width - 4 - sum(widths)
    if spare >= len(cells) and len(cells) > 2:
        gap = min(spare // len(cells), 3)
        lines = [[Span(fit(text, 4, right=True), "dim")] for text in (unit, "dice", "%")]
        for (label, needs, percent, marked), cell in zip(cells, widths, strict=True):
            texts, inks = (f"▸{label}" if marked else label, needs, percent), ("bold", "dim", "")
            for spans, text, ink in zip(lines, texts, inks, strict=True):
                spans.append(Span(fit(text, cell + gap, right=True), "accent bold" if marked else ink))
        return [row(*spans) for spans in lines]
    return _odds_down([(outcome, *cell[1:]) for outcome, cell in zip(odds, cells, strict=True)], width)


def _odds_down(cells: list[tuple[str, str, str, bool]], width: int) -> list[TextRow]:
    needs_width = max(len(needs) for _, needs, _, _ in cells)
    label_width = min(max(cell_len(label) for label, *_ in cells), width - needs_width - 10)
    bar = min(_BAR, width - needs_width - label_width - 11)
    return [
        row(
            Span("▸ " if marked else "  ", "accent bold"),
            Span(fit(needs, needs_width, right=True) + "  ", "accent" if marked else "dim"),
            Span(fit(label, label_width), "accent bold" if marked else "bold"),
            Span(f"{percent:>4}% ", "accent" if marked else ""),
            Span("━" * round(int(percent) * bar / 100), "accent" if marked else "faint"),
        )
        for label, needs, percent, marked in cells
    ]


def _totals(totals: list[int]) -> str:
    """The unmodified totals that give an outcome."""
    runs = ([total for _, total in run] for _, run in groupby(enumerate(totals), lambda each: each[1] - each[0]))
    return ",".join(str(run[0]) if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs)

"""What a shop shows besides its wares: the basket, the force that it joins, and the CP to expect next time."""

from functools import cached_property

from plcompanion.engine.basics.text import counted
from plcompanion.games.platoon_leader.forms.basket import BasketLine, fortification_basket, rg_basket
from plcompanion.games.platoon_leader.forms.strength import Strength, strength
from plcompanion.games.platoon_leader.shops.forecast import CpForecast, cp_forecast
from plcompanion.games.platoon_leader.tables.prices import SetUp
from plcompanion.games.platoon_leader.view.views import SideView
from plcompanion.ui.kit.rows import BLANK, Action, Span, TextRow, fit, heading, paragraph, row, side_by_side, trimmed

_ROWS = 9
"""Always as many, so that the list above does not jump as the basket fills."""
_GAP = 3
_LOSSES = "Each 10 CVP that you suffer will give -1, and so about 1 CP more."
_UNNAMED = "Any losses given only as CVP are still in it."
_FORCE = "Force, with the new RGs"


class ShopSummary:
    def __init__(self, view: SideView, currency: str) -> None:
        self._view, self._currency = view, currency
        self._basket = rg_basket(view) if currency == "CP" else fortification_basket(view)
        self._forecast = cp_forecast(view)
        self._laid_out: tuple[int, list[TextRow]] | None = None

    @property
    def outlook(self) -> str:
        """The forecast in a few words."""
        forecast = self._forecast
        if forecast is None:
            return "this is the last scenario"
        amount = f"expect about {forecast.total}" if forecast.roll else str(forecast.total)
        return f"{'if kept, ' if forecast.kept else ''}{amount} CP next time"

    def basket_row(self, width: int, show_all: Action) -> TextRow:
        """For a terminal with no room for the columns."""
        items = ", ".join(_item_words(line, short=True) for line in self._basket) or "empty"
        title, key, purpose = f"{self._basket_title}: ", "  space", " force and next CP"
        return row(
            Span(title, "dim"),
            Span(fit(items, width - len(title + key + purpose)), "good" if self._basket else "dim"),
            Span(key, "accent bold", show_all),
            Span(purpose, "dim", show_all),
        )

    def columns(self, width: int) -> list[TextRow]:
        if self._laid_out is None or self._laid_out[0] != width:
            each = (width - 2 * _GAP) // 3
            columns = [
                _column(self._basket_title, self._basket_rows(each), each),
                _column(_FORCE, self._force_rows(each), each),
                _column(self._forecast_title, self._forecast_rows(each), each),
            ]
            self._laid_out = width, [BLANK, *side_by_side(columns, each + _GAP)]
        return self._laid_out[1]

    def text(self) -> str:
        """All three in full, for a dialog."""
        basket = [f"• {_item_words(line)}: {line.price} {self._currency}" for line in self._basket]
        force = ", ".join(row(*self._kind_spans(kind)).text for kind in self._force.kinds)
        forecast = [f"• {figure} {why}" for figure, why in _sum_of(self._forecast)] if self._forecast else []
        return "\n".join(
            (
                f"{self._basket_title}{':' if basket else ' is empty.'}",
                *basket,
                f"{_FORCE}: {force or 'nothing'}. {self._force_note}",
                f"{self._forecast_title}:",
                *forecast,
                self._forecast_note,
            )
        )

    @property
    def _basket_title(self) -> str:
        return f"Basket, {sum(line.price for line in self._basket)} {self._currency}" if self._basket else "Basket"

    def _basket_rows(self, width: int) -> list[TextRow]:
        rows = []
        for line in self._basket:
            set_up = "" if line.set_up in (SetUp.BUY, SetUp.ENTER) else f" {line.set_up.wording}"
            name = fit(_name_words(line), width - 4 - len(set_up))
            rows.append(row(name, Span(set_up, "dim"), Span(f"{line.price:>4}", "bold")))
        return rows or [row(Span("Nothing yet.", "dim"))]

    @cached_property
    def _force(self) -> Strength:
        return strength(self._view)

    def _kind_spans(self, kind: str) -> tuple[Span, Span]:
        new = self._force.bought[kind]
        return Span(self._force.count_words(kind)), Span(f" ({new} new)" if new else "", "good")

    @property
    def _force_note(self) -> str:
        rolls = self._force.leader_rolls
        notes = (
            f"{counted(rolls, 'leader roll')} to come." if rolls else "",
            _UNNAMED if self._view.public.ended else "",
        )
        return " ".join(filter(None, notes))

    def _force_rows(self, width: int) -> list[TextRow]:
        """In two columns."""
        cells = [row(*self._kind_spans(kind)) for kind in self._force.kinds] or [row(Span("Nothing yet.", "dim"))]
        cells += [BLANK] * (len(cells) % 2)
        left, right = cells[: len(cells) // 2], cells[len(cells) // 2 :]
        pitch = max(len(text_row.text) for text_row in left) + 2
        fits = pitch + max(len(text_row.text) for text_row in right) <= width
        rows = side_by_side((left, right), pitch) if fits else trimmed(cells)
        return [*rows, *paragraph(self._force_note, width, "dim")]

    @property
    def _forecast_title(self) -> str:
        forecast = self._forecast
        if forecast is None:
            return "CP next time"
        return f"CP {'to expect ' if forecast.roll else ''}for scenario {forecast.scenario}"

    @property
    def _forecast_note(self) -> str:
        if self._forecast is None:
            return "None. This is the last scenario, so CP that you keep will buy nothing."
        if (roll := self._forecast.roll) is None:
            return ""
        drm = "; ".join(f"{modifier.value:+d} {modifier.reason}" for modifier in roll.modifiers) or "none"
        return f"DRM so far: {drm}. {_LOSSES}"

    def _forecast_rows(self, width: int) -> list[TextRow]:
        rows = []
        for figure, why in _sum_of(self._forecast) if self._forecast else ():
            rows += paragraph(why, width, "", Span(f"{figure:>3} ", "bold"))
        return [*rows, *paragraph(self._forecast_note, width, "dim")]


def _sum_of(forecast: CpForecast) -> list[tuple[int, str]]:
    roll = forecast.roll
    new = (forecast.fixed, "fixed by the card")
    if roll:
        new = (round(roll.mean), f"from an average roll ({roll.least} to {roll.most})")
    return [
        (forecast.kept, "left now"),
        new,
        *((modifier.value, f"more: {modifier.reason}") for modifier in forecast.grants),
        (forecast.total, "in all, as an estimate" if roll else "in all"),
    ]


def _name_words(line: BasketLine, *, short: bool = False) -> str:
    name = (line.code or line.name) if short else f"{line.code} {line.name}".lstrip()
    return f"{line.count}x {name}" if line.count > 1 else name


def _item_words(line: BasketLine, *, short: bool = False) -> str:
    name = _name_words(line, short=short)
    return name if line.set_up in (SetUp.BUY, SetUp.ENTER) else f"{name} {line.set_up.wording}"


def _column(title: str, rows: list[TextRow], width: int) -> list[TextRow]:
    rows = [heading(title, width, "dim"), *rows]
    if len(rows) > _ROWS:
        rows[_ROWS - 1 :] = [row(Span("… Space shows the rest", "accent"))]
    return rows + [BLANK] * (_ROWS - len(rows))

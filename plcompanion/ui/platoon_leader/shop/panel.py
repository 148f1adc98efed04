"""The RG shop and the FP shop."""

import re
from functools import partial
from itertools import accumulate

from rich.cells import cell_len

from plcompanion.engine.questions.base import Notice
from plcompanion.games.platoon_leader.shops.shop import Order, Shop, ShopItem
from plcompanion.games.platoon_leader.tables.prices import SetUp
from plcompanion.ui.kit.panel import TALL, Key, ListPanel, Page
from plcompanion.ui.kit.rows import BLANK, Span, TextRow, fit, heading, paragraph, row
from plcompanion.ui.platoon_leader.shop.summary import ShopSummary
from plcompanion.ui.prompts.question_panel import QuestionContext, QuestionPanel

_HEADINGS = {SetUp.ENTER: "Enter", SetUp.MAP: "Map", SetUp.NEAR: "Near", SetUp.RESERVE: "Res"}
_PRICE, _LIMITS, _HELD = 6, 10, 6
"""The widths of a price, of the two maxima together, and of the count bought."""
_DETAIL_ROWS, _MOST_DETAIL_ROWS = 2, 4
_LEAST_NOTE, _LEAST_CONTENTS = 17, 30
"""The room that is worth giving a column to, beyond the figures."""
_LEAST_FOR_COLUMNS = 100
_HOW_TO_BUY_RGS = (
    "Type an RG's id, or use the arrows; left and right choose its set-up. Enter buys, and f finishes. Scen and CG "
    "say how many more you may buy."
)
_HOW_TO_SPEND_FP = "Choose with the arrows. Type a number first to buy several. Enter buys, and f finishes."


class ShopPanel(QuestionPanel[Shop], ListPanel):
    wide = True

    def __init__(
        self, question: Shop, context: QuestionContext, summary: ShopSummary, before: "ShopPanel | None" = None
    ) -> None:
        """`before` is this shop as it stood at the last purchase, so that the cursor stays put."""
        super().__init__(question, context)
        self.wares, self._summary = question.wares, summary
        self._coded = any(ware.code for ware in self.wares)
        """Its wares are RGs, with ids, set-ups and maxima. Those of the FP shop have only a price."""
        self._figures_width = (len(_HEADINGS) * _PRICE + _LIMITS if self._coded else _PRICE) + _HELD
        self._typed = ""
        """Part of an RG's id, or in the FP shop a quantity."""
        self.cursor, self.set_up = -1, SetUp.BUY  # On nothing, so that one Enter too many buys nothing.
        self._just_ordered = before is not None
        """Enter then waits for another key, so that one too many buys nothing."""
        if before and (ware := before.ware) and ware.id in question.ids:
            self.cursor, self.set_up, self.scroll = question.ids.index(ware.id), before.set_up, before.scroll

    @property
    def length(self) -> int:
        return len(self.wares)

    @property
    def ware(self) -> ShopItem | None:
        return self.wares[self.cursor] if self.cursor >= 0 else None

    def keys(self) -> list[Key]:
        purpose, shown = ("find an RG", "its id") if self._coded else ("how many", "digits")
        return [
            *self.overrule_keys(),
            Key("enter", self.choose, "" if self._just_ordered else "buy"),
            Key("plus", partial(self._order, 1), "buy another" if self._just_ordered else "", "+"),
            Key("minus backspace delete", self._give_back, "return"),
            Key("right", partial(self._shift, 1), "set-up" if self._coded else "", "←→"),
            Key("left", partial(self._shift, -1)),
            Key("f", self._finish, "finish"),
            Key("space", self._show_summary, "the basket, the force and the next CP, in full", footer=False),
            Key("1", None, purpose, shown, footer=False),
            *ListPanel.keys(self),
        ]

    def typed(self, character: str) -> bool:
        if not self._coded:
            if character in "0123456789":
                self._typed = (self._typed + character)[-2:].lstrip("0")
                self._just_ordered = False
            return character in "0123456789"
        for typed in (self._typed + character.upper(), character.upper()):
            found = [place for place, ware in enumerate(self.wares) if ware.code.upper().startswith(typed)]
            if found:
                self.go_to(min(found, key=lambda place: len(self.wares[place].code)))
                self._typed = typed
                return True
        if character.isdigit() and self._typed:
            self.error = f"Your card has no RG {self._typed}{character} (3.8)."
            self.cursor, self._typed = -1, ""
        return character.isdigit()

    def go_to(self, place: int) -> None:
        self.clear_error()
        ware, self._just_ordered = self.wares[place], False
        self.cursor, self.set_up, self._typed = place, _first_set_up(ware), ""

    def choose(self) -> None:
        if self._just_ordered:
            self.error = "Press + to buy another, or f to finish."
        else:
            self._order(1)

    def draw(self, width: int) -> Page:
        purse = f"{self.question.purse} {self.question.currency} left"
        self.subtitle = f"{purse} · {self._summary.outlook}" if self._coded else purse
        tail = self._figures_width
        code = max(len(ware.code) for ware in self.wares) + 1 if self._coded else 0
        name = max(8, min(max(cell_len(ware.name) for ware in self.wares) + 4, width - 2 - code - tail))
        spare = width - 2 - code - name - tail
        if self._coded and spare < _LEAST_CONTENTS:
            name, spare = name + max(spare - 1, 0), min(spare, 0)
        headings = "".join(fit(text, _PRICE, right=True) for text in (_HEADINGS.values() if self._coded else ["FP"]))
        if self._coded:
            headings += "  Scen  CG"
        top = [
            *self.introduction(width),
            row(
                Span(fit(f"  {purse}", 2 + code + name), "accent bold"),
                Span(f"{headings}   Got", "dim"),
            ),
        ]
        entries = [self._ware_rows(place, code, name, spare) for place in range(self.length)]
        starts, cursor = [0, *accumulate(map(len, entries))], max(self.cursor, 0)
        details = self.complaint(width) or self._details(width)[:_MOST_DETAIL_ROWS]
        details += [BLANK] * (_DETAIL_ROWS - len(details))
        finish = Span(" [ Finish ]", "accent bold", self._finish)
        caption = row(*self._caption(width - len(finish.text)).spans, finish)
        if self.pane_height >= TALL and width >= _LEAST_FOR_COLUMNS:
            summary = self._summary.columns(width)
        else:
            summary = [self._summary.basket_row(width, self._show_summary)]
        body, bottom = [text_row for entry in entries for text_row in entry], [caption, *details, *summary]
        return Page(body, top, bottom, starts[cursor], pinned=True, focus_height=len(entries[cursor]))

    def _ware_rows(self, place: int, code: int, name: int, spare: int) -> list[TextRow]:
        """Where an RG's contents have no column, they follow its name if they fit, and go beneath it if not."""
        ware, current = self.wares[place], place == self.cursor
        bars = [ware.bar(set_up) for set_up in ware.prices]
        ink = "dim" if all(bars) else "bold" if current else ""
        branch = "└ " if self._coded and "/" in ware.id else ""
        title = f"{branch}{ware.name} (?)" if ware.doubt else f"{branch}{ware.name}"
        spans = [Span(fit(ware.code, code), "dim" if all(bars) else "accent"), Span(fit(title, name), ink)]
        beneath = []
        if ware.contents and spare < _LEAST_CONTENTS:
            room = name - cell_len(title)
            if cell_len(ware.contents) + 2 <= room:
                spans[1:] = [Span(title, ink), Span(fit(f"  {ware.contents}", room), "dim")]
            else:
                lines = paragraph(ware.contents, code + name + self._figures_width, "dim", Span(" " * (code + 4)))
                beneath = [
                    row(*text_row.spans, click=partial(self.click, place), current=current) for text_row in lines
                ]
        held = Span(fit(f"{ware.held}" if ware.held else "", _HELD, right=True), "good bold")
        note = Span("  " + fit(ware.detail, spare - 2), "dim") if spare >= _LEAST_NOTE else Span("")
        if all(bars) and not ware.held:
            shows_contents = ware.contents and spare >= _LEAST_CONTENTS
            room = self._figures_width - 1 + (0 if shows_contents else spare)
            reason = Span(" " + fit(_brief(bars[0], room), room), "dim")
            return [self.list_row(place, *spans, reason, note if shows_contents else ""), *beneath]
        for column in _HEADINGS if self._coded else [SetUp.ENTER]:
            set_up = SetUp.BUY if column is SetUp.ENTER and SetUp.BUY in ware.prices else column
            spans.append(self._price(place, set_up))
        if self._coded:
            left = [str(max(0, count)) for count, _ in ware.limits] if ware.code else ["", ""]
            spans.append(Span(f"{left[0]:>6}{left[1]:>4}", "dim"))
        return [self.list_row(place, *spans, held, note), *beneath]

    def _price(self, place: int, set_up: SetUp) -> Span:
        ware = self.wares[place]
        if set_up not in ware.prices:
            return Span(" " * _PRICE)
        chosen = place == self.cursor and set_up is self.set_up
        if ware.asks:
            text = "…"
        elif set_up in ware.barred and not chosen:
            text = "–"
        else:
            text = str(ware.prices[set_up])
        ink = "faint" if ware.bar(set_up) or ware.prices[set_up] > self.question.purse else ""
        text = fit(f"[{text}]" if chosen else f"{text} ", _PRICE + 1, right=True)[1:]
        return Span(text, "accent bold" if chosen else ink, partial(self._click_price, place, set_up))

    def _caption(self, width: int) -> TextRow:
        ware = self.ware
        if ware is None:
            return heading("", width)
        what = f"{self._count}x {ware.name}" if self._count > 1 else f"{ware.code} {ware.name}".strip()
        how = "" if self.set_up is SetUp.BUY else f", {self.set_up.wording}"
        price = "" if ware.asks else f": {ware.prices[self.set_up] * self._count} {self.question.currency}"
        return heading(fit(f"{what}{how}{price}", width - 1).rstrip(), width)

    def _details(self, width: int) -> list[TextRow]:
        ware = self.ware
        if ware is None:
            return paragraph(_HOW_TO_BUY_RGS if self._coded else _HOW_TO_SPEND_FP, width, "dim")
        bar = ware.bar(self.set_up)
        rows = paragraph(f"Bought. {bar}", width, "good") if ware.held and bar else paragraph(bar, width, "warning")
        rows += paragraph(ware.detail, width)
        if self.set_up is SetUp.NEAR:
            rows += paragraph("Near is on map, within two hexes of an enemy cluster (3.92).", width, "dim")
        return rows + paragraph(ware.doubt and f"Doubtful: {ware.doubt}.", width, "warning")

    @property
    def _count(self) -> int:
        return 1 if self._coded else int(self._typed or 1)

    def _order(self, sign: int) -> None:
        if self.ware is None:
            self.error = self.error or "Choose a row first, or press f to finish."
            return
        order = Order(self.ware.id, self.set_up, sign * self._count)
        self._typed = ""
        self.send(order)

    def _show_summary(self) -> None:
        self.context.ask("Basket", Notice("basket", self._summary.text(), "Close"), lambda _: None)

    def _give_back(self) -> None:
        self._order(-1)

    def _finish(self) -> None:
        self.send(Order())

    def _shift(self, by: int) -> None:
        if self.ware:
            self.clear_error()
            set_ups, self._just_ordered = list(self.ware.prices), False
            self.set_up = set_ups[(set_ups.index(self.set_up) + by) % len(set_ups)]

    def _click_price(self, place: int, set_up: SetUp) -> None:
        if (place, set_up) == (self.cursor, self.set_up):
            self._order(1)
        else:
            self.go_to(place)
            self.set_up = set_up


def _brief(reason: str, width: int) -> str:
    """The sentence, or its first clause where that is all that fits. The foot of the shop has it whole."""
    return reason if cell_len(reason) <= width else re.split(r":| \(", reason)[0]


def _first_set_up(ware: ShopItem) -> SetUp:
    """Where it costs no more to set up on map, that leaves the choice open until 3.18."""
    prices = ware.offered
    is_free = SetUp.MAP in prices and prices[SetUp.MAP] == prices.get(SetUp.ENTER)
    return SetUp.MAP if is_free else next(iter(prices or ware.prices))

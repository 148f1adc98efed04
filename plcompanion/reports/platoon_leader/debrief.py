"""The debrief, drawn for the page."""

from collections.abc import Iterator

from plcompanion.games.platoon_leader.forms.debrief import DICE_NOTE, DICE_TITLE, NO_AMENDMENTS, Debrief, DiceRecord
from plcompanion.reports.formats.grid import grid
from plcompanion.reports.formats.markup import Markup, tag
from plcompanion.reports.platoon_leader.charts import dice_chart, line_chart
from plcompanion.tabletop.forms.form_table import FormTable

_CHART_KEY = "The bars are what was rolled, and the line is what fair dice give."


def debrief_markup(debrief: Debrief) -> Iterator[Markup]:
    yield tag("p", debrief.result, class_="result")
    yield from map(_note, debrief.left_out)
    if debrief.notes.rows:
        yield from (tag("h3", debrief.notes.title), grid(debrief.notes))
    yield tag("h3", debrief.purchases.title)
    yield from map(_note, debrief.purchases.notes)
    yield grid(debrief.purchases)
    yield tag("div", map(_trend, debrief.trends), class_="charts")
    if debrief.dice:
        charts = tag("div", map(_dice, debrief.dice), class_="charts")
        yield tag("div", tag("h3", DICE_TITLE), _note(f"{DICE_NOTE} {_CHART_KEY}"), charts, class_="whole")
    yield tag("h3", debrief.amendments.title)
    yield grid(debrief.amendments) if debrief.amendments.rows else _note(NO_AMENDMENTS)


def _trend(trend: FormTable) -> Markup:
    return tag("figure", tag("figcaption", trend.title), line_chart(trend), grid(trend))


def _dice(dice: DiceRecord) -> Markup:
    form = dice.form
    notes = (tag("p", note, class_="key") for note in form.notes)
    return tag("figure", tag("figcaption", form.title), dice_chart(form.title, dice.side, dice.luck), notes, grid(form))


def _note(text: str) -> Markup:
    return tag("p", text, class_="note")

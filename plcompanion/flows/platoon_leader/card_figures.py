"""Reading the terms of a campaign, and finding a figure of its card or of the players' own to mend."""

from functools import partial

from plcompanion.asl.own_tables import column_for
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.seat import Seat
from plcompanion.flows.common.counters import own_counter_entries
from plcompanion.flows.common.menu import MenuEntry, offer
from plcompanion.flows.common.requests import Begin, Flow, just, tell
from plcompanion.games.platoon_leader.corrections.card_figures import CardPart, card_parts
from plcompanion.games.platoon_leader.state.agreement import READINGS
from plcompanion.games.platoon_leader.view.views import View

_TITLE = "Correct the card"


def show_terms(view: View) -> Flow:
    rows = [("", ""), ("Card", view.card.full_title)]
    rows.append(("Attacker", "historical" if view.agreement.historical else "by Attack Option"))
    rows += [(f"{view.name(side)} balance", provision.text) for side in SIDES for provision in view.provisions(side)]
    rows += [(question, other if view.adopts(rule) else usual) for rule, (question, usual, other) in READINGS.items()]
    if view.card.source and (changes := view.public.card_changes):
        figures = view.card.source.figures(changes)
        rows += [("Corrected", f"{figure.label}: {figure.text}") for figure in figures if figure.path in changes]
    rows += [("Doubtful", doubt) for doubt in view.card.doubts]
    for card in view.card.sides.values():
        rows += [(f"Doubtful, {card.name} {group.id}", group.doubt) for group in card.groups if group.doubt]
    yield tell("The terms of this campaign", "", tuple(rows))


def offer_card_correction(view: View) -> Flow:
    parts = card_parts(view)
    sections = {"Doubtful figures": [part for part in parts if part.doubtful]}
    for part in parts:
        sections.setdefault(part.section, []).append(part)
    entries = (
        MenuEntry(name, partial(offer, _TITLE, map(_part_entry, held))) for name, held in sections.items() if held
    )
    text = "For an erratum, or a figure that your own card gives otherwise. ELR and SAN are corrected on the Roster."
    return offer(_TITLE, entries, text)


def _part_entry(part: CardPart) -> MenuEntry:
    label = f"{part.label}: {part.figures[0].text or 'none'}" if len(part.figures) == 1 else part.label
    return MenuEntry(label, just(Begin("correct-card", (part.key,))), "doubtful" if part.doubtful else "")


def offer_own_figures(seat: Seat[View]) -> Flow:
    tables = seat.view.public.own_tables
    entries = (
        MenuEntry(f"Table {table.name}", just(Begin("retype-table", (str(place),))))
        for place, table in enumerate(tables)
        if any(column_for(tables, table.rule, month) is table for month in table.months)
    )
    return offer("Menu", (*entries, *own_counter_entries(seat)))

"""What the players agreed at the start, and which of the card's figures are doubtful."""

from plcompanion.engine.basics.sides import SIDES
from plcompanion.games.platoon_leader.state.agreement import READINGS
from plcompanion.games.platoon_leader.view.views import View
from plcompanion.ui.screens.base import AppScreen


def show_terms(screen: AppScreen, view: View) -> None:
    rows = [("", ""), ("Card", view.card.full_title)]
    rows.append(("Attacker", "historical" if view.agreement.historical else "by Attack Option"))
    rows += [(f"{view.name(side)} balance", provision.text) for side in SIDES for provision in view.provisions(side)]
    rows += [(question, other if view.adopts(rule) else usual) for rule, (question, usual, other) in READINGS.items()]
    if view.card.source and view.public.card_changes:
        figures = view.card.source.figures(view.public.card_changes)
        rows += [
            ("Corrected", f"{figure.label}: {figure.text}")
            for figure in figures
            if figure.path in view.public.card_changes
        ]
    rows += [("Doubtful", doubt) for doubt in view.card.doubts]
    for card in view.card.sides.values():
        rows += [(f"Doubtful, {card.name} {group.id}", group.doubt) for group in card.groups if group.doubt]
    screen.tell("The terms of this campaign", "", tuple(rows))

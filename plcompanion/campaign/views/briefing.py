"""What both players need to know at set-up and during play."""

from plcompanion.campaign.state.table import Incident, Mark
from plcompanion.campaign.view import View
from plcompanion.card.model import Attack
from plcompanion.rules.counters import tally
from plcompanion.rules.sides import SIDES, Side

_MARKS = {
    Mark.SHORT_OF_AMMUNITION: "Isolated, with Ammunition Shortage (2.14)",
    Mark.ENCIRCLED: "Still Encircled, unless lost since (2.7)",
    Mark.REVEALED: "May not hide again (CG4)",
    Mark.EMPLACED: "May never move (CG4)",
}
_INCIDENTS = {
    Incident.MASSACRE: "Massacre is in effect (CG10).",
    Incident.SURF: "The attacker rolls for surf before the first Wind Change (CG13).",
}


def recalled(view: View) -> list[str]:
    """What earlier scenarios, the night and the balance bring to this one."""
    table = view.table
    lines = []
    if view.row.night and table.now.attack is Attack.DUAL:
        lines.append(
            "Night, Dual Attack: both sides are attackers and may Cloak; nobody takes No Move counters (3.142)."
        )
    if view.row.night:
        lines.append("Night: entering units have Freedom of Movement, and NVR is 0 in Dense Jungle (3.141).")
    for mark, meaning in _MARKS.items():
        if labels := [label for side in SIDES for label in table.marked(side, mark)]:
            lines.append(f"{meaning}: {tally(labels)}.")
    lines += [meaning for incident, meaning in _INCIDENTS.items() if incident in table.incidents]
    if view.card.no_quarter:
        lines.append("No Quarter applies, and CC may be Hand-to-Hand (CG17).")
    for side in SIDES:
        provisions = (each for each in view.provisions(side) if view.scenario == 1 or not each.initial)
        lines += [f"{view.name(side)} balance: {provision.text}" for provision in provisions]
    return lines


def board_edges(view: View) -> list[str]:
    lines = []
    for side in SIDES:
        terms, card = view.terms(side)[::-1], view.card.sides[side]
        edge = next((term.edge for term in terms if term.edge), card.edge)
        lines += [
            f"{card.name} {what}: {text}" for what, text in (("edge", edge), ("entry", entry_area(view, side))) if text
        ]
    return lines


def entry_area(view: View, side: Side) -> str:
    return next((term.entry for term in reversed(view.terms(side)) if term.entry), view.card.sides[side].entry)


def victory_conditions(view: View) -> list[str]:
    victory = view.card.victory
    initial = [f"This scenario: {victory.initial}"] if view.scenario == 1 and victory.initial else []
    return [*initial, f"Campaign: {victory.campaign}"]


def special_rules(view: View) -> list[str]:
    return [*recalled(view), *view.reminders("battle"), *board_edges(view)]

"""What both players need to know at set-up and during play."""

from plcompanion.asl.counters import VEHICLES, Kind, tally
from plcompanion.asl.equipment import is_landing_craft
from plcompanion.asl.nations import Nation
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.games.platoon_leader.card.groups import ReinforcementGroup
from plcompanion.games.platoon_leader.card.model import Attack
from plcompanion.games.platoon_leader.card.terrain import Feature
from plcompanion.games.platoon_leader.state.incidents import Incident
from plcompanion.games.platoon_leader.state.marks import STATE_OF, Mark
from plcompanion.games.platoon_leader.state.scenario import Condition
from plcompanion.games.platoon_leader.tables.fp_table import Fortification
from plcompanion.games.platoon_leader.view.views import View

_MARKS = {
    Mark.SHORT_OF_AMMUNITION: "Isolated, with Ammunition Shortage (2.14)",
    Mark.ENCIRCLED: "Still Encircled, unless lost since (2.7)",
    Mark.REVEALED: "May not hide again (CG4)",
    Mark.EMPLACED: "May never move (CG4)",
    Mark.ABANDONED: "Abandoned",
}
_INCIDENTS = {
    Incident.MASSACRE: "Massacre is in effect (CG10).",
    Incident.SURF: "The attacker rolls for surf before the first Wind Change (CG13).",
}


BOMBARDMENT = "A Bombardment falls after all set-up, before the first Wind Change DR; one a side (CG5a)."
RESERVE_ACTIVATION = (
    "It can do nothing until it is attacked, a fire that you did not start reaches it, or a Known enemy comes within "
    "three hexes (3.92)."
)


def set_up_order(view: View, first: Side) -> str:
    if side := view.row.ob_first:
        own, enemy = view.name(side), view.name(side.enemy)
        return f"The {own} OB sets up first, then the {enemy} side, and then {own} purchases."
    return f"The {view.name(first)} side sets up first."


def _night(view: View) -> list[str]:
    attack, card = view.public.now.attack, view.card
    lines = []
    if attack is Attack.DUAL:
        lines.append("Night, Dual Attack: both sides may Cloak, and neither has a defender's allowances (3.142).")
    elif attack in (Attack.ALLIED, Attack.AXIS):
        attacker = Side(attack.value)
        lines.append(
            f"Night: the {view.name(attacker)} side may Cloak (E1.4). The {view.name(attacker.enemy)} side takes the "
            "defender's HIP, dummies and concealment (E1.2), and No Move counters (E1.21)."
        )
    japanese = any(
        nationality.nation is Nation.JAPANESE for side in card.sides.values() for nationality in side.nationalities
    )
    jungle = card.terrain.may_have(Feature.DENSE_JUNGLE) and (card.terrain.type or japanese)
    dark = ", and NVR is 0 in Dense Jungle" if jungle else ""
    return [*lines, f"Entering units have Freedom of Movement{dark} (3.141)."]


def recalled(view: View) -> list[str]:
    """What earlier scenarios, the night and the balance bring to this one."""
    public = view.public
    lines = _night(view) if view.row.night else []
    for mark, meaning in _MARKS.items():
        labels = [label for side in SIDES for label in public.marked(side, mark)]
        pieces = (piece for piece in public.position.pieces.values() if STATE_OF.get(mark) in piece.states)
        if labels := [*labels, *(f"{piece.label} in {piece.location}" for piece in pieces)]:
            lines.append(f"{meaning}: {tally(labels)}.")
    lines += [meaning for incident, meaning in _INCIDENTS.items() if incident in public.incidents]
    if view.card.no_quarter:
        lines.append("No Quarter applies, and CC may be Hand-to-Hand (CG17).")
    for side in SIDES:
        provisions = (provision for provision in view.provisions(side) if view.scenario == 1 or not provision.initial)
        lines += [f"{view.name(side)} balance: {provision.text}" for provision in provisions]
    return lines


def set_up_rules(view: View) -> list[str]:
    lines = [
        'Infantry that sets up in Concealment Terrain is concealed free, even in LOS; bought "?" are dummies (CG11).'
    ]
    if view.scenario == 1:
        lines.append("Each side controls all the Strategic Terrain in its set-up area (2.11).")
    if view.scenario > 1 and view.card.has(Kind.GUN, *VEHICLES) and view.card.offers(Fortification.TRENCH):
        lines.append("A Gun or vehicle set up under a trench may now come out from it (CG12).")
    return lines


def bombardment_rule(view: View) -> list[str]:
    """For any card that sells one, since whether it was bought is secret."""
    modules = (group.module for side in view.card.sides.values() for group in side.groups if group.module)
    return [BOMBARDMENT] if any(module.bombardment for module in modules) else []


def _standing_rules(view: View) -> list[str]:
    """The campaign's own rules for play, as far as this card gives them something to act on."""
    card = view.card
    counters = [counter for side in card.sides.values() for counter in side.printed_counters]
    water = card.terrain.may_have(Feature.STREAMS, Feature.RIVER, Feature.UNBRIDGED_RIVER)
    surf = Feature.OCEAN in card.terrain.features and Incident.SURF not in view.public.incidents
    rules = {
        "A unit may leave by its friendly edge and is kept, a broken one only if it passes an NMC (CG9).": True,
        "A malfunctioned weapon must take its Repair dr in every RPh (CG12).": True,
        "A mobile AFV may not be Abandoned by choice, unless it is a captured one (CG12).": card.has(Kind.AFV),
        "Once a unit reaches an Ocean shore that its enemy holds, the attacker rolls for surf at once (CG13).": surf,
        "Unless the card says otherwise, streams are Shallow, and rivers and canals Deep (CG16).": water,
        "Landing craft count as AFV, for Recall too (CG18).": any(map(is_landing_craft, counters))
        or Feature.OCEAN in card.terrain.features,
        "Optional weapons, such as PF, ATMM and AAMG, can be rolled for whenever the date allows (CG19).": True,
        "Battlefield Integrity is not used (3.6).": True,
    }
    return [rule for rule, applies in rules.items() if applies]


def board_edges(view: View) -> list[str]:
    lines = []
    for side in SIDES:
        card, edge = view.card.sides[side], view.friendly_edge(side)
        lines += [
            f"{card.name} {what}: {text}" for what, text in (("edge", edge), ("entry", entry_area(view, side))) if text
        ]
    return lines


def entry_area(view: View, side: Side, group: ReinforcementGroup | None = None) -> str:
    if group and (own := [term.enters_by for term in view.terms(side) if term.enters_by and term.covers(group)]):
        return own[-1]
    return next((term.entry for term in reversed(view.terms(side)) if term.entry), view.card.sides[side].entry)


def victory_conditions(view: View) -> list[str]:
    victory = view.card.victory
    initial = [f"This scenario: {victory.initial}"] if view.scenario == 1 and victory.initial else []
    return [*initial, f"Campaign: {victory.campaign}"]


def special_rules(view: View) -> list[str]:
    opening = bombardment_rule(view) if view.public.now.player_turn == 0 else []
    return [*opening, *recalled(view), *view.card_reminders("battle"), *board_edges(view), *_standing_rules(view)]


def conditions_now(view: View) -> dict[Condition, str]:
    record = view.public.now
    return record.conditions | ({Condition.WIND: record.wind} if record.wind else {})

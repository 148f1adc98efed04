"""The DRM of each roll, itemised from what the campaign already knows."""

from plcompanion.asl.counters import Kind, Quality
from plcompanion.engine.basics.dice import Modifier, in_force
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.basics.text import counted
from plcompanion.games.platoon_leader.card.groups import ReinforcementGroup
from plcompanion.games.platoon_leader.card.model import Nationality
from plcompanion.games.platoon_leader.state.agreement import HouseRule
from plcompanion.games.platoon_leader.tables.leader_columns import armor_leader_drm
from plcompanion.games.platoon_leader.tables.prices import GroupKind
from plcompanion.games.platoon_leader.view.views import SideView, View

Modifiers = tuple[Modifier, ...]
PLATOON_SQUADS = 3


def historical(view: View, side: Side, scenario: int) -> Modifier:
    return Modifier(
        view.card.row(scenario).historical_drm[side], f"Historical DRM of scenario {scenario}", "historical"
    )


def promotion_modifiers(view: View, side: Side, nationality: Nationality, scenario: int) -> Modifiers:
    record = view.public.records[scenario]
    amassed = record.amassed_before_clearance(side)
    return in_force(
        Modifier(-(record.winner is side), f"won scenario {scenario}", "won"),
        Modifier(-(amassed // 20), f"amassed {amassed} CVP", "amassed"),
        _card_drm(view, side, scenario, "promotion", nationality.promotion_drm, nationality.name),
        historical(view, side, scenario),
    )


def cp_modifiers(view: SideView, scenario: int) -> Modifiers:
    suffered = view.public.records[scenario - 1].suffered[view.side]
    return in_force(
        _attacked(view, scenario - 1, 1),
        Modifier(-(suffered // 10), f"suffered {suffered} CVP", "suffered"),
        _card_drm(view, view.side, scenario, "cp", view.own.cp_drm, view.own.name),
        historical(view, view.side, scenario),
    )


def elr_modifiers(view: SideView, scenario: int, troops: str) -> Modifiers:
    """`troops` is the side's name, or that of a nationality whose ELR is rolled apart."""
    last = scenario - 1
    groups = [view.own.group(purchase.group) for purchase in view.secrets.bought_for(last)]
    classes = [platoon_class(group) for group in groups if len(view.own.elr) == 1 or group.nationality == troops]
    elite, first = classes.count(Quality.ELITE), classes.count(Quality.FIRST)
    streak = _scenarios_in_a_row(view, last)
    return in_force(
        Modifier(-(view.public.records[last].winner is view.side), f"won scenario {last}", "won"),
        Modifier(-2 * elite, f"bought {counted(elite, 'Elite platoon')} for scenario {last}", "elite"),
        Modifier(-first, f"bought {counted(first, 'First Line platoon')} for scenario {last}", "first_line"),
        _attacked(view, last, 2),
        Modifier(
            streak,
            f"played {counted(streak, 'scenario')}{'' if view.adopts(HouseRule.IDLE_PAUSES) else ' in a row'}",
            "played",
        ),
        historical(view, view.side, scenario),
    )


def oba_modifiers(view: SideView, nationality: Nationality) -> Modifiers:
    counts = not (view.attacker_assigned and view.adopts(HouseRule.ASSIGNED_ATTACK_IGNORED))
    return in_force(
        _card_drm(view, view.side, view.scenario, "oba", nationality.oba_drm, nationality.name),
        historical(view, view.side, view.scenario),
        Modifier(-(counts and will_attack(view)), f"attacking in scenario {view.scenario}"),
    )


def leader_modifiers(
    view: View, side: Side, nationality: Nationality, scenario: int, *, armor: bool = False
) -> Modifiers:
    return in_force(
        _card_drm(view, side, scenario, "leader", nationality.leader_drm, nationality.name),
        historical(view, side, scenario),
        *((armor_leader_drm(nationality.nation, view.card.row(scenario).date.year),) if armor else ()),
    )


def will_attack(view: SideView) -> bool:
    """As the card assigns, or by an Attack Option, which the players may allow even then by overruling."""
    if view.assigned_to_attack:
        return True
    return any(view.own.group(purchase.group).attack_option for purchase in view.secrets.bought_for(view.scenario))


def platoon_class(group: ReinforcementGroup) -> Quality | None:
    """For ELR a platoon is three or more squads, classed by its counters and not by its name."""
    squads = [counter for counter in group.counters if counter.kind is Kind.SQUAD]
    return squads[0].quality if group.kind is GroupKind.INFANTRY and len(squads) >= PLATOON_SQUADS else None


def _attacked(view: SideView, scenario: int, drm: int) -> Modifier:
    record = view.public.records[scenario]
    ignored = record.assigned and view.adopts(HouseRule.ASSIGNED_ATTACK_IGNORED)
    return Modifier(
        drm if record.attacks(view.side) and not ignored else 0, f"attacked in scenario {scenario}", "attacked"
    )


def _scenarios_in_a_row(view: View, last: int) -> int:
    streak = 0
    for scenario in range(last, 0, -1):
        if not view.public.records[scenario].idle:
            streak += 1
        elif not view.adopts(HouseRule.IDLE_PAUSES):
            break
    return streak


def _card_drm(view: View, side: Side, scenario: int, name: str, printed: int, whose: str) -> Modifier:
    for term in reversed(view.terms(side, scenario)):
        if name in term.drm:
            return Modifier(term.drm[name], term.reason, "card")
    return Modifier(printed, f"the card's {whose} DRM", "card")

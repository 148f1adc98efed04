"""Which table a redeploying unit rolls on, how far it may go, and its DRM (2.12-2.141)."""

from enum import StrEnum

from plcompanion.rules import tables
from plcompanion.rules.counters import INFANTRY, MMC, SMC, VEHICLES, Counter, Kind, Quality
from plcompanion.rules.dice import Modifier, Table, in_force
from plcompanion.rules.infantry import best_leadership
from plcompanion.rules.nations import HEAT_OF_BATTLE_DRM, Nation
from plcompanion.rules.tables import Fate, Heat

Stack = tuple[Counter, ...]


class Situation(StrEnum):
    FRIENDLY = "in its own MLR"
    NO_MANS_LAND = "in No Man's Land"
    UNCONTROLLED = "in Uncontrolled Terrain"
    ISOLATED = "Isolated"
    ENEMY = "in the enemy MLR, outside Strategic Terrain"
    STRONGPOINT = "in the enemy MLR, in Strategic Terrain"

    @property
    def cut_off(self) -> bool:
        return self in (Situation.ISOLATED, Situation.ENEMY)


def is_vehicle(stack: Stack) -> bool:
    return any(counter.kind in VEHICLES for counter in stack)


def redeployment_table(stack: Stack, situation: Situation) -> Table[tuple[Fate, ...]]:
    if is_vehicle(stack):
        return tables.ISOLATED_VEHICLE if situation.cut_off else tables.REDEPLOY_VEHICLE
    return tables.ISOLATED_INFANTRY if situation.cut_off else tables.REDEPLOY_INFANTRY


def redeployment_range(stack: Stack) -> int:
    return min(counter.range for counter in stack if counter.kind in VEHICLES or not is_vehicle(stack))


def excess_portage(stack: Stack, *, wounded: bool = False) -> int:
    """PP over the stack's IPC, with the load shared as well as it can be (A4.42). A wounded leader has none."""
    weapons = sorted((counter.portage for counter in stack if counter.portage), reverse=True)
    spare = [3 for counter in stack if counter.kind in MMC]
    helpers = max(0, sum(counter.kind in SMC for counter in stack) - wounded)
    if not spare:
        return max(0, sum(weapons) - helpers)
    for points in weapons:
        spare[spare.index(max(spare))] -= points
    return max(0, -sum(left for left in spare if left < 0) - helpers)


def redeployment_modifiers(stack: Stack, *, overload_drm: int, wounded: bool = False) -> tuple[Modifier, ...]:
    """`overload_drm` is what each PP over IPC counts, which a house rule settles."""
    if is_vehicle(stack):
        leader = best_leadership(tuple(counter for counter in stack if counter.kind is Kind.ARMOR_LEADER))
        return in_force(Modifier(leader.leadership, leader.name)) if leader else ()
    half_squads = sum(counter.half_squads for counter in stack) + sum(counter.kind in SMC for counter in stack) // 5
    excess = excess_portage(stack, wounded=wounded)
    leader = best_leadership(tuple(counter for counter in stack if counter.kind in INFANTRY))
    return in_force(
        Modifier(max(0, half_squads - 1), f"one DR for {half_squads} HS-equivalents"),
        Modifier(overload_drm * excess, f"carries {excess} PP over IPC (house rule)"),
        *((Modifier(leader.leadership, f"{leader.name} leader"),) if leader else ()),
        Modifier(int(wounded and leader is not None), "the leader is wounded"),
    )


def heat_roll(unit: Counter, *, led: bool, no_surrender: bool) -> tuple[Table[Heat], tuple[Modifier, ...]]:
    """The Heat of Battle table and DRM for a unit that rolled an Original 2."""
    elite = unit.quality is Quality.ELITE
    inexperienced = unit.quality is Quality.CONSCRIPT or (unit.quality is Quality.GREEN and not led)
    modifiers = in_force(
        Modifier(-elite, "Elite"),
        Modifier(int(inexperienced), "Inexperienced"),
        Modifier(HEAT_OF_BATTLE_DRM.get(unit.nation, 0), unit.nationality),
    )
    if no_surrender or unit.nation is Nation.JAPANESE or unit.kind is Kind.COMMISSAR:
        return tables.heat_of_battle(None), modifiers
    return tables.heat_of_battle(10 if unit.nation is Nation.ITALIAN and not elite else 12), modifiers

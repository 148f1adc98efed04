"""Which table a redeploying unit rolls on, how far it may go, and its DRM (2.12-2.141)."""

from dataclasses import replace
from functools import partial

from plcompanion.asl.counters import INFANTRY, MMC, SMC, VEHICLES, Counter, Counters, Kind, Quality, State, tally
from plcompanion.asl.infantry import best_leadership, casualty_reduce, elr_replace, on_ladders
from plcompanion.asl.nations import HEAT_OF_BATTLE_DRM, Nation
from plcompanion.asl.rolls import Heat, heat_of_battle
from plcompanion.engine.basics.dice import DiceTable, Modifier, in_force
from plcompanion.engine.basics.wording import Worded
from plcompanion.games.platoon_leader.tables import reph as tables
from plcompanion.games.platoon_leader.tables.reph import Fate


class Situation(Worded):
    FRIENDLY = "in its own MLR"
    NO_MANS_LAND = "in No Man's Land"
    UNCONTROLLED = "in Uncontrolled Terrain"
    ISOLATED = "Isolated"
    ENEMY = "in the enemy MLR, outside Strategic Terrain"
    STRONGPOINT = "in the enemy MLR, in Strategic Terrain"

    @property
    def cut_off(self) -> bool:
        return self in (Situation.ISOLATED, Situation.ENEMY)


def is_vehicle(stack: Counters) -> bool:
    return any(counter.kind in VEHICLES for counter in stack)


def redeployment_table(stack: Counters, situation: Situation) -> DiceTable[tuple[Fate, ...]]:
    """The printed table, with each row saying what it does to this stack where it stands."""
    if is_vehicle(stack):
        printed = tables.ISOLATED_VEHICLE if situation.cut_off else tables.REDEPLOY_VEHICLE
    else:
        printed = tables.ISOLATED_INFANTRY if situation.cut_off else tables.REDEPLOY_INFANTRY
    rows = printed.rows
    if situation is Situation.ENEMY:  # A unit that must leave is lost on any row that keeps it there.
        rows = tuple(row for row in rows if Fate.REDEPLOYS in row[1])
        rows += ((rows[-1][0] + 1, (Fate.ELIMINATED,)),)
    return replace(printed, rows=rows, wording=partial(_fate_words, stack))


def gets_away(stack: Counters, fates: tuple[Fate, ...]) -> bool:
    """Whether any of it may be left to arrive: a row that Reduces a lone crew or HS eliminates it."""
    move, *harm = fates
    units = [unit for unit in stack if unit.kind in INFANTRY]
    dies = bool(harm) and len(units) == 1 and _effect(units[0], harm[0])[0] == "eliminated"
    return move is Fate.REDEPLOYS and not dies


def _fate_words(stack: Counters, fates: tuple[Fate, ...]) -> str:
    move, *harm = fates
    units = [unit for unit in stack if unit.kind in INFANTRY]
    if not harm:
        return move.capitalize()
    effects = [_effect(unit, harm[0]) for unit in units]
    if len(units) == 1:
        word, left = effects[0]
        return "Eliminated" if word == "eliminated" else ", ".join(filter(None, (move.capitalize(), word + left)))
    if harm[0] is Fate.REPLACED:
        words = ("Reduced" if word in ("eliminated", "wounded") else word for word, _ in effects)
        return ", ".join(filter(None, (move.capitalize(), " or ".join(dict.fromkeys(filter(None, words))))))
    return f"{move.capitalize()}, Reduced"


def _effect(unit: Counter, harm: Fate) -> tuple[str, str]:
    """What Replacement or Reduction does to a unit, and what that leaves."""
    if not on_ladders(unit) and (harm is Fate.REPLACED or unit.kind is Kind.SQUAD):
        return harm.capitalize(), ""
    if harm is Fate.REPLACED and (lesser := elr_replace(unit)):
        return ("", "") if lesser == (unit,) else ("Replaced", f" by {tally(heir.name for heir in lesser)}")
    if unit.kind in SMC:
        return "wounded", " or killed"
    half = casualty_reduce(unit)
    return ("Reduced", f" to {half.name}") if half else ("eliminated", "")


def redeployment_range(stack: Counters) -> int:
    return min(counter.range for counter in stack if counter.kind in VEHICLES or not is_vehicle(stack))


def excess_portage(stack: Counters) -> int:
    """PP over the stack's IPC, with the load shared as well as it can be (A4.42). A wounded leader has none."""
    weapons = sorted((counter.portage_now for counter in stack if counter.portage), reverse=True)
    spare = [3 for counter in stack if counter.kind in MMC]
    helpers = sum(counter.kind in SMC and State.WOUNDED not in counter.states for counter in stack)
    if not spare:
        return max(0, sum(weapons) - helpers)
    for points in weapons:
        spare[spare.index(max(spare))] -= points
    return max(0, -sum(left for left in spare if left < 0) - helpers)


def redeployment_modifiers(stack: Counters, *, overload_drm: int) -> tuple[Modifier, ...]:
    """`overload_drm` is what each PP over IPC counts, which a house rule settles."""
    if is_vehicle(stack):
        leader = best_leadership(tuple(counter for counter in stack if counter.kind is Kind.ARMOR_LEADER))
        return leadership_modifiers(leader)
    half_squads = sum(counter.half_squads for counter in stack) + sum(counter.kind in SMC for counter in stack) // 5
    excess = excess_portage(stack)
    leader = best_leadership(tuple(counter for counter in stack if counter.kind in INFANTRY))
    return in_force(
        Modifier(max(0, half_squads - 1), f"one DR for {half_squads} HS-equivalents"),
        Modifier(overload_drm * excess, f"carries {excess} PP over IPC (house rule)"),
        *leadership_modifiers(leader),
    )


def leadership_modifiers(leader: Counter | None) -> tuple[Modifier, ...]:
    if leader is None:
        return ()
    name = f"{leader.name} leader" if leader.kind is Kind.LEADER else leader.name
    return in_force(Modifier(leader.leadership_now, f"wounded {name}" if State.WOUNDED in leader.states else name))


def heat_roll(unit: Counter, *, led: bool, no_surrender: bool) -> tuple[DiceTable[Heat], tuple[Modifier, ...]]:
    """The Heat of Battle table and DRM for a unit that rolled an Original 2."""
    elite = unit.quality is Quality.ELITE
    inexperienced = unit.quality is Quality.CONSCRIPT or (unit.quality is Quality.GREEN and not led)
    modifiers = in_force(
        Modifier(-elite, "Elite"),
        Modifier(int(inexperienced), "Inexperienced"),
        Modifier(HEAT_OF_BATTLE_DRM.get(unit.nation, 0), unit.nationality),
    )
    if no_surrender or unit.nation is Nation.JAPANESE or unit.kind is Kind.COMMISSAR or State.FANATIC in unit.states:
        return heat_of_battle(None), modifiers
    table = heat_of_battle(10 if unit.nation is Nation.ITALIAN and not elite else 12)
    return replace(
        table, wording=lambda heat: "Eliminated, if it surrenders" if heat is Heat.SURRENDER else heat
    ), modifiers

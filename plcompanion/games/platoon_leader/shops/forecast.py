"""The CP that a side may expect at its next sitting (3.5), as far as that can be known while it shops."""

from fractions import Fraction

from plcompanion.engine.basics.dice import Modifier, chance_of, in_force
from plcompanion.engine.basics.immutable import immutable
from plcompanion.games.platoon_leader.shops.rg_shop import unspent_bonus
from plcompanion.games.platoon_leader.state.agreement import HouseRule
from plcompanion.games.platoon_leader.tables import reph as tables
from plcompanion.games.platoon_leader.view.modifiers import cp_modifiers, will_attack
from plcompanion.games.platoon_leader.view.views import SideView


@immutable
class ExpectedRoll:
    """The CP roll of a side that suffers fewer than 10 CVP."""

    modifiers: tuple[Modifier, ...]
    least: int
    mean: Fraction
    most: int


@immutable
class CpForecast:
    scenario: int
    kept: int
    """If the side buys nothing more."""
    roll: ExpectedRoll | None
    """None if the card fixes the CP."""
    fixed: int
    grants: tuple[Modifier, ...]
    """The CP that special rules add, with their reasons."""

    @property
    def total(self) -> int:
        """With the roll at its mean."""
        new = round(self.roll.mean) if self.roll else self.fixed
        return self.kept + new + sum(modifier.value for modifier in self.grants)


def cp_forecast(view: SideView) -> CpForecast | None:
    """None before the card's last scenario, which no sitting follows."""
    if view.scenario == len(view.card.scenarios):
        return None
    scenario = view.scenario + 1
    fixed = view.card.row(scenario).fixed_cp.get(view.side)
    return CpForecast(
        scenario,
        view.secrets.cp.left - unspent_bonus(view),
        _expected_roll(view, scenario) if fixed is None else None,
        fixed or 0,
        in_force(*(Modifier(term.extra_cp, term.reason) for term in view.terms(view.side, scenario))),
    )


def _expected_roll(view: SideView, scenario: int) -> ExpectedRoll:
    assert view.own.intensity
    # The attack is not announced yet, so the roll's own DRM lack it.
    ignored = view.attacker_assigned and view.adopts(HouseRule.ASSIGNED_ATTACK_IGNORED)
    attack = Modifier(int(will_attack(view) and not ignored), f"attacking in scenario {view.scenario}")
    modifiers = in_force(attack, *cp_modifiers(view, scenario))
    table = tables.CP[view.own.intensity]
    lines = table.lines(sum(modifier.value for modifier in modifiers))
    results = [line.result for line in lines]
    mean = sum((line.result * chance_of(line.roll, table.dice) for line in lines), Fraction())
    return ExpectedRoll(modifiers, min(results), mean, max(results))

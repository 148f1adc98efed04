"""A side's force in round figures: what it has, and what its purchases will add."""

from collections import Counter as Tally

from plcompanion.asl.counters import Kind
from plcompanion.engine.basics.immutable import immutable
from plcompanion.games.platoon_leader.state.forces import LOST
from plcompanion.games.platoon_leader.state.purchases import PurchaseStatus
from plcompanion.games.platoon_leader.view.views import SideView

_LEADER, _OBA = "leader", "OBA"
_NAMES = {
    Kind.SQUAD: "squad",
    Kind.HALF_SQUAD: "HS",
    Kind.CREW: "crew",
    Kind.LEADER: _LEADER,
    Kind.COMMISSAR: _LEADER,
    Kind.ARMOR_LEADER: _LEADER,
    Kind.HERO: "hero",
    Kind.SW: "SW",
    Kind.GUN: "Gun",
    Kind.AFV: "AFV",
    Kind.VEHICLE: "vehicle",
    Kind.AIRCRAFT: "aircraft",
}
_PLURALS = {"hero": "heroes"} | {kind: f"{kind}s" for kind in ("squad", "crew", _LEADER, "Gun", "vehicle")}


@immutable
class Strength:
    """Each tally is of kinds, such as squad or SW."""

    held: Tally[str]
    """On the side's own list, or given by the card. A loss that was entered only as CVP is still among them."""
    bought: Tally[str]
    """For the coming scenario."""
    leader_rolls: int
    """Those still to be made, each of which may bring a leader."""

    @property
    def kinds(self) -> list[str]:
        return [kind for kind in dict.fromkeys((*_NAMES.values(), _OBA)) if self.held[kind] or self.bought[kind]]

    @property
    def words(self) -> str:
        return ", ".join(map(self.count_words, self.kinds))

    def count_words(self, kind: str) -> str:
        """Held and bought together, such as "12 squads"."""
        count = self.held[kind] + self.bought[kind]
        return f"{count} {_PLURALS.get(kind, kind) if count > 1 else kind}"


def strength(view: SideView) -> Strength:
    secrets, held, bought, leader_rolls = view.secrets, Tally[str](), Tally[str](), 0
    new = {bought.id for bought in secrets.bought_for(view.scenario)}
    labels = Tally((unit.label, unit.purchase in new) for unit in secrets.forces.units.values() if unit.box not in LOST)
    for (label, is_new), count in labels.items():
        (bought if is_new else held)[_NAMES[view.own.catalogue[label].kind]] += count
    for module in secrets.in_hand(PurchaseStatus.AVAILABLE):
        (bought if module.id in new else held)[_OBA] += 1
    for purchase in (bought for bought in secrets.by_scenario[view.scenario] if bought.group):
        group = view.own.group(purchase.group)
        if purchase.status is PurchaseStatus.WAITING and not purchase.counters:  # They join the list at 3.10.
            (bought if purchase.id in new else held).update(_NAMES[counter.kind] for counter in group.counters)
            leader_rolls += group.leader_roll
    return Strength(held, bought, leader_rolls)

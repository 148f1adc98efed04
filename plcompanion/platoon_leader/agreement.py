"""What the two players settle before a campaign starts."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from plcompanion.engine.errors import BadInput
from plcompanion.engine.sides import Side
from plcompanion.engine.wording import Worded
from plcompanion.platoon_leader.card.model import Card
from plcompanion.platoon_leader.card.terms import Provision


class HouseRule(Worded):
    """Each is the second reading of a doubtful passage. The first holds unless the players adopt it."""

    OVERLOAD_AS_PRINTED = "overload as printed"
    IDLE_PAUSES = "idle pauses"
    IDLE_PROMOTIONS = "idle promotions"
    ASSIGNED_ATTACK_IGNORED = "assigned attack ignored"
    FP_LOST = "fp lost"
    BOOBY_TRAPS_AS_PRINTED = "booby traps as printed"
    CLUSTERS_BLOCK = "clusters block"
    EARLY_VICTORY = "early victory"


READINGS = {
    HouseRule.OVERLOAD_AS_PRINTED: ("Each PP over IPC (2.141)", "+1 to redeploy", "-1, as printed"),
    HouseRule.IDLE_PAUSES: ("Idle and the ELR's +1s (3.6)", "resets them", "only pauses them"),
    HouseRule.IDLE_PROMOTIONS: ("Promotions after an Idle (2.23)", "none", "rolled"),
    HouseRule.ASSIGNED_ATTACK_IGNORED: ("An assigned attack, for DRM", "is an Attack Option", "is not"),
    HouseRule.FP_LOST: ("Unspent FP (3.13)", "kept", "lost"),
    HouseRule.BOOBY_TRAPS_AS_PRINTED: ("The first Booby Traps (3.13)", "Level C", "Level A, as printed"),
    HouseRule.CLUSTERS_BLOCK: ("No Man's Land blocks a line (1.2)", "in enemy-held hexes", "everywhere"),
    HouseRule.EARLY_VICTORY: ("Victory is judged", "after 2.22", "after 2.3"),
}
"""Each question, its usual reading and its other one."""


@dataclass(frozen=True)
class Balance:
    side: Side
    initial: bool


@dataclass(frozen=True)
class Agreement:
    players: Mapping[Side, str] = field(default_factory=dict)
    balance: tuple[Balance, ...] = ()
    house_rules: tuple[HouseRule, ...] = ()
    historical: bool = False
    open_play: bool = False
    start: int = 1
    """The first scenario played with the app; earlier ones were on paper."""

    def grants(self, side: Side, provision: Provision) -> bool:
        return Balance(side, provision.initial) in self.balance

    def check(self, card: Card) -> None:
        if self.historical and not card.has_historical_attackers:
            raise BadInput(f"{card.title} does not name an attacker for every scenario (3.14).")
        if not 1 <= self.start <= len(card.scenarios):
            raise BadInput(
                f"{card.title} has scenarios 1 to {len(card.scenarios)}, so play cannot start at {self.start}."
            )

"""What the two players settle before a campaign starts."""

from dataclasses import replace
from typing import Self

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.wording import Worded
from plcompanion.engine.questions.forms import Field, Values, number, pick, yes_no
from plcompanion.games.platoon_leader.card.model import Card
from plcompanion.games.platoon_leader.card.terms import Provision
from plcompanion.tabletop.state.agreement import BasicAgreement


class HouseRule(Worded):
    """Each is one of two readings of a doubtful passage. The other holds unless this is adopted."""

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
"""Each question, its reading without that rule, and its reading with it."""
ADOPTED_UNLESS_DECLINED = (HouseRule.BOOBY_TRAPS_AS_PRINTED,)


@immutable
class Balance:
    side: Side
    initial: bool


@immutable
class Agreement(BasicAgreement):
    balance: tuple[Balance, ...] = ()
    house_rules: tuple[HouseRule, ...] = ADOPTED_UNLESS_DECLINED
    historical: bool = False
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

    @classmethod
    def fields(cls, card: Card) -> list[Field]:
        fields = super().fields(card)
        if card.has_historical_attackers:
            modes = {"by Attack Option": False, "historical": True}
            hint = "Historical follows the card's column (3.14)."
            fields.append(pick("historical", "Attacker", modes, extra=True, hint=hint))
        hint = "Above 1, you join a campaign that was begun on paper."
        fields.append(number("start", "Start at scenario", 1, 1, len(card.scenarios), extra=True, hint=hint))
        fields += _balance_fields(card)
        for place, (rule, (question, usual, other)) in enumerate(READINGS.items()):
            heading = "" if place else "House rules"
            adopted = rule in ADOPTED_UNLESS_DECLINED
            fields.append(pick(rule, question, {usual: False, other: True}, adopted, extra=True, heading=heading))
        return fields

    @classmethod
    def of(cls, values: Values) -> Self:
        balances = (Balance(side, initial) for side in SIDES for initial in (False, True))
        return replace(
            super().of(values),
            balance=tuple(balance for balance in balances if values.get(_balance_key(balance))),
            house_rules=tuple(rule for rule in HouseRule if values[rule]),
            historical=values.get("historical", False),
            start=values["start"],
        )


def _balance_fields(card: Card) -> list[Field]:
    """A side takes all of its provisions for the campaign, or for the Initial Scenario, together."""
    texts: dict[Balance, list[str]] = {}
    for side in SIDES:
        for provision in card.sides[side].balance:
            texts.setdefault(Balance(side, provision.initial), []).append(provision.text)
    fields = []
    for place, (balance, provisions) in enumerate(texts.items()):
        label = f"{card.sides[balance.side].name}, {'Initial Scenario' if balance.initial else 'campaign'}"
        heading = "" if place else "Balance (1.31)"
        fields.append(yes_no(_balance_key(balance), label, extra=True, hint=" ".join(provisions), heading=heading))
    return fields


def _balance_key(balance: Balance) -> str:
    return f"{balance.side} {balance.initial}"

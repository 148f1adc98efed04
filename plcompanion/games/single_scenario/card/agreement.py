"""What the two players settle before a scenario starts."""

from dataclasses import replace
from typing import Self

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.forms import Field, Values, pick, yes_no
from plcompanion.games.single_scenario.card.model import ScenarioCard
from plcompanion.tabletop.state.agreement import BasicAgreement


@immutable
class ScenarioAgreement(BasicAgreement):
    balance: tuple[Side, ...] = ()
    choose_sides: bool | None = None
    """None leaves it to the card."""

    @classmethod
    def fields(cls, card: ScenarioCard) -> list[Field]:
        rules = {side: rule for side in SIDES if (rule := card.sides[side].balance)}
        balances = (
            yes_no(f"{side} balance", f"{card.sides[side].name} balance", extra=True, hint=rule.text)
            for side, rule in rules.items()
        )
        fields = super().fields(card)
        if card.side_bid:  # The next form asks who is playing, and nobody has a side yet.
            fields = [field for field in fields if field.key not in SIDES]
        return [*fields, sides_field(card.side_bid), *balances]

    @classmethod
    def of(cls, values: Values) -> Self:
        balance = tuple(side for side in SIDES if values.get(f"{side} balance"))
        return replace(super().of(values), balance=balance, choose_sides=values["choose sides"])


def sides_field(in_secret: bool = False) -> Field:
    ways = {"already agreed": False, "chosen in secret": True}
    hint = "In secret, each player names a side at the same time. If both want the same, they bid for it."
    return pick("choose sides", "Sides", ways, in_secret, extra=True, hint=hint)

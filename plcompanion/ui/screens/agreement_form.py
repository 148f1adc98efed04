"""The form on which the players agree a new campaign's terms."""

from plcompanion.engine.questions.forms import Field, Values, number, pick, required, yes_no
from plcompanion.engine.sides import SIDES
from plcompanion.engine.text import NAME_LENGTH
from plcompanion.platoon_leader.agreement import READINGS, Agreement, Balance, HouseRule
from plcompanion.platoon_leader.card.model import Card


def agreement_fields(card: Card) -> tuple[Field, ...]:
    name = card.title[:NAME_LENGTH]
    fields = [required("name", "Name", "Give the campaign a name.", default=name, longest=NAME_LENGTH)]
    fields += [Field(side, f"{card.sides[side].name} player", extra=True, longest=NAME_LENGTH) for side in SIDES]
    secrecy = {"passphrases": False, "open, for solitaire": True}
    fields.append(pick("open", "Secrets", secrecy, extra=True, hint="Open play has no passphrases, and hides nothing."))
    if card.has_historical_attackers:
        modes = {"by Attack Option": False, "historical": True}
        hint = "Historical follows the card's column (3.14)."
        fields.append(pick("historical", "Attacker", modes, extra=True, hint=hint))
    hint = "Above 1, you join a campaign that was begun on paper."
    fields.append(number("start", "Start at scenario", 1, 1, len(card.scenarios), extra=True, hint=hint))
    fields += _balance_fields(card)
    for place, (rule, (question, usual, other)) in enumerate(READINGS.items()):
        heading = "" if place else "House rules"
        fields.append(pick(rule, question, {usual: False, other: True}, extra=True, heading=heading))
    return tuple(fields)


def read_agreement(terms: Values) -> Agreement:
    balances = (Balance(side, initial) for side in SIDES for initial in (False, True))
    return Agreement(
        players={side: terms[side] for side in SIDES if terms[side]},
        balance=tuple(each for each in balances if terms.get(_balance_key(each))),
        house_rules=tuple(rule for rule in HouseRule if terms[rule]),
        historical=terms.get("historical", False),
        open_play=terms["open"],
        start=terms["start"],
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

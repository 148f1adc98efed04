"""Setting up, and buying fortifications in secret."""

from dataclasses import replace

from plcompanion.battle.hidden.editor import put_set_ups_on_position
from plcompanion.engine.questions.forms import Form, Values, number
from plcompanion.engine.steps.step import Script, Step
from plcompanion.games.single_scenario.facts import FortificationsChosen, StageBegan
from plcompanion.games.single_scenario.view import ScenarioView
from plcompanion.games.small_game.sealing import call_sides
from plcompanion.tabletop.state.seals import SET_UP


@Step.of("set-up", "Set-up")
def set_up(view: ScenarioView) -> Script:
    """A side that hides or buys anything takes the laptop alone, writes it down and seals it. It can then prove each
    record in play. A side with nothing to hide needs no passphrase.
    """
    first = view.card.sets_up_first
    order = f"The {view.name(first)} side sets up first. " if view.scenario == 1 else ""
    text = f"{order}A side with something to hide takes the laptop alone."
    yield from call_sides(view, SET_UP, (first, first.enemy), text, "Begin play")
    yield from put_set_ups_on_position(view)
    yield StageBegan()
    return ""


@Step.of("buy", "Fortifications", private=True, applies=lambda view: view.may_buy)
def buy_fortifications(view: ScenarioView) -> Script:
    """The prices are the scenario's own. Next you write where each hidden item is. Your opponent sees what you bought
    only when you open your records at the end.
    """
    if (shop := view.shop(view.side)) is None:  # The card has been corrected since.
        return ""
    items = {f"item {at}": item for at, item in enumerate(shop.prices)}

    def cost(values: Values) -> int:
        return sum(values[key] * shop.prices[item] for key, item in items.items())

    def preview(values: Values) -> str:
        return f"{cost(values)} of {shop.points} {shop.unit} spent."

    def forbids(values: Values) -> str:
        if over := [item for key, item in items.items() if values[key] > shop.most.get(item, values[key])]:
            return f"The card allows at most {shop.most[over[0]]} {over[0]}."
        return (
            f"That costs {cost(values)}, and you have {shop.points} {shop.unit}." if cost(values) > shop.points else ""
        )

    fields = tuple(
        number(key, f"{item} ({shop.prices[item]})", view.secrets.bought.get(item, 0), 0, 999)
        for key, item in items.items()
    )
    text = "How many of each? Prices are in brackets."
    if shop.enemy_gets:
        text += f" Your opponent gets one {shop.enemy_gets[0]} for each {shop.enemy_gets[1]} that you spend."
    values = yield Form("buy", text, fields, "Buy", preview, forbids)
    yield FortificationsChosen({item: values[key] for key, item in items.items() if values[key]})
    return ""


buy_again = replace(
    buy_fortifications,
    id="buy-again",
    on_demand=True,
    applies=lambda view: view.may_buy and "own-set-up" not in view.state.progress,
)
"""Only until the side has kept its set-up, which is checked against what it bought."""

"""3.1 to 3.4: the public steps that open a new scenario."""

from plcompanion.battle.play.changes import HIGHEST_SAN
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.base import Choice, Notice, Option
from plcompanion.engine.questions.forms import Form, Values, number
from plcompanion.engine.steps.step import Script
from plcompanion.games.platoon_leader.facts.scenario import ElrSet, EventDeclared, SanSet, ScenarioNext
from plcompanion.games.platoon_leader.tables import reph as tables
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import View
from plcompanion.games.platoon_leader.view.when import after_initial


def san_floor(view: View, side: Side) -> int:
    return max((term.san_floor for term in view.terms(side) if term.san_floor is not None), default=2)


@step("3.1", "New scenario")
def open_scenario(view: View) -> Script:
    """The last scenario is over with its RePh, and the next one begins."""
    if view.public.ended:
        yield ScenarioNext()
    for side in SIDES:
        card = view.card.sides[side]
        if view.scenario == 1:
            yield ElrSet(side, dict(card.elr))
            yield SanSet(side, max(_card_san(view, side, card.san), san_floor(view, side)))
        for term in view.terms(side):
            if term.elr is not None:
                yield ElrSet(side, dict.fromkeys(card.elr, term.elr), term.reason)
    if view.scenario > 1:
        for event in view.card.events:
            held, options = event.id in view.public.events, (Option("no", "No"), Option("yes", "Yes"))
            holds = (yield Choice(event.id, event.question, options, "yes" if held else None)) == "yes"
            if holds != held:
                yield EventDeclared(event.id, event.question, holds)
    if (view.public.guided and view.scenario > 1) or view.reminders("3.1"):
        yield Notice("read", f"Next is scenario {view.scenario} of {len(view.card.scenarios)}: {view.row.label}.")
    return str(view.scenario)


def _card_san(view: View, side: Side, otherwise: int) -> int:
    return next((term.san for term in reversed(view.terms(side)) if term.san is not None), otherwise)


@step("3.2", "SAN", applies=after_initial)
def adjust_san(view: View) -> Script:
    """A SAN below 2 rises to 2, and one above 5 falls to 5. A balance provision may set a higher floor. Sniper
    purchases are added afterwards, in secret.
    """

    def adjusted(san: Values) -> dict[Side, int]:
        return {side: _card_san(view, side, tables.adjusted_san(san[side], san_floor(view, side))) for side in SIDES}

    def preview(san: Values) -> str:
        return (
            "For this scenario: "
            + ", ".join(f"{view.name(side)} {level}" for side, level in adjusted(san).items())
            + "."
        )

    san: Values = {side.value: view.public.last.san.get(side, view.public.san[side]) for side in SIDES}
    if not (view.public.last.idle or view.public.last.on_paper):
        fields = tuple(number(side, f"{view.name(side)} SAN", san[side], 0, HIGHEST_SAN, "3.2") for side in SIDES)
        san = yield Form("san", "Each side's SAN as play ended, after any Sniper Checks.", fields, preview=preview)
    levels = adjusted(san)
    for side, level in levels.items():
        yield SanSet(side, level)
    return " / ".join(map(str, levels.values()))

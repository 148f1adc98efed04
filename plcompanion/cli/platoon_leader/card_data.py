"""A card and its shop as `cards show` gives them. A figure that the card lacks is None, never a guess."""

from collections.abc import Callable
from random import Random
from typing import Any

from plcompanion.cli.printing.figures import check_scenario, marked_figures
from plcompanion.cli.printing.output import Data
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.basics.spelling import fold
from plcompanion.engine.journal.entries import PUBLIC, Journal
from plcompanion.games.platoon_leader.card.groups import ReinforcementGroup
from plcompanion.games.platoon_leader.card.model import ScenarioRow
from plcompanion.games.platoon_leader.shops.rg_shop import contents, rg_item
from plcompanion.games.platoon_leader.state.agreement import Agreement
from plcompanion.games.platoon_leader.view.views import SideView
from plcompanion.games.registry.card_file import CardFile

UnlessGuessed = Callable[[str, Any], Any]
"""Takes a figure's path and value, and gives None if the value is only a stand-in."""


def card_data(file: CardFile, variant: str, scenario: int) -> Data:
    stand_ins = file.plausible(variant, Random(0))
    card, figures = file.build(variant, stand_ins), file.figures(variant)
    check_scenario(card, scenario)

    def unless_guessed(path: str, value: Any) -> Any:
        return None if any(f"{stand_in}.".startswith(f"{path}.") for stand_in in stand_ins) else value

    views = [SideView(card, Agreement(), {}, Journal(PUBLIC), Journal(side)) for side in SIDES]
    for view in views:
        view.public.scenario = scenario
    return {
        "id": card.id,
        "title": card.title,
        "variant": card.variant,
        "variants": [name for name in file.variants if name],
        "scenario": scenario,
        "boards": card.boards,
        "turns": unless_guessed("turns", card.turns),
        "victory": {
            "campaign": unless_guessed("victory.campaign", card.victory.campaign),
            "initial": unless_guessed("victory.initial scenario", card.victory.initial),
        },
        "scenarios": [_scenario(row) for row in card.scenarios],
        "sides": {view.side: _side(view, unless_guessed) for view in views},
        **marked_figures(figures),
    }


def _scenario(row: ScenarioRow) -> Data:
    return {"label": row.label, "date": row.date.isoformat(), "night": row.night, "attacker": row.attacker}


def _side(view: SideView, unless_guessed: UnlessGuessed) -> Data:
    own = view.own
    starting = {"cp": own.cp, "fp": own.fp, "san": own.san, "elr": dict(own.elr), "intensity": own.intensity}
    return {
        "name": own.name,
        **{key: unless_guessed(f"{view.side}.{key}", value) for key, value in starting.items()},
        "groups": [_group(view, group, unless_guessed) for group in own.groups],
        "fortifications": [
            offer.kind for offer in own.fortifications if offer.scenarios is None or view.scenario in offer.scenarios
        ],
        "rules": list(dict.fromkeys(term.reason for term in view.own_terms)),
    }


def _group(view: SideView, group: ReinforcementGroup, unless_guessed: UnlessGuessed) -> Data:
    ware, path = rg_item(view, group), f"{view.side}.groups.{fold(group.id)}"
    prices = {
        set_up: unless_guessed(f"{path}.cost", price) for set_up, price in ware.prices.items() if not ware.bar(set_up)
    }
    return {
        "id": group.id,
        "name": group.name,
        "contents": unless_guessed(f"{path}.contents", contents(group)),
        "cost": unless_guessed(f"{path}.cost", group.cost),
        "scenario_max": unless_guessed(f"{path}.scenario max", group.scenario_max),
        "cg_max": unless_guessed(f"{path}.cg max", group.cg_max),
        "leader_roll": group.leader_roll,
        "prices": prices,
        "not_for_sale": "" if prices else ware.bar(next(iter(ware.prices))),
        "doubt": group.doubt,
    }

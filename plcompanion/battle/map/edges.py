"""Each side's Friendly Board Edge as the card gives it (3.19), in words that the map can read."""

import re
from functools import lru_cache

from plcompanion.asl.map.edge_wording import edge_parts, phrases
from plcompanion.asl.map.layout import plan_fault
from plcompanion.asl.map.lists import format_list, parse_list
from plcompanion.asl.map.plan import MapPlan
from plcompanion.battle.state.view import BattleView
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import Side


def card_edge(view: BattleView, side: Side, scenario: int) -> tuple[str, ...]:
    """The friendly edge in force, else the entry area; empty if no part of it is an edge."""
    return _readable(card_wording(view, side, scenario))


def card_wording(view: BattleView, side: Side, scenario: int) -> str:
    wordings = list(view.edge_wording(side, scenario)) or [""]
    return next(filter(_readable, wordings), wordings[0])


def plan_in_force(view: BattleView, plan: MapPlan, scenario: int) -> MapPlan:
    """Where the players kept the card's edge, it changes when the card's does, if the new one fits their layout."""
    for side in plan.card_edges:
        followed = plan.with_edges(side, card_edge(view, side, scenario) or plan.edges(side))
        if not plan_fault(followed):
            plan = followed
    return plan


@lru_cache(64)
def _readable(wording: str) -> tuple[str, ...]:
    kept = format_list(filter(_is_edge, phrases(wording)))
    return parse_list(re.sub("^(and|or) ", "", kept))


def _is_edge(phrase: str) -> bool:
    try:
        parts = edge_parts(phrase)
    except BadInput:
        return False
    # A bare "on board 2" is more likely a set-up area or an exception than an edge.
    return all(part.directions for part in parts) or bool(re.search("(?i)edge|side", phrase))

"""The keys that every game's JSON has."""

import json
from collections.abc import Sequence
from typing import Any

from plcompanion.engine.basics.sides import SIDES
from plcompanion.tabletop.forms.log import log_lines
from plcompanion.tabletop.state.view import AnyGameView


def heading_data(name: str, view: AnyGameView, records: Sequence[AnyGameView]) -> dict[str, Any]:
    card, public = view.card, view.public
    return {
        "name": name,
        "card": {"id": card.id, "title": card.title, "variant": card.variant},
        "sides": {side: {"name": view.name(side), "player": view.player(side)} for side in SIDES},
        "standing": view.moment,
        "scenario": public.scenario,
        "finished": public.over,
        "victor": public.victor,
        "records": [record.side for record in records],
    }


def whole_json(data: dict[str, Any], view: AnyGameView, records: Sequence[AnyGameView]) -> str:
    """The log goes last."""
    log = [
        {"scenario": line.scenario, "step": line.step, "audience": line.side or "table", "text": line.text}
        for line in log_lines(view, records)
    ]
    return json.dumps(data | {"log": log}, indent=1) + "\n"

"""The record as JSON, for other tools."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, replace
from typing import Any

from plcompanion.engine.sides import SIDES
from plcompanion.platoon_leader.forms.amendments import all_amendments
from plcompanion.platoon_leader.forms.checklist import moment
from plcompanion.platoon_leader.forms.log import log_lines
from plcompanion.platoon_leader.forms.luck import luck
from plcompanion.platoon_leader.forms.notes import all_notes
from plcompanion.platoon_leader.forms.order_of_battle import current_force
from plcompanion.platoon_leader.forms.pull_list import pull_list
from plcompanion.platoon_leader.forms.record import purchase_lines, works_lines
from plcompanion.platoon_leader.forms.roster import roster
from plcompanion.platoon_leader.forms.set_up_sheet import own_stacks, set_up_sheet
from plcompanion.platoon_leader.forms.set_up_state import turn_in_play
from plcompanion.platoon_leader.view import SideView, View


def as_json(name: str, view: View, records: Sequence[SideView]) -> str:
    card, public = view.card, view.public

    def by_side(lines: Callable[[SideView], Iterable[Any]]) -> list[dict[str, Any]]:
        return [{"side": record.side, **asdict(line)} for record in records for line in lines(record)]

    data: dict[str, Any] = {
        "name": name,
        "card": {"id": card.id, "title": card.title, "variant": card.variant},
        "sides": {side: {"name": view.name(side), "player": view.agreement.players.get(side, "")} for side in SIDES},
        "standing": moment(view),
        "scenario": public.scenario,
        "finished": public.over,
        "victor": public.victor,
        "records": [record.side for record in records],
        "roster": [asdict(row) for row in roster(view, records)],
        "position": _position(view, records),
        "notes": [asdict(note) for note in all_notes(view, records)],
    }
    if records or public.over:
        data["purchases"] = by_side(purchase_lines)
        data["fortifications"] = by_side(works_lines)
        data["hidden"] = by_side(
            lambda record: (replace(each, kind=each.kind_name) for each in record.secrets.hidden.values())
        )
        data["order_of_battle"] = {record.side: asdict(current_force(record)) for record in records}
        data["pull_list"] = {record.side: asdict(pull_list(record)) for record in records}
        data["set_up"] = {record.side: own_stacks(record) for record in records}
    if public.over:
        data["dice"] = {side: [asdict(each) for each in luck(view, side, records)] for side in SIDES}
        data["amendments"] = [asdict(each) for each in all_amendments(view, records)]
    data["log"] = [
        {"scenario": line.scenario, "step": line.step, "audience": line.side or "table", "text": line.text}
        for line in log_lines(view, records)
    ]
    return json.dumps(data, indent=1) + "\n"


def _position(view: View, records: Sequence[SideView]) -> dict[str, Any]:
    public, sheet = view.public, set_up_sheet(view, records)
    turn, moving = turn_in_play(view) or (None, None)
    return {
        "turn": turn,
        "player_turn": moving,
        "phase": public.now.phase if turn else None,
        "control": {side: [name for name, holder in public.control.items() if holder is side] for side in SIDES},
        "state": sheet.state,
        "warnings": sheet.warnings,
        "stacks": [asdict(line) for line in sheet.lines],
    }

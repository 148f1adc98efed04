"""A campaign's record as JSON, for other tools."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from typing import Any

from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.games.platoon_leader.forms.luck import luck
from plcompanion.games.platoon_leader.forms.order_of_battle import current_force
from plcompanion.games.platoon_leader.forms.pull_list import pull_list
from plcompanion.games.platoon_leader.forms.record import purchase_lines, works_lines
from plcompanion.games.platoon_leader.forms.roster import roster
from plcompanion.games.platoon_leader.set_up_sheet.sheet import own_stacks, set_up_sheet
from plcompanion.games.platoon_leader.sittings.amendments import campaign_amendments
from plcompanion.games.platoon_leader.state.hidden_records import HiddenRecord
from plcompanion.games.platoon_leader.view.views import SideView, View
from plcompanion.reports.formats.data import heading_data, whole_json
from plcompanion.tabletop.forms.notes import all_notes


def as_json(name: str, view: View, records: Sequence[SideView]) -> str:
    public = view.public

    def by_side(lines: Callable[[SideView], Iterable[Any]]) -> list[dict[str, Any]]:
        return [{"side": record.side, **asdict(line)} for record in records for line in lines(record)]

    data: dict[str, Any] = {
        **heading_data(name, view, records),
        "roster": [asdict(row) for row in roster(view, records)],
        "position": _position(view, records),
        "notes": [asdict(note) for note in all_notes(view, records)],
    }
    if records or public.over:
        data["purchases"] = by_side(purchase_lines)
        data["fortifications"] = by_side(works_lines)
        data["hidden"] = [_hidden(own.side, record) for own in records for record in own.secrets.hidden.values()]
        data["order_of_battle"] = {record.side: asdict(current_force(record)) for record in records}
        data["pull_list"] = {record.side: asdict(pull_list(record)) for record in records}
        data["set_up"] = {record.side: own_stacks(record) for record in records}
    if public.over:
        data["dice"] = {side: [asdict(other) for other in luck(view, side, records)] for side in SIDES}
        data["amendments"] = [asdict(amendment) for amendment in campaign_amendments(view, records)]
    return whole_json(data, view, records)


def _hidden(side: Side, record: HiddenRecord) -> dict[str, Any]:
    """Key by key: a record is working state, and holds more than an export promises."""
    return {
        "side": side,
        "number": record.number,
        "kind": record.kind_name,
        "what": record.what,
        "where": record.where,
        "changed_in_play": record.changed_in_play,
        "revealed": record.revealed,
        "after_false_start": record.after_false_start,
        "hidden_in": record.hidden_in,
        "units": record.units,
        "hex": record.hex,
        "works": [{"kind": work.kind, "size": work.size, "scenario": work.scenario} for work in record.works],
        "overruled": record.overruled,
    }


def _position(view: View, records: Sequence[SideView]) -> dict[str, Any]:
    public, sheet = view.public, set_up_sheet(view, records)
    turn, moving = (view.turn, view.moving) if public.in_battle and view.moves_first else (None, None)
    return {
        "turn": turn,
        "player_turn": moving,
        "phase": public.now.phase if turn else None,
        "control": {side: [name for name, holder in public.control.items() if holder is side] for side in SIDES},
        "state": sheet.state,
        "warnings": sheet.warnings,
        "stacks": [asdict(line) for line in sheet.lines],
    }

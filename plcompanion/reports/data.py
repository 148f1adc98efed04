"""The record as JSON, for other tools."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from typing import Any

from plcompanion.campaign.view import SideView, View
from plcompanion.campaign.views.amendments import all_amendments
from plcompanion.campaign.views.checklist import moment
from plcompanion.campaign.views.log import log_lines
from plcompanion.campaign.views.luck import luck
from plcompanion.campaign.views.pull_list import pull_list
from plcompanion.campaign.views.record import purchase_lines, works_lines
from plcompanion.campaign.views.roster import roster
from plcompanion.campaign.views.set_up_sheet import set_up_sheet
from plcompanion.rules.sides import SIDES


def as_json(name: str, view: View, records: Sequence[SideView]) -> str:
    card, table = view.card, view.table

    def by_side(lines: Callable[[SideView], Iterable[Any]]) -> list[dict[str, Any]]:
        return [{"side": record.side, **asdict(line)} for record in records for line in lines(record)]

    data: dict[str, Any] = {
        "name": name,
        "card": {"id": card.id, "title": card.title, "variant": card.variant},
        "sides": {side: {"name": view.name(side), "player": view.agreement.players.get(side, "")} for side in SIDES},
        "standing": moment(view),
        "scenario": table.scenario,
        "finished": table.over,
        "victor": table.victor,
        "records": [record.side for record in records],
        "roster": [asdict(row) for row in roster(view, records)],
    }
    if records or table.over:
        data["purchases"] = by_side(purchase_lines)
        data["fortifications"] = by_side(works_lines)
        data["hidden"] = by_side(lambda record: record.ledger.hidden.values())
        data["pull_list"] = {record.side: asdict(pull_list(record)) for record in records}
        data["set_up"] = {record.side: dict(set_up_sheet(record)) for record in records}
    if table.over:
        data["dice"] = {side: [asdict(each) for each in luck(view, side, records)] for side in SIDES}
        data["amendments"] = [asdict(each) for each in all_amendments(view, records)]
    data["log"] = [vars(line) for line in log_lines(view, records)]
    return json.dumps(data, indent=1) + "\n"

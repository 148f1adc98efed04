"""Where each of a side's fortifications is, and striking off those that are gone when no position shows it."""

from collections import Counter as Tally
from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum

from plcompanion.battle.hidden.works import FieldWork, work_name
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.text import capitalised
from plcompanion.engine.questions.forms import Form, number
from plcompanion.engine.steps.step import Script
from plcompanion.games.platoon_leader.own_list.changes import WorksAccountedFor
from plcompanion.games.platoon_leader.own_list.fortifications import works_received
from plcompanion.games.platoon_leader.shops.fortification_shop import unplaced_scenarios
from plcompanion.games.platoon_leader.state.hidden_records import ShownWork
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import SideView


class WorkState(StrEnum):
    TO_PLACE = "to be placed"
    HIDDEN = "hidden"
    ON_MAP = "on map"
    GONE = "cleared or destroyed"


def located_works(view: SideView) -> Iterator[tuple[FieldWork, WorkState, str]]:
    """Each that the side has ever had, once, with its hex if that is known."""
    secrets, left = view.secrets, works_received(view.secrets)
    known = [
        *((shown_work.work, WorkState.ON_MAP, shown_work.hex) for shown_work in secrets.works_shown),
        *((work, WorkState.GONE, "") for work in secrets.works_gone),
        *(
            (work, WorkState.ON_MAP if record.revealed else WorkState.HIDDEN, record.hex)
            for record in secrets.hidden.values()
            for work in record.works
            if not (record.revealed and view.public.position) and ShownWork(work, record.hex) not in secrets.works_shown
        ),
        *((shown_work.work, WorkState.ON_MAP, shown_work.hex) for shown_work in secrets.works_unhidden),
    ]
    for work, state, place in known:
        if left[work] > 0 or not work.scenario:
            left[work] -= 1
            yield work, state, place
    waiting = () if view.play_has_begun else unplaced_scenarios(view)
    for work in left.elements():
        yield work, WorkState.TO_PLACE if work.scenario in waiting else WorkState.ON_MAP, ""


@step("count-fortifications", "Fortifications", private=True, on_demand=True)
def count_fortifications(view: SideView) -> Script:
    """Strikes off fortifications that were cleared or destroyed. Those that the position shows are struck off by
    themselves when their markers leave it.
    """
    sorts: defaultdict[str, list[FieldWork]] = defaultdict(list)
    gone = Tally(view.secrets.works_gone)
    placed = Tally(work for work, state, _ in located_works(view) if state in (WorkState.ON_MAP, WorkState.GONE))
    for work in (placed - Tally(shown_work.work for shown_work in view.secrets.works_shown)).elements():
        sorts[f"{work.kind.key} {work.size}".strip()].append(work)
    if not sorts:
        raise BadInput("Only fortifications that are on the map, and not on the position, are counted here.")
    fields = tuple(
        number(key, capitalised(work_name(works[0])), (Tally(works) - gone).total(), 0, len(works))
        for key, works in sorts.items()
    )
    standing = yield Form("standing", "How many are still on the map?", fields)
    lost = (work for key, works in sorts.items() for work in works[: len(works) - standing[key]])
    yield WorksAccountedFor(view.secrets.works_shown, tuple(lost))
    return ""

"""How the campaign stands, in a few lines whose cost does not grow with the log."""

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.games.platoon_leader.sittings.announcements import announcement_of
from plcompanion.games.platoon_leader.state.sittings import SCENARIO_TYPES, elr_words
from plcompanion.games.platoon_leader.view.views import SideView, View


@immutable
class SideStanding:
    elr: str
    san: int
    suffered: int
    """CVP, in the whole campaign."""
    tvp: int


@immutable
class Result:
    scenario: int
    label: str
    type: str
    suffered: dict[Side, int]
    verdict: str


def side_standing(view: View, side: Side) -> SideStanding:
    """At its own sitting a side sees the ELR and SAN that it will announce."""
    public = view.public
    elr, san = public.elr[side], public.san[side]
    if isinstance(view, SideView) and view.side is side and public.sitting:
        coming = announcement_of(view)
        elr, san = coming.elr, coming.san
    tvp = sum(record.tvp[side] for record in public.records.values())
    return SideStanding(elr_words(elr), san, public.suffered_in_all(side), tvp)


def last_results(view: View, count: int) -> list[Result]:
    """The Roster's last lines, oldest first. A scenario has none until it is judged."""
    results = []
    for scenario in range(max(1, view.public.ended - count), view.public.ended + 1):
        record = view.public.records[scenario]
        if record.judged:
            kind = SCENARIO_TYPES[record.attack] if record.attack else ""
            verdict = f"{view.name(record.winner)} win" if record.winner else "no winner"
            results.append(Result(scenario, view.scenario_label(scenario), kind, dict(record.suffered), verdict))
    return results[-count:]

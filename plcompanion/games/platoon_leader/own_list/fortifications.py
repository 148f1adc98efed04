"""A side's fortifications one by one: which it has, and which of them the position's markers are."""

from collections import Counter as Tally
from collections.abc import Iterable, Iterator

from plcompanion.battle.hidden.works import DUMMY, FieldWork, figure_in, size_in, take
from plcompanion.battle.position.markers import FORTIFICATIONS, MINES, MarkerKind, read_marker
from plcompanion.battle.position.model import Marker
from plcompanion.engine.journal.facts import SideFact
from plcompanion.games.platoon_leader.own_list.changes import WorksAccountedFor
from plcompanion.games.platoon_leader.state.hidden_records import ShownWork
from plcompanion.games.platoon_leader.state.public import PublicState
from plcompanion.games.platoon_leader.state.purchases import OwnedFortification
from plcompanion.games.platoon_leader.state.side import SideState

_BOUGHT = {
    **{kind.key: (kind, "") for kind in FORTIFICATIONS},
    **{f"foxhole_{squads}": (MarkerKind.FOXHOLE, f"{squads}S") for squads in (1, 2, 3)},
    **{kind.key.removesuffix("s"): (kind, "") for kind in MINES},
    "dummy_minefield": (MarkerKind.AP_MINES, DUMMY),
}
"""The marker and size for each row of the FP table that has one."""
_USUAL_FACTORS = {MarkerKind.AP_MINES: 6}
"""For a marker that does not give its strength."""


def work_of(built: OwnedFortification, scenario: int) -> FieldWork | None:
    """None for what has no marker, such as HIP. One that the card gives is known only by its name."""
    if built.item:
        kind, size = _BOUGHT.get(built.item, (None, ""))
        return FieldWork(kind, built.design or size, scenario) if kind else None
    marker = read_marker(built.name)
    if marker is None or marker[1] not in FORTIFICATIONS:
        return None
    return FieldWork(marker[1], size_in(marker[1], marker[2]), scenario)


def works_received(secrets: SideState) -> Tally[FieldWork]:
    bought = (
        (fortification, scenario)
        for scenario, built in sorted(secrets.fortifications.items())
        for fortification in built
    )
    return Tally(filter(None, (work_of(fortification, scenario) for fortification, scenario in bought)))


def link_markers(secrets: SideState, public: PublicState) -> Iterator[SideFact]:
    """One whose marker has left the position was cleared or destroyed. Emptying the position loses none."""
    before, shown, strangers = list(secrets.works_shown), [], []
    for marker, wanted in _marked_works(public.position.markers):
        place = marker.location.hex
        if same := next(
            (shown_work for shown_work in before if (shown_work.work.kind, shown_work.hex) == (wanted.kind, place)),
            None,
        ):
            before.remove(same)
            shown.append(same)
        elif secrets.side.enemy is not (marker.side or public.control.get(place)):
            strangers.append((wanted, place))

    vanished, gone = Tally(shown_work.work for shown_work in before), Tally(secrets.works_gone)
    unseen = works_received(secrets) - Tally(shown_work.work for shown_work in secrets.works_shown) - gone
    unseen = Tally({work: count for work, count in unseen.items() if work.scenario <= public.announced})
    hidden: dict[str, Tally[FieldWork]] = {}
    for record in secrets.hidden.values():
        seen_there = Tally(shown_work.work for shown_work in secrets.works_shown if shown_work.hex == record.hex)
        held = (Tally(record.works) - seen_there) & unseen
        hidden.setdefault(record.hex, Tally()).update(held)
        unseen -= held
    for wanted, place in strangers:
        pools = hidden.get(place, Tally()), vanished, unseen, gone
        if work := next(filter(None, (take(pool, wanted) for pool in pools)), None):
            shown.append(ShownWork(work, place))
    if public.position:
        gone += vanished
    if Tally(shown) != Tally(secrets.works_shown):
        yield WorksAccountedFor(tuple(shown), tuple(gone.elements()))


def _marked_works(markers: Iterable[Marker]) -> Iterator[tuple[Marker, FieldWork]]:
    for marker in markers:
        if marker.kind in FORTIFICATIONS:
            work = FieldWork(marker.kind, size_in(marker.kind, marker.detail))
            mined = marker.kind in MINES and work.size != DUMMY
            for _ in range(figure_in(marker.detail) or _USUAL_FACTORS.get(marker.kind, 1) if mined else 1):
                yield marker, work

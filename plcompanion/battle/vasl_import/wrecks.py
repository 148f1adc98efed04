"""Which vehicle each wreck of a saved game was. VASL's wreck is a new counter, of no colour."""

from collections import Counter as Tally
from collections.abc import Iterator

from plcompanion.asl.counters import VEHICLES
from plcompanion.battle.position.markers import WRECKS
from plcompanion.battle.position.survey import SightedMarker
from plcompanion.battle.vasl_import.questions import Asking, choice
from plcompanion.battle.vasl_import.tracing import Tracing
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.base import Option


def free_wrecks(tracing: Tracing) -> list[SightedMarker]:
    return [marker for marker in tracing.free_stand_ins() if marker.kind in WRECKS]


def wreck_words(wreck: SightedMarker) -> str:
    return f"{wreck.detail} wreck in {wreck.spot.hexes[0]}".lstrip()


def bury_old_wrecks(tracing: Tracing) -> None:
    """Those that were on the position as play began, and those that have only burnt out since the last game."""
    public = tracing.view.public
    old = Tally(public.vasl_memory.wrecks) - Tally(
        marker.detail for key, marker in tracing.stand_ins.items() if key in tracing.buried
    )
    places = {marker.location.hex for marker in public.position.markers if marker.kind in WRECKS}
    for wreck in sorted(free_wrecks(tracing), key=lambda wreck: wreck.spot.hexes[0] not in places):
        if old[wreck.detail] > 0 or (not wreck.detail and wreck.spot.hexes[0] in places):
            old[wreck.detail] -= 1
            tracing.bury(wreck.id)


def match_wrecks(tracing: Tracing, *, known_only: bool = False) -> None:
    """A wreck is that of a dead or missing vehicle of its very name. `known_only` leaves out those new to the app."""
    vehicles = [key for key in _vehicles_out_of_play(tracing) if not (known_only and key in tracing.new)]
    by_name: dict[str, list[str]] = {}
    for key in vehicles:
        by_name.setdefault(tracing.last(key).name, []).append(key)
    for wreck in free_wrecks(tracing):
        if alike := by_name.get(wreck.detail):
            key = min(alike, key=lambda key: tracing.followed[key].hex != wreck.spot.hexes[0])
            alike.remove(key)
            tracing.link(key, wreck)


def ask_about_wrecks(tracing: Tracing) -> Asking[None]:
    """Those whose names leave a doubt."""
    view = tracing.view
    for wreck in free_wrecks(tracing):
        owners = [side for side in SIDES if view.catalogue(side).named(wreck.detail)]
        if len(owners) == 1:
            tracing.add_unseen(wreck, owners[0], _label(tracing, owners[0], wreck))
            continue
        known = {tracing.words_with_side(key): key for key in _vehicles_out_of_play(tracing)}
        options = [Option(f"is {key}", f"The {words}") for words, key in known.items()]
        options += [Option(side, f"A vehicle of the {view.name(side)} side that the app never saw") for side in SIDES]
        options.append(Option("nobody", "No vehicle that was lost in this scenario"))
        answer = yield choice(f"wreck {wreck.id}", f"What was the {wreck_words(wreck)}?", options)
        if answer == "nobody":
            tracing.bury(wreck.id)
        elif answer in SIDES:
            tracing.add_unseen(wreck, Side(answer), _label(tracing, Side(answer), wreck))
        else:
            tracing.link(answer.removeprefix("is "), wreck)


def _label(tracing: Tracing, side: Side, wreck: SightedMarker) -> str:
    named = tracing.view.catalogue(side).named(wreck.detail)
    return named[0].label if named else wreck.detail or "vehicle"


def _vehicles_out_of_play(tracing: Tracing) -> Iterator[str]:
    for key in tracing.followed:
        is_out = tracing.is_missing(key) or tracing.is_lost(key)
        if is_out and tracing.last(key).kind in VEHICLES and not tracing.has_stand_in(key):
            yield key

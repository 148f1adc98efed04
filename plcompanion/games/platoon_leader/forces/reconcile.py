"""At a sitting: the counters that a side's list and the position do not agree on."""

from collections import defaultdict

from plcompanion.asl.lineage import could_become, is_reduction
from plcompanion.asl.reader.wording import written
from plcompanion.battle.position.model import Piece
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.questions.forms import BadField, Form, Values
from plcompanion.engine.steps.step import Part
from plcompanion.games.platoon_leader.hidden.identifying import identify_pieces, pieces_in_question
from plcompanion.games.platoon_leader.own_list.changes import CountersExchanged, LeftOutOfPosition, PutOnPosition
from plcompanion.games.platoon_leader.own_list.choosing import out_of_sight
from plcompanion.games.platoon_leader.own_list.facts import Placed
from plcompanion.games.platoon_leader.own_list.linking import link_pieces, unlisted_pieces
from plcompanion.games.platoon_leader.own_list.strangers import WereNotHidden
from plcompanion.games.platoon_leader.state.forces import Box, Unit
from plcompanion.games.platoon_leader.view.counter_fields import counters_field
from plcompanion.games.platoon_leader.view.views import SideView

_ADDED, _DEPLOYED = "added", "deployed"


def reconcile_with_position(view: SideView) -> Part[None]:
    yield from link_pieces(view.secrets.forces, view.public, view.side)
    if changed := {piece.id: piece.label for piece in pieces_in_question(view) if _has_only_changed(view, piece)}:
        yield WereNotHidden(changed)
        yield from link_pieces(view.secrets.forces, view.public, view.side)
    yield from identify_pieces(view)
    yield from take_in_changed_pieces(view)
    yield from _account_for_the_rest(view)


def _has_only_changed(view: SideView, piece: Piece) -> bool:
    """Whether a missing counter could be it, and the side has just said that each like one is still hidden."""
    secrets = view.secrets
    alike = out_of_sight(secrets.forces, piece.label)
    return all(map(secrets.record_of, alike)) and bool(_origins(view, piece))


def _unplaced(view: SideView) -> list[Unit]:
    units = (unit for unit in view.secrets.forces.in_boxes(Box.ON_MAP) if not unit.on_position)
    return sorted(units, key=lambda unit: not unit.missing)


def take_in_changed_pieces(view: SideView) -> Part[None]:
    """A piece that is not on the list is a counter that changed in play, or else is added."""
    forces = view.secrets.forces
    lone_halves: list[str] = []  # Each came from a squad that may have Deployed, and has no twin yet.
    for piece in unlisted_pieces(forces, view.public.position, view.side):
        origins = _origins(view, piece)
        choice = next(iter(origins), _ADDED)
        if len(origins) > 1 or (origins and piece.label in lone_halves):
            choice = yield _which_origin(view, piece, origins, may_be_a_twin=piece.label in lone_halves)
        were = origins.get(choice, [])
        unit_id = were[0].id if were else next(forces.new_ids())
        if choice == _DEPLOYED:
            lone_halves.remove(piece.label)
        elif were and is_reduction(view.own.catalogue[were[0].label], view.own.catalogue[piece.label]):
            lone_halves.append(piece.label)
        yield CountersExchanged(tuple(unit.id for unit in were), {unit_id: piece.label})
        yield PutOnPosition({unit_id: piece.id})


def _origins(view: SideView, piece: Piece) -> dict[str, list[Unit]]:
    """By label, the counter of each kind that could have become it, or the two HS that could have Recombined."""
    catalogue, year = view.own.catalogue, view.row.date.year
    alike = defaultdict(list)
    for unit in sorted(_unplaced(view), key=lambda unit: unit.hex != piece.location.hex):
        if piece.label in could_become(catalogue[unit.label], year):
            alike[unit.label].append(unit)
    needed = {label: 2 if is_reduction(catalogue[piece.label], catalogue[label]) else 1 for label in alike}
    return {label: units[: needed[label]] for label, units in alike.items() if len(units) >= needed[label]}


def _which_origin(view: SideView, piece: Piece, origins: dict[str, list[Unit]], *, may_be_a_twin: bool) -> Choice:
    catalogue = view.own.catalogue
    options = [Option(label, written(catalogue, (unit.label for unit in units))) for label, units in origins.items()]
    if may_be_a_twin:
        options.append(Option(_DEPLOYED, "The other half of a squad that Deployed"))
    options.append(Option(_ADDED, "Nothing on this list"))
    text = f"What was the {catalogue.short(piece.label)} in {piece.location} before the battle?"
    return Choice(f"origin {piece.id}", text, tuple(options), None)


def _account_for_the_rest(view: SideView) -> Part[None]:
    units = [unit for unit in _unplaced(view) if not unit.left_out]
    if not units:
        return
    names = written(view.own.catalogue, (unit.label for unit in units))
    text = f"The position does not show these among your own: {names}. What became of them?"
    options = (
        Option("lost", "They were lost", "scores no more CVP"),
        Option("there", "They are on the map", "concealed, or not typed in"),
        Option("some", "Some of each, or some left the map…"),
    )
    choice = yield Choice("unplaced", text, options, None)
    fates = {Box.ELIMINATED: units} if choice == "lost" else {}
    if choice == "some":
        fates = yield from _sort_out(view, units)
    for box, those in fates.items():
        if those:
            yield Placed(tuple(unit.id for unit in those), tuple(unit.label for unit in those), box, hex="")
    if there := tuple(unit.id for unit in units if unit.box is Box.ON_MAP):
        yield LeftOutOfPosition(there)


def _sort_out(view: SideView, units: list[Unit]) -> Part[dict[Box, list[Unit]]]:
    had = written(view.own.catalogue, (unit.label for unit in units))

    def sorted_out(values: Values) -> dict[Box, list[Unit]]:
        left, fates = list(units), dict[Box, list[Unit]]()
        for box in (Box.ON_MAP, Box.EXITED):
            fates[box] = []
            for counter in values[box]:
                if (
                    unit := next((candidate for candidate in reversed(left) if candidate.label == counter.label), None)
                ) is None:
                    raise BadField(box, f"Only {had} are unaccounted for.")
                left.remove(unit)
                fates[box].append(unit)
        return {Box.EXITED: fates[Box.EXITED], Box.ELIMINATED: left}

    def preview(values: Values) -> str:
        lost = (unit.label for unit in sorted_out(values)[Box.ELIMINATED])
        return f"Lost: {written(view.own.catalogue, lost) or 'none'}."

    fields = (
        counters_field(Box.ON_MAP, "Still on the map", view, view.side),
        counters_field(Box.EXITED, "Left by your edge", view, view.side),
    )
    return sorted_out((yield Form("fates", f"Of {had}, name those that you still have.", fields, preview=preview)))

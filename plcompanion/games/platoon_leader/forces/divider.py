"""What a side does on its Chapter Divider: moves counters between its boxes, and notes where they stand."""

from collections import defaultdict

from plcompanion.asl.counters import INFANTRY, MMC, SMC, VEHICLES, Kind
from plcompanion.asl.reader.wording import written
from plcompanion.battle.hidden.kinds import CLOAKING_LETTERS
from plcompanion.battle.hidden.place import place_if_any
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.text import capitalised
from plcompanion.engine.questions.forms import BadField, Field, Form, Values, pick, yes_no
from plcompanion.engine.steps.step import Part, Script
from plcompanion.games.platoon_leader.hidden.hiding import unpaid_for
from plcompanion.games.platoon_leader.hidden.moves import move_bar
from plcompanion.games.platoon_leader.hidden.record_upkeep import drop_unhidden, record_of
from plcompanion.games.platoon_leader.own_list.facts import Placed
from plcompanion.games.platoon_leader.own_list.linking import out_of_hiding
from plcompanion.games.platoon_leader.state.forces import Box, Unit
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import SideView

_BEARERS = {
    Mark.SHORT_OF_AMMUNITION: (*INFANTRY, *VEHICLES),
    Mark.ENCIRCLED: (*INFANTRY, *VEHICLES),
    Mark.FANATIC: INFANTRY,
    Mark.WOUNDED: SMC,
    Mark.ENGINEERS: MMC,
    Mark.REVEALED: (Kind.GUN,),
    Mark.EMPLACED: (Kind.GUN,),
    Mark.HEROIC: (),  # These three are noted in public, and dealt with in the same RePh.
    Mark.IMMOBILE: (),
    Mark.ABANDONED: (),
}
_ON_THE_MAP = (Box.SET_UP, Box.ON_MAP, Box.HIP, Box.CLOAKED)


@step("move", "Move counters", private=True, on_demand=True)
def move_counters(view: SideView, *unit_ids: str) -> Script:
    """Moves a counter, or a whole RG, to another box of the Divider. What you paid for decides where a new RG may
    go (3.9, 3.91). Moving one to HIP writes its hidden record.

    A hex is optional. In play, an entering counter that is given one has entered. A counter that is on the position
    is moved there, in public.
    """
    named = [unit for unit_id in unit_ids if (unit := view.secrets.forces.units.get(unit_id))]
    if not named:
        raise BadInput("Those counters are no longer on your list.")
    if not (units := [unit for unit in named if not unit.on_position]):
        raise BadInput(move_bar(view, named[0], named[0].box, ""))
    first, single = units[0], len(units) == 1
    shared = first.hex if all(unit.hex == first.hex for unit in units) else ""
    letters = {letter: letter for letter in CLOAKING_LETTERS}
    kind = view.own.catalogue[first.label].kind
    marks = [mark for mark in Mark if single and (kind in _BEARERS[mark] or mark in first.marks)]
    fields = (
        pick("box", "Box", {box.value: box for box in Box}, first.box),
        Field("hex", "Hex", lambda text: _hex(view, text), default=shared, longest=40),
        pick("letter", "Cloaking letter", letters, first.letter or view.secrets.forces.free_letter(), extra=True),
        *(yes_no(mark, capitalised(mark), mark in first.marks, extra=True) for mark in marks),
    )

    def destination(values: Values) -> Box:
        box: Box = values["box"]
        if box is Box.HIP and values["hex"] not in ("", shared) and not place_if_any(view, values["hex"]):
            raise BadField("hex", "Give the one hex in which it hides, as in 11F4.")
        if box in _ON_THE_MAP or values["hex"] in ("", shared):
            return box
        if box is Box.ENTERING and view.play_has_begun:
            return Box.ON_MAP
        until = " until it has entered" if box is Box.ENTERING else ""
        raise BadField("hex", f"A counter in that box has no hex{until}. Empty the hex, or choose a box on the map.")

    def preview(values: Values) -> str:
        return "" if destination(values) is values["box"] else f"It has entered, so it goes to {Box.ON_MAP}."

    def forbids(values: Values) -> str:
        box, moved = destination(values), values["hex"] != shared
        bars = (move_bar(view, unit, box, values["hex"] if moved else unit.hex) for unit in units)
        return next(filter(None, bars), "") or (unpaid_for(view, units) if box is Box.HIP else "")

    labels = tuple(unit.label for unit in units)
    text = written(view.own.catalogue, labels)
    if len(named) > len(units):
        text += "\nThe rest are on the position, and are moved there."
    values = yield Form("move", text, fields, "Move", preview, forbids)
    box, place = destination(values), None if values["hex"] == shared else values["hex"]
    borne = tuple(mark for mark in marks if values[mark]) if single else None
    seen = box is Box.ON_MAP and view.play_has_begun
    if box is Box.HIP:
        yield from _hide(view, units, place, overruled=bool(forbids(values)))
        place = None
    elif seen and single and first.box is Box.HIP and kind is Kind.GUN:
        borne = tuple(dict.fromkeys((*(borne or ()), Mark.REVEALED)))
    elif seen:
        yield from out_of_hiding(units, view.own.catalogue)
    letter = values["letter"] if box is Box.CLOAKED else ""
    yield Placed(tuple(unit.id for unit in units), labels, box, letter, place if box in _ON_THE_MAP else "", borne)
    yield from drop_unhidden(view)
    return ""


def _hex(view: SideView, text: str) -> str:
    return (
        place.location.hex
        if (place := place_if_any(view, text)) and str(place) == place.location.hex
        else view.hex_name(text)
    )


def _hide(view: SideView, units: list[Unit], place: str | None, *, overruled: bool) -> Part[None]:
    """One record for each hex. With no new hex, each counter keeps its own."""
    stacks = defaultdict(list)
    for unit in units:
        if place is not None or unit.box is not Box.HIP:
            stacks[unit.hex if place is None else place].append(unit)
    for where, stack in stacks.items():
        old = view.secrets.hidden.get(stack[0].record)
        if old and view.secrets.forces.hidden_by(old.number) == stack:
            yield record_of(view, old.number, stack, where, overruled=overruled or old.overruled)
        else:
            doubted = overruled or any(
                each.overruled for unit in stack if (each := view.secrets.hidden.get(unit.record))
            )
            yield record_of(view, view.secrets.hidden_written + 1, stack, where, overruled=doubted)

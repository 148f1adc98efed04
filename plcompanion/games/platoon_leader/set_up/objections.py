"""The rules that a side's set-up may break, line by line."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain

from plcompanion.asl.counters import WEAPONS, Counter
from plcompanion.asl.map.areas import read_area
from plcompanion.asl.map.grid import Area
from plcompanion.asl.map.hexes import Hex
from plcompanion.asl.terrain.kinds import TerrainKind
from plcompanion.battle.hidden.editor import RecordChanges
from plcompanion.battle.hidden.kinds import HIDDEN_KINDS, HIP_UNIT, RESERVE_KINDS
from plcompanion.battle.hidden.own_text import Placing
from plcompanion.battle.hidden.works import works_words
from plcompanion.battle.position.markers import MarkerKind
from plcompanion.battle.position.matching import ranked
from plcompanion.battle.position.model import Location
from plcompanion.engine.basics.errors import BadInput
from plcompanion.games.platoon_leader.front.front import Front
from plcompanion.games.platoon_leader.hidden.hiding import unpaid_hip
from plcompanion.games.platoon_leader.hidden.moves import move_bar, stays_put
from plcompanion.games.platoon_leader.hidden.unplaced import OF_OBA, oba_allowance, oba_to_place
from plcompanion.games.platoon_leader.position.battlefield import battlefield
from plcompanion.games.platoon_leader.set_up.booking import NEED_A_UNIT, Booked, book_works, box_for, is_new
from plcompanion.games.platoon_leader.set_up.reserve_range import too_near_the_enemy
from plcompanion.games.platoon_leader.shops.fortification_shop import has_set_up_area
from plcompanion.games.platoon_leader.state.forces import Box
from plcompanion.games.platoon_leader.state.purchases import Purchase
from plcompanion.games.platoon_leader.tables.prices import SetUp
from plcompanion.games.platoon_leader.view.views import SideView

_NEAR = 2
_ALLOWED_IF_ISOLATED = (MarkerKind.FOXHOLE, MarkerKind.SANGAR)
Objections = Iterator[tuple[Placing, str]]


class SetUpCheck:
    """It is made once for an editor, since the map does not change while that is open."""

    def __init__(self, view: SideView) -> None:
        self._view, self._field = view, battlefield(view)
        self._area: Area | None = None
        if (layout := self._field.layout) and view.scenario == 1 and view.own.set_up_area:
            with suppress(BadInput):  # This map lacks something that the card's words name, such as a river.
                self._area = read_area(layout, view.own.set_up_area, layout.parse_area)

    def objections(
        self, placings: Sequence[Placing], changes: RecordChanges, booked: Sequence[Booked]
    ) -> dict[int, str]:
        """In play the map is the truth."""
        placed = [slot for slot in booked if slot.placing.place]
        found = chain(self._works(placings, changes), self._oba(changes))
        if self._view.play_has_begun:
            found = chain(self._hidden_since(changes), found)
        else:
            found = chain(
                self._counters(placed), found, self._hip(placed, changes), self._cloaks(placings), self._rgs(placed)
            )
        settled = {id(placing) for number, placing in changes.kept.items() if self._is_settled(number)}
        objections: dict[int, str] = {}
        for placing, objection in found:
            if objection and id(placing) not in settled:
                objections.setdefault(placing.line, objection)
        return objections

    def _is_settled(self, number: int) -> bool:
        """A draft is checked again, since the map or the front may have changed."""
        record = self._view.secrets.hidden[number]
        return record.overruled or self._view.play_has_begun or stays_put(self._view, record.hidden_in)

    def _hidden_since(self, changes: RecordChanges) -> Objections:
        """A side that sealed nothing may still note in play what it had hidden on paper."""
        view = self._view
        old = [view.secrets.hidden[number] for number in changes.struck]
        has_sealed = view.has_sealed(view.side)
        for placing in (placing for placing in changes.new if placing.kind == HIP_UNIT or placing.works):
            hexes = {record.hex for record in old if record.kind == placing.kind}
            if placing.hex not in hexes and (hexes or has_sealed):
                yield placing, f"Nothing was hidden in {placing.hex}, and what is hidden stays where it set up (2.17)."

    def _counters(self, placed: Sequence[Booked]) -> Objections:
        view = self._view
        for slot in placed:
            placing, unit = slot.placing, slot.unit
            name = view.own.catalogue.short(slot.counter.label)
            if unit is None:
                yield placing, f"Your list has no {name} left to place. If the list is wrong, take stock (2.19)."
                continue
            if not (placing.kind in RESERVE_KINDS and view.row.night and unit.box is not Box.CLOAKED):  # As in E1.4.
                yield placing, move_bar(view, unit, box_for(view, unit, placing.kind), placing.hex)
            if is_new(view, unit):
                yield placing, self._out_of_bounds(placing, view.secrets.purchases[unit.purchase])
            elif (
                unit.hex not in ("", placing.hex)
                and unit.box in (Box.HIP, Box.CLOAKED)
                and stays_put(view, unit.hidden_in)
            ):
                yield placing, f"The {name} is a survivor, and stays in {unit.hex} (3.18)."

    def _out_of_bounds(self, placing: Placing, purchase: Purchase | None) -> str:
        """`purchase` is None for a fortification."""
        view, front = self._view, self._field.front
        place = self._field.place(Location(placing.hex))
        if place is None:
            return ""
        if self._area is not None and place not in self._area:
            return f"{placing.hex} is outside your set-up area: {view.own.set_up_area} (3.9)."
        if (
            purchase
            and purchase.arrives is SetUp.RESERVE
            and (too_near := too_near_the_enemy(self._field, view.side, place))
        ):
            return too_near
        if front is None or self._area is not None or (purchase and purchase.given):  # The card says where those go.
            return ""
        if place in front.mlr[view.side.enemy]:
            return f"{placing.hex} is inside the enemy MLR (3.9)."
        if view.scenario == 1:
            return ""
        if place not in front.ground(view.side):
            return f"{placing.hex} is outside your MLR and controlled terrain (3.9)."
        if purchase and purchase.arrives is SetUp.MAP and place in front.cluster[view.side.enemy].within(_NEAR):
            return (
                f"{placing.hex} is within two hexes of an enemy cluster, which {purchase.label} did not pay for (3.92)."
            )
        return ""

    def _works(self, placings: Sequence[Placing], changes: RecordChanges) -> Objections:
        view, front = self._view, self._field.front
        booked = book_works(view, changes, placings)
        booked |= {id(placing): view.secrets.hidden[number].works for number, placing in changes.kept.items()}
        struck = [view.secrets.hidden[number] for number in changes.struck]
        for placing in placings:
            works = booked.get(id(placing), ())
            if lacking := [work for work in works if not work.scenario]:
                built = (
                    old
                    for old in struck
                    for work in old.works
                    if work.kind is lacking[0].kind and stays_put(view, work.scenario)
                )
                if old := next((old for old in built if old.hex != placing.hex), None):
                    yield placing, f"A fortification stays where it was built, in {old.hex} (CG6)."
                yield placing, f"That is {works_words(lacking)} more than you have to place (3.13)."
            new = [work for work in works if not stays_put(view, work.scenario)]
            if not new or view.play_has_begun:
                continue
            if not has_set_up_area(view, view.scenario):
                yield placing, "You have no set-up area, so your fortifications wait until you have one (3.9)."
            yield placing, self._out_of_bounds(placing, None)
            place = self._field.place(Location(placing.hex))
            if any(work.kind is MarkerKind.FORTIFIED_LOCATION for work in new) and _has_no_building(front, place):
                yield placing, f"The map shows no building in {placing.hex} to fortify (B23.9)."
            is_isolated = view.scenario > 1 and front and place is not None and place in front.isolated[view.side]
            if is_isolated and any(work.kind not in _ALLOWED_IF_ISOLATED for work in new):
                yield placing, f"{placing.hex} is Isolated, so only foxholes and sangars may be added there (3.13)."

    def _oba(self, changes: RecordChanges) -> Objections:
        view = self._view
        for kind in OF_OBA:
            left = oba_to_place(view, kind) + sum(view.secrets.hidden[number].kind == kind for number in changes.struck)
            for placing in [placing for placing in changes.new if placing.kind == kind][max(0, left) :]:
                yield placing, f"Your OBA allows {oba_allowance(view, kind) or 'no'} {HIDDEN_KINDS[kind]} (CG5)."

    def _hip(self, placed: Sequence[Booked], changes: RecordChanges) -> Objections:
        """Those that stay hidden from an earlier scenario do so free (2.17)."""
        view, kept = self._view, set(map(id, changes.kept.values()))
        hiding = [slot for slot in placed if slot.placing.kind == HIP_UNIT]
        paying = [s for s in hiding if not (s.unit and s.unit.box is Box.HIP and stays_put(view, s.unit.hidden_in))]
        if not unpaid_hip(view, (slot.counter for slot in paying)):
            return
        lines = defaultdict(list)
        for slot in ranked(paying, is_recorded=lambda slot: id(slot.placing) in kept):
            lines[slot.placing.line, slot.placing.where].append(slot)
        allowed: list[Counter] = []
        for slots in lines.values():
            if refusal := unpaid_hip(view, (*allowed, *(slot.counter for slot in slots))):
                yield slots[0].placing, refusal
            else:
                allowed += (slot.counter for slot in slots)

    def _cloaks(self, placings: Sequence[Placing]) -> Objections:
        hexes: dict[str, str] = {}
        for placing in (placing for placing in placings if placing.kind in RESERVE_KINDS and placing.place):
            if (first := hexes.setdefault(placing.kind, placing.hex)) != placing.hex:
                yield (
                    placing,
                    f"Cloaking counter {RESERVE_KINDS[placing.kind]} is in {first}. Give this one another letter.",
                )
            place = self._field.place(Location(placing.hex))
            if not placing.stack.pieces and place is not None:  # A dummy that stood nearer would give itself away.
                yield placing, too_near_the_enemy(self._field, self._view.side, place)

    def _rgs(self, placed: Sequence[Booked]) -> Objections:
        """A unit that has no hex here may be with him on the map, so only a whole RG is judged."""
        view = self._view
        at = {slot.unit.id: slot.placing.hex for slot in placed if slot.unit}
        for slot in placed:
            if slot.unit is None or slot.counter.kind not in NEED_A_UNIT or not is_new(view, slot.unit):
                continue
            purchase = view.secrets.purchases[slot.unit.purchase]
            units = (
                u for u in view.secrets.yet_to_arrive(purchase) if view.own.catalogue[u.label].kind not in NEED_A_UNIT
            )
            hexes = {at.get(unit.id) for unit in units}
            if purchase.group and hexes and not hexes & {None, slot.placing.hex}:
                rule = "3.10" if slot.counter.kind in WEAPONS else "3.12"
                name = view.own.catalogue.short(slot.counter.label)
                yield slot.placing, f"The {name} sets up with a unit of its own RG, {purchase.label} ({rule})."


def _has_no_building(front: Front | None, place: Hex | None) -> bool:
    return bool(front and place and place in front.terrain.known - front.terrain.of(TerrainKind.BUILDING))

"""The editor in which a side lays out its own force before play, and takes it down from then on."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from inspect import cleandoc
from itertools import count

from plcompanion.asl.counters import Counter
from plcompanion.asl.stacking import is_overstacked
from plcompanion.battle.hidden.facts import LaidInTheOpen, OwnStacksGiven, SetUpGiven
from plcompanion.battle.hidden.kinds import CONCEALED, COVERED, HIDDEN_KINDS, IN_SIGHT, RESERVE_KINDS
from plcompanion.battle.hidden.own_text import OwnReader, Placing
from plcompanion.battle.hidden.revealing import counters_shown, cover_for, pieces_for
from plcompanion.battle.position.facts import PositionChanged
from plcompanion.battle.position.markers import MarkerKind
from plcompanion.battle.position.model import Location, Marker, Piece, Position
from plcompanion.battle.position.pieces import replace_position
from plcompanion.battle.position.stack_text import stack_words
from plcompanion.battle.position.text import lasting_ids
from plcompanion.battle.state.view import BattleView
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.text import counted
from plcompanion.engine.journal.facts import PublicFact, Publish
from plcompanion.engine.questions.forms import Field, Form, Typing, Values
from plcompanion.engine.steps.step import Part, Script
from plcompanion.tabletop.state.common import CommonSecrets
from plcompanion.tabletop.state.seals import SET_UP, Occasion

_LONGEST = 60_000
_TOGGLES = (("*", "HIP"), ("?", "?"))
_HOW = """
Type a hex and press Enter for the next. Its board is the one that the line had, or that of the line above, unless you
begin with another. Lines with the same hex are one stack, and a line with no hex is left off the map.
In place of a hex, = repeats the one above, * makes the line HIP and ? conceals it. Ctrl+U deletes a line.
To change what a line holds, press End and write as on the position: 32R1: HIP: 248 with MMG, 1+5+7 pillbox. Several
hexes put the same in each, as in 32C3, 32K5: 538. A Reserve is cloak A: 3x 648, and a dummy stack is ?: dummy.
Mines and fortifications are hidden unless you add known. Your own words go in [square brackets], and are hidden too.
A line that breaks a rule is marked !, and you may overrule that when you keep it. What you type is saved as you go.
"""


def with_how_to_lay_out(script: Callable[..., Script]) -> Callable[..., Script]:
    script.__doc__ = f"{cleandoc(script.__doc__ or '')}\n{_HOW}"
    return script


@immutable
class RecordChanges:
    """What a side's lines do to its hidden records."""

    kept: dict[int, Placing]
    """By the numbers of those that are as they were."""
    new: list[Placing]
    struck: list[int]


class OwnForce(ABC):
    """What a game knows of the unlocked side's force."""

    def __init__(self, view: BattleView) -> None:
        self.view, self.reader = view, OwnReader(view)
        self.is_in_play = view.public.began == view.scenario

    @abstractmethod
    def record_lines(self) -> Iterator[tuple[int, str]]:
        """Each record that the side may change, by its number."""

    @abstractmethod
    def text(self) -> str:
        """All that it has placed, and a line with no hex for all that it has not."""

    @abstractmethod
    def objections(self, placings: Sequence[Placing]) -> dict[int, str]:
        """By line."""

    @abstractmethod
    def write(self, placings: Sequence[Placing], overruled: Collection[int]) -> Part[None]:
        """Record what is secret. `overruled` are the lines that break a rule."""

    def remark(self, placings: Sequence[Placing]) -> str:
        """On all the lines together."""
        return ""

    def unfinished(self, placings: Sequence[Placing]) -> str:
        """Why they should not be kept yet, though no one line is at fault."""
        return ""

    @cached_property
    def text_at_first(self) -> str:
        return self.text()

    @cached_property
    def records(self) -> dict[int, Placing]:
        """One that is in the side's own words, from an earlier version, is left as it is."""
        read = ((number, self.reader.only(line)) for number, line in self.record_lines())
        return {number: placing for number, placing in read if placing and placing.kind != IN_SIGHT}

    def changes(self, placings: Iterable[Placing]) -> RecordChanges:
        numbers = defaultdict(list)
        for number, placing in reversed(self.records.items()):
            numbers[placing.meaning].append(number)
        kept, new = {}, []
        for placing in placings:
            if same := numbers[placing.meaning]:
                kept[same.pop()] = placing
            elif placing.kind != IN_SIGHT and placing.is_placed:
                new.append(placing)
        return RecordChanges(kept, new, [number for number in self.records if number not in kept])

    def number_it_had(self, placing: Placing, struck: list[int]) -> int:
        """A concealed stack that moves in play keeps its record, and so its proof. That is taken from `struck`."""
        alike = (number for number in struck if self.records[number].what == placing.what)
        if number := next(alike, 0) if self.is_in_play and placing.kind == CONCEALED else 0:
            struck.remove(number)
        return number

    @cached_property
    def open_lines(self) -> list[str]:
        """What the side has in plain sight, and may move."""
        view = self.view
        if not self.is_in_play:
            assert isinstance(view.state, CommonSecrets)
            return list(view.state.in_the_open)
        stacks = view.position.stacks(view.side).items()
        return [f"{location}: {stack_words(pieces, (), view.catalogues)}" for location, pieces in stacks]

    def unexplained_covers(self, explained: Iterable[Placing]) -> list[str]:
        """The lines for the side's "?" and Cloaking counters on the position that none of those accounts for."""
        covers = [marker for marker in self.view.position.markers if _is_cover_of(self.view.side, marker)]
        if not (covers and self.is_in_play):
            return []
        hexes = {placing.hex for placing in explained if placing.kind in COVERED}
        return list(dict.fromkeys(f"{cover.location}: ?" for cover in covers if cover.location.hex not in hexes))

    def stacking_objections(self, placings: Iterable[Placing]) -> dict[int, str]:
        """In play the map is the truth. Before it, the survivors count too."""
        view, stacks = self.view, defaultdict[Location, list[Counter]](list)
        objections = {}
        for piece in view.position.of(view.side):
            if not piece.is_captive:
                stacks[piece.location].append(view.catalogue(view.side)[piece.label])
        enemy = {piece.location.hex for piece in view.position.of(view.side.enemy)}
        for placing in () if self.is_in_play else placings:
            if placing.place and placing.stack.pieces:
                stack = stacks[placing.place.location]
                stack += (piece.counter for piece in placing.stack.pieces)
                if placing.hex in enemy:
                    objections[placing.line] = f"{placing.hex} holds an enemy unit."
                elif is_overstacked(stack):
                    objections[placing.line] = f"That overstacks {placing.place.location} (A5.1)."
        return objections

    def in_sight(self, placings: Iterable[Placing]) -> Position:
        """What these put where both players see it. A counter that is on the position keeps its id."""
        view, pieces, markers = self.view, list[Piece](), list[Marker]()
        drafts = (f"draft {number}" for number in count())
        for placing in placings:
            if placing.place and placing.kind == IN_SIGHT:
                pieces += pieces_for(view, placing, drafts)
                markers += (
                    Marker(kind, placing.place.location, view.side, detail) for kind, detail in placing.stack.markers
                )
            elif placing.place and placing.kind in COVERED:
                markers += {cover_for(view.side, placing.kind, placing.place.location)} - set(markers)
        own = {piece.id: piece for piece in view.position.of(view.side)} if self.is_in_play else {}
        lasting, fresh = (
            lasting_ids(Position(own, ids_used=view.position.ids_used), pieces),
            view.position.new_ids(view.side),
        )
        ids = {draft.id: kept if kept in own else next(fresh) for draft, kept in zip(pieces, lasting, strict=True)}
        named = (replace(piece, id=ids[piece.id], carrier=ids.get(piece.carrier, "")) for piece in pieces)
        # In map order, so that the order in which he wrote them tells nothing.
        return Position(
            {piece.id: piece for piece in named}, tuple(sorted(markers, key=lambda marker: marker.location.map_order))
        )


def edit_own_stacks(force: OwnForce, text: str) -> Part[list[Placing]]:
    """Before play nothing is made public. From then on, what is in the open goes on the position at once."""

    def forbids(values: Values) -> str:
        if not (objections := force.objections(values["stacks"])):
            return force.unfinished(values["stacks"])
        first, *others = sorted(objections)
        more = f" {counted(len(others), 'more line')} marked ! too." if others else ""
        return f"Line {first + 1}: {objections[first]}{more}"

    stacks = Field(
        "stacks",
        "Your stacks",
        force.reader.read,
        Typing.LINES,
        force.text_at_first,
        echo=partial(_summary, force),
        line_echo=lambda lines, number: _understood(force.reader.one_of(lines, number)),
        line_objections=force.objections,
        has_hexes=True,
        toggles=_TOGGLES,
        longest=_LONGEST,
    )
    placings: list[Placing] = (yield Form("stacks", text, (stacks,), "Keep", forbids=forbids))["stacks"]
    news = list(_take_down(force, placings)) if force.is_in_play else []
    yield from force.write(placings, force.objections(placings))
    if not force.is_in_play:
        yield LaidInTheOpen(tuple(placing.text for placing in placings if placing.kind == IN_SIGHT and placing.place))
    yield from map(Publish, news)
    return placings


def _take_down(force: OwnForce, placings: Sequence[Placing]) -> Iterator[PublicFact]:
    """Nothing, if the side has changed only what is hidden."""
    view, old, own = force.view, force.view.position, force.in_sight(placings)
    new = old.copy()
    new.remove(piece.id for piece in old.of(view.side))
    new.put(own.pieces.values())
    new.markers = (*(marker for marker in old.markers if not _is_cover_of(view.side, marker)), *own.markers)
    if not (old or own.pieces):  # Players who keep no position are not given one.
        return
    yield from _counters_in_sight(view, placings)
    yield from view.as_position_is_replaced(new)
    if changes := list(replace_position(old, new, f"The {view.name(view.side)} side took its stacks down.")):
        yield from (change for change in changes if isinstance(change, PublicFact))
        yield OwnStacksGiven(view.side)


def set_up_given(force: OwnForce) -> Iterator[PublicFact]:
    """What goes with a side's seal."""
    view = force.view
    placings = [*force.records.values(), *filter(None, map(force.reader.only, force.open_lines))]
    shown = {
        (marker.location, marker.detail.lower()) for marker in view.position.markers if _is_cover_of(view.side, marker)
    }
    own = force.in_sight(sorted(placings, key=lambda placing: Location(placing.hex).map_order))
    markers = tuple(
        m for m in own.markers if not _is_cover_of(view.side, m) or (m.location, m.detail.lower()) not in shown
    )
    yield from _counters_in_sight(view, placings)
    yield SetUpGiven(view.side, view.scenario, tuple(own.pieces.values()), markers)


def put_set_ups_on_position(view: BattleView) -> Iterator[PublicFact]:
    """As play begins. A "?" alone does not give a position to players who keep none."""
    given = [
        view.public.now.set_ups.get(side, ((), ()))
        for side in SIDES
        if view.public.seals.get((side, Occasion(SET_UP, view.scenario)))
    ]
    pieces = [piece for placed, _ in given for piece in placed]
    markers = [marker for _, placed in given for marker in placed]
    if pieces or (markers and view.position):
        ids = dict(zip((piece.id for piece in pieces), view.position.new_ids(), strict=False))
        placed = tuple(replace(piece, id=ids[piece.id], carrier=ids.get(piece.carrier, "")) for piece in pieces)
        yield PositionChanged("", placed, markers=(*view.position.markers, *markers))


def _counters_in_sight(view: BattleView, placings: Iterable[Placing]) -> Iterator[PublicFact]:
    shown = (placing for placing in placings if placing.kind == IN_SIGHT and placing.place)
    return counters_shown(view, (piece.counter for placing in shown for piece in placing.stack.pieces))


def _is_cover_of(side: Side, marker: Marker) -> bool:
    return marker.kind is MarkerKind.CONCEALMENT and marker.side is side


def _understood(placings: Sequence[Placing]) -> str:
    def words(placing: Placing) -> str:
        seen = "in the open" if placing.kind == IN_SIGHT else "concealed" if placing.kind == CONCEALED else "hidden"
        if placing.kind in RESERVE_KINDS:
            seen = f"Cloaked as {RESERVE_KINDS[placing.kind]}"
        return f"{placing.words} ({seen})"

    by_place = defaultdict(list)
    for placing in placings:
        by_place[placing.where or ("No hex" if placing.is_placed else "No hex yet")].append(words(placing))
    return "; ".join(f"{where}: {', '.join(parts)}" for where, parts in by_place.items())


def _summary(force: OwnForce, placings: Sequence[Placing]) -> str:
    def stacks(*kinds: str) -> int:
        return len({placing.place.location for placing in placings if placing.place and placing.kind in kinds})

    counts = {
        "in the open": stacks(IN_SIGHT),
        "under a counter": stacks(*COVERED),
        "hidden": stacks(*HIDDEN_KINDS.keys() - COVERED),
    }
    placed = ", ".join(f"{number} {how}" for how, number in counts.items() if number)
    waiting = len({placing.line for placing in placings if not placing.is_placed})
    parts = [f"Locations: {placed}." if placed else "", f"No hex yet: {counted(waiting, 'line')}." if waiting else ""]
    return " ".join(filter(None, (*parts, force.remark(placings))))

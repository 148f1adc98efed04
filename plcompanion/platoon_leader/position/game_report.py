"""What a saved game would change, in words."""

from collections import Counter as Tally
from collections.abc import Iterable, Iterator

from plcompanion.asl.counters import Counter, State, tally
from plcompanion.asl.position.markers import OF_ONE_BATTLE, MarkerKind
from plcompanion.asl.position.model import Marker
from plcompanion.engine.sides import SIDES, Side
from plcompanion.engine.text import counted
from plcompanion.platoon_leader.forces.loss_fields import loss_text
from plcompanion.platoon_leader.position.game_import import GameImport
from plcompanion.platoon_leader.view import View

_MOST_MOVES = 6
_LASTING = frozenset({State.WOUNDED, State.HEROIC, State.FANATIC, State.ENCIRCLED, State.IMMOBILE, State.ABANDONED})


def differences(view: View, proposal: GameImport) -> Iterator[str]:
    for side in SIDES:
        yield from _of_side(view, side, proposal)
    old, new = view.public.position.markers, proposal.position.markers
    if old and (added := _markers_beyond(new, old)):
        yield f"New markers: {added}."
    if dropped := _markers_beyond(old, new):
        yield f"Not in the game, and so taken off: {dropped}."
    if any(each.losses() for each in proposal.reckonings.values()):
        yield "These losses go into 2.2, where you can change them."
    if proposal.reckonings and any(each.has_cover for each in proposal.evidence.values()):
        yield "The RePh cannot see under a ?. When play is over, lift each in VASL (2.4) and read it again."
    if not proposal.reckonings and view.public.ended == view.scenario and not view.public.now.idle:
        yield "2.2 is answered, so no losses are proposed. For those, undo back to it and read the game there."


def _of_side(view: View, side: Side, proposal: GameImport) -> Iterator[str]:
    old, new, evidence = view.public.position.pieces, proposal.position, proposal.evidence[side]
    trays, pieces, reckoning = view.card.sides[side].trays, new.of(side), proposal.reckonings.get(side)

    def listed(heading: str, counters: Iterable[Counter]) -> list[str]:
        names = tally(trays.short(each.label) for each in counters)
        return [f"• {heading}: {names}."] if names else []

    covers = sum(each.kind is MarkerKind.CONCEALMENT and each.side is side for each in new.markers)
    size = f"{counted(len(pieces), 'counter')} in {counted(len(new.stacks(side)), 'stack')}"
    yield f"{view.name(side)}: {size}" + f", and {counted(covers, 'stack')} under a ?" * bool(covers) + "."
    kept = [(old[each.id], each) for each in pieces if each.id in old]
    if moves := [f"{was.location} to {now.location}" for was, now in kept if was.location != now.location]:
        routes = list(dict.fromkeys(moves))
        yield f"• Moved: {', '.join(routes) if len(routes) <= _MOST_MOVES else counted(len(moves), 'counter')}."
    if cleared := [
        f"{state} in {now.location}" for was, now in kept for state in sorted(_LASTING & was.states - now.states)
    ]:
        yield f"• No longer {tally(cleared)}."
    if view.public.position.of(side):
        yield from listed("New", (*evidence.entered, *(reckoning.new if reckoning else evidence.new)))
    yield from listed("Now out of sight", evidence.out_of_sight)
    if reckoning is None:
        yield from listed(
            "No longer shown", (*evidence.deleted, *evidence.untraced, *(was for was, _ in evidence.binned))
        )
        return
    yield from listed("Not seen, and perhaps under a ?", reckoning.unseen)
    if losses := reckoning.losses():
        yield f"• Lost or changed, for {sum(each.cvp for each in losses)} CVP: {loss_text(view, side, losses)}."


def _markers_beyond(these: Iterable[Marker], others: Iterable[Marker]) -> str:
    def lasting(markers: Iterable[Marker]) -> Tally[str]:
        kept = (each for each in markers if each.kind not in OF_ONE_BATTLE)
        return Tally(
            f"{f'[{each.detail}]' if each.kind is MarkerKind.NOTE else each.kind} in {each.location.hex}"
            for each in kept
        )

    return tally((lasting(these) - lasting(others)).elements())

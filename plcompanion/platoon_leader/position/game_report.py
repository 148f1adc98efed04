"""What a saved game would change, in words."""

from collections import Counter as Tally
from collections.abc import Iterable, Iterator

from plcompanion.asl.counters import State, tally
from plcompanion.asl.losses.model import Loss, labels_of
from plcompanion.asl.position.markers import OF_ONE_BATTLE, MarkerKind
from plcompanion.asl.position.model import Marker
from plcompanion.asl.trays.wording import written
from plcompanion.engine.sides import SIDES, Side
from plcompanion.engine.text import counted
from plcompanion.platoon_leader.position.game_fates import LossSign
from plcompanion.platoon_leader.position.game_import import GameImport
from plcompanion.platoon_leader.position.game_losses import GameLosses
from plcompanion.platoon_leader.view import View

_MOST_MOVES = 6
_LASTING = frozenset({State.WOUNDED, State.HEROIC, State.FANATIC, State.ENCIRCLED, State.IMMOBILE, State.ABANDONED})


def differences(view: View, proposal: GameImport) -> Iterator[str]:
    for side in SIDES:
        yield from _of_side(view, side, proposal)
    old, new = view.public.position.markers, proposal.position.markers
    if added := _markers_beyond(new, old):
        yield f"New markers: {added}."
    if dropped := _markers_beyond(old, new):
        yield f"Not in the game, and so taken off: {dropped}."
    if any(each.loss() != Loss(from_game=True) for each in proposal.losses.values()):
        yield "These losses go into 2.2, where you can change them."
    if proposal.losses and any(each.kind is MarkerKind.CONCEALMENT for each in new):
        yield "The RePh cannot see under a ?. When play is over, lift each in VASL (2.4) and read it again."
    if not proposal.losses and view.public.ended == view.scenario and not view.public.now.idle:
        yield "2.2 is answered, so no losses are proposed. For those, undo back to it and read the game there."


def _of_side(view: View, side: Side, proposal: GameImport) -> Iterator[str]:
    old, new, tracing = view.public.position.pieces, proposal.position, proposal.tracing
    trays, pieces = view.trays(side), new.of(side)

    def listed(heading: str, labels: Iterable[str]) -> list[str]:
        names = tally(map(trays.short, labels))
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
    own = {key: each for key, each in tracing.followed.items() if each.side is side}
    if view.public.position.of(side):
        yield from listed("New", (own[key].last for key in tracing.arrived if key in own))
    was_shown = {key: each.last for key, each in own.items() if each.piece in old and key not in tracing.piece_ids}
    yield from listed("Now out of sight", (label for key, label in was_shown.items() if key in tracing.out_of_sight))
    if losses := proposal.losses.get(side):
        yield from _losses(view, side, losses)
    else:
        yield from listed(
            "No longer shown", (label for key, label in was_shown.items() if key not in tracing.out_of_sight)
        )


def _losses(view: View, side: Side, losses: GameLosses) -> Iterator[str]:
    trays = view.trays(side)
    for sign in LossSign:
        fates = (each for each in losses.fates if each.sign is sign)
        places = ((each.first, f" (was in {each.hex})" * bool(each.hex and sign is not LossSign.BIN)) for each in fates)
        if names := tally(counter.with_states(trays.short(counter.label)) + place for counter, place in places):
            yield f"• {sign}: {names}."
    if changes := [
        f"{trays.short(each.before.label)} to {written(view.trays(side), labels_of(each.after))}"
        for each in losses.changes
    ]:
        yield f"• Changed: {tally(changes)}."
    if halves := tally(map(trays.short, losses.unexplained_halves)):
        yield f"• First seen as HS, and not scored: {halves}. Add any that was Reduced in this battle at 2.2."
    by_hand = sum(each.cvp for each in view.public.now.tally[side] if not each.from_game)
    if total := by_hand + losses.loss().cvp:
        yield f"• Lost in all: {total} CVP" + f", with the {by_hand} that you tallied" * bool(by_hand) + "."


def _markers_beyond(these: Iterable[Marker], others: Iterable[Marker]) -> str:
    def lasting(markers: Iterable[Marker]) -> Tally[str]:
        kept = (each for each in markers if each.kind not in OF_ONE_BATTLE)
        return Tally(
            f"{f'[{each.detail}]' if each.kind is MarkerKind.NOTE else each.kind} in {each.location.hex}"
            for each in kept
        )

    return tally((lasting(these) - lasting(others)).elements())

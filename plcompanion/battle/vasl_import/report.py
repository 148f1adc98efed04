"""What a saved game would change, in words."""

from collections import Counter as Tally
from collections.abc import Iterable, Iterator

from plcompanion.asl.counters import State, tally
from plcompanion.asl.reader.wording import written
from plcompanion.battle.casualties.model import Loss, labels_of
from plcompanion.battle.position.markers import OF_ONE_BATTLE, MarkerKind
from plcompanion.battle.position.model import Marker
from plcompanion.battle.state.vasl_memory import Absence
from plcompanion.battle.state.view import BattleView
from plcompanion.battle.vasl_import.fates import CounterFate, LossSign
from plcompanion.battle.vasl_import.losses import GameLosses
from plcompanion.battle.vasl_import.recording import GameImport
from plcompanion.battle.vasl_import.tracing import Tracing
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.text import counted

_MOST_MOVES = 6
_LASTING = frozenset({State.WOUNDED, State.HEROIC, State.FANATIC, State.ENCIRCLED, State.IMMOBILE, State.ABANDONED})


def differences(view: BattleView, proposal: GameImport) -> Iterator[str]:
    for side in SIDES:
        yield from _of_side(view, side, proposal)
    old, new = view.public.position.markers, proposal.position.markers
    if added := _markers_beyond(new, old):
        yield f"New markers: {added}."
    if dropped := _markers_beyond(old, new):
        yield f"Not in the game, and so taken off: {dropped}."
    yield from view.remarks_on_import(
        has_losses=any(game_losses.loss() != Loss(from_game=True) for game_losses in proposal.losses.values()),
        is_covered=any(marker.kind is MarkerKind.CONCEALMENT for marker in new),
    )


def _of_side(view: BattleView, side: Side, proposal: GameImport) -> Iterator[str]:
    old, new, tracing = view.public.position.pieces, proposal.position, proposal.tracing
    pieces = new.of(side)

    def listed(heading: str, labels: Iterable[str]) -> list[str]:
        names = tally(tracing.name(side, label) for label in labels)
        return [f"• {heading}: {names}."] if names else []

    covers = sum(marker.kind is MarkerKind.CONCEALMENT and marker.side is side for marker in new.markers)
    size = f"{counted(len(pieces), 'counter')} in {counted(len(new.stacks(side)), 'stack')}"
    yield f"{view.name(side)}: {size}" + (f", and {counted(covers, 'stack')} under a ?" if covers else "") + "."
    kept = [(old[piece.id], piece) for piece in pieces if piece.id in old]
    if moves := [f"{was.location} to {now.location}" for was, now in kept if was.location != now.location]:
        routes = list(dict.fromkeys(moves))
        yield f"• Moved: {', '.join(routes) if len(routes) <= _MOST_MOVES else counted(len(moves), 'counter')}."
    if cleared := [
        f"{state} in {now.location}" for was, now in kept for state in sorted(_LASTING & was.states - now.states)
    ]:
        yield f"• No longer {tally(cleared)}."
    own = {key: tracked for key, tracked in tracing.followed.items() if tracked.side is side}
    if view.public.position.of(side):
        yield from listed("New", (own[key].last for key in tracing.new if key in own and key in tracing.piece_ids))
    was_shown = {
        key: tracked.last for key, tracked in own.items() if tracked.piece in old and key not in tracing.piece_ids
    }
    yield from listed("Now out of sight", (label for key, label in was_shown.items() if key in tracing.out_of_sight))
    yield from listed("Under a ?", (was.last for was in own.values() if was.absence is Absence.UNDER_COVER))
    if losses := proposal.losses.get(side):
        yield from _losses(view, side, losses, tracing)
    else:
        yield from listed(
            "No longer shown", (label for key, label in was_shown.items() if key not in tracing.out_of_sight)
        )


def _losses(view: BattleView, side: Side, losses: GameLosses, tracing: Tracing) -> Iterator[str]:
    catalogue = view.catalogue(side)
    for sign in LossSign:
        fates = (fate for fate in losses.fates if fate.sign is sign)
        if names := tally(_fate_words(fate, tracing.name(side, fate.first.label)) for fate in fates):
            yield f"• {sign}: {names}."
    if changes := [
        f"{catalogue.short(change.before.label)} to {written(view.catalogue(side), labels_of(change.after))}"
        for change in losses.changes
    ]:
        yield f"• Changed: {tally(changes)}."
    by_hand = sum(loss.cvp for loss in view.public.now.tally[side] if not loss.from_game)
    if total := by_hand + losses.loss().cvp:
        yield f"• Lost in all: {total} CVP" + (f", with the {by_hand} that you tallied" if by_hand else "") + "."


def _fate_words(fate: CounterFate, name: str) -> str:
    words = fate.first.with_states(name)
    if fate.extra_cvp:
        words += f" at {fate.first.cvp_now + fate.extra_cvp} CVP"
    return f"{words} (was in {fate.hex})" if fate.hex and fate.sign is not LossSign.BIN else words


def _markers_beyond(these: Iterable[Marker], others: Iterable[Marker]) -> str:
    def lasting(markers: Iterable[Marker]) -> Tally[str]:
        kept = (marker for marker in markers if marker.kind not in OF_ONE_BATTLE)
        return Tally(
            f"{f'[{tallied.detail}]' if tallied.kind is MarkerKind.NOTE else tallied.kind} in {tallied.location.hex}"
            for tallied in kept
        )

    return tally((lasting(these) - lasting(others)).elements())

"""Taking the position from a file."""

from collections.abc import Mapping, Sequence

from plcompanion.battle.play.facts import taken_down_now
from plcompanion.battle.position.model import Position
from plcompanion.battle.position.pieces import replace_position
from plcompanion.battle.position.text import WrittenLine, rewritten
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.games.platoon_leader.view.views import View


def import_stacks(view: View, lines: Mapping[Side | None, Sequence[WrittenLine]], text: str) -> list[PublicFact]:
    """A side that `lines` leaves out keeps what it has. None is neither side, and `text` is for the log."""
    public = view.public
    old = public.position
    replaced = {key: piece for key, piece in old.pieces.items() if piece.side in lines}
    new = rewritten(
        Position(replaced, ids_used=old.ids_used), (line for side_lines in lines.values() for line in side_lines)
    )
    new.put(piece for piece in old.pieces.values() if piece.side not in lines)
    new.markers += tuple(marker for marker in old.markers if marker.side not in lines)
    facts = [*view.as_position_is_replaced(new), *replace_position(old, new, text)]
    if all(side in lines for side in SIDES):
        facts.append(taken_down_now(public))
    return [fact for fact in facts if isinstance(fact, PublicFact)]

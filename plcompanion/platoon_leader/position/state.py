"""What the app remembers of the VASL games that it has read. All of it has been seen by both players."""

from dataclasses import field

from plcompanion.asl.counters import State
from plcompanion.asl.position.markers import WRECKS
from plcompanion.asl.position.model import Position
from plcompanion.engine.immutable import immutable
from plcompanion.engine.sides import Side


@immutable
class Followed:
    """One counter, through one scenario."""

    side: Side
    first: str
    """Its label as the scenario began, or when it was first seen."""
    last: str
    scenario: int
    piece: str = ""
    hex: str = ""
    """Where it was last on the boards. Empty if it has never been seen there."""
    is_newcomer: bool = False
    """It first showed on the boards, with nothing to say where it came from."""
    was_abandoned: bool = False
    has_vasl_id: bool = True
    tallies_before: int = 0
    """So many losses had been tallied while it still stood on a typed position, so it is none of them."""
    is_lost_in_margin: bool | None = None
    """The players' word, for one beside the boards."""


@immutable
class Deployed:
    side: Side
    squad: str
    half: str


@immutable
class GameMemory:
    followed: dict[str, Followed] = field(default_factory=dict)
    """By VASL's id, or for one that was typed in and has not been found, by its piece's."""
    deployed: tuple[Deployed, ...] = ()
    dead: tuple[str, ...] = ()
    """The VASL ids of this scenario's dead."""
    buried: tuple[str, ...] = ()
    """Those of earlier scenarios. A game that is played on still holds them."""
    changed_in_reph: tuple[tuple[Side, str], ...] = ()
    """What each became. The players may have put a copy in the bin since."""
    wrecks: tuple[str, ...] = ()
    """The vehicles whose wrecks were on the position as play began."""

    def never_entered(self, side: Side) -> set[str]:
        """The labels of those that were seen only beside the boards."""
        living = (each for key, each in self.followed.items() if key not in self.dead)
        return {each.last for each in living if each.side is side and not each.hex}

    def as_play_begins(self, position: Position, scenario: int) -> "GameMemory":
        """What the RePh took off is buried, and the rest start as they now stand."""
        by_piece = {each.piece: key for key, each in self.followed.items() if each.piece}
        followed = {key: each for key, each in self.followed.items() if not each.piece and each.scenario == scenario}
        changed = []
        for piece in position.pieces.values() if self.followed else ():
            key = by_piece.get(piece.id, piece.id)
            was = self.followed.get(key)
            followed[key] = Followed(
                *(piece.owner, piece.label, piece.label, scenario, piece.id, piece.location.hex),
                was_abandoned=State.ABANDONED in piece.states,
                has_vasl_id=bool(was and was.has_vasl_id),
            )
            changed += [(piece.owner, piece.label)] * bool(was and was.last != piece.label)
            if piece.is_captive:  # It has been scored.
                del followed[key]
        buried = (*self.buried, *self.dead, *(key for piece, key in by_piece.items() if piece not in position.pieces))
        wrecks = tuple(each.detail for each in position.markers if each.kind in WRECKS)
        return GameMemory(followed, (), (), buried, tuple(changed), wrecks)

"""What the app remembers of the VASL games that it has read. All of it has been seen by both players."""

from dataclasses import field, replace

from plcompanion.asl.counters import State
from plcompanion.battle.position.markers import WRECKS
from plcompanion.battle.position.model import Position
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.basics.wording import Worded


class Absence(Worded):
    """What the players say of a counter that is not in the game."""

    LOST = "lost"
    KEPT = "kept"
    UNDER_COVER = "under a ?"


@immutable
class TrackedCounter:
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
    parked_at: str = ""
    """Where it lay then."""
    absence: Absence | None = None
    stand_in: str = ""
    """The VASL id of its wreck or prisoner counter."""
    was_found_dead: bool = False
    """The app has seen it only in the bin."""
    cvp: int | None = None
    """What its counter last said that it is worth, whole."""
    first_seen: int = 0
    """When the game that first showed it was saved."""


@immutable
class Deployed:
    side: Side
    squad: str
    half: str


@immutable
class VaslMemory:
    followed: dict[str, TrackedCounter] = field(default_factory=dict)
    """By VASL's id, or for one that was typed in and has not been found, by its piece's."""
    deployed: tuple[Deployed, ...] = ()
    dead: tuple[str, ...] = ()
    """The VASL ids of this scenario's dead."""
    buried: tuple[str, ...] = ()
    """Those of earlier scenarios. A game that is played on still holds them."""
    changed_in_reph: tuple[tuple[Side, str], ...] = ()
    """No longer used, but saves hold it."""
    wrecks: tuple[str, ...] = ()
    """The vehicles whose wrecks were on the position as play began."""
    saved_at: int = 0
    """When the last game was saved, in milliseconds."""
    read_in: int = 0
    """The scenario in which it was read."""
    answers: dict[str, str] = field(default_factory=dict)
    """Those of this scenario that no counter's record holds, by the keys of their questions."""
    hexsides: dict[str, str] = field(default_factory=dict)
    """The hex that the players chose for each stack that is still on its hexside or vertex."""

    @property
    def ids(self) -> set[str]:
        """Of all that both players have seen and the app looks for again."""
        return {*self.followed, *(was.stand_in for was in self.followed.values() if was.stand_in)}

    def never_entered(self, side: Side) -> set[str]:
        """The labels of those that were seen only beside the boards."""
        living = (tracked for key, tracked in self.followed.items() if key not in self.dead)
        return {tracked.last for tracked in living if tracked.side is side and not tracked.hex}

    def as_play_begins(self, position: Position, scenario: int) -> "VaslMemory":
        """What the RePh took off is buried, and the rest start as they now stand."""
        by_piece = {tracked.piece: key for key, tracked in self.followed.items() if tracked.piece}
        followed = {
            key: tracked for key, tracked in self.followed.items() if not tracked.piece and tracked.scenario == scenario
        }
        for piece in position.pieces.values() if self.followed else ():
            key = by_piece.get(piece.id, piece.id)
            was = self.followed.get(key)
            followed[key] = TrackedCounter(
                *(piece.owner, piece.label, piece.label, scenario, piece.id, piece.location.hex),
                was_abandoned=State.ABANDONED in piece.states,
                has_vasl_id=bool(was and was.has_vasl_id),
                cvp=was.cvp if was else None,
            )
            if piece.is_captive:  # It has been scored.
                del followed[key]
        buried = (*self.buried, *self.dead, *(key for piece, key in by_piece.items() if piece not in position.pieces))
        wrecks = tuple(marker.detail for marker in position.markers if marker.kind in WRECKS)
        return replace(self, followed=followed, deployed=(), dead=(), buried=buried, wrecks=wrecks, answers={})

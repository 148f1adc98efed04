"""What a redeployment means for counters that are not on the position."""

from collections.abc import Iterator

from plcompanion.asl.counters import Whereabouts
from plcompanion.battle.casualties.model import with_places
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.facts import PublicFact, SideFact
from plcompanion.games.platoon_leader.own_list.changes import ChoiceDoubted, HexForgotten
from plcompanion.games.platoon_leader.own_list.choosing import doubt_about, meant
from plcompanion.games.platoon_leader.state.forces import Box
from plcompanion.games.platoon_leader.state.side import SideState


@immutable
class Redeployed(PublicFact):
    """They are no longer in any hex that their side had noted for them."""

    side: Side
    counters: tuple[str, ...]
    places: tuple[Whereabouts, ...] = ()

    def is_settled_by(self, side: Side) -> bool:
        return side is self.side

    def settle(self, secrets: SideState) -> Iterator[SideFact]:
        moved: list[str] = []
        for label, place in with_places(self.counters, self.places):
            units = [unit for unit in meant(secrets.forces, label, place, taken=moved) if unit.box is Box.ON_MAP]
            if units:
                moved.append(units[0].id)
                if any(unit.hex for unit in units) and (doubt := doubt_about(secrets.forces, units)):
                    yield ChoiceDoubted(doubt)
                yield HexForgotten(units[0].id)

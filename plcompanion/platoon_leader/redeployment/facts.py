"""What a redeployment means for counters that are not on the position."""

from collections.abc import Iterator

from plcompanion.asl.losses.model import Whereabouts, with_places
from plcompanion.engine.facts import PublicFact, SideFact
from plcompanion.engine.immutable import immutable
from plcompanion.engine.sides import Side
from plcompanion.platoon_leader.forces.choosing import doubt_about, meant
from plcompanion.platoon_leader.forces.settlements import ChoiceDoubted, HexForgotten
from plcompanion.platoon_leader.forces.state import Box
from plcompanion.platoon_leader.side_state import SideState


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
            units = [each for each in meant(secrets.forces, label, place, taken=moved) if each.box is Box.ON_MAP]
            if units:
                moved.append(units[0].id)
                if any(each.hex for each in units) and (doubt := doubt_about(secrets.forces, units)):
                    yield ChoiceDoubted(doubt)
                yield HexForgotten(units[0].id)

"""What the rolls after a battle leave on record."""

from plcompanion.battle.position.model import Location
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.basics.wording import Worded


@immutable
class Promotion:
    nationality: str
    hardened: int
    locations: tuple[Location, ...] = ()
    """Of those that are on the position."""


@immutable
class WoundCheck:
    """An evacuation dr of this RePh."""

    side: Side
    leader: str
    face: int
    remains: bool


class Topic(Worded):
    """What may be on the table after a scenario. Steps whose topic is not ticked pass by themselves."""

    MELEE = "Melee or Close Combat"
    PASSENGERS = "Passengers or Riders"
    ENCIRCLED = "Encircled units"
    MINEFIELDS = "Vehicles in minefields"
    SHOCK = "Shocked or UK vehicles"
    MOVES = "Units to redeploy, or Isolated"
    LEFTOVERS = "Loose SW, POWs, stranded vehicles"
    FIRES = "Flames, Blazes or burning wrecks"
    STOCK = "Survivors to count (stock-take)"
    WOUNDS = "Wounded leaders"
    HALF_SQUADS = "HS to Recombine"
    HEROES = "Heroes or heroic leaders"
    CLEARANCE = "Rubble, mines or wire to clear"

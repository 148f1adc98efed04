"""What a step of Platoon Leader adds to the engine's, and the times at which steps apply."""

from enum import StrEnum

from plcompanion.platoon_leader.view import View


class Topic(StrEnum):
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


def in_reph(view: View) -> bool:
    """False before the Initial Scenario, and for a RePh that was done on paper."""
    return view.public.ended > 0 and not view.public.last.on_paper


def after_play(view: View) -> bool:
    return in_reph(view) and not view.public.last.idle


def after_initial(view: View) -> bool:
    return view.public.ended > 0

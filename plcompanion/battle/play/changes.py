"""What may change in the course of a battle, besides the counters: the wind and each side's SAN."""

from plcompanion.asl.weather import NO_WIND, WIND_FORCE
from plcompanion.battle.state.public import BattleState
from plcompanion.battle.state.view import BattleView
from plcompanion.engine.basics.dice import FACES, DiceTable
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.engine.questions.forms import Form, number, pick
from plcompanion.engine.questions.rolls import Roll
from plcompanion.engine.steps.step import Script, Step, roll_one
from plcompanion.tabletop.card.model import GameCard

HIGHEST_SAN = 12
_CHANGE, _GUSTS = "the wind changes", "Gusts, for this player turn"
WIND_CHANGE = DiceTable("Wind Change", "B25.65", 2, ((2, _CHANGE), (11, "no change"), (12, _GUSTS)), note="Unverified.")


@immutable
class WindChanged(PublicFact):
    newsworthy = True
    wind: str

    def apply(self, public: BattleState) -> None:
        public.now.wind = self.wind

    def words(self, card: GameCard) -> str:
        return f"The wind is now: {self.wind}."


@immutable
class SanChanged(PublicFact):
    newsworthy = True
    side: Side
    san: int

    def apply(self, public: BattleState) -> None:
        public.now.san[self.side] = self.san

    def words(self, card: GameCard) -> str:
        return f"The {card.sides[self.side].name} SAN is now {self.san}."


@Step.of("wind-change", "Wind Change", on_demand=True, applies=lambda view: view.public.in_battle)
def roll_wind_change(view: BattleView) -> Script:
    """The ATTACKER makes this DR as each RPh begins (B25.65). The same DR may start or stop rain or snow, and change
    the NVR. The app's two results are from memory of the rulebook, and unverified.
    """
    if (yield from roll_one("", Roll("wind", "Wind Change", WIND_CHANGE))).result != _CHANGE:
        return ""
    forces = {force: force for _, force in WIND_FORCE.rows}
    fields = (pick("force", "Force", forces), number("direction", "Blowing in direction", 1, 1, len(FACES), "B25.64"))
    wind = yield Form("wind", "Make the further dr of B25.65, and say what the wind now is.", fields)
    yield WindChanged(
        wind["force"] if wind["force"] == NO_WIND else f"{wind['force']}, blowing in direction {wind['direction']}"
    )
    return ""


@Step.of("san-change", "SAN", on_demand=True, applies=lambda view: view.public.in_battle)
def change_san(view: BattleView) -> Script:
    """A side's SAN falls by one when its Sniper is eliminated (A14.3)."""
    fields = tuple(number(side, f"{view.name(side)} SAN", view.san(side) or 0, 0, HIGHEST_SAN) for side in SIDES)
    levels = yield Form("san", "", fields)
    yield from (SanChanged(side, levels[side]) for side in SIDES if levels[side] != (view.san(side) or 0))
    return ""

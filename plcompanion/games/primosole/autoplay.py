"""How the battle is played at random."""

from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.questions.forms import Field
from plcompanion.games.single_scenario.autoplay import ScenarioPlayer

_MIDDLE = ("7W", "7C", "8E")


class BattlePlayer(ScenarioPlayer):
    def sample(self, field: Field) -> str:
        boards, choice = self.game.card.boards, self._chance.choice
        if field.key in boards:
            return f"{choice((0, 0, 1, 5, 15, 21))} v {choice((0, 0, 1, 5, 15, 21))}"
        if field.key.startswith("drop"):
            return str(choice(boards[::2] if field.key == "drop 1" else boards[1::2]))
        if field.key.startswith("1002"):
            return choice(("0", "0", "1"))
        if field.key in SIDES:
            return choice(("", "7, 8"))
        return f"{choice(_MIDDLE)}I1" if field.key == "hex" else super().sample(field)

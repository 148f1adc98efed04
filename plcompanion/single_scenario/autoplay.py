"""How a scenario is played at random."""

from plcompanion.engine.questions.forms import Field
from plcompanion.single_scenario.fire import close_combat
from plcompanion.small_game.autoplay import SmallGamePlayer

_TEXTS = {"first": "Player 1", "second": "Player 2", "word": "simulated", "again": "simulated"}


class ScenarioPlayer(SmallGamePlayer):
    def sample(self, field: Field) -> str:
        if field.key == "loss":
            return f"{self._chance.choice(range(1, 5))} CVP"
        if field.key in ("fp", "attack", "defence"):
            return str(self._chance.choice(range(8, 30)))
        if field.key.startswith("wants"):
            return self._chance.choice(("1", "2"))
        if field.default.isdigit() and field.key.startswith(("allied", "axis")):  # A count of something that scores.
            return str(int(field.default) + self._chance.choice((0, 0, 1)))
        return _TEXTS.get(field.key) or super().sample(field)

    def step(self) -> None:
        prompt = self.game.prompt
        if prompt and prompt.step is close_combat and not self.game.card.kill_numbers:
            self.game.abandon()  # Its kill numbers are for the owner to type in, and are kept.
        else:
            super().step()

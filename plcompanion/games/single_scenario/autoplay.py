"""How a scenario is played at random."""

from collections.abc import Sequence

from plcompanion.battle.position.editing import TAKE_DOWN
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.forms import Field, Form
from plcompanion.engine.seat import Prompt
from plcompanion.games.single_scenario.fire import close_combat
from plcompanion.games.single_scenario.turn import play_turn
from plcompanion.games.small_game.autoplay import SmallGamePlayer
from plcompanion.tabletop.autoplay import Paperwork, Texts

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

    def paperwork(self, prompt: Prompt) -> Paperwork:
        if prompt.step is play_turn:
            yield from self.fill_in(None, TAKE_DOWN, self._with_more_stacks)
        yield from super().paperwork(prompt)

    def counter_of(self, side: Side) -> str:
        nation = self._chance.choice(list(self.game.card.sides[side].nations))
        return f"{nation} {self._chance.choice(('8-1', '9-1, LMG', 'MMG'))}"

    def any_hex(self) -> str:
        boards: Sequence[str] = self.game.card.boards or ("1",)
        return self._chance.choice(boards) + super().any_hex()

    def _with_more_stacks(self, form: Form) -> Sequence[Texts]:
        position, name = form.fields[0], self.game.public_view.name
        lines = (f"{name(side)}\n{self.any_hex()}: {self.counter_of(side)}" for side in SIDES for _ in range(3))
        return [{position.key: "\n".join((position.default, *lines))}]

    def step(self) -> None:
        prompt = self.seat.prompt
        if prompt and prompt.step is close_combat and not self.game.card.kill_numbers:
            self.seat.abandon()  # Its kill numbers are for the owner to type in, and are kept.
        else:
            super().step()

"""A player who gives random legal answers through the real engine. Each game says how it likes to choose."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Generic, Protocol, TypeVar

from plcompanion.engine.errors import BadInput, Refusal
from plcompanion.engine.game import Prompt
from plcompanion.engine.questions.base import Waiting
from plcompanion.engine.questions.forms import Form
from plcompanion.engine.questions.rolls import Rolls, Throw
from plcompanion.engine.sides import SIDES, Side
from plcompanion.tabletop.game import AnyGame

T = TypeVar("T")
G = TypeVar("G", bound=AnyGame)


class Chance(Protocol):
    def random(self) -> float: ...
    def choice(self, options: Sequence[T], /) -> T: ...


class Autoplayer(Generic[G]):
    def __init__(
        self,
        game: G,
        chance: Chance,
        unlock: Callable[[Side], None],
        *,
        thorough: bool = False,
        sides: Sequence[Side] = SIDES,
    ) -> None:
        """It can unlock only `sides`. A thorough player does more of what is optional."""
        self.game, self._chance, self._unlock, self._sides = game, chance, unlock, sides
        self._busy = 0.4 if thorough else 0.04

    def play(self, until: Callable[[G], bool] = lambda game: False) -> None:
        while not (self.game.public.over or until(self.game) or self.is_waiting):
            self.step()
        self.game.lock()

    @property
    def is_waiting(self) -> bool:
        """For a side that it cannot unlock."""
        if len(self._sides) == len(SIDES) or (prompt := self.game.prompt) is None:
            return False
        return bool(self._awaited(prompt)) and not self._wanted(prompt)

    def step(self) -> None:
        """One answer, hand-over or hiding."""
        game, prompt = self.game, self.game.prompt
        if prompt is None:
            self.hand_back()
        elif side := self._wanted(prompt):
            self._unlock(side)
        elif isinstance(prompt.question, Form):
            self._answer_form(prompt, prompt.question)
        elif isinstance(prompt.question, Rolls):
            game.answer(prompt.id, tuple(map(Throw, game.draw(prompt.question.rolls))))
        else:
            self.choose(prompt)

    def hand_back(self) -> None:
        self.game.lock()

    def choose(self, prompt: Prompt) -> None:
        """Answer a question that is neither a form nor a roll."""
        raise NotImplementedError

    def attempts(self, prompt: Prompt, form: Form) -> Sequence[dict[str, Any]]:
        """Random texts may not fit together, so each is tried in turn. The last must be allowed."""
        raise NotImplementedError

    def _answer_form(self, prompt: Prompt, form: Form) -> None:
        *doubtful, safe = self.attempts(prompt, form)
        for attempt in doubtful:
            with suppress(BadInput, Refusal):
                self.game.answer(prompt.id, attempt)
                return
        self.game.answer(prompt.id, safe)

    def _awaited(self, prompt: Prompt) -> Sequence[Side]:
        return self.game.sides_awaited() if isinstance(prompt.question, Waiting) else ()

    def _wanted(self, prompt: Prompt) -> Side | None:
        return next((side for side in self._awaited(prompt) if side in self._sides), None)

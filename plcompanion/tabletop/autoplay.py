"""A player who gives random legal answers through the real engine. Each game says how it likes to choose."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from typing import Any, Generic, Protocol, TypeVar

from plcompanion.asl.reader.doubts import Unclear
from plcompanion.engine.basics.errors import BadInput, Refusal
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.base import Waiting
from plcompanion.engine.questions.forms import BadField, Form
from plcompanion.engine.questions.rolls import Rolls, Throw
from plcompanion.engine.seat import AnySeat, Prompt
from plcompanion.tabletop.game import AnyGame

T = TypeVar("T")
G = TypeVar("G", bound=AnyGame)
Texts = dict[str, str]
"""What is typed in a form, by field."""
Paperwork = Iterator[bool]
"""Does one optional thing at a time, and yields True after each."""


class Chance(Protocol):
    def random(self) -> float: ...
    def choice(self, options: Sequence[T], /) -> T: ...


class Autoplayer(Generic[G]):
    def __init__(
        self,
        game: G,
        chance: Chance,
        unlock: Callable[[Side], object],
        *,
        thorough: bool = False,
        keeps_records: bool = False,
        sides: Sequence[Side] = SIDES,
    ) -> None:
        """It can unlock only `sides`. A thorough player takes more of the optional steps.

        One that `keeps_records` also types in whatever the game can keep: hidden records, the position and the map.
        """
        self.game, self._chance, self._unlock, self._sides = game, chance, unlock, sides
        self._busy = 0.4 if thorough else 0.04
        self._keeps_records = keeps_records
        self._paperwork: Paperwork = iter(())
        self._occasions_met: set[Hashable] = set()

    @property
    def seat(self) -> AnySeat:
        """It plays at one laptop, so it has only one side unlocked at a time."""
        return next(iter(self.game.seats.values()), self.game.public_seat)

    def _take_the_laptop(self, side: Side) -> None:
        self.game.lock_both()
        self._unlock(side)

    def play(self, until: Callable[[G], bool] = lambda game: False) -> None:
        while not (self.game.public.over or until(self.game) or self.is_waiting):
            self.step()
        self.game.lock_both()

    @property
    def is_waiting(self) -> bool:
        """For a side that it cannot unlock."""
        if len(self._sides) == len(SIDES) or (prompt := self.seat.prompt) is None:
            return False
        return bool(self._awaited(prompt)) and not self._wanted(prompt)

    def step(self) -> None:
        """One answer, hand-over or hiding."""
        prompt = self.seat.prompt
        if self._keeps_records and self._did_paperwork(prompt):
            return
        if prompt is None:
            self.hand_back()
        elif side := self._wanted(prompt):
            self._take_the_laptop(side)
        elif isinstance(prompt.question, Form):
            self._answer_form(prompt, prompt.question)
        elif isinstance(prompt.question, Rolls):
            self.seat.answer(prompt.id, tuple(map(Throw, self.seat.draw(prompt.question.rolls))))
        else:
            self.choose(prompt)

    def hand_back(self) -> None:
        self.game.lock_both()

    def choose(self, prompt: Prompt) -> None:
        """Answer a question that is neither a form nor a roll."""
        raise NotImplementedError

    def attempts(self, prompt: Prompt, form: Form) -> Sequence[Texts]:
        """Random texts may not fit together, so each is tried in turn. The last must be allowed."""
        raise NotImplementedError

    def paperwork(self, prompt: Prompt) -> Paperwork:
        """What a player who keeps records does first, when a public step comes up in a scenario."""
        return iter(())

    def seated(self, side: Side | None) -> Paperwork:
        """Take the laptop for a side, or put it back on the table. Whatever the app then asks is answered first."""
        if side is None and self.seat.side:
            self.game.lock_both()
            yield True
        while side and self.seat.side is not side:
            self._take_the_laptop(side)
            yield True

    def fill_in(self, side: Side | None, step_id: str, attempts: Callable[[Form], Sequence[Texts]]) -> Paperwork:
        """Begin an on-demand step, and back out of it if none of the attempts at its form is allowed."""
        yield from self.seated(side)
        self.seat.begin(step_id)
        prompt = self.seat.prompt
        assert prompt and isinstance(prompt.question, Form)
        if not self._first_allowed(prompt, attempts(prompt.question)):
            self.seat.abandon()
        yield True

    def write_note(self, side: Side | None) -> Paperwork:
        text = f"A simulated note on scenario {self.game.public_view.scenario}."
        return self.fill_in(side, "own-note" if side else "note", lambda form: [{"text": text}])

    def reveal_a_record(self, side: Side) -> Paperwork:
        yield from self.seated(side)
        if numbers := [record.number for record in self.seat.view.secrets.hidden.values() if not record.revealed]:
            self.seat.begin("reveal", str(self._chance.choice(numbers)))
            yield True

    def _did_paperwork(self, prompt: Prompt | None) -> bool:
        if prompt and prompt.step.on_demand:  # Its questions are answered like any others.
            return False
        if next(self._paperwork, False):
            return True
        if prompt is None or prompt.step.private:
            return False
        if (occasion := (self.game.public_view.scenario, prompt.step.id)) in self._occasions_met:
            return False
        self._occasions_met.add(occasion)
        self._paperwork = self.paperwork(prompt)
        return next(self._paperwork, False)

    def _answer_form(self, prompt: Prompt, form: Form) -> None:
        attempts = self.attempts(prompt, form)
        if not self._keeps_records:
            *doubtful, safe = attempts
            if not self._first_allowed(prompt, doubtful):
                self.seat.answer(prompt.id, safe)
        elif not self._first_allowed(prompt, attempts):
            # A made-up position can leave no legal answer, as when every hex in reach is full.
            self._answer_clearly(prompt, attempts[0], overrule="The simulator found no legal answer.")

    def _first_allowed(self, prompt: Prompt, attempts: Sequence[Texts]) -> bool:
        for attempt in attempts:
            with suppress(BadInput, Refusal):
                self._answer_clearly(prompt, attempt)
                return True
        return False

    def _answer_clearly(self, prompt: Prompt, texts: Texts, overrule: str = "") -> None:
        """If the app asks which of several things was meant, one who keeps records says which."""
        try:
            self.seat.answer(prompt.id, texts, overrule)
        except BadField as error:
            doubt = error.__cause__
            if not (self._keeps_records and isinstance(doubt, Unclear) and doubt.rewordings):
                raise
            self._answer_clearly(prompt, texts | {error.key: self._chance.choice(doubt.rewordings).text}, overrule)

    def _awaited(self, prompt: Prompt) -> Sequence[Side]:
        return self.game.sides_awaited() if isinstance(prompt.question, Waiting) else ()

    def _wanted(self, prompt: Prompt) -> Side | None:
        return next((side for side in self._awaited(prompt) if side in self._sides), None)


NewPlayer = Callable[..., Autoplayer[Any]]
"""Given a game and `unlock`, and perhaps `sides`."""

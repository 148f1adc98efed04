"""How a small game is played at random."""

from collections.abc import Sequence
from functools import partial

from plcompanion.engine.basics.sides import Side
from plcompanion.engine.questions.agenda import OVER, Agenda
from plcompanion.engine.questions.base import Choice
from plcompanion.engine.questions.forms import Field, Form, Typing
from plcompanion.engine.seat import Prompt
from plcompanion.games.small_game.game import AnySmallGame
from plcompanion.games.small_game.questions import BY_THE_CARD
from plcompanion.tabletop.autoplay import Autoplayer, Paperwork, Texts
from plcompanion.tabletop.hidden_records import WRITE_HIDDEN


class SmallGamePlayer(Autoplayer[AnySmallGame]):
    def choose(self, prompt: Prompt) -> None:
        question = prompt.question
        key = self._option(question) if isinstance(question, Choice) else None
        if isinstance(question, Agenda) and key and key in question.begins:
            self.seat.begin(*question.begins[key])
        else:
            self.seat.answer(prompt.id, key)

    def attempts(self, prompt: Prompt, form: Form) -> Sequence[dict[str, str]]:
        if self._keeps_records and prompt.step.id == WRITE_HIDDEN and (side := self.seat.side):
            return self._record(side, form)
        if form.fields[0].line_objections:
            return [{}]
        tries = [{field.key: self._text(field) for field in form.fields} for _ in range(5)]
        return [*tries, {}]

    def paperwork(self, prompt: Prompt) -> Paperwork:
        if self.game.public.sitting or not self.game.public.in_battle:
            return
        for side in self._sides:
            yield from self.fill_in(side, WRITE_HIDDEN, partial(self._record, side))
            yield from self.write_note(side)
            yield from self.reveal_a_record(side)
        yield from self.write_note(None)

    def counter_of(self, side: Side) -> str:
        return "squad"

    def any_hex(self) -> str:
        return f"{self._chance.choice('CDEFG')}{self._chance.choice(range(1, 10))}"

    def _record(self, side: Side, form: Form) -> Sequence[Texts]:
        if (field := form.fields[0]).typing is Typing.LINES:
            return [{field.key: f"{field.default}{self.any_hex()}: HIP: {self.counter_of(side)}"}, {}]
        return [{"what": self.counter_of(side), "where": self.any_hex()}]

    def sample(self, field: Field) -> str:
        """A text for a field that is typed in."""
        if field.typing is Typing.NUMBER and field.default.lstrip("-").isdigit():
            return str(int(field.default) + self._chance.choice((0, 0, 0, 1, 2)))
        return {"what": "squad", "where": ""}.get(field.key, field.default)

    def _text(self, field: Field) -> str:
        return self._chance.choice(list(field.options)) if field.typing is Typing.PICK else self.sample(field)

    def _option(self, question: Choice) -> str:
        keys = [option.key for option in question.options if option.key != OVER]
        if isinstance(question, Agenda) and self._chance.random() > 0.3 + self._busy:
            return question.finish or keys[0]
        by_the_card = [option.key for option in question.options if option.note == BY_THE_CARD]
        return self._chance.choice(by_the_card or keys)

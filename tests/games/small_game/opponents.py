"""Two players at one of the small games, through the engine. The charts here are made up."""

from itertools import chain
from random import Random

from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.questions.agenda import Agenda
from plcompanion.engine.questions.forms import Form
from plcompanion.engine.questions.rolls import Throw
from plcompanion.games.registry.card_file import CardFile
from plcompanion.games.registry.games import game_class
from plcompanion.games.registry.library import find_card
from plcompanion.games.small_game.briefing import briefing_terms
from plcompanion.tabletop.forms.log import log_lines
from tests.laptop import at_keyboard

ALLIED, AXIS = SIDES
STAND_INS = {
    "turns": "5",
    "time lapse": "1-5 1, 6-9 7, 10 30",
    "attacker's track": "2, 4, 6, 8",
    "defender's track": "1, 3",
}
CARDS = [
    *(f"cassino-{number}" for number in range(1, 11)),
    "king-of-the-hills",
    "primosole-bridge",
    "lhy-1",
    "lhy-3",
    "lhy-5",
]


def card_text(card, changes=None):
    file = CardFile.parse(card, "card.yaml") if "\n" in card else find_card(card)
    missing = {path: STAND_INS.get(path, guess) for path, guess in file.plausible("", Random(0)).items()}
    return file.settled("", missing | (changes or {}))


class Opponents:
    def __init__(self, card, changes=None, **terms):
        self.file = CardFile.parse(card_text(card, changes), "card.yaml")
        self.kind = game_class(self.file.ruleset)
        self.agreement, self.lines = self.kind.agreement_class(**terms), []
        self.reopen()

    def reopen(self):
        """From nothing but the lines that a save would hold."""

        def keep(new):
            self.lines += [(each.audience, self.kind.codec.encode(each)) for each in chain(*new.values())]

        chance = Random(1)
        self.game = self.kind(
            self.file.build(), self.agreement, lambda: chance.randint(1, 6), self._entries("public"), keep
        )
        self.game.resume()
        return self

    def _entries(self, audience):
        return [self.kind.codec.decode(line) for whose, line in self.lines if whose == audience]

    @property
    def view(self):
        return self.game.public_view

    @property
    def public(self):
        return self.view.public

    @property
    def question(self):
        return at_keyboard(self.game).prompt.question

    @property
    def step(self):
        return at_keyboard(self.game).prompt.step.id

    @property
    def log(self):
        return [line.text for line in log_lines(self.view)]

    @property
    def briefing(self):
        return "\n".join(line for lines in briefing_terms(self.view, self.game.briefing()).values() for line in lines)

    def say(self, *answers, overrule=""):
        for answer in answers:
            seat = at_keyboard(self.game)
            if isinstance(self.question, Agenda) and answer in self.question.begins:
                seat.begin(*self.question.begins[answer])
            else:
                seat.answer(seat.prompt.id, answer, overrule)
        return self

    def roll(self, *dice):
        """Each roll's faces."""
        return self.say(tuple(Throw(each if isinstance(each, tuple) else (each,)) for each in dice))

    def fill(self, by_label, overrule=""):
        """A form, by the start of each label. Where both sides have a label, "Axis: " leads the second."""
        assert isinstance(self.question, Form)
        answer = {}
        for label, text in by_label.items():
            fitting = [each for each in self.question.fields if each.label.startswith(label.removeprefix("Axis: "))]
            answer[fitting[label.startswith("Axis: ")].key] = str(text)
        return self.say(answer, overrule=overrule)

    def do(self, step, answer, *subject):
        at_keyboard(self.game).begin(step, *subject)
        return self.say(answer)

    def unlock(self, side):
        self.game.lock_both()
        self.game.unlock(side, self._entries(side))
        return self

    def lock(self):
        self.game.lock_both()
        return self

    def hide(self, what, where=""):
        seat = at_keyboard(self.game)
        seat.begin("hide")
        if (field := self.question.fields[0]).key == "what":
            return self.say({"what": what, "where": where})
        try:
            return self.say({"stacks": f"{field.default}{where}: {what}"})
        finally:
            seat.abandon()

    def code(self, side):
        return next(seal.code for (whose, _), seal in self.public.seals.items() if whose is side)

    def seal(self):
        if self.step == "own-set-up":
            self.say({} if isinstance(self.question, Form) else "done")
        return self.say(None).lock()

    def reveal(self, side, number):
        self.unlock(side).do("reveal", None, str(number)).lock()
        return self.public.reveals[-1].text

    def begin_play(self):
        return self.say(None)

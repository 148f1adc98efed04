"""A made-up game for the engine's tests: each side hoards fruit in secret, and birds steal it in public."""

import sys
from dataclasses import dataclass, field
from itertools import chain, cycle

from plcompanion.engine.basics.dice import DiceTable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.wording import Worded
from plcompanion.engine.game import Game
from plcompanion.engine.journal.codec import Codec
from plcompanion.engine.journal.entries import PUBLIC
from plcompanion.engine.journal.facts import PublicFact, SideFact
from plcompanion.engine.journal.state import AudienceState, SharedState
from plcompanion.engine.questions.base import Choice, Notice, Option
from plcompanion.engine.questions.forms import Field, Form
from plcompanion.engine.steps.ruleset import Ruleset, facts_in
from plcompanion.engine.steps.step import Step
from plcompanion.engine.steps.view import AudienceView
from tests.laptop import at_keyboard

ALLIED, AXIS = SIDES
step = Step.of
CROP = DiceTable("Crop", "R1", 2, ((4, 1), (9, 2), (10, 3)), lambda baskets: f"{baskets} baskets")


class Sky(Worded):
    FAIR = "Not a cloud"
    WET = "Pouring"


@dataclass
class Village(SharedState):
    said: list[str] = field(default_factory=list)
    sky: Sky | None = None


@dataclass
class Cellar(AudienceState):
    fruit: list[str] = field(default_factory=list)
    heard: list[str] = field(default_factory=list)
    stored_after: list[int] = field(default_factory=list)
    """How many things had been said in public, as each fruit was stored."""


@dataclass(frozen=True)
class Said(PublicFact):
    text: str

    def apply(self, public):
        public.said.append(self.text)

    def inform(self, secrets):
        secrets.heard.append(self.text)

    def words(self, card):
        return self.text


@dataclass(frozen=True)
class Muttered(Said):
    changes_questions = False


@dataclass(frozen=True)
class Sworn(Said):
    stops_public_undo = stops_side_undo = True


@dataclass(frozen=True)
class SkySeen(PublicFact):
    sky: Sky

    def apply(self, public):
        public.sky = self.sky


@dataclass(frozen=True)
class Ended(PublicFact):
    opened: tuple[Side, ...] = ()

    def apply(self, public):
        public.over = True
        public.opened.update(self.opened)


@dataclass(frozen=True)
class Stored(SideFact):
    fruit: str

    def apply(self, secrets, public):
        secrets.fruit.append(self.fruit)
        secrets.stored_after.append(len(public.said))


@dataclass(frozen=True)
class Eaten(SideFact):
    fruit: str

    def apply(self, secrets, public):
        secrets.fruit.remove(self.fruit)


@dataclass(frozen=True)
class Raided(PublicFact):
    """Everyone sees how many a side loses. Only it knows which."""

    side: Side
    count: int = 1
    choose = min

    def is_settled_by(self, side):
        return side is self.side

    def settle(self, secrets):
        for _ in range(min(self.count, len(secrets.fruit))):
            yield Eaten(self.choose(secrets.fruit))


def options(*keys):
    return tuple(Option(key, str(key)) for key in keys)


def ask(key="word"):
    return (yield Form(key, "", (Field("text", "Text"),)))["text"]


@step("1", "Greetings")
def greet(view):
    """Each in turn."""
    for key in ("first", "second"):
        yield Said((yield from ask(key)))
    return "greeted"


@step("2", "Weather")
def weather(view):
    yield SkySeen((yield Choice("sky", "", options(*Sky))))
    return ""


@step("rest", "Rest")
def rest(view):
    while True:
        yield Notice("rest", "")


@step("hoard", "Hoard", private=True)
def hoard(view):
    while fruit := (yield from ask("fruit")):
        yield Stored(fruit)
    return ""


@step("remark", "Remark", on_demand=True)
def remark(view, *about):
    yield Said(" ".join((*about, (yield from ask()))))
    return ""


class Orchard(Ruleset):
    """Each audience takes its steps once, in the order given."""

    name = "orchard"
    facts = facts_in(sys.modules[__name__])

    def __init__(self, *steps):
        self.steps = {each.id: each for each in steps}

    def public_view(self, public):
        view = AudienceView(self.steps, Village(), public)
        view.card = None
        return view

    def side_view(self, public, own):
        view = self.public_view(public)
        view.journal, view.state = own, Cellar()
        return view

    def next_step(self, view):
        own = (each for each in self.steps.values() if each.private == view.is_private and not each.on_demand)
        return next((each for each in own if each.id not in view.state.progress and not view.public.over), None)


CODEC = Codec(Orchard.facts)


class Table:
    """A game and its save. The app's die shows 1, 2, 3 and so on in turn."""

    def __init__(self, *steps, rules=Orchard, writer=""):
        self.saved = {PUBLIC: [], ALLIED: [], AXIS: []}
        self.writes, self.disk_full = 0, False
        self._faces, self._rules, self._steps = (
            cycle(range(1, 7)),
            rules,
            steps or (greet, weather, rest, hoard, remark),
        )
        self.restart(writer=writer)

    def restart(self, *steps, writer=""):
        """Open the save again, perhaps with a later version of the steps."""
        self._steps = steps or self._steps
        self.game = Game(self._rules(*self._steps), self._faces.__next__, self.entries(), self._keep, writer)
        self.game.resume()
        return self

    def _keep(self, new):
        if self.disk_full:
            raise OSError("The disk is full.")
        self.writes += 1
        for entry in chain(*new.values()):
            self.saved[entry.audience].append(CODEC.encode(entry))

    def entries(self, audience=PUBLIC):
        return [CODEC.decode(line) for line in self.saved[audience]]

    def unlock(self, side, *announce):
        self.game.lock_both()
        self.game.unlock(side, self.entries(side), *announce)
        return self

    def lock(self):
        self.game.lock_both()
        return self

    def answer(self, answer=None, overrule=""):
        at_keyboard(self.game).answer(at_keyboard(self.game).prompt.id, answer, overrule)
        return self

    def type(self, *texts):
        for text in texts:
            self.answer({"text": text})
        return self

    def begin(self, step_id, *subject):
        at_keyboard(self.game).begin(step_id, *subject)
        return self

    def record(self, *facts):
        at_keyboard(self.game).record(*facts)
        return self

    def undo(self):
        at_keyboard(self.game).undo()
        return self

    @property
    def asking(self):
        prompt = at_keyboard(self.game).prompt
        return prompt and (prompt.step.id, prompt.question.key)

    @property
    def question(self):
        return at_keyboard(self.game).prompt.question

    @property
    def public(self):
        return self.game.public_view.public

    @property
    def secrets(self):
        return at_keyboard(self.game).view.state

    def picture(self):
        """What is on disk, in the journals and on the screen."""
        view = at_keyboard(self.game).view
        journals = list(view.public_journal.entries), list(view.journal.entries)
        return repr((self.saved, journals, self.public, view.public, view.state, self.asking))

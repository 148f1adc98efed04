"""Two players at a table, for tests: name a step and answer it, and every prompt on the way gets its default."""

import re
from dataclasses import fields, is_dataclass
from itertools import chain
from random import Random

from plcompanion.engine.basics.dice import DiceTable
from plcompanion.engine.basics.errors import PlainError
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.journal.entries import PUBLIC
from plcompanion.engine.journal.facts import Fact
from plcompanion.engine.questions.agenda import Agenda
from plcompanion.engine.questions.base import Choice, Ticks
from plcompanion.engine.questions.forms import Field, Form, Typing
from plcompanion.engine.questions.rolls import Rolls, Throw
from plcompanion.games.platoon_leader.autoplay import CampaignPlayer
from plcompanion.games.platoon_leader.campaign import Campaign
from plcompanion.games.platoon_leader.oba.draw_piles import draw_for
from plcompanion.games.platoon_leader.ruleset import CODEC
from plcompanion.games.platoon_leader.shops.shop import Order, Shop
from plcompanion.games.platoon_leader.sittings.announcements import can_reveal, sides_awaited
from plcompanion.games.platoon_leader.sittings.moves import reveal
from plcompanion.games.platoon_leader.sittings.questions import HandOver
from plcompanion.games.platoon_leader.state.agreement import Agreement
from plcompanion.games.platoon_leader.state.forces import Forces
from plcompanion.games.platoon_leader.state.public import ScenarioRecord
from plcompanion.games.platoon_leader.tables.prices import SetUp
from plcompanion.tabletop.forms.log import log_lines
from plcompanion.tabletop.own_figures.facts import CounterDescribed
from plcompanion.tabletop.passphrases.facts import PassphraseSet
from tests.games.registry.samples import bundled
from tests.laptop import at_keyboard

ALLIED, AXIS = SIDES


class DiskFull(PlainError):
    pass


def faces(total, dice):
    return (total,) if dice == 1 else (total // 2, total - total // 2)


class Players:
    """Unless a test says otherwise every DR is a 7 and every dr a 6, and nobody buys or loses anything."""

    def __init__(self, card="cemetery-hill", variant="", *, seed=0, quiet=False, logs_passphrases=False, **agreed):
        self.card = bundled(card, variant) if isinstance(card, str) else card
        self.agreement, self.quiet = Agreement(**agreed), quiet
        self.dice = Random(seed)
        self.saved = {PUBLIC: [], ALLIED: [], AXIS: []}
        self.disk_full, self.logs_passphrases = False, logs_passphrases
        self.asked = []
        self.restart()

    def restart(self):
        """Start the app again, from what was saved. Whoever was seated is locked out."""
        entries = self.entries(PUBLIC)
        self.campaign = Campaign(self.card, self.agreement, lambda: self.dice.randint(1, 6), entries, self._keep)
        self.campaign.resume()

    def _keep(self, new):
        if self.disk_full:
            raise DiskFull
        for entry in chain(*new.values()):
            self.saved[entry.audience].append(CODEC.encode(entry))

    def entries(self, audience):
        return [CODEC.decode(line) for line in self.saved[audience]]

    def unlock(self, side):
        news = [PassphraseSet(side)] * (self.logs_passphrases and not self.saved[side])
        self.hide().campaign.unlock(side, self.entries(side), *news)
        return self

    def hide(self):
        self.campaign.lock_both()
        return self

    def autoplayer(self, seed, **traits):
        return CampaignPlayer(self.campaign, Random(seed), self.unlock, **traits)

    @property
    def seat(self):
        return at_keyboard(self.campaign)

    @property
    def state(self):
        return self.campaign.public

    @property
    def secrets(self):
        return self.seat.view.secrets

    @property
    def step(self):
        prompt = self.seat.prompt
        return prompt and prompt.step.id

    @property
    def question(self):
        return self.seat.prompt.question

    def log(self):
        return [line.text for line in log_lines(self.campaign.public_view, self.campaign.records_for(self.seat))]

    def say(self, answer=None, overrule=""):
        """Answer the open prompt."""
        self.asked.append((self.step, self.question.key))
        if isinstance(self.question, Agenda) and answer in self.question.begins:
            self.seat.begin(*self.question.begins[answer])
            return self
        self.seat.answer(self.seat.prompt.id, answer, overrule)
        return self

    def go_on(self):
        """Give the default answer, or pass the laptop."""
        if self.step is None:
            assert self.seat.side, "The campaign is over."
            if can_reveal(self.state, self.secrets.side):
                reveal(self.seat)
            return self.hide()
        if isinstance(self.question, HandOver):
            return self.unlock(sides_awaited(self.state)[0])
        return self.say(self._default())

    def _default(self):
        match question := self.question:
            case Rolls():
                return tuple(Throw((6,) if roll.table.dice == 1 else (3, 4)) for roll in question.rolls)
            case Choice():
                return "over" if self.step == "battle" else question.default or _first(question)
            case Ticks() if self.step in ("2.20", "2.23") and question.objection(question.ticked):
                return (*question.ticked, "more")  # Nobody picks any of those on the position.
            case Ticks():
                if self.quiet and self.step == "ticks":
                    return tuple(key for key in question.ticked if key != "walk" and question.objection(()))
                return question.ticked
            case Shop():
                return Order()
            case Form():
                return self._nothing_counted()
        return None

    def _nothing_counted(self):
        """The figures that Enter cannot pass."""
        fields = self.question.fields
        return {each.key: "0" for each in fields if not each.default and each.key.startswith("count ")} | {
            each.key: "0" for each in fields if not each.default and each.typing is Typing.NUMBER
        }

    def to(self, step, key=None):
        """Go on to a step of this scenario or the next. A private step must be in the open sitting."""
        start, seated = self.state.scenario, self.seat.side
        while self.step != step or key not in (None, self.question.key):
            assert self.state.scenario <= start + 1, f"{step} did not come up."
            assert not self.seat.view.steps[step].private or (seated and self.step), (
                f"{step} did not come up in this sitting."
            )
            self.go_on()
        return self

    def answer(self, step, answer=None, key=None):
        self.to(step, key)
        return self.say(self._nothing_counted() | answer if isinstance(answer, dict) else answer)

    def sit(self, side, scenario=None):
        """Go on to a side's next sitting, finishing any that is open."""
        while self.seat.side:
            self.go_on()
        while not (self.state.sitting and side not in self.state.ready and scenario in (None, self.state.scenario)):
            self.go_on()
        return self.unlock(side)

    def roll(self, step, *totals):
        """Throw these totals at a step's next rolls. Returns each as "7-1=6 13 CP"."""
        self.to(step)
        while not isinstance(self.question, Rolls):
            self.go_on()
            assert self.step == step, f"{step} made no roll."
        rolls, before = self.question.rolls, len(self.seat.view.state.rolls)
        self.say(tuple(Throw(faces(total, roll.table.dice)) for total, roll in zip(totals, rolls, strict=True)))
        made = self.seat.view.state.rolls[before:]
        return [f"{sum(each.dice)}{each.drm:+d}={each.final} {each.reading}" for each in made]

    def buy(self, *orders, step="3.8"):
        """Orders such as "I2", "2x I2 map" or "-1x I2". Returns what each cost."""
        self.to(step)
        costs = []
        for order in orders:
            count, ware, set_up = re.fullmatch(r"(?:(-?\d+)x )?(.*?)(?: (map|near|reserve))?", order).groups()
            ware = self.shop_id(ware)
            purse, usual = self.question.purse, next(iter(self.question.find(ware).prices))
            self.say(Order(ware, SetUp(set_up or usual), int(count or 1)))
            costs.append(purse - self.question.purse)
        return costs

    def fortify(self, *orders):
        return self.buy(*orders, step="3.13")

    def prices(self, ware, step="3.8"):
        return {set_up.value: price for set_up, price in self.to(step).item(ware).offered.items()}

    def item(self, name):
        return self.question.find(self.shop_id(name))

    def shop_id(self, name):
        """Fortifications go by their names."""
        shop = self.question
        return name if name in shop.ids else next((each.id for each in shop.wares if each.name == name), name)

    def attack(self, side):
        """Buy a side's Attack Option at its next sitting."""
        self.sit(side).buy(next(group.id for group in self.card.sides[side].groups if group.attack_option))
        return self

    def do(self, step, answer=None, *subject):
        self.seat.begin(step, *subject)
        return self.say(answer)

    def editor_text(self):
        """Open the unlocked side's editor, unless it is open."""
        if self.step is None or self.question.key != "stacks":
            self.seat.begin("hide")
        return self.question.fields[0].default

    def write(self, *lines, overrule=""):
        """Add lines in the editor."""
        return self.say({"stacks": self.editor_text() + "\n".join(lines)}, overrule)

    def rewrite(self, old, new, overrule=""):
        """Change part of a line in the editor. With nothing in its place, the whole line goes."""
        lines = self.editor_text().splitlines()
        at = next(at for at, line in enumerate(lines) if old in line)
        lines[at] = lines[at].replace(old, new) if new else ""
        return self.say({"stacks": "\n".join(lines)}, overrule)

    def seal(self, *lines):
        """At 3.18, the unlocked side adds these lines and seals its set-up."""
        self.seat.begin("lay-out")
        return self.write(*lines).say("seal")

    def code(self, side):
        """Of the side's newest seal."""
        return [seal.code for (whose, _), seal in self.state.seals.items() if whose is side][-1]

    def describe(self, counter):
        self.seat.learn(CounterDescribed(counter))

    def draw_chit(self, module):
        self.seat.record_secret(draw_for(self.seat.view, module, self.seat.die_for))

    def correct(self, scenario, figures):
        return self.hide().do("correct", {**figures, "reason": "miscounted"}, str(scenario))

    def redeploy(self, side, stack, situation="Isolated", **more):
        return self.answer("2.14", side, "next").say({"stack": stack, "situation": situation, **more})

    def announced(self, side):
        """Go on past 3.17. Returns the side's ELRs and its SAN."""
        announcement = self.to("3.17", "read").state.now.announcements[side]
        return *announcement.elr.values(), announcement.san

    def units(self, *boxes):
        return sorted(unit.label for unit in self.secrets.forces.in_boxes(*boxes))

    def picture(self):
        """All that the player at the keyboard has: the prompt, the undo label and the state."""
        prompt = self.seat.prompt and (self.step, self.question, self.seat.prompt.reminders)
        return plain([prompt, self.seat.undo_label, self.seat.view.public, self.seat.side and self.secrets])


def _first(choice):
    return next(option.key for option in choice.options if option.key != "type")


def plain(thing):
    """As values that compare equal, without functions or the blanks that merely looking leaves in a defaultdict."""
    match thing:
        case str() | int() | None | Fact():
            return thing
        case set() | frozenset():
            return frozenset(thing)
        case dict():
            blanks = (0, [], {}, ScenarioRecord()) if hasattr(thing, "__missing__") else ()
            return {key: plain(value) for key, value in thing.items() if value not in blanks}
        case list() | tuple():
            return [plain(each) for each in thing]
        case Forces():
            return plain([thing.units, thing.unmatched])
        case Shop():
            return thing.purse, thing.wares
        case DiceTable():
            return thing.title, thing.rows
        case Field():
            return thing.key, thing.label, thing.default, thing.hint, thing.extra, list(thing.options)
    if is_dataclass(thing):
        return {field.name: plain(getattr(thing, field.name)) for field in fields(thing)}
    return None if callable(thing) else thing

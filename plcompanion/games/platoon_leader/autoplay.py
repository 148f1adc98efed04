"""How a campaign is played at random. It is the simulator's, and the demo's."""

from collections.abc import Sequence
from itertools import chain, combinations
from typing import Any

from plcompanion.battle.map.laying import lay_map
from plcompanion.battle.position.editing import TAKE_DOWN
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.agenda import Agenda
from plcompanion.engine.questions.base import Choice, Ticks
from plcompanion.engine.questions.forms import Field, Form, Typing
from plcompanion.engine.seat import Prompt
from plcompanion.games.platoon_leader import autoplay_records as records
from plcompanion.games.platoon_leader.aftermath.first_steps import WALK
from plcompanion.games.platoon_leader.battle.steps import play_scenario
from plcompanion.games.platoon_leader.campaign import Campaign
from plcompanion.games.platoon_leader.map.marking import mark_hexes
from plcompanion.games.platoon_leader.position.take_down import update_position
from plcompanion.games.platoon_leader.set_up.after_play import account_after_play, call_for_accounts, sides_to_account
from plcompanion.games.platoon_leader.set_up.steps import lay_out
from plcompanion.games.platoon_leader.shops.shop import Order, Shop
from plcompanion.games.platoon_leader.sittings.announcements import can_reveal
from plcompanion.games.platoon_leader.sittings.moves import reveal
from plcompanion.games.platoon_leader.sittings.steps import set_up
from plcompanion.games.platoon_leader.state.forces import Box
from plcompanion.games.platoon_leader.view.views import SideView
from plcompanion.tabletop.autoplay import Autoplayer, Paperwork

_SAFE = {"count": "0", "leaders": "99"}
"""Answers that no rule refuses: no pillbox after all, and leaders enough for any Commissar."""
_HIP = "hip_squad"


class CampaignPlayer(Autoplayer[Campaign]):
    _entering = ""
    """The lines that the position gains once play has begun."""

    def hand_back(self) -> None:
        if (side := self.seat.side) and can_reveal(self.game.public, side):
            reveal(self.seat)
        super().hand_back()

    def choose(self, prompt: Prompt) -> None:
        answer, question = self._answer(prompt), prompt.question
        if isinstance(question, Agenda) and answer in question.begins:
            self.seat.begin(*question.begins[answer])
        else:
            self.seat.answer(prompt.id, answer)

    def attempts(self, prompt: Prompt, form: Form) -> Sequence[dict[str, str]]:
        """The defaults may not be allowed. Backing out always is."""
        texts = self._fill(prompt, form)
        needed = {field.key: texts[field.key] for field in form.fields if _must_be_typed(field)}
        safe = needed | {field.key: _SAFE[field.key] for field in form.fields if field.key in _SAFE}
        if self._keeps_records:  # A list that the app fills in may name what the position does not have.
            return texts, needed, safe, safe | {field.key: "" for field in form.fields if field.typing is Typing.LIST}
        return texts, needed, safe

    def paperwork(self, prompt: Prompt) -> Paperwork:
        if prompt.step is set_up:
            yield from self._set_up()
        elif prompt.step is call_for_accounts:
            for side in [side for side in sides_to_account(self.game.public_view) if side in self._sides]:
                yield from self.seated(side)
                self.seat.begin(account_after_play.id)
                yield True
                yield from self.seated(None)
        elif prompt.step is play_scenario and not self.game.public.now.idle:
            yield from self._fight()

    def _set_up(self) -> Paperwork:
        chance = self._chance
        if self.game.public.plan is None:
            yield from self.fill_in(None, lay_map.id, lambda form: records.LAYOUTS)
        yield from self.fill_in(None, mark_hexes.id, lambda form: [records.control(self.game.public_view, chance)])
        self._entering = ""
        for side in self._sides:
            yield from self.seated(side)
            view = self._own_view
            self._entering += records.stacks_of(view, side, records.counters_in(view, Box.ENTERING), chance)
            yield from self.write_note(side)
            yield from self.fill_in(side, lay_out.id, lambda form: [records.set_up(self._own_view, form, chance)])
        yield from self.seated(None)

    def _fight(self) -> Paperwork:
        yield from self._add_to_position(self._entering)
        for side in self._sides:
            yield from self.reveal_a_record(side)
        yield from self.write_note(None)

    def _add_to_position(self, lines: str) -> Paperwork:
        return self.fill_in(None, TAKE_DOWN, lambda form: [{form.fields[0].key: form.fields[0].default + lines}])

    @property
    def _own_view(self) -> SideView:
        assert self.seat.side
        return self.game.seats[self.seat.side].view

    def _answer(self, prompt: Prompt) -> Any:
        match question := prompt.question:
            case Shop():
                return self._shop(question)
            case Ticks():
                odds = self._busy if prompt.step.id == "ticks" else 0.3
                keys = (option.key for option in question.options if option.key != WALK or self._busy > 0.1)
                ticked = tuple(key for key in keys if self._chance.random() < odds)
                singly = ((option.key,) for option in reversed(question.options))
                in_pairs = combinations((option.key for option in question.options), 2)
                tries = chain((ticked, ()), singly, [question.ticked], in_pairs)
                return next((keys for keys in tries if not question.objection(keys)), question.ticked)
            case Choice():
                return self._choose(prompt, question)
        return None

    def _choose(self, prompt: Prompt, question: Choice) -> str:
        keys = [option.key for option in question.options if not question.objection(option.key)]
        if prompt.step.id == "battle":
            return self._chance.choice(keys) if self._chance.random() < 2 * self._busy else "over"
        if prompt.step is lay_out:
            return keys[0]
        if question.default and question.default in keys:
            return question.default
        # Outright wins would cut most campaigns short, and an author wants to see the whole card.
        return self._chance.choice([key for key in keys if not key.endswith(("outright", "other", "type"))])

    def _shop(self, shop: Shop) -> Order:
        view = self._own_view
        attack = [group.id for group in view.own.groups if group.attack_option and group.id in shop.ids]
        untouched = not view.secrets.bought_for(view.scenario)
        tries = attack if untouched and self._chance.random() < 0.55 else []
        if self._keeps_records and _HIP in shop.ids and self._chance.random() < 0.3:
            tries = [_HIP]
        if self._chance.random() < 0.9 or untouched:
            tries = [*tries, *(self._chance.choice(shop.ids) for _ in range(3))]
        for ware in map(shop.find, tries):
            if ware.offered and not (ware.asks and shop.purse < 20):
                order = Order(ware.id, self._chance.choice(list(ware.offered)))
                if not shop.objection(order):
                    return order
        return Order()

    def _fill(self, prompt: Prompt, form: Form) -> dict[str, str]:
        texts = {}
        for field in form.fields:
            if prompt.step.id == "2.2" and field.key in SIDES:
                cap = self.game.card.sides[Side(field.key)].cvp_cap
                most = 35 if cap is None else 2 * cap // len(self.game.card.scenarios)
                texts[field.key] = f"{self._chance.choice(range(most + 1))} CVP"
            elif self._keeps_records and prompt.step is update_position and field.typing is Typing.LINES:
                texts[field.key] = records.as_play_left_it(self.game.public_view, field.default, self._chance)
            elif self._keeps_records and field.key == "to" and not field.default and self.game.public.plan:
                texts[field.key] = records.hex_for(self.game.public_view, self._chance.choice(SIDES), self._chance)
            elif _must_be_typed(field):
                texts[field.key] = str(self._chance.choice(range(12)))
            elif field.extra and self._chance.random() > self._busy:
                continue
            elif field.typing in (Typing.PICK, Typing.LIST) and (options := list(field.options)):
                count = 1 if field.typing is Typing.PICK else self._chance.choice((1, 2))
                texts[field.key] = ", ".join(self._chance.choice(options) for _ in range(count))
        return texts


def _must_be_typed(field: Field) -> bool:
    return not field.default and (field.typing is Typing.NUMBER or field.key.startswith("count "))

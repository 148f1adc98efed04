"""What a scenario's steps can see, with the card as the players' terms leave it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache, partial
from typing import ClassVar

from plcompanion.battle.hidden.revealing import stack_shown
from plcompanion.battle.hidden.stack import beyond_purchases, read_hidden_stack, stack_if_any
from plcompanion.battle.position.text import StackSetting
from plcompanion.battle.state.turns import Arrival
from plcompanion.battle.state.view import BattleView
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.games.single_scenario.card.agreement import ScenarioAgreement
from plcompanion.games.single_scenario.card.model import BalanceRule, FortificationPrices, ScenarioCard, Score, Stage
from plcompanion.games.single_scenario.card.values import hex_on
from plcompanion.games.single_scenario.facts import Granted, bought_words
from plcompanion.games.single_scenario.state import ScenarioState
from plcompanion.games.small_game.state import SET_UP, Occasion, SecretRecord
from plcompanion.games.small_game.view import RecordReading, SmallView

BUY_AGAIN = "buy-again"
_LAST_YEAR = 1945


class ScenarioView(BattleView, SmallView[ScenarioState]):
    state_class: ClassVar[type[ScenarioState]] = ScenarioState
    record_hint = "Such as 467 with LMG, or 6 A-P mines. Your own words go in [square brackets]."
    public: ScenarioState
    card: ScenarioCard
    agreement: ScenarioAgreement

    @property
    def stage(self) -> Stage:
        return self.card.stages[self.scenario - 1]

    @property
    def balances(self) -> dict[Side, BalanceRule]:
        return {side: rule for side in self.agreement.balance if (rule := self.card.sides[side].balance)}

    @property
    def player_turns(self) -> int:
        return max(1, self.stage.player_turns + sum(rule.player_turns for rule in self.balances.values()))

    @property
    def moves_first(self) -> Side:
        return self.stage.moves_first

    @property
    def end_numbers(self) -> Mapping[int, int]:
        return self.stage.end_numbers

    @property
    def year(self) -> int:
        """It only narrows what a Russian Conscript may Battle Harden to, so a card need not give it."""
        return int(found[0]) if (found := re.search("19[0-9]{2}", self.card.date)) else _LAST_YEAR

    @property
    def moment_in_play(self) -> str:
        if self.public.in_battle:
            return f"turn {self.turn} of {self.turns}" + (
                ", a half turn" if self.turn * len(SIDES) > self.player_turns else ""
            )
        return "after play" if self.public.ended == self.scenario else "setting up"

    @property
    def chooses_sides(self) -> bool:
        agreed = self.agreement.choose_sides
        return self.card.side_bid if agreed is None else agreed

    def player(self, side: Side) -> str:
        return "" if self.chooses_sides and not self.public.players else super().player(side)

    def check_correction(self, card: ScenarioCard) -> None:
        shorter_by = self.stage.player_turns - card.stages[self.scenario - 1].player_turns
        if self.public.in_battle and self.player_turns - shorter_by <= self.public.now.player_turn:
            raise BadInput(f"Turn {self.turn} is being played. To end the game here, choose Play is over.")
        for side in SIDES:
            in_use = any(piece.owner is side for piece in self.position.pieces.values()) or self.public.losses(side)
            if in_use and card.sides[side].nations != self.card.sides[side].nations:
                raise BadInput(
                    f"Some {self.name(side)} counters are on the position or in the tally. Undo those first."
                )

    def printed_arrivals(self) -> list[Arrival]:
        """A balance moves only the last of a side's reinforcements, since the others are its force at the start."""
        arrivals = sorted(self.stage.arrivals, key=lambda arrival: arrival.turn)
        for rule in self.balances.values():
            for side, turn in rule.arrivals.items():
                last = max((arrival.turn for arrival in arrivals if arrival.side is side), default=0)
                moved = partial(replace, turn=turn, or_later=True)
                arrivals = [
                    moved(arrival) if (arrival.side, arrival.turn) == (side, last) else arrival for arrival in arrivals
                ]
        return arrivals

    @property
    def scores_to_ask(self) -> tuple[Score, ...]:
        return self.card.victory.scores

    def shop(self, side: Side) -> FortificationPrices | None:
        shop, rule = self.card.sides[side].shop, self.balances.get(side)
        return replace(shop, points=rule.points) if shop and rule and rule.points is not None else shop

    def secret_task(self, side: Side) -> str:
        shop = self.shop(side)
        return f"{shop.points} {shop.unit} to spend" if shop and self.public.occasion == Occasion(SET_UP, 1) else ""

    @property
    def may_buy(self) -> bool:
        is_first = self.public.occasion == Occasion(SET_UP, 1)
        return is_first and self.side in self.public.awaited and self.shop(self.side) is not None

    @property
    def spent(self) -> int:
        shop = self.shop(self.side)
        return sum(shop.prices.get(item, 0) * count for item, count in self.secrets.bought.items()) if shop else 0

    def own_figures(self) -> dict[str, str]:
        shop = self.shop(self.side)
        return (
            {"Bought": f"{bought_words(self.secrets.bought)}, for {self.spent} of {shop.points} {shop.unit}"}
            if shop
            else {}
        )

    def steps_to_change(self) -> dict[str, str]:
        return {BUY_AGAIN: "Change what you bought"} if self.may_buy else {}

    def published_on_sealing(self) -> Iterator[PublicFact]:
        if (shop := self.shop(self.side)) and shop.enemy_gets:
            what, points = shop.enemy_gets
            yield Granted(self.side.enemy, self.spent // points, what)

    def hex_name(self, text: str) -> str:
        return super().hex_name(text) if self.public.plan else hex_on(self.card.boards, text)

    def stack_setting(self) -> StackSetting:
        return replace(super().stack_setting(), hex_name=cache(self.hex_name))

    def read_record(self, what: str, where: str, number: int) -> RecordReading:
        if not where:
            return super().read_record(what, where, number)
        hidden = read_hidden_stack(self, what, where)
        others = (record for record in self.secrets.hidden.values() if record.number != number)
        placed = [
            work for record in others if (read := stack_if_any(self, record.what, record.where)) for work in read.works
        ]
        shop = self.shop(self.side)
        refusal = beyond_purchases(hidden.works, placed, shop.prices, self.secrets.bought) if shop else ""
        return RecordReading(str(hidden.place), f"{hidden.words} at {hidden.place}", refusal)

    def brought_out(self, record: SecretRecord) -> Iterator[PublicFact]:
        hidden = stack_if_any(self, record.what, record.where)
        return stack_shown(self, hidden) if hidden else iter(())

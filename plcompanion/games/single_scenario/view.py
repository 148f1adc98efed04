"""What a scenario's steps can see, with the card as the players' terms leave it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import ClassVar

from plcompanion.battle.hidden.own_text import OwnReader, Placing
from plcompanion.battle.hidden.revealing import counters_shown, pieces_for, put_in_view, without_the_lost
from plcompanion.battle.position.text import StackSetting
from plcompanion.battle.state.turns import Arrival, Phase
from plcompanion.battle.state.view import BattleView
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.games.single_scenario.card.agreement import ScenarioAgreement
from plcompanion.games.single_scenario.card.model import BalanceRule, FortificationPrices, ScenarioCard, Score, Stage
from plcompanion.games.single_scenario.card.values import hex_on
from plcompanion.games.single_scenario.facts import Granted, bought_words
from plcompanion.games.single_scenario.state import ScenarioState
from plcompanion.games.small_game.state import SecretRecord
from plcompanion.games.small_game.view import SmallView
from plcompanion.tabletop.state.seals import SET_UP, Occasion

_LAST_YEAR = 1945


class ScenarioView(BattleView, SmallView[ScenarioState]):
    state_class: ClassVar[type[ScenarioState]] = ScenarioState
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

    def san_at_the_start(self, side: Side) -> int | None:
        return self.card.sides[side].san

    def due_in(self, phase: Phase) -> Iterator[str]:
        if (
            phase is Phase.CLOSE_COMBAT
            and self.moving is not self.moves_first
            and (ends := self.end_numbers.get(self.turn))
        ):
            yield f"Then play ends on a dr of {ends} or less."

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

    def published_on_sealing(self) -> Iterator[PublicFact]:
        if (shop := self.shop(self.side)) and shop.enemy_gets:
            what, points = shop.enemy_gets
            yield Granted(self.side.enemy, self.spent // points, what)

    def hex_name(self, text: str) -> str:
        return super().hex_name(text) if self.public.plan else hex_on(self.card.boards, text)

    def stack_setting(self) -> StackSetting:
        return replace(super().stack_setting(), hex_name=cache(self.hex_name))

    def brought_out(self, records: Sequence[SecretRecord]) -> Iterator[PublicFact]:
        """Players who keep no position are not given one."""
        placings, ids = placings_of(self, records), self.position.new_ids(self.side)
        yield from counters_shown(self, (piece.counter for placing in placings for piece in placing.stack.pieces))
        if self.position and placings:
            pieces = (piece for placing in placings for piece in pieces_for(self, placing, ids))
            yield put_in_view(self, placings, without_the_lost(self, pieces))


def line_of(record: SecretRecord) -> str:
    """One from before the editor does not say that it is hidden."""
    if not record.where:
        return record.what if record.what.startswith("[") else f"[{record.what}]"
    says_how = record.what.lower().startswith(("hip", "?", "cloak"))
    return f"{record.where}: {record.what}" if says_how else f"{record.where}: HIP: {record.what}"


def placings_of(view: ScenarioView, records: Iterable[SecretRecord]) -> list[Placing]:
    """None for a record that has no hex, or is in its side's own words."""
    placings, reader = list[Placing](), OwnReader(view)
    for record in records:
        with suppress(BadInput):
            placings += reader.line(line_of(record)) if record.where else ()
    return placings

"""A small game in progress. What it gives here is all that its screens, exports and commands need."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from plcompanion.asl.table_index import TableColumns
from plcompanion.battle.forms.briefing import Briefing
from plcompanion.battle.forms.set_up_sheet import SetUpSheet
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.steps.step import Step
from plcompanion.games.small_game.rules import V
from plcompanion.tabletop.forms.form_table import FormTable
from plcompanion.tabletop.game import TabletopGame
from plcompanion.tabletop.moves import Move, move_at_the_end
from plcompanion.tabletop.state.seals import SET_UP


class SmallGame(TabletopGame[V, V]):
    menu: ClassVar[Mapping[str, Step]] = {}
    """Its own on-demand steps, as the public menu words them."""

    @abstractmethod
    def briefing(self) -> Briefing: ...

    @abstractmethod
    def tracks(self) -> dict[str, Any]:
        """Its figures, for the JSON export. `turn` is among them."""

    @abstractmethod
    def side_to_play(self) -> Side | None: ...

    def tables(self) -> Mapping[str, TableColumns]:
        return {}

    def forms(self) -> Sequence[FormTable]:
        """Any public ones of its own."""
        return ()

    def set_up_sheet(self, records: Sequence[V]) -> SetUpSheet | None:
        """None in a game that keeps no position."""
        return None

    def whose_move(self) -> Move:
        public = self.public_view.public
        if public.over:
            return move_at_the_end(tuple(side for side in SIDES if side in public.have_records - public.opened))
        if public.awaited:
            return Move(public.awaited, "set up" if public.occasion.key == SET_UP else "write a record")
        side = self.side_to_play() if public.in_battle else None
        return Move((side,), "play") if side else Move()


AnySmallGame = SmallGame[Any]

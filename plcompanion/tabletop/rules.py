"""What every game's ruleset has in common."""

from collections.abc import Sequence
from types import ModuleType
from typing import Any, TypeVar

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.facts import Fact, PublicFact
from plcompanion.engine.steps.ruleset import Ruleset, facts_in
from plcompanion.tabletop.notes import facts as note_facts
from plcompanion.tabletop.own_figures import facts as own_figure_facts
from plcompanion.tabletop.passphrases import facts as passphrase_facts
from plcompanion.tabletop.seals import facts as seal_facts
from plcompanion.tabletop.state import facts
from plcompanion.tabletop.state.facts import HandedOver, RecordsOpened
from plcompanion.tabletop.state.view import AnyGameView

V = TypeVar("V", bound=AnyGameView)
S = TypeVar("S", bound=AnyGameView)


def common_facts_and(*modules: ModuleType) -> tuple[type[Fact], ...]:
    return facts_in(facts, note_facts, own_figure_facts, passphrase_facts, seal_facts, *modules)


@immutable
class CommonRules(Ruleset[V, S]):
    card: Any
    agreement: Any

    def on_unlock(self, view: V, side: Side) -> Sequence[PublicFact]:
        public = view.public
        if public.over:
            return () if side in public.opened else (RecordsOpened(side),)
        return (HandedOver(side),) if public.sitting and side not in public.seated else ()

"""The ruleset of a small game: its steps come in the order of one list."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from types import ModuleType
from typing import Any, ClassVar, TypeVar

from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.entries import Journal
from plcompanion.engine.journal.facts import Fact, PublicFact
from plcompanion.engine.steps.step import Step
from plcompanion.games.small_game import facts
from plcompanion.games.small_game.corrections import concede, correct_card, correct_result
from plcompanion.games.small_game.facts import SideSealed
from plcompanion.games.small_game.hidden import reveal_hidden, write_hidden
from plcompanion.games.small_game.sealing import list_hidden, seal
from plcompanion.games.small_game.view import AnySmallView
from plcompanion.tabletop.notes.steps import write_private_note, write_public_note
from plcompanion.tabletop.rules import CommonRules, common_facts_and

V = TypeVar("V", bound=AnySmallView)
_LAST_STEPS = (
    list_hidden,
    seal,
    write_hidden,
    reveal_hidden,
    correct_card,
    concede,
    correct_result,
    write_public_note,
    write_private_note,
)


def small_facts_and(*modules: ModuleType) -> tuple[type[Fact], ...]:
    return common_facts_and(facts, *modules)


class SmallRules(CommonRules[V, V]):
    view_class: ClassVar[Any]
    steps: ClassVar[tuple[Step, ...]]
    """Public and private ones. A side that is called does its private ones, writes its hidden records, and seals.
    One that has the id of a step that every small game has takes the place of that step.
    """

    @cached_property
    def _by_id(self) -> Mapping[str, Step]:
        own = {step.id: step for step in self.steps}
        last = {step.id: own.pop(step.id, step) for step in _LAST_STEPS}
        return own | last

    def public_view(self, public: Journal) -> V:
        return self.side_view(public, None)

    def side_view(self, public: Journal, own: Journal | None) -> V:
        view: V = self.view_class(self.card, self.agreement, self._by_id, public, own)
        return view

    def next_step(self, view: V) -> Step | None:
        private, done = view.is_private, view.state.progress
        if view.public.over or (private and view.side not in view.public.seated.intersection(view.public.awaited)):
            return None
        in_turn = (step for step in self._by_id.values() if not step.on_demand and step.private == private)
        return next((step for step in in_turn if step.id not in done), None)

    def on_unlock(self, view: V, side: Side) -> Sequence[PublicFact]:
        return super().on_unlock(view, side) if view.public.over or side in view.public.awaited else ()

    def to_publish(self, view: V, secret: bytes) -> Sequence[PublicFact]:
        has_just_sealed = seal.id in view.state.progress and view.side in view.public.awaited
        return (
            (SideSealed(view.side, len(view.state.amendments)), *view.published_on_sealing()) if has_just_sealed else ()
        )

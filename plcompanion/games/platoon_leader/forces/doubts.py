"""Asking a side which of its counters a public event meant, when that matters."""

from dataclasses import replace

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.journal.facts import SideFact
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.steps.step import Script, begun_by_the_app
from plcompanion.games.platoon_leader.forces.reconcile import take_in_changed_pieces
from plcompanion.games.platoon_leader.hidden.identifying import identify_pieces, identify_strangers, pieces_in_question
from plcompanion.games.platoon_leader.hidden.record_upkeep import drop_unhidden
from plcompanion.games.platoon_leader.own_list.choosing import rivals
from plcompanion.games.platoon_leader.own_list.linking import unlisted_pieces
from plcompanion.games.platoon_leader.state.forces import LOST
from plcompanion.games.platoon_leader.state.public import PublicState
from plcompanion.games.platoon_leader.state.side import SideState
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import SideView
from plcompanion.games.platoon_leader.view.when import after_play
from plcompanion.tabletop.state.seals import SET_UP, Occasion


@immutable
class DoubtResolved(SideFact):
    unit: str
    instead: str = ""
    """The counter that was meant, if not the one that the app took."""

    def apply(self, secrets: SideState, public: PublicState) -> None:
        forces = secrets.forces
        doubt = next((open_doubt for open_doubt in forces.doubts if open_doubt.unit == self.unit), None)
        if doubt is None:  # The public event has been undone.
            return
        forces.doubts.remove(doubt)
        if doubt.unit not in forces.units or self.instead not in forces.units:
            return
        taken, meant = forces.units[doubt.unit], forces.units[self.instead]
        if doubt.mark:
            forces.mark(taken, taken.marks - {doubt.mark})
            forces.mark(meant, meant.marks | {doubt.mark})
        elif taken.label != doubt.label:
            forces.add(replace(meant, label=taken.label))
            forces.add(replace(taken, label=doubt.label))
        elif taken.box not in LOST:
            taken.note_hex(doubt.hex)
            meant.note_hex("")
        else:
            lost_as, taken.box = taken.box, doubt.box
            taken.note_hex(doubt.hex)
            meant.lose(lost_as)


def has_counters_in_doubt(view: SideView) -> bool:
    """A side that sealed is not asked until it has gone through its hidden records, which may settle it all."""
    if (
        after_play(view)
        and (view.side, Occasion(SET_UP, view.public.ended)) in view.public.seals
        and not _has_reviewed(view)
    ):
        return False
    return bool(view.secrets.forces.doubts) or _must_identify_now(view)


def _has_reviewed(view: SideView) -> bool:
    return view.secrets.accounted_for == view.public.began


def _must_identify_now(view: SideView) -> bool:
    """At a sitting it waits for the carry-overs, where the side ticks off all its hidden records at once."""
    public = view.public
    if public.sitting and public.ended and "carry-overs" not in view.secrets.progress:
        return False
    return bool(view.secrets.forces.strangers or pieces_in_question(view)) or _has_typed_changes(view)


def _has_typed_changes(view: SideView) -> bool:
    """Whether its take-down has counters that its list lacks. They must be on it before the RePh changes them."""
    public = view.public
    is_taken_down = after_play(view) and not public.sitting and public.last.was_taken_down_after_play(view.side)
    return is_taken_down and bool(unlisted_pieces(view.secrets.forces, public.position, view.side))


@step("which-counter", "Which counter", private=True, on_demand=True, applies=begun_by_the_app)
def ask_which_counter(view: SideView) -> Script:
    """Both players saw only a kind of counter, and yours of that kind differ. One that is hidden, Cloaked or off map
    changes only when you say so.

    To be spared this question, name a counter with its hex, as in 467 in 11F4, and reveal your hidden records as they
    come out.
    """
    forces = view.secrets.forces
    if _must_identify_now(view):
        yield from identify_strangers(view, records_reviewed=_has_reviewed(view))
        yield from identify_pieces(view)
        if _has_typed_changes(view):
            yield from take_in_changed_pieces(view)
        yield from drop_unhidden(view)
    while forces.doubts:
        doubt, choice = forces.doubts[0], ""
        others = {unit.description: unit for unit in reversed(rivals(forces, doubt))}
        if others and doubt.unit in forces.units:
            what = f"became {doubt.mark}" if doubt.mark else "was lost, changed or moved"
            options = (Option(doubt.unit, doubt.description), *(Option(unit.id, name) for name, unit in others.items()))
            text = f"Which {view.own.catalogue.short(doubt.label)} {what} after scenario {doubt.scenario}?"
            choice = yield Choice(doubt.unit, text, options, None)
        yield DoubtResolved(doubt.unit, "" if choice == doubt.unit else choice)
    return ""

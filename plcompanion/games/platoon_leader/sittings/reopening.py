"""Once an announcement is revealed, only both sides together can reopen the sittings, and only until play begins."""

from collections.abc import Sequence
from itertools import takewhile

from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.journal.entries import Entry
from plcompanion.engine.journal.facts import Fact
from plcompanion.games.platoon_leader.facts.corrections import AnnouncementCorrected
from plcompanion.games.platoon_leader.facts.sittings import (
    Announced,
    AnnouncementRevealed,
    LockInChanged,
    SittingsReopened,
)
from plcompanion.games.platoon_leader.state.public import PublicState
from plcompanion.games.platoon_leader.state.sittings import LOCK_IN
from plcompanion.games.platoon_leader.view.views import View
from plcompanion.tabletop.game import Difference


def takes_both_to_reopen(public: PublicState) -> bool:
    if public.over:
        return False
    if public.sitting:
        return public.lockings.are_binding
    return public.announced == public.scenario and max(public.began, public.ended) < public.scenario


def agreed_reopening(view: View) -> tuple[Sequence[Entry], SittingsReopened] | None:
    """The steps from the announcement on are done again. Whatever else the players have noted since stands."""
    public = view.public
    if len(public.lockings.want_to_reopen) < len(SIDES) or not takes_both_to_reopen(public):
        return None
    if public.sitting:
        return (), SittingsReopened(LOCK_IN)
    standing = view.public_journal.newest_first
    last, announced = next((entry, fact) for entry in standing() for fact in entry.facts if isinstance(fact, Announced))
    since = [*takewhile(lambda entry: entry.id != last.run, standing()), view.public_journal.standing[last.run]]
    undone = [entry for entry in since if _came_in_turn(entry) or _corrects_announcement(entry, public.scenario)]
    return undone[::-1], SittingsReopened(LOCK_IN, announced.words(view.card))


def _came_in_turn(entry: Entry) -> bool:
    return bool(entry.step) and entry.subject is None


def _corrects_announcement(entry: Entry, scenario: int) -> bool:
    return any(isinstance(fact, AnnouncementCorrected) and fact.scenario == scenario for fact in entry.facts)


def changed_after_reveal(before: PublicState, merged: PublicState, difference: Difference) -> list[Side]:
    """The sides that a merge newly shows to have reopened their sittings too late."""

    def facts(entries: Sequence[Entry]) -> list[Fact]:
        return [fact for entry in entries for fact in entry.facts]

    announced = (fact for fact in facts(difference.brought) if isinstance(fact, Announced))
    late = {side for fact in announced for side in fact.changed_after_reveal}
    if merged.sitting:
        late.update(merged.changed_after_reveal)
    if difference.has_parted:  # One that reopened on a copy from before the reveal.
        revealed = (fact for fact in facts(difference.only_here) if isinstance(fact, AnnouncementRevealed))
        locked = {fact.side for fact in facts(difference.only_there) if isinstance(fact, LockInChanged)}
        late.update(locked.intersection(fact.side.enemy for fact in revealed))
    elif before.scenario == merged.scenario:
        late.difference_update(before.changed_after_reveal)
    return sorted(late)

"""A side commits to its announcement when it locks in, and reveals it once its enemy has committed too (3.17)."""

from collections.abc import Iterator

from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.journal.entries import Role
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.engine.steps.derived import salt_for
from plcompanion.games.platoon_leader.facts.sittings import AnnouncementRevealed, Committed, LockInChanged
from plcompanion.games.platoon_leader.sittings.amendments import amendments
from plcompanion.games.platoon_leader.state.public import PublicState
from plcompanion.games.platoon_leader.state.sittings import LOCK_IN, Announcement, Commitment
from plcompanion.games.platoon_leader.view.modifiers import will_attack
from plcompanion.games.platoon_leader.view.views import SideView


def announcement_of(view: SideView) -> Announcement:
    scenario, changes = view.scenario, view.secrets.elr_changes[view.scenario]
    elr = {
        troops: max(0, min(level + changes[troops], max(level, 4)))
        for troops, level in view.public.elr[view.side].items()
    }
    snipers = sum(
        view.own.group(purchase.group).san for purchase in view.secrets.by_scenario[scenario] if purchase.group
    )
    san = view.public.san[view.side] + snipers
    return Announcement(view.side, elr, san, will_attack(view), len(amendments(view, scenario)))


def has_locked_in(view: SideView) -> bool:
    return LOCK_IN in view.secrets.progress


def news_of_lock_in(view: SideView, secret: bytes) -> Iterator[PublicFact]:
    """What the public record lacks. The second side's lock-in is its reveal, and so is the first side's next unlock."""
    public, side = view.public, view.side
    if not public.sitting or public.has_revealed(side):
        return
    locked_in = has_locked_in(view)
    if just_now := locked_in != (side in public.ready):
        yield LockInChanged(side, locked_in)
    if not locked_in:
        return
    announcement, commitment = announcement_of(view), public.commitment_of(side)
    if not (commitment and commitment.digest == announcement.sealed_with(salt_for(secret, commitment.occasion))):
        occasion = view.public_journal.next_id(Role.REFERENCE)  # Never used twice, so no salt is.
        digest = announcement.sealed_with(salt_for(secret, occasion))
        commitment = Commitment(digest, occasion, len(public.amendments))
        yield Committed(side, commitment)
    if public.commitment_of(side.enemy) and (just_now or public.lockings.are_binding):
        yield revealed(view, commitment, secret)


def revealed(view: SideView, commitment: Commitment, secret: bytes) -> AnnouncementRevealed:
    against = view.public.lock_in_number(view.side.enemy)
    return AnnouncementRevealed(view.side, announcement_of(view), salt_for(secret, commitment.occasion), against)


def can_reveal(public: PublicState, side: Side) -> bool:
    return public.sitting and not public.has_revealed(side) and all(map(public.commitment_of, SIDES))


def sides_awaited(public: PublicState) -> list[Side]:
    """Those whose passphrase the announcement is waiting for now."""
    if not public.sitting:
        return []
    uncommitted = [side for side in SIDES if not public.commitment_of(side)]
    return uncommitted or [side for side in SIDES if not public.has_revealed(side)]

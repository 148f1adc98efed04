"""From the hand-overs to the start of play: 3.14 and 3.17 to 3.20."""

from dataclasses import replace

from plcompanion.battle.hidden.editor import put_set_ups_on_position
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.text import counted
from plcompanion.engine.questions.base import Notice
from plcompanion.engine.questions.rolls import Roll
from plcompanion.engine.steps.step import Part, Script, roll_one
from plcompanion.games.platoon_leader.battle.briefing import bombardment_rule, recalled, set_up_order, set_up_rules
from plcompanion.games.platoon_leader.card.model import Attack
from plcompanion.games.platoon_leader.facts.battle import PlayBegan
from plcompanion.games.platoon_leader.facts.sittings import Announced, SetsUpFirst, SittingsBegan, late_change_words
from plcompanion.games.platoon_leader.reminders.at_set_up import recalled_at_set_up
from plcompanion.games.platoon_leader.set_up.steps import wait_for_seals
from plcompanion.games.platoon_leader.shops.fortification_shop import unplaced_words
from plcompanion.games.platoon_leader.shops.rg_shop import bought_words, is_air_support
from plcompanion.games.platoon_leader.sittings.announcements import announcement_of, sides_awaited
from plcompanion.games.platoon_leader.sittings.questions import HandOver
from plcompanion.games.platoon_leader.state.sittings import LOCK_IN, SCENARIO_TYPES, elr_words
from plcompanion.games.platoon_leader.tables import reph as tables
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import SideView, View

_ATTACKS = {
    (True, True): Attack.DUAL,
    (True, False): Attack.ALLIED,
    (False, True): Attack.AXIS,
    (False, False): Attack.IDLE,
}


def _to_be_played(view: View) -> bool:
    return not view.public.now.idle


@step("sittings", "Sittings")
def hold_sittings(view: View) -> Script:
    """Each side takes the laptop alone, in either order, to roll for CP and ELR, buy, and lock in. Esc hides its
    screen at any moment.

    A side may go back and change its mind until either has revealed its announcement.
    """
    yield SittingsBegan()
    while len(view.public.ready) < len(SIDES):
        yield HandOver("hand-over", "Each side now has a sitting: it takes the laptop alone, and buys in secret.")
    return ""


@step(LOCK_IN, "Lock in", private=True, hands_back=True)
def lock_in(view: SideView) -> Script:
    """If only you attack, the enemy sets up first and you move first. If both do, dice decide each. If neither does,
    nothing is played and the next RePh follows; what you bought is kept, and stays secret.

    Until either side has revealed its announcement you can unlock and reopen the sitting. If the other side has
    locked in already, yours is revealed at once.
    """
    mine = announcement_of(view)
    assigned = view.attacker_assigned and mine.attacks == view.assigned_to_attack
    purchases = view.secrets.by_scenario[view.scenario]
    leaders = ", ".join(
        f"{view.own.catalogue[purchase.leader].name} ({purchase.label})" for purchase in purchases if purchase.leader
    )
    built = unplaced_words(view)
    rows = [
        ("", ""),
        ("Bought", bought_words(view)),
        *((label, text) for label, text in (("Leaders", leaders), ("Fortified", built)) if text),
        ("Left", f"{view.secrets.cp.left} CP, {view.secrets.fp.left} FP"),
        ("ELR", elr_words(mine.elr)),
        ("SAN", str(mine.san)),
        ("Attack", ("yes" if mine.attacks else "no") + (", as the card assigns" if assigned else "")),
        *([("Amended", f"{counted(mine.amendments, 'time')}; he hears how often")] if mine.amendments else []),
    ]
    text = "Your opponent will hear only your ELR, your SAN and whether you attack."
    if view.public.commitment_of(view.side.enemy):
        text += " He has locked in, so after this it takes both of you to reopen. To change anything first, press u."
    if any(not record.revealed for record in view.secrets.hidden.values()):
        text += "\nTo be able to prove what you hide, unlock again at 3.18 and seal it."
    flies = any(is_air_support(view.own.group(purchase.group).counters) for purchase in purchases if purchase.group)
    if flies and not (mine.attacks or view.attacker_assigned):
        text += "\nYou have Air Support and do not attack. If the enemy does not either, it lapses unused (CG8)."
    yield Notice("lock", text, "Lock in", tuple(rows))
    return "attack" if mine.attacks else "idle"


@step("3.17", "Announce")
def announce(view: View) -> Script:
    """Locking in seals a side's ELR, SAN and Attack Option. Each side reveals its own with its passphrase, once both
    are sealed, and they are shown together. After either reveals, it takes both sides to reopen the sittings.

    An amendment is a retyped roll, a purchase changed after its dice were seen, an override or a correction. Each is
    shown in full when the campaign ends.
    """
    public = view.public
    while sides_awaited(public):
        yield HandOver("reveal", "")
    late = tuple(public.changed_after_reveal)
    if public.sitting:  # A save of format 1 can have announced without revealing.
        both = tuple(public.lockings.revealed[side] for side in SIDES)
        yield Announced(both, _ATTACKS[both[0].attacks, both[1].attacks], view.attacker_assigned, late)
    both, attack = tuple(public.now.announcements[side] for side in SIDES), public.now.attack
    assert attack
    rows = [
        ("", *(view.name(announcement.side) for announcement in both)),
        ("ELR", *(elr_words(announcement.elr) for announcement in both)),
        ("SAN", *(str(announcement.san) for announcement in both)),
        ("Attack", *("yes" if announcement.attacks else "no" for announcement in both)),
    ]
    if any(announcement.amendments for announcement in both):
        rows.append(("Amendments", *(str(announcement.amendments) for announcement in both)))
    course = {
        Attack.IDLE: "Nothing is played, and the next RePh follows.",
        Attack.DUAL: "A dr decides who sets up first, and another after set-up who moves first.",
    }.get(attack) or set_up_order(view, Side(attack.value).enemy)
    text = "\n".join((f"{SCENARIO_TYPES[attack]}. {course}", *(late_change_words(view.card, side) for side in late)))
    yield Notice("read", text, "Go on", tuple(rows))
    if attack is Attack.DUAL:
        yield SetsUpFirst((yield from _first_side(view, "Sets up first")))
    elif attack is not Attack.IDLE:
        yield SetsUpFirst(view.row.ob_first or Side(attack.value).enemy)
    return attack.capitalize() if attack in (Attack.DUAL, Attack.IDLE) else view.name(Side(attack.value))


def _first_side(view: View, subject: str) -> Part[Side]:
    return (yield from roll_one("", Roll("first", subject, replace(tables.FIRST_SIDE, wording=view.name)))).result


@step("3.18", "Set-up", applies=_to_be_played)
def set_up(view: View) -> Script:
    """Only new units set up; survivors stay where they are. A side that unlocks finds its new force listed, types
    the hexes, and seals what it hides. Write down the code of your opponent's seal: each proof shows it.
    A side that keeps its hidden units on paper need not unlock.
    """
    first = view.public.now.sets_up_first
    assert first
    lines = (set_up_order(view, first), *recalled(view), *set_up_rules(view), *recalled_at_set_up(view))
    yield from wait_for_seals(view, "\n".join(lines))
    return ""


@step("3.20", "Begin play", applies=_to_be_played)
def begin_play(view: View) -> Script:
    """Play begins once all set-up is done. What each side placed in the open now goes on the position."""
    attack = view.public.now.attack
    assert attack
    if attack is Attack.DUAL:
        first = yield from _first_side(view, "Moves first")
    else:
        first = Side(attack.value)
    if view.public.guided or view.card_reminders("3.20"):
        text = "\n".join((f"The {view.name(first)} side moves first.", *bombardment_rule(view)))
        yield Notice("read", text, "Begin play")
    yield PlayBegan(first)
    yield from put_set_ups_on_position(view)
    return ""

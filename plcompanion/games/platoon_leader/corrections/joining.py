"""Joining a campaign that was begun on paper: the public figures."""

from plcompanion.asl.reader.totals import MOST_CVP
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.questions.forms import Field, Form, Typing, number, pick, whole_number
from plcompanion.engine.steps.step import Script
from plcompanion.games.platoon_leader.battle.counts import count_fields, record_counts
from plcompanion.games.platoon_leader.card.model import Attack
from plcompanion.games.platoon_leader.corrections.figures import MOST_POINTS, morale_fields
from plcompanion.games.platoon_leader.facts.aftermath import Judged, Scored
from plcompanion.games.platoon_leader.facts.corrections import AnnouncementCorrected, Joined
from plcompanion.games.platoon_leader.facts.scenario import ElrSet, SanSet
from plcompanion.games.platoon_leader.state.sittings import SCENARIO_TYPES, Announcement
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import View
from plcompanion.tabletop.corrections import winner_field


@step("join", "From paper", applies=lambda view: view.agreement.start > 1 and not view.public.ended)
def join_midway(view: View) -> Script:
    """Finish steps 2.2 to 2.24 of the last scenario on paper. Then copy its line of the CG Roster here, and the app
    takes over at 3.1. Each side types in its own record at its first sitting.
    """
    played = view.agreement.start - 1
    assigned = played == 1 or view.agreement.historical
    printed = view.card.row(played).attacker

    def idle_list(text: str) -> tuple[int, ...]:
        return tuple(
            whole_number(word, "An earlier Idle Scenario", 2, played - 1, "1.2")
            for word in text.replace(",", " ").split()
        )

    types = {name: attack for attack, name in SCENARIO_TYPES.items() if not assigned or attack is printed}
    fields = [
        pick("attack", f"Scenario {played} was", types, printed),
        winner_field(view, "winner", "Its winner", None),
    ]
    for side in SIDES:
        card = view.card.sides[side]
        fields += morale_fields(view, side, dict(card.elr), card.san)
        fields.append(
            number(f"{side} suffered", f"{card.name} CVP suffered", 0, 0, MOST_CVP, hint=f"In scenario {played}.")
        )
        if card.cvp_cap is not None and played > 1:
            fields.append(
                number(f"{side} earlier", "  and before that", 0, 0, MOST_POINTS, hint="They count against the cap.")
            )
        if view.card.victory.tvp:
            fields.append(number(f"{side} tvp", f"{card.name} TVP so far", 0, 0, MOST_POINTS))
    fields += count_fields(view, played, "So far.")
    if played > 2:
        fields.append(Field("idle", "Earlier Idle Scenarios", idle_list, Typing.LIST, hint="Their numbers, if any."))
    values = yield Form("roster", f"How did scenario {played} leave things?", tuple(fields))

    yield Joined(played, values.get("idle", ()), values["attack"], assigned)
    yield Judged(played, None if values["attack"] is Attack.IDLE else values["winner"])
    for side in SIDES:
        elr, san = (
            {troops: values[f"{side} elr {troops}"] for troops in view.card.sides[side].elr},
            values[f"{side} san"],
        )
        yield ElrSet(side, elr)
        yield SanSet(side, san)
        yield AnnouncementCorrected(played, Announcement(side, elr, san, view.public.last.attacks(side), 0))
        yield Scored(played, side, values[f"{side} suffered"], tvp=values.get(f"{side} tvp"))
        if values.get(f"{side} earlier"):
            yield Scored(0, side, values[f"{side} earlier"])
    yield from record_counts(view, played, values)
    return str(played)

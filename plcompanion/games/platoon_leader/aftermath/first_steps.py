"""The first steps after play: casualties, what is on the table, control and fires."""

from collections.abc import Iterator
from functools import partial

from plcompanion.asl.counters import Kind, State, total_cvp
from plcompanion.asl.reader.totals import MOST_CVP
from plcompanion.battle.casualties.field import Moment, loss_text
from plcompanion.battle.casualties.model import lost_counters
from plcompanion.battle.casualties.taking_off import as_taken_off, point_out_on_position, take_off_position
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.questions.base import Notice, Option, Ticks
from plcompanion.engine.questions.forms import Form, number
from plcompanion.engine.steps.step import Script
from plcompanion.games.platoon_leader.aftermath.ground_held import is_counted_on_the_map
from plcompanion.games.platoon_leader.battle.counts import count_fields, record_counts, running_counts
from plcompanion.games.platoon_leader.casualties.fields import as_off_position, campaign_loss_field
from plcompanion.games.platoon_leader.casualties.losses import FOLLOWED, record_loss, settle_loss
from plcompanion.games.platoon_leader.facts.aftermath import CalledFor, Scored, Ticked
from plcompanion.games.platoon_leader.front.front import STRATEGIC_TERRAIN
from plcompanion.games.platoon_leader.map.marking import explains_strategic_terrain
from plcompanion.games.platoon_leader.position.control import propose_control
from plcompanion.games.platoon_leader.position.findings import COMPULSORY, is_brought_up
from plcompanion.games.platoon_leader.position.fires import burn
from plcompanion.games.platoon_leader.state.aftermath import Topic
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.counter_fields import as_noted
from plcompanion.games.platoon_leader.view.views import View
from plcompanion.games.platoon_leader.view.when import after_play, in_reph

WALK = "walk"


@step("2.2", "Casualties", applies=after_play, makes_news=False)  # These losses are on the map already.
def count_casualties(view: View) -> Script:
    """Give the CVP that each side suffered in play, as a total or by naming the counters. Anything tallied during
    the battle is filled in; typing replaces it.

    What a side amassed is what its enemy suffered. Prisoners still held count double (A26.222): put them in the
    enemy's losses as captured 9-1, and the app adds their CVP again. In a bare total, add that yourself in the row
    for prisoners. A counter that changed is 467 to 247, 447 reduced, 447 replaced or 448 striped, and a leader who
    lives on is 9-1 only wounded.
    """
    record = view.public.last
    by_hand = [count for count in running_counts(view, view.public.ended) if not is_counted_on_the_map(view, count)]
    hint = "The CVP of prisoners that this side holds, other than those named as captured above."
    fields = (
        *(
            campaign_loss_field(
                side,
                f"{view.name(side)} CVP suffered",
                view,
                side,
                moment=Moment.AFTERWARDS if record.taken_down else Moment.IN_PLAY,
                tally=record.tally[side],
                default=loss_text(view, side, record.tally[side], partial(as_noted, view, side)),
            )
            for side in SIDES
        ),
        *count_fields(view, view.public.ended, deciding=True, among=by_hand),
        *(
            number(f"{side} prisoners", f"{view.name(side)} prisoner bonus", 0, 0, MOST_CVP, extra=True, hint=hint)
            for side in SIDES
        ),
    )
    text = (
        "What did each side lose? Count Recalled units (CG8), and any that left the map, unless for victory or by a "
        "friendly edge, where a broken one must pass an NMC (CG9)."
    )
    figures = dict((yield Form("cvp", text, fields)))
    for side in SIDES:
        figures[side] = yield from settle_loss(view, side, figures[side])
    losses = {side: as_taken_off(figures[side]) for side in SIDES}
    for side in SIDES:
        follow_up = point_out_on_position if record.taken_down else take_off_position
        yield from follow_up(view, side, figures[side])
        yield from record_loss(view, side, as_off_position(view, side, losses[side]), even_none=True)
        held = (
            counter
            for counter in lost_counters(view, side.enemy, losses[side.enemy])
            if State.CAPTURED in counter.states
        )
        if prisoners := figures[f"{side} prisoners"] + total_cvp(held):
            yield Scored(view.public.ended, side, prisoners=prisoners)
    yield from record_counts(view, view.public.ended, figures, even_none=True)
    return " / ".join(str(figures[side].cvp) for side in SIDES)


@step("ticks", "On the table", applies=in_reph)
def tick_topics(view: View) -> Script:
    """Tick what there is to deal with. Steps that are not ticked pass by themselves, and can still be opened from
    the checklist. One that the app has a counter noted for, or that a roll calls for, comes up anyway.

    With the first line ticked, every step is shown and explained in turn.
    """
    topics = [(topic, listed) for listed in view.steps.values() if (topic := view.topic_of(listed.id))]
    steps = {topic: [listed for its, listed in topics if its is topic and listed.applies(view)] for topic in Topic}
    calls = list(_standing_calls(view))
    known = {view.topic_of(call.step) for call in calls}
    found = {topic for topic, those in steps.items() if any(is_brought_up(view, listed.id) for listed in those)}
    notes = dict.fromkeys(found, "found") | dict.fromkeys(known, "noted")
    options = [
        Option(topic, topic, notes.get(topic) or min((listed.id for listed in those), key=len))
        for topic, those in steps.items()
        if those
    ]
    due = [step_id for step_id in COMPULSORY if view.topic_of(step_id) in found and is_brought_up(view, step_id)]

    def forbids(keys: tuple[str, ...]) -> str:
        skipped = [step_id for step_id in due if WALK not in keys and view.topic_of(step_id) not in keys]
        return (
            f"The position holds something for {view.steps[skipped[0]].heading}, which is compulsory."
            if skipped
            else ""
        )

    ticked = yield Ticks(
        "topics",
        "What is there to deal with?" + (" What the position holds is ticked." if view.public.position else ""),
        (Option(WALK, "Walk us through every step"), *options),
        (*([WALK] if view.public.guided else []), *(topic for topic in Topic if topic in notes)),
        forbids,
    )
    yield from calls
    asked = tuple(topic for topic in ticked if topic != WALK and (topic in known or topic not in found))
    yield Ticked(WALK in ticked, asked, tuple(topic for topic in Topic if topic in found and topic not in ticked))
    return "all" if WALK in ticked else str(len(ticked) or "none")


def _standing_calls(view: View) -> Iterator[CalledFor]:
    """For what earlier scenarios left on the map."""
    for side in SIDES:
        for mark, step_id in FOLLOWED.values():
            bearers = view.counters(side, view.public.marked(side, mark))
            if any(counter.kind is not Kind.HERO for counter in bearers) and view.steps[step_id].applies(view):
                yield CalledFor(step_id, side)
        if isolated := tuple(label for owner, label in view.public.were_isolated if owner is side):
            yield CalledFor("2.14", side, isolated)


@step("2.10", "Control", applies=in_reph)
@explains_strategic_terrain
def mark_control(view: View) -> Script:
    """Put a control marker on each Strategic Terrain Location that changed hands. Before the Initial Scenario a
    side controlled all of them in its set-up area (2.11).

    If you keep the map in the app, mark the same changes on the Map tab.
    """
    text = f"Mark who controls each Strategic Terrain Location.\n{STRATEGIC_TERRAIN}"
    proposed = bool(view.public.position and view.public.plan)
    if proposed:
        yield from propose_control(view)
    elif view.public.plan:
        text += "\nMark the changes on the Map tab too, before anyone redeploys."
    if view.card.victory.tvp:
        held = yield Form(
            "tvp", text, tuple(number(side, f"{view.name(side)} TVP", "", 0, 999, "2.10") for side in SIDES)
        )
        for side in SIDES:
            yield Scored(view.public.ended, side, tvp=held[side])
        return " / ".join(str(held[side]) for side in SIDES)
    if ((view.public.guided or view.public.plan) and not proposed) or view.reminders("2.10"):
        yield Notice("read", text)
    return ""


@step(
    "2.18",
    "Fires",
    applies=lambda view: in_reph(view) and view.public.ended < len(view.card.scenarios),
    topic=Topic.FIRES,
)
def spread_fires(view: View) -> Script:
    """Fires spread one hex between scenarios, and faster when the next one is on another date (2.18, 2.181)."""
    burn_out = (
        "puts a Flame in each adjacent hex and goes out, leaving Rubble in a building and Open Ground elsewhere "
        "(mark that with a Shellhole)."
    )
    same_day = view.card.row(view.public.ended).date == view.card.row(view.public.ended + 1).date
    if same_day:
        text = (
            f"The next scenario is on the same date. Each Blaze {burn_out} Each Flame that was already there becomes a "
            "Blaze.\nA burning wreck burns out, leaving a Flame if its terrain can burn (2.181)."
        )
    else:
        text = (
            f"The next scenario is on a later date. Each Blaze, and each Flame too, {burn_out}\n"
            "A burning wreck burns out, and its Location counts as a Blaze (2.181)."
        )
    if is_brought_up(view, "2.18"):
        yield from burn(view, text, same_day=same_day)
    else:
        yield Notice("read", text)
    return "same day" if same_day else "new day"

"""Platoon Leader as the engine sees it: the one list of its steps, its facts, and which step comes next."""

from collections.abc import Mapping, Sequence

from plcompanion.battle.hidden import facts as hidden_facts
from plcompanion.battle.map import facts as map_facts
from plcompanion.battle.map.laying import lay_map
from plcompanion.battle.play import changes as play_changes
from plcompanion.battle.play import facts as play_facts
from plcompanion.battle.play.changes import change_san, roll_wind_change
from plcompanion.battle.play.take_down import edit_hex
from plcompanion.battle.play.turn import add_reinforcements
from plcompanion.battle.position import facts as piece_facts
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.journal.codec import Codec
from plcompanion.engine.journal.entries import Entry, Journal
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.engine.steps.step import Step
from plcompanion.games.platoon_leader.aftermath import (
    disease,
    encirclement,
    first_steps,
    leftovers,
    promotion,
    regrouping,
    shock,
    victory,
    wounds,
)
from plcompanion.games.platoon_leader.battle.steps import play_scenario, take_notes, tally_casualty
from plcompanion.games.platoon_leader.buying import muster, purchases, replenishment
from plcompanion.games.platoon_leader.card.model import Card
from plcompanion.games.platoon_leader.corrections import card_figures, figures, joining, restating, review
from plcompanion.games.platoon_leader.facts import aftermath as aftermath_facts
from plcompanion.games.platoon_leader.facts import battle as battle_facts
from plcompanion.games.platoon_leader.facts import buying as buying_facts
from plcompanion.games.platoon_leader.facts import corrections as correction_facts
from plcompanion.games.platoon_leader.facts import counters as public_facts
from plcompanion.games.platoon_leader.facts import hidden as account_facts
from plcompanion.games.platoon_leader.facts import position as position_facts
from plcompanion.games.platoon_leader.facts import redeployment as redeployment_facts
from plcompanion.games.platoon_leader.facts import scenario as scenario_facts
from plcompanion.games.platoon_leader.facts import sittings as sitting_facts
from plcompanion.games.platoon_leader.forces import carry_overs, divider, doubts, fortification_stock
from plcompanion.games.platoon_leader.hidden import revealing
from plcompanion.games.platoon_leader.map.marking import mark_hexes
from plcompanion.games.platoon_leader.map.terrain_steps import change_terrain
from plcompanion.games.platoon_leader.new_scenario import clearance, own_tables, weather
from plcompanion.games.platoon_leader.new_scenario.steps import adjust_san, open_scenario
from plcompanion.games.platoon_leader.oba import draw_piles, open_modules
from plcompanion.games.platoon_leader.own_list import changes as settlements
from plcompanion.games.platoon_leader.own_list import facts as force_facts
from plcompanion.games.platoon_leader.own_list import strangers
from plcompanion.games.platoon_leader.position import take_down
from plcompanion.games.platoon_leader.position.findings import is_brought_up
from plcompanion.games.platoon_leader.redeployment.steps import redeploy_units
from plcompanion.games.platoon_leader.reminders import at_set_up, on_the_map
from plcompanion.games.platoon_leader.set_up import after_play
from plcompanion.games.platoon_leader.set_up.from_vasl import note_own_stacks
from plcompanion.games.platoon_leader.set_up.steps import edit_stacks, lay_out
from plcompanion.games.platoon_leader.sittings.announcements import news_of_lock_in
from plcompanion.games.platoon_leader.sittings.reopening import agreed_reopening
from plcompanion.games.platoon_leader.sittings.steps import announce, begin_play, hold_sittings, lock_in, set_up
from plcompanion.games.platoon_leader.state.agreement import Agreement, HouseRule
from plcompanion.games.platoon_leader.view.campaign_step import CampaignStep
from plcompanion.games.platoon_leader.view.views import SideView, View
from plcompanion.tabletop.notes.steps import write_private_note, write_public_note
from plcompanion.tabletop.rules import CommonRules, common_facts_and

STEPS = (
    joining.join_midway,
    first_steps.count_casualties,  # 2.2
    after_play.call_for_accounts,
    take_down.update_position,
    first_steps.tick_topics,
    on_the_map.melee,  # 2.3
    on_the_map.markers,  # 2.4
    on_the_map.rally,  # 2.5
    on_the_map.dismount,  # 2.6
    encirclement.check_encircled,  # 2.7
    on_the_map.prisoners,  # 2.71
    leftovers.leave_minefields,  # 2.8
    shock.resolve_shock,  # 2.9
    first_steps.mark_control,  # 2.10
    on_the_map.perimeter,  # 2.12
    redeploy_units,  # 2.14
    leftovers.remove_loose_weapons,  # 2.15
    leftovers.wreck_stranded,  # 2.16
    on_the_map.hidden_units,  # 2.17
    first_steps.spread_fires,  # 2.18
    on_the_map.survivors,  # 2.19
    disease.spread_disease,  # 2.20
    wounds.evacuate_wounded,  # 2.201
    regrouping.regroup,  # 2.21
    regrouping.merge_heroes,  # 2.22
    regrouping.promote_heroic_leaders,  # 2.221
    victory.judge_victory,  # By a house rule, it follows 2.3.
    promotion.promote,  # 2.23
    promotion.generate_leaders,  # 2.24
    open_scenario,  # 3.1
    adjust_san,  # 3.2
    on_the_map.repairs,  # 3.3
    clearance.clear_fortifications,  # 3.4
    carry_overs.carry_over,
    replenishment.replenish_cp,  # 3.5
    replenishment.roll_elr,  # 3.6
    weather.determine_weather,  # 3.7
    hold_sittings,  # Each side does all its private steps, those above too, while this one is open.
    purchases.buy_groups,  # 3.8
    at_set_up.placement,  # 3.9
    muster.issue_weapons,  # 3.10
    muster.roll_ammunition,  # 3.11
    muster.roll_leaders,  # 3.12
    purchases.buy_fortifications,  # 3.13
    lock_in,  # 3.14
    at_set_up.rivers,  # 3.15
    at_set_up.camouflage,  # 3.16
    announce,  # 3.17
    set_up,  # 3.18
    at_set_up.board_edge,  # 3.19
    begin_play,  # 3.20
    play_scenario,
    # The rest are on demand.
    lay_map,
    mark_hexes,
    change_terrain,
    take_down.take_down,
    edit_hex,
    add_reinforcements,
    tally_casualty,
    take_notes,
    roll_wind_change,
    change_san,
    open_modules.draw_in_the_open,
    own_tables.retype_table,
    figures.correct_figures,
    card_figures.correct_card,
    review.review_promotions,
    victory.judge_again,
    victory.judge_late_losses,
    divider.move_counters,
    carry_overs.take_stock,
    doubts.ask_which_counter,
    edit_stacks,
    lay_out,
    after_play.account_after_play,
    note_own_stacks,
    revealing.reveal_hidden,
    draw_piles.confirm_pile,
    draw_piles.note_oba,
    fortification_stock.count_fortifications,
    figures.correct_purse,
    restating.restate_record,
    review.review_own_rolls,
    victory.concede,
    write_public_note,
    write_private_note,
)
_BY_ID: Mapping[str, Step] = {step.id: step for step in STEPS}


def _judged_early(steps: list[CampaignStep]) -> list[CampaignStep]:
    others = [step for step in steps if step is not victory.judge_victory]
    others.insert(others.index(on_the_map.melee) + 1, victory.judge_victory)
    return others


_IN_TURN = [step for step in STEPS if isinstance(step, CampaignStep) and not step.on_demand]
_EARLY_VICTORY = _judged_early(_IN_TURN)


def steps_in_turn(view: View) -> list[CampaignStep]:
    """Public and private ones, in the order of the rules."""
    return _EARLY_VICTORY if view.adopts(HouseRule.EARLY_VICTORY) else _IN_TURN


def can_visit(step: CampaignStep, view: View) -> bool:
    """A step that passed, or that can be done more than once, stays open until play begins."""
    repeatable = bool(step.topic or step.reminder)
    in_time = not (view.public.over or view.public.in_battle)
    return repeatable and in_time and step.id in view.state.progress and step.applies(view)


@immutable
class PlatoonLeader(CommonRules[View, SideView]):
    card: Card
    agreement: Agreement

    name = "platoon-leader"
    facts = common_facts_and(
        aftermath_facts,
        battle_facts,
        buying_facts,
        correction_facts,
        doubts,
        draw_piles,
        force_facts,
        hidden_facts,
        account_facts,
        open_modules,
        play_changes,
        map_facts,
        piece_facts,
        play_facts,
        position_facts,
        public_facts,
        redeployment_facts,
        scenario_facts,
        settlements,
        sitting_facts,
        strangers,
    )

    def public_view(self, public: Journal) -> View:
        return View(self.card, self.agreement, _BY_ID, public)

    def side_view(self, public: Journal, own: Journal) -> SideView:
        return SideView(self.card, self.agreement, _BY_ID, public, own)

    def next_step(self, view: View) -> Step | None:
        private, done = view.is_private, view.state.progress
        if view.public.over or (private and not (view.public.sitting and view.state.side in view.public.seated)):
            return None
        for step in steps_in_turn(view):
            if step.id not in done and step.private == private:
                return step
        return None

    def interruption(self, view: View) -> Step | None:
        public = view.public
        if public.over:
            return None
        if isinstance(view, SideView):
            if restating.must_restate(view):
                return restating.restate_record
            if doubts.has_counters_in_doubt(view):
                return doubts.ask_which_counter
            return review.review_own_rolls if any(review.stale_rolls(view)) else None
        if victory.judge_victory.id in public.progress and victory.beaten_by_cap(view):
            return victory.judge_late_losses
        if victory.verdict_has_changed(view):
            return victory.judge_again
        for step in steps_in_turn(view) if public.calls else ():
            if step.id in public.calls and can_visit(step, view):  # A second visit may call for a step that has passed.
                return step
        return review.review_promotions if any(review.stale_rolls(view)) else None

    def is_wanted(self, step: Step, view: View) -> bool:
        public = view.public
        assert isinstance(step, CampaignStep)
        if not step.applies(view):
            return False
        if public.guided or step.id in public.calls:
            return True
        if step.topic not in public.skipped and is_brought_up(view, step.id):
            return True
        if step.topic:
            return step.topic in public.ticked
        return not step.reminder or bool(view.reminders(step.id))

    def can_visit(self, step: Step, view: View) -> bool:
        return isinstance(step, CampaignStep) and can_visit(step, view)

    def to_publish(self, view: SideView, secret: bytes) -> Sequence[PublicFact]:
        # What it has yet to settle may change its announcement.
        return () if view.public.over or self.interruption(view) else tuple(news_of_lock_in(view, secret))

    def going_back(self, view: View) -> tuple[Sequence[Entry], PublicFact] | None:
        return None if view.is_private else agreed_reopening(view)


CODEC = Codec(PlatoonLeader.facts)

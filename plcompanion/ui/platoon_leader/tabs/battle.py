"""The scenario in play, and in its place at the end the debrief."""

from plcompanion.battle.turn_track import TurnTrack
from plcompanion.battle.turns import turn_and_side
from plcompanion.engine.basics.sides import SIDES
from plcompanion.games.platoon_leader.aftermath.victory import standings
from plcompanion.games.platoon_leader.battle.briefing import special_rules, victory_conditions
from plcompanion.games.platoon_leader.battle.steps import play_scenario
from plcompanion.games.platoon_leader.casualties.fields import tallied_words
from plcompanion.games.platoon_leader.forms.roster import conditions_text
from plcompanion.games.platoon_leader.state.sittings import SCENARIO_TYPES, elr_words
from plcompanion.games.platoon_leader.view.views import View
from plcompanion.ui.kit.panel import Panel
from plcompanion.ui.kit.reading_panel import ReadingPanel
from plcompanion.ui.kit.rows import BLANK, Span, TextRow, bullets, heading, paragraph
from plcompanion.ui.platoon_leader.tabs.aside import StepAside
from plcompanion.ui.platoon_leader.tabs.debrief import DebriefPanel
from plcompanion.ui.platoon_leader.tabs.host import CampaignTab
from plcompanion.ui.tabs.briefing import Paging, track_rows
from plcompanion.ui.tabs.tab import NARROW, Arrangement


class BattleTab(CampaignTab):
    key = "b"

    @property
    def name(self) -> str:
        return "Debrief" if self.campaign.public.over else "Battle"

    @property
    def panels(self) -> list[Panel]:
        return [Paging(self.panel), self.screen.question_panel] if self._fighting else [self.panel]

    def load(self) -> None:
        view = self.seat.view
        self.panel = (
            DebriefPanel(view, self.campaign.records_for(self.seat)) if view.public.over else CampaignBriefing(view)
        )
        self.aside = StepAside(view, self.screen.prompt, standing=False) if self._fighting else None

    def arrange(self, width: int) -> Arrangement:
        if not self._fighting:
            return None, self.panel, 0
        return self.panel if width >= NARROW else None, self.screen.question_panel, width * 11 // 20 - 2

    def help(self) -> tuple[str, str]:
        if self.seat.view.public.over:
            return self.name, "A side's purse, purchases and secret dice appear here once it has unlocked."
        return self.name, play_scenario.help

    @property
    def _fighting(self) -> bool:
        return self.screen.prompt is not None and self.screen.prompt.step is play_scenario


class CampaignBriefing(ReadingPanel):
    def __init__(self, view: View) -> None:
        self._view = view
        attack = view.public.now.attack
        self.title = f"Scenario {view.scenario}" + (f": {SCENARIO_TYPES[attack]}" if attack else "")

    def rows(self, width: int) -> list[TextRow]:
        view, record = self._view, self._view.public.now
        conditions = conditions_text(record.conditions)
        rows = [*paragraph(f"{view.row.label}. {conditions}", width), BLANK, *self._track(width), BLANK]
        reveals = [
            f"{view.name(reveal.side)}: {reveal.text}"
            for reveal in view.public.reveals
            if reveal.scenario == view.scenario
        ]
        if reveals:  # Above the tallies, which grow without limit.
            rows += [heading("Revealed", width, "dim"), *bullets(reveals[::-1], width), BLANK]
        for side in SIDES:
            firsts = {"sets up first": record.sets_up_first, "moves first": record.moves_first}
            order = [text for text, first in firsts.items() if first is side]
            announced = record.announcements.get(side)
            figures = [f"ELR {elr_words(announced.elr)}", f"SAN {announced.san}"] if announced else []
            rows += paragraph(", ".join((*figures, *order)), width, "", Span(f"{view.name(side)} ", f"{side} bold"))
            if losses := record.tally[side]:
                named = tallied_words(view, side)
                text = f"{sum(loss.cvp for loss in losses)} CVP lost" + (f": {named}" if named else "")
                rows += paragraph(text, width, "bold", Span("  "))
        rows += self._position(width)
        sections = {
            "Victory": [*standings(view), *victory_conditions(view)],
            "Special rules": special_rules(view),
            "Terrain": view.reminders("terrain"),
        }
        for title, lines in sections.items():
            if lines:
                rows += [BLANK, heading(title, width, "dim"), *bullets(lines, width)]
        return rows

    def _position(self, width: int) -> list[TextRow]:
        view, public = self._view, self._view.public
        record, first = public.now, public.now.moves_first
        if not (public.position and public.in_battle and first):
            return []
        stacks = ", ".join(f"{len(public.position.stacks(side))} {view.name(side)}" for side in SIDES)
        lines = [f"Stacks: {stacks}."]
        if record.phase:
            turn, mover = turn_and_side(record.player_turn, first)
            lines.append(f"Taken down in turn {turn}, before the {view.name(mover)} {record.phase}.")
        return [BLANK, heading("Position", width, "dim"), *bullets(lines, width)]

    def _track(self, width: int) -> list[TextRow]:
        view, record = self._view, self._view.public.now
        ends = {
            turn: f"≤{end}" for turn, end in enumerate(view.card.turns, start=1) if end and not view.row.fixed_length
        }
        first, player_turns = record.moves_first or SIDES[0], len(SIDES) * len(view.card.turns)
        return track_rows(
            TurnTrack(player_turns, first, record.player_turn, view.public.in_battle, {"Ends": ends}), width
        )

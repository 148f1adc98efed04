"""What a step or a screen can see: the public view, or one side's."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from typing import Self

from plcompanion.asl.map.layout import layout_of
from plcompanion.asl.map.plan import MapPlan
from plcompanion.asl.terrain.boards import MapTerrain
from plcompanion.asl.terrain.laid import lay_terrain
from plcompanion.battle.play.facts import GameRead
from plcompanion.battle.position.model import Piece, Position
from plcompanion.battle.state.turns import Phase
from plcompanion.battle.state.view import BattleView
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.journal.entries import Entry, Journal
from plcompanion.engine.journal.facts import PublicFact, SideFact
from plcompanion.engine.journal.state import MadeRoll
from plcompanion.engine.steps.step import Step
from plcompanion.games.platoon_leader.card.model import Card, ScenarioRow, SideCard
from plcompanion.games.platoon_leader.card.terms import SHOWN_WITH, Provision, Term, When
from plcompanion.games.platoon_leader.facts.position import absorb_marks
from plcompanion.games.platoon_leader.front.strategic import held_at_the_start
from plcompanion.games.platoon_leader.own_list.fortifications import link_markers
from plcompanion.games.platoon_leader.own_list.linking import link_changed, link_pieces, note_missing, note_uncovered
from plcompanion.games.platoon_leader.state.aftermath import Topic
from plcompanion.games.platoon_leader.state.agreement import Agreement, HouseRule
from plcompanion.games.platoon_leader.state.forces import Unit
from plcompanion.games.platoon_leader.state.public import PublicState
from plcompanion.games.platoon_leader.state.scenario import Condition
from plcompanion.games.platoon_leader.state.side import SideState
from plcompanion.games.platoon_leader.state.sittings import LOCK_IN
from plcompanion.games.platoon_leader.tables.prices import SetUp
from plcompanion.games.platoon_leader.view.campaign_step import CampaignStep

_NO_SET_UP_AREA = Term(
    "You have no set-up area yet (3.9)", When(range(1, 2)), set_ups=(SetUp.ENTER, SetUp.RESERVE), no_set_up_area=True
)


class View(BattleView):
    """The public view."""

    card: Card
    printed_card: Card
    public: PublicState
    agreement: Agreement
    has_a_front = True

    def __init__(self, card: Card, agreement: Agreement, steps: Mapping[str, Step], public: Journal) -> None:
        super().__init__(card, agreement, steps, PublicState(), public)
        self._terms: dict[tuple[Side, int, frozenset[str]], tuple[Term, ...]] = {}
        self._earlier_cards: list[tuple[int, Card]] = []
        """Each card that a correction replaced, with how many rolls this audience had made by then."""

    def revise_card(self) -> None:
        self._earlier_cards.append((len(self.state.rolls), self.card))
        super().revise_card()
        self._terms = {}

    def with_card_of(self, made: MadeRoll) -> Self:
        """This view, with the card as it stood for an earlier roll: a correction applies only from then on."""
        if not self._earlier_cards:
            return self
        rolls = self.state.rolls
        place = max(
            at for at, roll in enumerate(rolls) if (roll.revisable_in, roll.key) == (made.revisable_in, made.key)
        )
        then = copy(self)
        then.card, then._terms = next((card for count, card in self._earlier_cards if place < count), self.card), {}
        return then

    @property
    def row(self) -> ScenarioRow:
        return self.card.row(self.public.scenario)

    @property
    def play_has_begun(self) -> bool:
        """From the start of this scenario's play until the next scenario opens."""
        return self.public.began == self.scenario

    @property
    def attacker_assigned(self) -> bool:
        return self.scenario == 1 or self.agreement.historical

    @property
    def moment_in_play(self) -> str:
        public = self.public
        when = "in" if public.in_battle else "after" if public.ended == public.scenario else "before"
        return f"{when} scenario {public.scenario} of {len(self.card.scenarios)}"

    def scenario_label(self, scenario: int) -> str:
        return self.card.row(scenario).label

    def scenario_title(self, scenario: int) -> str:
        return f"Scenario {scenario}: {self.scenario_label(scenario)}"

    @property
    def moves_first(self) -> Side | None:
        return self.public.now.moves_first

    @property
    def player_turns(self) -> int:
        return len(SIDES) * len(self.card.turns)

    @property
    def end_numbers(self) -> Mapping[int, int]:
        ends = {turn: end for turn, end in enumerate(self.card.turns, start=1) if end is not None}
        return {} if self.row.fixed_length else ends

    @property
    def year(self) -> int:
        return self.row.date.year

    def san_at_the_start(self, side: Side) -> int | None:
        announced = self.public.now.announcements.get(side)
        return announced.san if announced else None

    def due_in(self, phase: Phase) -> Iterator[str]:
        groups = self.card.sides[self.moving if phase is not Phase.DEFENSIVE_FIRE else self.moving.enemy].groups
        modules = [group.module for group in groups if group.module]
        is_first, sky = self.public.now.player_turn == 0, self.public.now.conditions.get(Condition.WEATHER, "")
        ends_on = self.end_numbers.get(self.turn)
        due = {
            Phase.RALLY: {
                "Any Bombardment falls first (CG5a).": is_first and any(module.bombardment for module in modules),
                "Wind Change DR, which may change the NVR too." if self.row.night else "Wind Change DR.": True,
                "That DR may start or stop rain or snow.": "Overcast" in sky or "Falling Snow" in sky,
                "Every malfunctioned weapon takes its Repair dr (CG12).": not is_first,
            },
            Phase.PREP_FIRE: {"OBA, if there is any.": bool(modules)},
            Phase.MOVEMENT: {"RGs may enter, or be kept (CG7, CG8).": True},
            Phase.DEFENSIVE_FIRE: {"The DEFENDER's OBA, if there is any.": bool(modules)},
            Phase.ROUT: {"No Quarter applies (CG17).": self.card.no_quarter},
            Phase.CLOSE_COMBAT: {
                "CC may be Hand-to-Hand (CG17).": self.card.no_quarter,
                f"Then play ends on a dr of {ends_on} or less (CG3).": bool(ends_on),
            },
        }
        return (line for line, applies in due.get(phase, {}).items() if applies)

    def as_position_is_replaced(self, new: Position) -> Iterator[PublicFact]:
        return absorb_marks(self.public, new)

    def map_terrain(self, own_changes: tuple[str, ...] | None = None) -> MapTerrain:
        """The card's changes mean nothing until there are boards to change."""
        card, own = self.card.terrain, super().map_terrain(own_changes)
        if not own.boards:
            return own
        # The players may call PTO terrain by either of its names.
        again = card.theatre_changes if own.changes else ()
        return MapTerrain(own.boards, (*card.changes, *card.theatre_changes, *own.changes, *again))

    def edge_wording(self, side: Side, scenario: int) -> Iterator[str]:
        """The friendly edge in force, else the entry areas: a side that arrives by air enters by an edge later."""
        if edge := self.friendly_edge(side, scenario):
            yield edge
        else:
            yield from (term.entry for term in reversed(self.terms(side, scenario)) if term.entry)
            yield self.card.sides[side].entry

    def starting_control(self, plan: MapPlan, terrain: MapTerrain) -> dict[str, Side]:
        areas = {side: self.card.sides[side].set_up_area for side in SIDES}
        return held_at_the_start(lay_terrain(layout_of(plan), terrain), areas)

    def remarks_on_import(self, *, has_losses: bool, is_covered: bool) -> Iterator[str]:
        public = self.public
        if has_losses:
            yield "These losses go into 2.2, where you can change them."
        if public.awaits_losses and is_covered:
            yield "The RePh cannot see under a ?. When play is over, lift each in VASL (2.4) and read it again."
        if not public.awaits_losses and public.ended == self.scenario and not public.now.idle:
            yield "2.2 is answered, so no losses are proposed. For those, undo back to it and read the game there."

    def topic_of(self, step_id: str) -> Topic | None:
        step = self.steps[step_id]
        return step.topic if isinstance(step, CampaignStep) else None

    def adopts(self, rule: HouseRule) -> bool:
        return rule in self.agreement.house_rules

    def provisions(self, side: Side) -> list[Provision]:
        return [provision for provision in self.card.sides[side].balance if self.agreement.grants(side, provision)]

    def terms(self, side: Side, scenario: int | None = None, events: frozenset[str] | None = None) -> tuple[Term, ...]:
        """The side's special rules that hold in a scenario, balance last. The events are today's, unless given."""
        key = (side, scenario or self.scenario, self.public.events if events is None else events)
        if key not in self._terms:
            every = (
                *self.card.sides[side].terms,
                *(term for provision in self.provisions(side) for term in provision.terms),
            )
            if self.card.sides[side].only_enters:
                every += (_NO_SET_UP_AREA,)
            night = self.card.row(key[1]).night
            self._terms[key] = tuple(term for term in every if term.when.holds(key[1], night, key[2]))
        return self._terms[key]

    def friendly_edge(self, side: Side, scenario: int | None = None) -> str:
        """In the card's words. Empty if it gives none."""
        return next(
            (term.edge for term in reversed(self.terms(side, scenario)) if term.edge), self.card.sides[side].edge
        )

    def reminders(self, step: str) -> list[str]:
        """The card's special rules that matter at a step. Those of the battle are in its briefing, and come once more
        as play begins, so that they do not crowd its prompt.
        """
        if step == "battle":
            return []
        with_it = {"3.18": "terrain", "3.20": "battle"}.get(step)
        return self.card_reminders(step) + (self.card_reminders(with_it) if with_it else [])

    def card_reminders(self, step: str) -> list[str]:
        scenario = (self.public.ended if step.startswith("2.") else self.scenario) or 1
        return [
            reminder.text
            for reminder in self.card.reminders
            if SHOWN_WITH.get(reminder.step, reminder.step) == step
            and reminder.when.holds(scenario, self.card.row(scenario).night, self.public.events)
        ]


class SideView(View):
    """The public view together with one side's secrets."""

    def __init__(
        self, card: Card, agreement: Agreement, steps: Mapping[str, Step], public: Journal, own: Journal
    ) -> None:
        super().__init__(card, agreement, steps, public)
        self.side, self.journal = Side(own.audience), own
        self.state = self.secrets = SideState(side=self.side)

    @property
    def own(self) -> SideCard:
        return self.card.sides[self.side]

    def settle(self, facts: Sequence[PublicFact]) -> Iterator[SideFact]:
        forces, position = self.secrets.forces, self.public.position
        if position.ids_used:
            yield from note_missing(forces, position)
        for fact in facts:
            yield from super().settle([fact])
            yield from link_changed(forces, position)
        if any(isinstance(fact, GameRead) for fact in facts):
            yield from note_uncovered(forces, position, self.side)
        if position.ids_used:
            yield from link_pieces(forces, self.public, self.side)
        if position.markers or self.secrets.works_shown:
            yield from link_markers(self.secrets, self.public)

    def may_undo(self, act: Sequence[Entry]) -> bool:
        return not (self.public.sitting and self.public.lockings.are_binding and self._undoes_lock_in(act))

    def _undoes_lock_in(self, act: Sequence[Entry]) -> bool:
        return self.side in self.public.ready and any(entry.step == LOCK_IN for entry in act)

    def piece_of(self, unit: Unit) -> Piece | None:
        """A counter that is on the position has its Location and its states there."""
        return self.public.position.pieces.get(unit.piece) if unit.on_position else None

    @property
    def assigned_to_attack(self) -> bool:
        attacker = self.row.attacker
        return self.attacker_assigned and attacker is not None and attacker.by(self.side)

    @property
    def own_terms(self) -> tuple[Term, ...]:
        return self.terms(self.side)

"""How a mission stands."""

from collections.abc import Iterator

from plcompanion.battle.forms.briefing import Briefing
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.text import counted
from plcompanion.games.last_hundred_yards.phases import PHASES
from plcompanion.games.last_hundred_yards.state import leader_words
from plcompanion.games.last_hundred_yards.view import MissionView
from plcompanion.games.small_game.briefing import card_sections, first_sections


def mission_briefing(view: MissionView) -> Briefing:
    card, public = view.card, view.public
    order = (card.sides[side] for side in (card.attacker.enemy, card.attacker))
    attacker, defender = view.name(card.attacker), view.name(card.attacker.enemy)
    levels = f"{attacker} win at {card.highest_win} or less, draw up to {card.highest_draw}, {defender} win above that."
    sections = {
        "Tracks": list(_tracks(view)) if public.began else [],
        **first_sections(view),
        "Set-up": [] if public.began else [f"{side.name}: {side.forces} {side.set_up}" for side in order],
        "Victory": [card.objective, levels],
        **card_sections(view),
    }
    phase = next((step for step in PHASES if step.id not in public.progress), None) if public.in_battle else None
    sides = {side: [", ".join(_side_figures(view, side))] for side in SIDES}
    names = [step.title.split()[0] if step is not PHASES[-1] else step.title for step in PHASES]
    return Briefing(
        card.date or card.title,
        sides,
        sections,
        None,
        names if phase else (),
        names[PHASES.index(phase)] if phase else "",
    )


def _side_figures(view: MissionView, side: Side) -> Iterator[str]:
    if player := view.player(side):
        yield player
    yield "attacks" if side is view.card.attacker else "defends"
    if view.public.began:
        yield f"{counted(view.public.steps_lost[side], 'step')} lost"
    if view.public.initiative is side and view.public.in_battle:
        yield "active"


def _tracks(view: MissionView) -> Iterator[str]:
    public, sides = view.public, view.card.sides
    if (score := view.final_score) is not None:
        parts = [counted(public.minutes, "minute")]
        parts += (
            f"{figure:+d} {what}"
            for what, figure in (("casualties", view.casualty_score), ("objectives", view.objective_score))
            if figure
        )
        yield f"Final Score {score}: {', '.join(parts)}."
    if worse := next((side for side in SIDES if public.differential(side) > 0), None):
        past = "PAST its" if view.over_its_limit else "of a"
        yield f"Casualty marker: {view.name(worse)} {public.differential(worse)}, {past} limit of {sides[worse].limit}."
    else:
        yield f"Casualty marker: 0. Limits: {', '.join(f'{side.name} {side.limit}' for side in sides.values())}."
    yield from (f"{leader_words(view.card, leader)} returns at minute {leader.returns_at}." for leader in public.absent)

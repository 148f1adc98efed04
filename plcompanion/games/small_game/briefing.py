"""How a small game stands, as plain lines that the screens and the exports all draw."""

from collections.abc import Mapping, Sequence

from plcompanion.battle.turn_track import TurnTrack
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.text import capitalised
from plcompanion.games.small_game.view import AnySmallView
from plcompanion.tabletop.forms.form_table import FormTable, columns_named


@immutable
class Briefing:
    title: str
    sides: Mapping[Side, Sequence[str]]
    sections: Mapping[str, Sequence[str]]
    track: TurnTrack | None = None
    phases: Sequence[str] = ()
    phase: str = ""


def card_sections(view: AnySmallView) -> dict[str, Sequence[str]]:
    """Those with which every briefing ends."""
    return {"Special rules": view.card.special_rules, "Doubtful": view.card.doubts}


def first_sections(view: AnySmallView) -> dict[str, Sequence[str]]:
    public = view.public
    return {
        "Result": [f"{capitalised(view.moment)} {public.ending}."] if public.over else [],
        "Revealed": [f"{view.name(reveal.side)}: {reveal.text}" for reveal in reversed(public.reveals)],
    }


def briefing_terms(view: AnySmallView, briefing: Briefing) -> dict[str, Sequence[str]]:
    """All of it but the tracks, under its headings."""
    terms = {
        "Standing": [capitalised(view.moment) + (f", {briefing.phase}" if briefing.phase else "")],
        **{view.name(side): briefing.sides[side] for side in SIDES},
        **briefing.sections,
    }
    return {heading: lines for heading, lines in terms.items() if lines}


def briefing_form(view: AnySmallView, briefing: Briefing) -> FormTable:
    rows = [(heading, line) for heading, lines in briefing_terms(view, briefing).items() for line in lines]
    return FormTable(briefing.title, columns_named("Heading", "Entry"), rows)

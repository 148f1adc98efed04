"""What every small game's briefing has, and its form in the exports."""

from collections.abc import Sequence

from plcompanion.battle.forms.briefing import Briefing, revealed_lines
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.basics.text import capitalised
from plcompanion.games.small_game.view import AnySmallView
from plcompanion.tabletop.forms.form_table import FormTable, columns_named


def card_sections(view: AnySmallView) -> dict[str, Sequence[str]]:
    """Those with which every briefing ends."""
    return {"Special rules": view.card.special_rules, "Doubtful": view.card.doubts}


def first_sections(view: AnySmallView) -> dict[str, Sequence[str]]:
    public = view.public
    return {
        "Result": [f"{capitalised(view.moment)} {public.ending}."] if public.over else [],
        "Revealed": revealed_lines(view),
    }


def briefing_terms(view: AnySmallView, briefing: Briefing) -> dict[str, Sequence[str]]:
    """All of it but the tracks, under its headings."""
    terms = {
        "Standing": [
            capitalised(view.moment) + (f", {briefing.phase}" if briefing.phase else ""),
            *filter(None, (briefing.lead, *briefing.standing)),
        ],
        **{view.name(side): briefing.sides[side] for side in SIDES},
        **briefing.sections,
    }
    return {heading: lines for heading, lines in terms.items() if lines}


def briefing_form(view: AnySmallView, briefing: Briefing) -> FormTable:
    rows = [(heading, line) for heading, lines in briefing_terms(view, briefing).items() for line in lines]
    return FormTable(briefing.title, columns_named("Heading", "Entry"), rows)

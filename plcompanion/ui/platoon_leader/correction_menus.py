"""The menus that lead to a figure of the card, or to a table or counter that the players typed in."""

from functools import partial

from plcompanion.asl.own_tables import column_for
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.games.platoon_leader.corrections.card_figures import CardPart, card_parts
from plcompanion.ui.platoon_leader.frame import CampaignScreen
from plcompanion.ui.screens.counter_dialogs import own_counters_menu
from plcompanion.ui.screens.game import Menu

_TITLE = "Correct the card"


def offer_card_correction(screen: CampaignScreen) -> None:
    parts = card_parts(screen.campaign.public_view)
    sections = {"Doubtful figures": [part for part in parts if part.doubtful]}
    for part in parts:
        sections.setdefault(part.section, []).append(part)
    options = tuple(Option(name, name) for name, held in sections.items() if held)
    text = "For an erratum, or a figure that your own card gives otherwise. ELR and SAN are corrected on the Roster."
    screen.choose(_TITLE, Choice("section", text, options), lambda name: _offer_parts(screen, sections[name]))


def _offer_parts(screen: CampaignScreen, parts: list[CardPart]) -> None:
    def label(part: CardPart) -> str:
        return f"{part.label}: {part.figures[0].text or 'none'}" if len(part.figures) == 1 else part.label

    options = tuple(Option(part.key, label(part), "doubtful" if part.doubtful else "") for part in parts)
    screen.choose(_TITLE, Choice("figure", "", options), partial(screen.begin_on_demand, "correct-card"))


def offer_own_figures(screen: CampaignScreen) -> None:
    view = screen.campaign.public_view
    tables = view.public.own_tables
    menu: Menu = [
        (f"Table {table.name}", partial(screen.begin_on_demand, "retype-table", str(place)))
        for place, table in enumerate(tables)
        if any(column_for(tables, table.rule, month) is table for month in table.months)
    ]
    screen.show_menu(menu + own_counters_menu(screen, screen.seat))

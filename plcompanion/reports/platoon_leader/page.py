"""A campaign's record as a page."""

from collections.abc import Iterator, Sequence

from plcompanion.battle.forms.set_up_sheet import SET_UP_SHEET, SetUpSheet
from plcompanion.engine.basics.text import capitalised
from plcompanion.games.platoon_leader.battle.briefing import special_rules, victory_conditions
from plcompanion.games.platoon_leader.forms.debrief import DEBRIEF, debrief
from plcompanion.games.platoon_leader.forms.roster import roster_table
from plcompanion.games.platoon_leader.forms.side_forms import side_forms
from plcompanion.games.platoon_leader.forms.to_do import to_do_table
from plcompanion.games.platoon_leader.map.current_front import current_front, scenario_front
from plcompanion.games.platoon_leader.set_up_sheet.sheet import set_up_sheet
from plcompanion.games.platoon_leader.state.agreement import READINGS
from plcompanion.games.platoon_leader.view.views import SideView, View
from plcompanion.reports.formats.grid import grid
from plcompanion.reports.formats.markup import Markup, tag
from plcompanion.reports.formats.page import definitions, form_markup, section, sheet_page, stacks_markup, whole_page
from plcompanion.reports.platoon_leader.board_svg import BoardMaps
from plcompanion.reports.platoon_leader.debrief import debrief_markup
from plcompanion.reports.platoon_leader.map_svg import map_svg
from plcompanion.tabletop.forms.notes import notes_table

_GAME = "Platoon Leader 2.0"


def as_html(name: str, view: View, records: Sequence[SideView]) -> str:
    maps, roster = list(_maps(view)), roster_table(view)
    notes = notes_table(view, records)
    sections = (
        section(roster.title, grid(roster), _terms(view), kind="roster"),
        section(DEBRIEF, debrief_markup(debrief(view, records))) if view.public.over else None,
        section(notes.title, grid(notes)) if notes.rows and not view.public.over else None,
        section("The front", tag("div", maps, class_="maps")) if maps else None,
        *_sheet_sections(view, records),
        map(_side_section, records),
    )
    return whole_page(name, _GAME, view, records, sections)


def as_sheet(name: str, view: View, records: Sequence[SideView]) -> str:
    return sheet_page(name, _GAME, view, records, _sheet_sections(view, records))


def _sheet_sections(view: View, records: Sequence[SideView]) -> list[Markup | None]:
    sheet, to_do = set_up_sheet(view, records), to_do_table(view)
    return [
        section(SET_UP_SHEET, stacks_markup(sheet), _boards(view, sheet), kind="set-up") if sheet.stacks else None,
        section(to_do.title, grid(to_do)) if to_do.rows else None,
    ]


def _boards(view: View, sheet: SetUpSheet) -> Markup | None:
    if not (front := current_front(view)):
        return None
    hidden = [line.hex for line in sheet.lines if line.secret]
    maps = BoardMaps(front, view.public.position, hidden, view.side_names)
    return tag("div", maps.key(), maps.figures(), class_="boards")


def _terms(view: View) -> Markup:
    public = view.public
    rules = (READINGS[rule] for rule in view.agreement.house_rules)
    conditions = " · ".join(f"{what}: {how}" for what, how in public.now.conditions.items())
    terms = {
        "Result": [f"{capitalised(view.moment)}, {public.ending}."] if public.over else [],
        "Victory": victory_conditions(view),
        "Conditions": [] if public.over else [conditions],
        "In force": [] if public.over else special_rules(view),
        "House rules": [f"{question}: {adopted}." for question, _, adopted in rules],
        "Doubtful": [" ".join(view.card.doubts)],
    }
    return definitions(terms)


def _side_section(record: SideView) -> Markup:
    forms = list(map(form_markup, side_forms(record)))
    return section(f"{record.own.name} records", forms or tag("p", "Nothing yet."), kind=f"side {record.side}")


def _maps(view: View) -> Iterator[Markup]:
    public = view.public
    fronts = [
        (f"After scenario {at}: {view.card.row(at).label}" if at else "At the start", record.front, at or 1)
        for at, record in sorted(public.records.items())
        if record.front
    ]
    if public.plan and (not fronts or fronts[-1][1] != (public.plan, public.control)):
        fronts.append(("At the end" if public.over else "Now", (public.plan, public.control), view.scenario))
    for number, (caption, (plan, control), scenario) in enumerate(fronts):
        front = scenario_front(view, plan, control, scenario)
        drawing = Markup(map_svg(front, view.side_names, key=number, title=caption))
        narrow = max(map(len, plan.boards)) == 1
        yield tag("figure", tag("figcaption", caption), drawing, class_="narrow" if narrow else None)

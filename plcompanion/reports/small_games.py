"""The record of any small game, as a page, a spreadsheet or data."""

from collections.abc import Sequence
from dataclasses import asdict

from plcompanion.reports.data import heading_data, whole_json
from plcompanion.reports.grid import grid
from plcompanion.reports.page import definitions, form_markup, section, stacks_markup, whole_page
from plcompanion.reports.spreadsheet import whole_sheet
from plcompanion.small_game.briefing import briefing_form, briefing_terms
from plcompanion.small_game.game import AnySmallGame
from plcompanion.small_game.hidden import secrets_form
from plcompanion.small_game.proofs import proof
from plcompanion.small_game.view import AnySmallView
from plcompanion.tabletop.forms.amendments import all_amendments, amendments_table
from plcompanion.tabletop.forms.form_table import FormTable
from plcompanion.tabletop.forms.log import log_table
from plcompanion.tabletop.forms.notes import all_notes, notes_table
from plcompanion.tabletop.forms.set_up_sheet import SET_UP_SHEET


def as_html(name: str, game: AnySmallGame, records: Sequence[AnySmallView]) -> str:
    view, briefing, sheet = game.public_view, game.briefing(), game.set_up_sheet(records)
    sections = (
        section(briefing.title, definitions(briefing_terms(view, briefing))),
        (section(form.title, grid(form)) for form in _shared_forms(game, records)),
        section(SET_UP_SHEET, stacks_markup(sheet)) if sheet and sheet.stacks else None,
        (
            section(f"{view.name(each.side)} records", form_markup(secrets_form(each)), kind=f"side {each.side}")
            for each in records
        ),
    )
    return whole_page(name, view.card.game, view, records, sections)


def as_csv(name: str, game: AnySmallGame, records: Sequence[AnySmallView]) -> str:
    view, sheet = game.public_view, game.set_up_sheet(records)
    own = [(f"{view.name(each.side)}: {form.title}", form) for each in records for form in [secrets_form(each)]]
    shared = (
        *_shared_forms(game, records),
        *([sheet.form] if sheet and sheet.stacks else []),
        log_table(view, records),
    )
    titled = [*own, *((form.title, form) for form in shared)]
    return whole_sheet((game.noun.capitalize(), name), view, briefing_form(view, game.briefing()), titled)


def as_json(name: str, game: AnySmallGame, records: Sequence[AnySmallView]) -> str:
    view, sheet = game.public_view, game.set_up_sheet(records)
    data = heading_data(name, view, records) | {
        "game": view.card.game,
        "ending": view.public.ending,
        "tracks": game.tracks(),
        "position": {"stacks": [asdict(line) for line in sheet.lines] if sheet else []},
        "revealed": [{"side": each.side, "text": each.record, "proof": each.proof} for each in view.public.reveals],
        "notes": [asdict(note) for note in all_notes(view, records)],
        "amendments": [asdict(each) for each in all_amendments(view, records)],
        "bought": {each.side: each.secrets.bought for each in records},
        "hidden": [
            {
                "side": each.side,
                "what": record.what,
                "where": record.where,
                "proof": proof(each, record),
                "revealed": record.revealed,
            }
            for each in records
            for record in each.secrets.hidden.values()
        ],
    }
    return whole_json(data, view, records)


def _shared_forms(game: AnySmallGame, records: Sequence[AnySmallView]) -> list[FormTable]:
    view = game.public_view
    forms = (*game.forms(), notes_table(view, records), amendments_table(view, all_amendments(view, records)))
    return [form for form in forms if form.rows]


RENDERERS = {"html": as_html, "csv": as_csv, "json": as_json}

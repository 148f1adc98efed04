"""The record of any small game, as a page, a spreadsheet or data."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from plcompanion.battle.forms.set_up_sheet import SET_UP_SHEET
from plcompanion.games.small_game.briefing import briefing_form, briefing_terms
from plcompanion.games.small_game.game import AnySmallGame
from plcompanion.games.small_game.hidden import secrets_form
from plcompanion.games.small_game.proofs import proofs_of
from plcompanion.games.small_game.view import AnySmallView
from plcompanion.reports.formats.data import heading_data, whole_json
from plcompanion.reports.formats.form_list import FormList, ListedForm
from plcompanion.reports.formats.grid import grid
from plcompanion.reports.formats.page import definitions, form_markup, section, sheet_page, stacks_markup, whole_page
from plcompanion.reports.formats.rendering import Contents
from plcompanion.tabletop.forms.amendments import all_amendments, amendments_table
from plcompanion.tabletop.forms.form_table import FormTable
from plcompanion.tabletop.forms.log import log_table
from plcompanion.tabletop.forms.notes import all_notes, notes_table


def as_html(name: str, game: AnySmallGame, records: Sequence[AnySmallView]) -> str:
    view, briefing, sheet = game.public_view, game.briefing(), game.set_up_sheet(records)
    sections = (
        section(briefing.title, definitions(briefing_terms(view, briefing))),
        (section(form.title, grid(form)) for form in _shared_forms(game, records)),
        section(SET_UP_SHEET, stacks_markup(sheet)) if sheet and sheet.stacks else None,
        (
            section(
                f"{view.name(record.side)} records",
                form_markup(secrets_form(record)),
                kind=f"side {record.side}",
            )
            for record in records
        ),
    )
    return whole_page(name, view.card.game, view, records, sections)


def as_sheet(name: str, game: AnySmallGame, records: Sequence[AnySmallView]) -> str:
    view, sheet = game.public_view, game.set_up_sheet(records)
    sections = [section(SET_UP_SHEET, stacks_markup(sheet), kind="set-up")] if sheet and sheet.stacks else []
    return sheet_page(name, view.card.game, view, records, sections)


def as_json(name: str, game: AnySmallGame, records: Sequence[AnySmallView]) -> str:
    view, sheet = game.public_view, game.set_up_sheet(records)
    data = heading_data(name, view, records) | {
        "game": view.card.game,
        "ending": view.public.ending,
        "tracks": game.tracks(),
        "position": {"stacks": [asdict(line) for line in sheet.lines] if sheet else []},
        "revealed": [
            {"side": reveal.side, "text": reveal.record, "proof": reveal.proof} for reveal in view.public.reveals
        ],
        "notes": [asdict(note) for note in all_notes(view, records)],
        "amendments": [asdict(amendment) for amendment in all_amendments(view, records)],
        "bought": {record.side: record.secrets.bought for record in records},
        "hidden": [
            {
                "side": own.side,
                "what": record.what,
                "where": record.where,
                "proof": proof,
                "revealed": record.revealed,
            }
            for own in records
            for record, proof in zip(own.secrets.hidden.values(), proofs_of(own).values(), strict=True)
        ],
    }
    return whole_json(data, view, records)


def _form_list(name: str, game: AnySmallGame, records: Sequence[AnySmallView]) -> FormList:
    view, sheet = game.public_view, game.set_up_sheet(records)
    # Its own title is a date or a stage, which would not say what its sheet holds.
    briefing = replace(briefing_form(view, game.briefing()), title="Briefing")
    own = [ListedForm(secrets_form(record), record.side) for record in records]
    shared = (
        *_shared_forms(game, records),
        *([sheet.form] if sheet and sheet.stacks else []),
        log_table(view, records),
    )
    return FormList(game.noun.capitalize(), name, view, records, briefing, [*own, *map(ListedForm, shared)])


def _shared_forms(game: AnySmallGame, records: Sequence[AnySmallView]) -> list[FormTable]:
    view = game.public_view
    forms = (*game.forms(), notes_table(view, records), amendments_table(view, all_amendments(view, records)))
    return [form for form in forms if form.rows]


SMALL_GAME = Contents(as_html, _form_list, as_json, as_sheet)

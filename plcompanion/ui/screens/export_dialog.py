"""Exporting, from inside the app, what the player at the keyboard may see."""

from plcompanion.engine.errors import BadInput
from plcompanion.engine.questions.forms import Form, Values, pick
from plcompanion.store.text_file import write_new
from plcompanion.ui.prompts.paths import path_field, typed_path
from plcompanion.ui.screens.campaign import CampaignScreen

_FORMATS = {"HTML, to print": "html", "CSV, for a spreadsheet": "csv", "JSON": "json"}


def offer_export(screen: CampaignScreen) -> None:
    campaign, own = screen.campaign, screen.campaign.side_view
    whose = f" {own.side}" if own else ""
    stem = f"{screen.session.file.path.stem}{whose} {campaign.view.scenario}"

    def export(values: Values) -> None:
        from plcompanion.reports.export import render

        kind = values["format"]
        path = typed_path(values["path"], f".{kind}")
        write_new(path, render(kind, screen.session.name, campaign.view, campaign.records))
        screen.tell_next("Exported", f"Written to {path}")

    text = "This file holds your secrets, and is not sealed." if own else "This file holds only what both players know."
    fields = (pick("format", "Format", _FORMATS), path_field("Give the file a name.", default=stem, hint=_where()))
    screen.ask("Export", Form("export", text, fields, "Export"), export)


def _where() -> str:
    try:
        return f"A name alone goes in {typed_path('')}"
    except BadInput as error:
        return str(error)

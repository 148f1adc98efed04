"""Exporting, from inside the app, what a seat may see."""

from pathlib import Path

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.questions.forms import BadField, Form, Values, pick
from plcompanion.engine.seat import AnySeat
from plcompanion.flows.common.paths import path_field, typed_path
from plcompanion.flows.common.requests import Ask, Flow, tell
from plcompanion.store.disk.new_file import write_new
from plcompanion.store.file.session import Session

_FORMATS = {
    "HTML, to print": "html",
    "The set-up sheet alone, to print": "sheet",
    "XLSX, for Excel or another spreadsheet": "xlsx",
    "CSV, for other programs": "csv",
    "JSON, for other programs": "json",
}


def export(session: Session, seat: AnySeat) -> Flow:
    game, own = session.game, seat.side
    stem = f"{session.file.path.stem} {game.public_view.scenario}"

    def write(values: Values) -> Path:
        from plcompanion.reports.export import exported
        from plcompanion.store.sync.sending import is_shared

        kind = values["format"]
        path = typed_path(values["path"], ".html" if kind == "sheet" else f".{kind}")
        if own and len(Path(values["path"]).parts) < 2:
            raise BadField("path", "Give a folder too, so that it is not left where your opponent will come across it.")
        if own and is_shared(session, path):
            raise BadField("path", "Your opponent gets everything in that folder. Choose another.")
        write_new(path, exported(kind, session.name, game, game.records_for(seat)), secret=own is not None)
        return path

    if own:
        text = "This file holds your secrets, and is not sealed. It is safest on your own USB stick."
        example = Path("~", "Documents", "my record")
        where = path_field(f"Give a folder and a name, such as {example}.", hint=f"A folder and a name: {example}")
    else:
        text = "This file holds only what both players know."
        where = path_field("Give the file a name.", default=stem, hint=_where())
    path = yield Ask("Export", Form("export", text, (pick("format", "Format", _FORMATS), where), "Export"), write)
    yield tell("Exported", f"Written to {path}")


def _where() -> str:
    try:
        return f"A name alone goes in {typed_path('')}"
    except BadInput as error:
        return str(error)

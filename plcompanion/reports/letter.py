"""What both players have seen, as plain text for an e-mail."""

from plcompanion.engine.basics.text import capitalised
from plcompanion.tabletop.forms.log import log_lines
from plcompanion.tabletop.game import AnyGame


def public_summary(name: str, game: AnyGame) -> str:
    view = game.public_view
    lines = [f"{name}: {view.moment}", ""]
    lines += (f"{line.step:<6}{line.text}".strip() for line in log_lines(view, after=game.summary_begins_after()))
    if move := game.whose_move().words(view):
        lines += ["", f"{capitalised(move)}."]
    return "\n".join(lines) + "\n"

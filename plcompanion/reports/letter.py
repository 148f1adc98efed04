"""The public RePh as plain text, for an e-mail."""

from plcompanion.engine.text import capitalised
from plcompanion.platoon_leader.battle.facts import ScenarioEnded
from plcompanion.platoon_leader.forms.checklist import moment
from plcompanion.platoon_leader.forms.log import log_lines
from plcompanion.platoon_leader.forms.whose_move import whose_move
from plcompanion.platoon_leader.view import View


def reph_summary(name: str, view: View) -> str:
    """Everything that both players have seen since play last ended."""
    endings = (entry for entry in view.journal.newest_first() if any(isinstance(f, ScenarioEnded) for f in entry.facts))
    since = next((entry.id for entry in endings), "")
    lines = [f"{name}: {moment(view)}", ""]
    lines += (f"{line.step:<6}{line.text}".strip() for line in log_lines(view, after=since))
    if move := whose_move(view).words(view):
        lines += ["", f"{capitalised(move)}."]
    return "\n".join(lines) + "\n"

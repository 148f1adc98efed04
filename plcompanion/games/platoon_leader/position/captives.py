"""Prisoners and captured weapons that the position shows, and that no loss has named."""

from collections import Counter as Tally

from plcompanion.battle.casualties.model import Loss
from plcompanion.battle.position.model import Piece
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.steps.step import Part
from plcompanion.games.platoon_leader.facts.aftermath import Scored
from plcompanion.games.platoon_leader.facts.counters import Lost
from plcompanion.games.platoon_leader.facts.position import CaptiveCounted
from plcompanion.games.platoon_leader.position.battlefield import battlefield
from plcompanion.games.platoon_leader.view.views import View


def score_captives(view: View) -> Part[None]:
    """Each is a loss to its own side, and counts double for its captor (A26.222)."""
    for piece in _unscored(view):
        field, owner, captor = battlefield(view), piece.owner, piece.side
        cvp, name = field.counter(piece).cvp_now, field.name(piece)
        options = (
            Option("score", "Score it", f"{cvp} CVP suffered, {2 * cvp} amassed"),
            Option("bonus", "It is among the losses, but not doubled", f"{cvp} more amassed"),
            Option("counted", "It is counted in full already"),
        )
        text = (
            f"The {view.name(captor)} side holds a {name} in {piece.location}, which no {view.name(owner)} loss names "
            "as captured. What is held counts double for its captor (A26.222)."
        )
        choice = yield Choice(f"captive {piece.id}", text, options, None)
        if choice == "score":
            yield Lost(owner, Loss(cvp, (piece.label,), captured=(piece.label,)))
        else:
            yield CaptiveCounted(owner, piece.label)
        if choice != "counted":
            yield Scored(view.public.ended, captor, prisoners=view.public.last.prisoners[captor] + cvp)


def _unscored(view: View) -> list[Piece]:
    public, unscored = view.public, []
    counted = Tally(public.captives_counted)
    for piece in public.position.pieces.values():
        if piece.is_captive and not public.last.idle and view.catalogue(piece.owner)[piece.label].cvp:
            counted[piece.owner, piece.label] -= 1
            if counted[piece.owner, piece.label] < 0:
                unscored.append(piece)
    return unscored

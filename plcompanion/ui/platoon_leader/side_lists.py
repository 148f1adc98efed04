"""The lists from which a side takes the laptop: at the sittings, and at set-up."""

from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.base import Choice, Option, PrivateLook
from plcompanion.games.platoon_leader.state.public import PublicState
from plcompanion.store.file.session import Session
from plcompanion.tabletop.moves import Move
from plcompanion.ui.screens.passphrase import side_title
from plcompanion.ui.screens.side_lists import GO_ON, advice_apart

_AT_ONE_LAPTOP = {
    "buy": "Each side now takes the laptop alone, in either order, to {} and lock in.",
    "unlock": "After a correction or an upgrade, a side that had locked in unlocks once more.",
    "reveal": "Both sides have locked in. The announcements are shown once each has unlocked to reveal its own.",
}
_OWN_MOVE = {
    "buy": "Your move: unlock to {} and lock in.",
    "unlock": "Your move: unlock once more, since a correction or an upgrade has outdated your lock-in.",
    "reveal": "Your move: both sides have locked in, so unlock to reveal your announcement.",
}


def sittings_list(session: Session) -> Choice:
    view = session.game.public_view
    move = session.game.whose_move()
    sides = [Option(side, side_title(view, side), _readiness(view.public, side, move)) for side in SIDES]
    duties = "roll for CP and ELR, buy," if view.public.ended else "buy"
    if not session.file.progress.apart:
        return Choice("side", _AT_ONE_LAPTOP[move.what].format(duties), tuple(sides), move.sides[0])
    text, posting, default = advice_apart(session, move, _OWN_MOVE[move.what])
    return Choice("side", text.format(duties), (*sides, *posting), default)


def set_up_list(session: Session, question: PrivateLook) -> Choice:
    view, text = session.game.public_view, question.text
    sides = (Option(side, side_title(view, side), "pull list, hidden records") for side in SIDES)
    if session.file.progress.apart:
        text = f"Each of you sets up on his own copy. When both have, one goes on from here.\n{text}"
    return Choice("side", text, (Option(GO_ON, question.button), *sides), None)


def _readiness(public: PublicState, side: Side, move: Move) -> str:
    if side not in public.ready:
        return "begun" if side in public.seated else "to sit"
    if side in move.sides:
        return f"to {move.what}"
    return "✓ revealed" if public.has_revealed(side) else "✓ locked in"

"""What the lists from which a side takes the laptop have in common, and the one at the end."""

from plcompanion.engine.basics.sides import Side
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.store.file.session import Session
from plcompanion.tabletop.moves import Move
from plcompanion.ui.screens.passphrase import side_title

GO_ON, SEND, MERGE, WAIT = "go on", "send", "merge", "wait"
_OPEN_YOURS = "Your move: unlock once, and your records become public."


def ending_list(session: Session, *last: Option) -> Choice:
    view = session.game.public_view
    move = session.game.whose_move()
    options = [Option(side, f"{side_title(view, side)}: open the records") for side in move.sides]
    text = f"It was {view.moment} {view.public.ending}."
    default: str | None = ""
    if session.file.progress.apart and (move.sides or session.sync_status.unsent):
        advice, posting, default = advice_apart(session, move, _OPEN_YOURS)
        text, options = f"{text}\n{advice}", [*options, *posting]
    elif move.sides:
        text += "\nEach side unlocks once, and its records become public."
    return Choice("over", text, (*options, *last), default)


def advice_apart(session: Session, move: Move, own_move: str) -> tuple[str, list[Option], str | None]:
    """What to do next, the ways to do it, and the likeliest."""
    sync_status, view = session.sync_status, session.game.public_view
    posting = [Option(SEND, "Write a copy to send"), Option(MERGE, "Merge a copy that has come")]
    if sync_status.folder:
        posting = []
    if own := [side for side in move.sides if sync_status.side in (side, "")]:
        if sync_status.side:
            return own_move, posting, own[0]
        if len(own) > 1:
            return f"{own_move} Choose your own side.", posting, None
        return f"It is the {view.name(own[0])} side's move. If that is you, unlock.", posting, own[0]
    enemy = view.name(Side(sync_status.side).enemy) if sync_status.side else "other"
    if sync_status.folder:
        if not move.sides:
            return "", [], GO_ON
        text = f"The {enemy} side is to {move.what}. Its move will come by itself through the shared folder."
        return text, [Option(WAIT, "Wait, or quit and come back later")], WAIT
    if sync_status.unsent:
        why = f", so that he can {move.what}" if move.sides else ""
        return f"Now send the {enemy} player a copy{why}.", posting, SEND
    return (
        f"The {enemy} side is to {move.what}. When its copy comes, drop it on this window or merge it.",
        posting,
        MERGE,
    )

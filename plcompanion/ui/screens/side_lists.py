"""The lists from which a side takes the laptop: at the sittings, at set-up and at the end."""

from plcompanion.engine.questions.base import Choice, Option, PrivateLook
from plcompanion.engine.sides import SIDES, Side
from plcompanion.platoon_leader.forms.checklist import moment
from plcompanion.platoon_leader.forms.whose_move import Move, whose_move
from plcompanion.store.session import Session
from plcompanion.ui.screens.passphrase import side_title

GO_ON, SEND, MERGE, WAIT = "go on", "send", "merge", "wait"
_AT_ONE_LAPTOP = {
    "buy": "Each side now takes the laptop alone, in either order, to {} and lock in.",
    "unlock": "After a correction or an upgrade, a side that had locked in unlocks once more.",
    "reveal": "Both sides have locked in. The announcements are shown once each has unlocked to reveal its own.",
}
_OWN_MOVE = {
    "buy": "Your move: unlock to {} and lock in.",
    "unlock": "Your move: unlock once more, since a correction or an upgrade has outdated your lock-in.",
    "reveal": "Your move: both sides have locked in, so unlock to reveal your announcement.",
    "open records": "Your move: unlock once, and your records become public.",
}


def sittings_list(session: Session) -> Choice:
    view = session.campaign.public_view
    move = whose_move(view)
    sides = [Option(side, side_title(view, side), _readiness(session, side, move)) for side in SIDES]
    duties = "roll for CP and ELR, buy," if view.public.ended else "buy"
    if not session.file.progress.apart:
        return Choice("side", _AT_ONE_LAPTOP[move.what].format(duties), tuple(sides), move.sides[0])
    text, posting, default = _apart(session, move)
    return Choice("side", text.format(duties), (*sides, *posting), default)


def set_up_list(session: Session, question: PrivateLook) -> Choice:
    view, text = session.campaign.public_view, question.text
    sides = (Option(side, side_title(view, side), "pull list, hidden records") for side in SIDES)
    if session.file.progress.apart:
        text = f"Each of you sets up on his own copy. When both have, one goes on from here.\n{text}"
    return Choice("side", text, (Option(GO_ON, question.button), *sides), None)


def ending_list(session: Session) -> Choice:
    view = session.campaign.public_view
    move = whose_move(view)
    options = [Option(side, f"{side_title(view, side)}: open the records") for side in move.sides]
    text = f"It was {moment(view)} {view.public.ending}."
    default: str | None = ""
    if session.file.progress.apart and (move.sides or session.post.unsent):
        advice, posting, default = _apart(session, move)
        text, options = f"{text}\n{advice}", [*options, *posting]
    elif move.sides:
        text += "\nEach side unlocks once, and its records become public."
    return Choice("over", text, (*options, Option(GO_ON, "Debrief")), default)


def _readiness(session: Session, side: Side, move: Move) -> str:
    public = session.campaign.public
    if side not in public.ready:
        return "begun" if side in public.seated else "to sit"
    if side in move.sides:
        return f"to {move.what}"
    return "✓ revealed" if public.has_revealed(side) else "✓ locked in"


def _apart(session: Session, move: Move) -> tuple[str, list[Option], str | None]:
    """What to do next, the ways to do it, and the likeliest."""
    post, view = session.post, session.campaign.public_view
    posting = [Option(SEND, "Write a copy to send"), Option(MERGE, "Merge a copy that has come")]
    if post.folder:
        posting = []
    if own := [side for side in move.sides if post.side in (side, "")]:
        if post.side:
            return _OWN_MOVE[move.what], posting, own[0]
        if len(own) > 1:
            return f"{_OWN_MOVE[move.what]} Choose your own side.", posting, None
        return f"It is the {view.name(own[0])} side's move. If that is you, unlock.", posting, own[0]
    enemy = view.name(Side(post.side).enemy) if post.side else "other"
    if post.folder:
        if not move.sides:
            return "", [], GO_ON
        text = f"The {enemy} side is to {move.what}. Its move will come by itself through the shared folder."
        return text, [Option(WAIT, "Wait, or quit and come back later")], WAIT
    if post.unsent:
        return f"Now send the {enemy} player a copy{f', so that he can {move.what}' * bool(move.sides)}.", posting, SEND
    return (
        f"The {enemy} side is to {move.what}. When its copy comes, drop it on this window or merge it.",
        posting,
        MERGE,
    )

"""The passphrases of the demo and the simulator, which are the sides' own names."""

from plcompanion.engine.basics.sides import Side
from plcompanion.store.file.session import NewLock, Session
from plcompanion.store.keys import sealing
from plcompanion.tabletop.state.view import AnyGameView


def unlock_by_name(session: Session, side: Side) -> None:
    """Seat a side whose passphrase is `allied` or `axis`. That is no secret, so its lock is the cheapest."""
    if session.has_lock(side):
        session.unlock_with(side, side.value)
    else:
        session.enrol(NewLock(*sealing.make_lock(side, 1, side.value, sealing.CHEAPEST)))


def record_by_name(session: Session, side: Side) -> AnyGameView:
    if session.has_lock(side):
        return session.read(session.find_key(side, side.value))
    empty: AnyGameView = session.game.read(side, ())
    return empty

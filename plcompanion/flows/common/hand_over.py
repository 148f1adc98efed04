"""One side takes the laptop and gives its passphrase."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.questions.base import Choice, Notice, Option, Waiting
from plcompanion.engine.questions.forms import BadField, Field, Form, Typing, Values, required
from plcompanion.engine.seat import AnySeat
from plcompanion.flows.common.requests import Ask, Flow, FlowOf, ReadOldRecord, Refresh, Say, Slow, TakeSeat
from plcompanion.store.disk.errors import Damaged
from plcompanion.store.file.session import NewLock, Session
from plcompanion.store.keys.sealing import SideKey
from plcompanion.tabletop.passphrases.taking_back import TakeBackScope
from plcompanion.tabletop.state.view import AnyGameView

_ONLY_READ = "read"
_TAKING_BACK = {
    TakeBackScope.NOT_IN_ITS_NAME: "Take my record back, and undo what was done in my name",
    TakeBackScope.NOTHING: "Take my record back, and undo all play since",
    TakeBackScope.ALL: "Take my record back, and let the rest stand",
}
_SeatOrNone = AnySeat | None
"""None if the side has nothing to stay for."""


def side_title(view: AnyGameView, side: Side) -> str:
    player = view.player(side)
    return f"{view.name(side)} side" + (f" ({player})" if player else "")


def hand_over(session: Session, side: Side, *, lost: bool = False, earlier: bool = False, step: str = "") -> Flow:
    """`lost` begins a new record. `earlier` asks for a passphrase even if the record in force has none.

    `step` is what the side has come to do.

    At one laptop, the first side is asked to reveal straight after the second has locked in.
    """
    game = session.game
    was_owed = game.side_that_owes_its_reveal()
    if not earlier and (session.clear_key(side) or game.agreement.open_play):
        seat = _unlocked(session, side, partial(session.unlock_with, side, None))
    elif lost or not session.has_lock(side):
        seat = yield from _begin_record(session, side, lost=lost)
    else:
        seat = yield from _ask_passphrase(session, side)
    if seat and step and not (seat.prompt and seat.prompt.step.id == step):
        with suppress(BadInput):  # That there is nothing to do is the side's own business.
            seat.begin(step)
    yield TakeSeat(seat) if seat else Refresh()
    prompt, owing = game.public_seat.prompt, game.side_that_owes_its_reveal()
    if owing and prompt and isinstance(prompt.question, Waiting) and not (was_owed or session.file.progress.apart):
        yield from hand_over(session, owing)


def _unlocked(session: Session, side: Side, unlock: Callable[[], AnySeat]) -> _SeatOrNone:
    """An unlock that reveals something which both players then want to see is over at once."""
    was_awaited = side in session.game.sides_awaited()
    seat = unlock()
    if was_awaited and session.game.has_revealed(side):
        session.lock(side)
        return None
    return seat


def _title(session: Session, side: Side) -> str:
    return f"{side_title(session.game.public_view, side)}: private"


def _look_away(session: Session, side: Side, when: str = "now") -> str:
    return f"The {session.game.public_view.name(side.enemy)} player should look away {when}."


def _ask_passphrase(session: Session, side: Side) -> FlowOf[_SeatOrNone]:
    game, text = session.game, _look_away(session, side)
    if game.public.over:
        text = f"The {game.noun} is over, so unlocking opens your records to both players."
    elif warning := game.unlock_warning(side):
        text = f"{warning} {_look_away(session, side, 'while you type')}"
        text += "\nIf this player is not here, press Esc and then s to send him a copy."

    def unlock(key: SideKey) -> SideKey | _SeatOrNone:
        try:
            return key if key.retired else _unlocked(session, side, partial(session.unlock, key))
        except Damaged as error:
            raise Damaged(f"{error} Press r at Home to restore the last good copy.") from None

    field = _passphrase_field("passphrase", "Passphrase", hint="Your recovery code works here too.")
    finding = Slow("Unlocking…", lambda values: session.find_key(side, values["passphrase"]))
    form = Form("unlock", text, (field,), "Unlock")
    opened: SideKey | _SeatOrNone = yield Ask(_title(session, side), form, unlock, side, finding)
    return (yield from _offer_to_take_back(session, opened)) if isinstance(opened, SideKey) else opened


def _offer_to_take_back(session: Session, key: SideKey) -> FlowOf[_SeatOrNone]:
    view, displacement = session.game.public_view, session.displacement(key)
    options = [Option(scope.key, _TAKING_BACK[scope]) for scope in displacement.choices]
    options.append(Option(_ONLY_READ, "Only read my old record"))
    since = (fact.words(view.card) for entry in displacement.since for fact in entry.facts)
    lines = ["Another passphrase has been set for your side, with a record of its own."]
    if done := [f"• {words}" for words in since if words]:
        lines += ["Whatever is undone is kept as a save of its own. Since then:", *done]

    def take(choice: str) -> AnySeat | ReadOldRecord:
        if choice == _ONLY_READ:
            return ReadOldRecord(session.read(key))
        return session.take_back(key, TakeBackScope.from_key(choice))

    choice = Choice("take back", "\n".join(lines), tuple(options), None)
    taken: AnySeat | ReadOldRecord = yield Ask(_title(session, key.side), choice, take, key.side)
    if isinstance(taken, ReadOldRecord):
        yield taken
        return None
    return taken


def _begin_record(session: Session, side: Side, *, lost: bool) -> FlowOf[AnySeat]:
    text = f"Choose a passphrase for the whole {session.game.noun}."
    if lost:
        text = (
            f"This begins a new record, {session.game.new_record_words}. The public log will say so. The old "
            "passphrase or code, if it turns up, can take the old record back."
        )
    new = yield from _make_lock(session, side, f"{_look_away(session, side)}\n{text}", session.make_lock)
    seat: AnySeat = yield Ask(_title(session, side), _recovery_code(new), lambda _: session.enrol(new), side)
    return seat


def change_passphrase(session: Session, side: Side) -> Flow:
    text = "Choose a new passphrase. You get a new recovery code too, and the log says so."
    new = yield from _make_lock(session, side, text, session.renew_lock)
    yield Ask(_title(session, side), _recovery_code(new), lambda _: session.change_passphrase(new), side)
    yield Say("Your passphrase is changed.")


def _make_lock(session: Session, side: Side, text: str, make: Callable[[Side, str], NewLock]) -> FlowOf[NewLock]:
    """Nothing is saved until its recovery code has been shown."""

    def check(values: Values) -> str:
        if values["passphrase"] != values["again"]:
            raise BadField("again", "The two differ. Type this one again, or go up to change the first.")
        return ""

    first = _passphrase_field("passphrase", "Passphrase", "A few words that your opponent would not guess.")
    form = Form("new", text, (first, _passphrase_field("again", "Again")), "Go on", check)
    sealing = Slow("Sealing…", lambda values: make(side, values["passphrase"]))
    new: NewLock = yield Ask(_title(session, side), form, alone=side, slow=sealing)
    return new


def _recovery_code(new: NewLock) -> Notice:
    text = (
        "Write this down where your opponent will not see it. It opens your records if you forget the passphrase, "
        "and it is shown only now."
    )
    return Notice("code", text, "Written down", (("", ""), ("Recovery code", new.code)))


def _passphrase_field(key: str, label: str, hint: str = "") -> Field:
    return required(key, label, "Type a passphrase.", typing=Typing.SECRET, hint=hint)

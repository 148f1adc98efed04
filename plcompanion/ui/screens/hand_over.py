"""The hand-over: one side takes the laptop and gives its passphrase."""

from functools import partial

from plcompanion.engine.basics.errors import PlainError
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.questions.forms import Form, Values
from plcompanion.store.disk.errors import Damaged
from plcompanion.store.file.session import NewLock, Session
from plcompanion.store.keys.sealing import SideKey
from plcompanion.tabletop.passphrases.taking_back import TakeBackScope
from plcompanion.ui.kit.rows import Action
from plcompanion.ui.screens.companion import Companion
from plcompanion.ui.screens.passphrase import PassphraseScreen, new_passphrase_form, passphrase_field
from plcompanion.ui.screens.private import OldRecordScreen, PrivateScreen

_ONLY_READ = "read"
_TAKING_BACK = {
    TakeBackScope.NOT_IN_ITS_NAME: "Take my record back, and undo what was done in my name",
    TakeBackScope.NOTHING: "Take my record back, and undo all play since",
    TakeBackScope.ALL: "Take my record back, and let the rest stand",
}


def hand_over(
    companion: Companion,
    session: Session,
    side: Side,
    private: type[PrivateScreen],
    *,
    lost: bool = False,
    earlier: bool = False,
) -> None:
    """`earlier` asks for a passphrase even if the record in force has none."""
    if not earlier and (session.clear_key(side) or session.game.agreement.open_play):
        if _unlock_only_reveals(session, side, partial(session.unlock_with, side, None)):
            session.lock(side)
        else:
            companion.open_screen(private(companion, session, session.game.seats[side]))
    else:
        screen = HandOverScreen(companion, session, side, private)
        if lost or not session.has_lock(side):
            screen.ask_new_passphrase(lost=lost)
        else:
            screen.ask_passphrase()
        companion.open_screen(screen)


def _unlock_only_reveals(session: Session, side: Side, unlock: Action) -> bool:
    """Unlocks, and says whether that revealed something that both players then want to see."""
    was_awaited = side in session.game.sides_awaited()
    unlock()
    return was_awaited and session.game.has_revealed(side)


class HandOverScreen(PassphraseScreen):
    def __init__(self, companion: Companion, session: Session, side: Side, private: type[PrivateScreen]) -> None:
        super().__init__(companion, session, side)
        self._private = private

    @property
    def _away(self) -> str:
        return f"The {self._session.game.public_view.name(self._side.enemy)} player should look away now."

    def ask_passphrase(self) -> None:
        game, text = self._session.game, self._away
        if game.public.over:
            text = f"The {game.noun} is over, so unlocking opens your records to both players."
        elif warning := game.unlock_warning(self._side):
            text = f"{warning} The {game.public_view.name(self._side.enemy)} player should look away while you type."
            text += "\nIf this player is not here, press Esc and then s to send him a copy."
        field = passphrase_field("passphrase", "Passphrase", hint="Your recovery code works here too.")
        self.turn_to(self._title, Form("unlock", text, (field,), "Unlock"), self._find_key)

    def ask_new_passphrase(self, *, lost: bool = False) -> None:
        loss = (
            f"This begins a new record, {self._private.new_record}. The public log will say so. The old "
            "passphrase or code, if it turns up, can take the old record back."
        )
        first = f"Choose a passphrase for the whole {self._session.game.noun}."
        text = f"{self._away}\n{loss if lost else first}"
        self.turn_to(self._title, new_passphrase_form(text), self._make_lock)

    def _find_key(self, values: Values) -> None:
        def work() -> Action:
            key = self._session.find_key(self._side, values["passphrase"])
            return partial(self._unlock, key)

        self.wait_for("Unlocking…", work)

    def _unlock(self, key: SideKey) -> None:
        try:
            if key.retired:
                self._offer_to_take_back(key)
            elif _unlock_only_reveals(self._session, key.side, partial(self._session.unlock, key)):
                self.companion.hide()
            else:
                self._go_private()
        except Damaged as error:
            self.pages[-1].refuse(Damaged(f"{error} Press r at Home to restore the last good copy."))
        except PlainError as error:
            self.pages[-1].refuse(error)  # This also empties the field, which would open for whoever came next.

    def _offer_to_take_back(self, key: SideKey) -> None:
        view, displacement = self._session.game.public_view, self._session.displacement(key)
        options = [Option(scope.key, _TAKING_BACK[scope]) for scope in displacement.choices]
        since = (fact.words(view.card) for entry in displacement.since for fact in entry.facts)
        done = [f"• {words}" for words in since if words]
        lines = ["Another passphrase has been set for your side, with a record of its own."]
        if done:
            lines += ["Whatever is undone is kept as a save of its own. Since then:", *done]

        def choose(choice: str) -> None:
            if choice == _ONLY_READ:
                old = self._session.read(key)
                self.companion.replace_screen(OldRecordScreen(self.companion, old, self._private.record_panel(old)))
            else:
                self._session.take_back(key, TakeBackScope.from_key(choice))
                self._go_private()

        options.append(Option(_ONLY_READ, "Only read my old record"))
        self.pages.clear()
        self.turn_to(self._title, Choice("take back", "\n".join(lines), tuple(options), None), choose)

    def _make_lock(self, values: Values) -> None:
        self.offer_lock(partial(self._session.make_lock, self._side, values["passphrase"]), self._enrol)

    def _enrol(self, new: NewLock) -> None:
        self._session.enrol(new)
        self._go_private()

    def _go_private(self) -> None:
        self.companion.replace_screen(
            self._private(self.companion, self._session, self._session.game.seats[self._side])
        )

"""The hand-over: one side takes the laptop and gives its passphrase."""

from functools import partial

from plcompanion.engine.errors import PlainError
from plcompanion.engine.questions.base import Notice
from plcompanion.engine.questions.forms import Form, Values
from plcompanion.engine.sides import Side
from plcompanion.store.errors import Damaged
from plcompanion.store.sealing import SideKey
from plcompanion.store.session import NewLock, Session
from plcompanion.ui.kit.rows import Action
from plcompanion.ui.screens.companion import Companion
from plcompanion.ui.screens.passphrase import PassphraseScreen, new_passphrase_form, passphrase_field
from plcompanion.ui.screens.private import OldRecordScreen, PrivateScreen


def hand_over(companion: Companion, session: Session, side: Side, *, lost: bool = False) -> None:
    if session.clear_key(side) or session.campaign.agreement.open_play:
        session.unlock_with(side, None)
        companion.open_screen(PrivateScreen(companion, session))
    else:
        screen = HandOverScreen(companion, session, side)
        if lost or not session.has_lock(side):
            screen.ask_new_passphrase(lost=lost)
        else:
            screen.ask_passphrase()
        companion.open_screen(screen)


class HandOverScreen(PassphraseScreen):
    @property
    def _away(self) -> str:
        return f"The {self._session.campaign.public_view.name(self._side.enemy)} player should look away now."

    def ask_passphrase(self) -> None:
        over = self._session.campaign.public.over
        text = "The campaign is over, so unlocking opens your records to both players." if over else self._away
        field = passphrase_field("passphrase", "Passphrase", hint="Your recovery code works here too.")
        self.turn_to(self._title, Form("unlock", text, (field,), "Unlock"), self._find_key)

    def ask_new_passphrase(self, *, lost: bool = False) -> None:
        loss = (
            "This begins a new record, into which you type your CP, FP and RGs. The public log will say so. The old "
            "record can still be read if its passphrase turns up."
        )
        text = f"{self._away}\n{loss if lost else 'Choose a passphrase for the whole campaign.'}"
        self.turn_to(self._title, new_passphrase_form(text), self._make_lock)

    def _find_key(self, values: Values) -> None:
        def work() -> Action:
            key = self._session.find_key(self._side, values["passphrase"])
            return partial(self._unlock, key)

        self.wait_for("Unlocking…", work)

    def _unlock(self, key: SideKey) -> None:
        try:
            if key.retired:
                self.companion.replace_screen(OldRecordScreen(self.companion, self._session.read(key)))
            else:
                self._session.unlock(key)
                self._go_private()
        except Damaged as error:
            self.pages[-1].refuse(Damaged(f"{error} Press r at Home to restore the last good copy."))
        except PlainError as error:
            self.pages[-1].refuse(error)  # This also empties the field, which would open for whoever came next.

    def _make_lock(self, values: Values) -> None:
        def work() -> Action:
            new = self._session.make_lock(self._side, values["passphrase"])
            return partial(self._show_code, new)

        self.wait_for("Sealing…", work)

    def _show_code(self, new: NewLock) -> None:
        text = (
            "Write this down where your opponent will not see it. It opens your records if you forget the passphrase, "
            "and it is shown only now."
        )

        def enrol(_: None) -> None:
            self._session.enrol(new)
            self._go_private()

        self.turn_to(self._title, Notice("code", text, "Written down", (("", ""), ("Recovery code", new.code))), enrol)

    def _go_private(self) -> None:
        self.companion.replace_screen(PrivateScreen(self.companion, self._session))

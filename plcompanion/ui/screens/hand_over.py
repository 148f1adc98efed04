"""The hand-over: one side takes the laptop and gives its passphrase. It is a whole screen, so nothing shows through."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from plcompanion.engine.errors import PlainError
from plcompanion.engine.questions.base import Notice
from plcompanion.engine.questions.forms import BadField, Field, Form, Typing, Values, required
from plcompanion.engine.sides import Side
from plcompanion.platoon_leader.view import View
from plcompanion.store.errors import Damaged
from plcompanion.store.sealing import SideKey
from plcompanion.store.session import NewLock, Session
from plcompanion.ui.kit.panel import Key
from plcompanion.ui.kit.rows import Action
from plcompanion.ui.screens.private import OldRecordScreen, PrivateScreen
from plcompanion.ui.screens.wizard import Wizard

if TYPE_CHECKING:
    from plcompanion.ui.app import CompanionApp


def side_title(view: View, side: Side) -> str:
    player = view.agreement.players.get(side)
    return f"{view.name(side)} side" + (f" ({player})" if player else "")


def hand_over(companion: CompanionApp, session: Session, side: Side, *, lost: bool = False) -> None:
    if session.clear_key(side) or session.campaign.agreement.open_play:
        session.unlock_with(side, None)
        companion.push_screen(PrivateScreen(companion, session))
    else:
        screen = HandOverScreen(companion, session, side)
        if lost or not session.has_lock(side):
            screen.ask_new_passphrase(lost=lost)
        else:
            screen.ask_passphrase()
        companion.push_screen(screen)


class HandOverScreen(Wizard):
    secret = True
    help_text = (
        "Your passphrase seals your CP, purchases and hidden records inside the save, so that your opponent can keep "
        "the file between evenings. Your recovery code opens them too.\n"
        "If you have lost both, the table's menu lets you begin a new record."
    )

    def __init__(self, companion: CompanionApp, session: Session, side: Side) -> None:
        super().__init__(companion, side)
        self._session, self._side = session, side
        self._changing = False
        view = session.campaign.public_view
        self._title = f"{side_title(view, side)}: private"
        self._away = f"The {view.name(side.enemy)} player should look away now."

    def screen_keys(self) -> list[Key]:
        if self.pages[-1].busy:
            # Nothing may open over a screen that is about to go, and Esc could not call off a change half made.
            return [] if self._changing else [Key("escape", self.companion.hide, "back")]
        return [Key("escape", self.companion.hide, "back"), *super().screen_keys()]

    def ask_passphrase(self) -> None:
        over = self._session.campaign.public.over
        text = "The campaign is over, so unlocking opens your records to both players." if over else self._away
        field = _secret("passphrase", "Passphrase", hint="Your recovery code works here too.")
        self.turn_to(self._title, Form("unlock", text, (field,), "Unlock"), self._find_key)

    def ask_new_passphrase(self, *, lost: bool = False) -> None:
        loss = (
            "This begins a new record, into which you type your CP, FP and RGs. The public log will say so. The old "
            "record can still be read if its passphrase turns up."
        )
        text = f"{self._away}\n{loss if lost else 'Choose a passphrase for the whole campaign.'}"
        self.turn_to(self._title, _new_passphrase(text), self._make_lock)

    def ask_change(self, beneath: PrivateScreen) -> None:
        def change(values: Values) -> None:
            def work() -> Action:
                self._session.change_passphrase(values["passphrase"])
                beneath.message = "Your passphrase is changed."
                return self.companion.close_screen

            self.wait_for("Sealing…", work)

        self._changing = True
        form = _new_passphrase("Choose a new passphrase. Your recovery code stays the same.")
        self.turn_to(self._title, form, change)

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


def _secret(key: str, label: str, hint: str = "") -> Field:
    return required(key, label, "Type a passphrase.", typing=Typing.SECRET, hint=hint)


def _new_passphrase(text: str) -> Form:
    def same(values: Values) -> str:
        if values["passphrase"] != values["again"]:
            raise BadField("again", "The two differ. Type this one again, or go up to change the first.")
        return ""

    hint = "A few words that your opponent would not guess."
    return Form("new", text, (_secret("passphrase", "Passphrase", hint), _secret("again", "Again")), "Go on", same)

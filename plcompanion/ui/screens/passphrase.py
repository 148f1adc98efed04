"""What the screens that ask for a passphrase share, and the one that changes it."""

from collections.abc import Callable
from functools import partial

from plcompanion.engine.basics.sides import Side
from plcompanion.engine.questions.base import Notice
from plcompanion.engine.questions.forms import BadField, Field, Form, Typing, Values, required
from plcompanion.store.file.session import NewLock, Session
from plcompanion.tabletop.state.view import AnyGameView
from plcompanion.ui.kit.panel import Key
from plcompanion.ui.screens.companion import Companion
from plcompanion.ui.screens.wizard import Wizard


def side_title(view: AnyGameView, side: Side) -> str:
    player = view.player(side)
    return f"{view.name(side)} side" + (f" ({player})" if player else "")


class PassphraseScreen(Wizard):
    """It is a whole screen, so nothing shows through."""

    secret = True
    help_text = (
        "Your passphrase seals your purchases and hidden records inside the save, so that your opponent can keep "
        "the file between evenings. Your recovery code opens them too.\n"
        "If you have lost both, the public menu lets you begin a new record. The old passphrase or code can always "
        "take your own record back."
    )

    def __init__(self, companion: Companion, session: Session, side: Side) -> None:
        super().__init__(companion, side)
        self._session, self._side = session, side
        self._title = f"{side_title(session.game.public_view, side)}: private"

    def screen_keys(self) -> list[Key]:
        back = Key("escape", self.companion.hide, "back")
        # Nothing may open over a screen that is about to go.
        return [back] if self.pages[-1].busy else [back, *super().screen_keys()]

    def offer_lock(self, make: Callable[[], NewLock], then: Callable[[NewLock], object]) -> None:
        """Nothing is saved until its recovery code has been shown."""
        text = (
            "Write this down where your opponent will not see it. It opens your records if you forget the passphrase, "
            "and it is shown only now."
        )

        def show_code(new: NewLock) -> None:
            notice = Notice("code", text, "Written down", (("", ""), ("Recovery code", new.code)))
            self.pages.clear()  # With the passphrase that was typed there.
            self.turn_to(self._title, notice, lambda _: then(new))

        self.wait_for("Sealing…", lambda: partial(show_code, make()))


class ChangePassphraseScreen(PassphraseScreen):
    def __init__(self, companion: Companion, session: Session, side: Side, changed: Callable[[], object]) -> None:
        super().__init__(companion, session, side)
        self._changed = changed
        form = new_passphrase_form("Choose a new passphrase. You get a new recovery code too, and the log says so.")
        self.turn_to(self._title, form, self._make_lock)

    def _make_lock(self, values: Values) -> None:
        self.offer_lock(partial(self._session.renew_lock, self._side, values["passphrase"]), self._change)

    def _change(self, new: NewLock) -> None:
        self._session.change_passphrase(new)
        self._changed()
        self.companion.close_screen()


def passphrase_field(key: str, label: str, hint: str = "") -> Field:
    return required(key, label, "Type a passphrase.", typing=Typing.SECRET, hint=hint)


def new_passphrase_form(text: str) -> Form:
    def same(values: Values) -> str:
        if values["passphrase"] != values["again"]:
            raise BadField("again", "The two differ. Type this one again, or go up to change the first.")
        return ""

    first = passphrase_field("passphrase", "Passphrase", "A few words that your opponent would not guess.")
    return Form("new", text, (first, passphrase_field("again", "Again")), "Go on", same)

"""The screen on which a side is asked for its passphrase."""

from plcompanion.ui.kit.panel import Key
from plcompanion.ui.screens.wizard import Wizard


class PassphraseScreen(Wizard):
    """It is a whole screen, so nothing shows through."""

    secret = True
    help_text = (
        "Your passphrase seals your purchases and hidden records inside the save, so that your opponent can keep "
        "the file between evenings. Your recovery code opens them too.\n"
        "If you have lost both, the public menu lets you begin a new record. The old passphrase or code can always "
        "take your own record back."
    )

    def screen_keys(self) -> list[Key]:
        back = Key("escape", self.companion.hide, "back")
        # Nothing may open over a screen that is about to go.
        return [back] if self.pages[-1].busy else [back, *super().screen_keys()]

"""Keeps a passphrase that is typed one screen early from running as commands."""

from collections.abc import Collection

from plcompanion.ui.kit.instant import Instant

_SECONDS_IN_A_WORD = 1.0


class EarlyPassphrase:
    """Its first letter cannot be told from a command, so a screen that waits for one has no letter that changes
    anything.
    """

    def __init__(self) -> None:
        self._last: Instant | None = None
        """When a character was last typed, in a run that began on a screen which waits for a passphrase."""
        self._is_stray = False

    def swallows(
        self, key: str, character: str | None, *, is_awaited: bool, is_a_key: bool, harmless: Collection[str]
    ) -> bool:
        goes_on = self._last is not None and self._last.seconds_ago() < _SECONDS_IN_A_WORD
        was_stray = self._is_stray and goes_on
        if not (character and character.isprintable()) or not (goes_on or is_awaited):
            self._last, self._is_stray = None, False
            return was_stray and key == "enter"
        self._is_stray = was_stray or (character.isalpha() and character not in harmless if goes_on else not is_a_key)
        self._last = Instant.now() if self._is_stray or character.isalpha() else None
        return self._is_stray

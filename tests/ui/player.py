"""Plays the real screens by key presses, and reads what they show."""

import asyncio
import time
from contextlib import asynccontextmanager

from textual import events
from textual.keys import _character_to_key, key_to_character

from plcompanion.ui.app import CompanionApp
from plcompanion.ui.screens.passphrase import PassphraseScreen

SMALL, ROOMY = (80, 24), (120, 36)


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self.presses = 0

    async def press(self, keys):
        """Key names, parted by spaces."""
        for key in keys.split():
            await self._send(_character_to_key(key) if len(key) == 1 else key, key_to_character(key))

    async def type(self, text):
        for character in text:
            await self._send("space" if character == " " else _character_to_key(character), character)

    async def enter(self, *texts):
        """Type each text and press Enter after it."""
        for text in texts:
            await self.type(text)
            await self.press("enter")

    async def pick(self, words):
        """Move down a list to the row with these words, from its top, and press Enter."""
        await self.move_to(words)
        await self.press("enter")

    async def move_to(self, words):
        for keys in ["", "home", *["down"] * 150]:
            await self.press(keys)
            if any(words in line.partition("› ")[2] for line in self.lines):
                return
        raise AssertionError(f"No row has {words!r}:\n{self.text}")

    async def write(self, line):
        """Add a line to the unlocked side's own stacks."""
        await self.press("w ctrl+end")
        await self.type(line)
        await self.press("ctrl+s")

    async def give_passphrase(self, passphrase):
        """At a hand-over, first or later. Its keys are not counted, apart from each Enter."""
        first = "Again" in self.text
        await self.enter(*[passphrase] * (1 + first))
        self.presses -= len(passphrase) * (1 + first)
        await self.until(lambda: "Sealing…" not in self.text and "Unlocking…" not in self.text)
        if first:
            await self.press("enter")
        await self.settle()
        assert not isinstance(self.app.screen, PassphraseScreen), self.text

    async def until(self, condition):
        deadline = time.monotonic() + 10
        while not condition():
            assert time.monotonic() < deadline, self.text
            await self.pilot.pause(0.005)

    async def settle(self):
        """Wait until the screen that is up has been laid out."""
        await self.pilot.pause(0)
        await self.until(lambda: not self.app.is_working)
        await self.until(lambda: self.app.screen.footer.lines and self.app.screen._painted)
        while self.app.screen._layout_required or any(w._layout_required for w in self.app.screen.query("*")):
            await self.pilot.pause(0.002)
        await self.pilot.pause(0)

    async def _send(self, key, character):
        self.presses += 1
        self.app.post_message(events.Key(key, character))
        await self.pilot.pause(0)
        if self.app.is_running and not self.app._exit:
            await self.settle()

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    def sees(self, *phrases):
        """Each phrase is in one pane, however it is spaced or wrapped."""
        panes = [" ".join(" ".join(sheet.lines).split()) for sheet in self.app.screen.sheets]
        panes.append(" ".join(self.text.split()))
        for phrase in phrases:
            assert any(phrase in pane for pane in panes), f"{phrase!r} is not on screen:\n{self.text}"


@asynccontextmanager
async def playing(folder, save=None, size=SMALL):
    async with CompanionApp(folder, save).run_test(size=size) as pilot:
        player = Player(pilot)
        await player.settle()
        yield player


def play(script, folder, save=None, size=SMALL):
    """Run `await script(player)` in a new app, and return what it returns."""

    async def run():
        async with playing(folder, save, size) as player:
            return await script(player)

    return asyncio.run(run())

"""What a player does at the table, in keys: sitting down, rolling, buying, passing a step."""

from functools import partial
from random import Random
from unittest.mock import patch

from textual import events

from tests.ui.player import Player, play

PASSPHRASES = {
    "Allied": "kiwi",
    "American": "kiwi",
    "German": "adler",
    "Japanese": "tora",
    "Australian": "rat",
    "Finnish": "sisu",
    "Russian": "ura",
}


class Gamer(Player):
    """Decides what to press from what the screen shows, and from nothing else."""

    @property
    def pane(self):
        """The open prompt, page or dialog."""
        return [sheet for sheet in self.app.screen.sheets if sheet.has_class("pane")][-1]

    @property
    def title(self):
        return self.pane.border_title or ""

    @property
    def footer(self):
        return self.lines[-1]

    def at(self, step):
        return f"{self.title} ".startswith(f"{step} ")

    def lacks(self, *phrases):
        for phrase in phrases:
            assert phrase not in " ".join(self.text.split()), f"{phrase!r} is on screen:\n{self.text}"

    def row(self, words):
        """The first line with these words, singly spaced."""
        lines = [" ".join(line.split()) for sheet in (self.pane, *self.app.screen.sheets) for line in sheet.lines]
        found = [line.removeprefix("› ") for line in lines if words in line]
        assert found, f"No row has {words!r}:\n{self.text}"
        return found[0]

    async def type(self, text):
        """Typed ahead, with no wait for the screen between characters."""
        for character in text[:-1]:
            self.presses += 1
            self.app.post_message(events.Key(character, character))
        await super().type(text[-1:])

    async def click(self, words, times=1, under=""):
        """The last place with these words, or the first that is `under` some others."""
        for _ in range(times):
            rows = [y for y, line in enumerate(self.lines) if words in line]
            assert rows, f"{words!r} is not on screen:\n{self.text}"
            top = next(y for y, line in enumerate(self.lines) if under in line)
            y = min(y for y in rows if y > top) if under else rows[-1]
            await self.pilot.click(offset=(self.lines[y].rindex(words), y))
            await self.settle()

    async def fill(self, fields):
        """Type into a form's fields by label. The form is not sent."""
        for label, text in fields.items():
            await self.reach(label)
            await self.type(text)

    async def reach(self, words):
        """Move the cursor to a row, by the shortest way if it is in view."""
        lines = self.pane.lines
        here = next((y for y, line in enumerate(lines) if line.startswith("› ")), 0)
        there = next((y for y, line in enumerate(lines) if line[2:].lstrip("[ x]").startswith(words)), None)
        for key in ["down" if there is None or there > here else "up"] * 40 + ["up"] * 40:
            if any(line.startswith("› ") and words in line for line in self.pane.lines):
                return
            await self.press(key)
        raise AssertionError(f"No row has {words!r}:\n{self.text}")

    async def pick(self, words):
        await self.reach(words)
        await self.press("enter")

    async def select(self, label, value):
        await self.reach(label)
        for _ in range(25):
            if f"‹ {value}" in self.row(f"› {label}"):
                return
            await self.press("right")
        raise AssertionError(f"{label} offers no {value!r}:\n{self.text}")

    async def tick(self, *rows):
        for words in rows:
            await self.reach(words)
            await self.press("space")

    async def send(self):
        """Leave the rest of a form as it is."""
        await self.press("ctrl+s")

    async def new_campaign(self, card="Cemetery Hill", terms=None):
        await self.press("n")
        await self.pick(card)
        for label, value in (terms or {}).items():
            await self.select(label, value)
        await self.press("ctrl+s enter")

    async def pass_step(self):
        """The dullest answer: the app's dice, nothing bought, and whatever is filled in."""
        if "space roll" in self.footer:
            await self.press("space enter")
        elif "f finish" in self.footer:
            await self.press("f")
        elif self.at("Battle"):
            await self.pick("Play is over")
        elif "Passphrase" in self.text:
            await self.give_passphrase(PASSPHRASES[self.title.split()[0]])
        elif "^S " in self.footer or "ctrl+s " in self.footer.lower():
            await self.send()
        else:
            await self.press("enter")
            if "Choose with ↑ or ↓" in self.text:
                await self.press("down down enter" if "Type in " in self.text else "down enter")

    async def to(self, step):
        for _ in range(200):
            if self.at(step):
                return
            assert not self.at("Debrief"), f"{step} never came."
            await self.pass_step()
        raise AssertionError(f"{step} never came:\n{self.text}")

    async def sit(self, side):
        """From the table's list of the two sides."""
        await self.pick(f"{side} side")
        if "Passphrase" in self.text:
            await self.give_passphrase(PASSPHRASES[side])

    async def unlock(self, side):
        await self.press("k")
        await self.sit(side)

    async def lock_in(self):
        await self.to("3.14")
        await self.press("enter")

    async def announce(self):
        """The side that locked in first gives its passphrase once more."""
        while "Attack" not in self.text or not self.at("3.17"):
            await self.pass_step()

    async def casualties(self, allied, axis, *topics):
        """2.2 as totals, then only the steps that are ticked."""
        await self.to("2.2")
        await self.enter(str(allied), str(axis))
        await self.only(*topics)

    async def only(self, *topics):
        if "[x] Walk us" in self.text:
            await self.press("space")
        await self.tick(*topics)
        await self.press("enter")

    async def look(self, tab, *shown):
        """Glance at another tab, and come back to the checklist."""
        await self.press(tab)
        self.sees(*shown)
        await self.press("c")

    async def roll(self, step, dice, *shown):
        """Type the faces, see what they come to, and accept."""
        await self.to(step)
        await self.type(dice.replace(" ", ""))
        self.sees(*shown)
        await self.press("enter")

    async def buy(self, *orders):
        """An order is an RG's id, with a > for each step right along its set-ups."""
        for order in orders:
            await self.type(order.rstrip(">").lower())
            await self.press("right " * order.count(">") + "enter")
            self.lacks("✗")


def game(script, folder, face=None):
    """Play `script` from Home. The app's dice are seeded, or all show one face."""
    die = partial(Random(1).randint, 1, 6) if face is None else lambda: face
    with patch("plcompanion.engine.seat.derived_die", lambda *_: die):
        return play(lambda player: script(Gamer(player.pilot)), folder)


def played(script):
    """Makes a test of `script(player, folder)`."""

    def test(tmp_path, monkeypatch):
        monkeypatch.chdir(tmp_path)
        game(lambda player: script(player, tmp_path), tmp_path / "saves")

    return test

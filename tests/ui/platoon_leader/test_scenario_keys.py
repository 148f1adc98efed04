"""The keys of one whole Frozen Hell scenario, from set-up to the next set-up, and of the next take-down.

The sides have 37 stacks, and the Finns 28 hidden records. Passphrases' characters are not counted, and every die
shows 3.
"""

import re
from collections import Counter as Tally
from contextlib import contextmanager

from tests.ui.moves import PASSPHRASES, game

FINNISH_SET_UP = """
    32r1 = c3 k5 t1   u2 = v3 w4 ee4   10j6 = k6 l6 m7   32aa4 bb4 cc4   10f3 = g3 h2 i3
    32r1 aa4 bb4 cc4 t1   c3 k5 ee4 10j6 k6 l6   p5 n4"""
RUSSIAN_SET_UP = """
    10gg5 = ff5 =   ee5 = dd4 =   cc4 = bb4 =   z6 = y5 =   w5 = v5 =   t5 s5   r5 q4 =   7r9 = s9 =   t9 = u9 =
    10gg5 ee5 z6 w5"""
LOSSES = (
    *("2 447 in 10ff5", "2 426 in 10v5 reduced", "1 648 in 10g3 reduced", "2 447 in 10dd4"),
    *("1 538 in 10k6 reduced", "2 447 in 10y5 reduced", "2 237 in 10q4", "1 648 in 10h2 replaced"),
)
REVEALED = "acegik"
"""The letters of six records."""
CAME_OUT = "cdeg"


async def hexes(player, text):
    """A hex for each line in turn. A dash leaves one as it is."""
    await player.enter(*("" if name == "-" else name for name in text.split()))
    await player.press("ctrl+s")
    player.lacks("✗", "Line ")


async def move_all(player, by):
    """Each stack in the open but one in ten goes that many hexes along its hexrow. The hexrow is typed again."""
    lines = player.app.screen.question_panel.drafts[0].text.partition("#")[0].splitlines()
    names = [line.partition(":")[0].lstrip("0123456789") for line in lines]
    moved = [f"{name.rstrip('0123456789')}{int(name.lstrip('ABCDEFGHIJKLMNOPQRSTUVWXYZ')) + by}" for name in names]
    await hexes(player, " ".join("-" if at % 10 == 9 else name.lower() for at, name in enumerate(moved)))
    return len(lines)


async def take_the_laptop(player, side):
    await player.pick(f"{side} side")
    await player.give_passphrase(PASSPHRASES[side])


async def buy_the_forces(player):
    await player.new_campaign("Frozen Hell")
    await player.to("Sittings")
    await player.sit("Finnish")
    await player.buy("M1", "I2>")
    await player.to("3.13")
    await player.reach("A-P mine")
    await player.enter("12")
    await player.lock_in()
    await player.sit("Russian")
    await player.buy("I1>", "I1>")
    await player.lock_in()
    await player.to("3.18")


async def take_down(player, by, came_out=""):
    await player.to("2.2")
    await player.send()
    if "Victory depends on this count" in player.text:
        await player.type("9")
        await player.send()
    moved = 0
    for side in ("Finnish", "Russian"):
        await take_the_laptop(player, side)
        await player.press(" ".join(came_out if side == "Finnish" else ""))
        await player.press("enter" if "Nothing of yours is hidden" in player.text else "ctrl+s")
        moved += await move_all(player, by)
    await player.send()
    assert player.at("On the table"), player.text
    return moved


async def through_the_reph(player):
    """The first MMC are promoted, and the Finns buy only their Attack Option."""
    for _ in range(100):
        if player.at("3.18"):
            return
        if wanted := re.search(r"Tick (\d) \w+ MMC", player.text):
            await player.press(" down ".join(["space"] * int(wanted[1])) + " enter")
        elif player.at("3.8") and "FINNISH" in player.text and "M3" not in player.row("Basket"):
            await player.buy("M3")
        else:
            await player.pass_step()
        player.lacks("✗")
    raise AssertionError(player.text)


async def play_a_scenario(player):
    keys = Tally()

    @contextmanager
    def counting(job):
        before = player.presses
        yield
        keys[job] += player.presses - before

    await buy_the_forces(player)
    for job, side, text in (("hidden", "Finnish", FINNISH_SET_UP), ("open", "Russian", RUSSIAN_SET_UP)):
        with counting(job):
            await take_the_laptop(player, side)
            await hexes(player, text)
            records = len(player.app.session.game.seats[player.app.screen.side].view.secrets.hidden)
            await player.pick("Seal it")
        assert records == {"Finnish": 28, "Russian": 4}[side]
    with counting("RePh"):
        await player.to("Battle")
    with counting("reveal"):
        await player.press("h 1")
        await player.give_passphrase(PASSPHRASES["Finnish"])
        await player.press(" ".join(REVEALED) + " ctrl+s")
    player.sees("sealed before scenario 1")
    with counting("losses"):
        for loss in LOSSES:
            await player.press(loss[0])
            await player.enter(loss[2:])
    player.sees("Russian ELR 3, SAN 2 7 CVP lost")
    with counting("take-down"):
        await take_down(player, 1, CAME_OUT)
    with counting("RePh"):
        await player.only()
        await through_the_reph(player)

    for side in ("Finnish", "Russian"):
        await take_the_laptop(player, side)
        await player.press("ctrl+s enter")
    await player.to("Battle")
    with counting("next take-down"):
        moved = await take_down(player, -1)
    return keys, moved


def test_a_scenario_takes_fewer_keys_than_pencil(tmp_path, record_property):
    keys, moved = game(play_a_scenario, tmp_path, face=3)
    record_property("keys", dict(keys))
    assert moved > 20
    assert keys["hidden"] <= 200
    assert keys["reveal"] <= 5 + len(REVEALED)
    assert keys["losses"] <= sum(len(loss[2:]) + 2 for loss in LOSSES)
    assert keys["open"] + keys["take-down"] <= 550
    assert keys["next take-down"] <= 300

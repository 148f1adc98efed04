"""How many keys a practised pair press between 2.2 and the start of play. Passphrases' characters are not counted.

Every die shows 3, which brings each side promotions and new leaders, so no luck makes a quiet RePh longer.
"""

import re

from tests.ui import gestures
from tests.ui.moves import PASSPHRASES, game


async def count_keys(player, script, beforehand=None):
    """Each line of the script is the prompt that must be open, and the keys for it. "=" types; "@" is a passphrase."""
    await player.new_campaign()
    if beforehand:
        await beforehand(player)
    await player.to("2.2")
    before = player.presses
    for line in script.strip().splitlines():
        step, _, keys = line.strip().partition(": ")
        if step == "2.12" and not player.at(step):  # Only a reminder, which veterans can do without.
            continue
        assert player.at(step), f"{line}\n{player.text}"
        for key in keys.split():
            if key == "@":
                await player.give_passphrase(PASSPHRASES[step])
            else:
                await (player.type(key[1:].replace("_", " ")) if key[0] == "=" else player.press(key))
        player.lacks("✗")
    assert player.at("Battle"), player.text
    player.sees("Scenario 2: Dual Attack")
    return player.presses - before


PROMOTIONS = """
    Victory: down enter
    2.23: down enter g enter
    2.24: g
    3.2: ctrl+s"""
SITTINGS = """
    Sittings: enter
    Allied: @
    3.5: g
    3.6: g
    3.8: {} =m3 enter f
    {}
    3.14: enter
    Sittings: enter
    German: @
    Carry-overs: enter
    3.5: g
    3.6: g
    3.8: =i1 enter =i2 enter =i4 enter =m3 enter f
    3.12: g
    3.14: enter
    Allied: @
    3.17: enter g
    3.18: down enter
    3.20: g"""

QUIET = (
    """
    2.2: =17 enter =21 enter
    On the table: space enter"""
    + PROMOTIONS
    + SITTINGS.format("=i1 enter =i2 enter =i5 enter", "3.12: g\n3.13: f")
)
BUSY_SITTINGS = SITTINGS.format(
    "=i1 enter =i2 enter =o1 enter down down enter", "3.11: g\n3.12: g\n3.13: down down down down enter down 3 enter f"
)
BUSY = (
    """
    2.2: =17 enter =21 enter
    On the table: space down space down down down down down space down down down down space enter
    2.3: 1 enter 2 enter
    2.12: enter enter
    2.14: down down enter =Greek_4-5-7 enter enter g
    2.14: up up enter =4-6-8 enter right enter g
    2.14: up up enter =5-4-8,8-1 enter right enter g
    2.14: f
    2.201: enter =9-1 enter g"""
    + PROMOTIONS
    + BUSY_SITTINGS
)
FOUND = (
    """
    2.2: =17 enter =21 enter
    Position: ctrl+s
    On the table: space enter
    2.3: space down down space enter
    2.10: enter
    2.14: enter g enter
    2.14: enter g enter
    2.14: enter enter g enter
    2.14: f
    2.201: enter g"""
    + PROMOTIONS.replace("down enter g enter", "down enter g" + " space down space enter" * 2)
    + BUSY_SITTINGS.replace("Carry-overs: enter\n", "")
)
"""The same events as in BUSY, which the app finds on this position. Here the four promoted MMC are named too."""
POSITION = """
N.Z.
11F4: 2x 4-5-7, 8-1, MMG
11H3: 2x 4-5-7, LMG
11G3: 2-4-8
Greek
11I8: 2-4-8
11J8: 4-5-8
12O5: 3x 4-5-8, 9-2, HMG
12O4: 3x 4-3-7, 9-2, 2x MMG
12N4: 3x 4-3-7, 9-2, 3x LMG
12P4: 2x 4-3-7, 2-4-8
11E4: 2-4-8
German
11G4: 4-6-8
11H4: 5-4-8, 9-1
11I8: 5-4-8
11R7: 3x 5-4-8, wounded 9-1, LMG
11R8: 3x 5-4-8, 9-1, LMG
6K3: 3x 4-6-8, 9-1, LMG
6K4: 3x 4-6-8, LMG
6L3: 4-6-8
"""
"""Both sides' whole forces, so that neither is asked what became of the rest."""


async def type_the_position(player):
    await player.to("Battle")
    await player.press("m enter")
    await player.enter("12 / 11 / 6", "", "top", "bottom", "", "", "")
    await player.press("t")
    await player.enter("12O5, 11F4, 11H3", "11I8, 11R7, 6K3", "")
    await player.press("w f7")
    gestures.paste(player.app, POSITION)
    await player.press("ctrl+s b")


def test_a_quiet_reph_takes_at_most_65_keys_and_three_passphrases(tmp_path, record_property):
    keys = game(lambda player: count_keys(player, QUIET), tmp_path, face=3)
    record_property("keys", keys)
    assert keys <= 65
    assert QUIET.count("@") == 3


def test_a_busy_reph_takes_at_most_150_keys(tmp_path, record_property):
    keys = game(lambda player: count_keys(player, BUSY), tmp_path, face=3)
    record_property("keys", keys)
    assert keys <= 150


def test_with_the_position_it_takes_at_most_100_and_no_counter_is_typed(tmp_path, record_property):
    keys = game(lambda player: count_keys(player, FOUND, type_the_position), tmp_path, face=3)
    record_property("keys", keys)
    assert keys <= 100
    assert set(re.findall(r"=(\S+)", FOUND)) == {"17", "21", "i1", "i2", "i4", "m3", "o1"}

"""What the screens do with the room that they have."""

import re
from dataclasses import replace

import pytest

from plcompanion.ui.platoon_leader.tabs.aside import StepAside
from tests.ui import gestures
from tests.ui.moves import Gamer
from tests.ui.player import ROOMY, SMALL, play
from tests.ui.scenes import SCENES, perform, stage


def at_scene(name, script, folder, size, **changes):
    scene = replace(SCENES[name], **changes)

    async def reach(player):
        await perform(scene, player)
        return await script(Gamer(player.pilot))

    return play(reach, folder, stage(scene, folder), size)


def test_a_tall_terminal_has_the_help_the_standing_and_the_log_beneath_the_roll(tmp_path):
    async def script(player):
        player.sees("→ 13 CP", "New CP come from a DR", "German ELR 3 · SAN 3 · 24 CVP suffered", "Yours 0 CP")
        await player.press("enter")
        player.sees("Yours 13 CP", "A Final DR of 3 or less")
        await player.press("u")
        player.sees("Yours 0 CP", "Latest in the log", "▪ Undid")
        await player.press("escape")
        player.sees("The campaign", "The German sitting began.")
        player.lacks("Yours", "▪ Undid")
        gestures.resize(player.app, *SMALL)
        await player.until(lambda: "The campaign" not in player.text)

    at_scene("cp_roll", script, tmp_path, ROOMY)


@pytest.mark.parametrize(
    ("name", "keys"),
    [("cp_roll", "7"), ("casualties", "down 9 9 9 9 9 ctrl+s"), ("redeployment", "end"), ("ticks", "end")],
)
def test_the_question_and_its_errors_are_drawn_as_if_nothing_were_beneath_them(tmp_path, monkeypatch, name, keys):
    async def script(player):
        await player.press(keys)
        return player.pane.lines

    full = at_scene(name, script, tmp_path / "full", ROOMY)
    monkeypatch.setattr(StepAside, "rows", lambda *_: [])
    bare = at_scene(name, script, tmp_path / "bare", ROOMY)
    own = "\n".join(bare).rstrip()
    assert full != bare and len(full) == len(bare) and "\n".join(full).startswith(own)


def test_what_is_beneath_a_step_never_takes_more_rows_than_it_is_given(tmp_path):
    async def script(player):
        aside = player.pane.aside
        assert all(len(aside.rows(width, room)) <= room for width in (30, 80) for room in range(30))

    at_scene("cp_roll", script, tmp_path, ROOMY)


def test_a_small_shop_shows_what_each_rg_contains_and_the_rest_is_a_key_away(tmp_path):
    async def script(player):
        player.sees("4x 4-6-8, LMG", "HMG, MMG, 50mm MTR, 3x 2-3-8", "Basket: empty", "expect about 25 CP next time")
        await player.click("HMG, MMG, 50mm MTR")
        player.sees("I4 Glider Weapons Platoon, enters: 5 CP")
        await player.enter("i2", "m3")
        player.sees("Basket, 6 CP: I2, M3", "7 CP left · if kept, expect about 18 CP next time")
        await player.press("space")
        player.sees("(4 new)", "11 from an average roll (7 to 16)", "18 in all, as an estimate")

    at_scene("shop", script, tmp_path, SMALL, keys="@axis")


def test_a_roomy_shop_shows_the_basket_the_force_and_the_next_cp_as_they_change(tmp_path):
    async def script(player):
        await player.enter("i2")
        assert re.search(r"I2 Para Infantry Platoon +5 +21 squads \(4 new\) .* 8 left now", player.text), player.text
        player.sees("CP to expect for scenario 3", "20 in all, as an estimate")
        await player.press("-")
        player.sees("Nothing yet.", "17 squads", "25 in all, as an estimate")

    at_scene("shop", script, tmp_path, ROOMY, keys="@axis")


def hexrow_in_view(player, letter):
    hexes = player.app.screen.tab.pane.hexes
    text = "\n".join(player.lines[hexes.region.y : hexes.region.bottom])
    return " ".join(re.findall(rf"\b{letter}(\d+)\b", text))


WHOLE = "1 2 3 4 5 6 7 8 9 10"


@pytest.mark.parametrize(("size", "keys"), [(ROOMY, ""), (SMALL, "z")], ids=["120x36", "80x24 folded"])
@pytest.mark.parametrize("scene", ["stacks", "terrain"])
def test_the_map_shows_all_ten_rows_of_the_cursors_board(tmp_path, scene, size, keys):
    async def script(player):
        await player.press(keys)
        for place in ("6I10", "12I5", "11I1"):
            await player.press("g")
            await player.enter(place)
            assert WHOLE in hexrow_in_view(player, "I"), player.text
        for _ in range(9):
            await player.press("down")
            assert WHOLE in hexrow_in_view(player, "I"), player.text

    at_scene(scene, script, tmp_path, size)


def test_a_folded_map_keeps_a_half_hex_in_view_and_unfolds_again(tmp_path):
    async def script(player):
        for place in ("12J0", "11J10", "6J10"):
            await player.press("g")
            await player.enter(place)
            assert re.search(r"\[ ?J\d+ ?\]", player.text), player.text
        player.lacks("No Man's Land")
        await player.click("details")
        player.sees("Allied: ", "No Man's Land", "board 6")
        await player.press("?")
        await player.press("pagedown")
        player.sees("% wreck")

    at_scene("whole_board", script, tmp_path, SMALL)

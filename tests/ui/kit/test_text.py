"""Players' text shows as they typed it, and what could command a terminal is refused."""

import pytest
from rich.cells import cell_len

from tests.ui import gestures
from tests.ui.player import ROOMY, play
from tests.ui.scenes import Scene, stage


async def paste(player, text):
    gestures.paste(player.app, text)
    await player.settle()


def test_names_and_notes_show_as_typed(tmp_path):
    text = "[HIP] [/] <b> =1+1 高地"

    async def shows(player, *steps):
        for keys in steps:
            await player.press(keys)
            assert text in player.text, f"After {keys}:\n{player.text}"
            assert {cell_len(line) for line in player.lines} == {ROOMY[0]}

    async def script(player):
        await player.press("n enter")
        await player.type(text)
        await player.press("down down")
        await paste(player, text)
        await shows(player, "", "ctrl+s enter", "k", "enter")  # The terms, the header, the list, the hand-over's title.
        await player.give_passphrase(text)
        await player.press("x enter left enter")
        await paste(player, text)
        await player.press("enter enter")
        for keys in ("l", "d down down"):
            await player.press(keys)
            assert text in "\n".join(player.lines[2:]), player.text
        await shows(player, "escape x end up enter", "r")  # Home, and a dialog's title.

    play(script, tmp_path, size=ROOMY)


@pytest.mark.parametrize("text", ["\x1b[2Jx", "a\x07", "\x9b2J", "a\u202eb", "x" * 41])
def test_control_characters_and_long_text_are_refused_and_nothing_typed_is_lost(tmp_path, text):
    async def script(player):
        await player.press("n enter C r e t e")
        await paste(player, text)
        player.sees("at most 40 characters" if len(text) > 40 else "cannot hold control characters")
        await player.press("enter enter")
        assert player.app.session.name == "Crete"

    play(script, tmp_path)


def test_a_paste_outside_a_field_is_not_run_as_keys_and_a_search_takes_one(tmp_path):
    async def script(player):
        await player.press("l")
        before = player.text
        await paste(player, "uk\r")
        assert player.text == before
        await player.press("/")
        await paste(player, "[/]")
        player.sees("/ [/]", "Nothing matches.")
        await paste(player, "\x1b[2J")
        player.sees("cannot hold control characters")

    play(script, tmp_path, stage(Scene((1, "sittings")), tmp_path))


def test_a_folders_name_cannot_command_the_terminal(tmp_path):
    async def script(player):
        assert "\x1b" not in player.text and "?[2J" in "".join(player.text.replace("│", "").split())

    play(script, tmp_path / "a\x1b[2J")


@pytest.mark.parametrize("path", ["~no-such-user/x", "x" * 400], ids=["unknown user", "too long"])
def test_an_impossible_export_path_is_refused(tmp_path, monkeypatch, path):
    monkeypatch.chdir(tmp_path)

    async def script(player):
        await player.press("x")
        await player.pick("Export")
        await player.press("enter")
        await paste(player, path)
        await player.press("enter")
        player.sees("✗ Nothing was")

    play(script, tmp_path, stage(Scene((1, "sittings")), tmp_path))

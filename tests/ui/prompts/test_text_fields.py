"""The keys and the mouse edit text alike, wherever it is typed."""

import sys

import pytest
from textual import events
from textual.widgets import Input, TextArea

from tests.laptop import at_keyboard
from tests.ui import gestures
from tests.ui.player import play
from tests.ui.scenes import Scene, perform, stage

CASUALTIES = Scene((1, "2.2"))
PLACES = {
    "list in a form": CASUALTIES,
    "name in a new campaign": Scene(keys="n enter"),
    "card's path": Scene(keys="n end enter"),
    "note in a private dialog": Scene((1, "3.18"), "@axis x down down down down enter down down"),
    "export's path": Scene((1, "3.18"), "x end up up up up up up enter enter"),
    "log's search": Scene((1, "3.18"), "l /"),
    "divider's search": Scene((1, "3.18"), "d /"),
}
PASSPHRASE = Scene((1, "3.18"), "k down enter")
everywhere = pytest.mark.parametrize("scene", [*PLACES.values(), PASSPHRASE], ids=[*PLACES, "passphrase"])
in_plain_text = pytest.mark.parametrize("scene", PLACES.values(), ids=PLACES)


@pytest.fixture
def at(tmp_path):
    def run(scene, script):
        async def arrive(player):
            await perform(scene, player)
            await script(player)

        play(arrive, tmp_path, stage(scene, tmp_path) if scene.stop else None)

    return run


def typed(player):
    """The text in the one editor that is in view, with a bar at its caret."""
    (editor,) = (each for each in player.app.screen.query(".editor") if each.display)
    assert isinstance(editor, Input if "Passphrase" in player.text else TextArea)
    text, caret = editor.contents(), editor.selected()[1]
    return f"{text[:caret]}|{text[caret:]}"


def find(player, words):
    return next((line.index(words), y) for y, line in enumerate(player.lines) if words in line)


async def click(player, x, y):
    gestures.click(player.app, x, y)
    await player.pilot.pause(0.02)
    await player.settle()


async def edits(player, *steps):
    for keys, expected in steps:
        await player.press(keys)
        assert typed(player) == expected, keys


@in_plain_text
def test_words_are_walked_deleted_and_brought_back(at, scene):
    async def script(player):
        await player.type("red hot fox")
        await edits(
            player,
            ("ctrl+a", "|red hot fox"),
            ("ctrl+right", "red| hot fox"),
            ("ctrl+e", "red hot fox|"),
            ("ctrl+left alt+left", "red |hot fox"),
            ("ctrl+w", "|hot fox"),
            ("ctrl+z", "red |hot fox"),
            ("ctrl+y", "|hot fox"),
            ("end shift+left shift+left i g", "hot fig|"),
            ("ctrl+u", "|"),
            ("ctrl+z", "hot fig|"),
        )
        player.sees("hot fig")

    at(scene, script)


def test_a_passphrase_is_one_word_and_undo_empties_it(at):
    async def script(player):
        await player.type("xi s")
        await edits(player, ("ctrl+a a", "a|xi s"), ("ctrl+e ctrl+w", "|"), ("a b ctrl+z", "|"))
        await edits(player, ("x i s ctrl+left a ctrl+right", "axis|"))
        assert "axis" not in player.text
        await player.give_passphrase("")

    at(PASSPHRASE, script)


@everywhere
def test_a_click_places_the_caret_and_the_terminals_cursor_follows(at, scene):
    async def script(player):
        await player.type("zebra")
        x, y = find(player, "•••••" if scene is PASSPHRASE else "zebra")
        assert player.app.cursor_position == (x + 5, y)
        await click(player, x + 2, y)
        await player.type("-")
        assert typed(player) == "ze-|bra" and player.app.cursor_position == (x + 3, y)

    at(scene, script)


@everywhere
def test_undo_and_tab_never_leave_the_form(at, scene):
    async def script(player):
        campaign = player.app.session and player.app.session.game
        screen, undoable = player.app.screen, campaign and at_keyboard(campaign).undo_label
        await player.type("9")
        tab = getattr(screen, "tab", None)
        await player.press("ctrl+z ctrl+z ctrl+z ctrl+z")
        assert "9|" not in typed(player)
        await player.press("tab")
        assert player.app.screen is screen and (campaign and at_keyboard(campaign).undo_label) == undoable
        assert getattr(screen, "tab", None) is tab

    at(scene, script)


@everywhere
def test_caps_lock_and_shift_type_nothing_and_the_keypad_types(at, scene):
    async def script(player):
        for key, character in (("1", "1"), ("caps_lock", "A"), ("left_shift", None), ("add", None), ("subtract", None)):
            player.app.post_message(events.Key(key, character))
        await player.settle()
        assert typed(player) == "1+-|"

    at(scene, script)


def test_tab_goes_round_a_form_and_each_field_keeps_its_own_undo(at):
    async def script(player):
        await edits(player, ("1 2 tab 7", "7|"), ("shift+tab ctrl+z ctrl+z", "0|"), ("tab ctrl+z", "|"))
        await player.press("ctrl+y tab ctrl+z")
        player.sees("› [ Done ]", "7 CVP")
        await edits(player, ("tab tab tab", "0|"))
        player.sees("› Allied CVP suffered")
        await player.press("ctrl+t")
        player.sees("[Divider]")

    at(CASUALTIES, script)


def test_what_is_filled_in_is_replaced_added_to_or_edited(at):
    async def script(player):
        await edits(player, ("backspace", "Cemetery Hil|"), ("escape enter left", "Cemetery Hil|l"))
        await edits(player, ("escape enter , 2", "Cemetery Hill,2|"), ("escape enter delete", "|"))
        await edits(player, ("escape enter a", "a|"))

    at(PLACES["name in a new campaign"], script)


def test_a_suggestion_is_undone_like_typing(at):
    async def script(player):
        await edits(player, ("9 - 1 right", "N.Z. 9-1|"), ("ctrl+z", "9-1|"), (",", "9-1,|"))

    at(CASUALTIES, script)


def test_a_long_list_wraps_and_a_click_reaches_any_line_of_it_from_another_field(at):
    text = "2x Greek 457, N.Z. 9-1, 3x Greek 437, N.Z. LMG, Greek 8-0, 2x N.Z. 457, Greek MMG, Greek 7-0"

    async def script(player):
        gestures.paste(player.app, text)
        await player.settle()
        player.sees(text)
        x, y = find(player, "Greek 7-0")
        assert player.app.cursor_position == (x + len("Greek 7-0"), y)
        await player.press("up")
        assert player.app.cursor_position.y == y - 1
        await edits(player, ("ctrl+a", f"|{text}"), ("tab", "0|"))
        player.sees(text)
        await click(player, *find(player, "MMG, Greek 7-0"))
        assert typed(player) == text.replace("MMG", "|MMG")

    at(CASUALTIES, script)


def test_a_list_too_long_for_its_field_scrolls_with_the_caret(at):
    async def script(player):
        gestures.paste(player.app, "N.Z. 9-2, " + "Greek 457, " * 60 + "N.Z. 7-0")
        await player.settle()
        for key, shown in (("end", "7-0"), ("home", "N.Z. 9-2, Greek 457")):
            await player.press(key)
            await player.until(lambda shown=shown: shown in player.lines[player.app.cursor_position.y])
            player.sees("CVP: ")

    at(CASUALTIES, script)


def test_keys_typed_ahead_land_in_their_own_fields_and_screens(at):
    async def script(player):
        for key in (*"15", "backspace", "2", "enter", *"98", "ctrl+w", "7", "enter", "r", "enter", "escape"):
            gestures.key(player.app, key)
        await player.settle()
        player.sees("CG Roster", "12 7")

    at(CASUALTIES, script)


def test_the_clipboard_serves_in_public(at):
    async def script(player):
        await edits(player, ("1 2 shift+left ctrl+c tab ctrl+v ctrl+v", "22|"), ("ctrl+x", "|"), ("ctrl+v", "22|"))
        await player.press("ctrl+c")
        assert player.app.return_code == 0

    at(CASUALTIES, script)


@pytest.mark.parametrize("scene", [PASSPHRASE, PLACES["note in a private dialog"]], ids=["passphrase", "dialog"])
def test_the_clipboard_is_closed_in_private(at, scene):
    async def script(player):
        await player.type("well")
        for key in ("ctrl+c", "ctrl+x", "ctrl+v"):
            await edits(player, (f"end shift+home {key}", "|well"))
            player.sees("The clipboard is closed")
        player.app.screen.caret.editor.action_copy()
        assert not player.app.clipboard

    at(scene, script)


@pytest.mark.skipif(sys.platform == "win32", reason="a name there cannot hold a control character")
def test_a_files_name_cannot_command_the_terminal_from_a_field(tmp_path):
    async def script(player):
        await perform(PLACES["export's path"], player)
        assert typed(player).startswith("a\x1b[2J") and "a?[2J" in player.text and "\x1b" not in player.text

    play(script, tmp_path, stage(Scene((1, "3.18")), tmp_path).rename(tmp_path / "a\x1b[2J.plsave"))


def test_a_field_follows_the_theme_and_the_terminals_size(at):
    def paper(player, x, y):
        return player.app.screen.get_style_at(x, y).bgcolor

    async def script(player):
        await player.type("467 sq")
        dark = paper(player, *find(player, "467 sq"))
        player.app.switch_theme()
        gestures.resize(player.app, 120, 36)
        await player.pilot.pause(0.1)
        x, y = find(player, "467 sq")
        assert player.app.cursor_position == (x + 6, y) and player.text.count("467 sq") == 1
        assert dark != paper(player, x, y) == paper(player, x - 4, y)

    at(CASUALTIES, script)

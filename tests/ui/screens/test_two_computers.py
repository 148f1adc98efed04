import asyncio
import shutil
import sys

import pytest

from plcompanion.games.platoon_leader.state.aftermath import Topic
from plcompanion.store.backups.saves_folder import list_saves
from plcompanion.store.sync.sending import SharedFolder, play_apart, share_folder
from plcompanion.ui import app as app_module
from tests.games.platoon_leader.players import ALLIED, AXIS
from tests.laptop import at_keyboard
from tests.store.sync.computers import AtHome, computers, second_sittings
from tests.ui import gestures
from tests.ui.moves import Gamer
from tests.ui.player import play


@pytest.fixture
def saves(tmp_path):
    """Each side's copy, at the sittings for scenario 2."""
    with computers(tmp_path, second_sittings) as (allied, axis):
        return allied.path, axis.path


def at(save, script, opened=True):
    return play(lambda player: script(Gamer(player.pilot)), save.parent, save if opened else None)


async def sit(player, name, passphrase):
    await player.pick(f"{name} side")
    await player.give_passphrase(passphrase)
    await player.lock_in()


async def send(player, path):
    await player.pick("Write a copy to send")
    await player.press("ctrl+u")
    await player.enter(str(path))
    player.sees("Attach this file")
    await player.press("enter")


async def drop(player, path):
    gestures.paste(player.app, f'"{path}"' if sys.platform == "win32" else str(path).replace(" ", "\\ ") + " ")
    await player.until(lambda: "Not now" in player.text)
    await player.settle()


def test_by_mail_each_screen_says_whose_move_it_is(saves, tmp_path):
    allied, axis = saves
    letters = [tmp_path / f"letter {number}.plsave" for number in range(3)]

    async def first(player):
        await sit(player, "Allied", "allied")
        player.lacks("to send")
        await player.press("s")
        await send(player, letters[0])
        player.sees("German to buy · sent", "When its copy comes", "› Merge a copy that has come")

    async def second(player):
        await drop(player, letters[0])
        player.sees("The Allied side locked in.")
        await player.press("enter")
        player.sees("German to buy")
        await sit(player, "German", "axis")
        player.sees("Allied to reveal · to send", "Now send the Allied player a copy", "› Write a copy to send")
        await send(player, letters[1])

    async def third(player):
        player.sees("German to buy · sent")
        await drop(player, letters[1])
        await player.press("enter")
        player.sees("Your move: both sides have locked in")
        await player.press("enter")
        await player.give_passphrase("allied")
        player.sees("Idle Scenario", "ELR", "your move · to send")

    at(allied, first)
    at(axis, second)
    at(allied, third, opened=False)


def test_a_copy_that_is_put_in_the_folder_is_told_apart_and_offered_for_merging(tmp_path):
    with computers(tmp_path, second_sittings) as (allied, axis):
        shutil.copy(axis.lock_in(AXIS).path, allied.path.with_name("Crete (1).plsave"))

    async def script(player):
        player.sees("entries", "Crete (1).plsave", "Crete.plsave")
        await player.press("enter")
        await player.until(lambda: "Crete (1).plsave brings" in player.text)
        await player.press("enter")
        player.sees("German side ✓ locked in")
        assert player.app.session.file.path == allied.path

    at(allied.path, script, opened=False)


def test_a_parting_shows_both_lines_and_keeps_the_other(tmp_path):
    with computers(tmp_path, lambda players: players.to("2.2")) as (allied, axis):
        allied.answer("2.2", {AXIS: "12"})
        axis.answer("2.2", {AXIS: "21"})

    async def script(player):
        await drop(player, axis.path)
        player.sees("have parted", "12 CVP", "21 CVP")
        await player.press("enter")
        player.sees("Choose with")
        await player.pick("Go on with the other copy")
        player.sees("on Home as Crete (set aside)")
        assert player.app.session.game.public.last.suffered[AXIS] == 21

    at(allied.path, script)


def test_a_shared_folder_gives_live_play_and_passes_over_half_a_file(saves, tmp_path, monkeypatch):
    monkeypatch.setattr(app_module, "FOLDER_CHECK", 0.02)
    (shared := tmp_path / "shared").mkdir()
    (empty := tmp_path / "new computer").mkdir()

    async def share(player):
        await player.press("s")
        await player.pick("folder that you both sync")
        await player.enter(str(shared), "")
        await player.until(lambda: list_saves(shared))
        await sit(player, "Allied", "allied")
        player.sees("will come by itself through the shared folder")

    async def join(player):
        await player.press("m")
        await player.enter(str(allied_file))
        await player.until(lambda: "German to buy" in player.text)
        await sit(player, "German", "axis")

    async def wait(player):
        [theirs] = (save.path for save in list_saves(shared) if save.path != allied_file)
        whole = theirs.read_bytes()
        theirs.write_bytes(whole[: len(whole) // 2])
        await asyncio.sleep(0.2)
        player.lacks("damaged")
        theirs.write_bytes(whole)
        await player.until(lambda: "Allied to reveal" in player.text)

    at(saves[0], share)
    [allied_file] = (save.path for save in list_saves(shared))
    written = allied_file.read_bytes()
    play(lambda player: join(Gamer(player.pilot)), empty)
    assert (allied_file.read_bytes(), len(list_saves(empty))) == (written, 1)
    at(saves[0], wait)


def test_what_is_being_typed_outlasts_a_merge(tmp_path, monkeypatch):
    monkeypatch.setattr(app_module, "FOLDER_CHECK", 0.02)
    (shared := tmp_path / "shared").mkdir()
    with computers(tmp_path, lambda players: players.to("2.2")) as (allied, axis):
        for each in (allied, axis):
            share_folder(each.session, shared)
        allied.session.close()

        async def script(player):
            await player.type("17")
            SharedFolder(axis.do("note", {"text": "Bring dice."}).session).send()
            await player.until(lambda: player.app.session.game.public.notes)
            await player.enter("", "21")
            assert player.app.session.game.public.last.suffered == {ALLIED: 17, AXIS: 21}

        at(allied.path, script)


def test_a_form_of_the_line_that_was_set_aside_is_never_answered_in_the_other(tmp_path):
    with computers(tmp_path, lambda players: players.to("2.2")) as (allied, axis):
        allied.answer("2.2", {ALLIED: "3"}).say((Topic.MELEE,))
        axis.answer("2.2", {ALLIED: "5"}).say((Topic.MELEE,))

    async def script(player):
        player.sees("German losses")
        stale = at_keyboard(player.app.session.game).prompt.id
        await player.press("tab")
        player.app.screen.offer_merge(allied.path)
        await player.settle()
        await player.pick("Go on with the other copy")
        player.sees("German losses")
        assert player.app.session.game.public.last.suffered[ALLIED] == 3
        assert at_keyboard(player.app.session.game).prompt.id != stale

    at(axis.path, script)


def test_an_attachment_that_is_saved_over_the_save_loses_nothing(saves):
    allied, axis = saves
    with AtHome(allied) as players:
        play_apart(players.session)
        players.lock_in(ALLIED)
    with AtHome(axis) as players:
        players.lock_in(AXIS)
    shutil.copyfile(axis, allied)

    async def script(player):
        player.sees("has been merged back in", "both to reveal")

    at(allied, script)


def test_the_public_reph_is_one_key_away_as_text(saves):
    async def script(player):
        await player.press("e enter")
        assert player.app.clipboard.startswith("Crete: before scenario 2 of 6\n")
        assert "2.23  " in player.app.clipboard and player.app.clipboard.endswith("Both to buy.\n")
        assert "sitting began" not in player.app.clipboard

    at(saves[0], script)


def test_a_sides_export_goes_only_where_he_says(saves, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    async def script(player):
        await player.pick("Allied side")
        await player.give_passphrase("allied")
        await player.press("x")
        await player.pick("Export your record")
        await player.enter("", "mine")
        player.sees("Give a folder too")
        (shared := tmp_path / "shared").mkdir()
        share_folder(player.app.session, shared)
        await player.press("ctrl+u")
        await player.enter(str(shared / "mine"))
        player.sees("Your opponent gets everything in that folder")
        await player.press("ctrl+u")
        await player.enter(str(tmp_path / "axis" / "mine"))
        player.sees("Written to")

    at(saves[0], script)
    assert [path.parent.name for path in tmp_path.rglob("*.html")] == ["axis"]

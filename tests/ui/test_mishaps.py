"""Failed writes and bad files, as the players meet them."""

import errno
import re
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from plcompanion.store.disk.errors import Damaged, InUse, why_no_permission
from plcompanion.store.file.session import Session
from plcompanion.tabletop.forms.log import log_lines
from plcompanion.ui.app import CompanionApp
from tests.laptop import at_keyboard
from tests.store.saves import run_sql
from tests.ui import gestures
from tests.ui.player import play
from tests.ui.scenes import Scene, perform, stage

REFUSED = f"Nothing was saved to Cemetery Hill.plsave, because {why_no_permission()}."


@contextmanager
def refusing_writes(player):
    connection = player.app.session.file._database._connection
    connection.execute("PRAGMA query_only = ON")
    yield
    connection.execute("PRAGMA query_only = OFF")


def pressing(keys):
    return lambda player: player.press(keys)


async def click_the_cursors_hex(player):
    hexes = player.app.screen.query_one("HexView")
    spot = hexes._drawing.region(hexes.cursor).offset - hexes._corner + hexes.region.offset + (1, 1)
    player.app.CLICK_CHAIN_TIME_THRESHOLD = 0  # A retry is not the second half of a double click.
    gestures.click(player.app, *spot)
    await player.pilot.pause(0.03)
    await player.settle()


WRITES = {
    "typed dice": (Scene((2, "3.5"), "@axis 3 4"), pressing("enter")),
    "the app's dice": (Scene((2, "3.5"), "@axis"), pressing("space")),
    "purchase": (Scene((1, "3.8"), "@axis =i2"), pressing("enter")),
    "on-demand step": (Scene((1, "3.18"), "@axis w =[a_ruse]"), pressing("ctrl+s")),
    "map": (Scene((1, "battle"), "m g =11I6 enter", mapped=True), click_the_cursors_hex),
    "undo": (Scene((1, "3.8"), "@axis =i2 enter"), pressing("u")),
    "enrolment": (Scene((1, "sittings"), "enter =kiwi enter =kiwi enter"), pressing("enter")),
}


@pytest.mark.parametrize("write", WRITES)
def test_a_failed_write_is_refused_aloud_and_can_be_retried(tmp_path, write):
    scene, attempt = WRITES[write]
    save = stage(scene, tmp_path)

    def standing(player):
        campaign = player.app.session.game
        purses = re.findall(r"\d+ CP left", player.text)
        return (
            save.read_bytes(),
            log_lines(at_keyboard(campaign).view, campaign.records_for(at_keyboard(campaign))),
            at_keyboard(campaign).undo_label,
            purses,
        )

    async def script(player):
        await perform(scene, player)
        await player.until(lambda: "Sealing…" not in player.text)
        before = standing(player)
        with refusing_writes(player):
            await attempt(player)
            player.sees(REFUSED)
            assert "Undid" not in player.text
            assert standing(player) == before
        await attempt(player)
        assert "Nothing was saved" not in player.text and save.read_bytes() != before[0]

    play(script, tmp_path, save, (50, 24) if write == "undo" else (80, 24))


def test_a_save_that_another_app_has_open_is_refused(tmp_path):
    save = stage(Scene((1, "2.2")), tmp_path)

    async def script(player):
        with Session.open(save):
            with pytest.raises(InUse) as refusal:
                CompanionApp(tmp_path, save)
            await player.press("enter")
            player.sees(str(refusal.value))
        await player.press("enter enter")
        player.sees("public")

    play(script, tmp_path)


def foreign(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")


DAMAGE = {
    "truncated": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "empty": lambda path: path.write_bytes(b""),
    "foreign": foreign,
    "newer": lambda path: run_sql(path, "PRAGMA user_version = 99"),
    "sealed row": lambda path: run_sql(path, "UPDATE sealed_row SET blocks = zeroblob(32768)"),
}


@pytest.mark.parametrize("as_argument", [False, True])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_bad_file_is_left_alone_and_its_last_good_copy_restored(tmp_path, damage, as_argument):
    save = stage(Scene((1, "2.2")), tmp_path)
    stage(Scene((1, "sittings")), tmp_path / "other").rename(tmp_path / "Other.plsave")
    DAMAGE[damage](save)
    save.touch()
    before = save.read_bytes()

    async def script(player):
        if not as_argument:
            player.sees("before scenario 1")
            await player.press("enter")
        player.sees("Cemetery Hill.plsave", "This file is left as it is.", "Restore the start of scenario")
        await player.press("enter l")
        player.sees("(restored)", "public")

    play(script, tmp_path, save if as_argument else None)
    assert save.read_bytes() == before


def test_a_saves_folder_that_cannot_be_made_is_refused_and_can_be_retried(tmp_path):
    (blocker := tmp_path / "saves").write_text("a file in the way")

    async def script(player):
        await player.press("n enter enter enter")
        player.sees("Nothing was saved")
        blocker.unlink()
        await player.press("enter")
        player.sees("public")

    play(script, blocker / "here")


def test_awkward_names_neither_overwrite_nor_escape(tmp_path):
    names, folder = ["../../up", "a/b\\c", "..", "Крит é 高地", "CON", "Twice", "twice"], tmp_path / "in" / "saves"

    async def script(player):
        for name in names:
            await player.press("n enter")
            gestures.paste(player.app, name)
            await player.press("enter enter")
            assert player.app.session.name == name
            await player.press("x end up enter")
        player.sees(*names)

    play(script, folder)
    assert len(list(folder.glob("*.plsave"))) == len(names)
    assert list(tmp_path.iterdir()) == [folder.parent] and list(folder.parent.iterdir()) == [folder]


def test_a_double_click_does_not_answer_the_next_question_with_the_last_ones_answer(tmp_path):
    async def script(player):
        y = next(y for y, line in enumerate(player.lines) if "[ Done ]" in line)
        gestures.click(player.app, player.lines[y].index("[ Done ]"), y, times=2)
        await player.pilot.pause(0.05)
        assert at_keyboard(player.app.session.game).prompt.step.id == "ticks"

    play(script, tmp_path, stage(Scene((1, "2.2")), tmp_path))


def test_a_read_only_saves_folder_is_refused_at_new_campaign(tmp_path, monkeypatch):
    def forbidden(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    async def script(player):
        with monkeypatch.context() as patch:
            patch.setattr(Path, "mkdir", forbidden)
            await player.press("n enter enter enter")
            player.sees(REFUSED)
        assert not list(tmp_path.iterdir())
        await player.press("enter")
        player.sees("public")

    play(script, tmp_path)


def test_records_that_will_not_unseal_leave_the_side_locked_and_point_to_the_copy(tmp_path, monkeypatch):
    def unseal(*_):
        raise Damaged("These records are damaged.")

    async def script(player):
        await player.press("k enter")
        await player.enter("allied")
        await player.until(lambda: "damaged" in player.text)
        player.sees("Press r at Home to restore")
        assert "•" not in player.text and not player.app.session.game.seats

    save = stage(Scene((1, "battle")), tmp_path)
    before = save.read_bytes()
    monkeypatch.setattr("plcompanion.store.file.save_file.unseal", unseal)
    play(script, tmp_path, save)
    assert save.read_bytes() == before


def test_the_screen_follows_when_closing_an_on_demand_step_drops_the_step_being_visited(tmp_path):
    async def script(player):
        await player.press("v")
        await player.pick("2.3 ")
        player.sees("─ 2.3 ")
        await player.press("r enter escape c")
        player.sees(f"─ {at_keyboard(player.app.session.game).prompt.step.heading} ")

    play(script, tmp_path, stage(Scene((1, "2.23")), tmp_path))

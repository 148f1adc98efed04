"""VASL's files, through the screens."""

import asyncio

from plcompanion.engine.basics.sides import Side
from plcompanion.vasl import boards_folder
from tests.laptop import at_keyboard
from tests.ui import gestures
from tests.ui.player import play
from tests.ui.scenes import Scene, stage
from tests.ui.test_secrets import holds, unlock
from tests.vasl.crete import crete, end_of_play, german, install_vasl, kiwi, save_boards
from tests.vasl.files import OTHER_PASSWORD, PASSWORD, Game, Piece, pieces


async def shown(player, words):
    await player.until(lambda: words in player.text)
    await player.settle()


def test_a_game_takes_its_path_and_a_few_keys_the_first_time(tmp_path):
    path = end_of_play().save(tmp_path / "End of play.vsav")

    async def script(player):
        await player.press("ctrl+o")
        gestures.paste(player.app, str(path).removesuffix(".vsav"))
        await player.press("enter")
        await shown(player, "boards folder")
        gestures.paste(player.app, str(save_boards(tmp_path / "boards")))
        await player.press("enter")
        await shown(player, "North is at the")
        await player.press("ctrl+s enter")
        player.sees("begin this scenario as squads?", "2-4-8 of 11H4", "Choose with")
        await player.press("up enter")
        player.sees("In the bin: 5-4-8, 8-1.", "Lost in all: 4 CVP.")
        await player.press("enter")
        assert player.presses == 8
        player.sees("4 CVP: 2x Greek 4-3-7")
        assert not holds(player.app, PASSWORD)
        await player.type("3 CVP")
        await player.press("ctrl+o enter enter")
        assert player.app.screen.question_panel.texts["allied"] == "3 CVP"
        await player.press("ctrl+s ctrl+s")
        return player.app.session.game.public

    public = play(script, tmp_path, stage(Scene((1, "2.2")), tmp_path))
    assert public.control["11I6"] is Side.ALLIED and public.last.suffered == {Side.ALLIED: 3, Side.AXIS: 4}
    assert boards_folder.find_folder() == tmp_path / "boards"


def test_a_dropped_game_shows_progress_and_keys_typed_ahead_wait_for_it(tmp_path):
    install_vasl(tmp_path / "boards")

    async def script(player):
        gestures.paste(player.app, f"'{end_of_play().save(tmp_path / 'game.vsav')}' ")
        gestures.key(player.app, "ctrl+s")
        async with asyncio.timeout(10):
            while "Reading" not in player.text:
                await asyncio.sleep(0.001)
        await shown(player, "as squads?")
        await player.press("escape")
        assert player.app.session.game.public.plan is None

    play(script, tmp_path, stage(Scene((1, "2.2")), tmp_path))


def test_a_wrong_file_is_refused_and_its_path_stays(tmp_path):
    russians = Game("02").put("2C4", *pieces("ru", "4-4-7 1sq")).save(tmp_path / "other.vsav")

    async def script(player):
        await player.press("ctrl+o")
        await player.enter(str(russians))
        player.sees("not between the Allied and German sides")
        assert player.app.screen.panel.texts["path"] == str(russians)

    play(script, tmp_path, stage(Scene((1, "2.2")), tmp_path))


def test_with_vasl_the_layout_brings_the_terrain_and_the_starting_control(tmp_path):
    install_vasl(tmp_path / "boards")

    async def script(player):
        await player.press("m enter")
        await shown(player, "Lay out the map")
        await player.type("12/11/6")
        await player.press("ctrl+s")
        await shown(player, "set-up area")
        await player.press("ctrl+s")
        player.sees("The terrain has 18 Strategic hexes")
        await player.press("g")
        await player.enter("11E3")
        player.sees("11E3 woods, level 1: Strategic (Woods-Line) Allied control", "♣●")
        await player.press("a")
        player.sees("11E3 woods, level 1: struck")
        await player.press("h enter")
        await player.type(",11E3 is rubble")
        await player.press("ctrl+u")
        await player.type("11G9 is a cemetery")
        player.sees("Now Strategic, 2 hexes: 11E3 11G9")

    play(script, tmp_path, stage(Scene((1, "battle")), tmp_path))


def test_a_side_reads_its_hidden_stacks_and_nothing_of_them_stays_once_it_hides(tmp_path):
    game = crete().put("6X7", *german("5-4-8 Esq"), Piece("?", "ge")).put("12R9", *kiwi("4-5-7 1sq", hidden=PASSWORD))

    async def script(player):
        await unlock(player, "axis")
        await player.press("ctrl+o")
        await player.enter(str(game.save(tmp_path / "game.vsav")))
        player.sees("6X7: 5-4-8")
        assert not holds(player.app, "12R9: N.Z.")
        await player.press("enter")
        assert [
            unit.label for unit in at_keyboard(player.app.session.game).view.secrets.forces.units.values() if unit.hex
        ] == ["German 5-4-8"]
        await player.press("escape")
        await player.until(lambda: not holds(player.app, "6X7: 5-4-8"))

    play(script, tmp_path, stage(Scene((1, "battle"), mapped=True), tmp_path))


def test_a_side_with_mines_to_hide_is_asked_for_its_password_whatever_the_game_holds(tmp_path):
    mines = Piece("6 FP Minefield", hidden=PASSWORD)
    game = crete().put("11G5", mines).put("6X7", Piece("Wire", hidden=OTHER_PASSWORD))
    game.put("11F4 11F5", *kiwi("4-5-7 1sq"), Piece("?", "br", owner=OTHER_PASSWORD * 2))

    async def script(player):
        await unlock(player, "allied")
        await player.press("ctrl+o")
        await player.enter(str(crete().save(tmp_path / "empty.vsav")))
        player.sees("What is your VASSAL password?")
        await player.press("escape ctrl+o ctrl+u")
        await player.enter(str(game.save(tmp_path / "game.vsav")), "cod")
        player.sees("Nothing in that game is hidden with that password.")
        await player.press("ctrl+u")
        await player.enter(PASSWORD)
        player.sees("Between 11F4, 11F5")
        await player.press("right enter")
        player.sees("11F5: N.Z. 4-5-7", "11G5: A-P mines (6)")
        assert "6X7" not in player.text and not holds(player.app, PASSWORD)

    play(script, tmp_path, stage(Scene((2, "3.18"), "@allied", mapped=True), tmp_path))

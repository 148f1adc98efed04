"""Notes and the set-up sheet, on screen."""

from tests.ui.moves import played


@played
async def test_a_note_is_written_changed_and_struck_from_the_log(player, _):
    await player.new_campaign()
    await player.press("l n")
    await player.enter("[b]The wall[/] is a hedge?")
    await player.type("Agreed")
    await player.press("ctrl+s")
    player.sees("Note: [b]The wall[/] is a hedge? / Agreed", "enter change or strike")
    await player.press("enter")
    await player.type(" by both")
    await player.press("ctrl+s")
    player.sees("Note changed: [b]The wall[/] is a hedge? / Agreed by both")
    await player.press("enter f7 backspace ctrl+s")
    player.sees("Note struck:")
    assert not player.app.session.game.public.notes
    assert "change or strike" not in player.text


@played
async def test_the_menu_writes_a_note_for_whoever_has_the_laptop(player, _):
    await player.new_campaign()
    await player.press("x")
    await player.pick("Write a note")
    await player.type("Back at eight")
    await player.press("ctrl+s")
    await player.unlock("Allied")
    await player.press("x")
    await player.pick("Write a private note")
    await player.type("Feint left")
    await player.press("ctrl+s l")
    player.sees("Note: Back at eight", "▪ Note: Feint left")
    await player.press("escape l")
    player.sees("Note: Back at eight")
    assert "Feint" not in player.text


@played
async def test_the_public_divider_has_the_set_up_sheet(player, _):
    await player.new_campaign()
    await player.to("Battle")
    await player.press("w")
    await player.type("11F4 level 1: nz 457, wire")
    await player.press("ctrl+s d")
    await player.move_to("Set-up sheet")
    player.sees("Turn: 1 of 8, German player turn", "11F4 level 1: N.Z. 4-5-7, wire")


@played
async def test_esc_asks_before_it_throws_a_note_away(player, _):
    await player.new_campaign()
    await player.press("l n escape n")
    await player.type("Hedge")
    await player.press("escape")
    await player.pick("Go on typing")
    await player.press("escape")
    await player.pick("Keep it")
    player.sees("Note: Hedge")
    await player.press("n")
    await player.type("Wall")
    await player.press("escape")
    await player.pick("Throw my changes away")
    player.sees("Note: Hedge")
    assert "Wall" not in player.text

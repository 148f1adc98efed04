"""Typing the position in."""

from plcompanion.battle.state.turns import Phase
from plcompanion.engine.basics.sides import Side
from tests.ui import gestures
from tests.ui.moves import played

FORTY = [f"11{row}{number}: 467, 8-0" for row in "ABCD" for number in range(1, 11)]


def stacks(player, side=Side.AXIS):
    position = player.app.session.game.public.position
    return {str(location): [piece.label for piece in stack] for location, stack in position.stacks(side).items()}


def typed_text(player):
    return player.app.screen.caret.editor.text


async def open_in_battle(player):
    await player.new_campaign()
    await player.to("Battle")
    player.sees("w position")
    await player.press("w")


async def paste(player, text):
    gestures.paste(player.app, text)
    await player.settle()


@played
async def test_forty_stacks_cost_their_text_and_a_few_keys(player, _):
    await player.new_campaign()
    await player.to("Battle")
    allied, axis = [f"12{row}{number} nz 457" for row in "AB" for number in range(1, 11)], FORTY[:20]
    before = player.presses
    await player.press("w")
    await player.enter(*allied)
    await player.press("down down")
    await player.enter(*axis)
    await player.press("ctrl+s")
    assert player.presses - before - sum(len(line) + 1 for line in (*allied, *axis)) == 4
    assert len(stacks(player, Side.ALLIED)) == len(stacks(player)) == 20
    assert player.at("Battle")


@played
async def test_the_editor_works_after_the_position_has_been_kept_and_undone(player, _):
    await open_in_battle(player)
    await player.enter("12A1: nz 457")
    await player.press("ctrl+s up enter ctrl+s")
    assert player.at("Position")
    await player.press("ctrl+s u")
    await player.press("end")
    await player.enter(", 8-0")
    player.sees("12A1: N.Z. 4-5-7, 8-0")


@played
async def test_a_paste_keeps_its_lines_and_the_text_scrolls_with_the_caret(player, _):
    await open_in_battle(player)
    await player.press("down down")
    await paste(player, "\r\n".join(FORTY))
    player.sees("43 11D10: 467, 8-0", "= German, 11D10: 4-6-7, 8-0", "German: 80 counters in 40 stacks")
    await player.press("pageup pageup")
    player.sees("23 11B10: 467, 8-0")
    await player.press("ctrl+home")
    player.sees("1 Allied", "4 11A1: 467, 8-0")
    gestures.click(player.app, 12, next(y for y, line in enumerate(player.lines) if "11A3" in line))
    await player.until(lambda: "= German, 11A3" in player.text)


@played
async def test_every_line_is_whole_again_after_the_window_was_narrow(player, _):
    await open_in_battle(player)
    lines = [f"11A{number}: Greek 457 with Greek LMG, wounded Greek 8-0, foxhole" for number in range(1, 5)]
    await paste(player, "\n".join(lines))
    for size in ((44, 24), (80, 24)):
        gestures.resize(player.app, *size)
        await player.pilot.pause(0.05)
        await player.press("up down")
    assert all(line in player.text for line in lines)


@played
async def test_every_faulty_line_is_marked_and_keeping_goes_to_the_first(player, _):
    await open_in_battle(player)
    await player.press("down down")
    text = "\n".join(["somewhere: 467", "11A1: 467", "11A2: 467 CA 3", *FORTY[10:]])
    await paste(player, text)
    player.sees("2 lines to mend: 4, 6.")
    await player.press("ctrl+s")
    player.sees("✗ 4 somewhere", "✗ 6 11A2", "✗ 'somewhere' is not a hex", "Nothing is kept")
    assert text in typed_text(player)
    assert not stacks(player)
    await player.press("ctrl+n")
    player.sees("✗ Only a Gun, weapon or vehicle has a facing")
    await player.press("backspace " * 5)
    player.sees("1 line to mend: 4.")
    await player.press("ctrl+n ctrl+u ctrl+s")
    assert len(stacks(player)) == 32


@played
async def test_a_wide_space_is_a_space(player, _):
    await open_in_battle(player)
    await paste(player, "11F4\N{IDEOGRAPHIC SPACE}Greek 457")
    player.sees("= Allied, 11F4: Greek 4-5-7")


@played
async def test_a_doubtful_counter_is_asked_about_and_an_unknown_one_described(player, _):
    await open_in_battle(player)
    await player.type("11F4: 457")
    await player.press("down down")
    await player.type("11R5: Maus")
    await player.press("ctrl+s")
    await player.pick("Greek")
    player.sees("= Allied, 11F4: Greek 4-5-7")
    await player.press("ctrl+s")
    player.sees("Describe it as")
    await player.press("escape")
    assert "11R5: Maus" in typed_text(player)
    await player.press("ctrl+s")
    await player.pick("an AFV")
    await player.enter("", "12", "6")
    player.sees("= German, 11R5: Maus")
    assert "✗" not in player.text
    await player.press("ctrl+s")
    assert "German Maus" in [piece.label for piece in player.app.session.game.public.position.pieces.values()]


@played
async def test_typing_outlasts_a_stray_escape_and_going_home(player, _):
    await open_in_battle(player)
    await player.type("11F4: Greek 457")
    await player.press("escape escape escape enter")
    player.sees("2 11F4: Greek 457")
    await player.press("ctrl+t x")
    await player.pick("Home")
    await player.press("enter w")
    player.sees("2 11F4: Greek 457", "F5 throws it away")
    await player.press("f5")
    player.lacks("11F4: Greek")


@played
async def test_the_turn_and_phase_are_kept_with_it(player, _):
    await open_in_battle(player)
    await player.type("11F4: Greek 457")
    await player.press("tab 3 tab right tab right right right tab enter")
    record = player.app.session.game.public.now
    assert (record.player_turn, record.phase) == (5, list(Phase)[2])
    player.sees("Turn 3, Allied MPh")


@played
async def test_a_position_that_has_not_moved_takes_one_key_and_no_enter_passes_it(player, _):
    await open_in_battle(player)
    await player.type("11F4: Greek 457")
    await player.press("ctrl+s")
    await player.to("2.2")
    await player.enter("0", "0", "", "")
    assert player.at("Position")
    await player.press("ctrl+s")
    assert not player.at("Position")
    assert list(stacks(player, Side.ALLIED)) == ["11F4"]


@played
async def test_its_key_works_on_every_public_tab_and_leads_back_there(player, _):
    await player.new_campaign()
    await player.to("Battle")
    for tab in "cdprbml":
        await player.press(tab)
        heading = player.lines[1]
        await player.press("w")
        assert player.at("Take the position down")
        await player.press("escape")
        assert player.lines[1] == heading


@played
async def test_a_sides_own_typing_outlasts_hiding_and_a_unit_that_joins_a_stack_is_as_hidden(player, _):
    await player.new_campaign()
    await player.to("3.18")
    await player.sit("Allied")
    await player.enter("11f4", "g5?", "=")
    await player.press("escape")
    player.lacks("11g5")
    await player.sit("Allied")
    player.sees("11g5: ?: N.Z. 4-5-7 with N.Z. LMG", "5 11g5: ?: N.Z.", "F5 throws it away")


@played
async def test_a_passphrase_that_is_typed_one_screen_early_does_nothing(player, _):
    await player.new_campaign()
    await player.to("3.18")
    before = len(player.app.session.file.public_lines())
    await player.press("down")
    await player.enter("green devils")
    assert player.at("3.18") and len(player.app.session.file.public_lines()) == before
    player.sees("it is too early")


@played
async def test_paging_lands_on_a_hex_that_typing_replaces(player, _):
    await player.new_campaign()
    await player.to("3.18")
    await player.sit("Allied")
    await player.enter("11f4")
    await player.press("pagedown pageup pageup")
    await player.enter("j8")
    assert typed_text(player).splitlines()[1].startswith("11j8: ")

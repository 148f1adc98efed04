"""The position on the map, in the RePh's lists and in the briefing."""

from plcompanion.engine.basics.sides import Side
from tests.ui.moves import Gamer
from tests.ui.player import play
from tests.ui.scenes import POSITION, Scene, stage

CROWD = "Allied\n" + "\n".join(
    f"12{row}{number}: 2x N.Z. 4-5-7, wounded N.Z. 8-0, Greek 4-3-7, malf N.Z. MMG, dm N.Z. MMG, N.Z. LMG, Greek 7-0"
    for row in "NOPQ"
    for number in range(1, 11)
)


def staged(step, position=POSITION, *, mapped=True):
    """Makes a test of a script that starts at this step of the first scenario."""

    def make(script):
        def test(tmp_path):
            save = stage(Scene((1, step), mapped=mapped, position=position), tmp_path)
            play(lambda player: script(Gamer(player.pilot)), tmp_path, save)

        return test

    return make


async def go(player, place):
    await player.press("g")
    await player.enter(place)


def under_cursor(player):
    """The four symbols beneath the cursor's name."""
    y, line = next((y, line) for y, line in enumerate(player.lines[2:], start=2) if "[" in line)
    return player.lines[y + 1][line.index("[") + 1 :][:4]


@staged("battle")
async def test_a_hex_shows_whose_stack_it_holds_its_size_and_a_marker(player):
    await player.press("m")
    for place, symbols in {"11F4": "=●■4", "11N5": "◆○▼5", "11I6": ":△■▼", "11K5": "◆○■?", "11E6": "*○_◆"}.items():
        await go(player, place)
        assert under_cursor(player) == symbols
    player.sees("■▼ counters", "= fortification", "% wreck", "* fire", ": rubble")
    await go(player, "11I8")
    player.sees("▼ 2x 5-4-8, 8-0, malf MMG; level 1: 2-3-8")
    await go(player, "11I6")
    player.sees("■ Greek 4-5-7, wounded Greek 8-0 ▼ 5-4-8 with LMG, 9-1 rubble")
    await player.press("n")
    player.sees("11I8 German Strategic hex")
    await go(player, "6A1")  # The cursor would hide what shares its cell.
    await player.press("o")
    drawing = "".join(player.lines[2:14])
    assert all(symbol in drawing for symbol in "■▼&*%")


@staged("battle")
async def test_enter_edits_the_cursors_hex_and_undo_takes_it_back(player):
    await player.press("m")
    await go(player, "11G4")
    await player.press("enter down")
    await player.type(", 9-1, wire")
    await player.send()
    player.sees("[Map]", "▼ 5-4-8, 9-1, wire")
    assert under_cursor(player) == "=○▼2"
    await player.press("u")
    assert under_cursor(player) == "◆○▼1"


@staged("position")
async def test_a_hex_edited_on_the_map_reaches_the_open_editor(player):
    await player.press("ctrl+t m")
    await go(player, "6X5")
    await player.press("enter")
    await player.type("Greek 7-0")
    await player.press("ctrl+s c")
    player.sees("2 6X5: Greek 7-0")


@staged("battle", "German\n37O3: 548", mapped=False)
async def test_the_map_tab_leads_to_the_position_and_names_hexes_that_it_lacks(player):
    await player.press("m")
    await player.pick("Type the position in")
    player.sees("37O3: 5-4-8")
    await player.press("escape")
    await player.pick("Lay out")
    await player.enter("2", "", "right", "left", "", "", "")
    player.sees("not on this map: 37O3.")


def test_reserves_keep_their_distance_from_an_enemy_stack(tmp_path):
    async def reserve_area(player):
        await player.press("k down enter")
        await player.give_passphrase("axis")
        await player.press("m")
        for _ in range(4):
            await player.press("" if "Reserve set-up" in player.text else "s")
        return player.app.screen.tab.pane.hexes.overlay.highlight

    def area(name, position):
        return play(
            reserve_area, tmp_path, stage(Scene((1, "battle"), mapped=True, position=position), tmp_path / name)
        )

    assert area("near", "Allied\n6C9: Greek 457") < area("far", "Allied\n12O5: Greek 457")


@staged("2.14", CROWD + "\n11I7: Greek 4-5-7, Greek 7-0")
async def test_a_long_list_scrolls_cuts_nothing_off_and_jumps_to_a_typed_hex(player):
    player.sees("Who redeploys next", "11I7 Greek 4-5-7, Greek 7-0 Allied, may leave, +1: 92%")
    await player.type("12p1")
    player.sees("› 12P1 2x N.Z. 4-5-7", "N.Z. LMG, Greek 7-0", "Hex 12P1")
    await player.type("0")
    player.sees("› 12P10 2x")
    await player.type("12u4")  # Its u must not undo.
    player.sees("12U4 is not listed")
    await player.type("12q7")
    await player.press("m")
    player.sees("[Map]")
    await player.press("c enter")
    player.sees("[x] 12Q7 N.Z. 4-5-7")


@staged("2.3")
async def test_a_refused_tick_list_can_be_overruled(player):
    await player.press("enter")
    player.sees("A Melee goes on", "Press ! to overrule.")
    await player.press("!")
    await player.enter("We agreed")
    assert not player.at("2.3")


@staged("2.201", CROWD)
async def test_long_news_leaves_room_for_the_question_and_can_be_read_in_full(player):
    player.sees("40 of 41 ticked")
    await player.press("enter g")
    player.sees("more lines: ctrl+r", player.app.screen.prompt.question.text.splitlines()[0])
    await player.press("ctrl+r")
    assert player.title == "What just happened"
    assert player.app.screen.panel.question.text.count("] → ") == 40
    player.sees("Evacuated in 12")
    await player.press("pagedown " * 12)
    player.lacks("Evacuated in 12")


@staged("battle")
async def test_the_briefing_has_the_phase_and_what_was_changed_or_captured(player):
    await player.pick("German casualty")
    await player.enter("548 in 11G4 to 238, captured 9-2")
    await player.press("w tab 2 tab tab right right right ctrl+s")
    player.sees("captured 9-2", "5-4-8 in 11G4 to 2-3-8", "Taken down in turn 2, before the German MPh.")
    assert player.app.session.game.public.now.tally[Side.AXIS]


@staged("2.24", "")
async def test_one_key_rolls_and_goes_on_and_the_next_prompt_repeats_the_roll(player):
    await player.press("g")
    assert not player.at("2.24")
    player.sees("] → ")
    await player.press("u")
    assert player.at("2.24")
    player.lacks("] → ")


@staged("2.14")
async def test_an_open_list_follows_a_change_to_the_position(player):
    player.sees("11V9 2x N.Z. 4-5-7")
    await player.press("w end enter")
    await player.type("11U7: Greek 7-0")
    await player.press("ctrl+s")
    assert player.at("2.14")
    player.sees("11U7 Greek 7-0")


@staged("2.201", "Allied\n12O5: wounded N.Z. 8-0")
async def test_a_hex_typed_in_a_short_list_presses_no_key(player):
    await player.type("12u5")
    player.sees("12U5 is not listed")
    await player.type("12 o5")
    player.sees("Hex 12O5", "[x] 12O5")
    assert player.at("2.201")


@staged("2.21", "German\n11R7: 238\n11U8: 238")
async def test_a_hex_finds_the_choice_that_leads_there(player):
    await player.type("11u8")
    player.sees("› With the 2-3-8 of 11U8 → 5-4-8 in 11U8")


@staged("battle")
async def test_a_revealed_record_is_in_view_however_long_the_tally(player):
    for side, losses in (("Allied", "Greek 437, 7-0, LMG, NZ 247, 8-1, MMG"), ("German", "228, 8-1, 9-2, 8-0, DC")):
        await player.pick(f"{side} casualty")
        await player.enter(losses)
    await player.press("k down enter")
    await player.give_passphrase("axis")
    await player.write("11F4: [Sniper]")
    await player.press("d s down enter")
    player.sees("The German side revealed: (CHANGED", "German: (CHANGED since play began) Note: Sniper at 11F4")

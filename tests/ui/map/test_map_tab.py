"""The Map tab, on board 2: the Allies hold a wall across it at hexrow M, and the Germans are west of that."""

from tests.ui.moves import played


async def lay_out(player):
    await player.new_campaign()
    await player.press("m")
    await player.pick("Lay out")
    await player.enter("2", "", "right", "left", "", "", "")
    await mark(player, "2M1>M10", "2C5, 2I5")


async def mark(player, allied, german):
    await player.press("t")
    await player.enter(allied, german, "")


async def go(player, place):
    await player.press("g")
    await player.enter(place)


@played
async def test_typed_control_gives_each_sides_condition(player, folder):
    await lay_out(player)
    await go(player, "2 c5")
    player.sees("2C5 German Strategic hex")
    await go(player, "M4")
    player.sees("2M4 Allied Strategic hex")
    await go(player, "2K5")
    assert "No Man's Land" in player.row("Allied: ")
    assert "No Man's Land" in player.row("German: ")


@played
async def test_the_cursor_marks_and_undo_takes_it_back(player, folder):
    await lay_out(player)
    await go(player, "2U5")
    await player.press("down space")
    player.sees("2U6 Allied Strategic hex")
    await player.press("space")
    player.sees("2U6 German Strategic hex")
    assert "Isolated" in player.row("German: ")
    await player.press("u")
    player.sees("2U6 Allied Strategic hex")
    await player.press("u")
    player.lacks("Strategic hex")


@played
async def test_the_mouse_moves_the_cursor_and_then_marks(player, folder):
    await lay_out(player)
    await go(player, "2U5")
    await player.click("W5")
    assert player.row("2W5").split() == ["2W5", "z", "more", "map", "North", "↑"]
    await player.click("W5 ]")
    player.sees("2W5 Allied Strategic hex")


@played
async def test_a_hex_that_does_not_exist_is_refused_with_the_reason(player, folder):
    await lay_out(player)
    await go(player, "7A1")
    player.sees("✗", "no board", "7")
    await player.press("escape")
    await player.press("t")
    await player.enter("2U5, 2Z55")
    player.sees("✗", "Z", "2U5, 2Z55")
    await player.press("escape")
    await go(player, "2U5")
    player.lacks("Strategic hex")


@played
async def test_control_carries_over_and_a_hex_fills_in_2_14(player, folder):
    await lay_out(player)
    await player.press("c")
    await player.casualties(0, 0, "Units to redeploy")
    await player.to("2.14")
    await player.pick("German unit")
    await player.enter("4-6-8")
    await player.type("2K5")
    player.sees("In No Man's Land", "Non-Isolated table", "clusters: 2J", "(1 away)")
    await player.press("ctrl+u")
    await player.type("2Z5")
    player.sees("No friendly cluster is in range")
    await player.press("ctrl+u")
    await player.enter("2K5", "")
    await player.roll("2.14", "23", "5 + 1 = 6", "→ Redeploys")


@played
async def test_set_up_areas_and_hidden_records_show_only_in_private(player, folder):
    await lay_out(player)
    await player.press("c")
    await player.to("3.18")
    await player.unlock("Allied")
    await player.write("2O5: [false front]")
    await player.press("m")
    await go(player, "2O5")
    player.sees("Note false front", "on-map set-up")
    await player.press("s s")
    player.sees("Reserve set-up")

    await player.press("escape m")
    await go(player, "2O5")
    player.lacks("false front", "set-up")
    await player.unlock("German")
    await player.press("m")
    await go(player, "2O5")
    player.lacks("false front")


@played
async def test_a_map_file_carries_the_position_to_another_campaign(player, folder):
    await lay_out(player)
    await player.press("f enter enter")
    player.sees("Written to")
    written = (folder / "map.yaml").read_bytes()
    await player.press("enter space f enter enter")
    player.sees("✗", "already")
    assert (folder / "map.yaml").read_bytes() == written

    await player.press("escape escape")
    await player.pick("Home")
    await player.new_campaign()
    await player.press("m")
    await player.pick("Read a map file")
    await player.press("enter")
    await go(player, "2I5")
    player.sees("2I5 German Strategic hex")


@played
async def test_the_cards_edges_are_filled_in_and_follow_north(player, folder):
    await player.new_campaign()
    await player.press("m")
    await player.pick("Lay out")
    player.sees("board 12's west, north or east side")
    await player.enter("6 11 12")
    await player.press("right")
    await player.enter("", "", "", "", "", "")
    await go(player, "GG5 on board 12")
    player.sees("North →", "on the Allied edge")


@played
async def test_marking_echoes_its_hexes_and_the_help_says_what_strategic_terrain_is(player, folder):
    await lay_out(player)
    await player.press("question_mark")
    player.sees("Strategic Terrain (1.2)")
    await player.press("escape t")
    await player.type("bd 2 U5, V5")
    player.sees("2 hexes: 2U5 2V5")
    await player.press("f1")
    player.sees("Strategic Terrain (1.2)")

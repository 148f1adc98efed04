"""What is typed is shown as it was read, doubts are asked about, and one key too many does no harm."""

from plcompanion.tabletop.own_figures.tables import own_tables
from tests.ui import gestures
from tests.ui.moves import played


async def casualties(player, card="Cemetery Hill"):
    await player.new_campaign(card, {"Secrets": "open"})
    await player.to("2.2")


@played
async def test_a_loss_shows_its_counters_and_cvp_before_enter(player, folder):
    await casualties(player)
    await player.enter("12")
    await player.type("467")
    player.sees("12 CVP", "2 CVP: 4-6-7")
    await player.press("enter")
    await player.look("r", "12 2")


@played
async def test_a_figure_in_doubt_is_asked_about_and_enter_decides_nothing(player, folder):
    await casualties(player)
    await player.enter("0", "102", "", "")
    player.sees("Which do you mean?", "10-2", "102 CVP")
    await player.pick("10-2")
    player.sees("3 CVP: 10-2")
    assert player.at("2.2")


@played
async def test_a_pasted_list_may_have_line_breaks_and_tabs(player, folder):
    await casualties(player)
    await player.press("enter")
    gestures.paste(player.app, "2\t467\r\n9-1\tLMG\r\n")
    await player.settle()
    player.sees("6 CVP: 2x 4-6-7, 9-1, LMG")


@played
async def test_a_vehicle_that_the_app_lacks_is_described_on_the_spot(player, folder):
    await casualties(player)
    await player.enter("", "467, 2x PzKpfw IVH")
    await player.pick("an AFV")
    await player.enter("", "6", "13")
    player.sees("14 CVP: 4-6-7, 2x PzKpfw IVH")


@played
async def test_a_table_is_typed_in_and_rolled_with_its_odds(player, folder):
    await player.new_campaign("Decision at Safi")
    await player.pick("Type in F11.5")
    await player.enter("", "1 none, 3-4 mild, 5-6 heavy", "", "")
    player.sees("✗ There is a gap before the row '3-4 mild'")
    await player.press("ctrl+u")
    await player.type("1 none, 2-4 mild, 5-6 heavy")
    await player.send()
    player.sees("% 17 50 33")
    await player.roll("3.7", "5", "→ Heavy Wind")
    assert [each.rule for each in own_tables()] == ["F11.5"]


@played
async def test_a_card_figure_is_corrected_from_the_menu(player, folder):
    await casualties(player)
    await player.press("escape")
    for row in ("Correct a figure of the card", "German RGs", "German I2"):
        await player.pick(row)
    await player.fill({"German I2 cost": "7", "Reason": "erratum"})
    await player.send()
    await player.to("Sittings")
    await player.sit("German")
    await player.to("3.8")
    assert player.row("I2 Para").startswith("I2 Para Infantry Platoon 7")


@played
async def test_enter_alone_ends_no_turn_passes_no_count_and_names_no_winner(player, folder):
    await player.new_campaign("Decision at Safi", {"Secrets": "open"})
    await player.to("Battle")
    await player.press("enter enter enter")
    player.sees("Turn 1, American player turn")
    await player.pick("End this player turn")
    await player.press("enter enter")
    player.sees("Turn 1, French player turn")

    await player.pick("Play is over")
    await player.press("enter " * 6)
    player.sees("✗ Victory depends on this count")
    await player.enter("8")
    await player.only()
    await player.to("Victory")
    player.sees("buildings held: 8 of 8", "› The American side")


@played
async def test_enter_names_no_winner_where_the_card_gives_none(player, folder):
    await casualties(player)
    await player.to("Victory")
    await player.press("enter enter")
    assert player.at("Victory")


@played
async def test_one_enter_too_many_in_a_shop_buys_nothing(player, folder):
    await player.new_campaign()
    await player.to("3.8")
    await player.enter("m1", "", "")
    player.sees("8 CP left", "Press + to buy another", "+ buy another")
    await player.press("+")
    player.sees("7 CP left")


@played
async def test_typing_on_a_button_or_a_choice_changes_no_field(player, folder):
    await casualties(player)
    await player.type("12")
    await player.press("down down 7")
    player.sees("12 CVP")
    player.lacks("127")
    await player.press("x")
    await player.pick("Export")
    await player.type("457, 9-2")
    player.sees("‹ HTML, to print ›")

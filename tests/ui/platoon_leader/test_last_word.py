"""Bad answers change nothing, and the players have the last word."""

from tests.laptop import at_keyboard
from tests.ui.moves import played


async def first_shop(player):
    await player.new_campaign()
    await player.to("3.8")


async def second_cp_roll(player):
    """The Allied side has its 9 CP still, and suffered 17 CVP."""
    await player.new_campaign()
    await player.casualties(17, 21)
    await player.to("3.5")


@played
async def test_a_die_of_7_is_refused_in_place(player, folder):
    await second_cp_roll(player)
    await player.type("37")
    player.sees("✗", "1 to 6", "[3][ ]")
    await player.roll("3.5", "4", "7 - 1 = 6", "→ 13 CP")


@played
async def test_a_price_over_the_purse_is_refused_and_can_be_overruled(player, folder):
    await first_shop(player)
    await player.buy("I3")
    await player.enter("i1")
    player.sees("✗", "(3.8)", "2 CP left")
    await player.press("! enter")
    player.sees("✗", "reason")
    await player.enter("agreed loan")
    player.sees("-4 CP left")
    await player.look("l", "agreed loan")
    await player.press("f")
    player.lacks("✗")
    await player.announce()
    player.sees("mendment")
    player.lacks("agreed loan")


@played
async def test_an_rg_past_its_maximum_is_refused(player, folder):
    await first_shop(player)
    await player.buy("M2", "M2")
    await player.press("+")
    player.sees("✗", "maximum", "2 of 2", "(3.8)", "7 CP left")
    await player.to("3.14")
    player.sees("2x M2", "SAN 6")


@played
async def test_a_wrong_passphrase_is_refused(player, folder):
    await first_shop(player)
    await player.press("escape k enter")
    await player.enter("emu")
    await player.until(lambda: "✗" in player.text)
    player.lacks("CP left")
    await player.give_passphrase("kiwi")
    player.sees("9 CP left")


@played
async def test_an_agreed_drm_needs_a_reason_and_is_logged(player, folder):
    await second_cp_roll(player)
    await player.press("a")
    await player.enter("-2", "", "")
    player.sees("✗", "reason")
    await player.enter("supply drop")
    await player.roll("3.5", "34", "-2 agreed: supply drop", "7 - 3 = 4", "→ 15 CP")
    await player.look("l", "supply drop")


@played
async def test_a_drm_can_be_struck(player, folder):
    await second_cp_roll(player)
    await player.press("a")
    await player.select("Strike -1", "yes")
    await player.fill({"Reason": "they were prisoners"})
    await player.press("enter")
    await player.roll("3.5", "34", "7 + 0 = 7", "→ 12 CP")


@played
async def test_a_correction_offers_the_later_rolls_again(player, folder):
    await player.new_campaign()
    await player.casualties(17, 5)
    await player.to("2.23")
    await player.pick("N.Z.")
    await player.roll("2.23", "6 6", "German promotions -1 [6] 5 1 MMC")
    await player.roll("3.5", "34", "→ 13 CP")
    await player.to("3.8")
    player.sees("22 CP left")

    await player.press("escape r enter")
    await player.fill({"Allied CVP suffered": "40", "Reason": "miscounted"})
    await player.press("enter")
    player.sees("6-1 = 5: 1 MMC", "6-3 = 3: 2 MMC")
    await player.pick("Keep the old")
    await player.look("r", "40 5")
    await player.look("l", "17 → 40")

    await player.sit("Allied")
    player.sees("7-1 = 6: 13 CP", "7-4 = 3: 16 CP")
    await player.pick("Take the new")
    player.sees("25 CP left")


@played
async def test_a_step_that_passed_can_be_visited(player, folder):
    await player.new_campaign()
    await player.casualties(17, 21)
    await player.to("Victory")
    await player.press("v")
    await player.pick("2.3 Melee")
    await player.fill({"German losses": "3"})
    await player.press("enter")
    assert player.at("Victory")
    player.sees("Allied 24, German 17")


@played
async def test_undo_takes_back_an_answer_and_meets_the_same_app_dice(player, folder):
    await second_cp_roll(player)
    await player.press("space")
    thrown = player.row("=")
    await player.press("enter u")
    assert player.at("3.5")
    player.sees("Undid")
    await player.press("space")
    assert player.row("=") == thrown

    await player.to("3.8")
    purse = player.row("CP left")
    await player.buy("I1")
    assert player.row("CP left") != purse
    await player.press("u")
    assert player.row("CP left") == purse


@played
async def test_a_side_concedes(player, folder):
    await player.new_campaign()
    await player.to("Battle")
    await player.unlock("German")
    await player.press("x")
    await player.pick("Concede")
    await player.press("enter enter enter")
    player.lacks("by concession")
    await player.press("down enter")
    player.sees("won by the Allied side by concession")


@played
async def test_a_scenario_is_played_by_mouse_alone(player, folder):
    await player.click("New campaign")
    await player.click("Cemetery Hill, 2.0", 2)
    await player.click("passphrases")
    for button in ("[ Go on ]", "[ Start ]", "[ Done ]"):
        await player.click(button)
    for side, ware, left in (("Allied", "Greek Rifle Platoon  ", 4), ("German", "Para Infantry Platoon  ", 11)):
        await player.click(f"{side} side")
        await player.click(ware, 2)
        player.sees(f"{left} CP left")
        for words in ("finish", "[ Done ]", "roll all", "accept"):
            await player.click(words)
        if side == "Allied":
            await player.click("finish")
        await player.click("[ Lock in ]")
    while "[ Go on ]" not in player.text:  # The side that locked in first reveals.
        await player.click("to reveal" if "to reveal" in player.text else "[ Done ]")
    for words in ("[ Go on ]", "Both have set up", "[ Begin play ]", "End this player"):
        await player.click(words)
    player.sees("Turn 1, Allied player turn")
    await player.click("German casualty")
    await player.click("4-6-8 ")
    await player.click("[ Tally ]")
    player.sees("2 CVP lost")
    await player.click("Play is over")
    await player.click("[ Done ]")
    await player.click("Roster")
    player.sees("3 4 4 2 0 2")


@played
async def test_the_footer_never_offers_a_key_that_would_be_typed(player, folder):
    await player.new_campaign()
    await player.to("2.2")
    assert "k unlock" not in player.lines[-1]
    await player.press("down down")
    assert "k unlock" in player.lines[-1]


@played
async def test_the_prompt_after_a_redeployment_names_what_is_left(player, folder):
    await player.new_campaign()
    await player.casualties(0, 0, "Units to redeploy")
    await player.pick("German unit")
    await player.enter("5-4-8")
    await player.press("enter")
    await player.roll("2.14", "45", "Redeploys, Reduced")
    player.sees("Reduced: German 5-4-8 → German 2-3-8.")


@played
async def test_reopening_a_sitting_keeps_what_was_written_after_locking_in(player, folder):
    await first_shop(player)
    await player.lock_in()
    await player.unlock("Allied")
    await player.write("11F4: [Greek 4-5-7]")
    await player.pick("Reopen the sitting")
    campaign = player.app.session.game
    assert [record.where for record in at_keyboard(campaign).view.secrets.hidden.values()] == ["11F4"]
    assert not campaign.public.ready
    player.sees("[ Lock in ]")


@played
async def test_an_undone_list_keeps_its_ticks(player, folder):
    await player.new_campaign()
    await player.casualties(17, 21, "Wounded leaders")
    await player.press("escape")
    await player.pick("Undo")
    player.sees("[ ] Walk us through", "[x] Wounded leaders")


@played
async def test_an_rg_that_the_card_lacks_is_named_even_after_enter(player, folder):
    await first_shop(player)
    await player.enter("i9")
    player.sees("no RG I9")

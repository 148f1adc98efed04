"""A campaign that was worked out from the printed rules, played from Home to the Debrief at 80x24."""

from tests.ui.moves import played


async def buy(player, purse, *orders):
    """Each order comes with its price, which must leave the purse."""
    await player.to("3.8")
    for order, price in orders:
        player.sees(f"{purse} CP left")
        await player.buy(order)
        purse -= price
    player.sees(f"{purse} CP left")


async def first_purchases(player):
    await player.to("Sittings")
    await player.sit("German")
    await buy(player, 16, ("I2", 5), ("I4", 5), ("I5", 5), ("M2", 1))
    leaders = ("-1 [3][4] 6 8-1", "-1 [1][3] 3 9-2", "-1 [4][5] 8 8-0", "-1 [5][6] 10 6+1", "-1 [2][4] 5 9-1")
    await player.roll("3.12", "34 13 45 56 24", *leaders)
    assert player.at("3.14")
    player.sees("0 CP, 0 FP")
    await player.lock_in()

    await player.sit("Allied")
    await buy(player, 9, ("I4", 5), ("M1", 1), ("M2", 1))
    leaders = ("[4][4] 8 8-0", "-2 [1][3] 2 10-2", "-2 [3][4] 5 9-1", "-2 [4][6] 8 8-0", "-2 [6][6] 10 6+1")
    await player.roll("3.12", "44 13 34 46 66", *leaders)
    player.sees("45 FP left")
    for ware, count, left in (("A-P mine", "6", 21), ("Trench", "", 12), ("HIP squad", "2", 8), ("Foxhole, 3", "", 4)):
        await player.reach(ware)
        await player.enter(count)
        player.sees(f"{left} FP left")
    await player.lock_in()
    await announce(player, "ELR 3 4", "SAN 5 3", "Attack no yes")


async def announce(player, *shown):
    await player.announce()
    player.sees(*shown)
    await player.press("enter")


async def after_scenario_1(player):
    await player.casualties(17, 21, "Melee", "Encircled", "Units to redeploy", "Wounded")
    await player.enter("", "2")
    await player.pick("Allied units")
    await player.enter("Greek 4-5-7")
    await player.roll("2.7", "34", "7 + 1 = 8", "→ fails")
    await player.pick("Nothing more")

    await player.to("2.14")
    await player.pick("German unit")
    await player.enter("5-4-8, 8-1")
    await player.select("Where it is", "Isolated")
    await player.press("enter")
    await player.roll("2.14", "44", "8 + 0 = 8", "→ Redeploys, Reduced")
    await player.roll("2.14", "5 2", "Random Selection")
    await player.pick("Where it is not Isolated")
    await player.look("l", "German 5-4-8 → German 2-3-8")
    await player.pick("Nothing more")

    await player.to("2.201")
    await player.enter("", "9-1")
    await player.roll("2.201", "3", "3 - 1 = 2", "→ remains")
    await player.to("Victory")
    player.sees("Allied 24, German 19")
    await player.pick("obody")
    player.sees("N.Z. drm -1", "Greek drm -3")
    await player.pick("Greek")
    await player.roll("2.23", "4 4", "-3 [4] 1 3 MMC", "-1 [4] 3 2 MMC")

    await player.to("Sittings")
    await player.sit("German")
    await player.roll("3.5", "34", "7 - 1 = 6", "→ 13 CP")
    await player.roll("3.6", "33", "Your ELR is 3", "6 + 1 = 7", "→ no change")
    await buy(player, 13, ("I2", 5), ("I2", 5), ("M3", 1))
    await player.lock_in()

    await player.sit("Allied")
    await player.roll("3.5", "45", "9 - 1 = 8", "→ 11 CP")
    await player.roll("3.6", "44", "8 + 0 = 8", "→ no change")
    await buy(player, 13, ("O1", 5))
    await player.press("down enter down enter")
    await buy(player, 6, ("I2>>>", 2), ("M3", 2))
    await player.roll("3.11", "23", "5 - 1 = 4", "→ Plentiful")
    await player.lock_in()

    await announce(player, "Dual Attack", "ELR 3 3")
    await player.roll("3.17", "2")
    player.sees("German side sets up first")
    await player.roll("3.20", "5")
    await player.to("Battle")
    player.sees("German ELR 3, SAN 3", "Allied ELR 3, SAN 5, moves first")


async def after_scenario_2(player):
    await player.casualties(31, 12)
    await player.to("2.23")
    await player.pick("Greek")
    await player.roll("2.23", "6 6", "Greek promotions -1 [6] 5 1 MMC", "German promotions -1 [6] 5 1 MMC")

    await player.to("Sittings")
    await player.sit("German")
    await player.roll("3.5", "46", "10 + 0 = 10", "→ 9 CP")
    await player.roll("3.6", "12", "3 + 0 = 3", "→ up one")
    await buy(player, 11, ("G1", 6), ("M1", 1))
    await player.lock_in()

    await player.sit("Allied")
    await player.roll("3.5", "13", "4 - 2 = 2", "→ 17 CP")
    await player.roll("3.6", "45", "9 + 4 = 13", "→ down one")
    await player.enter("a1")
    player.sees("✗", "before scenario 4")
    await buy(player, 19, ("I3", 5), ("I3", 5), ("I7", 5), ("M3", 2))
    await player.lock_in()
    await announce(player, "Allied Assault", "ELR 2 4")


@played
async def test_from_home_to_the_debrief(player, folder):
    await player.new_campaign()
    await first_purchases(player)
    await after_scenario_1(player)
    await after_scenario_2(player)

    for scenario in (3, 4, 5, 6):
        await player.casualties(scenario, 10 + scenario)
        if scenario < 6:
            await player.to("Sittings")
            await player.sit("German")
            await player.to("3.8")
            await player.buy("M3")
    await player.to("Victory")
    await player.pick("obody")
    await player.pick("German")
    assert player.at("The campaign is over")
    await player.look("r", "3 4 5 3 19 24 Nobody", "3 3 5 3 31 12 Nobody", "2 4 5 3 3 13 Nobody", "6 16")

    await player.to("Debrief")
    player.sees("won by the German side after scenario 6", "7 I4 Greek Rifle Platoon 16 I2 Para Infantry Platoon")
    player.lacks("sealed")

import subprocess
import sys

from plcompanion.tabletop.own_figures.charts import own_charts
from tests.laptop import at_keyboard
from tests.ui.moves import played

FORM = ("The Hill", "Russian", "German", "7")


@played
async def test_a_scenario_with_no_card_is_ready_in_ten_keys_besides_what_is_typed(player, _):
    await player.press("o enter")
    await player.enter(*FORM, "", "")
    await player.press("up enter")
    player.sees("Turn 1, German RPh.", "turn 1 of 7")
    assert player.presses - len("".join(FORM)) == 10


@played
async def test_a_casualty_form_can_be_left_with_nothing_recorded(player, _):
    await player.press("o enter")
    await player.enter(*FORM, "", "")
    await player.press("up enter")
    before = len(player.app.session.file.public_lines())
    await player.pick("German casualty")
    await player.press("escape")
    assert len(player.app.session.file.public_lines()) == before
    await player.pick("German casualty")
    await player.enter("two 467s")
    player.sees("4 CVP lost: 2x 4-6-7")


@played
async def test_fc6_from_its_card_to_a_reveal_and_nothing_private_stays_on_screen(player, _):
    await player.press("o")
    await player.pick("FC6")
    await player.enter("", "6")
    await player.press("enter")
    await player.give_passphrase("kiwi")
    await player.enter("2", "3")
    player.sees("14 of 20 FPP spent")
    await player.press("ctrl+s ctrl+end")
    await player.type("s1: HIP: 458 with LMG")
    await player.press("ctrl+s down enter")
    assert "458" not in player.text and "Trench" not in player.text
    await player.press("enter")
    player.sees("Choose with ↑ or ↓ first")
    await player.pick("Begin play")
    await player.press("k enter")
    await player.give_passphrase("kiwi")
    await player.press("s down enter")
    player.sees("(sealed at set-up, code", "HIP: 4-5-8 with LMG at 12S1")


@played
async def test_neither_players_choice_of_side_shows_until_both_have_chosen(player, _):
    async def screen_after(first_choice):
        await player.press("o")
        await player.pick("King of the Hills")
        await player.enter("", "6", "Low", "High", "", first_choice)
        return player.text.splitlines()[1:]

    russian = await screen_after("1")
    await player.press("escape")
    await player.pick("Home")
    assert [line for line in await screen_after("2") if "•" in line or "Low" in line] == [
        line for line in russian if "•" in line or "Low" in line
    ]
    await player.enter("1")
    player.sees("Low has the German side")


@played
async def test_sides_are_chosen_at_two_computers(player, _):
    await player.press("o")
    await player.pick("King of the Hills")
    await player.enter("", "6", "Ann", "Bill")
    await player.press("right enter enter")
    await player.enter("walnut", "walnut")
    await player.pick("German")
    await player.enter("walnut")
    player.sees("Ann has the Russian side")


@played
async def test_play_goes_on_without_a_side_that_has_points_to_spend_only_when_told_twice(player, _):
    await player.press("o")
    await player.pick("FC6")
    await player.enter("", "6")
    await player.pick("Begin play")
    player.sees("The Maori side has sealed nothing")
    await player.press("enter")
    assert not player.app.session.game.public.began
    await player.pick("Begin play")
    await player.pick("Go on without it")
    player.sees("Turn 1, German RPh.")


@played
async def test_an_undone_form_comes_back_as_it_was_typed(player, _):
    await player.press("o")
    await player.pick("King of the Hills")
    await player.enter("", "6", "Annabel", "Bill")
    await player.press("enter escape")
    await player.pick("Undo")
    player.sees("Annabel", "Bill", "Who is playing?")


@played
async def test_the_divider_shows_a_table_as_it_was_corrected(player, _):
    await start_mission(player, "Mission 1", "1-9 2, 10 9", "1 2 3 4", "-1 -2")
    player.app.screen.open_divider("Time lapse")
    at_keyboard(player.app.session.game).begin("correct-card", "time lapse")
    player.app.screen.answer(
        at_keyboard(player.app.session.game).prompt, {"time lapse": "1-9 2, 10 17", "reason": "typo"}, ""
    )
    player.app.screen.open_divider("Time lapse")
    await player.pilot.pause()
    player.sees("17")


async def start_mission(player, title, *charts):
    await player.press("o")
    await player.pick(title)
    await player.enter("", *charts or ("",))
    await player.pick("Begin play")


@played
async def test_the_charts_are_typed_once_and_a_ten_is_typed_either_way(player, _):
    await start_mission(player, "Mission 1", "1-9 2, 10 9", "1 2 3 4", "-1 -2")
    assert own_charts() == {"time lapse": "1-9 2, 10 9", "attacker's track": "1 2 3 4", "defender's track": "-1 -2"}
    await player.press("escape")
    await player.pick("Home")
    await start_mission(player, "Mission 5")
    await player.press("enter enter enter enter 0 enter")
    player.sees("Final Score 9")
    await player.press("down enter 1 0 1 0 enter")
    player.sees("American side has the initiative, by 11 against 10")
    await player.press("u 1 0 enter")
    player.sees("German side has the initiative, by 10 against 2")


def test_a_campaign_loads_none_of_the_other_games():
    code = (
        "import sys, plcompanion.ui.platoon_leader.public, plcompanion.ui.screens.new_game as new;"
        "new.card_library(new.PLATOON_LEADER.__eq__);"
        "print([name for name in sys.modules if any(each in name for each in "
        "('small_game', 'single_scenario', 'primosole', 'last_hundred'))])"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "[]\n"

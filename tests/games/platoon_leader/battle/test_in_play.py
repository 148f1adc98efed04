"""The optional keys of the battle, and how victory stands."""

from plcompanion.games.platoon_leader.aftermath.ground_held import standing_in_play
from plcompanion.games.platoon_leader.state.purchases import PurchaseStatus
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.platoon_leader.position.scene import labels, pick, tally


def test_the_wind_changes_only_on_a_two():
    players = Players().to("battle")
    players.say("wind").roll("wind-change", 7)
    assert (players.step, players.state.now.wind) == ("battle", "")
    players.say("wind").roll("wind-change", 2)
    assert players.say({"force": "Heavy Wind", "direction": "3"}).state.now.wind == "Heavy Wind, blowing in direction 3"


def test_a_change_of_san_lasts_for_the_scenario():
    players = Players().to("battle").say("san").say({AXIS: "1"})
    assert (players.seat.view.san(AXIS), players.seat.view.san(ALLIED)) == (1, 4)


def test_both_players_watch_the_draws_of_a_module_that_is_in_the_open():
    players = Players("frozen-hell", quiet=True).sit(ALLIED)
    players.buy("O1")
    players.to("battle").unlock(ALLIED).do("reveal", ("1:O1#1",)).hide()
    (module,) = players.state.now.open_modules.values()
    pick(players.say("oba"), "draw").roll("open-oba", 1)
    assert players.say("oba").question.options[0].note == f"{module.black - 1} black, {module.red} red"
    assert len(labels(players)) == 3
    pick(players, "FFE:1").sit(ALLIED).to("3.5")
    assert players.secrets.purchases["1:O1#1"].status is PurchaseStatus.USED  # CG8


def test_the_standing_counts_a_prisoner_double():
    players = tally(tally(Players("frozen-hell").to("battle"), AXIS, "captured 447"), ALLIED, "3")
    assert list(standing_in_play(players.seat.view)) == ["Finnish, CVP amassed: 4 (6 wins, as losses stand)."]

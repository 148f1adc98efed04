"""What a campaign and a single scenario both get from the one battle."""

import pytest

from plcompanion.battle.position.text import stack_lines
from plcompanion.engine.basics.errors import BadInput, Refusal
from plcompanion.games.platoon_leader.forms.briefing import campaign_briefing
from plcompanion.games.platoon_leader.state.forces import Box
from plcompanion.games.single_scenario.scoring import victory_points
from tests.games.platoon_leader.players import Players
from tests.games.platoon_leader.position.scene import stacks as campaign_stacks
from tests.games.single_scenario.test_scenario import from_the_form
from tests.games.small_game.opponents import ALLIED, AXIS, Opponents
from tests.vasl.crete import crete, german, take
from tests.vasl.files import pieces


def stacks(players, side):
    lines = stack_lines(players.view.position, side, players.view.catalogues)
    return " / ".join(f"{place}: {words}" for place, words in lines)


def maoris(**bought):
    """In private, with so many of the items on FC6's price list."""
    return Opponents("cassino-6").unlock(ALLIED).fill(bought)


def test_a_campaign_follows_the_phases_once_the_players_go_on_to_one():
    players = Players().to("battle")
    assert (players.question.text, players.question.default) == ("Turn 1, German player turn.", None)
    seen = [players.say("phase").question.text]
    for _ in range(7):
        seen.append(players.say(players.question.options[0].key).question.text)
    phases = ["PFPh", "MPh", "DFPh", "AFPh", "RtPh", "APh", "CCPh"]  # A3
    assert [text.splitlines()[0] for text in seen] == [
        *(f"Turn 1, German {phase}." for phase in phases),
        "Turn 1, Allied RPh.",
    ]
    assert campaign_briefing(players.seat.view).phase == "RPh"


def test_a_campaign_that_only_ends_turns_is_shown_no_phase():
    players = Players().to("battle").say("next")
    assert (players.question.text, campaign_briefing(players.seat.view).phases) == ("Turn 1, Allied player turn.", ())


def test_reinforcements_are_added_in_play_and_recalled_when_they_are_due():
    players = from_the_form().begin_play()
    players.do("reinforcements", {"side": "German", "turn": "2", "text": "2x 467, on the east edge"})
    assert "2x 467" not in players.question.text
    assert "German, turn 2: 2x 467, on the east edge" in players.reopen().briefing
    assert players.say("turn", "turn").question.text == "Turn 2, German RPh.\n• Due: 2x 467, on the east edge"


def test_a_campaign_recalls_reinforcements_that_may_wait_until_they_have_entered():
    players = Players().to("battle")
    players.do("reinforcements", {"side": "German", "turn": "1", "later": "yes", "text": "gliders"})
    assert "May enter: gliders" in players.say("next").say("next").question.text
    assert "gliders" not in players.say("entered 0").question.text


def test_reinforcements_for_a_player_turn_that_is_over_are_refused():
    players = from_the_form().begin_play().say("turn")
    with pytest.raises(BadInput, match="player turn is over"):
        players.do("reinforcements", {"side": "German", "turn": "1", "text": "too late"})


def test_a_scenarios_map_needs_no_edges_and_checks_each_hex():
    players = Opponents("king-of-the-hills", choose_sides=False).do("lay-map", {"unplayable": "18A-C"})
    players.do("take-down", {"stacks": "German\nv3: 467"})
    assert stacks(players, AXIS) == "18V3: 4-6-7"
    with pytest.raises(BadInput):
        players.do("take-down", {"stacks": "German\nV13: 467"})


def test_a_victory_hex_that_was_taken_before_the_map_was_laid_out_still_counts():
    players = Opponents("king-of-the-hills", choose_sides=False).begin_play()
    players.do("points", {"18V3": "German", "18W4": "German"}).do("lay-map", {})
    assert (victory_points(players.view, AXIS), players.public.control) == (2, {"18V3": AXIS, "18W4": AXIS})


class AtTheLaptop:
    """A scenario, as the helpers for VASL games expect it."""

    def __init__(self, players):
        self.campaign, self.seat = players.game, players.game.public_seat


def test_a_vasl_game_gives_a_scenario_its_map_position_and_losses_and_none_counts_twice(tmp_path):
    players = from_the_form().begin_play().do("casualty", {"loss": "548"}, AXIS)
    game = crete().put("6C4", *german("4-6-8 Esq", "LMG")).put("11F4", *pieces("ru", "4-4-7 1sq"))
    game.put("bin", *german("5-4-8 Esq", "8-1"))
    report = take(AtTheLaptop(players), game, tmp_path)
    assert "These losses go into the tally" in report and "2.2" not in report
    take(AtTheLaptop(players.reopen()), game, tmp_path)
    assert (stacks(players, AXIS), stacks(players, ALLIED)) == ("6C4: 4-6-8 with LMG", "11F4: 4-4-7")
    assert players.public.plan.boards == (("12",), ("11",), ("6",))
    assert players.public.cvp_lost(AXIS) == 4  # A squad 2, and an 8-1 leader 2 (A26.211).


@pytest.mark.parametrize(
    ("what", "where", "message"),
    [("458 with LNG gun", "S1", "LNG"), ("458", "S1 or T2", "not a hex"), ("HIP", "S1", "Say what stands there")],
)
def test_a_hidden_record_that_cannot_be_read_is_refused(what, where, message):
    with pytest.raises(BadInput, match=message):
        maoris().hide(what, where)


@pytest.mark.parametrize(
    ("what", "record"),
    [
        ("458 w/ LMG, HIP", "HIP: 4-5-8 with LMG"),
        ("offboard observer", "offboard observer"),
        ("[the colonel's lunch]", "[the colonel's lunch]"),
        ("bore sighted", "[bore sighted]"),
    ],
)
def test_a_hidden_record_is_proved_as_it_was_understood(what, record):
    players = maoris().hide(what, "s1 cellar").seal().begin_play()
    assert players.reveal(ALLIED, 1) == f"(sealed at set-up, code {players.code(ALLIED)}) {record} at 12S1, cellar"


def test_a_side_cannot_hide_more_than_it_bought():
    players = maoris(Trench=1, **{"A-P": 6}).hide("trench", "S1").hide("6 A-P mines", "S2")
    for what, lacking in (("trench", "1x trench"), ("2 mines", "2x A-P mine factor"), ("wire", "1x wire")):
        with pytest.raises(Refusal, match=f"That is {lacking} more than you bought"):
            players.hide(what, "S3")
    players.hide("1+3+5 pillbox", "S5")  # The price list has no pillbox.
    assert [record.where for record in players.game.seats[ALLIED].view.secrets.hidden.values()] == [
        "12S1",
        "12S2",
        "12S5",
    ]


def test_a_revealed_record_goes_on_the_position_at_its_level():
    players = maoris().hide("HIP 458 w/ LMG", "S1 level 1").seal().begin_play()
    players.do("take-down", {"stacks": "Maori\n12T1: 457"}).reveal(ALLIED, 1)
    assert stacks(players, ALLIED) == "12S1 level 1: 4-5-8 with LMG / 12T1: 4-5-7"


def test_hidden_stacks_of_a_vasl_game_become_records_once():
    subject = ("12T1: 4-5-7", "12S1: 4-5-8 with LMG")
    players = maoris().do("own-stacks", None, *subject)
    hidden = players.game.seats[ALLIED].view.secrets.hidden
    assert [record.text for record in hidden.values()] == ["HIP: 4-5-8 with LMG at 12S1", "?: 4-5-7 at 12T1"]
    with pytest.raises(BadInput, match="have all"):
        players.do("own-stacks", None, *subject)


def test_a_record_that_broke_a_rule_says_so_in_its_proof():
    players = maoris().say({"stacks": "S1: wire\nS2: HIP: 458"}, overrule="agreed").seal().begin_play()
    assert ["OVERRULING" in players.reveal(ALLIED, number) for number in (1, 2)] == [True, False]


@pytest.mark.parametrize(
    ("what", "record"),
    [
        ("3x ?", "?: 3x dummy"),
        ("5 dummies", "?: 5x dummy"),
        ("458, ?", "?: 4-5-8"),
        ("?: 458, 2x ?", "?: 4-5-8, 2x dummy"),
    ],
)
def test_dummies_are_counted(what, record):
    assert maoris().hide(what, "S1").seal().begin_play().reveal(ALLIED, 1).endswith(f") {record} at 12S1")


def test_a_concealed_stack_that_has_moved_is_proved_where_it_set_up():
    players = maoris().say({"stacks": "S1: ?: 458\nS2: HIP: 457\nA1: 8-1"}).seal().begin_play().unlock(ALLIED)
    players.do("hide", {"stacks": "T1: ?: 458\nT2: HIP: 457\nA1: 8-1"})
    assert players.reveal(ALLIED, 1) == f"(sealed at set-up, code {players.code(ALLIED)}) ?: 4-5-8 at 12S1"
    assert "NOT SEALED" in players.reveal(ALLIED, 3)
    assert "12T1: 4-5-8" in stacks(players, ALLIED)


def test_a_counter_that_was_lost_under_its_cover_does_not_come_back_when_that_is_revealed():
    players = maoris().say({"stacks": "S1: ?: 3x 458\nA1: 8-1"}).seal().begin_play()
    players.do("casualty", {"loss": "458 in S1, 458 in S1 reduced"}, ALLIED).reveal(ALLIED, 1)
    assert stacks(players, ALLIED) == "12A1: 8-1 / 12S1: 2-4-8, 4-5-8"


def test_nor_does_it_in_a_campaign():
    players = Players("frozen-hell", quiet=True).to("3.18").unlock(ALLIED).seal("32C3: HIP: 3x 538", "32D3: 538")
    players.hide().to("battle").say(ALLIED).say({"loss": "538 in 32C3, 538 in 32C3 reduced"})
    players.unlock(ALLIED).do("reveal", None, "1").hide()
    assert campaign_stacks(players, ALLIED) == "32C3: 2-3-8, 5-3-8 / 32D3: 5-3-8"
    units = players.answer("2.2", {}).sit(ALLIED).to("3.5").secrets.forces.units.values()
    assert sorted((unit.label[-5:], unit.box) for unit in units if unit.label.endswith("-3-8")) == [
        ("2-3-8", Box.ON_MAP),
        ("5-3-8", Box.ELIMINATED),
        ("5-3-8", Box.ON_MAP),
        ("5-3-8", Box.ON_MAP),
    ]


def test_an_unknown_counter_can_be_described_whatever_follows_its_name():
    with pytest.raises(BadInput) as error:
        maoris().hide("Tiger vca c5/c6 BU", "S1")
    assert error.value.__cause__.__cause__.unknown == "Tiger"


def test_no_board_has_a_hex_numbered_87():
    with pytest.raises(BadInput, match="no hex P87"):
        maoris().hide("HIP: 458", "p87")

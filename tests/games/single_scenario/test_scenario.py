import pytest

from plcompanion.engine.basics.errors import BadInput, Refusal
from plcompanion.games.single_scenario.card.short_form import card_text, short_form
from plcompanion.games.single_scenario.scoring import has_more_cvp
from tests.games.small_game.opponents import ALLIED, AXIS, Opponents
from tests.games.small_game.test_cards import MILL
from tests.laptop import at_keyboard

SHORT = {"name": "Hill 1", "allied name": "Soviet", "axis name": "German", "turns": "2"}


def from_the_form(**typed):
    return Opponents(card_text(short_form().read(SHORT | {key.replace("_", " "): text for key, text in typed.items()})))


def test_a_player_turn_has_eight_phases_and_then_the_other_side_moves():
    players, seen = from_the_form().begin_play(), []
    for _ in range(9):
        seen.append(players.question.text.removeprefix("Turn 1, "))
        players.say(players.question.options[0].key)
    phases = ["RPh", "PFPh", "MPh", "DFPh", "AFPh", "RtPh", "APh", "CCPh"]
    assert seen == [*(f"German {each}." for each in phases), "Soviet RPh."]


@pytest.mark.parametrize(("turns", "player_turns"), [("2", 4), ("2.5", 5), ("2½", 5), ("2 1/2 turns", 5), ("2,5", 5)])
def test_play_ends_with_the_last_player_turn(turns, player_turns):
    players = from_the_form(turns=turns).begin_play().say(*["turn"] * (player_turns - 1))
    assert players.step == "turn"
    assert players.say("turn").step == "verdict"


@pytest.mark.parametrize(("die", "step"), [(2, "verdict"), (3, "turn")])
def test_the_game_end_dr_follows_a_whole_game_turn(die, step):
    players = from_the_form(turns="4", game_end="turn 2: 1-2").begin_play().say("turn", "turn", "turn", "turn")
    assert players.roll(die).step == step


def test_reinforcements_are_due_in_their_sides_turn_and_may_wait():
    players = from_the_form(turns="4", axis_reinforcements="turn 2 tanks, turn 3+ guns").begin_play()
    due = []
    for _ in range(7):
        due.append(players.question.text.partition("• ")[2])
        players.say("turn")
    assert due == ["", "", "Due: tanks", "", "May enter: guns", "", "May enter: guns"]
    at_keyboard(players.game).undo()
    assert "guns" not in players.say("entered 1").question.text


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ({"allied_name": "Partisan"}, "no Partisan counters"),
        ({"allied_name": "german"}, "different names"),
        ({"turns": "0"}, "not a number of turns"),
        ({"axis_FPP": "20"}, "both the FPP and the prices"),
        ({"game_end": "sometimes"}, "not a game-end dr"),
    ],
)
def test_the_short_form_says_what_is_wrong(typed, complaint):
    with pytest.raises(BadInput, match=complaint):
        from_the_form(**typed)


@pytest.mark.parametrize("text", ["a: b # c", "=1+1 [/]", "高地", "yes", "- x"])
def test_the_short_form_takes_any_words(text):
    card = from_the_form(name=text, victory=text, axis_reinforcements=f"2 {text} x").view.card
    assert (card.title, card.victory.conditions) == (text, text)


def test_fc6_sells_fortifications_at_its_own_prices():
    players = Opponents("cassino-6").unlock(ALLIED)
    basket = {"Foxhole": 1, "Trench": 1, "A-T": 1, "A-P": 1, "Roadblock": 1, "Wire": 1, "Fortified": 1}
    with pytest.raises(Refusal, match="costs 30, and you have 20 FPP"):
        players.fill(basket)
    assert at_keyboard(Opponents("cassino-6", balance=(ALLIED,)).unlock(ALLIED).fill(basket).game).view.spent == 30


def test_overspending_in_private_is_told_at_the_seal():
    players = Opponents("cassino-6").unlock(ALLIED).fill({"Wire": 4}, overrule="agreed").seal()
    assert players.log[-1] == "The Maori side sealed its records, after OVERRULING 1 refusal."


def test_a_purchase_can_be_changed_without_losing_the_records():
    players = (
        Opponents("cassino-6").unlock(ALLIED).fill({"Wire": 1}).hide("wire", "S1").do("buy-again", {"item 1": "2"})
    )
    assert (at_keyboard(players.game).view.secrets.bought, len(at_keyboard(players.game).view.secrets.hidden)) == (
        {"Trench": 2, "Wire": 1},
        1,
    )


def test_fc1_allows_one_wire_once_its_prices_are_typed_in():
    changes = {"axis.fortifications.points": "30", "axis.fortifications.prices": "Trench 4, wire 5"}
    with pytest.raises(Refusal, match="at most 1 wire"):
        Opponents("cassino-1", changes).unlock(AXIS).fill({"wire": 2})


def test_seven_russian_points_give_the_germans_three_entrenchments():
    players = Opponents("king-of-the-hills", choose_sides=False).unlock(ALLIED)
    players.fill({"1+5+7": 1, "1+3+5": 1, "Wire": 1, "Roadblock": 1}).seal()
    assert players.log[-1] == "The German side gets 3 entrenchments."
    with pytest.raises(Refusal, match="costs 9, and you have 8"):
        Opponents("king-of-the-hills", choose_sides=False).unlock(ALLIED).fill({"1+5+7": 3})


@pytest.mark.parametrize(
    ("card", "side", "player_turns", "turns_due"),
    [
        ("cassino-3", ALLIED, 11, []),
        ("cassino-4", ALLIED, 12, [1]),
        ("cassino-4", AXIS, 8, [1]),
        ("cassino-6", AXIS, 10, [1, 2]),
        ("cassino-7", ALLIED, 10, [1, 1]),
        ("cassino-8", AXIS, 10, [2]),
        ("cassino-9", ALLIED, 10, [3]),
        ("cassino-9", AXIS, 12, [2]),
    ],
)
def test_balance_changes_the_length_or_an_entry(card, side, player_turns, turns_due):
    view = Opponents(card, balance=(side,)).view
    assert (view.player_turns, [each.turn for each in view.arrivals()]) == (player_turns, turns_due)


def test_two_groups_due_in_one_turn_enter_separately():
    players = Opponents("cassino-7", balance=(ALLIED,)).begin_play()
    players.say(next(each.key for each in players.question.options if each.key.startswith("entered")))
    assert ("Companies" in players.question.text, "Squadron" in players.question.text) == (False, True)


def by_the_card(players):
    return next(each.key for each in players.question.options if each.note)


@pytest.mark.parametrize(
    ("indian_loss", "points", "victor"),
    [("0", "Indian 12 VP, German 11 VP", ALLIED), ("458", "Indian 12 VP, German 13 VP", AXIS)],
)
def test_fc8_scores_by_hex_with_two_for_more_german_cvp(indian_loss, points, victor):
    players = Opponents("cassino-8").begin_play().do("casualty", {"loss": indian_loss}, ALLIED).say("over")
    castle = dict.fromkeys(("EE13", "FF13", "FF14"), "Indian")
    players.say(castle | dict.fromkeys(("CC6", "EE9", "AA8", "AA9", "BB9", "FF10"), "German"))
    assert points in players.question.text
    assert players.say(by_the_card(players)).public.victor is victor


def test_fc2_ends_at_once_on_the_tenth_point():
    players = Opponents("cassino-2").begin_play()
    at_keyboard(players.game).begin("points")
    assert players.fill({"CVP": 6, "Stone": 3}).step == "turn"
    at_keyboard(players.game).begin("points")
    assert by_the_card(players.fill({"Stone": 4})) == AXIS


@pytest.mark.parametrize(("stone", "german_loss", "victor"), [(5, "3", ALLIED), (5, "2", AXIS), (4, "9", AXIS)])
def test_fc5_needs_five_locations_and_more_cvp(stone, german_loss, victor):
    players = (
        Opponents("cassino-5")
        .begin_play()
        .do("casualty", {"loss": "2"}, ALLIED)
        .do("casualty", {"loss": german_loss}, AXIS)
    )
    assert by_the_card(players.say("over").fill({"Stone": stone})) == victor


@pytest.mark.parametrize(("held", "victor"), [(("18V3", "18W4"), ALLIED), (("18V3", "18Y7", "18Z7"), AXIS)])
def test_king_of_the_hills_takes_three_of_five_hexes(held, victor):
    players = Opponents("king-of-the-hills", choose_sides=False).begin_play().say("over")
    assert by_the_card(players.say(dict.fromkeys(held, "German"))) == victor


def test_a_casualty_comes_off_the_position_and_a_revealed_stack_goes_on():
    players = Opponents(MILL).unlock(ALLIED).say({}).hide("HIP: 447, LMG", "p7").seal().begin_play()
    players.do("take-down", {"stacks": "Russian\nP6: 2x 447, 9-1\nGerman\n4 x8: 467"})
    players.do("casualty", {"loss": "447 in P6 reduced, 9-1"}, ALLIED).reveal(ALLIED, 1)
    stacks = {line.hex: line.counters for line in players.reopen().game.set_up_sheet(()).lines}
    assert stacks == {"4P6": "2-3-7, 4-4-7", "4P7": "4-4-7, LMG", "4X8": "4-6-7"}
    assert players.public.cvp_lost(ALLIED) == 3


def test_the_turn_the_losses_the_card_and_the_result_can_all_be_corrected():
    players = from_the_form().begin_play().do("casualty", {"loss": "447"}, ALLIED)
    players.do("correct-card", {"turns": "6", "reason": "misread"}, "turns")
    players.do("correct", {"turn": "5", "second": "Soviet", "phase": "APh", "allied": "7", "reason": "lost count"})
    assert (players.question.text, players.public.cvp_lost(ALLIED)) == ("Turn 5, Soviet APh.", 7)
    players.do("concede", "axis").do("correct-result", {"victor": "German", "reason": "wrong key"})
    assert (players.reopen().public.victor, len(players.public.amendments)) == (AXIS, 6)


def test_a_correction_cannot_end_the_game_or_strand_a_counter():
    players = from_the_form().begin_play().say("turn", "turn")
    with pytest.raises(BadInput, match="Turn 2 is being played"):
        players.do("correct-card", {"turns": "1", "reason": "typo"}, "turns")
    at_keyboard(players.game).abandon()
    players.do("correct-card", {"allied.counters": "American", "reason": "wrong set"}, "allied.counters")
    players.do("casualty", {"loss": "747"}, ALLIED)
    with pytest.raises(BadInput, match="in the tally"):
        players.do("correct-card", {"allied.counters": "Russian", "reason": "again"}, "allied.counters")


@pytest.mark.parametrize(
    ("name", "squad"), [("U.S. 101st Airborne", "747"), ("Red Army", "447"), ("1st Canadians", "458")]
)
def test_a_side_is_known_by_a_word_of_its_name(name, squad):
    players = from_the_form(allied_name=name).begin_play().do("casualty", {"loss": squad}, ALLIED)
    assert players.public.cvp_lost(ALLIED) == 2


def at_the_choice(place="one laptop"):
    return Opponents("king-of-the-hills").say({"first": "Low", "second": "High", "apart": place})


def test_players_who_want_different_sides_get_them():
    players = at_the_choice().say({"wants 0": "2", "wants 1": "1"})
    assert (players.view.player(AXIS), players.view.player(ALLIED), players.step) == ("Low", "High", "set-up")
    assert not at_keyboard(players.game).undo_label


def test_a_tie_is_bid_for_from_the_lower_seed_and_the_bid_goes_to_the_other_side():
    players = at_the_choice().say({"wants 0": "2", "wants 1": "2"})
    assert players.question.text.startswith("Low: ")
    players.say({"bid": "0"}, "raise")
    with pytest.raises(BadInput, match="from 1 to"):
        players.say({"bid": "0"})
    players.say({"bid": "2"}).reopen().say("accept")
    assert players.log[-2:] == [
        "High has the German side. Low has the Russian side.",
        "The Russian side gets 2 more squads.",
    ]


def test_at_two_computers_the_save_holds_neither_the_first_choice_nor_its_word():
    players = at_the_choice("two computers").say({"side": "German", "word": "walruses", "again": "walruses"})
    assert not any(word in line for _, line in players.lines for word in ("walruses", "axis", "German"))
    with pytest.raises(BadInput, match="not the word"):
        players.reopen().say("allied", {"word": "narwhals"})
    assert players.reopen().say({"word": "walruses"}).view.player(AXIS) == "Low"
    assert not any("walruses" in line for _, line in players.lines)


@pytest.mark.parametrize(("loss", "more"), [("captured 447", True), ("447", False)])
def test_a_prisoner_counts_double_when_cvp_are_compared(loss, more):
    players = from_the_form().begin_play().do("casualty", {"loss": loss}, ALLIED).do("casualty", {"loss": "3"}, AXIS)
    assert has_more_cvp(players.view, AXIS) is more  # A26.222

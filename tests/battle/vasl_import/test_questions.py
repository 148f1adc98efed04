"""What a saved game cannot show is asked, once, and the answer gives the right score (A26.21-.222)."""

import pytest

from plcompanion.asl.counters import State
from plcompanion.engine.basics.errors import BadInput
from plcompanion.vasl.game_file import read_game
from plcompanion.vasl.secrecy import check_password, shown_to
from tests.battle.vasl_import.test_importing import SWAPPED, proposed
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.platoon_leader.position.scene import in_battle, stacks, tally
from tests.vasl.crete import crete, german, greek, kiwi, take
from tests.vasl.files import PASSWORD, Game, Piece, pieces

HOUR = 3_600_000


def vehicle(name="PzKw IIIH", cvp=6, tankmod=0, nationality="ge"):
    return Piece(f"{name} vca3", nationality, properties={"tCVP": cvp, "tankmod": tankmod})


def second_scenario():
    return Players(quiet=True, historical=True).to("2.2").say({}).to("3.17").to("battle")


@pytest.mark.parametrize(
    ("tankmod", "expected"),
    [
        (0, ("PzKpfw IIIH", 6)),
        (-1, ("PzKpfw IIIH, less 1 CVP", 5)),
        (-2, ("abandoned PzKpfw IIIH", 4)),
        (-3, ("abandoned PzKpfw IIIH, less 1 CVP", 3)),
    ],
)
def test_a_vehicle_in_the_bin_scores_what_its_counter_says(tmp_path, tankmod, expected):
    players = Players().to("2.2")
    take(players, crete().put("bin", vehicle(tankmod=tankmod)), tmp_path)
    assert proposed(players) == expected
    assert players.answer("2.2", {}).state.last.suffered[AXIS] == expected[1]


@pytest.mark.parametrize(
    ("counters", "side", "expected"),
    [
        (lambda: [vehicle("Kfz 1 MG", 4)], AXIS, ("Kfz 1 MG", 4)),
        (lambda: [vehicle("Sherman VC(a)", 7, nationality="br")], ALLIED, ("N.Z. Sherman VC(a), 1 CVP", 7)),
        (lambda: [vehicle(), Piece("MA disabled")], AXIS, ("PzKpfw IIIH, less 1 CVP", 5)),
        (lambda: [vehicle(), Piece("MA Malf")], AXIS, ("PzKpfw IIIH, less 1 CVP", 5)),
        (lambda: [vehicle("PzKw VIE", 8, -2)], AXIS, ("6 CVP", 6)),
        (lambda: [Piece("75L AT PaK 40 ca3", "ge", properties={"gCVP": 2})], AXIS, ("2 CVP", 2)),
        (lambda: [Piece("'39 FB w/ bomb ca1", properties={"pCVP": 2})], ALLIED, ("N.Z. '39 FB", 2)),
    ],
)
def test_the_carried_cvp_count_whether_or_not_the_app_knows_the_counter(tmp_path, counters, side, expected):
    players = Players().to("2.2")
    take(players, crete().put("bin", *counters()), tmp_path)
    assert proposed(players, side) == expected


def test_a_wreck_does_not_say_how_its_vehicle_was_lost(tmp_path):
    players = Players().to("battle")
    take(
        players, crete().put("6C4", vehicle()).put("6K8", vehicle("PzKw VIE", 8), anchor := german("8-0")[0]), tmp_path
    )
    game = crete().put("6C5", Piece("PzKw IIIH Wreck")).put("6K8", Piece("PzKw VIE Wreck"), anchor)
    report = take(players, game, tmp_path, "out of action, and its crew was lost", "Its crew got out")
    assert "Wrecked: PzKpfw IIIH at 5 CVP (was in 6C4), abandoned PzKpfw VIE at 6 CVP (was in 6K8)." in report
    take(players, game, tmp_path)
    assert proposed(players) == ("PzKpfw IIIH, 5 CVP", 11)


def test_the_wreck_of_an_unknown_vehicle_is_asked_about(tmp_path):
    players = Players().to("2.2")
    game = crete().put("6C5", Piece("StuG IIIG Wreck")).put("6K8", Piece("T-34 M41 Wreck"))
    take(players, game, tmp_path, "German side", "No vehicle", {"cvp": "6"})
    take(players, game, tmp_path)
    assert (proposed(players), proposed(players, ALLIED)) == (("6 CVP", 6), ("0", 0))


def test_what_was_tallied_under_another_name_or_as_a_total_is_asked_about(tmp_path):
    players = Players().to("battle")
    for text in ("PzIIIJ", "3"):
        tally(players, AXIS, text)
    game = crete().put("bin", vehicle("PzKw IIIJ(L)"), *german("9-1"))
    take(players, game, tmp_path, "Yes, as the PzKpfw IIIJ", "other losses")
    take(players, game, tmp_path)
    assert proposed(players) == ("PzKpfw IIIJ, 9-1, 3 CVP", 11)


@pytest.mark.parametrize("where", ["deleted", "bin", "beneath"])
def test_a_prisoner_counts_double_and_stands_with_his_guard(tmp_path, where):
    players, (guard,), (taken,) = Players().to("battle"), german("4-6-8 Esq"), greek("4-5-8 Esq")
    take(players, crete().put("11F4", guard).put("11G5", taken), tmp_path)
    game = crete().put("11G5", guard, *([taken] if where == "beneath" else []), Piece("Prisoner SQ"))
    game.put("bin", *([taken] if where == "bin" else []))
    assert "Taken prisoner: Greek 4-5-8 (was in 11G5)." in take(players, game, tmp_path, "The Greek 4-5-8")
    take(players.to("2.2"), game, tmp_path)
    assert proposed(players, ALLIED) == ("captured Greek 4-5-8", 2)
    assert (stacks(players, AXIS), stacks(players, ALLIED)) == ("11G5: 4-6-8, prisoner Greek 4-5-8", "")
    players.answer("2.2", {}).answer("position", {})
    assert (players.state.last.suffered[ALLIED], players.state.last.prisoners[AXIS]) == (2, 2)
    assert players.step != "position"
    for _ in range(2):
        take(players, game, tmp_path)
    assert (stacks(players, AXIS), stacks(players, ALLIED)) == ("11G5: 4-6-8, prisoner Greek 4-5-8", "")


def test_only_the_captured_half_of_a_squad_counts_double(tmp_path):
    players = in_battle(allied="11G5: Greek 458").to("2.2")
    game = crete().put("11F4", *german("8-0"), Piece("Prisoner HS"), Piece("POW Leader"))
    take(players, game, tmp_path, "Reduced first", "Another Allied", "N.Z. 9-1")
    assert proposed(players, ALLIED) == ("captured Greek 2-4-8, captured N.Z. 9-1, Greek 4-5-8 to Greek 2-4-8", 4)
    assert players.answer("2.2", {}).state.last.prisoners[AXIS] == 3


def test_a_prisoner_who_is_gone_again_is_asked_about(tmp_path):
    players, guard = Players().to("battle"), german("8-0")
    take(players, crete().put("11F4", *guard).put("11G5", *kiwi("9-1")), tmp_path)
    take(players, crete().put("11F4", *guard, Piece("POW Leader")), tmp_path, "The N.Z. 9-1")
    take(players, crete().put("11F4", *guard).put("11G6", *kiwi("9-1")), tmp_path, SWAPPED)
    assert proposed(players, ALLIED) == ("0", 0)


def test_a_prisoner_who_is_on_the_position_already_is_not_asked_about(tmp_path):
    players = in_battle(german="11F4: 468, prisoner NZ 457").to("2.2")
    take(players, crete().put("11G5", *german("4-6-8 Esq"), Piece("Prisoner SQ")), tmp_path)
    (prisoner,) = (piece for piece in players.state.position.of(AXIS) if State.PRISONER in piece.states)
    assert (prisoner.label, prisoner.location.hex, proposed(players, ALLIED)) == ("N.Z. 4-5-7", "11G5", ("0", 0))


@pytest.mark.parametrize(
    ("where", "answers", "expected"),
    [
        ("6C4", ["Reduced from"], ("4-6-8 to 2-4-8", 1)),
        ("6C4", ["Began as"], ("0", 0)),
        ("bin", ["No,", "Reduced from"], ("4-6-8", 2)),
        ("bin", ["No,", "Began as"], ("2-4-8", 1)),
        ("bin", ["Yes"], ("2-4-8", 1)),
    ],
)
def test_a_squad_that_was_reduced_before_it_was_seen(tmp_path, where, answers, expected):
    players, game = Players().to("2.2"), crete().put(where, *german("2-4-8 Ehs"))
    take(players, game, tmp_path, *answers)
    take(players, game, tmp_path)
    assert proposed(players) == expected


def test_a_reduction_that_hs_recombine_after_still_scores(tmp_path):
    players, (reduced, spare) = Players().to("battle"), german("4-6-8 Esq", "2-4-8 Ehs")
    take(players, crete().put("6C4", reduced, spare), tmp_path, "Began as")
    reduced.name = "2-4-8 Ehs"
    take(players, crete().put("6C4", reduced, spare), tmp_path)
    reduced.name = "4-6-8 Esq"
    take(players, crete().put("6C4", reduced), tmp_path, "Recombined with", SWAPPED)
    assert proposed(players) == ("4-6-8 to 2-4-8", 1)


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        (["Lost before it"], ("0", 0)),
        (["Lost in this"], ("9-2, 4-6-8, SdKfz 2", 6)),
        (["Some", ["4-6-8"]], ("4-6-8", 2)),
    ],
)
def test_a_first_bin_may_hold_the_dead_of_earlier_scenarios(tmp_path, answers, expected):
    players = second_scenario()
    game = crete().put("bin", *german("9-2", "4-6-8 Esq")).put("6C4", Piece("SdKfz 2 Wreck"))
    take(players, game, tmp_path, *answers)
    take(players, game, tmp_path)
    assert proposed(players) == expected


def test_a_bin_that_was_read_before_play_began_is_not_asked_about(tmp_path):
    players = Players(quiet=True, historical=True).to("2.2").say({}).to("3.17")
    game = crete().put("bin", *german("9-2")).put("6C4", *german("8-0"), Piece("SdKfz 2 Wreck"))
    take(players, game, tmp_path)
    take(players.to("battle"), game.put("bin", *german("4-6-8 Esq")), tmp_path)
    assert proposed(players) == ("4-6-8", 2)


@pytest.mark.parametrize(
    ("answers", "position", "expected"),
    [
        (["Do not read"], "6C4: 8-0 / 6K8: 5-4-8", ("4-6-8", 2)),
        (["Go back"], "6C4: 8-0, 4-6-8", ("0", 0)),
        (["clock was wrong", "Eliminated"], "6C4: 8-0, 4-6-8", ("5-4-8", 2)),
    ],
)
def test_a_game_that_is_older_than_the_last_one_read(tmp_path, answers, position, expected):
    players, (dies, stays, enters) = Players().to("battle"), german("4-6-8 Esq", "8-0", "5-4-8 Esq")
    older, later = crete().put("6C4", dies, stays), crete().put("6C4", stays).put("6K8", enters).put("bin", dies)
    older.saved_at, later.saved_at = HOUR, 3 * HOUR
    take(players, older, tmp_path)
    take(players, later, tmp_path)
    take(players, older, tmp_path, *answers)
    assert (stacks(players, AXIS), proposed(players)) == (position, expected)


def test_a_typed_counter_that_never_comes_out_from_under_a_question_mark(tmp_path):
    players, leader = in_battle(german="6C4: 468, 548, 8-0"), german("8-0")
    (squad,) = german("5-4-8 Esq")
    take(players, crete().put("6C4", *leader).put("6K8", squad, Piece("?", "ge")), tmp_path, "Under a ?")
    take(players, crete().put("6C4", *leader).put("6K8", squad), tmp_path, "Eliminated")
    assert proposed(players) == ("4-6-8", 2)


def test_a_tallied_loss_in_the_bin_is_not_taken_for_a_concealed_counter(tmp_path):
    players = in_battle(german="6C4: 2x 468")
    tally(players, AXIS, "468")
    game = crete().put("6C4", *german("4-6-8 Esq"), Piece("?", "ge")).put("bin", *german("4-6-8 Esq"))
    take(players, game, tmp_path, "Another counter", "Under a ?")
    assert proposed(players) == ("4-6-8 in 6C4", 2)


def test_one_beside_the_boards_is_asked_about_again_only_if_it_has_moved(tmp_path):
    players, (dies, waits) = Players().to("battle"), german("9-1", "8-0")
    take(players, crete().put((50, 50), dies).put("margin", waits), tmp_path, "Yet to enter")
    take(players.to("2.2"), crete().put((300, 900), dies).put("margin", waits), tmp_path, "Lost")
    assert proposed(players) == ("9-1", 2)


def test_skis_are_no_loss_and_bring_no_question(tmp_path):
    players, game = Players("frozen-hell").to("2.2"), Game("07", "10", "32")
    game.put("10R6", *pieces("ru", "4-4-7 1sq"), *german("Skis")).put("bin", *german("Skis"))
    take(players, game, tmp_path, on_map={ALLIED: "left", AXIS: "right"})
    assert stacks(players, AXIS) == "10R6: 4-4-7, [Skis]" and proposed(players, AXIS) == ("0", 0)


def test_a_password_that_both_sides_use_cannot_say_whose_mines_they_are(tmp_path):
    game = crete().put("6C4", *german("8-0", hidden=PASSWORD)).put("11G5", Piece("Minefield", hidden=PASSWORD))
    path, sides = game.save(tmp_path / "game.vsav"), {"ge": AXIS, "br": ALLIED}
    with pytest.raises(BadInput, match="Both sides use that password"):
        check_password(read_game(path, PASSWORD), sides, ALLIED)
    assert [shown.counter.name for stack in shown_to(AXIS, read_game(path, ""), sides) for shown in stack] == ["8-0"]

"""A saved game brings a campaign's position up to date, and proposes the losses."""

import pytest

from plcompanion.asl.counters import MMC, Kind
from plcompanion.asl.lineage import halves_of, same_size_heirs
from plcompanion.asl.reader.losses import Change
from plcompanion.battle.casualties.field import Moment, loss_text
from plcompanion.battle.casualties.model import CounterChange, Loss
from plcompanion.engine.journal.entries import PUBLIC
from plcompanion.games.platoon_leader.casualties.fields import campaign_loss_field
from plcompanion.games.platoon_leader.state.forces import Box
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.platoon_leader.position.scene import in_battle, stacks, tally
from tests.vasl.crete import crete, end_of_play, german, greek, kiwi, take
from tests.vasl.files import OTHER_PASSWORD, PASSWORD, Game, Piece
from tests.vasl.test_games import secret_games

SWAPPED = "swapped for another"


def proposed(players, side=AXIS):
    """What 2.2 is filled in with, and its CVP."""
    field = next(each for each in players.to("2.2").question.fields if each.key == side)
    return field.default, field.read(field.default).cvp


def test_a_game_gives_the_layout_the_position_and_the_losses_and_one_undo_takes_it_back(tmp_path):
    players = Players().to("2.2")
    report = take(players, end_of_play(), tmp_path, "Began as a HS")
    assert (players.state.plan.boards, players.state.plan.north) == ((("12",), ("11",), ("6",)), "top")
    assert stacks(players, AXIS) == "6C4: 2x 5-4-8 / 11H4: 2-4-8 / 11I6: 4-6-8 with LMG, 9-1"
    assert "German: 6 counters in 3 stacks.\n• In the bin: 5-4-8, 8-1." in report
    assert "8-1.\n• Lost in all: 4 CVP." in report
    assert proposed(players, ALLIED) == ("2x Greek 4-3-7", 4)
    players.seat.undo()
    assert not (players.state.plan or players.state.position) and proposed(players) == ("0", 0)


def test_north_is_put_where_the_cards_edges_fit(tmp_path):
    players = Players().to("2.2")
    take(players, Game("r06", "r11", "r12").put("6C4", *german("8-0")), tmp_path)
    assert players.state.plan.north == "bottom" and stacks(players, AXIS) == "6C4: 8-0"


@pytest.mark.parametrize(
    ("before", "after", "casualties", "answers", "expected"),
    [
        ("2x 468, LMG", ["4-6-8 Esq"], [], ["Eliminated"], ("4-6-8, LMG", 2)),
        ("2x 468, LMG", ["4-6-8 Esq"], [], ["Some", ["LMG"]], ("LMG", 0)),
        ("2x 468", ["4-6-8 Esq"], ["4-6-8 Esq"], [], ("4-6-8", 2)),
        ("468", [], ["4-6-8 Esq", "4-6-8 Esq"], [], ("2x 4-6-8", 4)),
        ("468", ["2-4-8 Ehs"], [], [SWAPPED, "The 4-6-8"], ("4-6-8 to 2-4-8", 1)),
        ("468", ["2-4-8 Ehs"], [], ["Eliminated", "Began as a HS"], ("4-6-8", 2)),
        ("468", ["2-4-8 Ehs"], ["2-4-8 Ehs"], ["Yes", "Another", SWAPPED, "The 4-6-8"], ("4-6-8 to 2-4-8", 1)),
        ("468", ["2-4-8 Ehs", "2-4-8 Ehs"], [], [SWAPPED, "The 4-6-8", "Deployed"], ("4-6-8 to 2x 2-4-8", 0)),
        ("2x 248", ["4-6-8 Esq"], [], [SWAPPED], ("0", 0)),
        ("468, 8-1", ["4-6-7 1sq", "8-0"], [], [SWAPPED, "The 4-6-8", "The 8-1"], ("4-6-8 to 4-6-7, 8-1 to 8-0", 0)),
        ("468", ["2-4-7 1hs"], [], [SWAPPED, "The 4-6-8"], ("4-6-8 to 2-4-7", 1)),
        ("468", [], ["2-4-8 Ehs", "2-4-8 Ehs"], ["Yes", "The 4-6-8"], ("4-6-8", 2)),
        ("468", [], ["4-6-7 1sq"], ["The 4-6-8"], ("4-6-8", 2)),
        ("468", [], ["4-6-7 1sq"], ["Another", "Eliminated"], ("4-6-8, 4-6-7", 4)),
        ("468", [], ["2-4-8 Ehs"], ["No,", "The 4-6-8"], ("4-6-8", 2)),
        ("468, 248", ["4-6-8 Esq"], ["2-4-8 Ehs"], [], ("2-4-8", 1)),
        ("468", [], ["2-3-7 2hs"], ["No,", "The 4-6-8"], ("4-6-8", 2)),
        ("PzIIIH", ["PzKw IIIH Wreck"], ["PzKw IIIH"], ["Its crew was lost"], ("PzKpfw IIIH", 6)),
        ("8-0", ["8-0", "PzKw IIIH Wreck", "1-2-7 Vcr"], [], ["Its crew got out"], ("abandoned PzKpfw IIIH", 4)),
    ],
)
def test_each_loss_is_counted_once_and_asked_about_once(tmp_path, before, after, casualties, answers, expected):
    players = in_battle(german=f"6C4: {before}").to("2.2")
    game = crete().put("6D4", *german(*after)).put("bin", *german(*casualties)).put("6X5", *german("Radio"))
    take(players, game, tmp_path, *answers)
    assert proposed(players) == expected
    take(players, game, tmp_path)
    assert proposed(players) == expected


def test_what_was_tallied_or_read_before_is_not_counted_again(tmp_path):
    players = in_battle(german="6C4: 468, 548 / 6K8: 548")
    for text in ("468", "548", "3"):
        tally(players, AXIS, text)
    game = crete().put("6C4", *german("5-4-8 Esq")).put("bin", *german("4-6-8 Esq", "5-4-8 Esq", "8-1"))
    take(players, game, tmp_path, "count them once")
    take(players, game, tmp_path)
    assert proposed(players) == ("4-6-8 in 6C4, 5-4-8, 8-1, 1 CVP", 7)


def test_a_game_that_is_played_on_keeps_its_counters_and_its_old_dead(tmp_path):
    players = Players(quiet=True, historical=True).to("2.2")
    mover, hider, victim, dead = german("4-6-8 Esq", "5-4-8 Esq", "5-4-8 Esq", "9-2")
    take(players, crete().put("6C4", mover, hider, victim).put("bin", dead), tmp_path)
    (piece,) = (each.id for each in players.state.position.of(AXIS) if each.label.endswith("4-6-8"))
    players.say({}).to("3.17").to("battle")
    later = crete().put("6K8", mover).put("6X5", hider, Piece("?", "ge")).put("bin", dead)
    report = take(players, later, tmp_path, "Eliminated")
    assert "Moved: 6C4 to 6K8" in report and "Now out of sight: 5-4-8" in report and "9-2" not in report
    assert players.state.position.pieces[piece].location.hex == "6K8"
    assert proposed(players) == ("5-4-8", 2)


def test_a_deleted_counter_and_a_binned_one_of_its_kind_are_two_losses_however_often_it_is_read(tmp_path):
    players = Players().to("battle")
    deleted, stays, binned, comes_out, later = greek(*["4-3-7 Gsq"] * 5)
    first = crete().put("11F4", deleted).put("11G5", stays).put("12O3", binned, comes_out, later, Piece("?", "al"))
    take(players, first, tmp_path)
    game = crete().put("11G5", stays).put("12O3", comes_out).put("bin", binned)
    assert "Moved" not in take(players, game, tmp_path, "Another counter", "Eliminated")
    take(players, game, tmp_path)
    take(players, game.put("bin", later), tmp_path)
    assert proposed(players, ALLIED) == ("3x Greek 4-3-7", 6)


def test_counters_that_were_last_seen_beside_the_boards_are_followed(tmp_path):
    players = Players().to("battle")
    reduced, enters, deleted, waits, dies = german(*["5-4-8 Esq"] * 4, "4-6-8 Esq")
    take(players, crete().put("margin", reduced, enters, deleted, waits, dies), tmp_path, "Yet to enter")
    reduced.name, dies.name = "2-3-8 Ehs", "2-4-8 Ehs"
    game = crete().put("6C4", reduced, enters).put("margin", waits).put("bin", dies, *german("2-4-8 Ehs"))
    take(players, game, tmp_path, "Yes", "Eliminated")
    take(players, game.put("bin", *german("2-3-8 Ehs")), tmp_path)
    assert proposed(players) == ("5-4-8, 4-6-8, 5-4-8 to 2-3-8", 5)


def test_hs_that_recombine_and_a_counter_that_is_swapped_for_its_like_are_no_loss(tmp_path):
    players = Players().to("battle")
    grows, taken_in, swapped = german("2-4-8 Ehs", "2-4-8 Ehs", "5-4-8 Esq")
    take(players, crete().put("6C4", grows, taken_in).put("6K8", swapped), tmp_path, "Began as")
    grows.name = "4-6-8 Esq"
    take(players, crete().put("6C4", grows).put("6K8", *german("5-4-8 Esq")), tmp_path, SWAPPED)
    assert proposed(players) == ("0", 0)


def test_the_crew_of_an_abandoned_tank_is_not_that_of_a_wreck(tmp_path):
    players = Players().to("battle")
    burns, abandoned = kiwi("Mark VIB", "Mark VIB")
    take(players, crete().put("11H5", burns).put("12Q4", abandoned), tmp_path)
    game = crete().put("11H5", Piece("Mark VIB Wreck", id=burns.id), Piece("Blaze"))
    report = take(
        players, game.put("12Q4", abandoned, Piece("Aband."), *kiwi("1-2-7 Vcr")), tmp_path, "Its crew was lost"
    )
    assert proposed(players, ALLIED) == ("N.Z. Mark VIB", 5) and "out of sight" not in report


def test_what_the_reph_took_is_not_lost_again_and_what_the_game_lacks_is_listed(tmp_path):
    players = Players(quiet=True, historical=True).to("2.2")
    stays, taken = german("4-6-8 Esq", "5-4-8 Esq")
    take(players, crete().put("6C4", stays).put("6K8", taken), tmp_path)
    players.say({}).say({"stacks": "German\n6C4: fanatic 468\nNeither\n6K8: rubble"}).to("3.17").to("battle")
    report = take(players, crete().put("6C4", stays).put("bin", taken), tmp_path)
    assert "taken off: rubble in 6K8" in report and "No longer fanatic in 6C4" in report and "5-4-8" not in report
    assert proposed(players) == ("0", 0)


def test_a_replaced_squad_stays_the_same_counter_on_its_sides_list(tmp_path):
    players = Players(quiet=True).to("battle")
    (squad,) = german("4-6-8 Esq")
    take(players, crete().put("6C4", squad), tmp_path)
    squad.name = "4-6-7 1sq"
    take(players, crete().put("6C4", squad), tmp_path)
    players.answer("2.2", {}).to("sittings").unlock(AXIS)
    (unit,) = players.secrets.forces.called("German 4-6-7")
    assert unit.purchase and unit.on_position and len(players.secrets.forces.called("German 4-6-8")) == 7


def test_a_counter_that_comes_back_is_not_lost_and_one_that_exited_is_kept(tmp_path):
    players = Players().to("battle")
    binned, exits = german("4-6-8 Esq", "5-4-8 Esq")
    take(players, crete().put("6C4", binned, exits), tmp_path)
    report = take(players, crete().put("bin", binned).put("margin", exits), tmp_path, "Exited")
    assert "In the bin: 4-6-8." in report and "off the boards: 5-4-8" in report
    later = crete().put("6C5", binned).put("margin", exits)
    take(players.to("2.2"), later, tmp_path)
    assert proposed(players) == ("0", 0)


def test_a_crew_that_got_out_and_then_died_is_scored_once(tmp_path):
    players = Players().to("2.2")
    game = crete().put("11H5", Piece("Mark VIB Wreck")).put("bin", *kiwi("Mark VIB", "1-2-7 Vcr"))
    take(players, game, tmp_path, "Its crew got out")
    assert proposed(players, ALLIED) == ("abandoned N.Z. Mark VIB, N.Z. 1-2-7", 5)


def test_tallies_by_hand_cover_the_hs_in_the_bin(tmp_path):
    players = Players().to("battle")
    for text in ("468 reduced", "548"):
        tally(players, AXIS, text)
    game = crete().put("6C4", *german("2-4-8 Ehs")).put("bin", *german("2-4-8 Ehs", "2-3-8 Ehs", "2-3-8 Ehs"))
    take(players, game, tmp_path, "Yes", "Reduced from")
    assert proposed(players) == ("5-4-8, 4-6-8 to 2-4-8", 3)


def test_a_reduced_squad_may_be_binned_and_its_copy_kept(tmp_path):
    players = Players().to("battle")
    (squad,) = german("4-6-8 Esq")
    take(players, crete().put("6C4", squad), tmp_path)
    squad.name = "2-4-8 Ehs"
    take(players, crete().put("6K8", *german("2-4-8 Ehs")).put("bin", squad), tmp_path, "The other half")
    assert proposed(players) == ("4-6-8 to 2-4-8", 1)


@pytest.mark.parametrize("card", ["koromokina-lagoon", "cemetery-hill", "sunrise-bridge"])
def test_2_2_reads_back_every_change_that_can_be_proposed(card):
    view = Players(card).seat.view
    for side in (ALLIED, AXIS):
        field = campaign_loss_field("loss", "", view, side, moment=Moment.IN_PLAY)
        for before in view.card.sides[side].catalogue.counters:
            for after in (*same_size_heirs(before, 1943), *halves_of(before)):
                if after.label != before.label and before.kind in (*MMC, Kind.LEADER) and after.kind is not Kind.HERO:
                    change = CounterChange(before.label, (after.label,))
                    loss = Loss(Change(before, (after,)).cvp, changes=(change,))
                    assert field.read(loss_text(view, side, [loss])).recorded == loss


def test_a_typed_counter_that_may_be_under_a_question_mark_is_not_proposed(tmp_path):
    players = in_battle(german="6C4: 468, 548, trench").to("2.2")
    game = crete().put("6C4", Piece("Trench"), *german("4-6-8 Esq"), Piece("?", "ge")).put("bin", *german("5-4-8 Esq"))
    assert "Under a ?: 4-6-8." in take(players, game, tmp_path, "Under a ?")
    take(players, game, tmp_path)
    assert proposed(players) == ("5-4-8", 2) and stacks(players, AXIS) == "6C4: ?, trench"


def test_the_players_settle_hexsides_and_the_margin(tmp_path):
    game = crete().put("6C4 6C5", *german("SdKfz 2")).put("margin", *german("9-1"))
    players = Players().to("2.2")
    assert "German, off the boards: 9-1" in take(players, game, tmp_path, "Yet to enter")
    assert proposed(players) == ("0", 0)
    players.seat.undo()
    take(players, game, tmp_path, "Lost", on_map={"6C4 6C5": "6C5"})
    take(players, game, tmp_path)
    assert stacks(players, AXIS) == "6C5: SdKfz 2" and proposed(players) == ("9-1", 2)


def test_after_2_2_it_proposes_nothing_and_says_so(tmp_path):
    players = in_battle(german="6C4: 468").answer("2.2", {AXIS: "5"})
    report = take(players, crete().put("6C4", *german("8-0")), tmp_path)
    assert "2.2 is answered" in report and "No longer shown: 4-6-8" in report
    assert players.state.last.suffered[AXIS] == 5


def test_games_that_differ_in_their_secrets_leave_the_same_public_record(tmp_path):
    def outcome(game):
        for number, (_, stack) in enumerate(game.stacks[:2]):
            for place, piece in enumerate(stack):
                piece.id = f"{number}{place}"
        players = Players().to("2.2")
        return take(players, game, tmp_path), players.saved[PUBLIC]

    one, other = map(outcome, secret_games())
    assert one == other
    assert not any(words in str(one) for words in (PASSWORD, OTHER_PASSWORD, "9-2", "8-1"))


def test_a_side_notes_its_own_stacks_in_private(tmp_path):
    players = Players().do("lay-map", {"boards": "12 / 11 / 6"}).to("battle").unlock(ALLIED)
    before = list(players.saved[PUBLIC])
    players.seat.begin("own-stacks", "11F4: 2x Greek 4-5-8, Greek 10-3", "12O3: N.Z. 4-5-7")
    players.say()
    assert players.question.text == "These were not noted.\n11F4: your list has no Greek 10-3 to put there."
    players.say()
    players.seat.begin("own-stacks", "", "12O3: N.Z. 4-5-7")
    players.say()
    assert [(each.what, each.where) for each in players.secrets.hidden.values()] == [("N.Z. 4-5-7", "12O3")]
    there = [(unit.label, unit.box) for unit in players.secrets.forces.units.values() if unit.hex == "11F4"]
    assert there == [("Greek 4-5-8", Box.ON_MAP)] * 2 and players.saved[PUBLIC] == before

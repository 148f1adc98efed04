"""An OBA module's draw pile (C1.21, C1.211), and the note that it has fired (CG8)."""

from itertools import product

import pytest

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.journal.entries import PUBLIC
from plcompanion.games.platoon_leader.oba.draw_piles import DrawPile, pile_of
from plcompanion.games.platoon_leader.sittings.amendments import amendments
from plcompanion.games.platoon_leader.state.purchases import PurchaseStatus
from tests.games.platoon_leader.players import ALLIED, Players

MODULE = "1:O1#1"


def with_mortars(seed=0):
    """British, with Normal ammunition: 8 black chits and 2 red."""
    players = Players(seed=seed, quiet=True).sit(ALLIED)
    players.buy("O1")
    return players.to("battle").unlock(ALLIED)


def pile(players):
    return pile_of(players.seat.view, players.secrets.purchases[MODULE])


def note(players, *choices):
    for choice in choices:
        players.do("oba", choice, MODULE)
    return pile(players)


def test_a_drawn_chit_is_out_and_only_the_second_red_that_stays_out_ends_access():
    players = with_mortars()
    left = note(players, "black", "red", "red", "back")
    assert (left.black, left.red, left.has_access) == (7, 1, True)
    assert not note(players, "red").has_access
    with pytest.raises(BadInput, match="Battery Access"):
        players.draw_chit(MODULE)


def test_the_apps_draw_gives_each_chit_the_same_chance():
    assert sum(DrawPile(7, 2, ()).gives_red(dice) for dice in product(range(1, 7), repeat=3)) == 216 * 2 // 9


@pytest.mark.parametrize("seed", range(4))
def test_undo_and_a_restart_give_the_same_draws_again_and_nothing_is_public(seed):
    players = with_mortars(seed)
    public = list(players.saved[PUBLIC])

    def draw_all():
        while pile(players).has_access:
            players.draw_chit(MODULE)
        return pile(players).drawn

    first = draw_all()
    for _ in first:
        players.seat.undo()
    players.restart()
    assert not pile(players.unlock(ALLIED)).drawn
    assert (draw_all(), players.saved[PUBLIC]) == (first, public)


def test_noting_another_colour_over_an_undone_draw_is_an_amendment():
    players = with_mortars()
    players.draw_chit(MODULE)
    red = pile(players).drawn[0].red
    players.seat.undo()
    note(players, "black" if red else "red")
    assert len(amendments(players.seat.view, 2)) == 1


def test_a_module_noted_as_fired_is_used_up_without_a_question():
    players = with_mortars()
    note(players, "fired")
    assert players.sit(ALLIED).to("3.8").secrets.purchases[MODULE].status is PurchaseStatus.USED
    assert ("carry-overs", "fired") not in players.asked


def test_one_that_only_drew_is_asked_about_and_has_a_full_pile_next_time():
    players = with_mortars()
    note(players, "red", "red")
    left = pile(players.sit(ALLIED).to("3.8"))
    assert (left.black, left.red, ("carry-overs", "fired") in players.asked) == (8, 2, True)
    with pytest.raises(BadInput, match="once play has begun"):
        players.draw_chit(MODULE)


@pytest.mark.parametrize(("black", "amended"), [("8", 0), ("9", 1)])
def test_the_side_confirms_its_pile_and_a_change_is_an_amendment(black, amended):
    players = with_mortars().do("oba-pile", {"black": black}, MODULE)
    assert (pile(players).black, pile(players).red) == (int(black), 2)
    assert len(amendments(players.seat.view, 2)) == amended

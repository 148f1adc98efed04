"""A seal proves any one record, and shows nothing of the others."""

from dataclasses import replace

import pytest

from plcompanion.tabletop.seals.tree import SealTree
from plcompanion.tabletop.state.seals import Claim, Occasion, OwnSeal
from tests.games.platoon_leader.players import ALLIED, AXIS

MINES = Claim("6 A-P mines at 11F4")


def tree(count, salt="salt"):
    claims = {number: Claim(f"wire at 2A{number}") for number in range(2, count + 1)}
    return SealTree(ALLIED, OwnSeal(Occasion(), salt, {1: MINES, **claims}))


@pytest.mark.parametrize("count", [1, 2, 28, 280])
def test_a_seal_and_a_proof_are_of_one_size_whatever_is_sealed(count):
    sealed, empty = tree(count), SealTree(ALLIED, OwnSeal(Occasion(), "salt", {}))
    path = sealed.path_of(1)
    assert path.root_for(ALLIED, MINES) == sealed.root
    assert len(sealed.root) == len(empty.root)
    assert len(set(path.siblings)) == len(tree(1).path_of(1).siblings)


def test_a_proof_fits_no_other_record_side_or_seal():
    sealed = tree(5)
    path = sealed.path_of(1)
    roots = {
        path.root_for(ALLIED, Claim("6 A-P mines at 11K5")),
        path.root_for(ALLIED, replace(MINES, remark="overruled")),
        path.root_for(AXIS, MINES),
        replace(path, place=path.place ^ 1).root_for(ALLIED, MINES),
        tree(5, "pepper").root,
    }
    assert sealed.root not in roots


def test_a_proof_does_not_hold_the_salt_of_another_record():
    sealed = tree(3)
    assert len({sealed.path_of(number).salt for number in (1, 2, 3)}) == 3

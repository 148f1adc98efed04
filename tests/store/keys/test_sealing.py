import hashlib
import re
from dataclasses import replace

import pytest

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import Side
from plcompanion.store.disk.errors import Damaged, SaveError, WrongPassphrase
from plcompanion.store.keys import sealing
from plcompanion.store.keys.blocks import seal, unseal
from plcompanion.store.keys.recovery import canonical, new_code
from plcompanion.store.keys.sealing import COST, Cost, make_lock, open_locks, renew_lock


def test_the_passphrase_and_the_recovery_code_open_the_same_key():
    lock, key, code = make_lock(Side.AXIS, 1, "Kreta")
    assert open_locks([lock], "Kreta") == open_locks([lock], code) == key
    assert lock.clear_key is None


@pytest.mark.parametrize(("set_as", "typed_as"), [("Kreta", " Kreta "), ("Kreta ", "Kreta")])
def test_a_space_at_either_end_is_no_part_of_a_passphrase(set_as, typed_as):
    lock, key, _ = make_lock(Side.AXIS, 1, set_as)
    assert open_locks([lock], typed_as) == key


@pytest.mark.parametrize("wrong", ["kreta", "", "Kre ta", "\udcff", "0000-0000-0000-0000-0000"])
def test_anything_else_is_wrong(wrong):
    lock, _, _ = make_lock(Side.AXIS, 1, "Kreta")
    with pytest.raises(WrongPassphrase):
        open_locks([lock], wrong)


@pytest.mark.parametrize("blank", ["", "   "])
def test_a_blank_passphrase_is_refused(blank):
    with pytest.raises(BadInput):
        make_lock(Side.AXIS, 1, blank)


def test_an_accent_matches_however_it_is_composed():
    lock, key, _ = make_lock(Side.AXIS, 1, "J\u00e4ger")
    assert open_locks([lock], "Ja\u0308ger") == key


def test_a_recovery_code_forgives_case_and_spacing():
    lock, key, code = make_lock(Side.ALLIED, 1, "kiwi")
    assert re.fullmatch(r"(\w{4}-){4}\w{4}", code)
    for typed in (code.lower(), code.replace("-", ""), f" {code.replace('-', ' – ')}\n"):
        assert open_locks([lock], typed) == key


def test_look_alikes_are_read_as_the_character_that_a_code_can_hold():
    assert canonical("oOdq-iIlz-sgbu") == "00001112568V"
    codes = "".join(new_code() for _ in range(100))
    assert canonical(codes) == codes.replace("-", "")


def test_a_new_passphrase_brings_a_new_code_and_a_key_that_the_old_lock_lacks():
    lock, key, code = make_lock(Side.AXIS, 1, "old")
    changed, new_key, new_code = renew_lock(lock, key, "new")
    assert open_locks([changed], "new") == open_locks([changed], new_code) == new_key
    for old in ("old", code):
        with pytest.raises(WrongPassphrase):
            open_locks([changed], old)
    assert unseal(new_key, {1: seal(key, 1, ["before"])}) == {1: ["before"]}
    with pytest.raises(Damaged):
        unseal(key, {2: seal(new_key, 2, ["after"])})
    assert new_key.secret == key.secret


def test_a_change_of_passphrase_refuses_another_key():
    lock, _, _ = make_lock(Side.AXIS, 1, "old")
    _, other, _ = make_lock(Side.AXIS, 1, "old")
    with pytest.raises(SaveError):
        renew_lock(lock, other, "new")[0]


def test_open_play_has_its_key_in_the_clear_and_cannot_pretend_otherwise():
    lock, key, _ = make_lock(Side.AXIS, 1, None)
    assert lock.clear_key == key
    with pytest.raises(SaveError, match="open to both"):
        renew_lock(lock, key, "too late")[0]


def test_an_older_generation_opens_as_retired():
    old, old_key, old_code = make_lock(Side.AXIS, 1, "lost")
    new, new_key, _ = make_lock(Side.AXIS, 2, "fresh")
    old = replace(old, retired=True)
    assert open_locks([new, old], "fresh") == new_key
    assert open_locks([new, old], "lost") == open_locks([old, new], old_code) == replace(old_key, retired=True)


def test_the_newest_generation_wins_when_a_passphrase_is_reused():
    old, _, _ = make_lock(Side.AXIS, 1, "same")
    new, key, _ = make_lock(Side.AXIS, 2, "same")
    assert open_locks([old, new], "same") == key


def test_a_lock_keeps_its_own_cost(monkeypatch):
    lock, key, _ = make_lock(Side.AXIS, 1, "Kreta")
    monkeypatch.setattr(sealing, "COST", Cost(2, 16384))
    assert open_locks([lock], "Kreta") == key
    assert renew_lock(lock, key, "new")[0].by_passphrase.cost == Cost(2, 16384)


def test_the_real_cost_is_argon2s_moderate_one():
    assert (COST.passes, COST.memory) == (3, 256 * 2**20)


def test_no_repr_shows_a_key():
    lock, key, _ = make_lock(Side.AXIS, 1, None)
    assert repr(key.key) not in repr(key) + repr(lock)


def test_sealed_lines_fill_whole_blocks():
    _, key, _ = make_lock(Side.AXIS, 1, None)
    noise = [hashlib.sha256(b"%d" % number).hexdigest() for number in range(1200)]  # 38,400 bytes of entropy.
    for lines, blocks in (([], 1), (["", "a\nb", "高地"], 1), (["the same again"] * 20_000, 1), (noise, 2)):
        sealed = seal(key, 1, lines)
        assert len(sealed) == blocks * 32768
        assert unseal(key, {1: sealed}) == {1: lines}


def test_sealed_lines_open_only_in_their_own_row():
    _, key, _ = make_lock(Side.AXIS, 1, None)
    sealed = seal(key, 1, ["secret"])
    for other, scenario in ((key, 2), (replace(key, side=Side.ALLIED), 1), (replace(key, generation=2), 1)):
        with pytest.raises(Damaged):
            unseal(other, {scenario: sealed})

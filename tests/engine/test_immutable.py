from dataclasses import FrozenInstanceError, field, replace

import pytest

from plcompanion.battle.position.model import Location
from plcompanion.engine.basics.immutable import immutable


@immutable
class Stack:
    hex: str
    note: str = field(default="", compare=False, repr=False)


@immutable
class Wreck:
    hex: str


def test_values_compare_and_hash_by_their_class_and_fields():
    assert {Stack("F4"), Stack("F4", "hidden")} == {Stack("F4")}
    assert Stack("F4") not in (Wreck("F4"), replace(Stack("F4"), hex="F5"), ("F4",))


def test_under_test_no_value_of_the_app_can_be_changed():
    with pytest.raises(FrozenInstanceError):
        Location("2R5").hex = "2R6"


def test_a_field_can_be_kept_out_of_a_traceback():
    assert repr(Stack("F4", "hidden")) == "Stack(hex='F4')"

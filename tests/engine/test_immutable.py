from dataclasses import field, replace

from plcompanion.engine.immutable import immutable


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


def test_a_field_can_be_kept_out_of_a_traceback():
    assert repr(Stack("F4", "hidden")) == "Stack(hex='F4')"

"""What players type or pick, and what is made of it."""

import pytest

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.spelling import fold, likely, squeeze
from plcompanion.engine.basics.text import capitalised, clean_list, clean_text, counted, either, printable
from plcompanion.engine.questions.base import Choice, Ticks
from plcompanion.engine.questions.forms import BadField, Field, Form, Typing, number, pick, reason, required, yes_no
from tests.engine.orchard import options


def test_only_what_is_offered_can_be_chosen_and_ticks_come_in_the_order_offered():
    ticks = Ticks("fruit", "", options("fig", "pear", "plum"))
    assert ticks.read(["plum", "fig", "plum"]) == ("fig", "plum")
    for question, answer in ((ticks, ["fig", "sloe"]), (Choice("fruit", "", ticks.options), "sloe")):
        with pytest.raises(BadInput, match="'sloe' is not one"):
            question.read(answer)


@pytest.mark.parametrize(("text", "value"), [("-2", -2), ("+9", 9), (" 007 ", 7)])
def test_a_number_may_be_at_either_of_its_limits(text, value):
    assert number("n", "Figs", 0, -2, 9).read(text) == value


@pytest.mark.parametrize("text", ["-3", "10", "", "1.5", "1_0", "٣", "0000001"])
def test_any_other_number_is_refused_with_its_limits_and_rule(text):
    with pytest.raises(BadInput, match=r"Figs must be a whole number from -2 to 9 \(R3\)"):
        number("n", "Figs", 0, -2, 9, "R3").read(text)


def test_a_field_that_is_left_out_keeps_its_default():
    sizes = {"small": 1, "large": 2}
    fields = number("a", "A", 3, 0, 9), pick("b", "B", sizes), pick("c", "C", sizes, 2), yes_no("d", "D")
    values = Form("form", "", (*fields, yes_no("e", "E", True))).read({})
    assert values == {"a": 3, "b": 1, "c": 2, "d": False, "e": True}


def test_each_kind_of_field_takes_its_own_keys_and_passes_on_its_other_traits():
    fields = number("a", "A", 0, 0, 9, hint="h"), yes_no("b", "B", hint="h"), required("c", "C", "", hint="h")
    assert [(each.label, each.typing, each.hint) for each in fields] == [
        ("A", Typing.NUMBER, "h"),
        ("B", Typing.PICK, "h"),
        ("C", Typing.WORDS, "h"),
    ]


@pytest.mark.parametrize(
    ("answer", "key", "complaint"),
    [
        ({"reason": " "}, "reason", "Give a reason"),
        ({"ripe": "maybe"}, "ripe", "one of: no, yes"),
        ({"name": "quince"}, "name", "the most is 5"),
    ],
)
def test_a_complaint_names_its_field(answer, key, complaint):
    form = Form("form", "", (yes_no("ripe", "Ripe"), Field("name", "Name", longest=5), reason()))
    with pytest.raises(BadField, match=complaint) as caught:
        form.read({"reason": "why not", "name": "apple"} | answer)
    assert caught.value.key == key


def test_a_form_refuses_a_field_that_it_lacks_and_values_that_do_not_fit_together():
    def preview(values):
        raise BadInput(f"Not {values['a']}.")

    for answer, complaint in (({"b": ""}, "no field 'b'"), ({"a": "that"}, "Not that")):
        with pytest.raises(BadInput, match=complaint):
            Form("form", "", (Field("a", "A"),), preview=preview).read(answer)


def test_pasted_lines_become_a_list_or_run_on_but_a_secret_is_left_alone():
    pasted = " 2\tfigs,\r\n\n, pear \u2028plum\r"
    assert Field("a", "A", typing=Typing.LIST).read(pasted) == clean_list(pasted, 40) == "2 figs, , pear, plum"
    assert Field("a", "A").read(pasted) == "2 figs, , pear plum"
    assert Field("a", "A", typing=Typing.SECRET).tidied(pasted) == pasted
    assert clean_list("fig,", 4) == "fig,"
    with pytest.raises(BadInput, match="the most is 3"):
        clean_list("fig,", 3)


@pytest.mark.parametrize("char", ["\x1b", "\x9b", "\n", "\u2029", "\u202e", "\ud800"], ids=ascii)
def test_a_character_that_could_command_the_terminal_is_refused_or_masked(char):
    with pytest.raises(BadInput, match="control characters"):
        clean_text(f"a{char}b")
    assert printable(f"a{char}b") == "a?b"


def test_a_joiner_or_a_hard_space_is_ordinary_text():
    assert clean_text(" a\u200d\u00a0b ") == "a\u200d\u00a0b"


def test_typography_case_and_spacing_do_not_change_a_word():
    assert fold("  2×  Crab–Apple’s ") == "2x crab-apple's"
    assert squeeze("St. John's-wort") == squeeze("st johns wort") == "stjohnswort"


def test_a_near_miss_is_named_and_otherwise_what_is_known():
    known = ["Quince", "Fig"]
    assert likely("QUINSE", known) == "did you mean 'Quince'?"
    assert [likely("sloe", known), likely("sloe", known, "look it up."), likely("sloe", [])] == [
        "use one of Quince, Fig.",
        "look it up.",
        "the card has none.",
    ]


def test_counts_and_lists_read_as_english():
    assert [counted(count, "fig") for count in range(3)] == ["0 figs", "1 fig", "2 figs"]
    assert [either("abc"[:count]) for count in range(4)] == ["", "a", "a or b", "a, b or c"]
    assert capitalised("one HMG") == "One HMG"

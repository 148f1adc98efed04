"""A save holds keys and not wording, and outlives a change to the steps."""

import pytest

from plcompanion.engine.basics.wording import Worded
from plcompanion.engine.journal.entries import PUBLIC, Role
from plcompanion.engine.questions.base import Choice, Notice, Option, Ticks
from plcompanion.engine.questions.forms import Field, Form, number, pick, yes_no
from tests.engine.orchard import Said, Sky, SkySeen, Table, ask, greet, options, remark, step
from tests.laptop import at_keyboard


class RewordedSky(Worded):
    WET = "Raining hard"
    FAIR = "Blue"


def asking(question, **traits):
    """A step that stays open, and shows what it was sent as the text of its next question."""

    @step("1", "Ask", **traits)
    def script(view):
        yield Notice("sent", (yield question))
        return ""

    return script


def last_answer(table):
    return table.entries()[-1].answer


def test_an_option_is_saved_by_key_and_survives_a_new_label_and_order():
    table = Table(asking(Choice("tree", "Which?", (Option("a", "Apple"), Option("B", "Birch"))))).answer("B")
    reworded = Choice("tree", "Name one.", (Option("B", "Silver birch"), Option("a", "Crab apple")))
    assert (last_answer(table), table.restart(asking(reworded)).question.text) == ("B", "B")


def test_a_worded_option_survives_a_rewording():
    table = Table(asking(Choice("sky", "", options(*Sky)))).answer(Sky.WET)
    assert last_answer(table) == "wet"
    assert table.restart(asking(Choice("sky", "", options(*RewordedSky)))).question.text is RewordedSky.WET


def test_worded_ticks_survive_a_rewording():
    table = Table(asking(Ticks("skies", "", options(*Sky)))).answer([Sky.WET])
    assert last_answer(table) == ["wet"]
    assert table.restart(asking(Ticks("skies", "", options(*RewordedSky)))).question.text == (RewordedSky.WET,)


def test_a_worded_key_of_a_question_or_a_field_survives_a_rewording():
    table = Table(asking(Form(Sky.WET, "", (Field(Sky.FAIR, "Days"),)))).answer({Sky.FAIR: "3"})
    assert (table.entries()[-1].question, last_answer(table)) == ("wet", {"fair": "3"})
    reworded = Form(RewordedSky.WET, "", (Field(RewordedSky.FAIR, "Days"),))
    assert table.restart(asking(reworded)).question.text == {RewordedSky.FAIR: "3"}


def test_a_pick_is_saved_by_its_value_and_survives_a_rewording():
    old = pick("sky", "Sky", {"sun": Sky.FAIR, "rain": Sky.WET}), pick("wind", "Wind", {"gale": 9, "calm": None})
    table = Table(asking(Form("day", "", (*old, yes_no("dry", "Dry"))))).answer({"sky": " rain ", "wind": "calm"})
    assert last_answer(table) == {"sky": "wet", "wind": "none", "dry": "false"}
    new = (
        pick("sky", "Sky", {each.value: each for each in RewordedSky}, RewordedSky.FAIR),
        pick("wind", "Wind", {"storm": 9, "still": None}),
        pick("dry", "Dry", {"parched": True, "damp": False}),
    )
    sent = table.restart(asking(Form("day", "", new))).question.text
    assert sent == {"sky": RewordedSky.WET, "wind": None, "dry": False}


def test_a_worded_value_in_a_fact_is_saved_by_key():
    table = Table().record(SkySeen(Sky.WET))
    assert '["SkySeen",{"sky":"wet"}]' in table.saved[PUBLIC][-1]
    assert table.restart().public.sky is Sky.WET


def test_a_worded_value_is_found_by_its_key_and_not_by_its_wording():
    assert Sky.from_key("wet") is Sky.from_key(Sky.WET) is Sky.WET
    with pytest.raises(ValueError, match="no key"):
        Sky.from_key("Pouring")


def test_a_default_is_saved_and_fields_may_come_and_go():
    table = Table(asking(Form("crop", "", (number("figs", "Figs", 2, 0, 9), Field("gone", "Gone"))))).answer({})
    later = Form("crop", "", (number("figs", "Figs", 5, 0, 9), number("new", "New", 7, 0, 9)))
    assert table.restart(asking(later)).question.text == {"figs": 2, "new": 7}


def test_whatever_is_sent_to_a_notice_is_not_saved():
    table = Table(asking(Notice("read", ""))).answer("stray")
    assert (last_answer(table), table.restart().asking) == (None, ("1", "sent"))


@pytest.mark.parametrize(
    "later",
    [Choice("bush", "", options("a", "b")), Choice("tree", "", options("a")), Form("tree", "", ())],
    ids=["another key", "the option has gone", "another kind"],
)
def test_a_step_whose_answer_no_longer_fits_starts_again_and_other_steps_stand(later):
    first = step("0", "Greetings")(greet.script)
    table = Table(first, asking(Choice("tree", "", options("a", "b"))), remark).type("x", "y").answer("b")
    table.begin("remark").type("z").restart(first, asking(later), remark)
    assert (table.question, table.public.said) == (later, ["x", "y", "z"])
    table.restart()
    assert [entry.step for entry in table.entries() if entry.role is Role.RESTART] == ["1"]


def test_a_pick_that_is_no_longer_offered_is_asked_again():
    table = Table(asking(Form("day", "", (pick("wind", "Wind", {"gale": 9, "calm": 0}),)))).answer({})
    assert table.restart(asking(Form("day", "", (pick("wind", "Wind", {"calm": 0}),)))).asking == ("1", "day")


def listing(key, **traits):
    @step("list", "List", **traits)
    def script(view, *about):
        while word := (yield from ask(key)):
            yield Said(" ".join((*about, word)))
        return ""

    return script


@pytest.mark.parametrize(("in_rounds", "said"), [(True, ["a", "b", "c"]), (False, ["c"])])
def test_only_a_step_that_works_in_rounds_keeps_what_it_recorded(in_rounds, said):
    table = Table(listing("old", in_rounds=in_rounds)).type("a", "b").restart(listing("new", in_rounds=in_rounds))
    assert bool(at_keyboard(table.game).prompt.news) == in_rounds
    assert (table.type("c").restart().public.said, table.asking) == (said, ("list", "new"))


def test_a_step_that_is_taken_up_again_keeps_its_subject():
    table = Table(listing("old", in_rounds=True, on_demand=True)).begin("list", "figs").type("a")
    table.restart(listing("new", in_rounds=True, on_demand=True))
    assert table.type("b").public.said == ["figs a", "figs b"]


def test_mending_a_rule_changes_no_fact_on_record_even_in_the_open_step():
    @step("1", "Greetings")
    def louder(view):
        for key in ("first", "second"):
            yield Said((yield from ask(key)).upper())
        return ""

    assert Table(greet).type("a").restart(louder).type("b").public.said == ["a", "B"]


def test_a_finished_step_is_not_run_again():
    table = Table(greet).type("a", "b").restart(asking(Notice("other", "")))
    assert (table.public.said, table.asking) == (["a", "b"], None)

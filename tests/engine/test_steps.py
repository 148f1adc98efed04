"""Steps in their turn, on demand and as interruptions."""

import pytest

from plcompanion.engine.basics.errors import BadInput, Refusal
from plcompanion.engine.game import Game
from plcompanion.engine.journal.common_facts import Noted, StepDone
from plcompanion.engine.questions.base import Notice, Ticks
from plcompanion.engine.questions.forms import Field, Form
from plcompanion.engine.steps.step import begun_by_the_app, roll_all
from tests.engine.orchard import Ended, Muttered, Orchard, Said, Table, ask, greet, options, remark, rest, step, weather
from tests.laptop import at_keyboard


@step("echo", "Echo")
def echo(view):
    yield Notice("echo", " ".join(view.public.said))
    return ""


@step("chat", "Chat", on_demand=True)
def chat(view):
    return (yield from greet.script(view))


def test_a_steps_docstring_is_its_help_and_only_a_numbered_one_shows_its_id():
    @step("2.5", "Pruning")
    def prune(view):
        """Cut the dead
        wood.

        Burn it."""

    assert (prune.heading, prune.help) == ("2.5 Pruning", "Cut the dead wood.\nBurn it.")
    assert (rest.heading, rest.help) == ("Rest", "")


def test_a_step_leaves_its_outcome_and_one_that_does_not_apply_passes():
    never = step("0", "Never", applies=lambda view: view.public.said)(weather.script)
    table = Table(never, greet, weather).type("a", "b").restart()
    assert table.public.progress == {"0": StepDone("0", passed=True), "1": StepDone("1", "greeted")}
    assert table.asking == ("2", "sky")
    passing = table.entries()[0]
    assert (passing.step, passing.opens, passing.closes) == ("0", True, True)


def test_an_on_demand_step_can_be_begun_only_while_it_applies():
    table = Table(greet, step("reply", "Reply", on_demand=True, applies=lambda view: view.public.said)(remark.script))
    with pytest.raises(BadInput, match="not open now"):
        table.begin("reply")
    assert table.type("a").begin("reply").asking == ("reply", "word")


def test_bad_input_leaves_an_on_demand_step_open():
    table = Table().begin("remark")
    with pytest.raises(BadInput, match="control characters"):
        table.type("\x1b")
    assert table.asking == ("remark", "word")


def test_a_prompt_has_its_steps_reminders():
    class Nagging(Orchard):
        def public_view(self, public):
            view = super().public_view(public)
            view.reminders = lambda step_id: [f"Mind step {step_id}."]
            return view

    assert at_keyboard(Table(rules=Nagging).game).prompt.reminders == ("Mind step 1.",)


def test_a_step_that_is_done_again_leaves_what_came_after_it():
    game = Game(Orchard(greet, rest), lambda: 1)
    game.resume()
    for word in "ab":
        at_keyboard(game).answer(at_keyboard(game).prompt.id, {"text": word})
    at_keyboard(game).record(Said("c"))
    game.public_seat.restart(greet)
    assert game.public_view.public.said == ["c"]
    assert "1" not in game.public_view.public.progress


def test_a_step_with_nothing_to_roll_asks_nothing():
    @step("0", "Empty")
    def empty(view):
        return repr((yield from roll_all("none", "", [])))

    assert Table(empty, rest).restart().public.progress["0"].outcome == "[]"


def test_a_step_that_starts_over_is_not_marked_as_done():
    table = Table(step("1", "Again", starts_over=True)(greet.script)).type("a", "b")
    assert (table.asking, table.public.progress) == (("1", "first"), {})


def test_a_step_sees_each_of_its_facts_before_its_next_line():
    @step("1", "Count")
    def count(view):
        yield Said((yield from ask()))
        yield from echo.script(view)

    table = Table(count).type("a")
    assert table.question.text == table.restart().question.text == "a"


def test_an_on_demand_step_writes_nothing_until_it_is_answered_and_can_be_dropped_until_then():
    table = Table(rest, chat)
    before = table.picture()
    assert (at_keyboard(table.game).prompt.optional, at_keyboard(table.game).abandon()) == (False, False)
    assert (at_keyboard(table.begin("chat").game).prompt.optional, at_keyboard(table.game).abandon()) == (True, True)
    assert table.picture() == before
    assert (at_keyboard(table.begin("chat").type("a").game).prompt.optional, at_keyboard(table.game).abandon()) == (
        False,
        False,
    )


def test_an_on_demand_step_stacks_on_the_open_one_which_then_sees_what_it_did():
    table = Table(echo, chat, remark).begin("chat").type("a").begin("remark").type("b").restart()
    with pytest.raises(BadInput, match="already open"):
        table.begin("chat")
    assert (table.type("c").question.text, table.public.progress, table.public.on_demand_steps_done) == ("a b c", {}, 2)


def test_steps_in_their_turn_are_not_counted_as_demands():
    assert Table().type("a", "b").begin("remark").type("c").restart().public.on_demand_steps_done == 1


def test_a_step_that_refuses_to_begin_leaves_the_prompt_alone():
    @step("fussy", "Fussy", on_demand=True)
    def fussy(view):
        raise BadInput("Not today.")
        yield

    table = Table(greet, fussy)
    with pytest.raises(BadInput, match="Not today"):
        table.begin("fussy")
    assert table.asking == ("1", "first")


def test_a_step_is_visited_again_only_if_the_ruleset_allows_it():
    class Lenient(Orchard):
        def can_visit(self, step, view):
            return step.id in view.state.progress

    with pytest.raises(BadInput, match="not open now"):
        Table(greet, rest).type("a", "b").begin("1")
    table = Table(greet, rest, rules=Lenient).type("a", "b").begin("1").type("c", "d")
    assert (table.public.said, table.asking) == (["a", "b", "c", "d"], ("rest", "rest"))


def test_an_interruption_comes_before_the_open_step_and_only_the_app_begins_it():
    class Jumpy(Orchard):
        def interruption(self, view):
            return self.steps["shoo"] if view.public.said[-1:] == ["wasp"] else None

    shoo = step("shoo", "Shoo", on_demand=True, applies=begun_by_the_app)(remark.script)
    table = Table(greet, shoo, rules=Jumpy)
    with pytest.raises(BadInput, match="not open now"):
        table.begin("shoo")
    assert table.type("wasp").asking == table.restart().asking == ("shoo", "word")
    assert table.type("gone").asking == ("1", "second")


def test_the_open_question_is_asked_afresh_only_after_a_fact_that_can_change_it():
    table = Table(echo).record(Said("a"))
    assert table.question.text == "a"
    assert (table.record(Muttered("b")).question.text, table.public.said) == ("a", ["a", "b"])


def test_the_end_of_the_game_leaves_only_on_demand_steps():
    table = Table().type("a").record(Ended())
    assert table.asking is None
    assert table.begin("remark").type("well played").public.said == ["a", "well played"]


@pytest.mark.parametrize(("makes_news", "news"), [(True, "Sweep up. Shut the gate."), (False, "")])
def test_the_next_prompt_repeats_only_the_last_answers_newsworthy_facts(makes_news, news):
    @step("0", "Chores", makes_news=makes_news)
    def chores(view):
        yield Notice("go", "")
        yield from (Noted("Sweep up."), Said("Phew."), Noted("Shut the gate."))
        return ""

    table = Table(chores, rest).answer()
    assert at_keyboard(table.game).prompt.news == news
    assert at_keyboard(table.answer().game).prompt.news == ""
    assert at_keyboard(table.record(Noted("Rain.")).game).prompt.news == "Rain."


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (Form("pick", "", (Field("a", "A"),), forbids=lambda values: values["a"] and "Unripe."), {"a": "fig"}),
        (Ticks("pick", "", options("fig"), forbids=lambda ticked: "Unripe." * len(ticked)), ["fig"]),
    ],
)
def test_a_refusal_changes_nothing_unless_it_is_overruled_with_a_reason(question, answer):
    @step("1", "Picking")
    def picking(view):
        yield question
        yield from rest.script(view)

    table = Table(picking)
    before = table.picture()
    for no_reason in ("", "  "):
        with pytest.raises(Refusal, match="Unripe"):
            table.answer(answer, no_reason)
    assert table.picture() == before
    amended = [(1, "Overruled: Unripe. Reason: hungry")]
    assert table.answer(answer, " hungry ").public.amendments == table.restart().public.amendments == amended
    assert (table.undo().public.amendments, table.asking) == ([], ("1", "pick"))
    assert table.answer(type(answer)(), "no need").public.amendments == []

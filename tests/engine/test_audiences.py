"""What is public, what is a side's own, and the one way between them."""

import pytest

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.journal.common_facts import Amended
from plcompanion.engine.journal.entries import PUBLIC
from plcompanion.engine.journal.facts import Publish
from plcompanion.engine.questions.base import Notice, Waiting
from tests.engine.orchard import (
    ALLIED,
    AXIS,
    Ended,
    Muttered,
    Orchard,
    Said,
    Stored,
    Table,
    ask,
    hoard,
    remark,
    rest,
    step,
)
from tests.laptop import at_keyboard


@step("boast", "Boast", private=True)
def boast(view):
    while fruit := (yield from ask("fruit")):
        yield Publish(Said("I have another."))
        yield Stored(fruit)
    return ""


def test_a_public_step_cannot_yield_a_secret():
    @step("1", "Slip")
    def slip(view):
        yield Stored((yield from ask()))
        return ""

    table = Table(slip)
    before = table.picture()
    with pytest.raises(TypeError, match="yielded a secret"):
        table.type("fig")
    assert table.picture() == before


def test_a_private_step_cannot_yield_a_public_fact():
    @step("slip", "Slip", private=True)
    def slip(view):
        yield Said((yield from ask()))
        return ""

    table = Table(rest, slip).unlock(AXIS)
    before = table.picture()
    with pytest.raises(TypeError, match="must use Publish"):
        table.type("fig")
    assert table.picture() == before


def test_what_is_published_after_an_answers_last_fact_is_published_once_too():
    @step("brag", "Brag", private=True)
    def brag(view):
        while fruit := (yield from ask("fruit")):
            yield Stored(fruit)
            yield Publish(Said("Another."))
        return ""

    assert Table(rest, brag).unlock(AXIS).type("fig").restart().unlock(AXIS).public.said == ["Another."]


def test_only_what_is_published_reaches_the_table_and_it_does_so_once():
    table = Table(rest, boast).unlock(AXIS).type("fig").restart().unlock(AXIS).type("pear")
    assert table.public.said == table.secrets.heard == ["I have another."] * 2
    assert table.secrets.fruit == ["fig", "pear"]
    assert not any("fig" in line for line in table.saved[PUBLIC])


def test_a_side_hears_the_table_and_nothing_of_the_other_side():
    table = Table().type("a").unlock(AXIS).type("fig").lock().type("b").unlock(ALLIED)
    assert (table.secrets.heard, table.secrets.fruit) == (["a", "b"], [])
    assert at_keyboard(table.game).view.public == table.public


def test_a_sides_entries_keep_their_places_among_the_public_ones():
    table = Table(hoard).unlock(AXIS).type("fig").record(Said("a")).type("pear", "plum").record(Said("b"), Said("c"))
    assert table.type("sloe").restart().unlock(AXIS).secrets.stored_after == [0, 1, 1, 3]


def test_a_seated_side_with_nothing_to_answer_hears_each_thing_once():
    assert Table().type("a").unlock(AXIS).type("").record(Said("b")).secrets.heard == ["a", "b"]


def test_each_side_is_the_others_enemy():
    assert (ALLIED.enemy, AXIS.enemy) == (AXIS, ALLIED)


def test_nothing_is_written_for_a_side_that_is_locked():
    table = Table().unlock(AXIS).type("fig").lock()
    before = list(table.saved[AXIS])
    table.type("a", "b").undo().unlock(ALLIED).type("plum")
    assert table.saved[AXIS] == before


def test_an_amendment_belongs_to_the_audience_that_made_it():
    @step("own", "Own", private=True)
    def own(view):
        yield Amended("Hid one.", "shy")
        return ""

    table = Table(rest, own).record(Amended("Recounted.", "slip")).unlock(AXIS)
    assert table.secrets.amendments == [(1, "Hid one. Reason: shy")]
    assert table.public.amendments == at_keyboard(table.game).view.public.amendments == [(1, "Recounted. Reason: slip")]


def test_a_step_can_be_begun_only_by_its_own_audience():
    table = Table(rest, remark, step("peek", "Peek", private=True, on_demand=True)(hoard.script))
    with pytest.raises(BadInput, match="Unlock your side"):
        table.begin("peek")
    with pytest.raises(BadInput, match="Hide your records"):
        table.unlock(AXIS).begin("remark")


def test_unlocking_leaves_a_public_step_that_was_only_begun():
    assert Table().begin("remark").unlock(AXIS, Said("a")).lock().asking == ("remark", "word")


def test_what_an_unlock_announces_is_saved_in_the_same_write():
    class Watchful(Orchard):
        def on_unlock(self, view, side):
            return [Said(f"{side} sits after {len(view.public.said)}")]

    table = Table(rules=Watchful)
    writes = table.writes
    table.unlock(AXIS, Said("knock"))
    assert (table.secrets.heard, table.writes - writes) == (["knock", "axis sits after 0"], 1)


def test_the_table_waits_until_the_ruleset_publishes_a_sides_progress():
    class Telling(Orchard):
        def to_publish(self, view, secret):
            return [Muttered("ready")] if "hoard" in view.state.progress and not view.public.said else []

    @step("wait", "Wait")
    def wait(view):
        while not view.public.said:
            yield Waiting("waiting", "Nobody is ready.")
        yield Said("go")
        yield Notice("go", "")
        return ""

    table = Table(wait, hoard, rules=Telling).unlock(AXIS).type("fig").lock()
    with pytest.raises(BadInput, match="Nobody is ready"):
        table.answer()
    assert table.unlock(AXIS).type("").lock().asking == ("wait", "go")
    assert table.entries()[-1].facts == (Said("go"),)


def test_the_records_on_show_are_the_seated_sides_and_those_opened_at_the_end():
    def on_show():
        return [view.state.fruit for view in table.game.records_for(at_keyboard(table.game))]

    table = Table().unlock(ALLIED).type("plum").unlock(AXIS).type("fig")
    assert on_show() == [["fig"]]
    table.record(Ended((ALLIED,))).lock()
    assert on_show() == []
    table.unlock(ALLIED).lock()
    assert on_show() == [["plum"]]
    table.unlock(AXIS)
    assert on_show() == [["plum"], ["fig"]]
    table.restart().game.open_records(ALLIED, table.entries(ALLIED))
    assert on_show() == [["plum"]]


def test_a_failed_save_rolls_both_journals_back_and_the_answer_can_be_given_again():
    table = Table(rest, boast).unlock(AXIS).type("fig")
    before, table.disk_full = table.picture(), True
    with pytest.raises(OSError, match="full"):
        table.type("pear")
    assert table.picture() == before
    table.disk_full = False
    table.type("plum").restart().unlock(AXIS)
    assert (table.secrets.fruit, table.public.said) == (["fig", "plum"], ["I have another."] * 2)


def test_what_a_failed_step_had_published_is_forgotten():
    @step("slip", "Slip", private=True)
    def slip(view):
        word = yield from ask()
        yield Publish(Said(word))
        if word == "bad":
            raise BadInput("Not that.")
        return ""

    table = Table(rest, slip).unlock(AXIS)
    with pytest.raises(BadInput, match="Not that"):
        table.type("bad")
    assert table.type("good").public.said == ["good"]


@pytest.mark.parametrize("move", [Table.undo, lambda table: table.record(Said("b")), lambda table: table.unlock(AXIS)])
def test_any_move_that_cannot_be_saved_changes_nothing(move):
    table = Table().type("a")
    before, table.disk_full = table.picture(), True
    with pytest.raises(OSError, match="full"):
        move(table)
    assert (table.picture(), table.game.seats) == (before, {})


def test_an_on_demand_step_whose_first_answer_was_not_saved_is_asked_again():
    table = Table().begin("remark", "figs")
    table.disk_full = True
    with pytest.raises(OSError, match="full"):
        table.type("ripen")
    table.disk_full = False
    assert table.type("rot").public.said == ["figs rot"]


def test_a_move_that_writes_nothing_does_not_touch_the_disk():
    table = Table().unlock(AXIS)
    table.disk_full = True
    assert table.restart().unlock(AXIS).asking == ("hoard", "fruit")

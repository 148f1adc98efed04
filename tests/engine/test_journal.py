"""Ids, undo, and answers that come too late."""

import subprocess
import sys

import pytest

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.game import Game
from plcompanion.engine.journal.common_facts import Noted
from plcompanion.engine.journal.entries import PUBLIC, Entry, Journal, Role
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.engine.questions.base import Notice
from tests.engine.orchard import (
    ALLIED,
    AXIS,
    CODEC,
    Muttered,
    Orchard,
    Raided,
    Said,
    Sky,
    Sworn,
    Table,
    ask,
    greet,
    rest,
    step,
)
from tests.laptop import at_keyboard


def ids(entries):
    return [entry.id for entry in entries]


def test_a_game_can_be_played_without_loading_any_real_one():
    script = "import sys, tests.engine.orchard as o; o.Table().type('hello'); print(*sys.modules)"
    root = __file__.rpartition("tests")[0]
    loaded = subprocess.run([sys.executable, "-c", script], cwd=root, capture_output=True, text=True, check=True)
    assert {name.split(".")[1] for name in loaded.stdout.split() if name.startswith("plcompanion.")} == {"engine"}


def test_a_game_needs_no_save():
    game = Game(Orchard(greet), lambda: 1)
    game.resume()
    at_keyboard(game).answer(at_keyboard(game).prompt.id, {"text": "hello"})
    assert game.public_view.public.said == ["hello"]


def test_no_id_is_used_again_after_an_undo_or_a_restart():
    table = Table().type("a").undo().type("b").restart().undo().type("c", "d")
    assert len(set(ids(table.entries()))) == len(table.entries()) > 6


@pytest.mark.parametrize("audience", [PUBLIC, AXIS])
def test_two_copies_given_the_same_answers_write_the_same_public_entries_and_no_private_id_twice(audience):
    shared, added = Table().unlock(AXIS).type("fig").saved, []
    for writer in ("here-", "there-"):
        table = Table()
        table.saved = {whose: list(lines) for whose, lines in shared.items()}
        table.restart(writer=writer).type("a", "b").unlock(AXIS).type("pear", "plum")
        added.append(set(ids(table.entries(audience)[len(shared[audience]) :])))
    assert len(added[0]) == len(added[1]) >= 2
    assert added[0] == added[1] if audience == PUBLIC else added[0].isdisjoint(added[1])


def test_a_journal_refuses_a_repeated_id_and_another_audiences_entry():
    journal = Journal(AXIS, [Entry("0", AXIS, Role.ACTION, 1)])
    for entry in (Entry("0", AXIS, Role.ACTION, 1), Entry("1", ALLIED, Role.ACTION, 1)):
        with pytest.raises(ValueError, match=r"same id|another audience"):
            journal.append(entry)
    assert len(journal.entries) == 1


def test_every_entry_comes_back_from_the_save_as_it_was_written():
    table = Table().type("a").begin("remark", "on", "figs").type("b").undo().unlock(AXIS).type("fig")
    view = at_keyboard(table.record(Raided(AXIS)).game).view
    assert (table.entries(), table.entries(AXIS)) == (view.public_journal.entries, view.journal.entries)
    assert table.entries(AXIS)[0].audience is AXIS


def test_a_fact_that_the_ruleset_does_not_list_is_never_saved():
    class Stranger(PublicFact):
        pass

    with pytest.raises(KeyError, match="Stranger"):
        CODEC.encode(Entry("0", PUBLIC, Role.ACTION, 1, (Stranger(),)))


def test_an_undo_names_the_answer_and_its_sequels_and_rubs_nothing_out():
    table = Table().type("a")
    kept = table.entries()
    before = table.type("b").entries()
    undone = before[len(kept) :]
    assert [entry.role for entry in undone] == [Role.ANSWER, Role.SEQUEL]
    *still_there, undo = table.undo().entries()
    assert still_there == before
    assert (undo.role, undo.step, undo.cancels) == (Role.UNDO, "1", tuple(ids(undone)))
    assert undo.facts == (Noted("Undid 1 Greetings: b"),)
    assert (table.public.said, table.asking) == (["a"], ("1", "second"))
    assert (table.restart().public.said, table.asking) == (["a"], ("1", "second"))


def test_the_undo_label_says_what_would_go():
    table = Table()
    assert at_keyboard(table.game).undo_label == ""
    assert at_keyboard(table.type("hello (loudly) (twice)").game).undo_label == "1 Greetings: hello"
    assert at_keyboard(table.type("b").answer(Sky.WET).game).undo_label == "2 Weather"
    assert at_keyboard(table.record(Raided(AXIS), Said("Birds!")).game).undo_label == "Birds!"
    assert at_keyboard(table.record(Raided(AXIS)).game).undo_label == "the last answer"


def test_undo_goes_back_to_the_first_question_and_no_further():
    table = Table().type("a", "b").undo().undo()
    before = table.picture()
    with pytest.raises(BadInput, match="Undo stops at"):
        table.undo()
    assert (table.picture(), table.public.said) == (before, [])


def test_an_oath_stops_the_tables_undo():
    table = Table().type("a").record(Sworn("oath")).type("b").undo()
    with pytest.raises(BadInput, match="Undo stops at"):
        table.undo()
    assert table.public.said == ["a", "oath"]


def test_an_oath_stops_a_sides_undo_of_what_came_before_it_only():
    table = Table().unlock(AXIS).type("fig").record(Sworn("oath")).type("pear").record(Said("chatter")).undo()
    with pytest.raises(BadInput, match="Undo stops at"):
        table.undo()
    assert (table.secrets.fruit, table.public.said) == (["fig"], ["oath", "chatter"])


def test_undo_passes_over_a_reference_and_leaves_it():
    game = Game(Orchard(greet), lambda: 1)
    game.resume()
    at_keyboard(game).answer(at_keyboard(game).prompt.id, {"text": "a"})
    asked = at_keyboard(game).prompt.id
    game.public_seat.learn(Muttered("lore"))
    assert (at_keyboard(game).prompt.id, game.public_view.public.said) == (asked, ["a", "lore"])
    at_keyboard(game).undo()
    assert game.public_view.public.said == ["lore"]


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda table: table.type("a"),
        lambda table: table.unlock(AXIS),
        lambda table: table.begin("remark"),
    ],
    ids=["answered", "a side unlocks", "another step begins"],
)
def test_an_answer_to_a_question_that_has_gone_is_refused_and_records_nothing(meanwhile):
    table = Table()
    stale = at_keyboard(table.game).prompt.id
    before = meanwhile(table).picture()
    with pytest.raises(BadInput, match="no longer being asked"):
        at_keyboard(table.game).answer(stale, {"text": "late"})
    assert table.picture() == before


def test_the_same_question_asked_again_is_another_asking():
    table = Table(rest)
    seen = [
        at_keyboard(table.game).prompt.id,
        at_keyboard(table.answer().game).prompt.id,
        at_keyboard(table.answer().game).prompt.id,
    ]
    assert len(set(seen)) == 3
    with pytest.raises(BadInput, match="no longer being asked"):
        at_keyboard(table.game).answer(seen[1])


def test_one_step_about_two_subjects_is_two_askings():
    table = Table()
    assert (
        at_keyboard(table.begin("remark", "figs").game).prompt.id
        != at_keyboard(table.begin("remark", "pears").game).prompt.id
    )


def test_a_step_begun_again_does_not_take_an_answer_meant_for_its_last_run():
    @step("chat", "Chat", on_demand=True)
    def chat(view):
        yield Notice("start", "")
        yield Said((yield from ask()))
        return ""

    table = Table(rest, chat)
    stale = at_keyboard(table.begin("chat").answer().game).prompt.id
    table.type("a").begin("chat").answer()
    with pytest.raises(BadInput, match="no longer being asked"):
        at_keyboard(table.game).answer(stale, {"text": "late"})


def test_a_question_keeps_its_id_when_the_save_is_opened_again():
    table = Table().type("a")
    assert at_keyboard(table.game).prompt.id == at_keyboard(table.restart().game).prompt.id


def test_nothing_can_be_answered_once_the_steps_run_out():
    table = Table(greet)
    last = at_keyboard(table.type("a").game).prompt.id
    assert table.type("b").asking is None
    with pytest.raises(BadInput, match="Nothing is being asked"):
        at_keyboard(table.game).answer(last, {"text": "c"})

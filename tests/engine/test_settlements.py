"""A side chooses once what a public event means for its secrets."""

from plcompanion.engine.journal.entries import Role
from tests.engine.orchard import ALLIED, AXIS, Eaten, Raided, Said, Table


def stocked(*fruit):
    return Table().unlock(AXIS).type(*fruit).lock()


def settlements(table, side=AXIS):
    return [entry for entry in table.entries(side) if entry.role is Role.SETTLEMENT]


def test_it_waits_for_the_sides_unlock_and_is_then_recorded_against_its_public_entry():
    table = stocked("pear", "fig").record(Raided(AXIS))
    assert settlements(table) == []
    assert table.unlock(AXIS).secrets.fruit == ["pear"]
    assert [(each.follows, each.facts) for each in settlements(table)] == [(table.entries()[-1].id, (Eaten("fig"),))]


def test_it_is_made_once_and_replayed_even_if_the_chooser_changes(monkeypatch):
    table = stocked("pear", "fig", "plum").record(Raided(AXIS)).unlock(AXIS)
    monkeypatch.setattr(Raided, "choose", max)
    assert table.restart().unlock(AXIS).secrets.fruit == ["pear", "plum"]
    assert len(settlements(table)) == 1
    assert table.record(Raided(AXIS)).secrets.fruit == ["pear"]


def test_each_choice_sees_the_one_before():
    table = stocked("pear", "fig", "plum", "sloe").record(Raided(AXIS, 2), Raided(AXIS)).unlock(AXIS)
    assert [each.facts for each in settlements(table)] == [(Eaten("fig"), Eaten("pear"), Eaten("plum"))]


def test_it_chooses_from_what_the_side_had_at_the_time():
    table = stocked("pear").record(Raided(AXIS)).unlock(AXIS).type("fig")
    assert table.restart().unlock(AXIS).secrets.fruit == ["fig"]


def test_choosing_nothing_is_recorded_too():
    table = Table().record(Raided(AXIS)).unlock(AXIS).unlock(AXIS)
    assert [each.facts for each in settlements(table)] == [()]


def test_the_other_side_and_other_events_settle_nothing():
    table = stocked("fig").unlock(ALLIED).type("plum").record(Raided(AXIS)).record(Said("Birds!")).unlock(ALLIED)
    assert (table.secrets.fruit, settlements(table, ALLIED)) == (["plum"], [])
    assert len(settlements(table.unlock(AXIS))) == 1


def test_a_seated_side_with_nothing_to_answer_settles_at_once():
    table = Table().unlock(AXIS).type("pear", "fig", "").record(Raided(AXIS))
    assert (table.asking, table.secrets.fruit, len(settlements(table))) == (None, ["pear"], 1)


def test_it_falls_with_its_public_entry():
    table = stocked("pear", "fig").record(Raided(AXIS)).unlock(AXIS).lock().undo()
    assert table.unlock(AXIS).secrets.fruit == ["pear", "fig"]
    assert table.restart().unlock(AXIS).secrets.fruit == ["pear", "fig"]


def test_it_falls_with_a_sides_undo_of_what_came_before_it_and_is_made_afresh():
    table = stocked("pear", "plum", "fig").record(Raided(AXIS)).unlock(AXIS).undo()
    fallen, fresh = settlements(table)
    (undo,) = (entry for entry in table.entries(AXIS) if entry.role is Role.UNDO)
    assert (fallen.id in undo.cancels, fallen.facts, fresh.facts) == (True, (Eaten("fig"),), (Eaten("pear"),))
    assert table.secrets.fruit == table.restart().unlock(AXIS).secrets.fruit == ["plum"]


def test_it_outlasts_a_sides_undo_of_what_came_after_it(monkeypatch):
    table = stocked("pear", "fig").record(Raided(AXIS)).unlock(AXIS).type("plum")
    monkeypatch.setattr(Raided, "choose", max)
    assert (table.undo().secrets.fruit, len(settlements(table))) == (["pear"], 1)


def test_looking_at_a_sides_records_saves_no_settlement():
    table = stocked("pear", "fig").record(Raided(AXIS))
    assert table.game.read(AXIS, table.entries(AXIS)).state.fruit == ["pear"]
    assert settlements(table.type("a")) == []

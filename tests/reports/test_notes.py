"""The players' notes, from writing one to the debrief."""

import json

import pytest

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES
from plcompanion.reports.formats.rendering import FORMATS
from plcompanion.reports.platoon_leader.export import render
from plcompanion.tabletop.forms.notes import all_notes
from plcompanion.ui.platoon_leader.tabs.debrief import DebriefPanel
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.reports.campaigns import SeededCampaign
from tests.reports.test_export import HOSTILE, Page, rows_of
from tests.reports.workbooks import text_of


def notes(players):
    return [(each.side, each.text) for each in all_notes(players.seat.view, players.campaign.records_for(players.seat))]


def rewrite(players, text):
    (note,) = players.state.notes
    players.seat.begin("note", note)
    players.say({"text": text})


def test_a_note_is_kept_changed_and_struck_and_the_log_tells_of_each():
    players = Players()
    players.do("note", {"text": "The wall is a hedge.\n\n  Agreed by both.\n"})
    players.restart()
    assert notes(players) == [(None, "The wall is a hedge.\nAgreed by both.")]
    rewrite(players, "The wall is bocage.")
    assert notes(players) == [(None, "The wall is bocage.")]
    (note,) = players.state.notes
    rewrite(players, "")
    assert notes(players) == []
    assert players.log()[-3:] == [
        "Note: The wall is a hedge. / Agreed by both.",
        "Note changed: The wall is bocage.",
        "Note struck: The wall is bocage.",
    ]
    with pytest.raises(BadInput, match="struck"):
        players.seat.begin("note", note)


def test_undo_passes_over_a_note_and_leaves_it():
    players = Players().answer("battle", "over")
    label = players.seat.undo_label
    players.do("note", {"text": "We play one more turn."})
    assert (players.step, players.seat.undo_label) == ("2.2", label)
    players.seat.undo()
    players.restart()
    assert (players.step, notes(players)) == ("battle", [(None, "We play one more turn.")])


def test_a_note_leaves_a_sides_undo_and_its_lock_in_alone():
    players = Players().sit(ALLIED)
    players.buy("G1 map")
    label = players.seat.undo_label
    players.do("own-note", {"text": "Dig in."})
    players.hide().do("note", {"text": "Back at eight."})
    assert players.unlock(ALLIED).seat.undo_label == label != ""
    players.to("3.14").go_on().unlock(ALLIED).do("own-note", {"text": "Wait."})
    assert ALLIED in players.state.ready
    assert players.state.commitment_of(ALLIED)


def test_a_note_does_not_count_as_an_occasion_for_new_dice():
    players = Players()
    players.do("note", {"text": "Roll again?"})
    assert players.state.on_demand_steps_done == 0


def finished(text, *opening):
    game = SeededCampaign()
    game.do("note", text=f"A ruling\n{text}")
    game.unlock(AXIS)
    game.do("own-note", text="Feint on the left.")
    game.campaign.lock_both()
    game.finish(*opening)
    game.do("note", text="Good game.")
    return game


@pytest.mark.parametrize("opening", [(ALLIED,), SIDES])
def test_a_private_note_reaches_the_debrief_only_with_its_sides_records(opening):
    game = finished("on walls", *opening)
    screen = " ".join(row.text for row in DebriefPanel(*game.seen()).rows(76))
    for text in (screen, *(text_of(render(form, "Name", *game.seen())) for form in FORMATS)):
        assert "on walls" in text and "Good game." in text
        assert ("Feint" in text) == (AXIS in opening)


def test_a_note_stays_text():
    game, plain = finished("\n".join(HOSTILE)), finished("\n".join("x" * 20 for _ in HOSTILE))
    page = Page(render("html", "Name", *game.seen()))
    assert page.tags == Page(render("html", "Name", *plain.seen())).tags
    assert set(HOSTILE) <= set(page.texts[page.texts.index("Debrief") : page.texts.index("Log")])
    cells = [cell for row in rows_of(render("csv", "Name", *game.seen())) for cell in row]
    assert "'=1+1" in cells
    assert not any(line.startswith("=") for cell in cells for line in cell.splitlines())
    assert json.loads(render("json", "Name", *game.seen()))["notes"][0]["text"].splitlines()[1:] == HOSTILE

"""The screen and the page tell the same debrief."""

import re
from collections import Counter
from html import unescape
from random import Random

import pytest

from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.games.platoon_leader.forms.debrief import debrief
from plcompanion.games.platoon_leader.forms.roster import roster_table
from plcompanion.games.registry.library import find_card
from plcompanion.reports.platoon_leader.debrief import debrief_markup
from plcompanion.ui.platoon_leader.tabs.debrief import DebriefPanel
from tests.games.platoon_leader.players import Players
from tests.reports.campaigns import SeededCampaign

# What each says of itself: how to unlock or read a chart, and column headings that the screen has no need of.
ON_SCREEN = {"Press", "k", "to", "unlock."}
ON_PAPER = {
    "#",
    "Bought",
    "By",
    "What",
    *["The", "bars", "are", "what", "was", "rolled,", "and", "the", "line", "is", "what", "fair", "dice", "give."],
}


def finished(card_id, seed, *opening):
    file = find_card(card_id)
    game = SeededCampaign(file.build("", file.plausible("", Random(1))), seed)
    game.play_to_battle()
    game.unlock(Side.AXIS)
    game.do("correct-purse", cp="40", reason="[b]miscounted<i>")
    game.campaign.lock_both()
    game.finish(*opening)
    return game


def words(text):
    return Counter(word.rstrip(":") for word in text.split() if word.strip("━─"))


def on_screen(game, width=76):
    return "\n".join(row.text for row in DebriefPanel(*game.seen()).rows(width))


def on_paper(game):
    source = " ".join(each.source for each in debrief_markup(debrief(*game.seen())))
    without_charts = re.sub(r"<svg viewBox=\"0 0 230.*?</svg>|<span><svg.*?</span>", "", source)
    return unescape(re.sub("<.*?>", " ", without_charts))


@pytest.mark.parametrize("opening", [SIDES, [Side.AXIS], []], ids=["both open", "one open", "sealed"])
@pytest.mark.parametrize("card_id", ["cemetery-hill", "armored-stand", "sunrise-bridge"])
def test_the_screen_and_the_page_have_the_same_words_and_figures(card_id, opening):
    game = finished(card_id, 3, *opening)
    screen, page = words(on_screen(game)), words(on_paper(game))
    assert (screen - page).keys() <= ON_SCREEN
    # The page also repeats a scenario's number on each of its rows.
    scenarios = {str(number) for number in range(1, game.seat.view.scenario + 1)}
    assert (page - screen).keys() <= ON_PAPER | scenarios
    assert ("[b]miscounted<i>" in on_screen(game)) == (Side.AXIS in opening)
    assert ("sealed" in screen) == (len(opening) < 2)


def test_a_side_with_two_elr_has_a_column_for_each():
    game = finished("sunrise-bridge", 3, *SIDES)
    elr = debrief(*game.seen()).trends[-1]
    assert [column.side for column in elr.columns[1:]] == [Side.ALLIED, Side.AXIS, Side.AXIS]
    assert elr.rows[0] == (1, 4, 4, 2)  # As the card starts them.


def test_public_forms_take_no_secret_from_a_sides_view():
    game = finished("cemetery-hill", 3)
    open_to_all, own = game.seat.view, game.campaign.read(Side.AXIS, game.entries[Side.AXIS])
    assert debrief(own, []) == debrief(open_to_all, [])
    assert roster_table(own) == roster_table(open_to_all)


def test_options_are_listed_under_the_scenario_that_paid_for_them():
    players = Players("armored-stand").sit(Side.ALLIED)
    players.buy("O1", "5x 1:O1#1/hex")
    players.sit(Side.ALLIED).buy("1:O1#1/hex")
    first, second = debrief(players.seat.view, players.campaign.records_for(players.seat)).purchases.rows
    # The module costs 8, a hex bought with it 1, and a later hex 2.
    assert first[1].endswith("(5x Pre-Registered hex)")
    assert first[2:] == (13, "sealed", None)
    assert second == (2, "Pre-Registered hex for O1", 2, "sealed", None)

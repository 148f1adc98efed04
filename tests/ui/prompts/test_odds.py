from plcompanion.asl.rolls import RANDOM_SELECTION
from plcompanion.engine.questions.rolls import Roll, Rolls
from plcompanion.games.platoon_leader.tables.reph import OBA
from plcompanion.ui.prompts.odds import odds_rows
from plcompanion.ui.prompts.question_panel import QuestionContext
from plcompanion.ui.prompts.rolls import RollsPanel


def test_odds_down_the_pane_say_that_their_figures_are_the_dice_before_drm():
    lines = [" ".join(each.text.strip(" ━").split()) for each in odds_rows(Roll("oba", "O1", OBA), 1, "Normal", 28)]
    # 3.111: Plentiful on a Final 4 or less, and Scarce on 11 or more.
    assert lines == ["dice before DRM", "2-3 Plentiful 8%", "▸ 4-9 Normal 75%", "10-12 Scarce 17%"]


def test_random_selection_has_no_heading_over_nothing():
    rolls = tuple(Roll(name, name, RANDOM_SELECTION) for name in ("4-6-7", "8-1"))
    for asked in (rolls, rolls[:1]):
        panel = RollsPanel(Rolls("selection", "", asked), QuestionContext(print, print, "Redeployment"), list)
        page = panel.draw(50)
        text = " ".join(each.text for each in (*page.top, *page.body, *page.bottom))
        assert "4-6-7" in text
        assert "A.9" not in text

import re
from pathlib import Path

import pytest
from openpyxl import load_workbook

from plcompanion.games.registry.card_file import CardFile
from tests.games.registry.samples import bundled, line_of, problems_in, text_of
from tests.games.small_game.opponents import ALLIED, AXIS, CARDS, Opponents

MANUAL = (Path(__file__).parents[3] / "docs/other-cards.md").read_text(encoding="utf-8")
MILL, ORCHARD = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)


def test_the_fifteen_cards_are_listed_after_the_campaigns(run):
    listed = run("cards", "list", "--json").json
    assert [each["id"] for each in listed[8:]] == CARDS
    assert {each["game"] for each in listed[:8]} == {"Platoon Leader"}


@pytest.mark.parametrize("card", CARDS)
def test_each_is_checked_shown_and_played_to_the_end(run, card):
    assert run("cards", "check", Path(__file__).parents[3] / f"cards/{card}.yaml").status == 0
    assert run("cards", "show", card).out.startswith(bundled(card).title)
    played = run("simulate", card, "--games", 3, "--json").json
    assert played["finished"] == sum(played["won"].values()) == 3


@pytest.mark.parametrize("card", ["cassino-6", "king-of-the-hills", "primosole-bridge", "lhy-1"])
def test_each_game_is_saved_merged_and_exported(run, card):
    assert run("simulate", card, "--apart", "--save", "copies", "--json").json["finished"] == 1
    assert "is merged" in run("merge", "copies/allied.plsave", "copies/axis.plsave").out
    one, other = (run("export", f"copies/{side}.plsave", "--format", "json").json for side in ("allied", "axis"))
    assert one == other
    assert (one["finished"], one["records"]) == (True, ["allied", "axis"])
    for form in ("html", "csv"):
        assert "Log" in run("export", "copies/axis.plsave", "--format", form).out
    assert run("export", "copies/axis.plsave", "--format", "xlsx", "--out", "record.xlsx").status == 0
    assert {"Briefing", "Log"} < set(load_workbook("record.xlsx").sheetnames)


def test_a_simulation_stops_at_a_stage_and_keeps_none_of_its_guesses(run, tmp_path):
    from plcompanion.tabletop.own_figures.charts import own_charts

    run("simulate", "primosole-bridge", "--until", 3, "--save", "third.plsave")
    assert run("export", "third.plsave", "--format", "json").json["standing"] == "Stage III, turn 1 of 25"
    guessed = run("simulate", "lhy-1", "--save", "lhy.plsave", "--json").json["guessed"]
    assert (sorted(guessed), own_charts()) == (["attacker's track", "defender's track", "time lapse"], {})


@pytest.mark.parametrize(
    ("number", "allied", "axis", "sets_up", "moves"),
    [
        (1, (3, 2), (3, 5), AXIS, ALLIED),
        (2, (3, 4), (4, 2), ALLIED, AXIS),
        (3, (3, 2), (4, 4), AXIS, ALLIED),
        (4, (5, 1), (3, 4), AXIS, ALLIED),
        (5, (2, 3), (3, 5), ALLIED, ALLIED),
        (6, (4, 3), (4, 5), ALLIED, AXIS),
        (7, (3, 3), (4, 6), AXIS, ALLIED),
        (8, (3, 5), (4, 3), ALLIED, AXIS),
        (9, (3, 2), (4, 4), AXIS, AXIS),
        (10, (4, 2), (4, 4), AXIS, ALLIED),
    ],
)
def test_cassinos_elr_san_and_order(number, allied, axis, sets_up, moves):
    card = bundled(f"cassino-{number}")
    assert [(each.elr, each.san) for each in card.sides.values()] == [allied, axis]
    assert (card.sets_up_first, card.stages[0].moves_first) == (sets_up, moves)


def test_a_missing_figure_is_shown_as_missing_and_never_as_a_guess(run):
    card = run("cards", "show", "cassino-1", "--json").json
    assert (card["turns"], card["sides"]["axis"]["fp"]) == (None, None)
    assert [each["label"] for each in card["missing"]] == ["Turns", "German FPP", "German prices"]


def test_the_manuals_cards_play():
    players = Opponents(MILL, balance=(ALLIED,))
    assert (players.view.player_turns, players.view.card.victory.hexes) == (11, {"4P6": 2, "4O6": 1, "4X8": 1})
    assert Opponents(ORCHARD).begin_play().public.initiative is ALLIED


@pytest.mark.parametrize(
    ("card", "old", "new", "fix"),
    [
        (MILL, "game: ASL", "game: Squad Leder", "did you mean 'Squad Leader'?"),
        (MILL, "turns: 6.5", "turns: six", "like 7 or 6.5"),
        (MILL, "moves first: German", "moves first: Germn", "did you mean 'German'?"),
        (MILL, "hexes: P6 2", "hexes: 5P6 2", "not a hex of board 4"),
        (MILL, "winner: most VP", "winner: whoever", "write 'most VP'"),
        (text_of("cassino-6"), "winner: German with 1 VP", "winner: German with 3 VP", "only 2 VP"),
        (
            text_of("cassino-6").replace("missing (see the turn track on the card)", "6"),
            "points: 30",
            "turns: -6",
            "no turn",
        ),
        (MILL, "prices: Foxhole 1", "prices: Foxhole", "like Foxhole 1"),
        (MILL, "turn 3 or later:", "later:", "write 'turn 3'"),
        (MILL, "  ELR: 3", "  ERL: 3", "not a key that belongs here"),
        (MILL, "at most: Wire 2", "at most: Wires 2, Trench 1", "on the price list"),
        (MILL, "name: German", "name: Zulu", "add 'counters:'"),
        (MILL, "game end: 5 on 1-2", "game end: 9 on 1-2", "has only"),
        (MILL, "id: mill-ford\ntitle: The Mill Ford\ngame: ASL", "id: mill-ford\ntitle: X", "like 'game: ASL'"),
        (ORCHARD, "draw up to: 40", "draw up to: 20", "write 30 or more"),
        (ORCHARD, "casualty limit: 3", "casualty limit: many", "not a whole number"),
        (text_of("primosole-bridge"), "turns: 25", "turns: 250", "up to 60"),
    ],
)
def test_a_wrong_card_gets_its_line_and_a_fix(card, old, new, fix):
    text = card.replace(old, new, 1)
    assert any(each.line == line_of(text, new) and fix in each.message for each in problems_in(text))


@pytest.mark.parametrize(
    "save_as",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: (
            text.replace("1-2", "1–2")
            .replace("ASL", "asl")
            .replace("turn 1", "Turn 1")
            .replace("P6 2", "p6: 2 VP")
            .replace("hexes: p6: 2 VP, O6, X8", "hexes: 'p6: 2 VP; o6; x8'")
        ),
    ],
)
def test_a_card_as_people_save_it_reads_like_a_clean_one(save_as):
    assert CardFile.parse(save_as(MILL), "mill.yaml").build() == CardFile.parse(MILL, "mill.yaml").build()

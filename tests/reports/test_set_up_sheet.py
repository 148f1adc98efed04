"""The set-up sheet, in every export."""

import json
import re
from html import unescape
from xml.etree import ElementTree

import pytest

from plcompanion.battle.position.text import position_text
from plcompanion.games.platoon_leader.set_up_sheet.sheet import own_stacks, set_up_sheet
from plcompanion.reports.formats.rendering import FORMATS
from plcompanion.reports.platoon_leader.export import render
from tests.games.platoon_leader.hidden.test_records import dug_in
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.platoon_leader.position.battles import Battles
from tests.reports.test_export import Page, rows_of
from tests.reports.workbooks import opened

STACKS = """\
allied
11F4: NZ 457 with NZ LMG, wounded NZ 8-1, trench
11G5 level 1: broken Greek 457, [orders: hold - <b>at all costs</b>]
axis
11G5: 2x 548, 9-1, captured NZ 247
11GG5: 548
neither
11K3: wreck, rubble
"""


def in_battle(boards="11 2", **moment):
    players = Players()
    players.do("lay-map", {"boards": boards, ALLIED: "left", AXIS: "right"})
    players.do("mark-control", {ALLIED: "11F4, 11C9", AXIS: "11R5"})
    players.to("battle").do("take-down", {"stacks": STACKS, **moment})
    return players


def exported(players, form):
    return render(form, "Name", players.seat.view, players.campaign.records_for(players.seat))


def section(players):
    return re.search('<section class="set-up">.*?</section>', exported(players, "html"))[0]


def copied_from_the_page(players):
    """As a browser copies them: a line for each heading and each stack."""
    lists = re.search('<div class="columns stacks">(.*?)</div>', section(players))[1]
    return unescape(re.sub("<[^>]+>", "", re.sub("</(p|h3)>", "\n", lists)))


def as_typed(players):
    return position_text(players.state.position, players.campaign.public_view.stack_setting())


def test_the_sheet_says_how_a_battle_stands_in_mid_turn():
    players = in_battle(turn="3", second="Allied", phase="AFPh")
    state = set_up_sheet(players.seat.view).state
    assert state["Turn"].startswith("3 of 8, Allied player turn, with the AFPh next.")
    assert state["German side"] == "ELR 4; SAN 2"
    assert state["Allied control"] == "11C9, 11F4"
    assert state["Conditions"]
    position = json.loads(exported(players, "json"))["position"]
    assert (position["turn"], position["player_turn"], position["phase"]) == (3, "allied", "AFPh")
    assert {"side": None, "hex": "11K3", "level": 0, "counters": "wreck, rubble", "secret": False} in position["stacks"]


def test_the_sheet_has_the_battles_tally():
    players = in_battle()
    players.say(AXIS).say({"loss": "548 in 11GG5"})
    assert set_up_sheet(players.seat.view).state["German side"].endswith("2 CVP lost: 5-4-8 in 2A5")


def test_a_position_from_before_the_battle_is_said_to_be():
    players = Players()
    players.do("take-down", {"stacks": STACKS})
    assert not set_up_sheet(players.seat.view).warnings
    assert "not taken down in this player turn" in section(players.to("battle"))


def test_lines_copied_from_the_page_or_the_spreadsheet_read_back_the_same():
    players = in_battle()
    lines = exported(players, "csv").splitlines()
    first = next(number for number, line in enumerate(lines) if line.startswith("Set-up sheet"))
    last = next((number for number in range(first, len(lines)) if not lines[number].strip(",")), len(lines))
    cells = ["\t".join(cell or "" for cell in row) for row in opened(exported(players, "xlsx"))["Set-up sheet"].values]
    parts = (lines[first:last], lines[first + 1 : last], lines[first + 2 : last], cells, cells[1:])
    for text in (copied_from_the_page(players), *map("\r\n".join, parts)):
        other = in_battle()
        other.do("take-down", {"stacks": ""})
        other.do("take-down", {"stacks": text})
        assert as_typed(other) == as_typed(players)


@pytest.mark.parametrize("card", ["cemetery-hill", "armored-stand", "koromokina-lagoon"])
def test_whatever_a_campaign_leaves_on_the_map_is_printed_so_that_it_reads_back(card):
    battles, printed = Battles(card, 1), {}
    players = battles.players

    def print_it():
        if players.state.position.pieces and players.step == "sittings" and not players.seat.side:
            printed[as_typed(players)] = copied_from_the_page(players)

    battles.play(print_it)
    assert printed
    for typed, text in printed.items():
        players.do("take-down", {"stacks": ""})
        players.do("take-down", {"stacks": text})
        assert as_typed(players) == typed


def boards_drawn(players):
    drawings = re.findall("</figcaption>(<svg.*?</svg>)", section(players))
    return [[each.text for each in ElementTree.fromstring(svg) if each.text] for svg in drawings]


def test_each_board_in_use_has_every_hex_numbered():
    first, second = boards_drawn(in_battle("11 2 / 3 4"))
    assert (first[0], second[0]) == ("Board 11", "Board 2")
    assert {"A1", "F4", "B0", "FF9", "2A5"} <= set(first)  # 11GG5 is shared, and the list calls it 2A5.
    assert sorted(each for each in first if each.isdigit()) == ["1", "1", "3", "4"]


def with_secrets(what, where):
    players = in_battle().unlock(AXIS)
    players.write(f"{where}: [{what}]")
    return players


def test_a_sides_own_sheet_adds_what_it_hides():
    players = with_secrets("by the church", "2C5")
    assert own_stacks(players.seat.view).keys() == {"11G5", "2A5", "2C5"}
    texts = Page(section(players)).texts
    assert {"Known only to the German side", "2C5:", "11F4:", "Hidden"} <= set(texts)
    assert "German: Set-up sheet" in [row[0] for row in rows_of(exported(players, "csv"))]
    assert json.loads(exported(players, "json"))["set_up"]["axis"]["2A5"] == "5-4-8"


def secret_lines(players):
    view = players.seat.view
    return {str(line.location): line.counters for line in set_up_sheet(view, [view]).lines if line.secret}


def test_what_is_hidden_is_listed_once_until_it_is_on_the_position():
    players = dug_in("HIP squad", "6x A-P mine factor", mapped=True)
    players.write("2F4 level 1: HIP: NZ 457", "2G5 CA H4/H5: HIP: 20mm AA", "2H4: 6 A-P")
    assert secret_lines(players) == {
        "2F4 level 1": "HIP: N.Z. 4-5-7",
        "2G5": "HIP: N.Z. 20mm AA CA H4/H5",
        "2H4": "hidden: 6x A-P mine factor",
    }
    players.to("battle").do("take-down", {"stacks": "allied\n2E5: Greek 457\n2H4: 6 mines"})
    players.unlock(ALLIED).do("reveal", None, "2")
    assert secret_lines(players.unlock(ALLIED)) == {"2F4 level 1": "HIP: N.Z. 4-5-7"}
    assert "20mm AA" in own_stacks(players.seat.view)["2G5"]


def test_a_cloaked_reserve_stands_where_its_record_says():
    players = Players(quiet=True).to("battle").sit(ALLIED)
    players.buy("G1 reserve")
    players.to("3.14")
    (unplaced,) = secret_lines(players).items()
    assert unplaced[0] == "No hex"
    assert unplaced[1].startswith("cloak A: 2x N.Z. 20mm AA")
    assert secret_lines(players.rewrite(": cloak A", "2B2: cloak A")) == {
        "2B2": "cloak A: N.Z. 2-2-8 with N.Z. 20mm AA, N.Z. 2-2-8 with N.Z. 20mm AA"
    }


@pytest.mark.parametrize("form", FORMATS)
def test_one_sides_hidden_things_and_notes_change_no_other_export(form):
    games = with_secrets("by the church", "2C5"), with_secrets("in the well", "11H2")
    games[0].do("own-note", {"text": "Feint on the left."})
    assert len({exported(each, form) for each in games}) == 2
    assert len({render(form, "Name", each.seat.view, []) for each in games}) == 1
    assert len({exported(each.unlock(ALLIED), form) for each in games}) == 1
    assert len({exported(each.hide(), form) for each in games}) == 1

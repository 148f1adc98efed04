"""The map as it goes into an exported page."""

import random
import re
from xml.etree import ElementTree

from plcompanion.asl.map.layout import layout_of
from plcompanion.asl.map.plan import MapPlan, parse_boards, parse_rivers
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.games.platoon_leader.front.front import Front
from plcompanion.reports.platoon_leader.map_svg import map_svg
from tests.asl.layouts import lay

NAMES = {Side.ALLIED: "British", Side.AXIS: "German"}


def position():
    layout = layout_of(MapPlan((("1",),), ("left",), ("right",), rivers=parse_rivers("Q; ford Q5")))
    return Front(layout, {layout.parse_hex("E5"): Side.ALLIED, layout.parse_hex("I5"): Side.AXIS})


def words(svg):
    return {element.text for element in ElementTree.fromstring(svg).iter() if element.text}


def test_the_legend_names_what_is_drawn_and_nothing_else():
    found = words(map_svg(position(), NAMES, key=1))
    assert {"British controlled terrain", "No Man's Land", "Isolated", "River", "Bridge or ford"} <= found
    assert not {"Frozen river", "Unplayable", "German corridor"} & found


def test_names_stay_text():
    odd = '<b>"A" & B</b>'
    svg = map_svg(position(), {**NAMES, Side.AXIS: odd}, key=odd, title=odd)
    assert {odd, f"{odd} Strategic hex"} <= words(svg)


def test_maps_on_one_page_keep_to_their_own_ids():
    seen = set()
    for key in (1, 11, "1-allied", "1 allied"):
        svg = map_svg(position(), NAMES, key=key)
        ids = set(re.findall(r' id="(.+?)"', svg))
        assert set(re.findall(r"url\(#(.+?)\)", svg)) <= ids
        assert ids and not ids & seen
        seen |= ids


def test_a_lone_cluster_is_one_loop_of_thirty_hexsides():
    layout = position().layout
    svg = map_svg(Front(layout, {layout.parse_hex("E5"): Side.ALLIED}), NAMES, key=1)
    loop = re.search(r'<path d="M[-\d ]+l([-\d ]+)z" fill="url\(#\w+-allied\)"', svg)[1]
    assert len(re.findall(r"\d+", loop)) == 2 * 30


def test_twelve_crowded_boards_stay_small():
    layout = layout_of(MapPlan(parse_boards("1 2 3 / 4 5 6 / 7 8 9 / 10 11 12"), ("left",), ("right",)))
    held = random.Random(1).sample(list(layout.playable), 400)
    assert len(map_svg(Front(layout, {place: SIDES[place.x > 48] for place in held}), NAMES, key=1)) < 40_000


def test_north_is_shown():
    svg = map_svg(Front(lay("1", north="left"), {}), NAMES, key=1)
    assert "North is at the left" in svg and "rotate(270)" in svg


def test_a_b_board_is_lettered_from_hexrow_q():
    svg = map_svg(Front(lay("1b"), {}), NAMES, key=1)
    assert ">U</text>" in svg and ">E</text>" not in svg

"""Layouts for tests, written as on the lay-out form."""

from dataclasses import replace

from plcompanion.asl.map.compass import Direction
from plcompanion.asl.map.layout import layout_of
from plcompanion.asl.map.lists import parse_list
from plcompanion.asl.map.plan import new_plan, parse_boards, parse_rivers


def lay(boards, edges="", unplayable="", rivers="", north="top", axis=""):
    plan = replace(
        new_plan(parse_boards(boards)),
        allied_edges=parse_list(edges),
        axis_edges=parse_list(axis),
        unplayable=parse_list(unplayable),
        rivers=parse_rivers(rivers),
        north=Direction(north),
    )
    return layout_of(plan)


def named(layout, hexes):
    return {layout.name(place) for place in hexes}

"""The front, in worked positions and against a slow reading of the definitions."""

from collections import deque
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plcompanion.asl.map.hexes import Hex
from plcompanion.asl.map.layout import layout_of
from plcompanion.asl.map.plan import MapPlan, River, parse_boards, parse_rivers
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.games.platoon_leader.front.front import Front
from plcompanion.games.platoon_leader.front.reasons import why
from plcompanion.games.platoon_leader.map.placement import destinations, set_up_areas

ALLIED, AXIS = SIDES
NAMES = {ALLIED: "British", AXIS: "German"}
WALL = "Q2 Q6 Q10"
RING = "Q4 Q6 P4 P5 R4 R5"
"""The six hexes around Q5."""


def position(allied="", axis="", rivers="", clusters_block=False):
    layout = layout_of(MapPlan((("1",),), ("left",), ("right",), rivers=parse_rivers(rivers)))
    held = {ALLIED: allied, AXIS: axis}
    control = {place: side for side in SIDES for place in layout.parse_area(held[side])}
    return Front(layout, control, clusters_block=clusters_block)


@pytest.mark.parametrize(
    ("allied", "axis", "rivers", "at", "condition", "reason"),
    [
        ("I5", "", "", "I7", "friendly", "2 hexes from British-held 1I5; the British edge is 8 hexes away"),
        ("I5", "", "", "C5", "friendly", "corridor"),
        ("I5", "", "", "M5", "uncontrolled", "outside both"),
        ("I5", "M5", "", "K5", "no-mans-land", "2 hexes from British-held 1I5 and 2 hexes from German-held 1M5"),
        ("I5", "M5", "", "M5", "enemy", "German-held Strategic Terrain"),
        ("Y5", WALL, "", "Y5", "isolated", "German controlled terrain blocks"),
        ("Q5 M5", RING, "", "Q5", "isolated", "German-held Strategic hexes block every line"),
        ("Q5 M5", "Q4 Q6 P4 R4 R5", "", "Q5", "no-mans-land", "16 hexes away"),
        ("Y5 O5 S5", "Q1, Q4-6, Q9", "", "Y5", "isolated", "German controlled terrain and Strategic hexes block"),
        ("Y5 P5", "Q5", "Q1-4, Q6-10", "Y5", "isolated", "German-held Strategic hexes and a river together"),
        ("C5", "A1-10", "", "C5", "isolated", "German-held Strategic hexes block"),
        ("Y5", "", "Q", "Y5", "isolated", "a river blocks"),
        ("Y5", "", "Q; bridge Q5", "Y5", "isolated", "no bridge or ford held"),
        ("Y5", "Q2", "Q4-Q10", "Y5", "isolated", "together"),
        ("Y5 Q5", "", "Q; bridge Q5", "Y5", "friendly", "24 hexes away"),
        ("Y5", "", "Q; frozen", "Y5", "friendly", "24 hexes away"),
        ("Y5", "", "Q; boats allied", "Y5", "friendly", "24 hexes away"),
        ("Y5", "", "Q; boats axis", "Y5", "isolated", "a river blocks"),
        ("Y5", "I5", "", "Q5", "uncontrolled", "both sides' corridors"),
        ("", "C5", "Q", "A5", "uncontrolled", "Isolated ground is not part of the German MLR; it is on the British"),
    ],
)
def test_conditions_and_their_reasons(allied, axis, rivers, at, condition, reason):
    front = position(allied, axis, rivers)
    place = front.layout.parse_hex(at)
    assert front.condition(ALLIED, place) == condition
    assert reason in why(front, ALLIED, place, NAMES)


def test_no_mans_land_does_not_block_a_line():
    front = position("Y5 Q5", WALL)
    assert front.condition(ALLIED, front.layout.parse_hex("Y5")) == "friendly"


def test_by_house_rule_all_of_the_enemys_cluster_blocks_a_line():
    front = position("Y5 Q5", WALL, clusters_block=True)
    place = front.layout.parse_hex("Y5")
    assert front.condition(ALLIED, place) == "isolated"
    assert "German clusters (with No Man's Land, by house rule) block" in why(front, ALLIED, place, NAMES)


def test_a_line_may_start_in_a_strategic_hex_that_the_enemy_holds():
    front = position("M5", "O5")
    assert front.condition(ALLIED, front.layout.parse_hex("O5")) == "no-mans-land"


@pytest.mark.parametrize(
    ("allied", "axis", "at", "reach", "distances"),
    [
        ("C5", "", "K5", 6, [6]),
        ("C5", "", "K5", 5, []),
        ("E5 O5", "M9", "M1", 6, [3]),
        ("E1 E9", "", "I5", 6, [4, 4]),
        ("E5 M5", "", "G5", 6, [1, 4]),
        ("K5 W5", "Q1 Q5 Q9", "U5", 8, [1, 8]),
    ],
)
def test_redeployment_goes_to_the_nearest_cluster_in_range(allied, axis, at, reach, distances):
    front = position(allied, axis)
    start = front.layout.parse_hex(at)
    found = destinations(front, ALLIED, start, reach)
    assert [each.distance for each in found] == distances
    assert all(0 < start.distance(place) <= reach for each in found for place in each.hexes)


def test_set_up_keeps_its_distances():
    front = position("M5", "S5")
    at = front.layout.parse_hex
    areas = set_up_areas(front, ALLIED)
    assert at("O5") in areas.near_enemy and at("O5") not in areas.on_map
    assert at("N5") in areas.on_map
    assert at("J5") in areas.reserve and at("K5") not in areas.reserve
    assert at("J5") not in set_up_areas(front, ALLIED, [at("D5")]).reserve


def around(place):
    x, y = place
    return [Hex(x, y - 2), Hex(x, y + 2), *(Hex(x + dx, y + dy) for dx in (-1, 1) for dy in (-1, 1))]


class SlowFront:
    """The definitions word for word, on plain sets."""

    def __init__(self, layout, control, clusters_block):
        self.playable = playable = set(layout.playable)
        self.held = held = {side: {at for at in playable if control.get(at) == side} for side in SIDES}
        self.cluster = {side: self.within(2, held[side]) for side in SIDES}
        self.no_mans_land = self.cluster[ALLIED] & self.cluster[AXIS]
        self.controlled = {side: self.cluster[side] - self.no_mans_land for side in SIDES}
        self.open, self.length, self.corridor = {}, {}, {}
        for side in SIDES:
            self.open[side] = playable - self.controlled[side.enemy] - held[side.enemy]
            if clusters_block:
                self.open[side] -= self.cluster[side.enemy]
            for river in layout.rivers:
                if not river.frozen and side not in river.boats and not held[side] & set(river.crossings):
                    self.open[side] -= set(river.hexes)
            self.length[side] = self.lengths(set(layout.edge[side]), self.open[side])
            self.corridor[side] = self.on_shortest_lines(side) - self.cluster[ALLIED] - self.cluster[AXIS]
        shared = self.corridor[ALLIED] & self.corridor[AXIS]
        self.mlr = {
            side: ((self.controlled[side] & set(self.length[side])) | self.corridor[side]) - shared for side in SIDES
        }

    def within(self, distance, hexes):
        return {at for at in self.playable if any(at.distance(other) <= distance for other in hexes)}

    def lengths(self, edge, enterable):
        length, queue = dict.fromkeys(edge, 0), deque(edge)
        while queue:
            if (at := queue.popleft()) in enterable:
                for other in around(at):
                    if other in self.playable and other not in length:
                        length[other] = length[at] + 1
                        queue.append(other)
        return length

    def on_shortest_lines(self, side):
        length, found = self.length[side], set()
        todo = [at for at in self.controlled[side] if at in length]
        while todo:
            if (at := todo.pop()) not in found:
                found.add(at)
                todo += [to for to in around(at) if to in self.open[side] and length.get(to) == length[at] - 1]
        return found

    def condition(self, side, at):
        fits = {
            "enemy": at in self.mlr[side.enemy],
            "isolated": at not in self.length[side],
            "no-mans-land": at in self.no_mans_land,
            "friendly": at in self.mlr[side],
            "uncontrolled": True,
        }
        return next(condition for condition, fit in fits.items() if fit)


@st.composite
def positions(draw):
    def some(choices, most, least=0):
        return tuple(draw(st.lists(st.sampled_from(choices), min_size=least, max_size=most)))

    boards = parse_boards(draw(st.sampled_from(["1", "1r", "1 2r", "1r / 2", "1 2 / 3r", "- 1 / 2r 2", "1 - 2"])))
    unplayable = some(["1A-H", "1Y-GG", "1M4-O6", "1L", "1J0-J8"], 2)
    bare = layout_of(MapPlan(boards, unplayable=unplayable))
    hexes = list(bare.playable)
    rivers = []
    for course in some(["1Q", "1I5>X5", "1T0>V5>T10", "1R2-S10"], 2):
        crossings = some([bare.name(at) for at in bare.parse_area(course)], 2)
        rivers.append(River((course,), crossings, draw(st.integers(0, 4)) == 4, some(["allied", "axis"], 1)))
    top = list(layout_of(MapPlan(boards, ("top",), unplayable=unplayable)).edge[ALLIED])
    stretch = "-".join(map(bare.name, some(top, 2, 2)))
    edges = [some(["left", "right", "top", "bottom", "board 1", "top of 1", stretch], 2, 1) for _ in SIDES]
    layout = layout_of(MapPlan(boards, *edges, unplayable, tuple(rivers)))
    dice = draw(st.randoms(use_true_random=True))
    held = dice.sample(list(layout.hexes), draw(st.integers(0, 30)))
    held += [at for river in layout.rivers for at in river.crossings if dice.random() < 0.5]
    return layout, {at: dice.choice(SIDES) for at in held}, dice.sample(hexes, 5)


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(positions(), st.sampled_from(Side), st.booleans())
def test_the_front_agrees_with_the_definitions(drawn, side, clusters_block):
    layout, control, samples = drawn
    front, slow = Front(layout, control, clusters_block=clusters_block), SlowFront(layout, control, clusters_block)
    assert set(front.no_mans_land) == slow.no_mans_land
    assert set(front.corridor[side]) == slow.corridor[side]
    assert all(front.condition(side, at) == slow.condition(side, at) for at in slow.playable)

    areas = set_up_areas(front, side)
    ground = slow.mlr[side] | slow.controlled[side]
    enemy = slow.mlr[side.enemy] | slow.controlled[side.enemy]
    for at in [*samples, *list(front.mlr[side])[::40]]:
        line = front.line(side, at)
        assert len(line) == slow.length[side].get(at, -1) + 1
        assert all(to in around(start) and to in slow.open[side] for start, to in pairwise(line))
        assert not line or line[-1] in layout.edge[side]
        assert why(front, side, at, NAMES).endswith(".")

        near = any(at.distance(other) <= 2 for other in slow.cluster[side.enemy])
        assert (at in areas.near_enemy, at in areas.on_map) == (at in ground and near, at in ground and not near)
        assert (at in areas.reserve) == (at in ground and all(at.distance(other) >= 7 for other in enemy))
        in_range = [at.distance(other) for other in slow.controlled[side] - {at} if at.distance(other) <= 6]
        if layout.rivers:  # They can only take hexes out of range.
            assert {each.distance for each in destinations(front, side, at, 6)} <= set(in_range)
            continue
        assert [each.distance for each in destinations(front, side, at, 6)][:1] == sorted(in_range)[:1]

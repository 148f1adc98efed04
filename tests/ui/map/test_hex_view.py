"""The map widget, driven by keys and mouse and read as plain text, without its colours."""

import asyncio

import pytest
from textual import events
from textual.app import App
from textual.theme import BUILTIN_THEMES

from plcompanion.engine.basics.sides import Side
from plcompanion.games.platoon_leader.front.front import Front
from plcompanion.ui.map.controls import STEPS
from plcompanion.ui.map.hex_view import HexView
from plcompanion.ui.map.legend import MapLegend
from plcompanion.ui.map.symbols import Overlay
from tests.asl.layouts import lay

TWELVE = "1 2 3 / 4 5 6 / 7 8 9 / 10 11 12"


def position(boards="1", allied="1C3", axis="1G3", unplayable="", rivers=""):
    layout = lay(boards, "left", unplayable, rivers, axis="right")
    held = {Side.ALLIED: allied, Side.AXIS: axis}
    return Front(layout, {place: side for side, text in held.items() for place in layout.parse_area(text)})


class Table(App):
    def __init__(self, front):
        super().__init__()
        self.view, self.heard = HexView(front), []

    def compose(self):
        yield self.view
        yield MapLegend({Side.ALLIED: "[b]Greek[/]", Side.AXIS: "German"})

    def on_key(self, event):
        for keys, step in STEPS.items():
            if event.key in keys.split():
                self.view.step(*step)

    def on_hex_view_cursor_moved(self, message):
        self.heard.append(self.view.laid.layout.name(message.hex))

    def on_hex_view_hex_chosen(self, message):
        self.heard.append(f"chose {self.view.laid.layout.name(message.hex)}")

    @property
    def lines(self):
        """What is on the screen, so that a missed repaint shows."""
        return [strip.text for strip in self.screen._compositor.render_strips()]

    @property
    def picture(self):
        return "\n".join(self.lines[: self.view.size.height])

    def find(self, name):
        return next((line.index(f"{name:^4}"), y) for y, line in enumerate(self.lines) if f"{name:^4}" in line)

    def under(self, name):
        x, y = self.find(name)
        return self.lines[y + 1][x : x + 4]


def play(front, script, size=(78, 19)):
    async def run():
        app = Table(front)
        async with app.run_test(size=size) as pilot:
            await script(app, pilot)

    asyncio.run(run())


def test_each_kind_of_ground_reads_without_colour():
    async def script(app, pilot):
        drawn = {name: app.under(name) for name in ("C3", "B3", "E3", "G3", "A1", "L3", "L5", "M3", "N3")}
        assert drawn == {
            "C3": "_●__",
            "B3": "_○__",
            "E3": "_×__",
            "G3": "_▲!_",
            "A1": "_·__",
            "L3": "≈≈≈≈",
            "L5": "#≈≈≈",
            "M3": "____",
            "N3": " -- ",
        }
        assert "[b]Greek[/]" in app.lines[-2]

    play(position(unplayable="N2-N4", rivers="L; bridge L5"), script)


def test_a_new_front_and_overlays_are_repainted():
    async def script(app, pilot):
        at = app.view.laid.layout.parse_hex
        app.view.laid = position(allied="1I3", axis="")
        await pilot.pause()
        assert (app.under("I3"), app.under("C3")) == ("_●__", "_·__")
        app.view.overlay = Overlay([at("M1")], [at("M2")], {at("M3"): "[/]", at("M4"): "\x1b界"})
        await pilot.pause()
        assert [app.under(f"M{n}") for n in range(1, 5)] == ["___◆", "___+", "_[/]", "__??"]
        app.view.overlay = Overlay()
        await pilot.pause()
        assert {app.under(f"M{n}") for n in range(1, 5)} == {"____"}

    play(position(), script)


def test_arrows_keep_to_a_coordinate_jump_unplayable_hexes_and_stop_at_the_edge():
    async def script(app, pilot):
        app.view.move_cursor(app.view.laid.layout.parse_hex("A2"))
        await pilot.press("left", "right", "right", "down", "left", "pageup")
        assert app.heard == ["1A2", "1B2", "1E2", "1E3", "1B3", "1B0"]
        assert app.picture.count("[") == 1
        assert "[ B0 ]" in app.picture

    play(position(allied="", unplayable="C-D"), script)


def test_the_view_follows_the_cursor_and_names_its_board():
    async def script(app, pilot):
        app.view.move_cursor(app.view.laid.layout.parse_hex("12GG10"))
        await pilot.pause()
        assert "[GG10]" in app.picture
        assert "board 12" in app.lines[0]
        app.view.laid = position()
        await pilot.pause()
        assert app.view.cursor in app.view.laid.layout.playable
        assert "[" in app.picture

    play(position(TWELVE), script)


def test_beside_a_deep_board_the_ruler_names_the_board_that_is_level_with_the_cursor():
    async def script(app, pilot):
        for place, beside in (("1aP10", "board 2"), ("1aP9", "board 1 ")):
            app.view.move_cursor(app.view.laid.layout.parse_hex(place))
            await pilot.pause()
            assert "board 1a" in app.lines[0] and beside in app.lines[0]

    play(position("1a 1 / - 2"), script)


def test_the_wheel_pans_and_a_tiny_view_still_finds_the_cursor():
    async def script(app, pilot):
        for _ in range(4):
            app.view.post_message(events.MouseScrollDown(app.view, 9, 9, 0, 0, 0, False, False, False))
        await pilot.pause()
        assert "[" not in app.picture and not app.heard
        await pilot.resize_terminal(38, 11)
        await pilot.press("down", "shift+right")
        assert "[ J1 ]" in app.picture

    play(position(TWELVE), script)


def test_a_click_moves_and_a_second_click_chooses_once():
    async def script(app, pilot):
        await pilot.click(offset=app.find("D3"))
        await pilot.click(offset=app.find("D3"))
        await pilot.double_click(offset=app.find("N5"))
        await pilot.double_click(offset=app.find("N5"))
        await pilot.click(offset=(0, 5))
        assert app.heard == ["1D3", "chose 1D3", "1N5", "chose 1N5", "chose 1N5"]

    play(position(), script)


@pytest.mark.parametrize(
    "boards", ["1", TWELVE, TWELVE.replace("/", ""), " / ".join("123456789"), "1a 1 / - 2", "- 2 / 1r -"]
)
def test_the_overview_fits_any_layout(boards):
    async def script(app, pilot):
        app.view.overview = True
        app.view.move_cursor(max(app.view.laid.layout.playable))
        await pilot.pause()
        assert set("●▲@░▒") <= set(app.picture)
        for size in ((38, 9), (3, 2), (150, 50)):
            await pilot.resize_terminal(*size)
            await pilot.press("left")
            assert "@" in app.picture or size == (3, 2)

    play(position(boards, "1I5", "1Y5"), script)


def test_a_click_in_the_overview_lands_on_the_strategic_hex_shown():
    async def script(app, pilot):
        app.view.overview = True
        await pilot.pause()
        await pilot.click(offset=next((line.index("▲"), y) for y, line in enumerate(app.lines) if "▲" in line))
        assert app.heard == ["8M4"]

    play(position(TWELVE, axis="8M4"), script)


def test_the_sides_differ_in_colour_under_every_stock_theme():
    async def script(app, pilot):
        seen = set()
        for theme in BUILTIN_THEMES:
            app.theme = theme
            await pilot.pause()
            allied, axis = (app.screen.get_style_at(x + 1, y + 1) for x, y in map(app.find, ("C3", "G3")))
            assert len({allied.color, axis.color, allied.bgcolor}) == 3, theme
            seen.add(allied.color)
        assert len(seen) > 5

    play(position(), script)

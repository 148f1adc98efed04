"""A sheet's scroll bar follows its panel, and the mouse works it."""

from textual import events

from tests.ui import gestures
from tests.ui.player import play
from tests.ui.scenes import Scene, stage

BAR = 78


def thumb(player):
    return [y for y, line in enumerate(player.lines) if line[BAR] == "┃"]


async def mouse(player, x, y, *kinds):
    for kind in kinds:
        gestures.mouse(player.app, kind, x, y)
        await player.pilot.pause(0.03)
    await player.settle()


def test_the_bar_is_clicked_dragged_and_wheeled_and_the_keys_take_over_again(tmp_path):
    async def script(player):
        await player.press("l")
        log, sheet = player.app.screen.tab.panel, player.app.screen.right
        await player.until(lambda: thumb(player))
        end, foot = log.scroll, sheet.lines[-4:]
        assert thumb(player)[-1] == 21
        await mouse(player, 30, 8, events.MouseScrollUp)
        assert log.scroll == end - 3
        await mouse(player, BAR, 3, events.MouseDown, events.MouseUp)
        assert log.scroll == end - 3 - (len(sheet.lines) - len(foot))
        await mouse(player, BAR, thumb(player)[0], events.MouseDown)
        await mouse(player, BAR, 0, events.MouseMove, events.MouseUp)
        assert thumb(player)[0] == 3 and log.found[0].text[:30] in player.lines[3] and sheet.lines[-4:] == foot
        await player.press("d l up")
        assert log.scroll == end
        await player.press("/ z z z")
        await player.until(lambda: not thumb(player))

    play(script, tmp_path, stage(Scene((3, "3.18")), tmp_path))


def test_the_wheel_turns_over_a_field_and_typing_brings_the_field_back(tmp_path):
    async def script(player):
        await player.press("n enter enter down down down")
        x, y = player.app.cursor_position
        field = player.lines[y][:x]
        await mouse(player, x, y, events.MouseScrollDown)
        await mouse(player, 30, 10, *[events.MouseScrollDown] * 3)
        assert field not in player.text and player.app.cursor_position == (0, 0)
        await player.press("end")
        assert player.lines[player.app.cursor_position.y].startswith(field)

    play(script, tmp_path)

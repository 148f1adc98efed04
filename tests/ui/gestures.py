"""What a terminal sends, posted without waiting, as when a player types ahead of the screen."""

from textual import events
from textual.geometry import Size
from textual.keys import _character_to_key, key_to_character


def key(app, name):
    if len(name) == 1:
        app.post_message(events.Key("space" if name == " " else _character_to_key(name), name))
    else:
        app.post_message(events.Key(name, key_to_character(name)))


def paste(app, text):
    app.post_message(events.Paste(text))


def mouse(app, kind, x, y):
    app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))


def click(app, x, y, times=1):
    for kind in (events.MouseDown, events.MouseUp) * times:
        mouse(app, kind, x, y)


def resize(app, width, height):
    app._driver._size = size = Size(width, height)
    app.post_message(events.Resize(size, size))

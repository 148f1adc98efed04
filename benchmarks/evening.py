"""Plays the app in a pty by reading its footer, and times each kind of key."""

from collections import defaultdict

from terminal import Terminal

Timings = defaultdict[str, list[float]]


def play_rephs(terminal: Terminal, count: int, timings: Timings) -> None:
    """Answer every prompt through `count` RePhs, walking through each step."""
    for _ in range(300 * count):
        text = terminal.text
        footer, private = text.splitlines()[-1], "· private" in text
        if "The campaign is over" in text:
            return
        if "Play is over" in text:
            if (count := count - 1) == 0:
                return
            terminal.send("up")
        elif "f finish" in footer and private:
            _shop(terminal, timings, fortifications="FP left" in text)
            continue
        elif "space roll" in footer:
            timings["answer"].append(terminal.press("space"))
        elif "ctrl+s done  a-z" in footer:
            timings["answer"].append(terminal.press("ctrl+s"))
            continue
        elif "Walk us through" in text and "[ ] Walk" in text:
            terminal.send("space")
        elif "enter choose" in footer and "›" not in text:
            terminal.send("down")
        elif "Strategic Terrain Locations held" in text and "✗" in text:
            terminal.send("0")
        took = terminal.press("enter")
        unlocked = ("· private" in terminal.text) != private or "Both sides have locked in" in text
        timings["hand-over" if unlocked else "answer"].append(took)
    raise RuntimeError(f"The evening did not end:\n{terminal.text}")


def _shop(terminal: Terminal, timings: Timings, *, fortifications: bool) -> None:
    timings["cursor"] += [terminal.press(key) for key in ("down", "down", "down", "up")]
    for keys in ("", "") if fortifications else ("m 3", "i 1", "i 2", "i 3"):
        terminal.send(keys)
        timings["answer"].append(terminal.press("enter"))
    timings["answer"].append(terminal.press("f"))


def tour_screens(terminal: Terminal, timings: Timings) -> None:
    """Every tab, the help and the menu, in public and in private, with the cursor keys in each list."""
    for private in (False, True):
        if private:
            terminal.send("k")
            timings["hand-over"].append(terminal.press("enter"))
            terminal.send("c")
        for tab in "dprbml":
            timings["screen"].append(terminal.press(tab))
            if tab in "dl":
                timings["cursor"] += [terminal.press("down" if tab == "d" else "up") for _ in range(10)]
        _type_in_fields(terminal, timings)
        terminal.send("c")
        timings["screen"] += [terminal.press(key) for key in ("?", "escape", "x", "escape")]
    timings["hand-over"].append(terminal.press("escape"))


def _type_in_fields(terminal: Terminal, timings: Timings) -> None:
    """In the log's search, and in the dialog that corrects the Roster."""
    terminal.send("l /")
    timings["typing"] += [terminal.press(key) for key in "purchase"]
    terminal.send("enter r enter")
    timings["typing"] += [terminal.press(key) for key in ("1", "2", "tab", "1", "2", "tab")]
    terminal.send("escape")


def undo_and_redo(terminal: Terminal, timings: Timings) -> None:
    """At the battle's prompt."""
    for _ in range(5):
        terminal.send("f")
        timings["undo"].append(terminal.press("u"))


def work_the_map(terminal: Terminal, timings: Timings) -> None:
    terminal.send("m g 5 Q 5 enter")
    for _ in ("close-up", "overview"):
        for key in ("right", "down", "left", "up"):
            timings["map cursor"] += [terminal.press(key) for _ in range(8)]
            timings["map control"] += [terminal.press("space") for _ in range(3)]
        timings["screen"].append(terminal.press("o"))
    terminal.send("c")

"""Times the position at its largest: 300 counters on 12 boards."""

from pathlib import Path
from time import perf_counter

from evening import Timings
from terminal import Terminal

from plcompanion.games.platoon_leader.map.current_front import front_of
from plcompanion.games.platoon_leader.position.battlefield import Battlefield
from plcompanion.games.platoon_leader.position.findings import FINDERS
from plcompanion.store.file.session import Session

_TYPED = ("5Q5: Greek 457, wounded nz 8-0, nz mmg", "5R6 level 1: 2x nz 457 w/ nz lmg, trench")


def work_the_editor(terminal: Terminal, timings: Timings) -> None:
    timings["screen"].append(terminal.press("ctrl+p"))
    terminal.settle(1)
    timings["editor cursor"] += [terminal.press("down") for _ in range(30)]
    terminal.send("end")
    for line in _TYPED:
        timings["editor typing"] += [terminal.press(key) for key in ("enter", *line)]
    timings["keeping"].append(terminal.press("ctrl+s"))
    if "ctrl+s keep" in terminal.text:
        raise RuntimeError(f"The position was not kept:\n{terminal.text}")


def work_own_stacks(terminal: Terminal, timings: Timings) -> None:
    """The Allies retype the hexes of ten stacks."""
    terminal.send("ctrl+t ctrl+t ctrl+t l k enter")
    timings["own opening"].append(terminal.press("w"))
    terminal.settle(1)
    for number in range(1, 11):
        timings["own typing"] += [terminal.press(key) for key in ("c", *str(number), "enter")]
    if "Your stacks" not in terminal.text:
        raise RuntimeError(f"The editor is not open:\n{terminal.text}")


def time_findings(save: Path) -> list[float]:
    """Milliseconds to work the front out afresh, and then what every step of a RePh finds."""
    times = []
    with Session.open(save) as session:
        view = session.game.public_view
        public = view.public
        assert public.plan
        for _ in range(7):
            began = perf_counter()
            field = Battlefield(public.position, view.catalogues, front_of(public.plan, public.control))
            found = [finding for finder in FINDERS.values() for finding in finder(field)]
            times.append((perf_counter() - began) * 1000)
            assert found
    return times

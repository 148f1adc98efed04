"""Measures the app against its speed targets, in a real pty, beside a bare Textual app.

python benchmarks/run.py [--seed N] [--json] [--position | --vasl]
"""

import json
import shutil
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from random import Random, randrange
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import campaigns
import click
import evening
import full_map
import vasl_files
from terminal import Terminal

from plcompanion.shelf.library import find_card

APP = [str(Path(sys.executable).with_name("plcompanion"))]
FLOOR = [sys.executable, str(Path(__file__).with_name("floor.py"))]
RIVALS = {"posting": "Send", "harlequin": "Query Editor"}
STARTS = 7


@dataclass(frozen=True)
class Result:
    what: str
    value: float
    unit: str
    target: float | None = None
    at_least: bool = False

    @property
    def met(self) -> bool | None:
        if self.target is None:
            return None
        return self.value >= self.target if self.at_least else self.value <= self.target


class Bench:
    def __init__(self, folder: Path, seed: int) -> None:
        self.folder, self.seed = folder, seed
        self.env = _environment(folder)
        chance = Random(seed)
        longest, tenfold = campaigns.longest_card(chance), campaigns.longest_card(chance, 10)
        (folder / "tenfold.yaml").write_text(tenfold, encoding="utf-8")
        self.saves = {
            "new": campaigns.write_save(folder / "new.plsave", longest, 1, chance),
            "scenario 15": campaigns.write_save(folder / "long.plsave", longest, 15, chance),
            "tenfold": campaigns.write_save(folder / "tenfold.plsave", tenfold, 149, chance),
            "largest map": campaigns.write_save(folder / "map.plsave", longest, 15, chance, mapped=True),
        }

    def starts(self) -> list[Result]:
        """Taken in turns, so that a busy moment falls on all alike."""
        programs = {
            "Floor": (FLOOR, "Floor"),
            "Home": ([*APP, "--saves", str(self.folder)], "before scenario 15"),
            **{name: ([*APP, str(save)], "RePh") for name, save in self.saves.items()},
            **{name: ([path], marker) for name, marker in RIVALS.items() if (path := shutil.which(name))},
        }
        times = defaultdict(list)
        for _ in range(STARTS):
            for name, (command, marker) in programs.items():
                with Terminal(command, self.env) as terminal:
                    times[name].append(terminal.started(marker))
                    if name == "Home":  # It counts as started once it has taken a key.
                        times[name][-1] = terminal.started("›", key="end")
        floor, targets = median(times.pop("Floor")), {"Home": 1.5, "scenario 15": 4}
        results = [Result("Start of the floor", floor, "ms")]
        results += [
            Result(f"Start: {name}", median(each) / floor, "floors", targets.get(name)) for name, each in times.items()
        ]
        ratio = median(times["tenfold"]) / median(times["scenario 15"])
        return [*results, Result("Start: tenfold against scenario 15", ratio, "times", 10)]

    def floor_keys(self) -> list[Result]:
        with Terminal(FLOOR, self.env) as terminal:
            terminal.started("Floor")
            terminal.settle(1)
            return [
                Result("Key to paint in the floor, median", median(terminal.press("down") for _ in range(30)), "ms")
            ]

    def evening(self, name: str) -> list[Result]:
        timings: evening.Timings = defaultdict(list)
        with Terminal([*APP, str(self.saves[name])], self.env) as terminal:
            terminal.started("RePh")
            terminal.settle(1)
            evening.play_rephs(terminal, 2 if name == "new" else 1, timings)
            evening.undo_and_redo(terminal, timings)
            evening.tour_screens(terminal, timings)
            if name == "largest map":
                evening.work_the_map(terminal, timings)
            memory = terminal.peak_mib
        printed = name != "tenfold"  # Of the tenfold campaign, only the start and the answers have targets.
        rows = (
            ("cursor", "Cursor key, median", median, 16),
            ("typing", "Key in a text field, median", median, 16),
            ("answer", "Answer, 95th percentile", _p95, 60),
            ("answer", "Answer, slowest", max, None),
            ("undo", "Undo, median", median, 60 if printed else None),
            ("screen", "Change of screen, 95th percentile", _p95, 100 if printed else None),
            ("hand-over", "Unlock or hide, median", median, 100 if printed else None),
            ("map cursor", "Map cursor, median", median, 16),
            ("map control", "Change of control, median", median, 50),
        )
        results = [
            Result(f"{what}: {name}", of(timings[key]), "ms", target) for key, what, of, target in rows if timings[key]
        ]
        return [*results, Result(f"Peak memory: {name}", memory, "MiB", 140 if printed else None)]

    def commands(self) -> list[Result]:
        seed, tenfold = ("--seed", str(self.seed)), str(self.folder / "tenfold.yaml")
        rate = 200 / _seconds("simulate", "cemetery-hill", "--games", "200", *seed)
        lines = {
            "table": ("table", "cp"),
            "cards list": ("cards", "list"),
            "cards check: tenfold": ("cards", "check", tenfold),
            "cards show: tenfold": ("cards", "show", tenfold),
            "simulate: scenario 15": ("simulate", "armored-stand", "--variant", "CG II", *seed),
            "simulate: tenfold": ("simulate", tenfold, *seed),
            **{
                f"export: {name}": ("export", str(save), "--format", "html", "--side", "axis")
                for name, save in self.saves.items()
            },
        }
        results = [Result(f"Command {name}", _seconds(*line) * 1000, "ms") for name, line in lines.items()]
        return [Result("simulate, six scenarios, unsaved", rate, "a second", 20, at_least=True), *results]

    def merges(self) -> list[Result]:
        """Of a copy that has gone a whole RePh further, into a save that has a note of its own."""
        results = []
        for name, target in (("scenario 15", 1000), ("tenfold", None)):
            mine, theirs = campaigns.write_pair(self.saves[name], self.folder / "merging", Random(self.seed))
            in_app = campaigns.time_merge(shutil.copy(mine, mine.with_stem("again")), theirs)
            results += [
                Result(f"Merge in the app: {name}", in_app, "ms", target),
                Result(f"Command merge: {name}", _seconds("merge", str(mine), str(theirs)) * 1000, "ms", target),
            ]
        return results


def position_results(folder: Path, seed: int) -> list[Result]:
    save = campaigns.write_full_map(folder / "position.plsave", Random(seed))
    timings: evening.Timings = defaultdict(list, findings=full_map.time_findings(save))
    with Terminal([*APP, str(save)], _environment(folder)) as terminal:
        terminal.started("RePh")
        terminal.settle(1)
        full_map.work_the_editor(terminal, timings)
        terminal.send("ctrl+t")
        evening.work_the_map(terminal, timings)
    rows = (
        ("editor typing", "Key in the editor, median", median, 16),
        ("editor typing", "Key in the editor, 95th percentile", _p95, None),
        ("editor cursor", "Cursor in the editor, median", median, 16),
        ("keeping", "Keeping the position", median, None),
        ("map cursor", "Map cursor, median", median, 16),
        ("map control", "Change of control, median", median, 50),
        ("findings", "The RePh's findings, median", median, 100),
    )
    return [Result(f"{what}: 300 counters", of(timings[key]), "ms", target) for key, what, of, target in rows]


def vasl_results(folder: Path, seed: int) -> list[Result]:
    chance, boards, results = Random(seed), folder / "boards", []
    vasl_files.write_boards(boards, chance)
    preferences = folder / "home" / ".VASSAL" / "prefs" / "VASL"
    preferences.parent.mkdir(parents=True)
    preferences.write_text(f"boardURL={boards}\n", encoding="utf-8")
    for counters, target in ((500, 1000), (5000, None)):
        game = vasl_files.write_game(folder / f"{counters}.vsav", counters, chance)
        save = campaigns.write_save(folder / f"{counters}.plsave", find_card("cemetery-hill").settled(), 2, chance)
        timings: evening.Timings = defaultdict(list)
        with Terminal([*APP, str(save)], _environment(folder)) as terminal:
            terminal.started("RePh")
            terminal.settle(1)
            times = vasl_files.time_import(terminal, game)
            terminal.send("ctrl+t")
            evening.work_the_map(terminal, timings)
        times["Command vasl"] = _seconds("vasl", str(game)) * 1000
        results += [Result(f"{what}: {counters} counters", ms, "ms", target) for what, ms in times.items()]
        results += [
            Result(f"{what}, terrain: {counters} counters", median(timings[key]), "ms", target and most)
            for key, what, most in (("map cursor", "Map cursor", 16), ("map control", "Change of control", 50))
        ]
    (folder / "map.yaml").write_text(
        "boards: 1 2 3 4 / 5 6 7 8\nedges: {allied: left, axis: right}\n", encoding="utf-8"
    )
    took = _seconds("map", str(folder / "map.yaml"), "--boards", str(boards), "--at", "1A1") * 1000
    preferences.unlink()
    return [*results, Result("Command map, terrain of eight boards", took, "ms", 1000)]


def _seconds(*arguments: str) -> float:
    began = perf_counter()
    subprocess.run([*APP, *arguments], check=True, capture_output=True, stdin=subprocess.DEVNULL, timeout=300)
    return perf_counter() - began


def _environment(folder: Path) -> dict[str, str]:
    homes = {name: str(folder / "home") for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")}
    return homes | {"PYTHONDONTWRITEBYTECODE": ""}  # An installed copy is compiled once, not at every start.


def _p95(times: Sequence[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


@click.command(help=__doc__)
@click.option("--seed", type=int, default=lambda: randrange(10**6), help="Fresh at each run unless given.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")
@click.option("--position", "position_only", is_flag=True, help="Time only the position, which is quick.")
@click.option("--vasl", "vasl_only", is_flag=True, help="Time only VASL's files, which is quick.")
def main(seed: int, as_json: bool, position_only: bool, vasl_only: bool) -> None:
    results: list[Result] = []
    with TemporaryDirectory() as folder:
        click.echo(f"Seed {seed}. Playing the campaigns that will be timed…", err=True)
        parts: list[Callable[[], list[Result]]] = []
        parts += [] if vasl_only else [partial(position_results, Path(folder), seed)]
        parts += [] if position_only else [partial(vasl_results, Path(folder), seed)]
        if not (position_only or vasl_only):
            bench = Bench(Path(folder), seed)
            evenings = (partial(bench.evening, name) for name in bench.saves)
            parts = [bench.starts, bench.floor_keys, *evenings, *parts, bench.commands, bench.merges]
        for part in parts:
            for result in part():
                results.append(result)
                verdict = "" if result.met is None else f"{'met' if result.met else 'MISSED'} ({result.target:g})"
                click.echo(f"{result.what:52}{result.value:8.2f} {result.unit:9}{verdict}", err=as_json)
    if as_json:
        click.echo(
            json.dumps({"seed": seed, "results": [asdict(each) | {"met": each.met} for each in results]}, indent=2)
        )


if __name__ == "__main__":
    main()

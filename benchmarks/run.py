"""Measures the app against its speed targets, in a real pty, beside a bare Textual app.

python benchmarks/run.py [--seed N] [--json] [PART...]
"""

import json
import shutil
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from random import Random, randrange
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import campaigns
import click
import evening
import full_map
import migration
import other_games
import vasl_files
from terminal import Terminal

from plcompanion.games.registry.library import find_card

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
        floor, targets = median(times.pop("Floor")), {"Home": 1.3, "scenario 15": 3}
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
        return _evening_results(name, timings, memory, is_usual=name != "tenfold")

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
        return [Result("simulate, six scenarios, unsaved", rate, "a second", 30, at_least=True), *results]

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


def _evening_results(name: str, timings: evening.Timings, memory: float, *, is_usual: bool) -> list[Result]:
    """At ten times the usual size, only keys and answers have targets of their own."""
    rows = (
        ("cursor", "Cursor key, median", median, 16),
        ("typing", "Key in a text field, median", median, 16),
        ("answer", "Answer, 95th percentile", _p95, 60),
        ("answer", "Answer, slowest", max, None),
        ("undo", "Undo, median", median, 60 if is_usual else None),
        ("screen", "Change of screen, 95th percentile", _p95, 100 if is_usual else None),
        ("hand-over", "Unlock or hide, median", median, 100 if is_usual else None),
        ("map cursor", "Map cursor, median", median, 16),
        ("map control", "Change of control, median", median, 50),
    )
    results = [
        Result(f"{what}: {name}", of(timings[key]), "ms", target) for key, what, of, target in rows if timings[key]
    ]
    return [*results, Result(f"Peak memory: {name}", memory, "MiB", 140 if is_usual else None)]


def position_results(folder: Path, seed: int) -> list[Result]:
    return [*_position_results(folder, seed, 1), *_position_results(folder, seed, 10)]


def _position_results(folder: Path, seed: int, times: int) -> list[Result]:
    save = campaigns.write_full_map(folder / f"position {times}.plsave", Random(seed), times)
    timings: evening.Timings = defaultdict(list, findings=full_map.time_findings(save))
    with Terminal([*APP, str(save)], _environment(folder)) as terminal:
        terminal.started("RePh")
        terminal.settle(1)
        full_map.work_the_editor(terminal, timings)
        terminal.send("ctrl+t")
        evening.work_the_map(terminal, timings)
        full_map.work_own_stacks(terminal, timings)
    rows = (
        ("own opening", "Opening a side's own stacks", median, None),
        ("own typing", "Key in a side's own stacks, median", median, 16),
        ("own typing", "Key in a side's own stacks, 95th percentile", _p95, None),
        ("editor typing", "Key in the editor, median", median, 16),
        ("editor typing", "Key in the editor, 95th percentile", _p95, None),
        ("editor cursor", "Cursor in the editor, median", median, 16),
        ("keeping", "Keeping the position", median, None),
        ("map cursor", "Map cursor, median", median, 16),
        ("map control", "Change of control, median", median, 50),
        ("findings", "The RePh's findings, median", median, 100),
    )
    return [
        Result(f"{what}: {300 * times} counters", of(timings[key]), "ms", target and target * times)
        for key, what, of, target in rows
    ]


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


def other_game_results(folder: Path, seed: int) -> list[Result]:
    results = []
    for name, times in (("Primosole", 1), ("Primosole, tenfold", 10)):
        save = other_games.write_battle(folder / f"battle {times}.plsave", Random(seed), times)
        timings: evening.Timings = defaultdict(list)
        for command, marker in (FLOOR, "Floor"), ([*APP, str(save)], "Stage IV"):
            for _ in range(STARTS):
                with Terminal(command, _environment(folder)) as terminal:
                    timings[marker].append(terminal.started(marker))
        other = shutil.copy(save, folder / f"other {times}.plsave.copy")
        with Terminal([*APP, str(save)], _environment(folder)) as terminal:
            terminal.started("Stage IV")
            terminal.settle(1)
            other_games.play_turns(terminal, timings)
            memory = terminal.peak_mib
        results += [
            Result(
                f"Start: {name}",
                median(timings["Stage IV"]) / median(timings["Floor"]),
                "floors",
                3 if times == 1 else None,
            ),
            *_evening_results(name, timings, memory, is_usual=times == 1),
            Result(f"Command export: {name}", _seconds("export", str(save), "--format", "html") * 1000, "ms"),
            Result(
                f"Command merge: {name}",
                _seconds("merge", str(other), str(save)) * 1000,
                "ms",
                1000 if times == 1 else None,
            ),
        ]
    for card in ("cassino-6", "primosole-bridge", "lhy-1"):
        rate = 200 / _seconds("simulate", card, "--games", "200", "--seed", str(seed))
        results.append(Result(f"simulate: {card}", rate, "a second"))
    return results


def migration_results(folder: Path, seed: int) -> list[Result]:
    results = []
    for name, times in (("format 1", 1), ("format 1, tenfold", 10)):
        save = migration.write_old_save(folder, seed, times)
        exporting = _seconds("export", str(save), "--format", "html") * 1000
        with Terminal([*APP, str(save)], _environment(folder)) as terminal:
            opening = terminal.started("Turn 1")
        results += [
            Result(f"Command export: {name}", exporting, "ms"),
            Result(f"First opening, with its kept copies: {name}", opening, "ms"),
            Result(f"A side's first unlock: {name}", migration.time_first_unlock(save), "ms"),
        ]
    return results


def campaign_results(folder: Path, seed: int) -> Iterator[Result]:
    bench = Bench(folder, seed)
    yield from (*bench.starts(), *bench.floor_keys())
    for name in bench.saves:
        yield from bench.evening(name)
    yield from (*bench.commands(), *bench.merges())


def _seconds(*arguments: str) -> float:
    began = perf_counter()
    subprocess.run([*APP, *arguments], check=True, capture_output=True, stdin=subprocess.DEVNULL, timeout=300)
    return perf_counter() - began


def _environment(folder: Path) -> dict[str, str]:
    homes = {name: str(folder / "home") for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")}
    return homes | {"PYTHONDONTWRITEBYTECODE": ""}  # An installed copy is compiled once, not at every start.


def _p95(times: Sequence[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


PARTS: dict[str, Callable[[Path, int], Iterable[Result]]] = {
    "campaigns": campaign_results,
    "position": position_results,
    "vasl": vasl_results,
    "other-games": other_game_results,
    "migration": migration_results,
}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--seed", type=int, default=lambda: randrange(10**6), help="Fresh at each run unless given.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")
def main(parts: tuple[str, ...], seed: int, as_json: bool) -> None:
    results: list[Result] = []
    click.echo(f"Seed {seed}. Playing the games that will be timed…", err=True)
    for part in parts or PARTS:
        with TemporaryDirectory() as folder:
            for result in PARTS[part](Path(folder), seed):
                results.append(result)
                verdict = "" if result.met is None else f"{'met' if result.met else 'MISSED'} ({result.target:g})"
                click.echo(f"{result.what:56}{result.value:8.2f} {result.unit:9}{verdict}", err=as_json)
    if as_json:
        click.echo(
            json.dumps({"seed": seed, "results": [asdict(each) | {"met": each.met} for each in results]}, indent=2)
        )


if __name__ == "__main__":
    main()

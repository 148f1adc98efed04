"""What each of many simulated games came to. A long run uses every processor."""

import signal
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from multiprocessing import Pool
from pathlib import Path
from typing import Any, TypeVar

from plcompanion.cli.printing.output import Data, print_heading, print_line, print_progress
from plcompanion.cli.simulation.games import Simulation
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.basics.text import counted
from plcompanion.tabletop.state.view import AnyGameView

R = TypeVar("R")
PATIENCE = 1.0
"""Seconds before a run shows its progress."""
WORTH_SHARING_OUT = 40
"""Fewer games are over before more processes would have started."""
_BATCH = 10
_simulation_from = cache(Simulation)


def results(simulation: Simulation, games: int, save: Path | None, measure: Callable[[Any], R]) -> Iterator[R]:
    """`measure` is given both sides' records of each game. A long run shows its progress."""
    return _with_progress(_played(simulation, games, save, measure), games, simulation.kind.noun)


def _played(simulation: Simulation, games: int, save: Path | None, measure: Callable[[Any], R]) -> Iterator[R]:
    if games < WORTH_SHARING_OUT:
        yield from (measure(simulation.play(game, save)) for game in range(games))
        return
    # Ctrl+C reaches every process, and only this one should answer it.
    with Pool(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(partial(_result_in_worker, simulation.arguments, measure), range(games), _BATCH)


def _result_in_worker(arguments: tuple[Any, ...], measure: Callable[[Any], R], game: int) -> R:
    return measure(_simulation_from(*arguments).play(game))


def _with_progress(played: Iterable[R], games: int, noun: str) -> Iterator[R]:
    start, line = time.monotonic(), ""
    try:
        for done, result in enumerate(played, start=1):
            yield result
            if done < games and time.monotonic() - start > PATIENCE and sys.stderr.isatty():
                line = f"Playing {noun} {done + 1} of {games}"
                print_progress(line)
    finally:
        if line:
            print_progress(" " * len(line))


def simulation_data(simulation: Simulation, endings: Sequence[str]) -> Data:
    """`endings` has the winner of each game, or "drawn", or nothing for one that was stopped early."""
    card = simulation.card
    return {
        "card": card.id,
        "variant": card.variant,
        "seed": simulation.seed,
        "guessed": simulation.guesses,
        "games": len(endings),
        "finished": sum(map(bool, endings)),
        "won": {key: endings.count(key) for key in (*SIDES, "drawn")},
    }


def ending_of(view: AnyGameView) -> str:
    return str(view.public.victor or "drawn") if view.public.over else ""


def print_title(simulation: Simulation, data: Data) -> None:
    played = counted(data["games"], simulation.kind.noun)
    print_heading(f"{simulation.card.full_title}: {played} from seed {data['seed']}, {data['finished']} finished")


def print_ending(simulation: Simulation, data: Data, save: Path | None) -> None:
    names = {side: simulation.card.sides[side].name for side in SIDES}
    if data["finished"]:
        wins = ", ".join(f"{names.get(key, key)} {count}" for key, count in data["won"].items())
        print_line(f"Won: {wins}. Battles are random, so this says nothing of balance.")
    if data["guessed"]:
        print_line(f"Guessed: {counted(len(data['guessed']), 'missing figure')}, which 'cards show' lists.")
    if save is not None:
        where = f"{save / 'allied.plsave'} and {save / 'axis.plsave'}; the" if simulation.apart else f"{save}; its"
        print_line(f"Saved as {where} passphrases are allied and axis.")

"""What each of many simulated campaigns came to. A long run uses every processor."""

import signal
from collections.abc import Iterator, Sequence
from functools import cache, partial
from multiprocessing import Pool
from pathlib import Path
from typing import Any, NamedTuple

from plcompanion.cli.simulation import Simulation
from plcompanion.engine.sides import Side
from plcompanion.platoon_leader.card.model import Attack
from plcompanion.platoon_leader.forms.roster import roster

FIGURES = {"cp": "CP received", "cp_spent": "CP spent", "cp_left": "CP left", "elr": "ELR", "san": "SAN"}
WORTH_SHARING_OUT = 40
"""Fewer campaigns are over before more processes would have started."""
_BATCH = 10
_simulation_from = cache(Simulation)


class CampaignResult(NamedTuple):
    ending: str
    """The winner, or "drawn". Empty if it was stopped early."""
    scenarios: dict[int, tuple[Attack, dict[tuple[Side, str], Sequence[int]]]]


def results(simulation: Simulation, games: int, save: Path | None) -> Iterator[CampaignResult]:
    if games < WORTH_SHARING_OUT:
        yield from (_result(simulation, game, save) for game in range(games))
        return
    # Ctrl+C reaches every process, and only this one should answer it.
    with Pool(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(partial(_result_in_worker, simulation.arguments), range(games), _BATCH)


def _result_in_worker(arguments: tuple[Any, ...], game: int) -> CampaignResult:
    return _result(_simulation_from(*arguments), game)


def _result(simulation: Simulation, game: int, save: Path | None = None) -> CampaignResult:
    records = simulation.play(game, save)
    public = records[0].public
    result = CampaignResult((public.victor or "drawn") if public.over else "", {})
    for row in roster(records[0], records):
        if (attack := public.records[row.scenario].attack) is None:
            continue
        seen: dict[tuple[Side, str], Sequence[int]] = {}
        for side, figures in row.sides.items():
            cp = figures.cp
            assert figures.elr is not None and figures.san is not None
            purse = ([cp.received], [cp.spent], [cp.left]) if cp else ([0], [0], [0])
            for key, values in zip(FIGURES, (*purse, list(figures.elr.values()), [figures.san]), strict=True):
                seen[side, key] = values
        result.scenarios[row.scenario] = attack, seen
    return result

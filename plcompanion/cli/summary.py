"""How a card ran over many simulated campaigns."""

import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import click

from plcompanion.cli.card_data import Data
from plcompanion.cli.output import print_heading, print_json, print_rows
from plcompanion.cli.simulation import Simulation
from plcompanion.cli.simulation_results import FIGURES, CampaignResult, results
from plcompanion.engine.sides import SIDES, Side
from plcompanion.engine.text import counted, printable
from plcompanion.platoon_leader.card.model import Attack, Card

PATIENCE = 1.0
"""Seconds before a run shows its progress."""


@dataclass
class ScenarioTally:
    types: Counter[Attack] = field(default_factory=Counter)
    figures: defaultdict[tuple[Side, str], Counter[int]] = field(default_factory=lambda: defaultdict(Counter))


class SimulationSummary:
    def __init__(self, card: Card) -> None:
        self.card = card
        self.games = 0
        self.endings: Counter[str] = Counter()
        self.scenarios: defaultdict[int, ScenarioTally] = defaultdict(ScenarioTally)

    def add(self, result: CampaignResult) -> None:
        self.games += 1
        if result.ending:
            self.endings[result.ending] += 1
        for scenario, (attack, figures) in result.scenarios.items():
            tally = self.scenarios[scenario]
            tally.types[attack] += 1
            for key, values in figures.items():
                tally.figures[key].update(values)

    def data(self) -> Data:
        return {
            "games": self.games,
            "finished": self.endings.total(),
            "won": {key: self.endings[key] for key in (*SIDES, "drawn")},
            "scenarios": [
                {
                    "scenario": scenario,
                    "label": self.card.row(scenario).label,
                    "reached": tally.types.total(),
                    "types": {attack: tally.types[attack] for attack in Attack},
                    "sides": {side: {key: _spread(tally.figures[side, key]) for key in FIGURES} for side in SIDES},
                }
                for scenario, tally in sorted(self.scenarios.items())
            ],
        }


def _spread(seen: Counter[int]) -> Data:
    mean = sum(value * times for value, times in seen.items()) / seen.total()
    return {"mean": round(mean, 2), "min": min(seen), "max": max(seen)}


def print_summary(simulation: Simulation, games: int, save: Path | None, *, as_json: bool) -> None:
    card, summary = simulation.card, SimulationSummary(simulation.card)
    for result in _with_progress(results(simulation, games, save), games):
        summary.add(result)
    data = {"card": card.id, "variant": card.variant, "seed": simulation.seed, "guessed": simulation.guesses}
    data |= summary.data()
    if as_json:
        print_json(data)
        return
    _print_text(card, data)
    if save is not None:
        where = f"{save / 'allied.plsave'} and {save / 'axis.plsave'}; the" if simulation.apart else f"{save}; its"
        click.echo(printable(f"Saved as {where} passphrases are allied and axis."))


def _with_progress(played: Iterable[CampaignResult], games: int) -> Iterator[CampaignResult]:
    start, line = time.monotonic(), ""
    try:
        for done, result in enumerate(played, start=1):
            yield result
            if done < games and time.monotonic() - start > PATIENCE and sys.stderr.isatty():
                line = f"Playing campaign {done + 1} of {games}"
                click.echo(f"\r{line}", nl=False, err=True)
    finally:
        if line:
            click.echo(f"\r{' ' * len(line)}\r", nl=False, err=True)


def _print_text(card: Card, data: Data) -> None:
    names, rows = {side: card.sides[side].name for side in SIDES}, data["scenarios"]
    played = counted(data["games"], "campaign")
    print_heading(f"{card.full_title}: {played} from seed {data['seed']}, {data['finished']} finished")
    heads = ("#", "Date", "Reached", *(f"{names[side]} attack" for side in SIDES), "Dual", "Idle")
    types = [(row["scenario"], row["label"], row["reached"], *row["types"].values()) for row in rows]
    print_rows([heads, *types], "><>>>>>", headed=True)
    for side in SIDES:
        click.echo()
        print_heading(f"{names[side]}: mean (least to most)" if data["games"] > 1 else names[side])
        figures = [(row["scenario"], *map(_spread_words, row["sides"][side].values())) for row in rows]
        print_rows([("#", *FIGURES.values()), *figures], "><<<<<", headed=True)
    click.echo()
    if data["finished"]:
        wins = ", ".join(f"{names.get(key, key)} {count}" for key, count in data["won"].items())
        click.echo(f"Won: {wins}. Battles are random, so this says nothing of balance.")
    if data["guessed"]:
        click.echo(f"Guessed: {counted(len(data['guessed']), 'missing figure')}, which 'cards show' lists.")


def _spread_words(spread: Data) -> str:
    mean, least, most = spread.values()
    return f"{least:2}" if least == most else f"{mean:4.1f} ({least} to {most})"

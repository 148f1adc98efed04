"""How a card ran over many simulated campaigns."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from plcompanion.cli.printing.output import (
    Data,
    print_heading,
    print_json,
    print_line,
    print_rows,
)
from plcompanion.cli.simulation.games import Simulation
from plcompanion.cli.simulation.results import ending_of, print_ending, print_title, results, simulation_data
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.games.platoon_leader.card.model import Attack, Card
from plcompanion.games.platoon_leader.forms.roster import roster
from plcompanion.games.platoon_leader.view.views import SideView

FIGURES = {"cp": "CP received", "cp_spent": "CP spent", "cp_left": "CP left", "elr": "ELR", "san": "SAN"}


class CampaignResult(NamedTuple):
    ending: str
    scenarios: dict[int, tuple[Attack, dict[tuple[Side, str], Sequence[int]]]]


def _result(records: Sequence[SideView]) -> CampaignResult:
    public = records[0].public
    result = CampaignResult(ending_of(records[0]), {})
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


@dataclass
class ScenarioTally:
    types: Counter[Attack] = field(default_factory=Counter)
    figures: defaultdict[tuple[Side, str], Counter[int]] = field(default_factory=lambda: defaultdict(Counter))


class SimulationSummary:
    def __init__(self, card: Card) -> None:
        self.card = card
        self.endings: list[str] = []
        self.scenarios: defaultdict[int, ScenarioTally] = defaultdict(ScenarioTally)

    def add(self, result: CampaignResult) -> None:
        self.endings.append(result.ending)
        for scenario, (attack, figures) in result.scenarios.items():
            tally = self.scenarios[scenario]
            tally.types[attack] += 1
            for key, values in figures.items():
                tally.figures[key].update(values)

    def data(self) -> Data:
        return {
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
    for result in results(simulation, games, save, _result):
        summary.add(result)
    data = simulation_data(simulation, summary.endings) | summary.data()
    if as_json:
        print_json(data)
        return
    print_title(simulation, data)
    _print_text(card, data)
    print_ending(simulation, data, save)


def _print_text(card: Card, data: Data) -> None:
    names, rows = {side: card.sides[side].name for side in SIDES}, data["scenarios"]
    heads = ("#", "Date", "Reached", *(f"{names[side]} attack" for side in SIDES), "Dual", "Idle")
    types = [(row["scenario"], row["label"], row["reached"], *row["types"].values()) for row in rows]
    print_rows([heads, *types], "><>>>>>", headed=True)
    for side in SIDES:
        print_line()
        print_heading(f"{names[side]}: mean (least to most)" if data["games"] > 1 else names[side])
        figures = [(row["scenario"], *map(_spread_words, row["sides"][side].values())) for row in rows]
        print_rows([("#", *FIGURES.values()), *figures], "><<<<<", headed=True)
    print_line()


def _spread_words(spread: Data) -> str:
    mean, least, most = spread.values()
    return f"{least:2}" if least == most else f"{mean:4.1f} ({least} to {most})"

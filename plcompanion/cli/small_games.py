"""What `cards show` and `simulate` print for any small game."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from plcompanion.cli.printing.figures import check_scenario, marked, marked_figures, print_footnotes
from plcompanion.cli.printing.output import Data, print_heading, print_json, print_rows, print_section
from plcompanion.cli.simulation.games import Simulation
from plcompanion.cli.simulation.results import ending_of, print_ending, print_title, results, simulation_data
from plcompanion.engine.basics.sides import SIDES
from plcompanion.games.registry.card_file import CardFile
from plcompanion.games.small_game.card import SmallCard
from plcompanion.games.small_game.view import AnySmallView
from plcompanion.tabletop.card.figures import Certainty

_LACKING: Data = dict.fromkeys(("cp", "fp", "san", "elr", "intensity")) | dict.fromkeys(
    ("groups", "fortifications", "rules"), ()
)


def card_data(file: CardFile, variant: str, scenario: int) -> Data:
    """It has a campaign card's keys too, so that one program can read every card."""
    stand_ins, figures = file.plausible(variant, Random(0)), file.figures(variant)
    card: SmallCard = file.build(variant, stand_ins)
    check_scenario(card, scenario)
    texts, outline = {figure.path: figure.text for figure in figures}, card.outline()
    sides = {
        side: {"name": card.sides[side].name, **_LACKING, **outline.get("sides", {}).get(side, {})} for side in SIDES
    }
    for side, figure in sides.items():
        paths = {"fp": "fortifications.points", "san": "san", "elr": "elr"}
        figure |= {key: None for key, path in paths.items() if f"{side}.{path}" in stand_ins}
    victory = next((texts[key] for key in ("victory.conditions", "victory", "objective") if key in texts), None)
    return {
        "id": card.id,
        "title": card.title,
        "game": file.game,
        "variant": card.variant,
        "variants": [name for name in file.variants if name],
        "scenario": scenario,
        "boards": outline.get("boards", []),
        "turns": None if any(path.endswith("turns") for path in stand_ins) else outline.get("turns"),
        "victory": {"campaign": victory, "initial": None},
        "scenarios": [],
        "sides": sides,
        "figures": [
            {"path": figure.path, "label": figure.label, "text": figure.text, "status": figure.status}
            for figure in figures
        ],
        "special_rules": card.special_rules,
        "doubts": [doubt for doubt in card.doubts if not doubt.startswith(tuple(f.label for f in figures))],
        **marked_figures(figures),
    }


def print_card(card: Data) -> None:
    print_heading(", ".join(filter(None, (card["title"], card["variant"]))) + f" ({card['game']})")
    given = (
        figure
        for figure in card["figures"]
        if figure["status"] is Certainty.MISSING or figure["text"] not in ("", "none")
    )
    print_rows(
        [(figure["label"], marked(figure["text"] or None, figure["status"] is Certainty.DOUBTFUL)) for figure in given],
        "<<",
    )
    if card["special_rules"]:
        print_section("Special rules")
        print_rows(list(enumerate(card["special_rules"], start=1)), "><")
    if card["doubts"]:
        print_section("Doubts")
        print_rows(list(enumerate(card["doubts"], start=1)), "><")
    print_footnotes(card)


class GameResult(NamedTuple):
    ending: str
    reached: int
    """The last stage whose play began."""


def print_summary(simulation: Simulation, games: int, save: Path | None, *, as_json: bool) -> None:
    played = list(results(simulation, games, save, _result))
    data = simulation_data(simulation, [game_result.ending for game_result in played])
    stages = range(1, max(game_result.reached for game_result in played) + 1)
    data["scenarios"] = [
        {"scenario": at, "reached": sum(game_result.reached >= at for game_result in played)} for at in stages
    ]
    if as_json:
        print_json(data)
    else:
        print_title(simulation, data)
        print_ending(simulation, data, save)


def _result(records: Sequence[AnySmallView]) -> GameResult:
    return GameResult(ending_of(records[0]), records[0].public.began)

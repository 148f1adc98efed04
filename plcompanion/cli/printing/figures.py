"""How the commands give any card's doubtful and missing figures."""

from collections.abc import Sequence

from plcompanion.cli.printing.output import Data, print_rows, print_section
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.text import counted
from plcompanion.tabletop.card.figures import Certainty, Figure
from plcompanion.tabletop.card.model import GameCard

_FOOTNOTES = {"doubtful": "* Doubtful figures", "missing": "? Missing figures, which a new game asks for"}


def check_scenario(card: GameCard, scenario: int) -> None:
    if scenario > card.length:
        raise BadInput(f"{card.title} has {counted(card.length, 'scenario')}, so there is no scenario {scenario}.")


def marked_figures(figures: Sequence[Figure]) -> Data:
    return {
        status.value: [
            {"path": figure.path, "label": figure.label, "text": figure.text or None, "note": figure.note}
            for figure in figures
            if figure.status is status
        ]
        for status in (Certainty.DOUBTFUL, Certainty.MISSING)
    }


def marked(value: object, doubtful: bool = False) -> str:
    if value is None:
        return "?"
    return f"{value}*" if doubtful else str(value)


def print_footnotes(card: Data) -> None:
    for key, title in _FOOTNOTES.items():
        if card[key]:
            print_section(title)
            print_rows([(figure["label"], figure["note"]) for figure in card[key]], "<<")

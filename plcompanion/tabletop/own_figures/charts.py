"""The charts that a game prints once for all its cards, as their owner has typed them in."""

from pathlib import Path

from plcompanion.engine.basics.spelling import fold
from plcompanion.tabletop.card.entry import DocumentEntry
from plcompanion.tabletop.card.values import TEXT
from plcompanion.tabletop.own_figures.own_file import data_folder, read_own_file


def own_charts_file() -> Path:
    return data_folder() / "charts.yaml"


def own_charts() -> dict[str, str]:
    """Each is under its key on a card, and written as a card would have it."""
    return read_own_file(own_charts_file(), _read)


def _read(file: DocumentEntry) -> dict[str, str]:
    return {fold(entry.key): entry.value(TEXT) for entry in file.children()}

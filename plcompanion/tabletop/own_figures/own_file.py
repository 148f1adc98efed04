"""A small YAML file in the player's data folder, which the app adds to and he may edit."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import platformdirs

from plcompanion.tabletop.card.document import Document, parse_document, read_bytes, refuse_if_misnamed
from plcompanion.tabletop.card.entry import DocumentEntry, Reading
from plcompanion.tabletop.card.problems import CardError

T = TypeVar("T")


def data_folder() -> Path:
    return platformdirs.user_data_path("plcompanion", appauthor=False)


def read_own_file(path: Path, read: Callable[[DocumentEntry], T]) -> T:
    """A file that is not there reads as an empty one. Raises CardError with every fault and its line."""
    if path.is_file():
        document = parse_document(read_bytes(path), str(path))
    else:
        refuse_if_misnamed(path)
        document = Document(str(path), "", {})
    reading = Reading(document)
    found = read(DocumentEntry(reading, document.root))
    if reading.problems:
        raise CardError(reading.problems)
    return found

"""Taking plain text from a place in a map file, and laying a fault at its line."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.spelling import plain
from plcompanion.tabletop.card.entry import DocumentEntry
from plcompanion.tabletop.card.problems import CardError, Problem


@contextmanager
def blaming(entry: DocumentEntry) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        document = entry.reading.document
        raise CardError([Problem(document.name, document.line(entry.place), str(error))]) from None


def stop_at_problems(entry: DocumentEntry) -> None:
    if entry.reading.problems:
        raise CardError(entry.reading.problems)


def text_items(entry: DocumentEntry) -> Iterator[tuple[DocumentEntry, str]]:
    """One line or a list of them, each with its place in the file."""
    for item in entry.lines():
        with blaming(item):
            if not isinstance(item.node, str):
                raise BadInput("Plain text belongs here, without a colon or inner brackets.")
        if item.node:
            yield item, plain(item.node).replace('"', "")  # A word processor's quotation marks are not YAML's.


def as_yaml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)

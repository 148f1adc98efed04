"""A variant states only what differs. This lays it over the rest of the card."""

from plcompanion.engine.basics.spelling import fold, likely
from plcompanion.tabletop.card.document import Document, Node, Place
from plcompanion.tabletop.card.entry import DocumentEntry, Reading
from plcompanion.tabletop.card.problems import Problem
from plcompanion.tabletop.card.values import NAME

MOST_VARIANTS = 12
REMOVED = "removed"


def split_variants(document: Document, problems: list[Problem]) -> list[Document]:
    """A whole document for each variant."""
    card = DocumentEntry(Reading(document, problems=problems), document.root)
    section = card["variants"]
    base: Node = {entry.key: entry.node or "" for entry in card.children() if entry.key != section.key}
    variants = section.children()
    if len(variants) > MOST_VARIANTS:
        section.complain(f"A card can have {MOST_VARIANTS} variants: move the rest to a card of their own.")
    documents = []
    for variant in variants[:MOST_VARIANTS]:
        with variant.checking("A variant's name"):
            NAME.parse(variant.key)
        for key in ("id", "title", "game", "variant"):
            if variant[key].node is not None:
                variant[key].complain(f"A variant cannot change the {key}: remove this line.")
        lines = dict(document.lines)
        root = _overlay(base, variant, (), lines) if variant.children() else base
        assert isinstance(root, dict)
        heading = {key: node for key, node in root.items() if fold(key) in ("id", "title")}
        named: dict[str, Node] = {card["variant"].key: variant.key}
        documents.append(Document(document.name, heading | named | root | named, lines))
    return documents or [Document(document.name, base, document.lines)]


def _overlay(base: "Node | None", change: DocumentEntry, place: Place, lines: dict[Place, int]) -> Node:
    """Sections are merged key by key. Text and lists are replaced, and then report the variant's lines."""
    if not (isinstance(change.node, dict) and isinstance(base, dict)):
        lines[place] = change.reading.document.line(change.place)
        if isinstance(change.node, list):
            return [_overlay(None, line, (*place, at), lines) for at, line in enumerate(change.lines())]
        if not isinstance(change.node, dict):
            return change.node or ""
    merged = dict(base) if isinstance(base, dict) else {}
    keys = {fold(key): key for key in merged}
    for child in change.children():
        key = keys.get(fold(child.key), child.key)
        if not (isinstance(child.node, str) and fold(child.node) == REMOVED):
            merged[key] = _overlay(merged.get(key), child, (*place, key), lines)
        elif merged.pop(key, None) is None:
            child.complain(f"The card has no {key!r} to remove: {likely(key, merged, 'copy its name exactly.')}")
    return merged

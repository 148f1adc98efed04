"""Fortifications and mines, counted one by one as they are bought and hidden."""

import re
from collections import Counter as Tally
from collections.abc import Iterable, Iterator
from contextlib import suppress

from plcompanion.battle.hidden.place import SecretPlace
from plcompanion.battle.position.markers import FORTIFICATIONS, MINES, MarkerKind, read_marker
from plcompanion.battle.position.model import Marker
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side

DUMMY = "dummy"
_FACTORS_IN_A_FIELD = {MarkerKind.AP_MINES: 6, MarkerKind.AT_MINES: 5}
_BETWEEN_ITEMS = re.compile(r"[,;&]|\band\b|\s\+\s", re.IGNORECASE)
_MINE_WORDS = re.compile(r"\b(?:mines?|minefields?|factors?|fp|of)\b|(?<=[0-9])\s*[x×]|[x×]\s*(?=[0-9])", re.IGNORECASE)
_MINE_SORTS = {
    **dict.fromkeys(("", "ap", "antipersonnel"), MarkerKind.AP_MINES),
    **dict.fromkeys(("at", "antitank"), MarkerKind.AT_MINES),
    **dict.fromkeys(("ab", "antiboat"), MarkerKind.AB_MINES),
}
_PILLBOX_FIGURES = re.compile(r"[0-9]\+[0-9]\+[0-9]")
_FIGURE = re.compile(r"(?<![\w+/-])[0-9]{1,2}(?=$|\s|s\b|sq|fp|factor)", re.IGNORECASE)


@immutable
class FieldWork:
    """One fortification, or one factor of mines. Other names shorten it to work or works."""

    kind: MarkerKind
    size: str = ""
    """A pillbox's figures, a foxhole's capacity, or DUMMY."""
    scenario: int = 0
    """The one for which it was bought or given; 0 for one that the side never had."""


def read_works(text: str, *, are_mines: bool = False) -> list[FieldWork]:
    items = [item.strip() for item in _BETWEEN_ITEMS.split(text) if item.strip()] or [""]
    return [work for item in items for work in (_mines(item) if are_mines else _fortification(item))]


def _mines(item: str) -> list[FieldWork]:
    words = _MINE_WORDS.sub(" ", item).lower()
    sort, figures = re.sub(r"[^a-z]", "", words), re.findall(r"[0-9]+", words)
    if sort == DUMMY and figures in ([], ["1"]):
        return [FieldWork(MarkerKind.AP_MINES, DUMMY)]
    if sort not in _MINE_SORTS or len(figures) != 1 or not 0 < int(figures[0]) < 100:
        raise BadInput("Give the mines' factors, as in 6 A-P, 2 A-T or dummy.")
    return [FieldWork(_MINE_SORTS[sort])] * int(figures[0])


def _fortification(item: str) -> list[FieldWork]:
    marker = read_marker(re.sub(r"\b([0-9])-([0-9])-([0-9])(?= (?:pill|bunker|pb))", r"\1+\2+\3", item, flags=re.I))
    if marker is None or marker[1] not in FORTIFICATIONS:
        raise BadInput("Name fortifications, as in wire, 2x trench, 2S foxhole or 1+3+5 pillbox.")
    count, kind, detail = marker
    if kind in MINES:
        return _mines(item)
    if kind is MarkerKind.FOXHOLE and item.lower().endswith("s") and detail.isdigit():
        return [FieldWork(kind)] * figure_in(detail)  # "2 foxholes" are two, where "2 foxhole" is its size.
    return [FieldWork(kind, size_in(kind, detail))] * count


def size_in(kind: MarkerKind, detail: str) -> str:
    if kind is MarkerKind.PILLBOX and (figures := _PILLBOX_FIGURES.search(detail)):
        return figures[0]
    if kind is MarkerKind.FOXHOLE and (squads := figure_in(detail)):
        return f"{squads}S"
    return DUMMY if kind in MINES and DUMMY in detail.lower() else ""


def figure_in(detail: str) -> int:
    return int(found[0]) if (found := _FIGURE.search(detail)) else 0


def take(pool: Tally[FieldWork], wanted: FieldWork) -> FieldWork | None:
    """Remove one that fits from the pool. Where a size was not said, any will do."""

    def fits(work: FieldWork) -> bool:
        sizes = {work.size, wanted.size}
        return work.kind is wanted.kind and (len(sizes) == 1 or ("" in sizes and DUMMY not in sizes))

    found = min(filter(fits, +pool), key=lambda work: work.size != wanted.size, default=None)
    if found:
        pool[found] -= 1
    return found


def work_name(work: FieldWork) -> str:
    if work.size == DUMMY:
        return "dummy minefield"
    return f"{work.kind.removesuffix('s')} factor" if work.kind in MINES else f"{work.size} {work.kind}".strip()


def works_words(works: Iterable[FieldWork]) -> str:
    return ", ".join(f"{count}x {name}" for name, count in Tally(map(work_name, works)).items())


def works_text(works: Iterable[FieldWork]) -> str:
    """As a player would write them, so that they read back the same."""
    items = []
    for work, count in Tally(FieldWork(work.kind, work.size) for work in works).items():
        if work.kind in MINES and work.size != DUMMY:
            items.append(f"{count} {work.kind}")
        else:
            items.append(f"{count}x {work_name(work)}" if count > 1 else work_name(work))
    return ", ".join(items)


def works_marked(markers: Iterable[tuple[MarkerKind, str]]) -> list[FieldWork]:
    """Raises BadInput for mines that have no strength."""
    works = []
    for kind, detail in markers:
        work = FieldWork(kind, size_in(kind, detail))
        factors = figure_in(detail) if kind in MINES and work.size != DUMMY else 1
        if not factors:
            raise BadInput("Give the mines' factors, as in 6 A-P mines, 2 A-T mines or dummy minefield.")
        works += [work] * factors
    return works


def markers_for(works: Iterable[FieldWork], side: Side, place: SecretPlace) -> list[Marker]:
    markers = []
    for work, count in Tally(FieldWork(work.kind, work.size) for work in works if work.size != DUMMY).items():
        if work.kind in MINES:
            markers.append(Marker(work.kind, place.location, side, str(count)))
        else:
            facing = place.facing if work.kind in (MarkerKind.PILLBOX, MarkerKind.ROADBLOCK, MarkerKind.PANJI) else ""
            markers += [Marker(work.kind, place.location, side, f"{work.size} {facing}".strip())] * count
    return markers


def lines_to_place(works: Iterable[FieldWork]) -> Iterator[str]:
    """One for each fortification, and one for each minefield that the factors would make."""
    for work, count in Tally(FieldWork(work.kind, work.size) for work in works).items():
        at_once = _FACTORS_IN_A_FIELD.get(work.kind, 1) if work.size != DUMMY else 1
        fields, rest = divmod(count, at_once)
        sizes = [at_once] * fields
        if rest and sizes and work.kind is MarkerKind.AP_MINES:
            sizes[-1] += rest
        elif rest:
            sizes.append(rest)
        yield from (works_text([work] * size) for size in sizes)


def works_if_any(text: str) -> list[FieldWork]:
    with suppress(BadInput):
        return read_works(text.replace("(", "").replace(")", ""))
    return []

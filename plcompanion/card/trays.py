"""A side's counter trays: finds counters from the way that players write them."""

import re
from collections.abc import Mapping
from dataclasses import replace
from difflib import get_close_matches

from plcompanion.rules.counters import Counter
from plcompanion.rules.equipment import equipment
from plcompanion.rules.errors import BadInput
from plcompanion.rules.infantry import personnel
from plcompanion.rules.nations import Nation

MOST_OF_A_KIND = 99
_COUNT = re.compile(r"(?P<before>\d{1,6})\s*x\s*(?P<first>.+)|(?P<last>.+?)\s*x\s*(?P<after>\d{1,6})")
_FILLER = re.compile(r"(?<=\d)\s*(squads?|hs|half-squads?|crews?|mmc|smc|leaders?)$")
_TYPOGRAPHY = str.maketrans("×–—−‑‐’‘", "x-----''")


def _key(text: str) -> str:
    return re.sub(r"[\s.*'-]", "", text.casefold())


class Trays:
    def __init__(self, nationalities: Mapping[str, Nation], own: tuple[Counter, ...] = ()) -> None:
        self.counters = tuple(
            replace(counter, nationality=name)
            for name, nation in nationalities.items()
            for counter in (
                personnel(nation) | equipment(nation) | {c.name: c for c in own if c.nation is nation}
            ).values()
        )
        self._labelled = {counter.label: counter for counter in self.counters}
        self._names = list(nationalities)

    def __getitem__(self, label: str) -> Counter:
        """The counter that the journal knows by this label."""
        return self._labelled[label]

    def short(self, label: str) -> str:
        """A label without the nationality, where the side has only one."""
        return label if len(self._names) > 1 else self[label].name

    def parse(self, text: str, nationality: str = "") -> tuple[Counter, ...]:
        """A list such as "4x 4-6-8, LMG". A nationality, once named, holds for the rest of the list."""
        counters: list[Counter] = []
        for item in re.split(r"[,;&]", text.translate(_TYPOGRAPHY).casefold()):
            if not (item := item.strip()):
                continue
            item, named = self._split_nationality(item)
            count, item = _split_count(item)
            item, named_later = self._split_nationality(item)
            nationality = named or named_later or nationality
            counters += [self._find(item, nationality, strict=bool(named or named_later))] * count
        return tuple(counters)

    def _split_nationality(self, item: str) -> tuple[str, str]:
        words = item.split()
        for name in self._names:
            for length in range(1, len(words)):
                if _key("".join(words[:length])) == _key(name):
                    return " ".join(words[length:]), name
        return item, ""

    def _find(self, item: str, nationality: str, *, strict: bool) -> Counter:
        wanted = _key(_FILLER.sub("", re.sub(r"(?<=\d)\s*al$", " armor leader", item.replace("armour", "armor"))))
        own = [counter for counter in self.counters if counter.nationality == nationality]
        for tray in (own,) if strict else (own, self.counters):
            matches = [counter for counter in tray if _key(counter.name) == wanted]
            # Strengths must be exact: "4-6" is a slip, not an abbreviation.
            if not matches and len(wanted) > 1 and not wanted.replace("+", "").isdigit():
                matches = [counter for counter in tray if wanted in _key(counter.name)]
            if not matches:
                matches = [counter for counter in tray if _key(counter.name) == f"{wanted}striped"]
            if len(matches) == 1:
                return matches[0]
            if matches:
                choices = " or ".join(self.short(counter.label) for counter in matches[:4])
                raise BadInput(f"{item!r} could be {choices}: say which.")
        names = {counter.name.casefold(): counter.name for counter in (own if strict else self.counters)}
        close = get_close_matches(item, names, 2, 0.5)
        hint = f"; did you mean {' or '.join(names[name] for name in close)}?" if close else "."
        raise BadInput(f"There is no {nationality if strict else ' or '.join(self._names)} counter {item!r}{hint}")


def _split_count(item: str) -> tuple[int, str]:
    found = _COUNT.fullmatch(item)
    if not found:
        return 1, item
    count = int(found["before"] or found["after"])
    if not 1 <= count <= MOST_OF_A_KIND:
        raise BadInput(f"The count in {item!r} must be from 1 to {MOST_OF_A_KIND}.")
    return count, found["first"] or found["last"]

"""Takes out of a game all that an audience may not see. Nothing else reads a game's counters before this has."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from plcompanion.asl.position.survey import Visibility
from plcompanion.engine.sides import SIDES, Side
from plcompanion.vasl.counter_names import is_personnel
from plcompanion.vasl.game_file import SavedGame, VaslCounter
from plcompanion.vasl.nationalities import nationality_of

Stack = list[VaslCounter]


@dataclass(frozen=True)
class ShownCounter:
    counter: VaslCounter
    visibility: Visibility = Visibility.SEEN


def shown_to(reader: Side | None, game: SavedGame, sides: Mapping[str, Side]) -> list[list[ShownCounter]]:
    """However many counters are concealed in a stack, others see one "?" for each colour that shows."""
    owners = _Owners(game.stacks, sides)
    stacks = []
    for stack in game.stacks:
        cover = max((at for at, each in enumerate(stack) if each.is_question_mark), default=-1)
        shown: list[ShownCounter] = []
        colours: dict[str, VaslCounter] = {}
        for at, counter in enumerate(stack):
            if not (counter.hidden or counter.concealed or at <= cover):
                shown.append(ShownCounter(counter))
                continue
            if not counter.hidden and at >= cover:
                colours[counter.nationality] = counter
            if reader and not counter.is_question_mark and owners.side_of(counter, stack, cover) is reader:
                shown.append(ShownCounter(counter, Visibility.HIDDEN if counter.hidden else Visibility.CONCEALED))
        for _, counter in sorted(colours.items()):
            shown.append(ShownCounter(replace(counter, id="", names=("?",), is_question_mark=True, keeper=0)))
        if shown:
            stacks.append(shown)
    return stacks


class _Owners:
    """A counter is its colour's. But a captured weapon keeps its maker's colour, and a fortification has none."""

    def __init__(self, stacks: Iterable[Stack], sides: Mapping[str, Side]) -> None:
        self._sides = sides
        kept: defaultdict[int, list[VaslCounter]] = defaultdict(list)
        for stack in stacks:
            for counter in stack:
                if counter.keeper and (counter.is_question_mark or is_personnel(counter)):
                    kept[counter.keeper].append(counter)
        keepers = {keeper: self._only_side(counters) for keeper, counters in kept.items()}
        # Players at one computer share a password, so it says nothing unless each side is seen to have its own.
        self._keepers = keepers if set(keepers.values()) == set(SIDES) else {}

    def side_of(self, counter: VaslCounter, stack: Stack, cover: int) -> Side | None:
        """None if nothing shows whose it is. Then neither side is told of it."""
        by_colour = self._only_side([counter])
        if by_colour and is_personnel(counter):
            return by_colour
        if by_keeper := self._keepers.get(counter.keeper):
            return by_keeper
        if by_colour and " vca" in counter.name:
            return by_colour
        secret = (each for at, each in enumerate(stack) if each.hidden or each.concealed or at <= cover)
        return self._only_side(filter(is_personnel, secret)) or by_colour or self._only_side(stack)

    def _only_side(self, counters: Iterable[VaslCounter]) -> Side | None:
        sides = {self._sides.get(nationality_of(each)) for each in counters} - {None}
        return sides.pop() if len(sides) == 1 else None
